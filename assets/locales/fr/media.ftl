media-menu = Images et sons…
media-title = Images et sons
media-none = Ce projet n’a pas encore d’images ni de sons à lui.
media-pixels = { $width } × { $height } pixels
media-kilobytes = { $size } Ko
media-megabytes = { $size } Mo
media-total = En tout : { $size }
media-delete = Supprimer { $name }
media-remove-unused = Enlever les inutilisés ({ $count })
media-may-be-used = « Peut-être » veut dire qu’une brique calcule le nom, ou le prend dans une variable. Ceux-là sont gardés.
gesture-remove-unused = enlever les images et les sons inutilisés

media-unused = Inutilisé
media-worn = { $player } la montre
media-costume = Costume de { $player }
media-at-start = { $player }, au début
media-erased = { $player }, effacé
media-usual-sound = Le son de { $player }
media-variable = { $name } de { $player }
media-rest = Un script qui attend
media-test = Le test du professeur
media-maybe = Peut-être : { $place }

media-player-gone = { $player } n’est pas sur la scène en ce moment.
media-all-used = toutes les images et tous les sons servent maintenant
media-still-held = { $player } a encore { $name }, maintenant ou au début : impossible de le supprimer
media-held-by-a-run = un script qui attend a encore { $name }. Appuie d’abord sur Début.
