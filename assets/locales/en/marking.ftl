### Marking a class.

class-pupil = pupil
class-too-many-files = there are over { $limit } files here, the most for one class
class-zip-damaged = this could not be unpacked ({ $cause }). Unpack the zip yourself, and use its folder
class-zip-password = this has a password. Unpack the zip yourself, and use its folder
class-zip-too-large = the projects in this zip unpack to over { $limit } MiB

marking-menu = Mark a class…
marking-title = Marks for { $title }
marking-invitation = Drop your pupils’ work here, or choose it above: a folder, a zip or many files. Their files are not changed, and nothing leaves this computer.
marking-choose-files = Choose files or a zip…
marking-choose-folder = Choose a folder…
marking-picker = Choose a folder or a zip
marking-this-folder = Mark this folder
marking-finding = Looking for projects…
marking-progress = { $done } of { $count } marked
marking-go-on = Go on
marking-summary = { $passed } of { $count } passed everything
marking-others = Not projects, so left out ({ $count }): { $names }
marking-hint = Click a result to see it happen
marking-passes = { $passed } of { $count } passed
marking-passed = Passed
marking-open = Open { $pupil }
marking-cell = { $pupil }, { $test }: { $result }
marking-save-csv = Save as CSV…
# The name of a file, without its ending.
marking-csv-file = { $title } marks
marking-back-to-starter = Back to the starter
marking-back-to-class = Back to the class
marking-close = Close the marks
