kind-connector = Conector

book-revert-page = Dejar esta página como estaba al inicio
clip-switch = Recortar lo que sobresale
parts-bin-switch = Caja de piezas: da copias
link-to-page = Enlazar a una página…
link-leads-to = Lleva a { $page }
link-page-in = Página { $number } de { $book }
link-remove = Quitar el enlace
name-link-script = enlace
gesture-link = enlazar { $name } a { $page }
gesture-unlink = quitar el enlace de { $name }

gesture-move-end = mover un extremo de { $name }
connector-start = Inicio: arrástralo hasta un objeto
connector-end = Final: arrástralo hasta un objeto
connector-arrows = Puntas de flecha
connector-start-arrow = En el inicio
connector-end-arrow = En el final
