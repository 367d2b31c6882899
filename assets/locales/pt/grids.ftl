kind-grid = Grade

tile-columns = { $me }: colunas
    .help = Quantas células a grade tem da esquerda para a direita.
tile-rows = { $me }: linhas
    .help = Quantas células a grade tem de baixo para cima.
tile-total = { $me }: total
    .help = A soma dos números de todas as células.
tile-value_at = { $me } valor sob { $a }
    .help = O número da célula em que um objeto está. Fora da grade é 0.
tile-uphill = { $me } subida a partir de { $a }
    .help = A direção da célula de um objeto para a vizinha mais alta. Se todas forem iguais, a direção do próprio objeto.
tile-cell = { $me } coluna { $a } linha { $b }
    .help = O número de uma célula. A coluna 1, linha 1 fica embaixo, à esquerda.
tile-set_at = { $me } mude a célula sob { $a } para { $b }
    .help = Põe um número na célula em que um objeto está.
tile-add_at = { $me } sob { $a } some { $b }
    .help = Soma ao número da célula em que um objeto está.
tile-set_cell = { $me } mude coluna { $a } linha { $b } para { $c }
    .help = Põe um número numa célula. A coluna 1, linha 1 fica embaixo, à esquerda.
tile-diffuse = { $me } espalhe { $a }
    .help = Espalha os números: cada célula dá essa parte, de 0 a 1, às oito em volta.
tile-decay = { $me } desbote { $a }
    .help = Diminui os números: cada célula perde essa parte, de 0 a 1.
tile-fill = { $me } preencha com { $a }
    .help = Põe o mesmo número em todas as células.

fault-grid-too-big = uma grade pode ter no máximo { $limit } colunas e { $limit } linhas
fault-no-cell = não há { $axis ->
    [column] coluna
   *[row] linha
} { $index }: use um número de 1 a { $count }
fault-not-a-grid = { $name } não é uma grade, e não tem células
fault-not-a-share = uma parte vai de 0 a 1, como 0.5 para a metade, e não { $number }
grid-damaged = os números desta grade estão danificados
