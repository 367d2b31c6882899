class-failed = FALLO
class-file = archivo
class-none-here = aquí dentro no hay ningún proyecto .json
class-not-a-file = esto no es un archivo normal
class-passed = ok
class-reason = { $file }, { $test }: { $cause }
class-refused = RECHAZADO
class-runaway = SIN FIN
class-too-large = esto supera los { $limit } MiB, el máximo para un archivo de una clase
class-too-many-steps = se detuvo porque superó los { $limit } pasos
class-total = total
class-total-failed = fallidas
class-total-passed = superadas

sweep-bad-seeds = las semillas son números enteros desde 0, como 1..100, 1..99:2 o 3,5,8
sweep-bad-step = este paso no lleva del primer número al último; un rango se escribe PRIMERO..ÚLTIMO:PASO
sweep-in-run = { $run }: { $cause }
sweep-more-mishaps = … y { $count } más con errores o comprobaciones fallidas
sweep-needs-values = escribe un nombre y sus valores, como World.speed=1,2,3
sweep-no-seeds = eso no da ninguna semilla; para usar solo la semilla 0, escribe --seed 0
sweep-set-twice = esto se indica dos veces; da todos sus valores en un solo --set
sweep-too-many = son más ejecuciones de las que se pueden contar
