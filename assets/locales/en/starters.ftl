### Starters: projects that a teacher has prepared for pupils.

## In files

starter-instructions-too-long = the instructions are longer than { $limit } characters
starter-unknown-tile = there is no tile called “{ $name }”
starter-test-damaged = { $cause } (this test is kept, and will fail)
