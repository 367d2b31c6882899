story-tick = tique { $tick }
story-value = { $text } = { $value }
story-no-value = { $text } não tem valor
story-line = linha { $line }: { $what }
story-deep-line = a { $depth } chamadas de profundidade, linha { $line }: { $what }
story-at = { $place }: { $what }
story-place = { $script }, linha { $line }
story-place-alone = uma linha executada sozinha

story-ran-once = { $script } executa, da fila de uma vez
story-ran-ticker = { $script } executa, da fila dos ativos
story-ran-fire = { $script } executa, da fila dos ativos (vez { $fire } de { $fires })
story-goes-on = { $script } continua da linha { $line }, da fila de uma vez
story-lines-go-on = o que foi executado sozinho continua da linha { $line }
story-requests-take-effect = as execuções acabaram; agora os pedidos são atendidos, em ordem
story-started-again = o projeto volta ao início ({ $place })

story-input = entrada: { $what }
story-input-button-down = o botão é apertado
story-input-button-up = o botão é solto
story-input-hold = pegam { $player }
story-input-key-down = a tecla “{ $key }” é apertada
story-input-key-up = a tecla “{ $key }” é solta
story-input-let-go = soltam o que estava seguro
story-input-line = escrevem “{ $text }”
story-input-pointer = o ponteiro vai para ({ $x }, { $y })
story-input-run = { $text }
story-input-seed = o acaso recomeça, da semente { $seed }

story-answered = responde { $value }
story-called = chama { $script }, que executa na hora
story-call-goes-on = { $script } continua da linha { $line }
story-changed = { $name }: { $from } → { $to }
story-check-failed = a verificação falhou: { $cause }
story-check-passed = a verificação passou
story-faulted = erro: { $cause }
story-named = { $name } é { $to }
story-no = não
story-printed = escreve { $text }
story-sounded = toca o som “{ $name }”
story-tile = { $text }
story-status = “{ $status }”
story-waits = espera até o tique { $tick }
story-waits-for-line = espera que escrevam uma resposta
story-yes = sim

story-requested = { $what }; isso espera o fim do tique
story-ask-do = pede para fazer { $script }{ $after ->
    [1] { "" }
   *[other] { " " }daqui a { $after } tiques
}
story-ask-go = pede para iniciar todos os scripts em pausa
story-ask-pause = pede para pausar { $script }
story-ask-pause-everything = pede para pausar tudo
story-ask-start = pede para iniciar { $script }
story-ask-start-again = pede para recomeçar
story-ask-revert-page = pede para deixar { $name } como no início
story-ask-stop = pede para parar { $script }
story-ask-wait = pede para continuar { $after ->
    [1] no próximo tique
   *[other] daqui a { $after } tiques
}

story-cut = … e mais { $count } { $count ->
    [1] entrada
   *[other] entradas
}, demais para mostrar
story-omitted = … e mais { $kind ->
    [log] linhas escritas
    [sounds] sons
    [failures] falhas
   *[faults] erros
} ({ $count }), que se contam sem guardar

queue-change = { $script } { $effect } ({ $cause })
queue-became = passa ao estado { $status }
queue-dropped = é tirado da fila de uma vez
queue-joined-later = entra no fim da fila de uma vez, para o tique { $tick }
queue-joined-now = entra no fim da fila de uma vez
queue-joined-ticker = entra no fim da fila dos ativos
queue-kept-place = já está na fila dos ativos, e mantém seu lugar
queue-left-ticker = sai da fila dos ativos
queue-rest-asks = vai continuar quando escreverem uma resposta
queue-rest-dropped = não vai continuar depois da espera
queue-rest-joined = vai continuar no tique { $tick }
queue-by-erasing = apagado por { $place }
queue-by-event = espera por { $status }
queue-by-fault = pausado pelo seu erro
queue-by-request = “{ $request }” em { $place }
queue-by-runaway = parado por não terminar
queue-by-waiting = espera em { $place }
queue-by-beginning-anew = recomeça do topo
queue-by-closed-page = sua página está fechada
queue-by-earlier-stop = outro script acabou de pará-lo
queue-by-line = sua resposta foi escrita
