### Choosing a language, and showing in it the words that scripts keep in English.

language = Sprache
language-of-system = Wie dieser Computer
language-unknown = { $variable } ist „{ $given }“; möglich sind: { $choices }
gesture-set-property = { $tile } ändern

## Stock sounds, keys and styles, where a tile offers them in a menu

word-bark = Bellen
word-beep = Piepsen
word-boing = Boing
word-boom = Bumm
word-bubbles = Blubbern
word-buzz = Summen
word-camera = Kamera
word-chirp = Zwitschern
word-chomp = Mampf
word-click = Klick
word-clink = Klirren
word-coin = Münze
word-coyote = Kojote
word-croak = Quaken
word-drum = Trommel
word-flutter = Flattern
word-horn = Hupe
word-laser = Laser
word-laugh = Lachen
word-lose = Verloren
word-meow = Miau
word-moo = Muh
word-motor = Motor
word-neigh = Wiehern
word-peaks = Zacken
word-pop = Plopp
word-quack = Schnattern
word-roar = Brüllen
word-scrape = Schaben
word-scratch = Kratzen
word-scritch = Ritsch
word-silence = Stille
word-splash = Platsch
word-step = Schritt
word-warble = Trillern
word-win = Gewonnen

word-space = Leertaste
word-left = links
word-right = rechts
word-up = hoch
word-down = runter
word-enter = Eingabe

word-center = mittig
word-rotate = drehen
word-do_not_rotate = nicht drehen
word-flip_left_right = seitlich spiegeln
word-flip_up_down = kopfüber spiegeln
word-lines = Linien
word-dots = Punkte
word-arrows = Pfeile
word-arrowheads = Pfeilspitzen
