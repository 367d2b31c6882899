etoys-other-file = ce n’est pas un projet Etoys
etoys-no-member = ce fichier zip ne contient pas de projet Etoys
etoys-cut = ce projet Etoys est incomplet ou abîmé, et ne peut pas être décompressé
etoys-damaged = ce projet Etoys est abîmé : ses objets sont illisibles
etoys-no-world = ce fichier Etoys n’a pas de projet avec un monde
etoys-too-large = ce projet Etoys fait plus de { $limit } Mio une fois décompressé
etoys-tangled = ce projet Etoys ne peut pas être converti : une partie se contient elle-même, ou il a trop de parties, ou trop imbriquées
etoys-s-expression = ce projet Etoys est au format S-expression, qui est illisible ici. Ouvre-le dans Etoys et enregistre-le au format habituel
etoys-does-not-fit = ce projet Etoys dépasse une limite de Ticktoys : { $cause }
etoys-would-overwrite = c’est le projet Etoys lui-même. Donne un autre nom au projet converti

etoys-report = Tout n’a pas pu être repris d’Etoys
etoys-imported = Ouvert depuis Etoys. Enregistrer crée un nouveau fichier, et ne touche pas à celui d’Etoys.
etoys-smalltalk = le script « { $name } » de { $player } est écrit en Smalltalk. Il est gardé sous forme de notes, et ne fait rien
etoys-tile = le script « { $name } » de { $player } a une brique que Ticktoys n’a pas, et la garde en note : { $tile }
etoys-event = le script « { $name } » de { $player } attend « { $event } », qui n’arrive jamais ici
etoys-renamed = le script « { $old } » de { $player } s’appelle maintenant « { $name } », car une variable porte ce nom
etoys-variable = la variable « { $name } » de { $player } contient une chose que Ticktoys n’a pas, et commence vide
etoys-placeholder = « { $name } » ({ $kind }) ne fait que garder la place ici
etoys-only-looks = « { $name } » ({ $kind }) garde ici ses mots et ses images, et ne fait rien
etoys-calendar = le calendrier « { $name } » ne montre ici que son mois. Sa date est dans sa variable « julianDay »
etoys-missing-picture = l’image de « { $name } » n’est pas dans le fichier, ou est illisible
etoys-only-picture = chaque { $kind } n’est ici qu’une image
etoys-button = le bouton « { $name } » ne fait rien ici. Dans Etoys, il faisait « { $action } »
etoys-button-opens-script = le bouton « { $name } » ouvrait un script. Ici, clique sur un objet pour voir ses scripts
etoys-watcher = l’afficheur « { $name } » montre une chose que Ticktoys n’a pas, et ne change plus
etoys-joystick = la manette « { $name } » revient maintenant au centre quand on la lâche
etoys-bent-connector = le connecteur « { $name } » a des coudes : ici, c’est une simple ligne, qui ne suit pas ce qu’elle relie
etoys-color-patch = la grille « { $name } » montre ici ses nombres en nuances d’une seule couleur
etoys-sound = le son « { $name } » est abîmé ou trop long, et est laissé de côté
etoys-loose-tiles = { $count ->
    [one] une brique posée sur la scène n’est qu’une étiquette
   *[other] { $count } briques posées sur la scène ne sont que des étiquettes
} ici. Prends les briques dans le panneau
