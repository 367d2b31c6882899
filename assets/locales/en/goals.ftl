### Goals: tests that ask for a condition.

test-seed-and-seeds = a test has “seed” or “seeds”, not both
test-too-many-seeds = a test has at most { $limit } seeds
test-on-later-try = { $cause } (on try { $number }, with other luck: seed { $seed })
goal-unreadable = the goal “{ $text }” cannot be read: { $cause }
goal-unfinished = this goal has an empty slot
goal-not-yes-or-no = it gives { $value }, and not yes or no
goal-one-second = 1 second
goal-seconds = { $seconds } seconds
goal-has-no-value = “{ $condition }” could not be worked out after { $time }: { $cause }
goal-missed-within = “{ $condition }” did not come true within { $time }
goal-missed-always = “{ $condition }” was not true after { $time }, but it must always be
goal-missed-at-end = “{ $condition }” was not true at the end, after { $time }
goal-and-seen = { $before }. { $seen }
goal-seen = { $what } was { $value }
goal-seen-constant = { $what } stayed at { $value }
goal-seen-lowest = { $what } got no lower than { $value }
goal-seen-highest = { $what } got no higher than { $value }
goal-seen-range = { $what } stayed between { $low } and { $high }
goal-hint = Hint: { $hint }

## Building a goal

goals-help = Pupils check these with one button, from the start. A goal accepts any answer that makes its condition true. An attached run accepts only the very same values.
goal-add = Add a goal
goal-change = Change
goal-change-number = Change goal { $number }
goal-done = Done
goal-title = Title of the goal
goal-hint-field = Hint for a pupil who misses it
goal-within = Within
goal-always = Always, for
goal-at-end = At the end, after
goal-seconds-field = Seconds
goal-seconds-range = type a number of seconds above 0, and up to { $limit }
goal-empty = Click a tile on the left, or drag it here.
goal-take-out = Take the marked tile out
goal-clear = Take all the tiles out
goal-tiles-of = Tiles of { $name }
goal-find-tile = Find a value or a test
goal-use-tile = Use { $tile }
goal-tries = { $count ->
        [one] 1 try
       *[other] { $count } tries
    }
goal-tries-help = each with other luck
goal-input-none = No keys or clicks
goal-input-of-run = Play the keys and clicks of this run
goal-input-recorded = Recorded keys and clicks
goal-input-key = Key held: { $key }
goal-run-has-no-input = this run has no keys or clicks. Close the panel, press Reset and Run, play, and come back
goal-now-checking = Trying it on the project as it is…
goal-now-passes = The project meets this goal as it is now. Take the answer out before you hand it out.
goal-now-fails = As the project is now, a pupil is told: { $cause }
goal-summary = { $when } { $time }: { $condition }
goal-summary-exact = Exact values
goal-summary-passes = { $summary } (passes now)
goal-summary-fails = { $summary } (does not pass now)

## Handing a starter out

starter-locked-for-pupils = Locked for pupils
starter-rehearsing = Trying the starter’s goals…
starter-warning-title = Is this starter ready?
starter-passes-already = “{ $title }” passes already, before a pupil has done anything. Is the answer still in the project?
starter-cannot-pass = Nobody can pass “{ $title }”: { $cause }.
starter-warning-back = Go back
starter-warning-save = Save anyway

## The pupil

pupil-name-title = What is your name?
pupil-name-text = It goes on your file, so that your teacher knows whose work it is.
pupil-name-field = Your name
pupil-name-keep = That’s me
pupil-name-later = Not now
pupil-name-change = Your name…
gesture-pupil-name = change your name
starter-well-done = Well done!
starter-well-done-name = Well done, { $name }!
