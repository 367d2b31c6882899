### Glossary. The reader is "du", and quotation marks are „these“.
### player: Objekt · script: Skript · tile: Kachel · slot: Lücke · viewer: Betrachter · halo: Halo
### stage: Bühne · playfield: Spielfeld · holder: Behälter · sketch: Zeichnung · watcher: Anzeige
### siblings: Geschwister (one: Geschwisterobjekt) · tick: Tick · ticking: tickt · paused: pausiert
### fire-once queue: Einmal-Schlange · ticker queue: Tick-Schlange · a run, a fire: Lauf · request: Auftrag
### Run: Start · Step: Schritt · Reset: Reset · Go: Los · Stop: Stopp · trace: Protokoll · plot: Diagramm
### Script text, keys in files and flags stay English, and a number has a point, as on the tiles.

product = Ticktoys
window-title = { $title } – Ticktoys
window-failed = das Fenster ließ sich nicht öffnen: { $cause }. Ohne Bildschirm geht „ticktoys run“
untitled = Mein Projekt
and-more = und { $count } mehr
line-number = Zeile { $line }
cancel = Abbrechen
close = Schließen
copy = Kopieren
delete = Löschen
duplicate = Duplizieren
paste = Einfügen
rename = Umbenennen

home = Beispiele und letzte Projekte
project-menu = Projektmenü
saved = Gespeichert
saving = Speichert …
opening-file = Öffne { $file } …
preparing-to-share = Bereite es zum Teilen vor …
not-saved = Ungesichert
run-not-saved = Zuvor gesichert
no-changes = Unverändert
open = Öffnen
open-help = Ein Projekt öffnen
save = Speichern
save-help = Dieses Projekt speichern
save-as = Speichern unter …
saved-to = Gespeichert als { $file }
saved-but = Gespeichert als { $file }. Aber: { $cause }
examples = Beispiele
undo = Rückgängig
redo = Wiederholen
undo-what = Rückgängig: { $gesture }
redo-what = Wiederholen: { $gesture }
undone = Zurückgenommen: { $gesture }
redone = Wiederholt: { $gesture }
undo-failed = „{ $gesture }“ lässt sich nicht zurücknehmen: { $cause }
redo-failed = „{ $gesture }“ lässt sich nicht wiederholen: { $cause }
new-project = Neues Projekt
rename-project = Projekt umbenennen
set-tick-rate = Ticks pro Sekunde
tick-rate-out-of-range = tippe eine Zahl von 0.1 bis 1000
start-from-here = Ab hier beginnen
start-from-here-help = Reset führt dann hierher zurück
started-from-here = Reset führt jetzt zu diesem Moment zurück
help = Hilfe
view = Ansicht
theme-light = Hell
theme-dark = Dunkel
zoom = Größe { $percent } %

run = Start
pause = Pause
run-help = Die Uhr starten oder anhalten
step = Schritt
step-help = Einen Tick ausführen
reset = Reset
reset-help = Zurück zum Anfang; alle Skripte bleiben
tick-word = Tick
tick-count = Tick { $tick }
speed = Tempo
speed-rate = Ticks pro Sekunde: { $rate }
speed-flat-out = So schnell es geht
offer-go = Los: pausierte Skripte starten
offer-go-why = kein Skript tickt

gesture-add-parameter = Parameter { $name } hinzufügen
gesture-siblings = Zahl der Geschwister von { $name } ändern
gesture-add-player = { $name } hinzufügen
gesture-add-script = Skript { $name } hinzufügen
gesture-add-tile = Kachel hinzufügen
gesture-add-variable = Variable { $name } hinzufügen
gesture-center = Drehpunkt von { $name } verschieben
gesture-change-tile = Kachel ändern
gesture-change-type = Typ ändern
gesture-delete = { $name } löschen
gesture-delete-tiles = Kacheln löschen
gesture-edit-text = Text von { $name } bearbeiten
gesture-forward = Vorwärtsrichtung von { $name } festlegen
gesture-move = { $name } verschieben
gesture-move-ticker = { $name } in der Tick-Schlange verschieben
gesture-move-tiles = Kacheln verschieben
gesture-rename = { $name } umbenennen
gesture-reset = Reset
gesture-resize = Größe von { $name } ändern
gesture-script-status = ändern, wann { $name } läuft
gesture-set = { $name } von { $player } setzen
gesture-settings = Projekteinstellungen ändern
gesture-start-from-here = ab hier beginnen
gesture-turn = { $name } drehen

choice-none = es gibt noch nichts zur Auswahl: Gebraucht wird { $wanted }
drop-needs-gap = das ist ein Befehl: Lege ihn zwischen die Zeilen
drop-needs-slot = das ergibt einen Wert: Lege es in eine Lücke
drop-no-place = diese Kachel passt dort nicht hin
entry-is-not = „{ $text }“ passt nicht: Gebraucht wird { $wanted }
name-taken = der Name „{ $name }“ ist schon vergeben
number-either = meinst du { $grouped } oder { $decimal }?
paste-by-keys = Drücke Strg+V, um einzufügen, was du woanders kopiert hast.
paste-nothing = es gibt kein Objekt und kein Skript zum Einfügen
rate-out-of-range = tippe eine ganze Zahl von 1 bis { $limit }

category-basic = Basis
category-control = Ablauf
category-lists = Listen
category-looks = Aussehen
category-math = Mathe
category-motion = Bewegen
category-pen = Stift
category-sensing = Fühlen
category-sound = Klang
category-variables = Variablen
section-arithmetic = Rechnen
section-commands = Befehle
section-comparing = Vergleichen
section-events = Neues Skript beginnen
section-found = { $count ->
    [0] Keine Kachel hat diese Wörter
    [one] 1 Kachel
   *[other] { $count } Kacheln
}
section-often-used = Oft gebraucht
section-functions = Funktionen
section-lists = Listen
section-live-values = Aktuelle Werte
section-local-names = Lokale Namen
section-logic = Und, oder, nicht
section-plain-values = Einfache Werte
section-scripts = Skripte
section-scripts-as-values = Skripte als Werte
section-shared-variables = Für alle
section-tests = Tests
section-tests-and-loops = Tests und Schleifen
section-variables = Variablen
find-tile = Kachel suchen
viewer-hint = Ziehe eine Kachel in ein Skript
viewer-in-trash = Gelöscht, liegt im Papierkorb
viewer-siblings = Eins von { $count } Geschwistern
siblings-count = Zahl der Geschwister
siblings-count-help = Wie viele es davon gibt. Alle teilen sich dieselben Skripte
siblings-not-a-count = die Zahl der Geschwister muss eine ganze Zahl ab 1 sein
viewer-try = { $tile } ausprobieren
viewer-watch = { $tile } anzeigen
viewer-watch-help = Auf der Bühne anzeigen oder wieder wegnehmen
viewer-assign = { $tile } setzen
viewer-assign-help = Ziehe hier eine Kachel heraus, die den Wert ändert
viewer-value = Wert von { $tile }
value-none = keins
add-variable = Variable hinzufügen
viewer-increment-help = Zählt diese Variable hoch. Klicke im Skript auf ihre Wörter, um herunterzuzählen.
add-shared-variable = Variable für alle hinzufügen
add-variable-short = Variable
add-script-to-viewer = Skript hinzufügen
add-script-short = Skript
add-to-script = In ein Skript einfügen
bin-hint = Kacheln zum Löschen hier ablegen
bin-warning = Zum Löschen loslassen
type-name-any = Beliebig
type-name-boolean = Ja oder nein
type-name-color = Farbe
type-name-list = Liste
type-name-number = Zahl
type-name-picture = Bild
type-name-player = Objekt
type-name-script = Skript
type-name-text = Text

entry-color = Eine Farbe wie #ff8800
entry-name = Name
entry-parameter-name = Name des Parameters
entry-text = Text
entry-value = Wert
entry-variable-name = Name der Variablen
find-tile-to-insert = Tippe, um Kacheln zu suchen
find-nothing = Keine passende Kachel hat diese Wörter
nudge-up = Einen Schritt mehr
nudge-down = Einen Schritt weniger
grow-number = Mit { $operator } weiterrechnen
choice-each-sibling = Jedes der Geschwister selbst
choice-always = Immer { $name }
slot-add = Lücke hinzufügen
slot-remove = Letzte Lücke entfernen
jump-to-script = Klicke, um dieses Skript zu sehen

scripts-of = Skripte von { $name }
new-script = Neues Skript
new-script-with = Neues Skript: { $status }
new-script-for = Neues Skript für { $name }
empty-space = Freie Fläche bei den Skripten von { $name }
empty-space-hint = Lege hier eine Kachel für ein neues Skript ab
script-empty = Ziehe Kacheln hierher, oder klicke und tippe
script-waits-here = Wartet in Zeile { $line }
script-menu = Menü von { $script }
script-fire = { $script } einmal ausführen
script-start = { $script } ticken lassen
script-pause = { $script } pausieren
script-status = Status von { $script }
script-status-help = Wähle, wann es läuft
script-title = Name von { $script }
script-title-help = { $name }: Klicke zum Umbenennen, oder ziehe eine Kachel heraus, die es aufruft
script-tiles = Kacheln von { $script }
script-text = Text von { $script }
script-cursor = { $script }: { $place }
cursor-at-top = vor der ersten Kachel
cursor-in-block = Anfang von „{ $block }“
show-tiles = { $script } als Kacheln zeigen
show-text = { $script } als Text zeigen
form-tiles = Kacheln
form-text = Text
tile-menu = Menü dieser Kachel
grip-help = Ziehe hier, um diese Kachel und alle darunter zu nehmen
card-fault = Zeile { $line }: { $cause }
show-the-tile = Kachel zeigen
fault-notice = { $script } hat angehalten: { $cause }
parameter = { $name }, { $holds }
answers = Antwort: { $holds }
add-parameter = Parameter hinzufügen
set-answer = Typ der Antwort
no-answer = Nicht festgelegt
make-button = Knopf auf die Bühne legen
set-every = Alle … Ticks ausführen
set-fires = Läufe pro Tick
rate-every = alle { $count } Ticks
rate-fires = { $count } Läufe pro Tick

status-normal = normal
status-ticking = tickt
status-paused = pausiert
status-mouse_down = Maus drückt
status-mouse_up = Maus lässt los
status-mouse_held = Maus hält
status-mouse_enter = Maus kommt
status-mouse_leave = Maus geht
status-key_down = Tastendruck
status-answered = Antwort
status-opening = beim Öffnen
status-closing = beim Schließen
status-copied = als Kopie

stage = Bühne
stage-answer = Tippe eine Antwort und drücke Enter
fence-switch = Zaun: Objekte laufen nicht hinaus
stage-zoom-in = Vergrößern
stage-zoom-out = Verkleinern
stage-fit = Ganze Bühne zeigen
add = Neu
add-player = Objekt hinzufügen
select-player = { $name } auswählen
player-menu = Menü von { $name }
rename-it = { $name } umbenennen
find-uses = Wo wird es benutzt?
find-on-stage = Auf der Bühne finden
bring-to-middle = In die Mitte holen
hide = Verstecken
show = Zeigen
come-to-front = Nach vorn
go-behind = Nach hinten
set-center = Drehpunkt und Vorwärtsrichtung
make-sibling = Geschwister erzeugen
delete-anyway = { $name } trotzdem löschen
uses-found = { $count ->
    [0] Keine Kachel benutzt es
    [one] Es wird an 1 Stelle benutzt
   *[other] Es wird an { $count } Stellen benutzt
}
uses-before-deleting = { $name } wird noch an { $count ->
    [one] 1 Stelle
   *[other] { $count } Stellen
} benutzt
uses-not-renamed = { $count ->
    [one] 1 Kachel hat noch den alten Namen und meint
   *[other] { $count } Kacheln haben noch den alten Namen und meinen
} vielleicht dasselbe
halo-center = Drehpunkt verschieben
halo-delete = Dieses Objekt löschen
halo-duplicate = Duplizieren, mit eigenen Skripten
halo-forward = Zeigen, wo vorwärts ist
halo-menu = Mehr zu diesem Objekt
halo-move = Verschieben
halo-rename = Dieses Objekt umbenennen
halo-resize = Größe ändern
halo-rotate = Drehen
halo-sibling = Geschwisterobjekt mit denselben Skripten erzeugen
halo-tile = Ziehe eine Kachel für dieses Objekt heraus

kind-button = Knopf
kind-ellipse = Ellipse
kind-playfield = Spielfeld
kind-rectangle = Rechteck
kind-text = Text
kind-watcher = Anzeige
kind-world = Welt
stock-ant = Ameise
stock-ball = Ball
stock-car = Auto
stock-coin = Münze
stock-door = Tür
stock-duck = Ente
stock-fish = Fisch
stock-flag = Fahne
stock-key = Schlüssel
stock-ladybird = Käfer
stock-robot = Roboter
stock-rocket = Rakete
stock-star = Stern
stock-tree = Baum
stock-turtle = Schildkröte
stock-wheel = Lenkrad

tab = Reiter { $name }
tab-console = Konsole
tab-queues = Schlangen
tab-scripts = Skripte
tab-trace = Protokoll
drawer-open = Schublade öffnen
drawer-close = Schublade schließen
queue-fire-once = 1× nächster Tick
queue-ticker = Tickt
queue-later = Wartet auf später
queue-empty = nichts
queue-entry = { $place }. { $script }
queue-at-tick = Tick { $tick }
queue-until-tick = bis Tick { $tick }
queue-after-answer = bis zur Antwort
queue-waits-at-line = in Zeile { $line }
queue-reorder-help = Ziehe, um die Reihenfolge zu ändern
queue-last-tick = Was der letzte Tick geändert hat
queue-no-change = Die Schlangen sind gleich geblieben
trace-empty = Drücke „Schritt“ oder „Start“, um zu sehen, was jeder Tick tut
trace-after-tick = nach { $tick }
trace-every-tile = Jede Kachel
trace-every-tile-help = Ab dem nächsten Tick jede Kachel zeigen, die läuft, und was sie ändert
console-clear = Leeren
console-prompt = Tippe eine Zeile zum Ausführen, etwa timer = 0
console-checks = Prüfungen: { $passed } richtig, { $failed } falsch
console-problem = { $script }, Zeile { $line }: { $cause }
go = Los
go-help = Alle pausierten Skripte starten
stop = Stopp
stop-help = Alle tickenden Skripte pausieren und alle wartenden Läufe streichen
script-list-empty = Es gibt noch keine Skripte
list-fire = { $script } aus der Liste einmal ausführen
list-toggle = { $script } starten oder pausieren
list-status = { $script }: { $status }
list-show = { $script } zeigen

choosing-a-file = Wähle im anderen Fenster eine Datei
choose-here = Lieber hier auswählen
open-failed = Das Projekt ließ sich nicht öffnen
open-warnings = Das Projekt ist offen, aber etwas darin stimmt nicht
open-broken-tiles = Manche Kacheln sind unfertig oder können nicht funktionieren. Sieh nach bei: { $players }
save-failed = Das Projekt ließ sich nicht speichern
save-failed-text = Nichts ist verloren: Es ist noch offen, und du kannst es woanders speichern.
save-elsewhere = Woanders speichern
saving-stay = Im Projekt bleiben
work-broke = in Ticktoys ist etwas schiefgegangen
changed-title = Diese Datei wurde geändert
changed-text = Jemand anderes oder ein anderes Fenster hat { $file } geändert, seit du die Datei geöffnet oder gespeichert hast. Speichere eine Kopie, dann bleiben beide Arbeiten erhalten.
changed-copy = Kopie speichern
changed-overwrite = Überschreiben
copy-name = { $name } Kopie
previous-opened = Das ist eine frühere Version. Beim Speichern wirst du nach einem Namen gefragt.
unsaved-title = Erst deine Arbeit speichern?
unsaved-text = In „{ $title }“ gibt es Änderungen, die nicht gespeichert sind.
unsaved-save = Speichern
unsaved-discard = Änderungen verwerfen
picker-open = Projekt öffnen
picker-save = Projekt speichern
picker-up = Einen Ordner höher
picker-name = Dateiname
picker-exists = Eine Datei mit diesem Namen gibt es schon.
picker-replace = Ersetzen
picker-save-here = Hier speichern
picker-open-it = Öffnen
help-title = Tasten
# Each line is some keys, a bar, and what they do.
key-control = Strg
key-shift = Umschalt
next-tile-help = Im Tick: nächste Kachel
previous-tile-help = Im Tick: vorige Kachel
find-tile-help = Kachel im Betrachter suchen
help-keys =
    Strg und + oder − | Alles größer oder kleiner machen
    F6 | Zum nächsten Bereich oder Skript
    Tab | Zum nächsten Knopf
    Pfeiltasten | Im Skript: durch Zeilen und Lücken gehen
    Ein Buchstabe | Im Skript: Kachel für diese Stelle suchen
    Enter | Wert oder Kachel am Cursor ändern
    Leertaste | Kachel aufnehmen und ablegen
    Esc | Kachel loslassen oder Menü schließen
    Strg+C, X, V, D | Kopieren, ausschneiden, einfügen, duplizieren
    Entf | Kachel am Cursor löschen

welcome-title = Bau ein Spielzeug. Lass es ticken.
welcome-text = Wähle ein Objekt, stecke Kacheln zusammen, und deine Idee wird lebendig.
welcome-recent = Zuletzt
welcome-no-recent = Hier erscheinen deine gespeicherten Projekte.
welcome-back = Zurück zu { $title }
take-the-tour = Zur 2-Minuten-Tour
tour-progress = Schritt { $step } von { $steps }
tour-end = Tour beenden
tour-finish = Fertig
tour-add = Drücke „Neu“ und wähle das Auto.
tour-forward = Ziehe „{ $name } gehe vorwärts“ auf die freie Fläche.
tour-turn = Ziehe „{ $name } drehe dich um“ direkt darunter.
tour-start = Klicke auf die kleine Uhr, damit dein Skript tickt.
tour-run = Drücke „Start“.
tour-done = Geschafft, { $name } fährt! Klicke jetzt auf eine 5 und ändere sie, oder klicke auf „Stift“ und schalte zum Zeichnen „Stift unten“ ein.
