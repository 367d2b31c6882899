type = { $word ->
    [number] un nombre
    [boolean] oui ou non
    [text] un texte
    [color] une couleur
    [player] un objet
    [script] un script
    [picture] une image
    [list] une liste
    [text_or_list] un texte ou une liste
    [number_or_text] un nombre ou un texte
    [ordered] un nombre, un texte ou une liste
   *[any] n’importe quoi
}
did-you-mean = { $problem } ; voulais-tu dire « { $name } » ?
name-empty = un nom ne peut pas être vide
name-line-break = un nom doit tenir sur une ligne
check-failed = obtenu { $actual }, mais attendu { $expected }

syntax-chained-comparison = compare deux choses à la fois, et relie les comparaisons avec « and »
syntax-color = « { $found } » n’est pas une couleur ; écris-la comme #ff8800
syntax-does-nothing = cette ligne donne une valeur mais n’en fait rien ; pour lancer un script, mets () après son nom
syntax-else-not-last = « else » doit être la dernière partie de son test
syntax-else-without-if = il n’y a pas de « if » juste au-dessus pour cette ligne
syntax-escape = ce texte a un \ ou un caractère illisible ; écris \\ pour une barre inversée et \t pour une tabulation
syntax-expected = il manque « { $wanted } » avant « { $found } »
syntax-expected-name = il manque un nom
syntax-missing-at-end = il manque « { $wanted } » à la fin
syntax-missing-value = il manque une valeur à la fin
syntax-note-after-tile = une note doit être seule sur sa ligne
syntax-takes-no-block = les lignes du dessous sont décalées, mais celle-ci ne peut pas contenir d’autres briques
syntax-too-deep = les briques ne peuvent s’emboîter que sur { $limit } niveaux
syntax-unclosed = il manque un { $mark } pour fermer
syntax-unexpected = « { $found } » n’a pas sa place ici
syntax-unknown-builtin = aucune brique intégrée ne s’appelle « { $name } »

fault-deleted-name = « { $name } » a été supprimé ; mets une autre brique ici
fault-unknown-member = { $player } n’a rien qui s’appelle « { $name } »
fault-unknown-name = rien ne s’appelle « { $name } »
fault-unknown-picture = aucune image ne s’appelle « { $name } »
fault-unknown-player = aucun objet ne s’appelle « { $name } »
fault-unknown-script = { $player } n’a pas de script appelé « { $name } »

fault-divide-by-zero = on ne peut pas diviser par zéro
fault-empty-list = la liste est vide
fault-empty-slot = une case est vide ; mets-y une brique
fault-index = il n’y a pas d’élément { $index } : { $count ->
    [0] c’est vide
    [one] seul le 1 existe
   *[other] prends un nombre de 1 à { $count }
}
fault-no-order = impossible de dire qui est le plus grand, { $left } ou { $right }
fault-no-script = il n’y a pas de script à lancer ici
fault-no-such-number = aucun nombre n’est la réponse à ce calcul
fault-no-whole-number = il n’y a pas de nombre entier de { $from } à { $to }
fault-nobody = il faut un objet ici, mais il n’y a personne
fault-not-a-number = { $text } n’est pas un nombre
fault-two-numbers = { $text } peut vouloir dire { $grouped } ou { $decimal } ; enlève la virgule, ou écris un point
fault-not-one-of = « { $given } » ne fait pas partie de : { $choices }
fault-color-parts = les composantes d’une couleur sont une liste de { $count } nombres, ou une liste vide
fault-not-whole = il faut un nombre entier, pas { $number }
fault-too-big = le nombre est trop grand
fault-variable-type = « { $name } » contient { $holds }, et ne peut donc pas recevoir { $given }
fault-wrong-type = il faut { $wanted }, pas { $given }

fault-answer = la réponse de « { $name } » ne convient pas : { $cause }
fault-argument = « { $parameter } » de « { $name } » ne convient pas : { $cause }
fault-argument-count = « { $name } » { $wanted ->
    [0] ne prend aucune valeur
    [one] prend 1 valeur
   *[other] prend { $wanted } valeurs
}, mais en a reçu { $given }
fault-cannot-set = ceci ne peut pas recevoir de nouvelle valeur
fault-delay = un script peut attendre 1 tic ou plus, mais pas { $ticks }
fault-has-parameters = « { $name } » a des paramètres : on peut seulement l’appeler
fault-list-needs-name = on ne peut changer qu’une liste rangée dans une variable ou un nom local
fault-needs-brackets = il faut () après « { $name } »
fault-no-answer = « { $name } » n’a pas donné de réponse à utiliser ici
fault-waits-in-a-value = impossible d’attendre, car il faut tout de suite la réponse de « { $name } » ; appelle « { $name } » sur une ligne à part
fault-only-looking = ceci changerait le monde, alors qu’on ne fait que regarder
fault-outside-loop = cette brique ne marche que dans une boucle
fault-read-only = on peut lire « { $name } », mais pas le changer
fault-takes-no-brackets = « { $name } » est une valeur, et ne prend pas de ()

fault-copy-world = le Monde ne peut pas être copié
fault-erase-world = le Monde ne peut pas être effacé
fault-inside-itself = { $name } ne peut aller ni dans lui-même, ni dans ce qu’il contient
fault-not-a-sketch = seul un dessin peut s’user, et { $name } n’en est pas un
fault-too-many-vertices = un polygone peut avoir au plus { $limit } sommets
fault-not-a-style = chaque style doit être une liste comme [1, 5, "bold"] : son premier et son dernier caractère, puis au choix "bold", "italic", "underline", une couleur, et une taille de { $least } à { $most }
fault-styles-out-of-order = les styles doivent aller du début du texte à sa fin, sans se chevaucher
fault-too-many-styles = un texte peut avoir au plus { $limit } styles
fault-not-a-vertex = chaque sommet doit être une paire de nombres comme [10, 20], sans dépasser { $limit }
fault-not-a-book = { $name } n’est pas un livre, et n’a pas de pages à tourner
fault-not-on-a-page = { $name } n’est pas une page de livre, et n’est pas sur une page
fault-not-a-connector = { $name } n’est pas un connecteur, et n’a pas de bouts
fault-cannot-attach = un connecteur ne peut pas s’attacher à { $name }. Choisis un objet qui n’est ni le Monde ni un connecteur
fault-no-speed = à la vitesse 0, il n’arriverait jamais au bout du chemin

fault-calls-too-deep = des scripts se sont appelés { $limit } fois de suite sans finir ; l’un d’eux s’appelle-t-il lui-même sans fin ?
fault-containers-too-deep = les conteneurs ne peuvent s’emboîter que sur { $limit } niveaux
fault-list-too-deep = les listes ne peuvent s’emboîter que sur { $limit } niveaux
fault-list-too-long = une liste peut contenir au plus { $limit } éléments
fault-out-of-steps = le script a tourné trop longtemps sans finir ; y a-t-il une boucle sans fin ?
fault-out-of-steps-in-tick = le script en a trop fait en un tic, en comptant tous ses jumeaux et toutes ses fois
fault-pen-too-big = un stylo peut avoir au plus { $limit } de large
fault-playfield-too-big = un côté d’un terrain peut mesurer au plus { $limit }
fault-text-too-long = un texte peut avoir au plus { $limit } caractères
fault-too-many-players = il peut y avoir au plus { $limit } objets
fault-too-many-requests = au plus { $limit } demandes peuvent attendre en même temps
fault-too-much-data = le projet contiendrait plus de { $limit } Mio de données
