### Why a file is refused, or what is amiss in it.

## Places

file-named = { $file }: { $cause }
file-at-line = line { $line }: { $cause }
file-at-path = line { $line }, { $path }: { $cause }
file-left-out = { $cause } (this is left out)
file-not-plotted = “{ $plot }” does not plot { $tile }
media-full = there is no room for this: a project holds up to { $limit } MiB of pictures and sounds, which is about 100 photos. Delete some first
review-script = { $script }: { $cause }
review-tile = { $script }, line { $line }, “{ $tile }”: { $cause }
review-watcher = { $player } watches “{ $tile }”: { $cause }

## Disks

file-cannot-read = cannot be read: { $cause }
file-cannot-write = cannot be saved: { $cause }
file-changed = something else has changed the file
file-is-etoys = an Etoys project or another packed file is there; choose another name
file-previous-not-kept = the version before could not be kept: { $cause }
browser-downloaded = Look for { $file } in your downloads
browser-test-needs-project = this test is for the project “{ $project }”, which a browser cannot fetch by itself. Open that project, and then choose “Check this project with a test…” under “Tests”
io-denied = permission is denied
io-folder = it is a folder
io-full = the disk is full
io-not-found = there is no such file or folder
io-other = { $cause }
io-quota = your share of the disk is full
io-read-only-disk = the disk is read-only
io-read-only-file = the file is read-only
io-read-only-folder = you are not allowed to save in this folder
io-too-large = a file can be at most { $limit } MiB

## Text and JSON

file-empty = the file is empty
file-not-json = line { $line }, column { $column }: this is not valid JSON: { $cause }
file-not-utf16 = the file starts like text in the encoding UTF-16, but is not; save it as UTF-8
file-not-utf8 = this is not text in the encoding UTF-8 or UTF-16; save the file as UTF-8
file-packed = this is not a Ticktoys project but a packed file, such as an Etoys project (.pr) or a zip archive
file-utf32 = the encoding is UTF-32; save the file as UTF-8
json-colon = a colon is missing after the key
json-comma = a comma is missing
json-cut-short = the file ends too soon; was it cut short?
json-escape = this \ cannot be read; write \\ for a backslash
json-more = there is more after the end
json-quotes = keys and texts go in straight double quotes, "like this"
json-too-deep = lists and objects are nested too deep
json-unclosed = what starts here is never closed; was the file cut short?
json-unexpected = “{ $found }” does not belong here

## Keys and values

file-clamped = { $given } is out of range, so { $kept } is used
file-derived-key = “{ $key }” follows from other things, so it has no effect here
file-key-missing = the key “{ $key }” is missing
file-key-twice = “{ $key }” is given twice
file-not-in-range = this needs a whole number from { $low } to { $high }, not { $given }
file-unknown-key = the key “{ $key }” is unknown
file-unpacks-too-far = the project would take more than { $limit } MiB of memory
file-wanted = this needs { $wanted ->
    [boolean] true or false
    [color] a color like "#ff8800"
    [finite] a number that is not so big
    [lines] a text, or a list of texts
    [list] a list in [ ]
    [not-negative] a number from 0 up
    [number] a number
    [object] keys and values in { "{ }" }
    [pair] two numbers, [x, y]
    [positive] a number above 0
    [text] a text in quotes
   *[value] a number, true, false, a text, a list, or one of { "{\"color\": …}, {\"player\": …}, {\"picture\": …} and {\"script\": …, \"of\": …}" }
}, not { $given }

## Projects

file-containers-circle = containers are inside each other in a circle, so { $name } is not in the World
file-first-is-world = the first player is always the World, so this kind has no effect
file-is-a-test = this is a test, not a project; run it with “ticktoys test”
file-name-twice = the name “{ $name }” is used twice
file-newer = the file is in format { $given }, which is newer than this Ticktoys can read (format { $known })
file-no-players = there must be at least one player, the World
file-no-project = this is not a Ticktoys project: the key “ticktoys” is missing
file-not-earlier = no player called “{ $name }” is listed before this one
file-not-shared = siblings share their variables and scripts, and the one that this starts from has no “{ $name }” of this sort
file-player-twice = the name “{ $name }” is used twice; each player needs its own
file-second-world = only the first player can be the World
file-shared-key = siblings share their “{ $key }”, so only the first of them can state it
file-sibling-of-sibling = that player is itself a “sibling_of”; name “{ $name }” instead
file-sibling-of-world = the World cannot have siblings
file-status-with-parameters = “{ $name }” has parameters, so its status is normal
file-waits-for-the-past = tick { $tick } is over, so this runs on the next tick
file-waiting-tile-gone = the tile at which this run waited is no longer in its script
file-world-inside = the first player is the World, which cannot be inside anything

## Pictures

picture-damaged = { $cause }; the picture “{ $name }” is kept as it is, but { $count ->
    [0] cannot be shown
    [one] { $players } shows a stand-in for it
   *[other] { $players } show a stand-in for it
}
picture-needs-one-form = a picture needs either “png”, or “palette” and “rows”
picture-not-base64 = this is damaged: it is not base64
picture-not-png = this is damaged: it is not a whole PNG
picture-palette-key = a palette's key is one character, not “{ $key }”
picture-size = a side of a picture is from 1 to { $limit }, and this one is { $width } by { $height }

## Input and tests

input-odd-key = “{ $key }” is not the usual name of a key
input-missed = { $count ->
    [one] the input for tick { $tick } is
   *[other] { $count } entries of the input, the first for tick { $tick }, are
} not used: { $run }
input-needs-one = an entry needs a “tick” and exactly one of: { $keys }
input-pointer-nowhere = the pointer's coordinates must be finite numbers
input-too-late = the input for tick { $tick } comes too late: the next tick is { $next }
run-covers = the run { $count ->
    [0] has no ticks
    [one] covers only tick { $first }
   *[other] covers ticks { $first } to { $last }
}
test-is-a-project = this is a project, not a test; run it with “ticktoys run”
test-none-here = there is no .test.json file in this folder

## Likely mistakes

advice-endless = nothing in this loop ends it, so the script will be stopped as a runaway; make the script tick instead
advice-forever-goes-on = stopping its own script does not end this loop; put “leave this loop” after that tile
advice-no-such-color = { $player } has none of the first color, so this is never true; click that color, and pick one of its own
advice-fence-edge = the fence of { $playfield } turns { $player } back before this can be true; turn the fence off, or test “touches the edge”
advice-fence-wrap = the fence of { $playfield } keeps { $player } from leaving, so it will never wrap; turn the fence off
advice-no-book = it waits for “closing”, which comes only to the pages of a book, and it is in none
advice-never-equal = { $left } and { $right } are never equal
advice-no-receiver = there is no script called “{ $name }” that could run, so this does nothing
advice-text-and-number = a text is never equal to a number; put the text into the tile “as a number”, or check an answer with “answer is”
advice-unknown-key = there is no key called “{ $name }” that a script can hear
advice-unreachable = this never runs, since the tile before it leaves the block
