story-tick = tic { $tick }
story-value = { $text } = { $value }
story-no-value = { $text } no tiene valor
story-line = línea { $line }: { $what }
story-deep-line = a { $depth } llamadas de profundidad, línea { $line }: { $what }
story-at = { $place }: { $what }
story-place = { $script }, línea { $line }
story-place-alone = una línea suelta

story-ran-once = { $script } se ejecuta, desde la cola de un solo turno
story-ran-ticker = { $script } se ejecuta, desde la cola de tics
story-ran-fire = { $script } se ejecuta, desde la cola de tics (vez { $fire } de { $fires })
story-goes-on = { $script } continúa desde la línea { $line }, desde la cola de un solo turno
story-lines-go-on = lo que se ejecutó suelto continúa desde la línea { $line }
story-requests-take-effect = las ejecuciones terminaron; ahora se cumplen las peticiones, en orden
story-started-again = el proyecto vuelve a su inicio ({ $place })

story-input = entrada: { $what }
story-input-button-down = se pulsa el botón
story-input-button-up = se suelta el botón
story-input-hold = se levanta { $player }
story-input-key-down = se pulsa la tecla «{ $key }»
story-input-key-up = se suelta la tecla «{ $key }»
story-input-let-go = se suelta lo que se sostenía
story-input-line = se escribe «{ $text }»
story-input-pointer = el puntero va a ({ $x }, { $y })
story-input-run = { $text }
story-input-seed = el azar empieza de nuevo, con la semilla { $seed }

story-answered = responde { $value }
story-called = llama a { $script }, que se ejecuta de inmediato
story-call-goes-on = { $script } continúa desde la línea { $line }
story-changed = { $name }: { $from } → { $to }
story-check-failed = comprobación fallida: { $cause }
story-check-passed = comprobación superada
story-faulted = error: { $cause }
story-named = { $name } es { $to }
story-no = no
story-printed = escribe { $text }
story-sounded = hace el sonido «{ $name }»
story-tile = { $text }
story-status = { $status }
story-waits = espera hasta el tic { $tick }
story-waits-for-line = espera a que se escriba una respuesta
story-yes = sí

story-requested = { $what }; eso espera al final del tic
story-ask-do = pide hacer { $script }{ $after ->
    [one] { "" }
   *[other] { " " }dentro de { $after } tics
}
story-ask-go = pide iniciar todos los guiones en pausa
story-ask-pause = pide pausar { $script }
story-ask-pause-everything = pide pausar todo
story-ask-start = pide iniciar { $script }
story-ask-start-again = pide empezar de nuevo
story-ask-revert-page = pide dejar { $name } como estaba al inicio
story-ask-stop = pide detener { $script }
story-ask-wait = pide continuar { $after ->
    [one] en el próximo tic
   *[other] dentro de { $after } tics
}

story-cut = … y { $count } { $count ->
    [one] línea
   *[other] líneas
} más, demasiado para mostrar
story-omitted = … y más { $kind ->
    [log] líneas escritas
    [sounds] sonidos
    [failures] comprobaciones fallidas
   *[faults] errores
} ({ $count }), que se cuentan pero no se conservan

queue-change = { $script } { $effect } ({ $cause })
queue-became = pasa al estado «{ $status }»
queue-dropped = se descarta de la cola de un solo turno
queue-joined-later = se pone al final de la cola de un solo turno, para el tic { $tick }
queue-joined-now = se pone al final de la cola de un solo turno
queue-joined-ticker = se pone al final de la cola de tics
queue-kept-place = ya está en la cola de tics y conserva su lugar
queue-left-ticker = sale de la cola de tics
queue-rest-asks = continuará cuando se escriba una respuesta
queue-rest-dropped = no continuará después de su espera
queue-rest-joined = continuará en el tic { $tick }
queue-by-erasing = borrado por { $place }
queue-by-event = su estado es «{ $status }»
queue-by-fault = en pausa por su error
queue-by-request = «{ $request }» en { $place }
queue-by-runaway = detenido por no tener fin
queue-by-waiting = espera en { $place }
queue-by-beginning-anew = vuelve a empezar desde arriba
queue-by-closed-page = su página está cerrada
queue-by-earlier-stop = otro guion acaba de detenerlo
queue-by-line = se ha escrito su respuesta
