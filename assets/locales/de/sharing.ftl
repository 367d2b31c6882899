share = Teilen
share-help = Webseite, Aufnahme, Bild oder Arbeitsblatt erstellen
share-menu = Teilen …
share-page = Webseite
share-page-help = läuft in jedem Browser
share-recording = Aufnahme als GIF
share-picture = Bild als PNG
share-scripts-svg = Skripte als SVG
share-scripts-text = Skripte als Text
share-script-svg = Als Bild speichern (SVG)
# The name of a file, without its ending.
share-scripts-file = { $title } Skripte
share-failed = Das ließ sich nicht teilen
share-no-scripts = dieses Projekt hat noch keine Skripte

recording-title = Die Aufnahme entsteht …
recording-past = Sie zeigt den Lauf von Tick { $first } bis Tick { $last }.
recording-ahead = Es ist noch nichts gelaufen, darum zeigt sie die ersten { $seconds } Sekunden. Dein Projekt bleibt, wie es ist.
recording-still = in der Aufnahme würde sich nichts bewegen: Starte ein Skript, oder spiele erst eine Weile
recording-cut = Die Aufnahme endet bei Tick { $tick }, damit die Datei nicht zu groß wird.

web-build-missing = Die Browser-Version von Ticktoys ist hier nicht installiert. Es gibt sie in den veröffentlichten Paketen und als Web-Zip-Datei.
web-build-unusable = darin ist nicht die Browser-Version von Ticktoys: { $cause }
web-build-damaged = diese Datei ist beschädigt

export-needs-format = sage, was entstehen soll: Gib bei -o einen Namen an, der auf .html, .svg oder .txt endet, oder nimm --format
file-is-project = dort liegt ein Projekt, das verloren ginge; wähle einen anderen Namen
export-whole-page = --script ist für worksheet, svg und text; eine Webseite enthält das ganze Projekt
export-web-unused = --web ist nur für eine Webseite
export-written = { $file } geschrieben
