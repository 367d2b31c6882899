file-named = { $file }: { $cause }
file-at-line = Zeile { $line }: { $cause }
file-at-path = Zeile { $line }, { $path }: { $cause }
file-left-out = { $cause } (wird weggelassen)
file-not-plotted = „{ $plot }“ zeichnet { $tile } nicht auf
media-full = dafür ist kein Platz mehr: In ein Projekt passen bis zu { $limit } MiB Bilder und Klänge, das sind etwa 100 Fotos. Lösche zuerst einige
review-script = { $script }: { $cause }
review-tile = { $script }, Zeile { $line }, „{ $tile }“: { $cause }
review-watcher = { $player } zeigt „{ $tile }“ an: { $cause }

file-cannot-read = lässt sich nicht lesen: { $cause }
file-cannot-write = lässt sich nicht speichern: { $cause }
file-changed = etwas anderes hat die Datei geändert
file-is-etoys = dort liegt ein Etoys-Projekt oder eine andere gepackte Datei; wähle einen anderen Namen
file-previous-not-kept = die vorige Version ließ sich nicht aufbewahren: { $cause }
browser-downloaded = Suche { $file } in deinen Downloads
browser-test-needs-project = dieser Test gehört zum Projekt „{ $project }“, das ein Browser nicht selbst holen kann. Öffne das Projekt und wähle dann unter „Tests“ den Punkt „Projekt mit einem Test prüfen …“
io-denied = der Zugriff ist nicht erlaubt
io-folder = das ist ein Ordner
io-full = das Laufwerk ist voll
io-not-found = diese Datei oder diesen Ordner gibt es nicht
io-other = { $cause }
io-quota = dein Platz auf dem Laufwerk ist voll
io-read-only-disk = das Laufwerk ist schreibgeschützt
io-read-only-file = die Datei ist schreibgeschützt
io-read-only-folder = in diesem Ordner darfst du nicht speichern
io-too-large = eine Datei darf höchstens { $limit } MiB groß sein

file-empty = die Datei ist leer
file-not-json = Zeile { $line }, Spalte { $column }: Das ist kein gültiges JSON: { $cause }
file-not-utf16 = die Datei beginnt wie Text in der Kodierung UTF-16, ist aber keiner; speichere sie als UTF-8
file-not-utf8 = das ist kein Text in der Kodierung UTF-8 oder UTF-16; speichere die Datei als UTF-8
file-packed = das ist kein Ticktoys-Projekt, sondern eine gepackte Datei, etwa ein Etoys-Projekt (.pr) oder ein Zip-Archiv
file-utf32 = die Kodierung ist UTF-32; speichere die Datei als UTF-8
json-colon = nach dem Schlüssel fehlt ein Doppelpunkt
json-comma = ein Komma fehlt
json-cut-short = die Datei endet zu früh; wurde sie abgeschnitten?
json-escape = dieses \ lässt sich nicht lesen; schreibe \\ für einen Backslash
json-more = nach dem Ende kommt noch etwas
json-quotes = Schlüssel und Texte stehen in geraden doppelten Anführungszeichen, "so wie hier"
json-too-deep = Listen und Objekte sind zu tief verschachtelt
json-unclosed = was hier beginnt, wird nie geschlossen; wurde die Datei abgeschnitten?
json-unexpected = „{ $found }“ gehört nicht hierher

file-clamped = { $given } liegt außerhalb des Bereichs, darum gilt { $kept }
file-derived-key = „{ $key }“ ergibt sich aus anderen Angaben und hat hier keine Wirkung
file-key-missing = der Schlüssel „{ $key }“ fehlt
file-key-twice = „{ $key }“ ist zweimal angegeben
file-not-in-range = hier wird eine ganze Zahl von { $low } bis { $high } gebraucht, nicht { $given }
file-unknown-key = der Schlüssel „{ $key }“ ist unbekannt
file-unpacks-too-far = das Projekt würde mehr als { $limit } MiB Speicher brauchen
file-wanted = hierher gehört { $wanted ->
    [boolean] true oder false
    [color] eine Farbe wie "#ff8800"
    [finite] eine weniger große Zahl
    [lines] ein Text oder eine Liste von Texten
    [list] eine Liste in [ ]
    [not-negative] eine Zahl ab 0
    [number] eine Zahl
    [object] eine Reihe von Schlüsseln und Werten in { "{ }" }
    [pair] ein Zahlenpaar, [x, y]
    [positive] eine Zahl über 0
    [text] ein Text in Anführungszeichen
   *[value] eine Zahl, true, false, ein Text, eine Liste oder eins von { "{\"color\": …}, {\"player\": …}, {\"picture\": …} und {\"script\": …, \"of\": …}" }
}, nicht { $given }

file-containers-circle = Behälter stecken im Kreis ineinander, darum ist { $name } nicht in der Welt
file-first-is-world = das erste Objekt ist immer die Welt, darum hat diese Art keine Wirkung
file-is-a-test = das ist ein Test, kein Projekt; führe ihn mit „ticktoys test“ aus
file-name-twice = der Name „{ $name }“ kommt zweimal vor
file-newer = die Datei hat das Format { $given } und ist zu neu für dieses Ticktoys (Format { $known })
file-no-players = es muss mindestens ein Objekt geben, die Welt
file-no-project = das ist kein Ticktoys-Projekt: Der Schlüssel „ticktoys“ fehlt
file-not-earlier = vor diesem Objekt steht keins namens „{ $name }“
file-not-shared = Geschwister teilen sich Variablen und Skripte, und das Objekt, von dem dieses ausgeht, hat kein „{ $name }“ dieser Art
file-player-twice = der Name „{ $name }“ kommt zweimal vor; jedes Objekt braucht einen eigenen
file-second-world = nur das erste Objekt kann die Welt sein
file-shared-key = Geschwister teilen sich „{ $key }“, darum kann nur das erste von ihnen es angeben
file-sibling-of-sibling = jenes Objekt ist selbst ein „sibling_of“; nenne stattdessen „{ $name }“
file-sibling-of-world = die Welt kann keine Geschwister haben
file-status-with-parameters = „{ $name }“ hat Parameter, darum ist sein Status „normal“
file-waits-for-the-past = Tick { $tick } ist vorbei, darum läuft das im nächsten Tick
file-waiting-tile-gone = die Kachel, an der dieser Lauf gewartet hat, ist nicht mehr in ihrem Skript
file-world-inside = das erste Objekt ist die Welt, und die kann in nichts anderem liegen

picture-damaged = { $cause }; das Bild „{ $name }“ bleibt, wie es ist, aber { $count ->
    [0] es lässt sich nicht zeigen
    [one] { $players } zeigt einen Platzhalter dafür
   *[other] { $players } zeigen einen Platzhalter dafür
}
picture-needs-one-form = ein Bild braucht entweder „png“ oder „palette“ und „rows“
picture-not-base64 = das ist beschädigt: Es ist kein Base64
picture-not-png = das ist beschädigt: Es ist kein vollständiges PNG
picture-palette-key = der Schlüssel einer Palette ist ein einzelnes Zeichen, nicht „{ $key }“
picture-size = eine Seite eines Bildes ist 1 bis { $limit } lang, und dieses misst { $width } mal { $height }

input-odd-key = „{ $key }“ ist nicht der übliche Name einer Taste
input-missed = { $count ->
    [one] die Eingabe für Tick { $tick } wird
   *[other] { $count } Einträge der Eingabe, der erste für Tick { $tick }, werden
} nicht benutzt: { $run }
input-needs-one = ein Eintrag braucht „tick“ und genau eins von: { $keys }
input-pointer-nowhere = die Koordinaten des Mauszeigers müssen endliche Zahlen sein
input-too-late = die Eingabe für Tick { $tick } kommt zu spät: der nächste Tick ist { $next }
run-covers = der Lauf { $count ->
    [0] hat keine Ticks
    [one] umfasst nur Tick { $first }
   *[other] umfasst die Ticks { $first } bis { $last }
}
test-is-a-project = das ist ein Projekt, kein Test; führe es mit „ticktoys run“ aus
test-none-here = in diesem Ordner ist keine .test.json-Datei

advice-endless = nichts beendet diese Schleife, darum wird das Skript als Endloslauf gestoppt; lass das Skript lieber ticken
advice-forever-goes-on = das eigene Skript zu stoppen beendet diese Schleife nicht; setze „verlasse diese Schleife“ hinter diese Kachel
advice-no-such-color = { $player } hat nichts von der ersten Farbe, also stimmt das nie; klicke auf die Farbe und wähle eine eigene
advice-fence-edge = der Zaun von { $playfield } schickt { $player } zurück, bevor das zutreffen kann; schalte den Zaun aus, oder teste „berührt den Rand“
advice-fence-wrap = der Zaun von { $playfield } lässt { $player } nicht hinaus, darum wird der Rand nie gewechselt; schalte den Zaun aus
advice-no-book = es hat den Status „beim Schließen“; das gibt es nur auf den Seiten eines Buchs, und es liegt in keinem
advice-never-equal = { $left } und { $right } sind nie gleich
advice-no-receiver = es gibt kein Skript namens „{ $name }“, das laufen könnte, darum passiert hier nichts
advice-text-and-number = ein Text ist nie gleich einer Zahl; lege den Text in die Kachel „als Zahl“, oder prüfe eine Antwort mit „Antwort ist“
advice-unknown-key = es gibt keine Taste namens „{ $name }“, die bei einem Skript ankommt
advice-unreachable = das läuft nie, weil die Kachel davor den Block verlässt
