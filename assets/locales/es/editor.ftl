### Glossary. The reader is "tú", the Spanish suits Spain and Latin America, and quotation marks are «these».
### player: objeto · script: guion · tile: mosaico · slot: hueco · viewer: visor · halo: halo
### stage: escenario · playfield: campo · holder: contenedor · sketch: dibujo · watcher: monitor
### sibling: hermano · tick: tic, tics · ticking: en marcha · paused: en pausa
### fire-once queue: cola de un solo turno · ticker queue: cola de tics · a run, a fire: ejecución · request: petición
### Run: Ejecutar · Step: Paso · Reset: Reiniciar · Go: Seguir · Stop: Parar · trace: registro · plot: gráfica
### the Test tile, a test file: prueba · a check: comprobación
### Script text, keys in files and flags stay English, and a number has a point, as on the tiles.

product = Ticktoys
window-title = { $title } – Ticktoys
window-failed = no se pudo abrir la ventana: { $cause }. Si no hay pantalla, usa «ticktoys run»
untitled = Mi proyecto
and-more = y { $count } más
line-number = línea { $line }
cancel = Cancelar
close = Cerrar
copy = Copiar
delete = Borrar
duplicate = Duplicar
paste = Pegar
rename = Renombrar

home = Ejemplos y proyectos recientes
project-menu = Menú del proyecto
saved = Guardado
saving = Guardando…
opening-file = Abriendo { $file }…
preparing-to-share = Preparándolo para compartir…
not-saved = Sin guardar
run-not-saved = Guardado antes
no-changes = Sin cambios
open = Abrir
open-help = Abrir un proyecto
save = Guardar
save-help = Guardar este proyecto
save-as = Guardar como…
saved-to = Guardado como { $file }
saved-but = Guardado como { $file }, pero { $cause }
examples = Ejemplos
undo = Deshacer
redo = Rehacer
undo-what = Deshacer: { $gesture }
redo-what = Rehacer: { $gesture }
undone = Deshecho: { $gesture }
redone = Rehecho: { $gesture }
undo-failed = no se puede deshacer «{ $gesture }»: { $cause }
redo-failed = no se puede rehacer «{ $gesture }»: { $cause }
new-project = Proyecto nuevo
rename-project = Renombrar el proyecto
set-tick-rate = Tics por segundo
tick-rate-out-of-range = escribe un número de 0.1 a 1000
start-from-here = Empezar desde aquí
start-from-here-help = «Reiniciar» volverá a este momento
started-from-here = Ahora «Reiniciar» vuelve a este momento
help = Ayuda
view = Ver
theme-light = Claro
theme-dark = Oscuro
zoom = Tamaño { $percent } %

run = Ejecutar
pause = Pausa
run-help = Poner en marcha o pausar el reloj
step = Paso
step-help = Ejecutar un tic
reset = Reiniciar
reset-help = Volver al inicio sin perder los guiones
tick-word = tic
tick-count = tic { $tick }
speed = Ritmo
speed-rate = Tics por segundo: { $rate }
speed-flat-out = Lo más rápido posible
offer-go = Seguir: iniciar los guiones en pausa
offer-go-why = no hay guiones en marcha

gesture-add-parameter = añadir el parámetro { $name }
gesture-siblings = cambiar el número de hermanos de { $name }
gesture-add-player = añadir { $name }
gesture-add-script = añadir el guion { $name }
gesture-add-tile = añadir un mosaico
gesture-add-variable = añadir la variable { $name }
gesture-center = mover el centro de { $name }
gesture-change-tile = cambiar un mosaico
gesture-change-type = cambiar un tipo
gesture-delete = borrar { $name }
gesture-delete-tiles = borrar mosaicos
gesture-edit-text = editar el texto de { $name }
gesture-forward = elegir hacia dónde mira { $name }
gesture-move = mover { $name }
gesture-move-ticker = mover { $name } en la cola de tics
gesture-move-tiles = mover mosaicos
gesture-rename = renombrar { $name }
gesture-reset = reiniciar
gesture-resize = cambiar el tamaño de { $name }
gesture-script-status = cambiar cuándo se ejecuta { $name }
gesture-set = cambiar { $name } de { $player }
gesture-settings = cambiar los ajustes del proyecto
gesture-start-from-here = empezar desde aquí
gesture-turn = girar { $name }

choice-none = aún no hay nada que elegir: aquí hace falta { $wanted }
drop-needs-gap = esto es una orden: ponla entre las líneas
drop-needs-slot = esto da un valor: ponlo en un hueco
drop-no-place = este mosaico no puede ir ahí
entry-is-not = «{ $text }» no es { $wanted }
name-taken = el nombre «{ $name }» ya está en uso
number-either = ¿quieres decir { $grouped } o { $decimal }?
paste-by-keys = Para pegar lo que copiaste en otro sitio, pulsa Ctrl+V.
paste-nothing = no hay ningún objeto ni guion para pegar
rate-out-of-range = escribe un número entero de 1 a { $limit }

category-basic = Básico
category-control = Control
category-lists = Listas
category-looks = Aspecto
category-math = Cálculo
category-motion = Mover
category-pen = Lápiz
category-sensing = Sensores
category-sound = Sonido
category-variables = Variables
section-arithmetic = Operaciones
section-commands = Órdenes
section-comparing = Comparar
section-events = Empieza un guion nuevo
section-found = { $count ->
    [0] Ningún mosaico tiene esas palabras
    [one] 1 mosaico
   *[other] { $count } mosaicos
}
section-often-used = Los más usados
section-functions = Funciones
section-lists = Listas
section-live-values = Valores
section-local-names = Nombres locales
section-logic = Y, o, no
section-plain-values = Valores simples
section-scripts = Guiones
section-scripts-as-values = Guiones como valores
section-shared-variables = Para todos
section-tests = Pruebas
section-tests-and-loops = Pruebas y bucles
section-variables = Variables
find-tile = Buscar mosaico
viewer-hint = Arrastra un mosaico a un guion
viewer-in-trash = Objeto borrado, en la papelera
viewer-siblings = Uno de { $count } hermanos
siblings-count = Número de hermanos
siblings-count-help = Cuántos hay como este. Todos comparten los mismos guiones
siblings-not-a-count = el número de hermanos debe ser un número entero, 1 o más
viewer-try = Probar { $tile }
viewer-watch = Observar { $tile }
viewer-watch-help = Mostrarlo en el escenario o quitarlo
viewer-assign = Cambiar { $tile }
viewer-assign-help = Arrastra para sacar un mosaico que cambia el valor
viewer-value = Valor de { $tile }
value-none = nada
add-variable = Añadir una variable
viewer-increment-help = Suma a esta variable. En un guion, pulsa sus palabras para restar.
add-shared-variable = Añadir una variable para todos
add-variable-short = Variable
add-script-to-viewer = Añadir un guion
add-script-short = Guion
add-to-script = Añadir a un guion
bin-hint = Suelta aquí mosaicos para borrarlos
bin-warning = Suelta para borrar
type-name-any = Cualquiera
type-name-boolean = Sí o no
type-name-color = Color
type-name-list = Lista
type-name-number = Número
type-name-picture = Imagen
type-name-player = Objeto
type-name-script = Guion
type-name-text = Texto

entry-color = Un color como #ff8800
entry-name = Nombre
entry-parameter-name = Nombre del parámetro
entry-text = Texto
entry-value = Valor
entry-variable-name = Nombre de la variable
find-tile-to-insert = Escribe para buscar un mosaico
find-nothing = Ningún mosaico que encaje tiene esas palabras
nudge-up = Subir un paso
nudge-down = Bajar un paso
grow-number = Hacer una operación con { $operator }
choice-each-sibling = Cada hermano, él mismo
choice-always = Siempre { $name }
slot-add = Añadir un hueco
slot-remove = Quitar el último hueco
jump-to-script = Haz clic para ver este guion

scripts-of = Guiones de { $name }
new-script = Guion nuevo
new-script-with = Guion nuevo: { $status }
new-script-for = Guion nuevo para { $name }
empty-space = Espacio libre entre los guiones de { $name }
empty-space-hint = Suelta aquí un mosaico para crear un guion
script-empty = Arrastra mosaicos aquí, o haz clic y escribe
script-waits-here = Esperando en la línea { $line }
script-menu = Menú de { $script }
script-fire = Ejecutar { $script } una vez
script-start = Poner { $script } en marcha
script-pause = Pausar { $script }
script-status = Estado de { $script }
script-status-help = Elige cuándo se ejecuta
script-title = Nombre de { $script }
script-title-help = { $name }: haz clic para renombrar el guion, o arrastra para sacar un mosaico que lo llama
script-tiles = Mosaicos de { $script }
script-text = Texto de { $script }
script-cursor = { $script }: { $place }
cursor-at-top = antes del primer mosaico
cursor-in-block = inicio de «{ $block }»
show-tiles = Ver { $script } como mosaicos
show-text = Ver { $script } como texto
form-tiles = Mosaicos
form-text = Texto
tile-menu = Menú de este mosaico
grip-help = Arrastra desde aquí para llevarte este mosaico y los de debajo
card-fault = Línea { $line }: { $cause }
show-the-tile = Ver el mosaico
fault-notice = { $script } se detuvo: { $cause }
parameter = { $name }, { $holds }
answers = responde { $holds }
add-parameter = Añadir un parámetro
set-answer = Tipo de respuesta
no-answer = Sin indicar
make-button = Poner un botón en el escenario
set-every = Ejecutar cada … tics
set-fires = Veces por tic
rate-every = cada { $count } tics
rate-fires = { $count } veces por tic

status-normal = normal
status-ticking = en marcha
status-paused = en pausa
status-mouse_down = al pulsar
status-mouse_up = al soltar
status-mouse_held = al mantener
status-mouse_enter = entra el ratón
status-mouse_leave = sale el ratón
status-key_down = al teclear
status-answered = al responder
status-opening = al abrir
status-closing = al cerrar
status-copied = al copiarse

stage = Escenario
stage-answer = Escribe una respuesta y pulsa Enter
fence-switch = Valla: que los objetos no se salgan
stage-zoom-in = Acercar
stage-zoom-out = Alejar
stage-fit = Ver todo el escenario
add = Añadir
add-player = Añadir un objeto
select-player = Elegir { $name }
player-menu = Menú de { $name }
rename-it = Renombrar { $name }
find-uses = Ver dónde se usa
find-on-stage = Buscar en el escenario
bring-to-middle = Traer al centro
hide = Ocultar
show = Mostrar
come-to-front = Traer al frente
go-behind = Enviar atrás
set-center = Elegir el centro y el frente
make-sibling = Crear un hermano
delete-anyway = Borrar { $name } de todos modos
uses-found = { $count ->
    [0] No se usa en ningún mosaico
    [one] Se usa en 1 lugar
   *[other] Se usa en { $count } lugares
}
uses-before-deleting = { $name } todavía se usa en { $count ->
    [one] 1 lugar
   *[other] { $count } lugares
}
uses-not-renamed = { $count ->
    [one] 1 mosaico aún tiene el nombre anterior y quizá se refiere
   *[other] { $count } mosaicos aún tienen el nombre anterior y quizá se refieren
} a lo mismo
halo-center = Mover el centro de giro
halo-delete = Borrar este objeto
halo-duplicate = Duplicar, con sus propios guiones
halo-forward = Señalar hacia dónde avanza
halo-menu = Más opciones de este objeto
halo-move = Mover
halo-rename = Renombrar este objeto
halo-resize = Cambiar el tamaño
halo-rotate = Girar
halo-sibling = Crear un hermano que comparte sus guiones
halo-tile = Arrastra para sacar un mosaico de este objeto

kind-button = Botón
kind-ellipse = Elipse
kind-playfield = Campo
kind-rectangle = Rectángulo
kind-text = Texto
kind-watcher = Monitor
kind-world = Mundo
stock-ant = Hormiga
stock-ball = Pelota
stock-car = Auto
stock-coin = Moneda
stock-door = Puerta
stock-duck = Pato
stock-fish = Pez
stock-flag = Bandera
stock-key = Llave
stock-ladybird = Mariquita
stock-robot = Robot
stock-rocket = Cohete
stock-star = Estrella
stock-tree = Árbol
stock-turtle = Tortuga
stock-wheel = Volante

tab = Pestaña { $name }
tab-console = Consola
tab-queues = Colas
tab-scripts = Guiones
tab-trace = Registro
drawer-open = Abrir el panel
drawer-close = Cerrar el panel
queue-fire-once = 1 vez, próximo tic
queue-ticker = En marcha
queue-later = Para más tarde
queue-empty = nada
queue-entry = { $place }. { $script }
queue-at-tick = tic { $tick }
queue-until-tick = hasta el tic { $tick }
queue-after-answer = hasta la respuesta
queue-waits-at-line = en la línea { $line }
queue-reorder-help = Arrastra para cambiar el orden
queue-last-tick = Qué cambió el último tic
queue-no-change = Nada entró ni salió de las colas
trace-empty = Pulsa «Paso» o «Ejecutar» para ver qué hace cada tic
trace-after-tick = tras { $tick }
trace-every-tile = Cada mosaico
trace-every-tile-help = Desde el próximo tic, mostrar cada mosaico que se ejecuta y lo que cambia
console-clear = Limpiar
console-prompt = Escribe una línea para ejecutarla, como timer = 0
console-checks = Comprobaciones: { $passed } bien, { $failed } mal
console-problem = { $script }, línea { $line }: { $cause }
go = Seguir
go-help = Iniciar todos los guiones en pausa
stop = Parar
stop-help = Pausar todos los guiones en marcha y descartar las ejecuciones en espera
script-list-empty = Aún no hay guiones
list-fire = Ejecutar { $script } una vez, desde la lista
list-toggle = Iniciar o pausar { $script }
list-status = { $script }: { $status }
list-show = Ver { $script }

choosing-a-file = Elige un archivo en la otra ventana
choose-here = Mejor elegirlo aquí
open-failed = No se pudo abrir ese proyecto
open-warnings = El proyecto está abierto, pero algo no está bien
open-broken-tiles = Algunos mosaicos están sin terminar o no pueden funcionar. Mira en: { $players }
save-failed = No se pudo guardar el proyecto
save-failed-text = No se perdió nada: sigue abierto y puedes guardarlo en otro lugar.
save-elsewhere = Guardar en otro lugar
saving-stay = Seguir en este proyecto
work-broke = algo falló dentro de Ticktoys
changed-title = Este archivo ha cambiado
changed-text = Otra persona, u otra ventana, cambió { $file } desde que lo abriste o lo guardaste. Guarda una copia para conservar su trabajo y el tuyo.
changed-copy = Guardar una copia
changed-overwrite = Sobrescribir
copy-name = { $name } copia
previous-opened = Esta es una versión anterior. Al guardar tendrás que darle un nombre.
unsaved-title = ¿Guardar antes tu trabajo?
unsaved-text = «{ $title }» tiene cambios sin guardar.
unsaved-save = Guardar
unsaved-discard = Descartar los cambios
picker-open = Abrir un proyecto
picker-save = Guardar el proyecto
picker-up = Subir una carpeta
picker-name = Nombre del archivo
picker-exists = Ya hay un archivo con ese nombre.
picker-replace = Reemplazar
picker-save-here = Guardar aquí
picker-open-it = Abrir
help-title = Teclas
# Each line is some keys, a bar, and what they do.
key-control = Ctrl
key-shift = Mayús
next-tile-help = En un tic: mosaico siguiente
previous-tile-help = En un tic: mosaico anterior
find-tile-help = Buscar un mosaico en el visor
help-keys =
    Ctrl y + o − | Agrandar o reducir todo
    F6 | Ir al siguiente panel o guion
    Tab | Ir al siguiente botón
    Flechas | En un guion: recorrer líneas y huecos
    Cualquier letra | En un guion: buscar un mosaico para ahí
    Enter | Cambiar el valor o mosaico del cursor
    Espacio | Levantar un mosaico y colocarlo
    Esc | Soltar un mosaico o cerrar un menú
    Ctrl+C, X, V, D | Copiar, cortar, pegar, duplicar
    Supr | Borrar el mosaico del cursor

welcome-title = Crea un juguete. Dale cuerda.
welcome-text = Elige un objeto, encaja mosaicos y mira cómo tu idea cobra vida.
welcome-recent = Recientes
welcome-no-recent = Aquí estarán los proyectos que guardes.
welcome-back = Volver a { $title }
take-the-tour = Tutorial de 2 minutos
tour-progress = Paso { $step } de { $steps }
tour-end = Salir del tutorial
tour-finish = Terminar
tour-add = Pulsa «Añadir» y elige el auto.
tour-forward = Arrastra «{ $name } avanza» al espacio libre.
tour-turn = Arrastra «{ $name } gira» justo debajo.
tour-start = Haz clic en el reloj pequeño para poner tu guion en marcha.
tour-run = Pulsa «Ejecutar».
tour-done = ¡Lograste que { $name } se mueva! Ahora haz clic en un 5 y cámbialo, o haz clic en «Lápiz» y activa «lápiz abajo» para dibujar.
