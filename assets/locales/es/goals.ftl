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
