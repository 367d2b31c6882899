autosave-failed = Ticktoys kann keine Sicherungskopie deiner Arbeit anlegen. Speichere darum oft. { $cause }
autosave-broke = In Ticktoys ist etwas schiefgegangen.
browser-storage-full = Der Browser hat für diese Seite keinen Platz mehr.
browser-storage-refused = Der Browser lässt diese Seite nichts speichern.
autosave-rescued = Ticktoys musste beendet werden. Beim nächsten Start bietet es dir deine ungespeicherte Arbeit an. Sie liegt in { $file }

recovery-title = Deine Arbeit zurückholen?
recovery-text = Ticktoys wurde beendet, bevor diese Arbeit gespeichert war. Es hat aber eine Sicherungskopie.
recovery-unnamed = Ein Projekt
recovery-of-file = { $when } · { $file }
recover = Zurückholen
recover-named = { $title } zurückholen
recovery-discard = Wegwerfen
recovery-discard-named = { $title } wegwerfen
recovery-discarded = Weggeworfen
recovery-later = Später
recovery-damaged = Diese Kopie lässt sich nicht öffnen. Sie bleibt, bis du sie wegwirfst. { $cause }
recovery-stays = lässt sich nicht wegwerfen: { $cause }
recovered =
    { $others ->
        [0] Deine Arbeit ist wieder da. Denk ans Speichern.
       *[other] Deine Arbeit ist wieder da. Denk ans Speichern. Den Rest findest du im Projektmenü.
    }

ago-moment = Gerade eben
ago-minutes =
    { $count ->
        [one] Vor einer Minute
       *[other] Vor { $count } Minuten
    }
ago-hours =
    { $count ->
        [one] Vor einer Stunde
       *[other] Vor { $count } Stunden
    }
ago-days =
    { $count ->
        [one] Vor einem Tag
       *[other] Vor { $count } Tagen
    }
