tile-make_sound = { $me } hace el sonido { $a }
    .help = Reproduce ese sonido. El guion continúa sin esperar.
tile-play_note = { $me } toca la nota { $a } por { $b } segundos
    .help = Toca una nota de esa frecuencia, en hercios: 262 es el do central, y un número mayor suena más agudo. El guion continúa sin esperar.
tile-play_tone = { $me } emite el tono { $a }
    .help = Zumba con esa frecuencia, en hercios, hasta «detiene el sonido», en lugar del último tono de este objeto. Un número mayor suena más agudo.
tile-stop_sound = { $me } detiene el sonido
    .help = Detiene los sonidos, las notas y el tono de este objeto.
tile-volume = { $me }: volumen
    .help = Con qué fuerza suena este objeto, de 0 a 100.

advice-unknown-sound = no hay ningún sonido llamado «{ $name }», así que esto no suena

sound-damaged = { $cause }; el sonido «{ $name }» se conserva tal cual, pero no se puede reproducir
sound-name-too-long = el nombre de un sonido puede tener { $limit } caracteres
sound-not-base64 = esto está dañado: no es base64
wav-damaged = esto está dañado: no es un WAV completo
wav-empty = aquí no hay ningún sonido
wav-encoding = este WAV está comprimido o es de un tipo poco común. Guárdalo de nuevo como WAV de 16 bits
wav-not-wav = esto no es un sonido WAV
wav-other-kind = Ticktoys no puede leer sonidos { $kind }. Guárdalo como WAV y añade ese archivo
wav-too-long = un sonido puede durar { $limit } segundos, y este dura { $seconds }

section-own-sounds = Propios
own-sounds-none = Suelta aquí un archivo WAV.
add-sound = Añadir un sonido…
add-sound-short = Sonido
picker-sound = Elige un sonido
sound-added = Añadiste el sonido «{ $name }»
sound-play = Escuchar { $name }
sound-delete = Borrar el sonido { $name }
sound-length = { $seconds } s
sound-is-damaged = dañado
sound-mute = Silenciar todo
sound-is-muted = El sonido está silenciado. Puedes activarlo en el menú «Ver».
gesture-add-sound = añadir el sonido { $name }
gesture-delete-sound = borrar el sonido { $name }
