costume-add-short = Disfraz
backdrop-add-short = Fondo
costume-add = Añadir un disfraz
backdrop-add = Añadir un fondo
costume-thumbnail = Disfraz { $number }: { $name }
backdrop-thumbnail = Fondo { $number }: { $name }
costume-menu = Menú de { $name }
costume-earlier = Mover a la izquierda
costume-later = Mover a la derecha

costume-paint = Pintar un disfraz nuevo
backdrop-paint = Pintar un fondo nuevo
costume-from-file = Disfraz de un archivo…
backdrop-from-file = Fondo de un archivo…
backdrop-choose = Elegir un fondo…
paint-title-costume = Un disfraz nuevo para { $name }
paint-title-backdrop = Un fondo nuevo para { $name }
import-too-many-frames = esta animación es demasiado larga, así que termina en el fotograma { $count }
import-damaged-frame = esta animación está dañada después del fotograma { $count }

gesture-wear = cambiar a { $name }
gesture-add-costume = añadir { $name } a { $player }
gesture-duplicate-costume = duplicar { $name }

costume-is-last = { $player } necesita al menos un disfraz
costume-name-taken = otra imagen de este proyecto ya se llama «{ $name }»
costumes-none = { $player } aún no tiene disfraces ni fondos
fault-no-picture = aquí falta una imagen
fault-unknown-costume = { $player } no tiene ningún disfraz llamado «{ $name }»
fault-unknown-backdrop = { $player } no tiene ningún fondo llamado «{ $name }»
fault-too-many-costumes = { $player } puede tener como máximo { $limit } disfraces
fault-too-many-backdrops = { $player } puede tener como máximo { $limit } fondos
