etoys-other-file = das ist kein Etoys-Projekt
etoys-no-member = in dieser Zip-Datei ist kein Etoys-Projekt
etoys-cut = dieses Etoys-Projekt ist unvollständig oder beschädigt und lässt sich nicht entpacken
etoys-damaged = dieses Etoys-Projekt ist beschädigt: Seine Objekte lassen sich nicht lesen
etoys-no-world = in dieser Etoys-Datei ist kein Projekt mit einer Welt
etoys-too-large = dieses Etoys-Projekt ist entpackt größer als { $limit } MiB
etoys-tangled = dieses Etoys-Projekt lässt sich nicht umwandeln: Ein Teil liegt in sich selbst, oder es hat zu viele oder zu tief verschachtelte Teile
etoys-s-expression = dieses Etoys-Projekt hat das S-Expression-Format, das sich nicht lesen lässt. Öffne es in Etoys und speichere es im üblichen Format
etoys-does-not-fit = dieses Etoys-Projekt überschreitet eine Grenze von Ticktoys: { $cause }
etoys-would-overwrite = das ist das Etoys-Projekt selbst. Gib dem umgewandelten Projekt einen anderen Namen

etoys-report = Nicht alles ließ sich aus Etoys übernehmen
etoys-imported = Aus Etoys geöffnet. Speichern legt eine neue Datei an; die Etoys-Datei bleibt, wie sie ist.
etoys-smalltalk = das Skript „{ $name }“ von { $player } ist in Smalltalk geschrieben. Es bleibt als Notiz erhalten und tut nichts
etoys-tile = das Skript „{ $name }“ von { $player } hat eine Kachel, die es in Ticktoys nicht gibt. Sie bleibt als Notiz erhalten: { $tile }
etoys-event = das Skript „{ $name }“ von { $player } wartet auf „{ $event }“, was hier nie passiert
etoys-renamed = das Skript „{ $old }“ von { $player } heißt jetzt „{ $name }“, weil eine Variable den alten Namen hat
etoys-variable = die Variable „{ $name }“ von { $player } enthält etwas, das es in Ticktoys nicht gibt, und ist am Anfang leer
etoys-placeholder = „{ $name }“ ({ $kind }) ist hier nur ein Platzhalter
etoys-only-looks = „{ $name }“ ({ $kind }) behält hier seine Wörter und Bilder, tut aber nichts
etoys-calendar = der Kalender „{ $name }“ zeigt hier nur seinen Monat. Sein Datum steht in seiner Variablen „julianDay“
etoys-missing-picture = das Bild von „{ $name }“ fehlt in der Datei oder lässt sich nicht lesen
etoys-only-picture = jedes Objekt der Art { $kind } ist hier nur ein Bild
etoys-button = der Knopf „{ $name }“ tut hier nichts. In Etoys hat er „{ $action }“ ausgeführt
etoys-button-opens-script = der Knopf „{ $name }“ hat ein Skript geöffnet. Klicke hier auf ein Objekt, um seine Skripte zu sehen
etoys-watcher = die Anzeige „{ $name }“ zeigt etwas, das es in Ticktoys nicht gibt, und ändert sich nicht mehr
etoys-joystick = der Joystick „{ $name }“ federt jetzt beim Loslassen zurück
etoys-bent-connector = der Verbinder „{ $name }“ hat Knicke und ist hier nur eine Linie, die dem Verbundenen nicht folgt
etoys-color-patch = das Gitter „{ $name }“ zeigt seine Zahlen hier als Abstufungen einer Farbe
etoys-sound = der Klang „{ $name }“ ist beschädigt oder zu lang und fehlt deshalb
etoys-loose-tiles = { $count ->
    [one] eine Kachel, die auf der Bühne lag, ist hier nur ein Schild
   *[other] { $count } Kacheln, die auf der Bühne lagen, sind hier nur Schilder
  }. Nimm Kacheln aus dem Betrachter
