media-menu = Imagens e sons…
media-title = Imagens e sons
media-none = Este projeto ainda não tem imagens nem sons próprios.
media-pixels = { $width } × { $height } pixels
media-kilobytes = { $size } KB
media-megabytes = { $size } MB
media-total = No total: { $size }
media-delete = Apagar { $name }
media-remove-unused = Tirar os não usados ({ $count })
media-may-be-used = “Talvez” quer dizer que um bloco calcula o nome, ou o tira de uma variável. Esses ficam.
gesture-remove-unused = tirar as imagens e os sons não usados

media-unused = Sem uso
media-worn = { $player } a mostra
media-costume = Fantasia de { $player }
media-at-start = { $player }, no início
media-erased = { $player }, apagado
media-usual-sound = O som de { $player }
media-variable = { $name } de { $player }
media-rest = Um script que espera
media-test = O teste do professor
media-maybe = Talvez: { $place }

media-player-gone = { $player } não está no palco agora.
media-all-used = todas as imagens e sons estão em uso agora
media-still-held = { $player } ainda tem { $name }, agora ou no início, e por isso não se pode apagar
media-held-by-a-run = um script que espera ainda tem { $name }. Aperte Reiniciar primeiro.
