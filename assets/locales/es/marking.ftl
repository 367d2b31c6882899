class-pupil = alumno
class-too-many-files = aquí hay más de { $limit } archivos, el máximo para una clase
class-zip-damaged = no se pudo descomprimir ({ $cause }). Descomprime tú el zip y usa su carpeta
class-zip-password = tiene contraseña. Descomprime tú el zip y usa su carpeta
class-zip-too-large = los proyectos de este zip ocupan más de { $limit } MiB al descomprimirlos

marking-menu = Corregir una clase…
marking-title = Resultados de { $title }
marking-invitation = Suelta aquí los trabajos de tu clase, o elígelos arriba: una carpeta, un zip o muchos archivos. Sus archivos no cambian, y nada sale de este ordenador.
marking-choose-files = Elegir archivos o un zip…
marking-choose-folder = Elegir una carpeta…
marking-picker = Elige una carpeta o un zip
marking-this-folder = Corregir esta carpeta
marking-finding = Buscando proyectos…
marking-progress = Corregidos: { $done } de { $count }
marking-go-on = Seguir
marking-summary = Todo superado: { $passed } de { $count }
marking-others = Omitidos, por no ser proyectos ({ $count }): { $names }
marking-hint = Pulsa un resultado para verlo
marking-passes = Superada: { $passed } de { $count }
marking-passed = Superada
marking-open = Abrir { $pupil }
marking-cell = { $pupil }, { $test }: { $result }
marking-save-csv = Guardar como CSV…
# The name of a file, without its ending.
marking-csv-file = { $title } resultados
marking-back-to-starter = Volver a la plantilla
marking-back-to-class = Volver a la clase
