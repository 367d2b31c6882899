screen-reader-support = Screen reader support
screen-reader-says = { $player } says: { $words }
screen-reader-thinks = { $player } thinks: { $words }
