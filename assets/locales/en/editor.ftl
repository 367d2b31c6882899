### The window.

product = Ticktoys
window-title = { $title } – Ticktoys
window-failed = the window could not be opened: { $cause }. Without a display, use “ticktoys run”
untitled = My project
and-more = and { $count } more
line-number = line { $line }
cancel = Cancel
close = Close
copy = Copy
delete = Delete
duplicate = Duplicate
paste = Paste
rename = Rename

## The top bar

home = Examples and recent projects
project-menu = Project menu
saved = Saved
saving = Saving…
opening-file = Opening { $file }…
preparing-to-share = Getting it ready to share…
not-saved = Not saved
run-not-saved = Run not saved
no-changes = No changes
open = Open
open-help = Open a project
save = Save
save-help = Save this project
save-as = Save as…
saved-to = Saved as { $file }
saved-but = Saved as { $file }, but { $cause }
examples = Examples
undo = Undo
redo = Redo
undo-what = Undo: { $gesture }
redo-what = Redo: { $gesture }
undone = Undone: { $gesture }
redone = Redone: { $gesture }
undo-failed = cannot undo “{ $gesture }”: { $cause }
redo-failed = cannot redo “{ $gesture }”: { $cause }
new-project = New project
rename-project = Rename project
set-tick-rate = Ticks a second
tick-rate-out-of-range = type a number from 0.1 to 1000
start-from-here = Start from here
start-from-here-help = Reset will come back to now
started-from-here = Reset will come back to this moment
help = Help
view = View
theme-light = Light
theme-dark = Dark
zoom = Size { $percent }%

run = Run
pause = Pause
run-help = Run or pause the clock
step = Step
step-help = Run one tick
reset = Reset
reset-help = Go back to the start, and keep all scripts
tick-word = tick
tick-count = tick { $tick }
speed = Speed
speed-rate = Ticks a second: { $rate }
speed-flat-out = As fast as it can
offer-go = Go: start the paused scripts
offer-go-why = no script is ticking

## What undo names

gesture-add-parameter = add the parameter { $name }
gesture-siblings = change the number of { $name }’s siblings
gesture-add-player = add { $name }
gesture-add-script = add the script { $name }
gesture-add-tile = add a tile
gesture-add-variable = add the variable { $name }
gesture-center = move the center of { $name }
gesture-change-tile = change a tile
gesture-change-type = change a type
gesture-delete = delete { $name }
gesture-delete-tiles = delete tiles
gesture-edit-text = edit the text of { $name }
gesture-forward = set which way { $name } faces
gesture-move = move { $name }
gesture-move-ticker = move { $name } in the ticker queue
gesture-move-tiles = move tiles
gesture-rename = rename { $name }
gesture-reset = reset
gesture-resize = resize { $name }
gesture-script-status = change when { $name } runs
gesture-set = set { $player }’s { $name }
gesture-settings = change the project’s settings
gesture-start-from-here = start from here
gesture-turn = turn { $name }

## Refusals

choice-none = there is nothing to choose yet: this needs { $wanted }
drop-needs-gap = this is a command: put it between lines
drop-needs-slot = this gives a value: put it in a slot
drop-no-place = this tile cannot go there
entry-is-not = “{ $text }” is not { $wanted }
name-taken = the name “{ $name }” is taken
number-either = do you mean { $grouped } or { $decimal }?
paste-by-keys = To paste what you copied somewhere else, press Ctrl+V.
paste-nothing = there is no player or script to paste
rate-out-of-range = type a whole number from 1 to { $limit }

## The viewer

category-basic = Basic
category-control = Control
category-lists = Lists
category-looks = Looks
category-math = Math
category-motion = Motion
category-pen = Pen
category-sensing = Sensing
category-sound = Sound
category-variables = Variables
section-arithmetic = Arithmetic
section-commands = Commands
section-comparing = Comparing
section-events = Start a new script
section-found = { $count ->
    [0] No tile has those words
    [one] 1 tile
   *[other] { $count } tiles
}
section-often-used = Often used
section-functions = Functions
section-lists = Lists
section-live-values = Live values
section-local-names = Local names
section-logic = And, or, not
section-plain-values = Plain values
section-scripts = Scripts
section-scripts-as-values = Scripts as values
section-shared-variables = For all players
section-tests = Tests
section-tests-and-loops = Tests and loops
section-variables = Variables
find-tile = Find a tile
viewer-hint = Drag a tile into a script
viewer-in-trash = Erased, and waiting in the trash
viewer-siblings = One of { $count } siblings
siblings-count = Number of siblings
siblings-count-help = How many of these there are. They all share the same scripts
siblings-not-a-count = the number of siblings must be a whole number, 1 or more
viewer-try = Try { $tile }
viewer-watch = Watch { $tile }
viewer-watch-help = Show it on the stage, or take it off
viewer-assign = Set { $tile }
viewer-assign-help = Drag for a tile that changes it
viewer-value = Value of { $tile }
value-none = none
add-variable = Add a variable
viewer-increment-help = Counts this variable up. In a script, click its words to count down.
add-shared-variable = Add a variable for all players
add-variable-short = Variable
add-script-to-viewer = Add a script
add-script-short = Script
add-to-script = Add to a script
bin-hint = Drop tiles here to delete them
bin-warning = Let go to delete
type-name-any = Anything
type-name-boolean = Yes or no
type-name-color = Color
type-name-list = List
type-name-number = Number
type-name-picture = Picture
type-name-player = Player
type-name-script = Script
type-name-text = Text

## Typing and picking

entry-color = A color such as #ff8800
entry-name = Name
entry-parameter-name = The parameter’s name
entry-text = Text
entry-value = Value
entry-variable-name = The variable’s name
find-tile-to-insert = Type to find a tile
find-nothing = No tile that fits here has those words
nudge-up = One step up
nudge-down = One step down
grow-number = Make it a sum with { $operator }
choice-each-sibling = Each sibling itself
choice-always = Always { $name }
slot-add = Add a slot
slot-remove = Remove the last slot
jump-to-script = Click to see this script

## Scripts

scripts-of = { $name }’s scripts
new-script = New script
new-script-with = New script: { $status }
new-script-for = New script for { $name }
empty-space = Empty space among { $name }’s scripts
empty-space-hint = Drop a tile here to start a new script
script-empty = Drag tiles here, or click and type
script-waits-here = Waiting at line { $line }
script-menu = Menu of { $script }
script-fire = Run { $script } once
script-start = Start { $script } ticking
script-pause = Pause { $script }
script-status = Status of { $script }
script-status-help = Choose when it runs
script-title = Name of { $script }
script-title-help = { $name }: click to rename it, or drag for a tile that calls it
script-tiles = Tiles of { $script }
script-text = Text of { $script }
script-cursor = { $script }: { $place }
cursor-at-top = before the first tile
cursor-in-block = start of { $block }
show-tiles = Show { $script } as tiles
show-text = Show { $script } as text
form-tiles = Tiles
form-text = Text
tile-menu = Menu of this tile
grip-help = Drag here to take this tile and all below it
card-fault = Line { $line }: { $cause }
show-the-tile = Show the tile
fault-notice = { $script } has stopped: { $cause }
parameter = { $name }, { $holds }
answers = answers { $holds }
add-parameter = Add a parameter
set-answer = Type of its answer
no-answer = Not stated
make-button = Put a button on the stage
set-every = Run every … ticks
set-fires = Fires per tick
rate-every = every { $count } ticks
rate-fires = { $count } fires per tick

status-normal = normal
status-ticking = ticking
status-paused = paused
status-mouse_down = mouse down
status-mouse_up = mouse up
status-mouse_held = mouse held
status-mouse_enter = mouse enter
status-mouse_leave = mouse leave
status-key_down = key down
status-answered = answered
status-opening = opening
status-closing = closing
status-copied = copied

## Players and the stage

stage = Stage
stage-answer = Type an answer, and press Enter
fence-switch = Fence: keep players from walking off
stage-zoom-in = Zoom in
stage-zoom-out = Zoom out
stage-fit = Show the whole stage
add = Add
add-player = Add a player
select-player = Select { $name }
player-menu = Menu of { $name }
rename-it = Rename { $name }
find-uses = Find uses
find-on-stage = Find it on the stage
bring-to-middle = Bring it to the middle
hide = Hide
show = Show
come-to-front = Come to front
go-behind = Go behind
set-center = Set center and forward direction
make-sibling = Make a sibling
delete-anyway = Delete { $name } anyway
uses-found = { $count ->
    [0] No tile uses it
    [one] It is used in 1 place
   *[other] It is used in { $count } places
}
uses-before-deleting = { $name } is still used in { $count ->
    [one] 1 place
   *[other] { $count } places
}
uses-not-renamed = { $count ->
    [one] 1 tile still has
   *[other] { $count } tiles still have
} the old name, and may mean it
halo-center = Move the center that it turns about
halo-delete = Delete this player
halo-duplicate = Duplicate, with its own scripts
halo-forward = Point the way that is forward
halo-menu = More for this player
halo-move = Move
halo-rename = Rename this player
halo-resize = Resize
halo-rotate = Turn
halo-sibling = Make a sibling that shares its scripts
halo-tile = Drag for a tile of this player

kind-button = Button
kind-ellipse = Ellipse
kind-playfield = Playfield
kind-rectangle = Rectangle
kind-text = Text
kind-watcher = Watcher
kind-world = World
stock-ant = Ant
stock-ball = Ball
stock-car = Car
stock-coin = Coin
stock-door = Door
stock-duck = Duck
stock-fish = Fish
stock-flag = Flag
stock-key = Key
stock-ladybird = Ladybird
stock-robot = Robot
stock-rocket = Rocket
stock-star = Star
stock-tree = Tree
stock-turtle = Turtle
stock-wheel = Wheel

## The drawer

tab = { $name } tab
tab-console = Console
tab-queues = Queues
tab-scripts = Scripts
tab-trace = Trace
drawer-open = Open the drawer
drawer-close = Close the drawer
queue-fire-once = Fire once next tick
queue-ticker = Ticking
queue-later = Waiting for later
queue-empty = nothing
queue-entry = { $place }. { $script }
queue-at-tick = tick { $tick }
queue-until-tick = until tick { $tick }
queue-after-answer = until answered
queue-waits-at-line = at line { $line }
queue-reorder-help = Drag to change the order
queue-last-tick = What the last tick changed
queue-no-change = Nothing joined or left a queue
trace-empty = Press Step or Run to see what each tick does
trace-after-tick = after { $tick }
trace-every-tile = Every tile
trace-every-tile-help = From the next tick, show each tile that runs and what it changes
console-clear = Clear
console-prompt = Type a line to run it, such as World.timer = 0
console-checks = Checks: { $passed } passed, { $failed } failed
console-problem = { $script }, line { $line }: { $cause }
go = Go
go-help = Start every paused script
stop = Stop
stop-help = Pause every ticking script, and drop every run that waits
script-list-empty = There are no scripts yet
list-fire = Run { $script } once, from the list
list-toggle = Start or pause { $script }
list-status = { $script } is { $status }
list-show = Show { $script }

## Dialogs

choosing-a-file = Choose a file in the other window
choose-here = Choose it here instead
open-failed = That project could not be opened
open-warnings = The project is open, but something in it is amiss
open-broken-tiles = Some tiles are unfinished or cannot work. Look at: { $players }
save-failed = The project could not be saved
save-failed-text = Nothing is lost: it is still open, and you can save it somewhere else.
save-elsewhere = Save somewhere else
saving-stay = Stay in this project
work-broke = something went wrong inside Ticktoys
changed-title = This file has changed
changed-text = Someone else, or another window, has changed { $file } since you opened or saved it. Save a copy to keep both their work and yours.
changed-copy = Save a copy
changed-overwrite = Overwrite it
copy-name = { $name } copy
previous-opened = This is an earlier version. Save will ask you for a name for it.
unsaved-title = Save your work first?
unsaved-text = “{ $title }” has changes that are not saved.
unsaved-save = Save it
unsaved-discard = Throw the changes away
picker-open = Open a project
picker-save = Save the project
picker-up = The folder above
picker-name = File name
picker-exists = There is a file with that name already.
picker-replace = Replace it
picker-save-here = Save here
picker-open-it = Open it
help-title = Keys
key-control = Ctrl
key-shift = Shift
next-tile-help = Inside a tick: the next tile
previous-tile-help = Inside a tick: the tile before
find-tile-help = Find a tile in the viewer
help-keys =
    Ctrl and + or − | Make everything larger or smaller
    F6 | Go to the next pane or script
    Tab | Go to the next button
    Arrows | In a script: walk lines and slots
    Any letter | In a script: find a tile to put there
    Enter | Change the value or the tile at the cursor
    Space | Pick a tile up, and put it down
    Escape | Let go of a tile, or close a menu
    Ctrl+C, X, V, D | Copy, cut, paste, duplicate
    Delete | Delete the tile at the cursor

## The welcome screen and the tour

welcome-title = Make a toy. Make it tick.
welcome-text = Pick a player, snap tiles together, and watch your idea come alive.
welcome-recent = Recent
welcome-no-recent = The projects that you save will be here.
welcome-back = Back to { $title }
take-the-tour = Take the 2-minute tour
tour-progress = Step { $step } of { $steps }
tour-end = End the tour
tour-finish = Finish
tour-add = Press Add, and pick the car.
tour-forward = Drag “{ $name } forward by” into the empty space.
tour-turn = Drag “{ $name } turn by” just under it.
tour-start = Click the little clock to make your script tick.
tour-run = Press Run.
tour-done = You made { $name } drive! Now click a 5 and change it, or click Pen and switch its pen down to draw.
