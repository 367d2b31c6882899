costume-add-short = Fantasia
backdrop-add-short = Cenário
costume-add = Adicionar uma fantasia
backdrop-add = Adicionar um cenário
costume-thumbnail = Fantasia { $number }: { $name }
backdrop-thumbnail = Cenário { $number }: { $name }
costume-menu = Menu de { $name }
costume-earlier = Mover para a esquerda
costume-later = Mover para a direita

costume-paint = Pintar uma fantasia
backdrop-paint = Pintar um cenário
costume-from-file = Fantasia de um arquivo…
backdrop-from-file = Cenário de um arquivo…
backdrop-choose = Escolher um cenário…
paint-title-costume = Uma nova fantasia para { $name }
paint-title-backdrop = Um novo cenário para { $name }
import-too-many-frames = esta animação é longa demais, e termina no quadro { $count }
import-damaged-frame = esta animação está danificada depois do quadro { $count }

gesture-wear = mudar para { $name }
gesture-add-costume = adicionar { $name } a { $player }
gesture-duplicate-costume = duplicar { $name }

costume-is-last = { $player } precisa de pelo menos uma fantasia
costume-name-taken = outra imagem deste projeto se chama “{ $name }”
costumes-none = { $player } ainda não tem fantasias nem cenários
fault-no-picture = falta uma imagem aqui
fault-unknown-costume = { $player } não tem uma fantasia chamada “{ $name }”
fault-unknown-backdrop = { $player } não tem um cenário chamado “{ $name }”
fault-too-many-costumes = { $player } pode ter no máximo { $limit } fantasias
fault-too-many-backdrops = { $player } pode ter no máximo { $limit } cenários
