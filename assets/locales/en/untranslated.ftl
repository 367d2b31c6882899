### Words that go into files, or that tools read. No other language has this file.

## Names that the editor makes up

name-script = script
name-button-script = pressed
name-picture = Picture
name-back = Back
name-next = Next
name-page = Page1
name-sketch = Sketch

## Test files, and the results of tests

story-script = { $player }.{ $script }
test-about = A run of { $title }, as it was played
test-about-untitled = A run, as it was played
test-summary = { $passed } passed, { $failed } failed
test-passed = ok   { $file }
test-failed = FAIL { $file }
test-refused = FAIL { $file } (refused)

## What an Etoys import writes into the project

etoys-smalltalk-note = Smalltalk, which does not run here:
etoys-tile-note = Not carried over from Etoys: { $tile }
etoys-no-such-script-note = In Etoys this line named “{ $name }”, which is no script, and so did nothing
etoys-placeholder-label = { $name } ({ $kind }, not carried over)
etoys-missing-picture-label = { $name } (no picture)
etoys-stop = Stop
etoys-go = Go
