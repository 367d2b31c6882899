### The tile reference, which is Markdown.

reference-title = The tiles
reference-introduction =
    Every tile, by its category in the viewer. An example is in a script of Car, or of the player that its tile names. Car has the
    variables `speed`, `scores` and `plan`, and the script `drive`. For another player’s tile, put its name first: `Ball.forward(5)`.
    A value that is settable can be changed as a variable can: `x = 0`, or `heading += 5`.
reference-text = Script text
reference-wording = On the tile
reference-takes = Takes
reference-gives = Gives
reference-help = What it does
reference-read-only = { $what }, read-only
reference-settable = { $what }, settable
reference-one-of = It is one of { $choices }.
reference-offers = It offers { $choices }.
reference-kinds = In the viewer of: { $kinds }.
reference-set = Gives a variable, or a settable value, a new value of the same type.
reference-change = Changes a variable or a settable value. The same as `speed = speed { $sign } 2`.
reference-no-tile = no tile has the words “{ $words }”
