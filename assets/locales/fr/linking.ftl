kind-connector = Connecteur

book-revert-page = Remettre cette page comme au début
clip-switch = Couper ce qui dépasse
parts-bin-switch = Réserve : distribuer des copies
link-to-page = Lier à une page…
link-leads-to = Mène à { $page }
link-page-in = Page { $number } de { $book }
link-remove = Enlever le lien
name-link-script = lien
gesture-link = lier { $name } à { $page }
gesture-unlink = enlever le lien de { $name }

gesture-move-end = déplacer un bout de { $name }
connector-start = Début : glisse-le sur un objet
connector-end = Fin : glisse-la sur un objet
connector-arrows = Pointes de flèche
connector-start-arrow = Au début
connector-end-arrow = À la fin
