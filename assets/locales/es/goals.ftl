### Metas: pruebas que piden una condición.

test-seed-and-seeds = una prueba tiene «seed» o «seeds», pero no ambos
test-too-many-seeds = una prueba tiene como mucho { $limit } semillas
test-on-later-try = { $cause } (en el intento { $number }, con otra suerte: semilla { $seed })
goal-unreadable = no se puede leer la meta «{ $text }»: { $cause }
goal-unfinished = esta meta tiene un hueco vacío
goal-not-yes-or-no = da { $value }, y no sí o no
goal-one-second = 1 segundo
goal-seconds = { $seconds } segundos
goal-has-no-value = «{ $condition }» no se pudo calcular después de { $time }: { $cause }
goal-missed-within = «{ $condition }» no se cumplió en { $time }
goal-missed-always = «{ $condition }» no se cumplía después de { $time }, y debe cumplirse siempre
goal-missed-at-end = «{ $condition }» no se cumplía al final, después de { $time }
goal-and-seen = { $before }. { $seen }
goal-seen = { $what } era { $value }
goal-seen-constant = { $what } se quedó en { $value }
goal-seen-lowest = { $what } no bajó de { $value }
goal-seen-highest = { $what } no pasó de { $value }
goal-seen-range = { $what } se quedó entre { $low } y { $high }
goal-hint = Pista: { $hint }

## Construir una meta

goals-help = Los estudiantes las comprueban con un botón, desde el inicio. Una meta acepta cualquier solución que cumpla su condición. Una ejecución adjunta solo acepta los mismos valores.
goal-add = Añadir una meta
goal-change = Cambiar
goal-change-number = Cambiar la meta { $number }
goal-done = Listo
goal-title = Título de la meta
goal-hint-field = Pista para quien no la cumpla
goal-within = Antes de
goal-always = Siempre, durante
goal-at-end = Al final, tras
goal-seconds-field = Segundos
goal-seconds-range = escribe un número de segundos mayor que 0 y hasta { $limit }
goal-empty = Haz clic en un mosaico de la izquierda o arrástralo aquí.
goal-take-out = Quitar el mosaico marcado
goal-clear = Quitar todos los mosaicos
goal-tiles-of = Mosaicos de { $name }
goal-find-tile = Buscar un valor o una condición
goal-use-tile = Usar { $tile }
goal-tries = { $count ->
        [one] 1 intento
       *[other] { $count } intentos
    }
goal-tries-help = cada uno con otra suerte
goal-input-none = Sin teclas ni clics
goal-input-of-run = Repetir las teclas y los clics de esta ejecución
goal-input-recorded = Teclas y clics grabados
goal-input-key = Tecla pulsada: { $key }
goal-run-has-no-input = esta ejecución no tiene teclas ni clics. Cierra el panel, reinicia, ejecuta, juega y vuelve
goal-now-checking = Probándola con el proyecto tal como está…
goal-now-passes = El proyecto ya cumple esta meta. Quita la solución antes de repartirlo.
goal-now-fails = Con el proyecto tal como está, se le dice al estudiante: { $cause }
goal-summary = { $when } { $time }: { $condition }
goal-summary-exact = Valores exactos
goal-summary-passes = { $summary } (ahora se cumple)
goal-summary-fails = { $summary } (ahora no se cumple)

## Repartir una plantilla

starter-locked-for-pupils = Bloqueado para estudiantes
starter-rehearsing = Probando las metas de la plantilla…
starter-warning-title = ¿Está lista esta plantilla?
starter-passes-already = «{ $title }» ya se cumple sin que nadie haga nada. ¿Sigue la solución en el proyecto?
starter-cannot-pass = Nadie puede cumplir «{ $title }»: { $cause }.
starter-warning-back = Volver
starter-warning-save = Guardar de todos modos

## El estudiante

pupil-name-title = ¿Cómo te llamas?
pupil-name-text = Irá en tu archivo, para que tu docente sepa de quién es el trabajo.
pupil-name-field = Tu nombre
pupil-name-keep = Así me llamo
pupil-name-later = Ahora no
pupil-name-change = Tu nombre…
gesture-pupil-name = cambiar tu nombre
starter-well-done = ¡Muy bien!
starter-well-done-name = ¡Muy bien, { $name }!
