class-pupil = Name
class-too-many-files = hier liegen über { $limit } Dateien, mehr geht für eine Klasse nicht
class-zip-damaged = das ließ sich nicht entpacken ({ $cause }). Entpacke die Zip-Datei selbst und nimm ihren Ordner
class-zip-password = das hat ein Passwort. Entpacke die Zip-Datei selbst und nimm ihren Ordner
class-zip-too-large = die Projekte in dieser Zip-Datei sind entpackt über { $limit } MiB groß

marking-menu = Eine Klasse auswerten …
marking-title = Ergebnisse für { $title }
marking-invitation = Ziehe die Arbeiten deiner Klasse hierher, oder wähle sie oben aus: einen Ordner, eine Zip-Datei oder viele Dateien. Die Dateien bleiben, wie sie sind, und nichts verlässt diesen Computer.
marking-choose-files = Dateien oder Zip wählen …
marking-choose-folder = Ordner wählen …
marking-picker = Wähle einen Ordner oder eine Zip-Datei
marking-this-folder = Diesen Ordner auswerten
marking-finding = Projekte werden gesucht …
marking-progress = { $done } von { $count } ausgewertet
marking-go-on = Weiter
marking-summary = Alles bestanden: { $passed } von { $count }
marking-others = Ausgelassen, da keine Projekte ({ $count }): { $names }
marking-hint = Ein Klick zeigt, was passiert ist
marking-passes = { $passed } von { $count } bestanden
marking-passed = Bestanden
marking-open = { $pupil } öffnen
marking-cell = { $pupil }, { $test }: { $result }
marking-save-csv = Als CSV …
# The name of a file, without its ending.
marking-csv-file = { $title } Ergebnisse
marking-back-to-starter = Zurück zur Vorlage
marking-back-to-class = Zurück zur Klasse
