story-tick = Tick { $tick }
story-value = { $text } = { $value }
story-no-value = { $text } hat keinen Wert
story-line = Zeile { $line }: { $what }
story-deep-line = { $depth } Aufrufe tief, Zeile { $line }: { $what }
story-at = { $place }: { $what }
story-place = { $script }, Zeile { $line }
story-place-alone = Einzelzeile

story-ran-once = { $script } läuft, aus der Einmal-Schlange
story-ran-ticker = { $script } läuft, aus der Tick-Schlange
story-ran-fire = { $script } läuft, aus der Tick-Schlange (Lauf { $fire } von { $fires })
story-goes-on = { $script } läuft ab Zeile { $line } weiter, aus der Einmal-Schlange
story-lines-go-on = was einzeln ausgeführt wurde, läuft ab Zeile { $line } weiter
story-requests-take-effect = die Läufe sind vorbei; jetzt wirken die Aufträge, der Reihe nach
story-started-again = das Projekt geht an seinen Anfang zurück ({ $place })

story-input = Eingabe: { $what }
story-input-button-down = die Maustaste wird gedrückt
story-input-button-up = die Maustaste wird losgelassen
story-input-hold = { $player } wird aufgenommen
story-input-key-down = die Taste „{ $key }“ wird gedrückt
story-input-key-up = die Taste „{ $key }“ wird losgelassen
story-input-let-go = das Gehaltene wird losgelassen
story-input-line = „{ $text }“ wird eingegeben
story-input-pointer = der Mauszeiger geht zu ({ $x }, { $y })
story-input-run = { $text }
story-input-seed = der Zufall beginnt neu, mit dem Startwert { $seed }

story-answered = antwortet { $value }
story-called = ruft { $script } auf, das sofort läuft
story-call-goes-on = { $script } läuft ab Zeile { $line } weiter
story-changed = { $name }: { $from } → { $to }
story-check-failed = Prüfung nicht bestanden: { $cause }
story-check-passed = Prüfung bestanden
story-faulted = Fehler: { $cause }
story-named = { $name } ist { $to }
story-no = nein
story-printed = schreibt { $text }
story-sounded = spielt den Klang „{ $name }“
story-tile = { $text }
story-status = { $status }
story-waits = wartet bis Tick { $tick }
story-waits-for-line = wartet, bis eine Antwort eingegeben wird
story-yes = ja

story-requested = { $what }; das wartet bis zum Ende des Ticks
story-ask-do = gibt den Auftrag, { $script }{ $after ->
    [one] { "" }
   *[other] { " " }in { $after } Ticks
} einmal auszuführen
story-ask-go = gibt den Auftrag, alle pausierten Skripte zu starten
story-ask-pause = gibt den Auftrag, { $script } zu pausieren
story-ask-pause-everything = gibt den Auftrag, alles zu pausieren
story-ask-start = gibt den Auftrag, { $script } zu starten
story-ask-start-again = gibt den Auftrag, von vorn zu beginnen
story-ask-revert-page = gibt den Auftrag, { $name } auf den Anfang zurückzusetzen
story-ask-stop = gibt den Auftrag, { $script } zu stoppen
story-ask-wait = will { $after ->
    [one] im nächsten Tick
   *[other] in { $after } Ticks
} weiterlaufen

story-cut = … und noch { $count } { $count ->
    [one] Eintrag
   *[other] Einträge
}, zu viel zum Anzeigen
story-omitted = … und weitere { $kind ->
    [log] Ausgaben
    [sounds] Klänge
    [failures] nicht bestandene Prüfungen
   *[faults] Fehler
}: { $count }, gezählt, aber nicht aufbewahrt

queue-change = { $script } { $effect } ({ $cause })
queue-became = bekommt den Status „{ $status }“
queue-dropped = wird aus der Einmal-Schlange gestrichen
queue-joined-later = stellt sich hinten in die Einmal-Schlange, für Tick { $tick }
queue-joined-now = stellt sich hinten in die Einmal-Schlange
queue-joined-ticker = stellt sich hinten in die Tick-Schlange
queue-kept-place = steht schon in der Tick-Schlange und behält seinen Platz
queue-left-ticker = verlässt die Tick-Schlange
queue-rest-asks = läuft weiter, wenn eine Antwort eingegeben wird
queue-rest-dropped = läuft nach dem Warten nicht weiter
queue-rest-joined = läuft in Tick { $tick } weiter
queue-by-erasing = gelöscht durch { $place }
queue-by-event = es wartet auf „{ $status }“
queue-by-fault = wegen seines Fehlers pausiert
queue-by-request = „{ $request }“ in { $place }
queue-by-runaway = als Endloslauf gestoppt
queue-by-waiting = es wartet in { $place }
queue-by-beginning-anew = es beginnt wieder von oben
queue-by-closed-page = seine Seite ist zugeschlagen
queue-by-earlier-stop = ein anderes Skript hat es eben gestoppt
queue-by-line = seine Antwort wurde eingegeben
