### Many runs at once, on the command line.

## test --on

class-failed = FAIL
class-file = file
class-none-here = there is no .json project in here
class-not-a-file = this is not an ordinary file
class-passed = ok
class-reason = { $file }, { $test }: { $cause }
class-refused = REFUSED
class-runaway = RUNAWAY
class-too-large = this is over { $limit } MiB, the most for one of a class's files
class-too-many-steps = stopped, because it took over { $limit } steps
class-total = total
class-total-failed = failed
class-total-passed = passed

## sweep

sweep-bad-seeds = seeds are whole numbers from 0, as in 1..100, 1..99:2 or 3,5,8
sweep-bad-step = this step does not lead from the first number to the last; a range is written FIRST..LAST:STEP
sweep-in-run = { $run }: { $cause }
sweep-more-mishaps = … and { $count } more with faults or failed checks
sweep-needs-values = write a name and its values, as in World.speed=1,2,3
sweep-no-seeds = that is no seeds at all; for seed 0 alone, write --seed 0
sweep-set-twice = this is set twice; give all its values in one --set
sweep-too-many = that is more runs than can be counted
