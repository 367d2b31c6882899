# The bar over words that are typed on the stage. A letter stands for its button.

style-bold = Fett
style-bold-letter = F
style-italic = Kursiv
style-italic-letter = K
style-underline = Unterstrichen
style-underline-letter = U
style-smaller = Kleiner
style-larger = Größer
style-color = Farbe
