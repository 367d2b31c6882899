paint = Pintar
paint-new = Pintar um novo objeto
paint-again = Repintar
paint-background = Pintar o fundo
paint-background-instead = Pintar antes o fundo
paint-title-new = Pinte algo novo
paint-title-sketch = Pintando { $name }
paint-title-background = Fundo de { $name }
gesture-paint = pintar { $name }

paint-brush = Pincel
paint-eraser = Borracha
paint-fill = Preencher
paint-hand = Mover a vista
paint-line = Linha
paint-rectangle = Retângulo
paint-filled-rectangle = Retângulo cheio
paint-ellipse = Elipse
paint-filled-ellipse = Elipse cheia
paint-width = { $pixels ->
    [1] 1 pixel de largura
   *[other] { $pixels } pixels de largura
}
paint-color = Tinta { $color }
paint-rainbow = Arco-íris de cores

paint-soft-brush = Pincel suave
paint-stamp = Carimbo
paint-words = Palavras
paint-words-field = Palavras para pintar
paint-font-size = Letras de { $pixels } pixels de altura
paint-select = Selecionar e mover
paint-select-all = Selecionar tudo
paint-flip-left-right = Espelhar
paint-flip-up-down = Inverter
paint-cut = Recortar
paint-make-stamp = Criar carimbo
paint-handle = Arraste para mudar o tamanho
paint-own-stamps = Neste projeto
paint-stamp-of = Carimbo { $name }
paint-stamp-size = Carimbo a { $percent }%
paint-paste-nothing = não há imagem para colar. Copie uma primeiro.

paint-onion = Ver o palco
paint-onion-hidden = Esconder o resto do palco
paint-onion-faint = Mostrar o resto do palco bem claro
paint-onion-full = Mostrar o resto do palco com nitidez

paint-facing = Para onde olha?
paint-faces-left = Olha para a esquerda, e fica de pé
paint-faces-up = Olha para cima, e gira ao andar
paint-faces-right = Olha para a direita, e fica de pé

paint-undo = Desfazer o último traço
paint-redo = Refazer o traço
paint-clear = Limpar
paint-keep = Guardar
paint-discard = Descartar
paint-go-on = Continuar a pintar
paint-throw-away = Descartar minha pintura
paint-empty = não há pintura para guardar. Pinte algo, ou aperte Descartar.

dropper = Pegar uma cor do palco
dropper-hint = Clique na cor que você quer
colors-own = Cores de { $name }
color-own = { $color } de { $name }
colors-recent = Cores recentes
color-recent = Cor recente { $color }
