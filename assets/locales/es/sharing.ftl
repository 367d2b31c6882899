share = Compartir
share-help = Crear una página web, una grabación, una imagen o una ficha
share-menu = Compartir…
share-page = Página web
share-page-help = funciona en cualquier navegador
share-recording = Grabación en GIF
share-picture = Imagen en PNG
share-scripts-svg = Guiones en SVG
share-scripts-text = Guiones como texto
share-script-svg = Guardar como imagen (SVG)
# The name of a file, without its ending.
share-scripts-file = { $title } guiones
share-failed = No se pudo compartir
share-no-scripts = este proyecto aún no tiene guiones

recording-title = Creando la grabación…
recording-past = Muestra la ejecución del tic { $first } al tic { $last }.
recording-ahead = Aún no se ha ejecutado nada, así que muestra los primeros { $seconds } segundos. Tu proyecto queda igual.
recording-still = en la grabación no se movería nada: inicia un guion o juega antes un rato
recording-cut = La grabación termina en el tic { $tick } para que el archivo no sea demasiado grande.

web-build-missing = La versión de Ticktoys para navegador no está instalada aquí. Viene en los paquetes publicados y en el zip web publicado con ellos.
web-build-unusable = esto no contiene la versión de Ticktoys para navegador: { $cause }
web-build-damaged = este archivo está dañado

export-needs-format = indica qué crear: da a -o un nombre que termine en .html, .svg o .txt, o usa --format
file-is-project = ahí hay un proyecto, y se perdería; elige otro nombre
export-whole-page = --script es para worksheet, svg y text; una página web contiene el proyecto entero
export-web-unused = --web es solo para una página web
export-written = se escribió { $file }
