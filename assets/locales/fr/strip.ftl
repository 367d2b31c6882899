players-more = { $count } de plus
players-all = Tous les objets
stage-tools = Zoom et barrière
