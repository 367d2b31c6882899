kind-grid = Cuadrícula

tile-columns = { $me }: columnas
    .help = Cuántas celdas tiene la cuadrícula de izquierda a derecha.
tile-rows = { $me }: filas
    .help = Cuántas celdas tiene la cuadrícula de abajo arriba.
tile-total = { $me }: total
    .help = La suma de los números de todas sus celdas.
tile-value_at = { $me } valor bajo { $a }
    .help = El número de la celda donde está un objeto. Fuera de la cuadrícula es 0.
tile-uphill = { $me } cuesta arriba desde { $a }
    .help = La dirección desde la celda de un objeto hacia la celda vecina más alta. Si todas son iguales, la dirección del propio objeto.
tile-cell = { $me } columna { $a } fila { $b }
    .help = El número de una celda. La columna 1, fila 1 está abajo a la izquierda.
tile-set_at = { $me } bajo { $a } pone { $b }
    .help = Pone un número en la celda donde está un objeto.
tile-add_at = { $me } bajo { $a } suma { $b }
    .help = Suma al número de la celda donde está un objeto.
tile-set_cell = { $me } en columna { $a } fila { $b } pone { $c }
    .help = Pone un número en una celda. La columna 1, fila 1 está abajo a la izquierda.
tile-diffuse = { $me } difunde { $a }
    .help = Reparte los números: cada celda da esa parte, de 0 a 1, a las ocho que la rodean.
tile-decay = { $me } se desvanece { $a }
    .help = Reduce los números: cada celda pierde esa parte, de 0 a 1.
tile-fill = { $me } se llena con { $a }
    .help = Pone el mismo número en todas las celdas.

fault-grid-too-big = una cuadrícula puede tener como máximo { $limit } columnas y { $limit } filas
fault-no-cell = no existe la { $axis ->
    [column] columna
   *[row] fila
} { $index }: usa un número de 1 a { $count }
fault-not-a-grid = { $name } no es una cuadrícula, así que no tiene celdas
fault-not-a-share = una parte va de 0 a 1, como 0.5 para la mitad, no { $number }
grid-damaged = los números de esta cuadrícula están dañados
