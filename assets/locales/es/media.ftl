media-menu = Imágenes y sonidos…
media-title = Imágenes y sonidos
media-none = Este proyecto aún no tiene imágenes ni sonidos propios.
media-pixels = { $width } × { $height } píxeles
media-kilobytes = { $size } KB
media-megabytes = { $size } MB
media-total = En total: { $size }
media-delete = Borrar { $name }
media-remove-unused = Quitar lo que no se usa ({ $count })
media-may-be-used = «Quizá» significa que un mosaico calcula el nombre o lo toma de una variable. Eso se conserva.
gesture-remove-unused = quitar las imágenes y los sonidos que no se usan

media-unused = No se usa
media-worn = { $player } la muestra
media-costume = Disfraz de { $player }
media-at-start = { $player }, al principio
media-erased = { $player }, borrado
media-usual-sound = Sonido propio de { $player }
media-variable = { $name } de { $player }
media-rest = Un guion que espera
media-test = La prueba del docente
media-maybe = Quizá: { $place }

media-player-gone = { $player } no está ahora en el escenario.
media-all-used = ahora se usan todas las imágenes y todos los sonidos
media-still-held = { $player } aún tiene { $name }, ahora o al principio, así que no se puede borrar
media-held-by-a-run = un guion que espera aún tiene { $name }. Pulsa antes «Reiniciar».
