tile-make_sound = { $me } spiele Klang { $a }
    .help = Spielt diesen Klang. Das Skript läuft sofort weiter.
tile-play_note = { $me } spiele Note { $a } für { $b } Sekunden
    .help = Spielt eine Note in dieser Tonhöhe, in Hertz: 262 ist das mittlere C, und eine größere Zahl klingt höher. Das Skript läuft sofort weiter.
tile-play_tone = { $me } spiele Ton { $a }
    .help = Summt in dieser Tonhöhe, in Hertz, bis „stoppe Klang“ kommt, und ersetzt den letzten Ton dieses Objekts. Eine größere Zahl klingt höher.
tile-stop_sound = { $me } stoppe Klang
    .help = Stoppt die Klänge, die Noten und den Ton dieses Objekts.
tile-volume = { $me }: Lautstärke
    .help = Wie laut dieses Objekt ist, von 0 bis 100.

advice-unknown-sound = es gibt keinen Klang namens „{ $name }“, darum bleibt das stumm

sound-damaged = { $cause }; der Klang „{ $name }“ bleibt, wie er ist, lässt sich aber nicht abspielen
sound-name-too-long = der Name eines Klangs darf { $limit } Zeichen haben
sound-not-base64 = das ist beschädigt: Es ist kein Base64
wav-damaged = das ist beschädigt: Es ist keine vollständige WAV-Datei
wav-empty = darin ist kein Klang
wav-encoding = diese WAV-Datei ist komprimiert oder ungewöhnlich. Speichere sie noch einmal als WAV mit 16 Bit
wav-not-wav = das ist kein WAV-Klang
wav-other-kind = Ticktoys kann keine { $kind }-Klänge lesen. Speichere den Klang als WAV und füge ihn dann hinzu
wav-too-long = ein Klang darf { $limit } Sekunden dauern, und dieser dauert { $seconds }

section-own-sounds = Eigene Klänge
own-sounds-none = Ziehe WAV-Dateien hierher.
add-sound = Klang hinzufügen …
add-sound-short = Klang
picker-sound = Klang wählen
sound-added = Klang „{ $name }“ hinzugefügt
sound-play = { $name } anhören
sound-delete = Klang { $name } löschen
sound-length = { $seconds } s
sound-is-damaged = beschädigt
sound-mute = Ton ausschalten
sound-is-muted = Der Ton ist aus. Du kannst ihn im Menü „Ansicht“ einschalten.
gesture-add-sound = Klang { $name } hinzufügen
gesture-delete-sound = Klang { $name } löschen
