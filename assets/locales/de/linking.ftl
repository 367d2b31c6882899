kind-connector = Verbinder

book-revert-page = Diese Seite auf den Anfang zurücksetzen
clip-switch = Überstehendes abschneiden
parts-bin-switch = Teilekiste: gibt Kopien aus
link-to-page = Zu einer Seite führen…
link-leads-to = Führt zu { $page }
link-page-in = Seite { $number } von { $book }
link-remove = Den Link entfernen
name-link-script = link
gesture-link = { $name } zu { $page } führen lassen
gesture-unlink = Link von { $name } entfernen

gesture-move-end = ein Ende von { $name } verschieben
connector-start = Anfang: zieh ihn auf ein Objekt
connector-end = Ende: zieh es auf ein Objekt
connector-arrows = Pfeilspitzen
connector-start-arrow = Am Anfang
connector-end-arrow = Am Ende
