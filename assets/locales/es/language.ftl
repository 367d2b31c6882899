### Choosing a language, and showing in it the words that scripts keep in English.

language = Idioma
language-of-system = El de este equipo
language-unknown = { $variable } es «{ $given }», que no es ninguno de estos: { $choices }
gesture-set-property = cambiar { $tile }

## Stock sounds, keys and styles, where a tile offers them in a menu

word-bark = guau
word-beep = bip
word-boing = boing
word-boom = bum
word-bubbles = burbujas
word-buzz = zumbido
word-camera = cámara
word-chirp = pío
word-chomp = ñam
word-click = clic
word-clink = tintineo
word-coin = moneda
word-coyote = coyote
word-croak = croac
word-drum = tambor
word-flutter = aleteo
word-horn = bocina
word-laser = láser
word-laugh = risa
word-lose = derrota
word-meow = miau
word-moo = mu
word-motor = motor
word-neigh = relincho
word-peaks = picos
word-pop = pop
word-quack = cuac
word-roar = rugido
word-scrape = raspado
word-scratch = arañazo
word-scritch = chirrido
word-silence = silencio
word-splash = chapuzón
word-step = paso
word-warble = trino
word-win = victoria

word-space = espacio
word-left = izquierda
word-right = derecha
word-up = arriba
word-down = abajo
word-enter = intro

word-center = centro
word-rotate = girar
word-do_not_rotate = no girar
word-flip_left_right = voltear a los lados
word-flip_up_down = voltear de cabeza
word-lines = líneas
word-dots = puntos
word-arrows = flechas
word-arrowheads = puntas de flecha
