costume-add-short = Kostüm
backdrop-add-short = Hintergrund
costume-add = Ein Kostüm hinzufügen
backdrop-add = Einen Hintergrund hinzufügen
costume-thumbnail = Kostüm { $number }: { $name }
backdrop-thumbnail = Hintergrund { $number }: { $name }
costume-menu = Menü für { $name }
costume-earlier = Nach links schieben
costume-later = Nach rechts schieben

costume-paint = Ein neues Kostüm malen
backdrop-paint = Einen neuen Hintergrund malen
costume-from-file = Kostüm aus einer Datei …
backdrop-from-file = Hintergrund aus einer Datei …
backdrop-choose = Einen Hintergrund wählen …
paint-title-costume = Neues Kostüm für { $name }
paint-title-backdrop = Neuer Hintergrund für { $name }
import-too-many-frames = diese Animation ist zu lang und endet darum mit Bild { $count }
import-damaged-frame = diese Animation ist nach Bild { $count } beschädigt

gesture-wear = zu { $name } wechseln
gesture-add-costume = { $name } zu { $player } hinzufügen
gesture-duplicate-costume = { $name } duplizieren

costume-is-last = { $player } braucht mindestens ein Kostüm
costume-name-taken = ein anderes Bild in diesem Projekt heißt schon „{ $name }“
costumes-none = { $player } hat noch keine Kostüme oder Hintergründe
fault-no-picture = hier fehlt ein Bild
fault-unknown-costume = { $player } hat kein Kostüm namens „{ $name }“
fault-unknown-backdrop = { $player } hat keinen Hintergrund namens „{ $name }“
fault-too-many-costumes = { $player } kann höchstens { $limit } Kostüme haben
fault-too-many-backdrops = { $player } kann höchstens { $limit } Hintergründe haben
