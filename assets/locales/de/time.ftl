rewind = Spulen
rewind-back = Einen Tick zurück
rewind-forward = Einen Tick vor
rewind-timeline = Zeitleiste
rewind-help = Ziehe, um einen früheren Tick anzusehen. „Start“ macht von dort weiter.
rewind-reach = Ticks vor { $tick } sind nicht mehr da, außer dem ersten.
rewind-now = Zurück zu jetzt
rewind-clear-ghost = Schatten des früheren Laufs löschen

tab-inside = Im Tick
inside-previous = Vorige Kachel
inside-next = Nächste Kachel
inside-position = Tick { $tick }, Kachel { $tile } von { $count }
inside-hint = Gehe Kachel für Kachel durch einen Tick, vor oder zurück. Die Bühne zeigt, was jede Kachel vorgefunden hat.
inside-looking = Dieser Tick ist lang. Er läuft noch einmal, um die Kachel zu finden …
waiting-for-script = Warte, bis das laufende Skript fertig ist …
tick-taken-back = Tick { $tick } war nicht fertig und wurde zurückgenommen. Gibt es eine Schleife, die nie endet?
lines-taken-back = Die Zeile war nicht fertig. Alles, was sie getan hat, wurde zurückgenommen.
inside-called-by = aufgerufen von { $place }
inside-call = { $script }, Zeile { $line }
inside-alone = Eine Zeile der Eingabe
inside-tile = Diese Kachel
inside-slot = { $tile } ist { $value }
inside-requests = Wartende Aufträge
inside-nothing = keine
stops-title = Pause bei
stops-field = Test eingeben
stops-tile = { $tile } läuft, in { $script }
stops-remove = Keine Pause mehr bei: { $what }
stops-here = Pause, wenn diese Kachel läuft
stops-on-test = Pause, sobald das zutrifft
stops-hit-tile = Pause bei der Kachel. Der Rest ihres Ticks ist auch gelaufen; „Schritt“ zeigt ihn.
stops-became-true = Pause, weil das jetzt zutrifft: { $test }

why = Warum ist das so?
why-status = Warum „{ $status }“?
why-subject-status = Status von { $script }
why-searching = Suche … „{ $what }“ hat sich seit Tick { $tick } nicht geändert.
why-same = „{ $what }“ hat sich seit Tick { $tick } nicht geändert. Weiter reicht dieser Lauf nicht zurück.
why-changed = „{ $what }“ hat sich zuletzt in Tick { $tick } geändert.
why-changed-by-hand = „{ $what }“ hat sich zuletzt nach Tick { $tick } geändert.
why-earlier = Davor wurde es im selben Tick schon { $count ->
        [one] einmal
       *[other] { $count }-mal
    } gesetzt.
why-rivals = Zwei Skripte haben es im selben Tick gesetzt: { $first } und { $second }. Das spätere hat das letzte Wort.
# $who may be "Du", so no verb may agree with it.
why-change = { $who }: von { $from } auf { $to } geändert
why-kept = { $who }: auf { $to } gesetzt, wie es schon war
why-no-value = nichts
why-by-tile = { $script }, Zeile { $line }
why-by-removed-tile = { $script }, mit einer Kachel, die jetzt fehlt
why-by-person = Du
why-by-input = Die Eingabe ({ $input })
why-by-clock = Der Tick selbst
why-go-there = Zurückspulen zu „{ $change }“

tab-plots = Diagramme
kind-plot = Diagramm
plot-against = über { $value }
plot-it = Diagramm für { $tile }
plot-it-help = Im Reiter „Diagramme“ zeichnen
plot-on-stage = Als Diagramm auf die Bühne
plot-hint = Klicke auf die Kurve neben einem Wert, oder lege eine Zahlenkachel ab.
plot-new = Kachel für neues Diagramm ablegen
plot-chart = Diagramm von { $values }
plot-menu = Menü von { $name }
plot-show = Auf der Bühne zeigen
plot-across-ticks = Über den Ticks
plot-across = Über { $value }
plot-remove = { $value } herausnehmen
plot-export = Als CSV exportieren …
plot-needs-a-number = in ein Diagramm passen nur Zahlen sowie ja oder nein
gesture-plot = { $name } ändern

tests = Tests
test-save = Diesen Lauf als Test speichern …
test-run = Projekt mit einem Test prüfen …
test-needs-a-run = es gibt noch keinen Lauf für einen Test. Drücke zuerst „Start“ oder „Schritt“
test-choose-title = Diesen Lauf als Test speichern
test-choose-text = Der Test spielt dieselben Tasten und Klicks noch einmal ab. Er erwartet dieselben Ausgaben, Klänge und Fehler und diese Werte:
test-choose-save = Speichern …
test-not-as-played = Das Projekt wurde während des Laufs geändert. Der Test hält darum fest, was es jetzt tut.
test-verdict-passed = Der Test ist bestanden.
test-verdict-failed = Der Test ist nicht bestanden
picker-test = Test wählen
picker-export = Speichern unter

same-luck = Wieder derselbe Zufall
same-luck-on = An: Startwert { $seed }
same-luck-off = Aus: jeder Start ist anders
