rewind = Rebobinar
rewind-back = Retroceder un tic
rewind-forward = Avanzar un tic
rewind-timeline = Línea de tiempo
rewind-help = Arrastra para ver cualquier tic anterior. «Ejecutar» continúa desde ahí.
rewind-reach = Los tics anteriores al { $tick } ya no se conservan, salvo el primero.
rewind-now = Volver al presente
rewind-clear-ghost = Borrar la sombra de la ejecución anterior

tab-inside = En un tic
inside-previous = Anterior
inside-next = Siguiente
inside-position = Tic { $tick }, mosaico { $tile } de { $count }
inside-hint = Recorre un tic mosaico a mosaico, hacia delante o hacia atrás. El escenario muestra lo que encontró cada mosaico.
inside-looking = Este tic es largo. Se está ejecutando otra vez para encontrar el mosaico…
waiting-for-script = Esperando a que termine el guion que se está ejecutando…
tick-taken-back = El tic { $tick } no había terminado, así que se ha deshecho. ¿Hay un bucle que nunca acaba?
lines-taken-back = La línea no había terminado, así que se ha deshecho todo lo que hizo.
inside-called-by = llamado desde { $place }
inside-call = { $script }, línea { $line }
inside-alone = Una línea de la entrada
inside-tile = Este mosaico
inside-slot = { $tile } es { $value }
inside-requests = Peticiones en espera
inside-nothing = nada
stops-title = Pausar si
stops-field = Pon una prueba
stops-tile = se ejecuta { $tile }, en { $script }
stops-remove = No pausar si { $what }
stops-here = Pausar al ejecutar este mosaico
stops-on-test = Pausar cuando esto se cumpla
stops-hit-tile = Pausa en el mosaico. El resto de su tic también se ejecutó, y «Paso» lo muestra.
stops-became-true = Pausa, porque se cumplió esto: { $test }

why = ¿Por qué es así?
why-status = ¿Por qué «{ $status }»?
why-subject-status = Estado de { $script }
why-searching = Buscando… «{ $what }» no ha cambiado desde el tic { $tick }.
why-same = «{ $what }» no ha cambiado desde el tic { $tick }, el más antiguo que se conserva de esta ejecución.
why-changed = «{ $what }» cambió por última vez en el tic { $tick }.
why-changed-by-hand = «{ $what }» cambió por última vez después del tic { $tick }.
why-earlier = Antes, en el mismo tic, recibió un valor { $count ->
        [one] una vez
       *[other] { $count } veces
    }.
why-rivals = Dos guiones le dieron un valor en el mismo tic: { $first } y { $second }. El segundo tiene la última palabra.
# $who may be "Tú", so no verb may agree with it.
why-change = { $who }: cambio de { $from } a { $to }
why-kept = { $who }: de nuevo { $to }, como ya estaba
why-no-value = nada
why-by-tile = { $script }, línea { $line }
why-by-removed-tile = { $script }, con un mosaico que ya no está
why-by-person = Tú
why-by-input = La entrada ({ $input })
why-by-clock = El propio tic
why-go-there = Rebobinar hasta «{ $change }»

tab-plots = Gráficas
kind-plot = Gráfica
plot-against = según { $value }
plot-it = Graficar { $tile }
plot-it-help = Graficar en la pestaña «Gráficas»
plot-on-stage = Graficar en el escenario
plot-hint = Pulsa la gráfica junto a un valor, o suelta aquí un mosaico numérico.
plot-new = Suelta un mosaico para otra gráfica
plot-chart = Gráfica de { $values }
plot-menu = Menú de { $name }
plot-show = Mostrar en el escenario
plot-across-ticks = Según los tics
plot-across = Según { $value }
plot-remove = Quitar { $value }
plot-export = Exportar como CSV…
plot-needs-a-number = solo se pueden graficar números y valores de sí o no
gesture-plot = cambiar { $name }

tests = Pruebas
test-save = Guardar esta ejecución como prueba…
test-run = Revisar el proyecto con una prueba…
test-needs-a-run = aún no hay ninguna ejecución para hacer una prueba. Pulsa antes «Ejecutar» o «Paso»
test-choose-title = Guardar esta ejecución como prueba
test-choose-text = La prueba repite las mismas teclas y los mismos clics. Espera los mismos textos, sonidos y errores, y estos valores:
test-choose-save = Guardar…
test-not-as-played = El proyecto cambió durante la ejecución, así que la prueba recoge lo que hace ahora.
test-verdict-passed = La prueba salió bien.
test-verdict-failed = La prueba falló
picker-test = Elige una prueba
picker-export = Guardar como

same-luck = La misma suerte otra vez
same-luck-on = Sí: semilla { $seed }
same-luck-off = No: cada inicio es distinto
