kind-grid = Gitter

tile-columns = { $me }: Spalten
    .help = Wie viele Zellen das Gitter von links nach rechts hat.
tile-rows = { $me }: Zeilen
    .help = Wie viele Zellen das Gitter von unten nach oben hat.
tile-total = { $me }: Summe
    .help = Die Zahlen aller seiner Zellen zusammengezählt.
tile-value_at = { $me } Wert bei { $a }
    .help = Die Zahl in der Zelle, auf der ein Objekt steht. Außerhalb des Gitters ist sie 0.
tile-uphill = { $me } bergauf von { $a }
    .help = Die Richtung von der Zelle eines Objekts zur höchsten Nachbarzelle. Sind alle gleich, ist es die Richtung des Objekts selbst.
tile-cell = { $me } Spalte { $a } Zeile { $b }
    .help = Die Zahl in einer Zelle. Spalte 1, Zeile 1 ist unten links.
tile-set_at = { $me } setze Zelle bei { $a } auf { $b }
    .help = Schreibt eine Zahl in die Zelle, auf der ein Objekt steht.
tile-add_at = { $me } erhöhe bei { $a } um { $b }
    .help = Erhöht die Zahl in der Zelle, auf der ein Objekt steht.
tile-set_cell = { $me } setze Spalte { $a } Zeile { $b } auf { $c }
    .help = Schreibt eine Zahl in eine Zelle. Spalte 1, Zeile 1 ist unten links.
tile-diffuse = { $me } verteile Anteil { $a }
    .help = Verteilt die Zahlen: Jede Zelle gibt diesen Anteil, von 0 bis 1, an ihre acht Nachbarn ab.
tile-decay = { $me } verliere Anteil { $a }
    .help = Lässt die Zahlen schwinden: Jede Zelle verliert diesen Anteil, von 0 bis 1.
tile-fill = { $me } fülle mit { $a }
    .help = Schreibt dieselbe Zahl in jede Zelle.

fault-grid-too-big = ein Gitter kann höchstens { $limit } Spalten und { $limit } Zeilen haben
fault-no-cell = es gibt keine { $axis ->
    [column] Spalte
   *[row] Zeile
} { $index }: Nimm eine Zahl von 1 bis { $count }
fault-not-a-grid = { $name } ist kein Gitter und hat keine Zellen
fault-not-a-share = ein Anteil geht von 0 bis 1, etwa 0.5 für die Hälfte, nicht { $number }
grid-damaged = die Zahlen dieses Gitters sind beschädigt
