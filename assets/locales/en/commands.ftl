### The command line.

at-tick = tick { $tick }: { $cause }
cli-cannot-print = the results cannot be written: { $cause }
cli-error = error: { $cause }
cli-more-warnings = … and { $count } more; “ticktoys check” lists all of a project's warnings
cli-no-window = this build has no window; “ticktoys --help” lists the commands that need none
cli-option = { $option } “{ $text }”: { $cause }
cli-unknown-command = “{ $word }” is not one of the commands: { $commands }
cli-warning = warning: { $cause }
launcher-no-menu = a desktop entry needs Linux and a home folder

## run

cli-csv-shows-watches = CSV shows only the values of --watch; for the rest of the trace, use text or JSON
cli-erased = { $player } is in the trash, so its scripts do not run
cli-stats = ticks: { $ticks }, runs: { $runs }, steps: { $steps }, players: { $players }, seconds: { $seconds }, ticks a second: { $rate }
run-past-last-tick = that is too many ticks: the clock stops at tick { $limit }

## play

play-at-line = standard input, line { $line }: { $cause }
play-nobody-listens = no script has the status “answered”, so nothing may hear what is typed
play-not-utf8 = this is not UTF-8 text

## test

test-compares-nothing = this test compares nothing and runs no check
test-differs = { $what }: expected { $expected }, actual { $actual }
test-from-item = { $what }, from item { $item }
test-log-line = log, line { $line }
test-no-line = no such line
test-never-reached = tick { $tick } is expected but never reached: { $run }
test-no-value = { $what }: expected { $expected }, but it has no value: { $cause }

## check

check-broken = broken: { $cause }
check-clean = { $file }: ok
check-summary = { $file }: { $broken ->
    [one] 1 broken tile
   *[other] { $broken } broken tiles
}, { $warnings ->
    [one] 1 warning
   *[other] { $warnings } warnings
}
