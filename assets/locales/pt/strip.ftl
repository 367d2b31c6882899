players-more = mais { $count }
players-all = Todos os objetos
stage-tools = Zoom e cerca
