type = { $word ->
    [number] un número
    [boolean] sí o no
    [text] un texto
    [color] un color
    [player] un objeto
    [script] un guion
    [picture] una imagen
    [list] una lista
    [text_or_list] un texto o una lista
    [number_or_text] un número o un texto
    [ordered] un número, un texto o una lista
   *[any] cualquier cosa
}
did-you-mean = { $problem }; ¿quieres decir «{ $name }»?
name-empty = un nombre no puede estar vacío
name-line-break = un nombre debe caber en una línea
check-failed = salió { $actual }, pero se esperaba { $expected }

syntax-chained-comparison = compara solo dos cosas a la vez y une las comparaciones con «and»
syntax-color = «{ $found }» no es un color; escribe uno como #ff8800
syntax-does-nothing = esta línea da un valor, pero no hace nada con él; para ejecutar un guion, pon () después de su nombre
syntax-else-not-last = «else» debe ser la última parte de su prueba
syntax-else-without-if = justo encima de esta línea no hay ningún «if» al que pertenezca
syntax-escape = este texto tiene una \ o un carácter que no se puede leer; escribe \\ para una barra invertida y \t para un tabulador
syntax-expected = falta «{ $wanted }» antes de «{ $found }»
syntax-expected-name = falta un nombre
syntax-missing-at-end = falta «{ $wanted }» al final
syntax-missing-value = falta un valor al final
syntax-note-after-tile = una nota necesita su propia línea
syntax-takes-no-block = las líneas de debajo tienen sangría, pero esta no puede contener otros mosaicos
syntax-too-deep = los mosaicos solo pueden ir unos dentro de otros hasta { $limit } niveles
syntax-unclosed = falta cerrar con { $mark }
syntax-unexpected = «{ $found }» no va aquí
syntax-unknown-builtin = Ticktoys no trae ningún mosaico llamado «{ $name }»

fault-deleted-name = se borró «{ $name }»; pon otro mosaico aquí
fault-unknown-member = { $player } no tiene nada que se llame «{ $name }»
fault-unknown-name = no hay nada que se llame «{ $name }»
fault-unknown-picture = no hay ninguna imagen llamada «{ $name }»
fault-unknown-player = no hay ningún objeto llamado «{ $name }»
fault-unknown-script = { $player } no tiene ningún guion llamado «{ $name }»

fault-divide-by-zero = no se puede dividir entre cero
fault-empty-list = la lista está vacía
fault-empty-slot = hay un hueco vacío; pon un mosaico en él
fault-index = no existe el elemento { $index }: { $count ->
    [0] no hay nada dentro
    [one] solo sirve el 1
   *[other] usa un número de 1 a { $count }
}
fault-no-order = no se puede saber qué es mayor, { $left } o { $right }
fault-no-script = aquí no hay ningún guion que ejecutar
fault-no-such-number = ningún número es el resultado de esto
fault-no-whole-number = no hay ningún número entero de { $from } a { $to }
fault-nobody = aquí hace falta un objeto, pero no hay nadie
fault-not-a-number = { $text } no es un número
fault-two-numbers = { $text } puede ser { $grouped } o { $decimal }; quita la coma o escribe un punto
fault-not-one-of = «{ $given }» no es ninguna de estas opciones: { $choices }
fault-color-parts = las partes de un color son una lista de { $count } números, o una lista vacía
fault-not-whole = aquí hace falta un número entero, no { $number }
fault-too-big = el número es demasiado grande
fault-variable-type = «{ $name }» guarda { $holds }, así que no puede recibir { $given }
fault-wrong-type = aquí hace falta { $wanted }, no { $given }

fault-answer = la respuesta de «{ $name }» no encaja: { $cause }
fault-argument = «{ $parameter }» de «{ $name }» no encaja: { $cause }
fault-argument-count = «{ $name }» { $wanted ->
    [0] no lleva valores
    [one] lleva 1 valor
   *[other] lleva { $wanted } valores
}, pero recibió { $given }
fault-cannot-set = a esto no se le puede dar un valor nuevo
fault-delay = un guion puede esperar 1 tic o más, pero no { $ticks }
fault-has-parameters = «{ $name }» tiene parámetros, así que solo se puede llamar
fault-list-needs-name = solo se puede cambiar una lista que esté en una variable o un nombre local
fault-needs-brackets = falta () después de «{ $name }»
fault-no-answer = «{ $name }» no dio ninguna respuesta para usar aquí
fault-waits-in-a-value = esto no puede esperar, porque la respuesta de «{ $name }» hace falta ya; llama a «{ $name }» en una línea aparte
fault-only-looking = esto cambiaría el mundo, y al observar no se puede
fault-outside-loop = este mosaico solo funciona dentro de un bucle
fault-read-only = «{ $name }» se puede leer, pero no cambiar
fault-takes-no-brackets = «{ $name }» es un valor, así que no lleva ()

fault-copy-world = el Mundo no se puede copiar
fault-erase-world = el Mundo no se puede borrar
fault-inside-itself = { $name } no puede ir en su propio interior, ni dentro de algo que contiene
fault-not-a-sketch = solo un dibujo se puede desgastar, y { $name } no lo es
fault-too-many-vertices = un polígono puede tener como máximo { $limit } vértices
fault-not-a-style = cada estilo debe ser una lista como [1, 5, "bold"]: su primer y su último carácter, y luego "bold", "italic", "underline", un color o un tamaño de { $least } a { $most }
fault-styles-out-of-order = los estilos deben ir del principio del texto al final, sin solaparse
fault-too-many-styles = un texto no puede tener más de { $limit } estilos
fault-not-a-vertex = cada vértice debe ser un par de números como [10, 20], y ninguno puede pasar de { $limit }
fault-not-a-book = { $name } no es un libro, así que no tiene páginas que pasar
fault-not-on-a-page = { $name } no es una página de un libro ni está en una
fault-not-a-connector = { $name } no es un conector, así que no tiene extremos
fault-cannot-attach = un conector no se puede unir a { $name }. Elige un objeto que no sea el Mundo ni un conector
fault-no-speed = a velocidad 0 nunca llegaría al final del camino

fault-calls-too-deep = los guiones se llamaron hasta { $limit } niveles sin terminar; ¿alguno se llama a sí mismo sin parar?
fault-containers-too-deep = los contenedores solo pueden ir unos dentro de otros hasta { $limit } niveles
fault-list-too-deep = las listas solo pueden ir unas dentro de otras hasta { $limit } niveles
fault-list-too-long = una lista puede tener como máximo { $limit } elementos
fault-out-of-steps = el guion se ejecutó demasiado tiempo sin terminar; ¿hay un bucle que nunca acaba?
fault-out-of-steps-in-tick = el guion hizo demasiado en un tic, sumando todos sus hermanos y ejecuciones
fault-pen-too-big = un lápiz puede tener como máximo { $limit } de grosor
fault-playfield-too-big = un lado de un campo puede medir como máximo { $limit }
fault-text-too-long = un texto puede tener como máximo { $limit } caracteres
fault-too-many-players = puede haber como máximo { $limit } objetos
fault-too-many-requests = pueden esperar como máximo { $limit } peticiones a la vez
fault-too-much-data = el proyecto tendría más de { $limit } MiB de datos
