story-tick = tic { $tick }
story-value = { $text } = { $value }
story-no-value = { $text } n’a pas de valeur
story-line = ligne { $line } : { $what }
story-deep-line = à { $depth } appels de profondeur, ligne { $line } : { $what }
story-at = { $place } : { $what }
story-place = { $script }, ligne { $line }
story-place-alone = une ligne lancée seule

story-ran-once = { $script } tourne, depuis la file « une fois »
story-ran-ticker = { $script } tourne, depuis la file « en marche »
story-ran-fire = { $script } tourne, depuis la file « en marche » (fois { $fire } sur { $fires })
story-goes-on = { $script } reprend à la ligne { $line }, depuis la file « une fois »
story-lines-go-on = ce qui a été lancé seul reprend à la ligne { $line }
story-requests-take-effect = les exécutions sont finies ; les demandes prennent effet, dans l’ordre
story-started-again = le projet revient à son début ({ $place })

story-input = entrée : { $what }
story-input-button-down = le bouton est enfoncé
story-input-button-up = le bouton est relâché
story-input-hold = on prend { $player }
story-input-key-down = la touche « { $key } » est enfoncée
story-input-key-up = la touche « { $key } » est relâchée
story-input-let-go = on lâche ce qu’on tenait
story-input-line = on tape « { $text } »
story-input-pointer = le pointeur va en ({ $x }, { $y })
story-input-run = { $text }
story-input-seed = le hasard repart de la graine { $seed }

story-answered = répond { $value }
story-called = appelle { $script }, qui tourne tout de suite
story-call-goes-on = { $script } reprend à la ligne { $line }
story-changed = { $name } : { $from } → { $to }
story-check-failed = vérification ratée : { $cause }
story-check-passed = vérification réussie
story-faulted = erreur : { $cause }
story-named = { $name } vaut { $to }
story-no = non
story-printed = écrit { $text }
story-sounded = joue le son « { $name } »
story-tile = { $text }
story-status = « { $status } »
story-waits = attend jusqu’au tic { $tick }
story-waits-for-line = attend qu’on tape une réponse
story-yes = oui

story-requested = { $what } ; cela attend la fin du tic
story-ask-do = demande de faire { $script }{ $after ->
    [one] { "" }
   *[other] { " " }dans { $after } tics
}
story-ask-go = demande de démarrer tous les scripts en pause
story-ask-pause = demande de mettre { $script } en pause
story-ask-pause-everything = demande de tout mettre en pause
story-ask-start = demande de démarrer { $script }
story-ask-start-again = demande de recommencer
story-ask-revert-page = demande de remettre { $name } comme au début
story-ask-stop = demande d’arrêter { $script }
story-ask-wait = demande de continuer { $after ->
    [one] au tic suivant
   *[other] dans { $after } tics
}

story-cut = … et { $count } { $count ->
    [one] autre entrée
   *[other] autres entrées
}, trop pour tout montrer
story-omitted = … et d’autres { $kind ->
    [log] lignes écrites
    [sounds] sons
    [failures] échecs
   *[faults] erreurs
} ({ $count }), qu’on compte sans les garder

queue-change = { $script } { $effect } ({ $cause })
queue-became = passe à l’état { $status }
queue-dropped = est retiré de la file « une fois »
queue-joined-later = se met au bout de la file « une fois », pour le tic { $tick }
queue-joined-now = se met au bout de la file « une fois »
queue-joined-ticker = se met au bout de la file « en marche »
queue-kept-place = est déjà dans la file « en marche », et garde sa place
queue-left-ticker = quitte la file « en marche »
queue-rest-asks = continuera quand on tapera une réponse
queue-rest-dropped = ne continuera pas après son attente
queue-rest-joined = continuera au tic { $tick }
queue-by-erasing = effacé par { $place }
queue-by-event = il attend { $status }
queue-by-fault = mis en pause par son erreur
queue-by-request = « { $request } » dans { $place }
queue-by-runaway = arrêté car il ne finissait pas
queue-by-waiting = il attend dans { $place }
queue-by-beginning-anew = il recommence depuis le haut
queue-by-closed-page = sa page est fermée
queue-by-earlier-stop = un autre script vient de l’arrêter
queue-by-line = sa réponse a été tapée
