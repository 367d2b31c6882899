screen-reader-support = Lecteur d’écran
screen-reader-says = { $player } dit : { $words }
screen-reader-thinks = { $player } pense : { $words }
