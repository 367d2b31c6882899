screen-reader-support = Screenreader verwenden
screen-reader-says = { $player } sagt: { $words }
screen-reader-thinks = { $player } denkt: { $words }
