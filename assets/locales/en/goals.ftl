### Goals: tests that ask for a condition.

test-seed-and-seeds = a test has “seed” or “seeds”, not both
test-too-many-seeds = a test has at most { $limit } seeds
test-on-later-try = { $cause } (on try { $number }, with other luck: seed { $seed })
goal-unreadable = the goal “{ $text }” cannot be read: { $cause }
goal-unfinished = this goal has an empty slot
goal-not-yes-or-no = it gives { $value }, and not yes or no
goal-one-second = 1 second
goal-seconds = { $seconds } seconds
goal-has-no-value = “{ $condition }” could not be worked out after { $time }: { $cause }
goal-missed-within = “{ $condition }” did not come true within { $time }
goal-missed-always = “{ $condition }” was not true after { $time }, but it must always be
goal-missed-at-end = “{ $condition }” was not true at the end, after { $time }
goal-and-seen = { $before }. { $seen }
goal-seen = { $what } was { $value }
goal-seen-constant = { $what } stayed at { $value }
goal-seen-lowest = { $what } got no lower than { $value }
goal-seen-highest = { $what } got no higher than { $value }
goal-seen-range = { $what } stayed between { $low } and { $high }
goal-hint = Hint: { $hint }
