### Ziele: Tests, die eine Bedingung verlangen.

test-seed-and-seeds = ein Test hat „seed“ oder „seeds“, nicht beides
test-too-many-seeds = ein Test hat höchstens { $limit } Startwerte
test-on-later-try = { $cause } (im Versuch { $number }, mit anderem Zufall: Startwert { $seed })
goal-unreadable = das Ziel „{ $text }“ ist nicht lesbar: { $cause }
goal-unfinished = dieses Ziel hat eine leere Lücke
goal-not-yes-or-no = es ergibt { $value } und nicht ja oder nein
goal-one-second = 1 Sekunde
goal-seconds = { $seconds } Sekunden
goal-has-no-value = „{ $condition }“ ließ sich nach { $time } nicht ausrechnen: { $cause }
goal-missed-within = „{ $condition }“ wurde in { $time } nicht wahr
goal-missed-always = „{ $condition }“ stimmte nach { $time } nicht, muss aber immer stimmen
goal-missed-at-end = „{ $condition }“ stimmte am Ende nicht, nach { $time }
goal-and-seen = { $before }. { $seen }
goal-seen = { $what } war { $value }
goal-seen-constant = { $what } blieb bei { $value }
goal-seen-lowest = { $what } wurde nicht kleiner als { $value }
goal-seen-highest = { $what } wurde nicht größer als { $value }
goal-seen-range = { $what } blieb zwischen { $low } und { $high }
goal-hint = Tipp: { $hint }
