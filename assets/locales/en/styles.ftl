# The bar over words that are typed on the stage. A letter stands for its button.

style-bold = Bold
style-bold-letter = B
style-italic = Italic
style-italic-letter = I
style-underline = Underline
style-underline-letter = U
style-smaller = Smaller
style-larger = Larger
style-color = Color
