file-named = { $file }: { $cause }
file-at-line = línea { $line }: { $cause }
file-at-path = línea { $line }, { $path }: { $cause }
file-left-out = { $cause } (esto se omite)
file-not-plotted = «{ $plot }» no representa { $tile }
media-full = no queda sitio para esto: en un proyecto caben hasta { $limit } MiB de imágenes y sonidos, que son unas 100 fotos. Borra antes algunas
review-script = { $script }: { $cause }
review-tile = { $script }, línea { $line }, «{ $tile }»: { $cause }
review-watcher = { $player } observa «{ $tile }»: { $cause }

file-cannot-read = no se puede leer: { $cause }
file-cannot-write = no se puede guardar: { $cause }
file-changed = otra cosa cambió el archivo
file-is-etoys = ahí hay un proyecto de Etoys u otro archivo comprimido; elige otro nombre
file-previous-not-kept = no se pudo conservar la versión anterior: { $cause }
browser-downloaded = Busca { $file } en tus descargas
browser-test-needs-project = esta prueba es para el proyecto «{ $project }», que un navegador no puede buscar por sí solo. Abre ese proyecto y elige «Revisar el proyecto con una prueba…» en «Pruebas»
io-denied = no tienes permiso
io-folder = es una carpeta
io-full = el disco está lleno
io-not-found = no existe ese archivo o carpeta
io-other = { $cause }
io-quota = tu parte del disco está llena
io-read-only-disk = el disco es de solo lectura
io-read-only-file = el archivo es de solo lectura
io-read-only-folder = no tienes permiso para guardar en esta carpeta
io-too-large = un archivo puede ocupar como máximo { $limit } MiB

file-empty = el archivo está vacío
file-not-json = línea { $line }, columna { $column }: esto no es JSON válido: { $cause }
file-not-utf16 = el archivo empieza como texto en la codificación UTF-16, pero no lo es; guárdalo como UTF-8
file-not-utf8 = esto no es texto en la codificación UTF-8 ni UTF-16; guarda el archivo como UTF-8
file-packed = esto no es un proyecto de Ticktoys, sino un archivo comprimido, como un proyecto de Etoys (.pr) o un zip
file-utf32 = la codificación es UTF-32; guarda el archivo como UTF-8
json-colon = faltan los dos puntos después de la clave
json-comma = falta una coma
json-cut-short = el archivo termina demasiado pronto; ¿está cortado?
json-escape = esta \ no se puede leer; escribe \\ para una barra invertida
json-more = hay algo más después del final
json-quotes = las claves y los textos van entre comillas dobles rectas, "así"
json-too-deep = hay demasiados niveles de listas y objetos
json-unclosed = lo que empieza aquí nunca se cierra; ¿está cortado el archivo?
json-unexpected = «{ $found }» no va aquí

file-clamped = { $given } está fuera de rango, así que se usa { $kept }
file-derived-key = «{ $key }» se deduce de otras cosas, así que aquí no tiene efecto
file-key-missing = falta la clave «{ $key }»
file-key-twice = «{ $key }» aparece dos veces
file-not-in-range = aquí hace falta un número entero de { $low } a { $high }, no { $given }
file-unknown-key = la clave «{ $key }» es desconocida
file-unpacks-too-far = el proyecto ocuparía más de { $limit } MiB de memoria
file-wanted = aquí hace falta { $wanted ->
    [boolean] true o false
    [color] un color como "#ff8800"
    [finite] un número menos grande
    [lines] un texto o una lista de textos
    [list] una lista entre [ ]
    [not-negative] un número de 0 en adelante
    [number] un número
    [object] un grupo de claves y valores entre { "{ }" }
    [pair] un par de números, [x, y]
    [positive] un número mayor que 0
    [text] un texto entre comillas
   *[value] un número, true, false, un texto, una lista o uno de estos: { "{\"color\": …}, {\"player\": …}, {\"picture\": …} y {\"script\": …, \"of\": …}" }
}, no { $given }

file-containers-circle = hay contenedores unos dentro de otros en círculo, así que { $name } no está en el Mundo
file-first-is-world = el primer objeto siempre es el Mundo, así que este tipo no tiene efecto
file-is-a-test = esto es una prueba, no un proyecto; ejecútala con «ticktoys test»
file-name-twice = el nombre «{ $name }» se usa dos veces
file-newer = el archivo tiene el formato { $given }, más nuevo que el que lee este Ticktoys (formato { $known })
file-no-players = debe haber al menos un objeto, el Mundo
file-no-project = esto no es un proyecto de Ticktoys: falta la clave «ticktoys»
file-not-earlier = antes de este no aparece ningún objeto llamado «{ $name }»
file-not-shared = los hermanos comparten variables y guiones, y el objeto del que parte este no tiene «{ $name }» de este tipo
file-player-twice = el nombre «{ $name }» se usa dos veces; cada objeto necesita el suyo
file-second-world = solo el primer objeto puede ser el Mundo
file-shared-key = los hermanos comparten «{ $key }», así que solo el primero puede indicar esa clave
file-sibling-of-sibling = ese objeto ya es un «sibling_of»; pon «{ $name }» en su lugar
file-sibling-of-world = el Mundo no puede tener hermanos
file-status-with-parameters = «{ $name }» tiene parámetros, así que su estado es normal
file-waits-for-the-past = el tic { $tick } ya pasó, así que esto se ejecuta en el próximo tic
file-waiting-tile-gone = el mosaico en el que esperaba esta ejecución ya no está en su guion
file-world-inside = el primer objeto es el Mundo, que no puede estar dentro de nada

picture-damaged = { $cause }; la imagen «{ $name }» se conserva tal cual, pero { $count ->
    [0] no se puede mostrar
    [one] { $players } muestra un sustituto
   *[other] { $players } muestran un sustituto
}
picture-needs-one-form = una imagen necesita «png», o bien «palette» y «rows»
picture-not-base64 = esto está dañado: no es base64
picture-not-png = esto está dañado: no es un PNG completo
picture-palette-key = la clave de una paleta es un solo carácter, no «{ $key }»
picture-size = un lado de una imagen mide de 1 a { $limit }, y esta mide { $width } por { $height }

input-odd-key = «{ $key }» no es el nombre habitual de una tecla
input-missed = { $count ->
    [one] no se usa la entrada del tic { $tick }
   *[other] no se usan { $count } entradas, la primera del tic { $tick }
}: { $run }
input-needs-one = una entrada necesita «tick» y exactamente una de estas claves: { $keys }
input-pointer-nowhere = las coordenadas del puntero deben ser números finitos
input-too-late = la entrada del tic { $tick } llega tarde: el próximo tic es el { $next }
run-covers = la ejecución { $count ->
    [0] no tiene tics
    [one] solo abarca el tic { $first }
   *[other] abarca los tics de { $first } a { $last }
}
test-is-a-project = esto es un proyecto, no una prueba; ejecútalo con «ticktoys run»
test-none-here = no hay ningún archivo .test.json en esta carpeta

advice-endless = nada termina este bucle, así que el guion se detendrá por no tener fin; mejor pon el guion en marcha
advice-forever-goes-on = detener su propio guion no termina este bucle; pon «sal de este bucle» después de ese mosaico
advice-no-such-color = { $player } no tiene nada del primer color, así que esto nunca se cumple; haz clic en ese color y elige uno de los suyos
advice-fence-edge = la valla de { $playfield } hace volver a { $player } antes de que esto se cumpla; desactiva la valla o usa «toca el borde»
advice-fence-wrap = la valla de { $playfield } no deja salir a { $player }, así que nunca pasará al otro lado; desactiva la valla
advice-no-book = su estado es «al cerrar», que solo ocurre en las páginas de un libro, y no está en ninguno
advice-never-equal = { $left } y { $right } nunca son iguales
advice-no-receiver = no hay ningún guion llamado «{ $name }» que pueda ejecutarse, así que esto no hace nada
advice-text-and-number = un texto nunca es igual a un número; pon el texto en el mosaico «como número», o comprueba una respuesta con «la respuesta es»
advice-unknown-key = no hay ninguna tecla llamada «{ $name }» que llegue a un guion
advice-unreachable = esto nunca se ejecuta, porque el mosaico anterior sale del bloque
