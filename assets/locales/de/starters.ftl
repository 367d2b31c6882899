### starter: Vorlage · pupils: die Kinder · teacher: Lehrkraft

starter-instructions-too-long = die Anleitung ist länger als { $limit } Zeichen
starter-unknown-tile = es gibt keine Kachel namens „{ $name }“
starter-test-damaged = { $cause } (dieser Test bleibt erhalten und wird nicht bestanden)
starter-review-test = Vorlage, Test „{ $title }“: { $cause }
starter-is-original = diese Datei ist die Vorlage einer Lehrkraft und bleibt, wie sie ist. Speichere deine Arbeit unter einem anderen Namen

starter-locked = { $name } ist in diesem Projekt gesperrt
starter-holds-locked = { $name } enthält { $locked }, und dieses Objekt ist hier gesperrt
starter-tile-not-offered = die Kachel „{ $name }“ steht in diesem Projekt nicht zur Wahl
starter-start-is-fixed = dieses Projekt behält den Anfang, den deine Lehrkraft festgelegt hat
starter-viewer-locked = Von deiner Lehrkraft gesperrt
starter-section = Kacheln für diese Aufgabe
starter-text-refused = Dieser Text wird nicht übernommen: { $cause }.

starter-card-instructions = Anleitung
starter-card-hide = Ausblenden
starter-check = Lösung prüfen
starter-check-stop = Abbrechen
starter-check-waiting = { $title }: wird geprüft …
starter-check-passed = { $title }: geschafft
starter-check-failed = { $title }: noch nicht. { $cause }
starter-check-summary = { $passed } von { $count } geschafft.
starter-check-outdated = Du hast seitdem etwas geändert. Prüfe noch einmal!
starter-test-untitled = Test { $number }
starter-differs = In Tick { $tick } ist { $what } { $actual }, richtig wäre aber { $expected }.
starter-differs-in-log = die Ausgabe
starter-differs-in-ran = die Liste der laufenden Skripte
starter-differs-in-sounds = die Liste der Klänge
starter-differs-in-faults = die Liste der Skripte mit Fehlern
starter-differs-in-requests = die Liste der Starts und Stopps

starter-hint-idle = Noch nichts führt { $player } { $script } aus. Klicke auf die Uhr des Skripts, damit es tickt.
starter-hint-changed = Die Prüfung beginnt mit { $name } so, wie deine Lehrkraft es eingerichtet hat. Es zählen nur deine Skripte, nicht, was du von Hand geändert hast.
starter-hint-deleted = Die Prüfung holt { $name } ohne Skripte zurück, weil es zum Projekt deiner Lehrkraft gehört.
starter-teaching = Ansicht für Lehrkräfte: alle Kacheln, keine Sperren
starter-stop-trying = Zur Ansicht für Lehrkräfte
starter-make = Vorlage erstellen …
starter-change = Diese Vorlage ändern …
starter-unlock = Ich bin die Lehrkraft: entsperren und ändern
starter-title = Vorlage erstellen
starter-page-instructions = 1. Anleitung
starter-page-tiles = 2. Kacheln
starter-page-locks = 3. Sperren
starter-page-tests = 4. Ziele
starter-instructions-help = Die Kinder sehen das über ihren Skripten. Es ist einfacher Text.
starter-instructions-field = Was sollen die Kinder tun?
starter-tiles-all-offered = Alle Kacheln stehen zur Wahl. Wähle „Keine“ und hake dann die an, die gebraucht werden.
starter-tiles-offered = { $count ->
        [one] Eine Kachel steht
       *[other] { $count } Kacheln stehen
    } zur Wahl. Variablen und Skripte gibt es immer, und Kacheln, die schon in einem Skript sind, laufen weiter.
starter-tiles-all = Alle Kacheln
starter-tiles-none = Keine
starter-tiles-used = Die aus diesem Projekt
starter-tiles-category = { $category } ({ $chosen }/{ $count })
starter-tiles-whole-category = Alles aus „{ $category }“
starter-tiles-plain-values = Einfache Werte wie 1 oder „Hallo“
starter-locks-help = Ein gesperrtes Objekt können die Kinder nicht verschieben, bemalen, umbenennen oder löschen und auch seine Werte und Skripte nicht ändern. Skripte können das weiterhin.
starter-lock = { $name } sperren
starter-tests-none = Es gibt noch keine Tests.
starter-test-from-run = Diesen Lauf anhängen …
starter-test-from-file = Testdatei anhängen …
starter-test-title = Titel von Test { $number }
starter-test-remove = Test { $number } entfernen
starter-test-needs-reset = ein Test beginnt am Anfang. Drücke „Reset“, lass das Projekt laufen und hänge diesen Lauf an
starter-test-needs-a-result = diesen Test würde auch ein Projekt ohne Skripte bestehen. Hänge den Lauf noch einmal an und wähle einen Wert, den die Skripte ändern
starter-save = Als Vorlage speichern …
starter-try = Als Kind testen
starter-remove = Vorlage entfernen
starter-picker-save = Vorlage speichern
starter-file-name = { $name } Vorlage
starter-ask-name = Wie soll die Vorlage heißen?
starter-name = Name der Datei
starter-download = Herunterladen
starter-saved = Die Vorlage liegt in { $file }. Wer sie speichert, bekommt eine Kopie.
gesture-starter = Vorlage ändern
