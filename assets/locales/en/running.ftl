### Run, when a script runs, and the tour.

run-nothing = There is nothing to run yet. Drag a tile into the empty space to make a script.
run-offer-ticking = Run { $script } on every tick
run-offer-opening = Run { $script } once, at the start
run-offer-all-ticking = Run all these scripts on every tick
run-offer-all-opening = Run all these scripts once, at the start
run-unused-script = Nothing starts { $script }. Click the words beside its clock to choose when it runs.
present-nothing = No script is set to run. Go back to the editor and press Run.
run-awaits-answer = Waiting for you to type an answer.
run-awaits-key = Waiting for you to press a key.
run-awaits-click = Waiting for you to click { $name }.
run-awaits-drag = Waiting for you to drag { $name }.
run-awaits-pointer = Waiting for you to point at { $name }.

when-opening = at the start
    .help = once, or when my page opens
when-ticking = on every tick
    .help = again and again
when-mouse_up = when I am clicked
    .help = as the click ends
when-key_down = when a key is pressed
    .help = any key
when-normal = when I am called
    .help = by another script, or by !
when-paused = paused
    .help = ticks again after Go
when-copied = when I am a new copy
    .help = in each copy, as it is made
when-answered = when a line is typed
    .help = in the box on the stage
when-mouse_down = when I am pressed
    .help = as the click begins
when-mouse_held = while I am held
    .help = on every tick of a press
when-mouse_enter = when I am pointed at
    .help = as the pointer comes
when-mouse_leave = when the pointer leaves
    .help = as it goes off me
when-closing = when my page closes
    .help = in a book

tour-select = Click { $name } on the stage to go on.
tour-basic = Click Basic to find the next tile.
tour-forward-under = Drag “{ $name } forward by” just under it.
