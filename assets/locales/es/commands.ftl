at-tick = tic { $tick }: { $cause }
cli-cannot-print = no se pueden escribir los resultados: { $cause }
cli-error = error: { $cause }
cli-more-warnings = … y { $count } más; «ticktoys check» muestra todos los avisos de un proyecto
cli-no-window = esta versión no tiene ventana; «ticktoys --help» muestra los comandos que no la necesitan
cli-option = { $option } «{ $text }»: { $cause }
cli-unknown-command = «{ $word }» no es ninguno de los comandos: { $commands }
cli-warning = aviso: { $cause }
launcher-no-menu = una entrada en el menú de aplicaciones necesita Linux y una carpeta personal

cli-csv-shows-watches = CSV solo muestra los valores de --watch; para el resto del registro, usa texto o JSON
cli-erased = { $player } está en la papelera, así que sus guiones no se ejecutan
cli-stats = tics: { $ticks }, ejecuciones: { $runs }, pasos: { $steps }, objetos: { $players }, segundos: { $seconds }, tics por segundo: { $rate }
run-past-last-tick = son demasiados tics: el reloj se detiene en el tic { $limit }

play-at-line = entrada estándar, línea { $line }: { $cause }
play-nobody-listens = ningún guion tiene el estado «al responder» (answered), así que quizá nada reciba lo que se escribe
play-not-utf8 = esto no es texto UTF-8

test-compares-nothing = esta prueba no compara nada ni hace ninguna comprobación
test-differs = { $what }: se esperaba { $expected }, se obtuvo { $actual }
test-from-item = { $what }, desde el elemento { $item }
test-log-line = salida, línea { $line }
test-no-line = no existe esa línea
test-never-reached = se espera el tic { $tick }, pero nunca llega: { $run }
test-no-value = { $what }: se esperaba { $expected }, pero no tiene valor: { $cause }
# Programs read this line, so it stays English.

check-broken = roto: { $cause }
check-clean = { $file }: ok
check-summary = { $file }: { $broken ->
    [one] 1 mosaico roto
   *[other] { $broken } mosaicos rotos
}, { $warnings ->
    [one] 1 aviso
   *[other] { $warnings } avisos
}
