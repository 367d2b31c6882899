etoys-other-file = esto no es un proyecto de Etoys
etoys-no-member = este archivo zip no contiene ningún proyecto de Etoys
etoys-cut = este proyecto de Etoys está incompleto o dañado y no se puede descomprimir
etoys-damaged = este proyecto de Etoys está dañado: no se pueden leer sus objetos
etoys-no-world = este archivo de Etoys no contiene ningún proyecto con un mundo
etoys-too-large = este proyecto de Etoys ocupa más de { $limit } MiB al descomprimirlo
etoys-tangled = este proyecto de Etoys no se puede convertir: una parte está dentro de sí misma, o tiene demasiadas partes o demasiados niveles
etoys-s-expression = este proyecto de Etoys está en el formato S-expression, que no se puede leer. Ábrelo en Etoys y guárdalo en el formato habitual
etoys-does-not-fit = este proyecto de Etoys supera un límite de Ticktoys: { $cause }
etoys-would-overwrite = este es el propio proyecto de Etoys. Dale otro nombre al proyecto convertido

etoys-report = No se pudo traer todo de Etoys
etoys-imported = Abierto desde Etoys. Al guardar se crea un archivo nuevo, y el de Etoys queda igual.
etoys-smalltalk = el guion «{ $name }» de { $player } está escrito en Smalltalk. Se conserva como notas y no hace nada
etoys-tile = el guion «{ $name }» de { $player } tiene un mosaico que no existe en Ticktoys y lo conserva como nota: { $tile }
etoys-event = el guion «{ $name }» de { $player } espera «{ $event }», que aquí nunca ocurre
etoys-renamed = el guion «{ $old }» de { $player } ahora se llama «{ $name }», porque una variable tiene el nombre anterior
etoys-variable = la variable «{ $name }» de { $player } guarda algo que no existe en Ticktoys y empieza vacía
etoys-placeholder = aquí solo hay un sustituto de «{ $name }» ({ $kind })
etoys-only-looks = «{ $name }» ({ $kind }) conserva aquí sus palabras e imágenes, y no hace nada
etoys-calendar = el calendario «{ $name }» aquí solo muestra su mes. Su fecha está en su variable «julianDay»
etoys-missing-picture = la imagen de «{ $name }» no está en el archivo o no se puede leer
etoys-only-picture = aquí cada { $kind } es solo una imagen
etoys-button = aquí el botón «{ $name }» no hace nada. En Etoys hacía «{ $action }»
etoys-button-opens-script = el botón «{ $name }» abría un guion. Aquí, haz clic en un objeto para ver sus guiones
etoys-watcher = el monitor «{ $name }» muestra algo que no existe en Ticktoys y ya no cambia
etoys-joystick = el joystick «{ $name }» ahora vuelve al centro al soltarlo
etoys-bent-connector = el conector «{ $name }» tiene codos, así que aquí es una línea que no sigue lo que une
etoys-color-patch = aquí la cuadrícula «{ $name }» muestra sus números como tonos de un solo color
etoys-sound = el sonido «{ $name }» está dañado o es demasiado largo, y se omite
etoys-loose-tiles = aquí { $count ->
    [one] un mosaico que estaba en el escenario es solo una etiqueta
   *[other] { $count } mosaicos que estaban en el escenario son solo etiquetas
  }. Saca los mosaicos del visor
