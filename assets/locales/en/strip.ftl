players-more = { $count } more
players-all = All players
stage-tools = Zoom and fence
