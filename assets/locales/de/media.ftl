media-menu = Bilder und Klänge …
media-title = Bilder und Klänge
media-none = Dieses Projekt hat noch keine eigenen Bilder oder Klänge.
media-pixels = { $width } × { $height } Pixel
media-kilobytes = { $size } KB
media-megabytes = { $size } MB
media-total = Zusammen: { $size }
media-delete = { $name } löschen
media-remove-unused = Unbenutztes entfernen ({ $count })
media-may-be-used = „Vielleicht“ heißt: Eine Kachel berechnet den Namen oder nimmt ihn aus einer Variablen. Das bleibt erhalten.
gesture-remove-unused = unbenutzte Bilder und Klänge entfernen

media-unused = Nicht benutzt
media-worn = { $player } zeigt es
media-costume = Kostüm von { $player }
media-at-start = { $player }, am Start
media-erased = { $player }, gelöscht
media-usual-sound = Eigener Klang von { $player }
media-variable = { $name } von { $player }
media-rest = Ein wartendes Skript
media-test = Der Test der Lehrkraft
media-maybe = Vielleicht: { $place }

media-player-gone = { $player } ist gerade nicht auf der Bühne.
media-all-used = jetzt werden alle Bilder und Klänge benutzt
media-still-held = { $player } hat { $name } noch, jetzt oder am Start. Darum lässt es sich nicht löschen.
media-held-by-a-run = ein wartendes Skript hat { $name } noch. Drücke zuerst „Reset“.
