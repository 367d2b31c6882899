### starter: plantilla · pupil: estudiante · teacher: docente

starter-instructions-too-long = las instrucciones tienen más de { $limit } caracteres
starter-unknown-tile = no hay ningún mosaico llamado «{ $name }»
starter-test-damaged = { $cause } (esta prueba se conserva, y fallará)
starter-review-test = plantilla, prueba «{ $title }»: { $cause }
starter-is-original = este archivo es la plantilla de tu docente y se queda como está. Guarda tu trabajo con otro nombre

starter-locked = { $name } tiene un bloqueo en este proyecto
starter-holds-locked = { $name } contiene { $locked }, que tiene un bloqueo en este proyecto
starter-tile-not-offered = el mosaico «{ $name }» no está disponible en este proyecto
starter-start-is-fixed = este proyecto conserva el inicio que le dio tu docente
starter-viewer-locked = Objeto bloqueado por tu docente
starter-section = Mosaicos para esta tarea
starter-text-refused = Este texto no se conserva: { $cause }.

starter-card-instructions = Instrucciones
starter-card-hide = Ocultar
starter-check = Revisar mi trabajo
starter-check-stop = Dejar de revisar
starter-check-waiting = { $title }: revisando…
starter-check-passed = { $title }: bien
starter-check-failed = { $title }: todavía no. { $cause }
starter-check-summary = { $passed } de { $count } bien.
starter-check-outdated = Después cambiaste algo. ¡Revisa otra vez!
starter-test-untitled = Prueba { $number }
starter-differs = En el tic { $tick }, { $what } es { $actual }, pero debería ser { $expected }.
starter-differs-in-log = lo que se escribe
starter-differs-in-ran = la lista de guiones que se ejecutan
starter-differs-in-sounds = la lista de sonidos
starter-differs-in-faults = la lista de guiones que fallan
starter-differs-in-requests = la lista de lo que se inicia y se detiene

starter-hint-idle = Todavía nada ejecuta { $player } { $script }. Haz clic en su reloj para ponerlo en marcha.
starter-hint-changed = La revisión empieza con { $name } como lo dejó tu docente. Solo cuentan tus guiones, no lo que cambiaste a mano.
starter-hint-deleted = La revisión vuelve a poner { $name }, sin sus guiones, porque está en el proyecto de tu docente.
starter-teaching = Vista de docente: todos los mosaicos, sin bloqueos
starter-stop-trying = Volver a la vista de docente
starter-make = Crear una plantilla…
starter-change = Cambiar esta plantilla…
starter-unlock = Soy docente: quitar los bloqueos y cambiarla
starter-title = Crear una plantilla
starter-page-instructions = 1. Instrucciones
starter-page-tiles = 2. Mosaicos
starter-page-locks = 3. Bloqueos
starter-page-tests = 4. Metas
starter-instructions-help = Tus estudiantes ven esto encima de sus guiones. Es texto sin formato.
starter-instructions-field = ¿Qué tienen que hacer tus estudiantes?
starter-tiles-all-offered = Todos los mosaicos están disponibles. Elige «Ninguno» y luego marca los que hagan falta.
starter-tiles-offered = { $count ->
        [one] Hay un mosaico disponible
       *[other] Hay { $count } mosaicos disponibles
    }. Las variables y los guiones siempre lo están, y los mosaicos que ya están en un guion siguen funcionando.
starter-tiles-all = Todos
starter-tiles-none = Ninguno
starter-tiles-used = Los que usa este proyecto
starter-tiles-category = { $category } ({ $chosen }/{ $count })
starter-tiles-whole-category = Todo lo de «{ $category }»
starter-tiles-plain-values = Valores simples, como 1 u «hola»
starter-locks-help = Tus estudiantes no pueden mover, pintar, renombrar ni borrar un objeto bloqueado, ni cambiar sus valores o guiones. Los guiones sí pueden.
starter-lock = Bloquear { $name }
starter-tests-none = Aún no hay pruebas.
starter-test-from-run = Adjuntar esta ejecución…
starter-test-from-file = Adjuntar un archivo…
starter-test-title = Título de la prueba { $number }
starter-test-remove = Quitar la prueba { $number }
starter-test-needs-reset = una prueba empieza en el inicio. Pulsa «Reiniciar», ejecuta el proyecto y adjunta esa ejecución
starter-test-needs-a-result = un proyecto sin guiones pasaría esta prueba. Adjunta la ejecución otra vez y elige un valor que los guiones cambien
starter-save = Guardar plantilla…
starter-try = Ver como estudiante
starter-remove = Quitar la plantilla
starter-picker-save = Guardar la plantilla
starter-file-name = { $name } plantilla
starter-ask-name = ¿Cómo se llama?
starter-name = Nombre del archivo
starter-download = Descargar
starter-saved = La plantilla está en { $file }. Quien la guarde tendrá una copia.
gesture-starter = cambiar la plantilla
