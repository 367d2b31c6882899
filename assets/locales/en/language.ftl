### Choosing a language, and showing in it the words that scripts keep in English.

language = Language
language-of-system = Same as this computer
language-unknown = { $variable } is “{ $given }”, which is not one of: { $choices }
gesture-set-property = set { $tile }

## Stock sounds, keys and styles, where a tile offers them in a menu

word-bark = bark
word-beep = beep
word-boing = boing
word-boom = boom
word-bubbles = bubbles
word-buzz = buzz
word-camera = camera
word-chirp = chirp
word-chomp = chomp
word-click = click
word-clink = clink
word-coin = coin
word-coyote = coyote
word-croak = croak
word-drum = drum
word-flutter = flutter
word-horn = horn
word-laser = laser
word-laugh = laugh
word-lose = lose
word-meow = meow
word-moo = moo
word-motor = motor
word-neigh = neigh
word-peaks = peaks
word-pop = pop
word-quack = quack
word-roar = roar
word-scrape = scrape
word-scratch = scratch
word-scritch = scritch
word-silence = silence
word-splash = splash
word-step = step
word-warble = warble
word-win = win

word-space = space
word-left = left
word-right = right
word-up = up
word-down = down
word-enter = enter

word-center = center
word-rotate = rotate
word-do_not_rotate = do not rotate
word-flip_left_right = flip left right
word-flip_up_down = flip up down
word-lines = lines
word-dots = dots
word-arrows = arrows
word-arrowheads = arrowheads
