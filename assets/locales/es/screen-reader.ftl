screen-reader-support = Usar un lector de pantalla
screen-reader-says = { $player } dice: { $words }
screen-reader-thinks = { $player } piensa: { $words }
