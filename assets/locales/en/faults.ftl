### Why a tile cannot be read or carried out. A child should be able to act on each.

type = { $word ->
    [number] a number
    [boolean] yes or no
    [text] a text
    [color] a color
    [player] a player
    [script] a script
    [picture] a picture
    [list] a list
    [text_or_list] a text or a list
    [number_or_text] a number or a text
    [ordered] a number, a text or a list
   *[any] anything
}
did-you-mean = { $problem }; did you mean “{ $name }”?
name-empty = a name cannot be empty
name-line-break = a name must fit on one line
check-failed = got { $actual }, but expected { $expected }

## Text that cannot be read

syntax-chained-comparison = compare two things at a time, and join comparisons with “and”
syntax-color = “{ $found }” is not a color; write one like #ff8800
syntax-does-nothing = this line gives a value but does nothing with it; to run a script, put () after its name
syntax-else-not-last = “else” must be the last part of its test
syntax-else-without-if = there is no “if” just above this line for it to belong to
syntax-escape = this text has a \ or a character that cannot be read; write \\ for a backslash and \t for a tab
syntax-expected = “{ $wanted }” is missing before “{ $found }”
syntax-expected-name = a name is missing
syntax-missing-at-end = “{ $wanted }” is missing at the end
syntax-missing-value = a value is missing at the end
syntax-note-after-tile = a note needs a line of its own
syntax-takes-no-block = the lines under this one are indented, but it cannot hold other tiles
syntax-too-deep = tiles can be inside other tiles only { $limit } deep
syntax-unclosed = a closing { $mark } is missing
syntax-unexpected = “{ $found }” does not belong here
syntax-unknown-builtin = there is no built-in tile called “{ $name }”

## Names

fault-deleted-name = “{ $name }” has been deleted; put another tile here
fault-unknown-member = { $player } has nothing called “{ $name }”
fault-unknown-name = there is nothing called “{ $name }”
fault-unknown-picture = there is no picture called “{ $name }”
fault-unknown-player = there is no player called “{ $name }”
fault-unknown-script = { $player } has no script called “{ $name }”

## Values

fault-divide-by-zero = cannot divide by zero
fault-empty-list = the list is empty
fault-empty-slot = a slot is empty; put a tile in it
fault-index = there is no item { $index }: { $count ->
    [0] it is empty
    [one] only 1 will do
   *[other] use a number from 1 to { $count }
}
fault-no-order = cannot tell which is greater, { $left } or { $right }
fault-no-script = there is no script here to run
fault-no-such-number = no number is the answer to this
fault-no-whole-number = there is no whole number from { $from } to { $to }
fault-nobody = this needs a player, but it got nobody
fault-not-a-number = { $text } is not a number
fault-two-numbers = { $text } could mean { $grouped } or { $decimal }; leave the comma out, or write a point
fault-not-one-of = “{ $given }” is not one of: { $choices }
fault-color-parts = the parts of a color are a list of { $count } numbers, or an empty list
fault-not-whole = this needs a whole number, not { $number }
fault-too-big = the number is too big
fault-variable-type = “{ $name }” holds { $holds }, so it cannot be given { $given }
fault-wrong-type = this needs { $wanted }, not { $given }

## Calls and assignments

fault-answer = the answer of “{ $name }” does not fit: { $cause }
fault-argument = “{ $parameter }” of “{ $name }” does not fit: { $cause }
fault-argument-count = “{ $name }” takes { $wanted ->
    [0] no values
    [one] 1 value
   *[other] { $wanted } values
}, but was given { $given }
fault-cannot-set = this cannot be given a new value
fault-delay = a script can wait 1 tick or more, but not { $ticks }
fault-has-parameters = “{ $name }” has parameters, so it can only be called
fault-list-needs-name = only a list in a variable or a local name can be changed
fault-needs-brackets = “{ $name }” needs () after it
fault-no-answer = “{ $name }” gave no answer to use here
fault-waits-in-a-value = this cannot wait, because the answer of “{ $name }” is needed at once; call “{ $name }” on a line of its own
fault-only-looking = this would change the world, and watching must not
fault-outside-loop = this tile works only inside a loop
fault-read-only = “{ $name }” can be read but not changed
fault-takes-no-brackets = “{ $name }” is a value, so it takes no ()

## Players

fault-copy-world = the World cannot be copied
fault-erase-world = the World cannot be erased
fault-inside-itself = { $name } cannot go inside itself, or inside something that it holds
fault-not-a-sketch = only a sketch can wear away, and { $name } is none
fault-too-many-vertices = a polygon can have at most { $limit } corners
fault-not-a-style = each style must be a list such as [1, 5, "bold"]: its first and last character, then any of "bold", "italic", "underline", a color, and a size from { $least } to { $most }
fault-styles-out-of-order = styles must go from the start of the text to its end, and must not overlap
fault-too-many-styles = a text can have no more than { $limit } styles
fault-not-a-vertex = each corner must be a pair of numbers such as [10, 20], none beyond { $limit }
fault-not-a-book = { $name } is not a book, so it has no pages to turn
fault-not-on-a-page = { $name } is not a page of a book, and is not on one
fault-not-a-connector = { $name } is not a connector, so it has no ends
fault-cannot-attach = a connector cannot be attached to { $name }. Choose a player that is not the World or a connector
fault-no-speed = at speed 0 it would never reach the end of the path

## Limits

fault-calls-too-deep = scripts called each other { $limit } deep without finishing; does one call itself for ever?
fault-containers-too-deep = containers can be inside each other only { $limit } deep
fault-list-too-deep = lists can be inside lists only { $limit } deep
fault-list-too-long = a list can hold at most { $limit } items
fault-out-of-steps = the script ran too long without finishing; is there a loop that never ends?
fault-out-of-steps-in-tick = the script did too much in one tick, over all its siblings and fires
fault-pen-too-big = a pen can be at most { $limit } wide
fault-playfield-too-big = a side of a playfield can be at most { $limit }
fault-text-too-long = a text can have at most { $limit } characters
fault-too-many-players = there can be at most { $limit } players
fault-too-many-requests = at most { $limit } requests can wait at once
fault-too-much-data = the project would hold more than { $limit } MiB of data
