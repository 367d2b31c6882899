### Starters: projects that a teacher has prepared for pupils.

## In files

starter-instructions-too-long = the instructions are longer than { $limit } characters
starter-unknown-tile = there is no tile called “{ $name }”
starter-test-damaged = { $cause } (this test is kept, and will fail)
starter-review-test = starter, test “{ $title }”: { $cause }
starter-is-original = this file is a teacher’s starter, which stays as it is. Save your work under another name

## What a pupil is told

starter-locked = { $name } is locked in this project
starter-holds-locked = { $name } holds { $locked }, which is locked in this project
starter-tile-not-offered = the tile “{ $name }” is not on offer in this project
starter-start-is-fixed = this project keeps the start that your teacher gave it
starter-viewer-locked = Locked by your teacher
starter-section = Tiles for this task
starter-text-refused = This text is not kept: { $cause }.

## The card above the scripts

starter-card-instructions = Instructions
starter-card-hide = Put this away
starter-check = Check my work
starter-check-stop = Stop checking
starter-check-waiting = { $title }: checking…
starter-check-passed = { $title }: passed
starter-check-failed = { $title }: not yet. { $cause }
starter-check-summary = { $passed } of { $count } passed.
starter-check-outdated = You have changed something since. Check again!
starter-test-untitled = Test { $number }
starter-differs = On tick { $tick }, { $what } is { $actual }, but it should be { $expected }.
starter-differs-in-log = what is printed
starter-differs-in-ran = the list of scripts that run
starter-differs-in-sounds = the list of sounds
starter-differs-in-faults = the list of scripts that go wrong
starter-differs-in-requests = the list of what is started and stopped
starter-hint-idle = Nothing runs { $player } { $script } yet. Click its clock to make it tick.
starter-hint-changed = The check begins with { $name } as your teacher set it up. Only your scripts count, not what you changed by hand.
starter-hint-deleted = The check puts { $name } back, without its scripts, because your teacher’s project has it.
starter-teaching = Teacher’s view: every tile, and no locks
starter-stop-trying = Back to the teacher’s view

## The teacher's panel

starter-make = Make a starter…
starter-change = Change this starter…
starter-unlock = I am the teacher: lift the locks and change it
starter-title = Make a starter
starter-page-instructions = 1. Instructions
starter-page-tiles = 2. Tiles
starter-page-locks = 3. Locks
starter-page-tests = 4. Goals
starter-instructions-help = Pupils see this above their scripts. It is plain text.
starter-instructions-field = What is the pupil to do?
starter-tiles-all-offered = Every tile is on offer. Choose None, and then tick those that pupils need.
starter-tiles-offered = { $count ->
        [one] One tile is
       *[other] { $count } tiles are
    } on offer. Variables and scripts always are, and tiles that are in a script already keep running.
starter-tiles-all = All tiles
starter-tiles-none = None
starter-tiles-used = Those used in this project
starter-tiles-category = { $category } ({ $chosen }/{ $count })
starter-tiles-whole-category = Everything in { $category }
starter-tiles-plain-values = Plain values, such as 1 or “hello”
starter-locks-help = Pupils cannot move, paint, rename or delete a locked player, or change its values or scripts. Scripts still can.
starter-lock = Lock { $name }
starter-tests-none = There are no goals or tests yet.
starter-test-from-run = Attach this run…
starter-test-from-file = Attach a test file…
starter-test-title = Title of test { $number }
starter-test-remove = Remove test { $number }
starter-test-needs-reset = a test begins at the start. Press Reset, run the project, and attach that run
starter-test-needs-a-result = a project with no scripts would pass this test. Attach the run again, and choose a value that the scripts change
starter-save = Save as starter…
starter-try = Try it as a pupil
starter-remove = Remove the starter
starter-picker-save = Save the starter
starter-file-name = { $name } starter
starter-ask-name = What is the starter called?
starter-name = Name of the file
starter-download = Download
starter-saved = The starter is in { $file }. Pupils who save it get a copy.
gesture-starter = change the starter
