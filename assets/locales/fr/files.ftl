file-named = { $file } : { $cause }
file-at-line = ligne { $line } : { $cause }
file-at-path = ligne { $line }, { $path } : { $cause }
file-left-out = { $cause } (ceci est laissé de côté)
file-not-plotted = « { $plot } » ne trace pas { $tile }
media-full = il n’y a plus de place : un projet contient jusqu’à { $limit } Mio d’images et de sons, soit environ 100 photos. Supprimes-en d’abord
review-script = { $script } : { $cause }
review-tile = { $script }, ligne { $line }, « { $tile } » : { $cause }
review-watcher = { $player } affiche « { $tile } » : { $cause }

file-cannot-read = lecture impossible : { $cause }
file-cannot-write = enregistrement impossible : { $cause }
file-changed = autre chose a modifié le fichier
file-is-etoys = un projet Etoys ou un autre fichier compressé est déjà là ; choisis un autre nom
file-previous-not-kept = la version d’avant n’a pas pu être gardée : { $cause }
browser-downloaded = Cherche { $file } dans tes téléchargements
browser-test-needs-project = ce test est fait pour le projet « { $project } », qu’un navigateur ne peut pas aller chercher seul. Ouvre ce projet, puis choisis « Vérifier ce projet avec un test… » sous « Tests »
io-denied = l’accès est refusé
io-folder = c’est un dossier
io-full = le disque est plein
io-not-found = ce fichier ou ce dossier n’existe pas
io-other = { $cause }
io-quota = ta part du disque est pleine
io-read-only-disk = le disque est en lecture seule
io-read-only-file = le fichier est en lecture seule
io-read-only-folder = tu n’as pas le droit d’enregistrer dans ce dossier
io-too-large = un fichier peut faire au plus { $limit } Mio

file-empty = le fichier est vide
file-not-json = ligne { $line }, colonne { $column } : ce n’est pas du JSON valide : { $cause }
file-not-utf16 = le fichier commence comme un texte en UTF-16, mais n’en est pas un ; enregistre-le en UTF-8
file-not-utf8 = ce n’est pas du texte en UTF-8 ou UTF-16 ; enregistre le fichier en UTF-8
file-packed = ce n’est pas un projet Ticktoys mais un fichier compressé, comme un projet Etoys (.pr) ou une archive zip
file-utf32 = l’encodage est UTF-32 ; enregistre le fichier en UTF-8
json-colon = il manque un deux-points après la clé
json-comma = il manque une virgule
json-cut-short = le fichier finit trop tôt ; a-t-il été coupé ?
json-escape = ce \ est illisible ; écris \\ pour une barre inversée
json-more = il y a encore quelque chose après la fin
json-quotes = les clés et les textes vont entre guillemets droits, "comme ceci"
json-too-deep = les listes et les objets sont trop imbriqués
json-unclosed = ce qui commence ici n’est jamais fermé ; le fichier a-t-il été coupé ?
json-unexpected = « { $found } » n’a pas sa place ici

file-clamped = { $given } est hors limites : { $kept } est utilisé à la place
file-derived-key = « { $key } » se déduit d’autres choses, et n’a pas d’effet ici
file-key-missing = il manque la clé « { $key } »
file-key-twice = « { $key } » est donné deux fois
file-not-in-range = il faut un nombre entier de { $low } à { $high }, pas { $given }
file-unknown-key = la clé « { $key } » est inconnue
file-unpacks-too-far = le projet prendrait plus de { $limit } Mio de mémoire
file-wanted = il faut { $wanted ->
    [boolean] true ou false
    [color] une couleur comme "#ff8800"
    [finite] un nombre moins grand
    [lines] un texte, ou une liste de textes
    [list] une liste entre [ ]
    [not-negative] un nombre à partir de 0
    [number] un nombre
    [object] des clés et des valeurs entre { "{ }" }
    [pair] deux nombres, [x, y]
    [positive] un nombre supérieur à 0
    [text] un texte entre guillemets
   *[value] un nombre, true, false, un texte, une liste, ou l’un de { "{\"color\": …}, {\"player\": …}, {\"picture\": …} et {\"script\": …, \"of\": …}" }
}, pas { $given }

file-containers-circle = des conteneurs se contiennent en rond : { $name } n’est donc pas dans le Monde
file-first-is-world = le premier objet est toujours le Monde : ce type n’a pas d’effet
file-is-a-test = c’est un test, pas un projet ; lance-le avec « ticktoys test »
file-name-twice = le nom « { $name } » est utilisé deux fois
file-newer = le fichier est au format { $given }, trop récent pour ce Ticktoys (format { $known })
file-no-players = il faut au moins un objet, le Monde
file-no-project = ce n’est pas un projet Ticktoys : il manque la clé « ticktoys »
file-not-earlier = aucun objet appelé « { $name } » ne vient avant celui-ci
file-not-shared = des jumeaux partagent leurs variables et leurs scripts, et celui dont il part n’a pas de « { $name } » de cette sorte
file-player-twice = le nom « { $name } » est utilisé deux fois ; chaque objet doit avoir le sien
file-second-world = seul le premier objet peut être le Monde
file-shared-key = des jumeaux partagent leur « { $key } » : seul le premier peut le donner
file-sibling-of-sibling = cet objet est lui-même un « sibling_of » ; nomme plutôt « { $name } »
file-sibling-of-world = le Monde ne peut pas avoir de jumeaux
file-status-with-parameters = « { $name } » a des paramètres : son état est donc normal
file-waits-for-the-past = le tic { $tick } est passé : ceci se lance au tic suivant
file-waiting-tile-gone = la brique où cette exécution attendait n’est plus dans son script
file-world-inside = le premier objet est le Monde, qui ne peut être dans rien

picture-damaged = { $cause } ; l’image « { $name } » est gardée telle quelle, mais { $count ->
    [0] ne peut pas être montrée
    [one] { $players } en montre une autre à la place
   *[other] { $players } en montrent une autre à la place
}
picture-needs-one-form = une image a besoin soit de « png », soit de « palette » et « rows »
picture-not-base64 = ceci est abîmé : ce n’est pas du base64
picture-not-png = ceci est abîmé : ce n’est pas un PNG entier
picture-palette-key = une clé de palette est un seul caractère, pas « { $key } »
picture-size = un côté d’une image va de 1 à { $limit }, et celle-ci fait { $width } sur { $height }

input-odd-key = « { $key } » n’est pas le nom habituel d’une touche
input-missed = { $count ->
    [one] l’entrée du tic { $tick } n’est pas utilisée
   *[other] { $count } entrées, dont la première au tic { $tick }, ne sont pas utilisées
} : { $run }
input-needs-one = une entrée a besoin d’un « tick » et d’une seule de ces clés : { $keys }
input-pointer-nowhere = les coordonnées du pointeur doivent être des nombres finis
input-too-late = l’entrée du tic { $tick } arrive trop tard : le prochain tic est le { $next }
run-covers = l’exécution { $count ->
    [0] n’a aucun tic
    [one] ne couvre que le tic { $first }
   *[other] couvre les tics { $first } à { $last }
}
test-is-a-project = c’est un projet, pas un test ; lance-le avec « ticktoys run »
test-none-here = il n’y a pas de fichier .test.json dans ce dossier

advice-endless = rien ne termine cette boucle : le script sera arrêté de force ; mets plutôt le script en marche
advice-forever-goes-on = arrêter son propre script ne termine pas cette boucle ; mets « sors de cette boucle » après cette brique
advice-no-such-color = { $player } n’a pas la première couleur : ce n’est donc jamais vrai ; clique sur cette couleur, et choisis une des siennes
advice-fence-edge = la barrière de { $playfield } renvoie { $player } avant que ce soit vrai ; enlève la barrière, ou teste « touche le bord »
advice-fence-wrap = la barrière de { $playfield } empêche { $player } de sortir, et donc de revenir par l’autre bord ; enlève la barrière
advice-no-book = il attend « à la fermeture », qui n’arrive qu’aux pages d’un livre, et il n’est dans aucun livre
advice-never-equal = { $left } et { $right } ne sont jamais égaux
advice-no-receiver = aucun script appelé « { $name } » ne peut se lancer : ceci ne fait rien
advice-text-and-number = un texte n’est jamais égal à un nombre ; mets le texte dans la brique « en nombre », ou vérifie une réponse avec « la réponse est »
advice-unknown-key = aucune touche appelée « { $name } » ne peut être entendue par un script
advice-unreachable = ceci ne se lance jamais, car la brique d’avant quitte le bloc
