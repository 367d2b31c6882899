# The bar over words that are typed on the stage. A letter stands for its button.

style-bold = Negrita
style-bold-letter = N
style-italic = Cursiva
style-italic-letter = K
style-underline = Subrayado
style-underline-letter = S
style-smaller = Más pequeño
style-larger = Más grande
style-color = Color
