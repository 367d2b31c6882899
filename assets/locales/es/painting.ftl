paint = Pintar
paint-new = Pintar un objeto nuevo
paint-again = Repintar
paint-background = Pintar el fondo
paint-background-instead = Mejor pintar el fondo
paint-title-new = Pinta algo nuevo
paint-title-sketch = Pintando { $name }
paint-title-background = Fondo de { $name }
gesture-paint = pintar { $name }

paint-brush = Pincel
paint-eraser = Borrador
paint-fill = Rellenar
paint-hand = Mover la vista
paint-line = Línea
paint-rectangle = Rectángulo
paint-filled-rectangle = Rectángulo relleno
paint-ellipse = Elipse
paint-filled-ellipse = Elipse rellena
paint-width =
    { $pixels ->
        [one] 1 píxel de grosor
       *[other] { $pixels } píxeles de grosor
    }
paint-color = Color de pintura { $color }
paint-rainbow = Arcoíris de colores

paint-soft-brush = Pincel suave
paint-stamp = Sello
paint-words = Texto
paint-words-field = Texto para pintar
paint-font-size = Letras de { $pixels } píxeles
paint-select = Seleccionar y mover
paint-select-all = Elegir todo
paint-flip-left-right = Reflejar
paint-flip-up-down = Boca abajo
paint-cut = Cortar
paint-make-stamp = Hacer un sello
paint-handle = Arrastra para cambiar el tamaño
paint-own-stamps = En este proyecto
paint-stamp-of = Sello de { $name }
paint-stamp-size = Sello al { $percent } %
paint-paste-nothing = no hay ninguna imagen que pegar. Copia una primero.

paint-onion = Ver el escenario
paint-onion-hidden = Ocultar el resto del escenario
paint-onion-faint = Ver tenue el resto del escenario
paint-onion-full = Ver bien el resto del escenario

paint-facing = ¿Hacia dónde mira?
paint-faces-left = Mira a la izquierda y no se inclina
paint-faces-up = Mira hacia arriba y gira al avanzar
paint-faces-right = Mira a la derecha y no se inclina

paint-undo = Deshacer el último trazo
paint-redo = Rehacer el trazo
paint-clear = Limpiar
paint-keep = Listo
paint-discard = Descartar
paint-go-on = Seguir pintando
paint-throw-away = Descartar mi dibujo
paint-empty = aún no hay nada pintado. Pinta algo o pulsa «Descartar».

dropper = Tomar un color del escenario
dropper-hint = Haz clic en el color que quieras
colors-own = Colores de { $name }
color-own = { $color } de { $name }
colors-recent = Colores recientes
color-recent = Color reciente { $color }
