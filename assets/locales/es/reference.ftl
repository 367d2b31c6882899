reference-title = Los mosaicos
reference-introduction =
    Todos los mosaicos, por su categoría en el visor. Cada ejemplo está en un guion de Car, o del objeto que nombra su mosaico. Car tiene las
    variables `speed`, `scores` y `plan`, y el guion `drive`. Para el mosaico de otro objeto, pon su nombre delante: `Ball.forward(5)`.
    Un valor modificable se cambia igual que una variable: `x = 0`, o `heading += 5`.
reference-text = Texto del guion
reference-wording = En el mosaico
reference-takes = Recibe
reference-gives = Da
reference-help = Qué hace
reference-read-only = { $what }, solo lectura
reference-settable = { $what }, modificable
reference-one-of = Puede ser { $choices }.
reference-offers = Ofrece { $choices }.
reference-kinds = En el visor de: { $kinds }.
reference-set = Da a una variable, o a un valor modificable, un nuevo valor del mismo tipo.
reference-change = Cambia una variable o un valor modificable. Es lo mismo que `speed = speed { $sign } 2`.
reference-no-tile = ningún mosaico tiene las palabras «{ $words }»
