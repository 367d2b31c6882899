paint = Malen
paint-new = Neues Objekt malen
paint-again = Weitermalen
paint-background = Hintergrund malen
paint-background-instead = Lieber den Hintergrund malen
paint-title-new = Male etwas Neues
paint-title-sketch = Du malst { $name }
paint-title-background = Hintergrund von { $name }
gesture-paint = { $name } malen

paint-brush = Pinsel
paint-eraser = Radierer
paint-fill = Füllen
paint-hand = Ansicht verschieben
paint-line = Linie
paint-rectangle = Rechteck
paint-filled-rectangle = Gefülltes Rechteck
paint-ellipse = Ellipse
paint-filled-ellipse = Gefüllte Ellipse
paint-width =
    { $pixels ->
        [one] 1 Pixel breit
       *[other] { $pixels } Pixel breit
    }
paint-color = Malfarbe { $color }
paint-rainbow = Farbregenbogen

paint-soft-brush = Weicher Pinsel
paint-stamp = Stempel
paint-words = Schrift
paint-words-field = Text zum Malen
paint-font-size = Schrift, { $pixels } Pixel hoch
paint-select = Auswählen und verschieben
paint-select-all = Alles wählen
paint-flip-left-right = Spiegeln
paint-flip-up-down = Kopfüber
paint-cut = Ausschneiden
paint-make-stamp = Als Stempel
paint-handle = Ziehe, um die Größe zu ändern
paint-own-stamps = In diesem Projekt
paint-stamp-of = { $name } stempeln
paint-stamp-size = Stempel in { $percent } %
paint-paste-nothing = es gibt kein Bild zum Einfügen. Kopiere zuerst eines.

paint-onion = Bühne sehen
paint-onion-hidden = Rest der Bühne ausblenden
paint-onion-faint = Rest der Bühne blass zeigen
paint-onion-full = Rest der Bühne deutlich zeigen

paint-facing = Wohin schaut es?
paint-faces-left = Es schaut nach links und bleibt aufrecht
paint-faces-up = Es schaut nach oben und dreht sich mit
paint-faces-right = Es schaut nach rechts und bleibt aufrecht

paint-undo = Letzten Strich zurücknehmen
paint-redo = Strich wiederholen
paint-clear = Leeren
paint-keep = Behalten
paint-discard = Verwerfen
paint-go-on = Weitermalen
paint-throw-away = Mein Bild wegwerfen
paint-empty = es ist noch nichts gemalt. Male etwas, oder drücke „Verwerfen“.

dropper = Farbe von der Bühne nehmen
dropper-hint = Klicke auf die Farbe, die du möchtest
colors-own = Farben von { $name }
color-own = { $color } von { $name }
colors-recent = Letzte Farben
color-recent = Zuletzt benutzte Farbe { $color }
