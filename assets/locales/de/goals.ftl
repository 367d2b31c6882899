### Ziele: Tests, die eine Bedingung verlangen.

test-seed-and-seeds = ein Test hat „seed“ oder „seeds“, nicht beides
test-too-many-seeds = ein Test hat höchstens { $limit } Startwerte
test-on-later-try = { $cause } (im Versuch { $number }, mit anderem Zufall: Startwert { $seed })
goal-unreadable = das Ziel „{ $text }“ ist nicht lesbar: { $cause }
goal-unfinished = dieses Ziel hat eine leere Lücke
goal-not-yes-or-no = es ergibt { $value } und nicht ja oder nein
goal-one-second = 1 Sekunde
goal-seconds = { $seconds } Sekunden
goal-has-no-value = „{ $condition }“ ließ sich nach { $time } nicht ausrechnen: { $cause }
goal-missed-within = „{ $condition }“ wurde in { $time } nicht wahr
goal-missed-always = „{ $condition }“ stimmte nach { $time } nicht, muss aber immer stimmen
goal-missed-at-end = „{ $condition }“ stimmte am Ende nicht, nach { $time }
goal-and-seen = { $before }. { $seen }
goal-seen = { $what } war { $value }
goal-seen-constant = { $what } blieb bei { $value }
goal-seen-lowest = { $what } wurde nicht kleiner als { $value }
goal-seen-highest = { $what } wurde nicht größer als { $value }
goal-seen-range = { $what } blieb zwischen { $low } und { $high }
goal-hint = Tipp: { $hint }

## Ein Ziel bauen

goals-help = Die Kinder prüfen das mit einem Knopf, vom Start an. Ein Ziel nimmt jede Lösung an, die seine Bedingung erfüllt. Ein angehängter Lauf verlangt genau dieselben Werte.
goal-add = Neues Ziel
goal-change = Ändern
goal-change-number = Ziel { $number } ändern
goal-done = Fertig
goal-title = Titel des Ziels
goal-hint-field = Tipp, wenn es nicht klappt
goal-within = Innerhalb von
goal-always = Immer, für
goal-at-end = Am Ende, nach
goal-seconds-field = Sekunden
goal-seconds-range = tippe eine Zahl von Sekunden über 0 und bis { $limit }
goal-empty = Klicke links auf eine Kachel oder zieh sie hierher.
goal-take-out = Die markierte Kachel herausnehmen
goal-clear = Alle Kacheln herausnehmen
goal-tiles-of = Kacheln von { $name }
goal-find-tile = Wert oder Bedingung suchen
goal-use-tile = { $tile } verwenden
goal-tries = { $count ->
        [one] 1 Versuch
       *[other] { $count } Versuche
    }
goal-tries-help = jeder mit anderem Zufall
goal-input-none = Keine Eingaben
goal-input-of-run = Tasten und Klicks dieses Laufs abspielen
goal-input-recorded = Aufgenommene Eingaben
goal-input-key = Taste gehalten: { $key }
goal-run-has-no-input = dieser Lauf hat keine Tasten oder Klicks. Schließe das Fenster, setze zurück, starte, spiele und komm wieder
goal-now-checking = Wird am Projekt ausprobiert, wie es jetzt ist…
goal-now-passes = Das Projekt erreicht dieses Ziel schon. Nimm die Lösung vor dem Verteilen heraus.
goal-now-fails = So wie das Projekt jetzt ist, liest ein Kind: { $cause }
goal-summary = { $when } { $time }: { $condition }
goal-summary-exact = Genaue Werte
goal-summary-passes = { $summary } (jetzt bestanden)
goal-summary-fails = { $summary } (jetzt nicht bestanden)

## Eine Vorlage verteilen

starter-locked-for-pupils = Für Kinder gesperrt
starter-rehearsing = Die Ziele der Vorlage werden ausprobiert…
starter-warning-title = Ist diese Vorlage fertig?
starter-passes-already = „{ $title }“ ist schon bestanden, bevor jemand etwas getan hat. Ist die Lösung noch im Projekt?
starter-cannot-pass = Niemand kann „{ $title }“ bestehen: { $cause }.
starter-warning-back = Zurück
starter-warning-save = Trotzdem speichern

## Das Kind

pupil-name-title = Wie heißt du?
pupil-name-text = Der Name kommt auf deine Datei, damit deine Lehrkraft weiß, wessen Arbeit es ist.
pupil-name-field = Dein Name
pupil-name-keep = Das bin ich
pupil-name-later = Jetzt nicht
pupil-name-change = Dein Name…
gesture-pupil-name = deinen Namen ändern
starter-well-done = Gut gemacht!
starter-well-done-name = Gut gemacht, { $name }!
