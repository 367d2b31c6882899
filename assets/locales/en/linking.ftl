### Links to pages, connectors, and the switches of a playfield.

kind-connector = Connector

book-revert-page = Put this page back as it was at the start
clip-switch = Cut off what sticks out
parts-bin-switch = Parts bin: hand out copies
link-to-page = Link to a page…
link-leads-to = Leads to { $page }
link-page-in = Page { $number } of { $book }
link-remove = Remove the link
name-link-script = link
gesture-link = link { $name } to { $page }
gesture-unlink = remove the link of { $name }

gesture-move-end = move an end of { $name }
connector-start = Start: drag it onto a player
connector-end = End: drag it onto a player
connector-arrows = Arrowheads
connector-start-arrow = At the start
connector-end-arrow = At the end
