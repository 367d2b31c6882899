kind-connector = Conector

book-revert-page = Deixar esta página como no início
clip-switch = Cortar o que fica de fora
parts-bin-switch = Caixa de peças: dar cópias
link-to-page = Ligar a uma página…
link-leads-to = Leva a { $page }
link-page-in = Página { $number } de { $book }
link-remove = Tirar a ligação
name-link-script = ligação
gesture-link = ligar { $name } a { $page }
gesture-unlink = tirar a ligação de { $name }

gesture-move-end = mover uma ponta de { $name }
connector-start = Início: arraste para um objeto
connector-end = Fim: arraste para um objeto
connector-arrows = Pontas de seta
connector-start-arrow = No início
connector-end-arrow = No fim
