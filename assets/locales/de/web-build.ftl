web-build-title = Dieser Computer kann noch keine Webseiten machen
web-build-for-pupils = Speichere dein Projekt, öffne es mit Ticktoys im Browser und teile es von dort. Oder frag deine Lehrkraft.
web-build-for-teachers = Für Lehrkräfte: Ticktoys aus seinem Paket installieren oder hier die dazu veröffentlichte Datei ticktoys-{ $version }-web.zip wählen. Sie wird fürs nächste Mal aufbewahrt.
web-build-choose = Zip-Datei wählen …
web-build-picker = Wähle die Zip-Datei der Browser-Version
web-build-no-zip = das ist keine Zip-Datei, oder sie ist beschädigt
web-build-other = diese Browser-Version gehört zu einer anderen Ausgabe von Ticktoys und spielt das Projekt vielleicht nicht ab. Nimm die, die mit diesem Programm veröffentlicht wurde

link-elsewhere = Der Link „{ $address }“ führt zu einer anderen Website. Ein Link kann nur ein Projekt auf dieser Website öffnen.
link-missing = Auf dieser Website gibt es keine Datei „{ $address }“. Prüfe den Link oder frag nach, wo du ihn bekommen hast.
link-refused = Die Website hat „{ $address }“ nicht herausgegeben (Fehler { $status }). Versuche es später oder frag nach, wo du den Link bekommen hast.
link-unreachable = „{ $address }“ ließ sich nicht laden. Prüfe die Verbindung zum Internet und lade die Seite neu.
