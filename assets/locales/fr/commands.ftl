at-tick = tic { $tick } : { $cause }
cli-cannot-print = les résultats ne peuvent pas être écrits : { $cause }
cli-error = erreur : { $cause }
cli-more-warnings = … et { $count } de plus ; « ticktoys check » liste tous les avertissements d’un projet
cli-no-window = cette version n’a pas de fenêtre ; « ticktoys --help » liste les commandes qui s’en passent
cli-option = { $option } « { $text } » : { $cause }
cli-unknown-command = « { $word } » n’est pas l’une des commandes : { $commands }
cli-warning = avertissement : { $cause }
launcher-no-menu = une entrée de menu demande Linux et un dossier personnel

cli-csv-shows-watches = le CSV ne montre que les valeurs de --watch ; pour le reste du journal, utilise text ou JSON
cli-erased = { $player } est dans la corbeille : ses scripts ne tournent pas
cli-stats = tics : { $ticks }, exécutions : { $runs }, étapes : { $steps }, objets : { $players }, secondes : { $seconds }, tics par seconde : { $rate }
run-past-last-tick = cela fait trop de tics : l’horloge s’arrête au tic { $limit }

play-at-line = entrée standard, ligne { $line } : { $cause }
play-nobody-listens = aucun script n’a l’état « answered » : ce qui est tapé ne sera peut-être pas entendu
play-not-utf8 = ce n’est pas du texte UTF-8

test-compares-nothing = ce test ne compare rien et ne fait aucune vérification
test-differs = { $what } : attendu { $expected }, obtenu { $actual }
test-from-item = { $what }, à partir de l’élément { $item }
test-log-line = log, ligne { $line }
test-no-line = pas de telle ligne
test-never-reached = le tic { $tick } est attendu mais jamais atteint : { $run }
test-no-value = { $what } : attendu { $expected }, mais il n’y a pas de valeur : { $cause }

check-broken = cassé : { $cause }
check-clean = { $file } : ok
check-summary = { $file } : { $broken ->
    [one] { $broken } brique cassée
   *[other] { $broken } briques cassées
}, { $warnings ->
    [one] { $warnings } avertissement
   *[other] { $warnings } avertissements
}
