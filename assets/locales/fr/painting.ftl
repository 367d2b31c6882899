paint = Peindre
paint-new = Peindre un nouvel objet
paint-again = Repeindre
paint-background = Peindre le fond
paint-background-instead = Peindre plutôt le fond
paint-title-new = Peins du nouveau
paint-title-sketch = Peinture de { $name }
paint-title-background = Fond de { $name }
gesture-paint = peindre { $name }

paint-brush = Pinceau
paint-eraser = Gomme
paint-fill = Remplir
paint-hand = Déplacer la vue
paint-line = Ligne
paint-rectangle = Rectangle
paint-filled-rectangle = Rectangle plein
paint-ellipse = Ellipse
paint-filled-ellipse = Ellipse pleine
paint-width = { $pixels ->
    [one] { $pixels } pixel de large
   *[other] { $pixels } pixels de large
}
paint-color = Peinture { $color }
paint-rainbow = Arc-en-ciel de couleurs

paint-soft-brush = Pinceau doux
paint-stamp = Tampon
paint-words = Mots
paint-words-field = Mots à peindre
paint-font-size = Lettres de { $pixels } pixels de haut
paint-select = Choisir et déplacer
paint-select-all = Tout choisir
paint-flip-left-right = Miroir
paint-flip-up-down = À l’envers
paint-cut = Couper
paint-make-stamp = Faire un tampon
paint-handle = Fais glisser pour changer la taille
paint-own-stamps = Dans ce projet
paint-stamp-of = Tampon { $name }
paint-stamp-size = Tampon à { $percent } %
paint-paste-nothing = il n’y a pas d’image à coller. Copies-en une d’abord.

paint-onion = Voir la scène
paint-onion-hidden = Cacher le reste de la scène
paint-onion-faint = Montrer le reste de la scène en pâle
paint-onion-full = Montrer nettement le reste de la scène

paint-facing = Où regarde-t-il ?
paint-faces-left = Il regarde à gauche, et reste droit
paint-faces-up = Il regarde en haut, et tourne en avançant
paint-faces-right = Il regarde à droite, et reste droit

paint-undo = Défaire le dernier trait
paint-redo = Refaire le trait
paint-clear = Effacer
paint-keep = Garder
paint-discard = Jeter
paint-go-on = Continuer à peindre
paint-throw-away = Jeter ma peinture
paint-empty = il n’y a pas de peinture à garder. Peins quelque chose, ou appuie sur Jeter.

dropper = Prendre une couleur sur la scène
dropper-hint = Clique sur la couleur que tu veux
colors-own = Couleurs de { $name }
color-own = { $color } de { $name }
colors-recent = Couleurs récentes
color-recent = Couleur récente { $color }
