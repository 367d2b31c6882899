kind-grid = Grille

tile-columns = { $me } : colonnes
    .help = Le nombre de cellules de la grille, de gauche à droite.
tile-rows = { $me } : rangées
    .help = Le nombre de cellules de la grille, de bas en haut.
tile-total = { $me } : total
    .help = La somme des nombres de toutes ses cellules.
tile-value_at = { $me } valeur sous { $a }
    .help = Le nombre de la cellule où est un objet. Hors de la grille, c’est 0.
tile-uphill = { $me } montée depuis { $a }
    .help = La direction de la cellule d’un objet vers sa plus haute voisine. Si toutes sont égales, la direction de l’objet.
tile-cell = { $me } colonne { $a } rangée { $b }
    .help = Le nombre d’une cellule. La colonne 1, rangée 1 est en bas à gauche.
tile-set_at = { $me } mets la cellule sous { $a } à { $b }
    .help = Met un nombre dans la cellule où est un objet.
tile-add_at = { $me } sous { $a } ajoute { $b }
    .help = Ajoute au nombre de la cellule où est un objet.
tile-set_cell = { $me } mets colonne { $a } rangée { $b } à { $c }
    .help = Met un nombre dans une cellule. La colonne 1, rangée 1 est en bas à gauche.
tile-diffuse = { $me } diffuse de { $a }
    .help = Étale les nombres : chaque cellule donne cette part, de 0 à 1, à ses huit voisines.
tile-decay = { $me } s’estompe de { $a }
    .help = Estompe les nombres : chaque cellule perd cette part, de 0 à 1.
tile-fill = { $me } remplis avec { $a }
    .help = Met le même nombre dans chaque cellule.

fault-grid-too-big = une grille peut avoir au plus { $limit } colonnes et { $limit } rangées
fault-no-cell = il n’y a pas de { $axis ->
    [column] colonne
   *[row] rangée
} { $index } : prends un nombre de 1 à { $count }
fault-not-a-grid = { $name } n’est pas une grille, et n’a pas de cellules
fault-not-a-share = une part va de 0 à 1, comme 0.5 pour la moitié, pas { $number }
grid-damaged = les nombres de cette grille sont abîmés
