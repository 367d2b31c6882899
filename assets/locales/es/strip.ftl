players-more = { $count } más
players-all = Todos los objetos
stage-tools = Zoom y valla
