library = Mis proyectos
library-menu = Mis proyectos…
library-show-all = Ver todos
library-empty = Aquí estarán los proyectos que guardes.
library-text = Solo se guardan en este navegador. Descarga lo que no quieras perder.
library-nobody = Sin nombre
library-name-and-owner = { $name }, de { $owner }
library-open-named = Abrir { $name }
library-opening = Abriendo el proyecto…
library-gone = Eso ya no está en Mis proyectos. Puede que se haya borrado en otra pestaña.
library-more = Más
library-more-named = Más para { $name }
library-do-to = { $action }: { $name }
library-deleted = Se ha borrado «{ $name }»
library-undo-named = Deshacer el borrado de { $name }
library-version = Versión anterior { $number } · { $when }
library-open-version = Abrir la versión { $number }
library-earlier-opened = Esta es una versión anterior. Si la guardas, será la más nueva.

library-ask-name = ¿Cómo se llama?
library-name = Nombre del proyecto
library-ask-owner = ¿De quién es?
library-owner = Tu nombre
library-it-is-of = Es de { $owner }
library-save = Guardar en Mis proyectos
library-taken = Ya hay un proyecto con ese nombre. Elige otro.
library-taken-on-save = Ya hay un proyecto con ese nombre. Elige otro, o guarda esto como su versión más nueva.
library-save-as-newest = Guardar como versión más nueva
library-saved = Está en Mis proyectos.
library-saved-but = Está guardado, pero lee esto
library-saved-as-copy = Otra pestaña ha guardado un proyecto con este nombre. Se conservan los dos: el tuyo se llama ahora «{ $name }».
library-not-saved = Asegúrate de que tienes el archivo
library-not-kept = No se pudo guardar en Mis proyectos. { $cause }

library-download = Descargar
library-download-all = Descargar todo
library-download-first = Descargar antes
library-nothing-to-download = No hay nada que descargar.
library-unsaved-file = { $name } (sin guardar)
library-clear = Vaciar…
library-clear-named = Vaciar el trabajo de { $owner }
library-clear-all = Vaciar todo…
library-clear-title = ¿Borrar todo el trabajo de «{ $owner }»?
library-clear-all-title = ¿Borrar de este navegador el trabajo de todos?
library-clear-text =
    { $count ->
        [one] Se borra un proyecto con sus versiones anteriores.
       *[other] Se borran { $count } proyectos con sus versiones anteriores.
    } También el trabajo sin guardar, aunque esté abierto ahora. No se puede deshacer.
library-clear-now = Borrar para siempre
library-cleared = El trabajo se ha borrado de este navegador.

recovery-menu = Recuperar trabajo sin guardar…
recovery-none = No hay trabajo sin guardar que recuperar.
