screen-reader-support = Leitor de tela
screen-reader-says = { $player } diz: { $words }
screen-reader-thinks = { $player } pensa: { $words }
