### Grids: fields of numbers, shown as heat maps.

kind-grid = Grid

tile-columns = { $me }’s columns
    .help = How many cells the grid has from left to right.
tile-rows = { $me }’s rows
    .help = How many cells the grid has from bottom to top.
tile-total = { $me }’s total
    .help = The numbers in all its cells, added up.
tile-value_at = { $me } value at { $a }
    .help = The number in the cell that a player is on. Off the grid it is 0.
tile-uphill = { $me } uphill from { $a }
    .help = The heading from a player’s cell to the highest cell next to it. Where all are equal, the player’s own heading.
tile-cell = { $me } column { $a } row { $b }
    .help = The number in one cell. Column 1, row 1 is at the bottom left.
tile-set_at = { $me } set cell at { $a } to { $b }
    .help = Puts a number in the cell that a player is on.
tile-add_at = { $me } at { $a } add { $b }
    .help = Adds to the number in the cell that a player is on.
tile-set_cell = { $me } set column { $a } row { $b } to { $c }
    .help = Puts a number in one cell. Column 1, row 1 is at the bottom left.
tile-diffuse = { $me } diffuse by { $a }
    .help = Spreads the numbers out: each cell gives that share, from 0 to 1, to the eight around it.
tile-decay = { $me } decay by { $a }
    .help = Fades the numbers: each cell loses that share, from 0 to 1.
tile-fill = { $me } fill with { $a }
    .help = Puts the same number in every cell.

fault-grid-too-big = a grid can have at most { $limit } columns and { $limit } rows
fault-no-cell = there is no { $axis ->
    [column] column
   *[row] row
} { $index }: use a number from 1 to { $count }
fault-not-a-grid = { $name } is not a grid, so it has no cells
fault-not-a-share = a share is from 0 to 1, such as 0.5 for half, not { $number }
grid-damaged = the numbers of this grid are damaged
