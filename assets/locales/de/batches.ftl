class-failed = FEHLER
class-file = Datei
class-none-here = hierin ist kein .json-Projekt
class-not-a-file = das ist keine gewöhnliche Datei
class-passed = ok
class-reason = { $file }, { $test }: { $cause }
class-refused = ABGELEHNT
class-runaway = ENDLOS
class-too-large = das sind über { $limit } MiB; mehr darf eine Datei einer Klasse nicht haben
class-too-many-steps = nach über { $limit } Schritten gestoppt
class-total = gesamt
class-total-failed = nicht bestanden
class-total-passed = bestanden

sweep-bad-seeds = Seeds sind ganze Zahlen ab 0, etwa 1..100, 1..99:2 oder 3,5,8
sweep-bad-step = diese Schrittweite führt nicht von der ersten Zahl zur letzten; einen Bereich schreibst du als ERSTE..LETZTE:SCHRITT
sweep-in-run = { $run }: { $cause }
sweep-more-mishaps = … und { $count } mehr mit Fehlern oder nicht bestandenen Prüfungen
sweep-needs-values = schreibe einen Namen und seine Werte, etwa World.speed=1,2,3
sweep-no-seeds = das ergibt gar keine Seeds; für Seed 0 allein schreibe --seed 0
sweep-set-twice = das wird zweimal gesetzt; gib alle Werte in einem --set an
sweep-too-many = das sind mehr Läufe, als sich zählen lassen
