# Always in the nominative, so every sentence that takes one must ask for that case.
type = { $word ->
    [number] eine Zahl
    [boolean] ja oder nein
    [text] ein Text
    [color] eine Farbe
    [player] ein Objekt
    [script] ein Skript
    [picture] ein Bild
    [list] eine Liste
    [text_or_list] ein Text oder eine Liste
    [number_or_text] eine Zahl oder ein Text
    [ordered] eine Zahl, ein Text oder eine Liste
   *[any] irgendetwas
}
did-you-mean = { $problem }; meinst du „{ $name }“?
name-empty = ein Name darf nicht leer sein
name-line-break = ein Name muss in eine Zeile passen
check-failed = das Ergebnis ist { $actual }, erwartet war { $expected }

syntax-chained-comparison = vergleiche immer nur zwei Dinge, und verbinde Vergleiche mit „and“
syntax-color = „{ $found }“ ist keine Farbe; schreibe sie so: #ff8800
syntax-does-nothing = diese Zeile ergibt einen Wert, tut aber nichts damit; um ein Skript auszuführen, schreibe () hinter seinen Namen
syntax-else-not-last = „else“ muss der letzte Teil seines Tests sein
syntax-else-without-if = direkt über dieser Zeile steht kein „if“, zu dem sie gehören könnte
syntax-escape = in diesem Text lässt sich ein \ oder ein Zeichen nicht lesen; schreibe \\ für einen Backslash und \t für einen Tabulator
syntax-expected = vor „{ $found }“ fehlt „{ $wanted }“
syntax-expected-name = ein Name fehlt
syntax-missing-at-end = am Ende fehlt „{ $wanted }“
syntax-missing-value = am Ende fehlt ein Wert
syntax-note-after-tile = eine Notiz braucht eine eigene Zeile
syntax-takes-no-block = die Zeilen unter dieser sind eingerückt, aber sie kann keine anderen Kacheln enthalten
syntax-too-deep = Kacheln können höchstens { $limit } Ebenen tief ineinanderstecken
syntax-unclosed = zum Schließen fehlt { $mark }
syntax-unexpected = „{ $found }“ gehört nicht hierher
syntax-unknown-builtin = es gibt keine eingebaute Kachel namens „{ $name }“

fault-deleted-name = „{ $name }“ wurde gelöscht; lege eine andere Kachel hierher
fault-unknown-member = { $player } hat nichts, was „{ $name }“ heißt
fault-unknown-name = es gibt nichts, was „{ $name }“ heißt
fault-unknown-picture = es gibt kein Bild namens „{ $name }“
fault-unknown-player = es gibt kein Objekt namens „{ $name }“
fault-unknown-script = { $player } hat kein Skript namens „{ $name }“

fault-divide-by-zero = durch null kann man nicht teilen
fault-empty-list = die Liste ist leer
fault-empty-slot = eine Lücke ist leer; lege eine Kachel hinein
fault-index = es gibt kein Element { $index }: { $count ->
    [0] Es ist nichts darin
    [one] Nur 1 geht
   *[other] Nimm eine Zahl von 1 bis { $count }
}
fault-no-order = es lässt sich nicht sagen, was größer ist: { $left } oder { $right }
fault-no-script = hier ist kein Skript zum Ausführen
fault-no-such-number = dafür gibt es keine Zahl als Ergebnis
fault-no-whole-number = von { $from } bis { $to } gibt es keine ganze Zahl
fault-nobody = hier wird ein Objekt gebraucht, aber da ist niemand
fault-not-a-number = { $text } ist keine Zahl
fault-two-numbers = { $text } kann { $grouped } oder { $decimal } bedeuten; lass das Komma weg, oder schreibe einen Punkt
fault-not-one-of = „{ $given }“ geht nicht; zur Wahl stehen: { $choices }
fault-color-parts = die Anteile einer Farbe sind eine Liste aus { $count } Zahlen oder eine leere Liste
fault-not-whole = hier wird eine ganze Zahl gebraucht, nicht { $number }
fault-too-big = die Zahl ist zu groß
fault-variable-type = in „{ $name }“ gehört { $holds }, darum passt { $given } nicht hinein
fault-wrong-type = hier wird { $wanted } gebraucht, nicht { $given }

fault-answer = die Antwort von „{ $name }“ passt nicht: { $cause }
fault-argument = „{ $parameter }“ von „{ $name }“ passt nicht: { $cause }
fault-argument-count = „{ $name }“ braucht { $wanted ->
    [0] keine Werte
    [one] 1 Wert
   *[other] { $wanted } Werte
}, hat aber { $given } bekommen
fault-cannot-set = das kann keinen neuen Wert bekommen
fault-delay = ein Skript kann 1 Tick oder länger warten, aber nicht { $ticks }
fault-has-parameters = „{ $name }“ hat Parameter und kann darum nur aufgerufen werden
fault-list-needs-name = nur eine Liste in einer Variablen oder einem lokalen Namen lässt sich ändern
fault-needs-brackets = hinter „{ $name }“ fehlt ()
fault-no-answer = „{ $name }“ hat keine Antwort gegeben, die sich hier benutzen lässt
fault-waits-in-a-value = das kann nicht warten, weil die Antwort von „{ $name }“ sofort gebraucht wird; rufe „{ $name }“ in einer eigenen Zeile auf
fault-only-looking = das würde die Welt verändern, und beim Beobachten geht das nicht
fault-outside-loop = diese Kachel geht nur in einer Schleife
fault-read-only = „{ $name }“ lässt sich lesen, aber nicht ändern
fault-takes-no-brackets = „{ $name }“ ist ein Wert und bekommt darum kein ()

fault-copy-world = die Welt lässt sich nicht kopieren
fault-erase-world = die Welt lässt sich nicht löschen
fault-inside-itself = { $name } kann nicht in sich selbst liegen, auch nicht im eigenen Inhalt
fault-not-a-sketch = nur eine Zeichnung kann abbröckeln, und { $name } ist keine
fault-too-many-vertices = ein Vieleck kann höchstens { $limit } Ecken haben
fault-not-a-style = jeder Stil muss eine Liste wie [1, 5, "bold"] sein: sein erstes und letztes Zeichen, dann "bold", "italic", "underline", eine Farbe oder eine Größe von { $least } bis { $most }
fault-styles-out-of-order = Stile müssen vom Anfang des Textes zum Ende gehen und dürfen sich nicht überlappen
fault-too-many-styles = ein Text kann höchstens { $limit } Stile haben
fault-not-a-vertex = jede Ecke muss ein Zahlenpaar wie [10, 20] sein, und keine Zahl darf über { $limit } hinausgehen
fault-not-a-book = { $name } ist kein Buch und hat keine Seiten zum Umblättern
fault-not-on-a-page = { $name } ist keine Seite eines Buchs und liegt auch auf keiner
fault-not-a-connector = { $name } ist kein Verbinder und hat keine Enden
fault-cannot-attach = ein Verbinder kann nicht an { $name } hängen. Wähle ein Objekt, das weder die Welt noch ein Verbinder ist
fault-no-speed = mit Tempo 0 käme es nie ans Ende des Wegs

fault-calls-too-deep = Skripte haben sich { $limit } Ebenen tief aufgerufen, ohne fertig zu werden; ruft eins sich endlos selbst auf?
fault-containers-too-deep = Behälter können höchstens { $limit } Ebenen tief ineinanderstecken
fault-list-too-deep = Listen können höchstens { $limit } Ebenen tief ineinanderstecken
fault-list-too-long = eine Liste kann höchstens { $limit } Elemente haben
fault-out-of-steps = das Skript lief zu lange, ohne fertig zu werden; gibt es eine Schleife, die nie endet?
fault-out-of-steps-in-tick = das Skript hat in einem Tick zu viel getan, alle Geschwister und Läufe zusammengezählt
fault-pen-too-big = ein Stift kann höchstens { $limit } dick sein
fault-playfield-too-big = eine Seite eines Spielfelds kann höchstens { $limit } lang sein
fault-text-too-long = ein Text kann höchstens { $limit } Zeichen haben
fault-too-many-players = es kann höchstens { $limit } Objekte geben
fault-too-many-requests = höchstens { $limit } Aufträge können gleichzeitig warten
fault-too-much-data = das Projekt hätte dann mehr als { $limit } MiB Daten
