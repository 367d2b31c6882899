players-more = { $count } mehr
players-all = Alle Objekte
stage-tools = Zoom und Zaun
