reference-title = Die Kacheln
reference-introduction =
    Alle Kacheln, nach ihrer Kategorie im Betrachter. Ein Beispiel steht in einem Skript von Car oder von dem Objekt, das seine Kachel nennt. Car hat
    die Variablen `speed`, `scores` und `plan` und das Skript `drive`. Für die Kachel eines anderen Objekts kommt dessen Name davor: `Ball.forward(5)`.
    Ein änderbarer Wert lässt sich wie eine Variable setzen: `x = 0` oder `heading += 5`.
reference-text = Skripttext
reference-wording = Auf der Kachel
reference-takes = Nimmt
reference-gives = Gibt
reference-help = Was sie tut
reference-read-only = { $what }, nur lesbar
reference-settable = { $what }, änderbar
reference-one-of = Möglich sind { $choices }.
reference-offers = Zur Auswahl stehen { $choices }.
reference-kinds = Im Betrachter von: { $kinds }.
reference-set = Gibt einer Variablen oder einem änderbaren Wert einen neuen Wert desselben Typs.
reference-change = Ändert eine Variable oder einen änderbaren Wert. Dasselbe wie `speed = speed { $sign } 2`.
reference-no-tile = keine Kachel hat die Wörter „{ $words }“
