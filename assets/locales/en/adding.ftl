### Adding things to the stage, and arranging them there.

## Files that are brought in

add-picture-file = Picture from a file…
background-from-file = Background from a file…
background-remove = Take the background off
gesture-background = change the background of { $name }
name-picture = Picture
picker-background = Choose a background for { $name }
picker-picture = Choose a picture

import-failed = That file could not be added
import-warnings = It is added, but something is left out
import-blank = there is nothing to see in this drawing
import-damaged = this { $kind } picture is damaged, or part of it is missing
import-empty = the file is empty
import-no-picture = it is not a picture
import-other-picture = Ticktoys cannot read { $kind } pictures. Save it as PNG or JPEG, and add that
import-svg-image = other pictures inside an SVG drawing are not shown. Save it as PNG to keep them
import-svg-text = words in an SVG drawing are not shown. Save it as PNG to keep them
import-too-intricate = this drawing is too intricate. Save it as PNG, and add that
import-too-many-pixels = { $width } by { $height } pixels is too large. Make the picture smaller first
import-too-much-memory = the picture is too large. Make it smaller first
import-unknown = it is not a kind of file that Ticktoys can add. Pictures must be PNG, JPEG, GIF or SVG, and sounds WAV
import-unusual = this is an unusual kind of { $kind }. Save it again as a plain PNG or JPEG
