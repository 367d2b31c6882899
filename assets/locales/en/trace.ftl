### The trace, as people read it.

story-tick = tick { $tick }
story-value = { $text } = { $value }
story-no-value = { $text } has no value
story-line = line { $line }: { $what }
story-deep-line = { $depth } calls deep, line { $line }: { $what }
story-at = { $place }: { $what }
story-place = { $script }, line { $line }
story-place-alone = a line run by itself

## What the scheduler does

story-ran-once = { $script } runs, from the fire-once queue
story-ran-ticker = { $script } runs, from the ticker queue
story-ran-fire = { $script } runs, from the ticker queue (fire { $fire } of { $fires })
story-goes-on = { $script } goes on from line { $line }, from the fire-once queue
story-lines-go-on = what was run by itself goes on from line { $line }
story-requests-take-effect = the runs are over; now the requests take effect, in order
story-started-again = the project goes back to its start ({ $place })

## Input

story-input = input: { $what }
story-input-button-down = the button goes down
story-input-button-up = the button goes up
story-input-hold = { $player } is picked up
story-input-key-down = the key “{ $key }” goes down
story-input-key-up = the key “{ $key }” goes up
story-input-let-go = what was held is let go
story-input-line = “{ $text }” is typed
story-input-pointer = the pointer moves to ({ $x }, { $y })
story-input-run = { $text }
story-input-seed = chance starts afresh, from seed { $seed }

## What a tile does

story-answered = answers { $value }
story-called = calls { $script }, which runs at once
story-call-goes-on = { $script } goes on from line { $line }
story-changed = { $name }: { $from } → { $to }
story-check-failed = check failed: { $cause }
story-check-passed = check passed
story-faulted = fault: { $cause }
story-named = { $name } is { $to }
story-no = no
story-printed = prints { $text }
story-sounded = makes the sound “{ $name }”
story-tile = { $text }
story-status = “{ $status }”
story-waits = waits until tick { $tick }
story-waits-for-line = waits for an answer to be typed
story-yes = yes

story-requested = { $what }; that waits until the tick ends
story-ask-do = asks to do { $script }{ $after ->
    [one] { "" }
   *[other] { " " }{ $after } ticks from now
}
story-ask-go = asks to start every paused script
story-ask-pause = asks to pause { $script }
story-ask-pause-everything = asks to pause everything
story-ask-start = asks to start { $script }
story-ask-start-again = asks to start again
story-ask-revert-page = asks to put { $name } back as it was at the start
story-ask-stop = asks to stop { $script }
story-ask-wait = asks to go on { $after ->
    [one] on the next tick
   *[other] { $after } ticks from now
}

## What was too much to keep

story-cut = … and { $count } more { $count ->
    [one] entry
   *[other] entries
}, too many to show
story-omitted = … and { $count } more { $kind ->
    [log] printed
    [sounds] sounded
    [failures] failed
   *[faults] faulted
}, counted but not kept

## Queues

queue-change = { $script } { $effect } ({ $cause })
queue-became = becomes { $status }
queue-dropped = is dropped from the fire-once queue
queue-joined-later = joins the back of the fire-once queue, for tick { $tick }
queue-joined-now = joins the back of the fire-once queue
queue-joined-ticker = joins the back of the ticker queue
queue-kept-place = is in the ticker queue already, and keeps its place
queue-left-ticker = leaves the ticker queue
queue-rest-asks = will go on when an answer is typed
queue-rest-dropped = will not go on after its wait
queue-rest-joined = will go on in tick { $tick }
queue-by-erasing = erased by { $place }
queue-by-event = it waits for { $status }
queue-by-fault = paused by its fault
queue-by-request = “{ $request }” in { $place }
queue-by-runaway = stopped as a runaway
queue-by-waiting = it waits in { $place }
queue-by-beginning-anew = it begins again from the top
queue-by-closed-page = its page is closed
queue-by-earlier-stop = another script has just stopped it
queue-by-line = its answer has been typed
