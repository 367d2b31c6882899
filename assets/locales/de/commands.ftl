at-tick = Tick { $tick }: { $cause }
cli-cannot-print = die Ergebnisse lassen sich nicht schreiben: { $cause }
cli-error = Fehler: { $cause }
cli-more-warnings = … und { $count } mehr; „ticktoys check“ zeigt alle Warnungen eines Projekts
cli-no-window = diese Version hat kein Fenster; „ticktoys --help“ zeigt die Befehle, die keins brauchen
cli-option = { $option } „{ $text }“: { $cause }
cli-unknown-command = „{ $word }“ ist keiner dieser Befehle: { $commands }
cli-warning = Warnung: { $cause }
launcher-no-menu = ein Eintrag im Anwendungsmenü braucht Linux und einen persönlichen Ordner

cli-csv-shows-watches = CSV zeigt nur die Werte von --watch; nimm für den Rest des Protokolls Text oder JSON
cli-erased = { $player } liegt im Papierkorb, darum laufen die Skripte dieses Objekts nicht
cli-stats = Ticks: { $ticks }, Läufe: { $runs }, Schritte: { $steps }, Objekte: { $players }, Sekunden: { $seconds }, Ticks pro Sekunde: { $rate }
run-past-last-tick = das sind zu viele Ticks: Die Uhr hält bei Tick { $limit } an

play-at-line = Standardeingabe, Zeile { $line }: { $cause }
play-nobody-listens = kein Skript hat den Status „Antwort“ (answered), darum hört vielleicht nichts auf die Eingabe
play-not-utf8 = das ist kein UTF-8-Text

test-compares-nothing = dieser Test vergleicht nichts und führt keine Prüfung aus
test-differs = { $what }: erwartet { $expected }, tatsächlich { $actual }
test-from-item = { $what }, ab Element { $item }
test-log-line = Ausgabe, Zeile { $line }
test-no-line = keine solche Zeile
test-never-reached = Tick { $tick } wird erwartet, aber nie erreicht: { $run }
test-no-value = { $what }: erwartet { $expected }, aber es gibt keinen Wert: { $cause }
# Programs read this line, so it stays English.

check-broken = kaputt: { $cause }
check-clean = { $file }: ok
check-summary = { $file }: { $broken ->
    [one] 1 kaputte Kachel
   *[other] { $broken } kaputte Kacheln
}, { $warnings ->
    [one] 1 Warnung
   *[other] { $warnings } Warnungen
}
