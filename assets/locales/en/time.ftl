### Rewinding, looking inside a tick, asking why, plots and tests.

## The timeline

rewind = Rewind
rewind-back = Go back one tick
rewind-forward = Go forward one tick
rewind-timeline = Timeline
rewind-help = Drag to look at any earlier tick. Run goes on from there.
rewind-reach = Ticks before { $tick } are no longer kept, but for the first.
rewind-now = Back to now
rewind-clear-ghost = Clear the ghost of the earlier run

## Inside a tick

tab-inside = Inside a tick
inside-previous = Tile before
inside-next = Next tile
inside-position = Tick { $tick }, tile { $tile } of { $count }
inside-hint = Step through a tick one tile at a time, forward or back. The stage shows how each tile found things.
inside-looking = This tick is long. Running it again to find the tile…
waiting-for-script = Waiting for the script that is running to finish…
tick-taken-back = Tick { $tick } had not finished, so it was taken back. Is there a loop that never ends?
lines-taken-back = The line had not finished, so all that it did was taken back.
inside-called-by = called by { $place }
inside-call = { $script }, line { $line }
inside-alone = A line of the input
inside-tile = This tile
inside-slot = { $tile } is { $value }
inside-requests = Requests waiting
inside-nothing = none
stops-title = Pause when
stops-field = Drop or type a test
stops-tile = { $tile } runs, in { $script }
stops-remove = Do not pause when { $what }
stops-here = Pause when this tile runs
stops-on-test = Pause when this becomes true
stops-hit-tile = Paused at the tile. The rest of its tick has run too, and Step shows that.
stops-became-true = Paused, because this became true: { $test }

## Why

why = Why is it so?
why-status = Why “{ $status }”?
why-subject-status = The status of { $script }
why-searching = Looking back… { $what } has not changed since tick { $tick }.
why-same = { $what } has not changed since tick { $tick }, as far back as this run is kept.
why-changed = { $what } last changed in tick { $tick }.
why-changed-by-hand = { $what } last changed after tick { $tick }.
why-earlier = It was set { $count ->
        [one] once
       *[other] { $count } times
    } before these, in the same tick.
why-rivals = Two scripts set it in the same tick: { $first } and { $second }. The later one has the last word.
why-change = { $who } changed it from { $from } to { $to }
why-kept = { $who } set it to { $to }, as it already was
why-no-value = nothing
why-by-tile = { $script }, line { $line },
why-by-removed-tile = { $script }, with a tile that is gone now,
why-by-person = You
why-by-input = The input ({ $input })
why-by-clock = The tick itself
why-nothing-watched = { $name } shows no variable or property to ask about
why-go-there = Rewind to where { $change }

## Plots

tab-plots = Plots
kind-plot = Plot
plot-it = Plot { $tile }
plot-it-help = Plot it in the Plots tab
plot-on-stage = Plot it on the stage
plot-hint = Click the little graph beside a value in the viewer, or drop any number tile here.
plot-new = Drop a tile for a new plot
plot-chart = Plot of { $values }
plot-menu = Menu of { $name }
plot-show = Show on the stage
plot-across-ticks = Against the ticks
plot-across = Against { $value }
plot-remove = Take out { $value }
plot-export = Export as CSV…
plot-axis-field = { $axis }: { $field }
plot-axis-from = From
plot-axis-name = Name
plot-axis-seconds = Time (seconds)
plot-axis-ticks = Time (ticks)
plot-axis-to = To
plot-in-seconds = Count seconds instead of ticks
plot-needs-a-range = type two numbers, the smaller one first. Or leave both empty, and the axis fits the line
plot-picture = Save as picture…
plot-settings = Title and axes…
plot-title = Title of the plot
plot-x-axis = Along the bottom
plot-y-axis = Up the side
plot-needs-a-number = only numbers, and yes or no, can be plotted
gesture-plot = change { $name }

## Tests

tests = Tests
test-save = Save this run as a test…
test-run = Check this project with a test…
test-needs-a-run = there is no run to make a test of yet. Press Run or Step first
test-choose-title = Save this run as a test
test-choose-text = The test plays the same keys and clicks again. It expects the same printing, sounds and faults, and these values:
test-choose-save = Save…
test-not-as-played = The project was changed during the run, so the test holds what it does now.
test-verdict-passed = The test passed.
test-verdict-failed = The test failed
picker-test = Choose a test
picker-export = Save as

## Chance

same-luck = Same luck again
same-luck-on = On: seed { $seed }
same-luck-off = Off: each start is different
