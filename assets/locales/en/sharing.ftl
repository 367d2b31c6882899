### Sharing a project as a web page, a recording, a picture or a worksheet.

share = Share
share-help = Make a web page, a recording, a picture or a worksheet
share-menu = Share…
share-page = Web page
share-page-help = plays in any browser
share-recording = Recording as GIF
share-picture = Picture as PNG
share-scripts-svg = Scripts as SVG
share-scripts-text = Scripts as text
share-script-svg = Save as a picture (SVG)
# The name of a file, without its ending.
share-scripts-file = { $title } scripts
share-failed = This could not be shared
share-no-scripts = this project has no scripts yet

## Recording

recording-title = Making the recording…
recording-past = It shows the run from tick { $first } to tick { $last }.
recording-ahead = Nothing has run yet, so it shows the first { $seconds } seconds. Your project stays as it is.
recording-still = nothing would move in the recording: start a script, or play for a while first
recording-cut = The recording ends at tick { $tick }, so that the file does not get too big.

## The web build

web-build-missing = The browser version of Ticktoys is not installed here. It comes with the release’s packages, and as the release’s web zip.
web-build-unusable = this does not hold the browser version of Ticktoys: { $cause }
web-build-damaged = this file is damaged

## ticktoys export

export-needs-format = say what to make: give -o a name that ends in .html, .svg or .txt, or use --format
file-is-project = a project is there, and would be lost; choose another name
export-whole-page = --script is for worksheet, svg and text; a web page holds the whole project
export-web-unused = --web is only for a web page
export-written = wrote { $file }
