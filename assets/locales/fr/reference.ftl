reference-title = Les briques
reference-introduction =
    Toutes les briques, par catégorie du panneau. Un exemple est dans un script de Car, ou de l’objet que sa brique nomme. Car a les
    variables `speed`, `scores` et `plan`, et le script `drive`. Pour la brique d’un autre objet, mets son nom devant : `Ball.forward(5)`.
    Une valeur modifiable se change comme une variable : `x = 0`, ou `heading += 5`.
reference-text = Texte du script
reference-wording = Sur la brique
reference-takes = Prend
reference-gives = Donne
reference-help = Ce qu’elle fait
reference-read-only = { $what }, en lecture seule
reference-settable = { $what }, modifiable
reference-one-of = C’est l’un de { $choices }.
reference-offers = Elle propose { $choices }.
reference-kinds = Dans le panneau de : { $kinds }.
reference-set = Donne à une variable, ou à une valeur modifiable, une nouvelle valeur du même type.
reference-change = Change une variable ou une valeur modifiable. Comme `speed = speed { $sign } 2`.
reference-no-tile = aucune brique n’a les mots « { $words } »
