library = Meine Projekte
library-menu = Meine Projekte…
library-show-all = Alle zeigen
library-empty = Hier findest du die Projekte, die du speicherst.
library-text = Sie liegen nur in diesem Browser. Lade herunter, was dir wichtig ist.
library-nobody = Ohne Namen
library-name-and-owner = { $name } von { $owner }
library-open-named = { $name } öffnen
library-opening = Das Projekt wird geöffnet…
library-gone = Das ist nicht mehr in „Meine Projekte“. Vielleicht wurde es in einem anderen Tab gelöscht.
library-more = Mehr
library-more-named = Mehr zu { $name }
library-do-to = { $action }: { $name }
library-deleted = „{ $name }“ ist gelöscht
library-undo-named = Löschen von { $name } rückgängig machen
library-version = Frühere Version { $number } · { $when }
library-open-version = Version { $number } öffnen
library-earlier-opened = Das ist eine frühere Version. Wenn du sie speicherst, wird sie die neueste.

library-ask-name = Wie heißt es?
library-name = Name des Projekts
library-ask-owner = Wem gehört es?
library-owner = Dein Name
library-it-is-of = Es gehört { $owner }
library-save = In „Meine Projekte“ speichern
library-taken = Es gibt schon ein Projekt mit diesem Namen. Wähle einen anderen.
library-taken-on-save = Es gibt schon ein Projekt mit diesem Namen. Wähle einen anderen, oder speichere dies als seine neueste Version.
library-save-as-newest = Als neueste Version speichern
library-saved = Es ist in „Meine Projekte“.
library-saved-but = Es ist gespeichert, aber lies bitte das hier
library-saved-as-copy = Ein anderer Tab hat ein Projekt mit diesem Namen gespeichert. Beide bleiben erhalten: Deines heißt jetzt „{ $name }“.
library-not-saved = Sieh nach, ob du die Datei hast
library-not-kept = Es konnte nicht in „Meine Projekte“ abgelegt werden. { $cause }

library-download = Herunterladen
library-download-all = Alle herunterladen
library-download-first = Erst herunterladen
library-nothing-to-download = Es gibt nichts zum Herunterladen.
library-unsaved-file = { $name } (nicht gespeichert)
library-clear = Leeren…
library-clear-named = Die Arbeit unter { $owner } löschen
library-clear-all = Alles leeren…
library-clear-title = Die ganze Arbeit unter „{ $owner }“ löschen?
library-clear-all-title = Die Arbeit von allen aus diesem Browser löschen?
library-clear-text =
    { $count ->
        [one] Das löscht ein Projekt mit seinen früheren Versionen.
       *[other] Das löscht { $count } Projekte mit ihren früheren Versionen.
    } Auch nicht gespeicherte Arbeit wird gelöscht, selbst wenn sie gerade offen ist. Das lässt sich nicht rückgängig machen.
library-clear-now = Endgültig löschen
library-cleared = Die Arbeit ist aus diesem Browser gelöscht.

recovery-menu = Arbeit wiederherstellen…
recovery-none = Es gibt keine Arbeit zum Wiederherstellen.
