### Adding things to the stage, and arranging them there.

## Files that are brought in

add-picture-file = Picture from a file…
add-sound-file = Sound from a file…
background-from-file = Background from a file…
background-remove = Take the background off
gesture-background = change the background of { $name }
picker-background = Choose a background for { $name }
picker-picture = Choose a picture

import-failed = That file could not be added
import-warnings = It is added, but something is left out
import-none = None of those files could be added
import-some = Only some of those files were added
import-all = Added { $count } files: { $names }
import-all-with-warnings = They are added, but something is left out
import-line-added = { $file } was added
import-line-opened = { $file } was opened
import-line-warning = { $file } was added, but { $cause }
import-line-also = { $first }. Also, { $second }
import-line-refused = { $file } was not added: { $cause }
import-project-alone = this is a project or a test. To open it, drop it on its own
import-blank = there is nothing to see in this drawing
import-damaged = this { $kind } picture is damaged, or part of it is missing
import-empty = the file is empty
import-no-picture = it is not a picture
import-first-frame = Only the first picture of this animation is used here
import-too-intricate = this drawing is too intricate. Save it as PNG, and add that
import-too-many-pixels = { $width } by { $height } pixels is too large. Make the picture smaller first
import-too-much-memory = the picture is too large. Make it smaller first
import-unusual = this is an unusual kind of { $kind }. Save it again as a plain PNG or JPEG
import-other-picture = Ticktoys cannot read { $kind } pictures here. Open it in a photo app, save it as JPEG, and add that
import-unknown = it is not a kind of file that Ticktoys can add. Try a picture such as PNG, JPEG or SVG, or a sound such as MP3 or WAV
import-bad-profile = its colour profile cannot be used, so its colours may be a little wrong
import-cmyk-without-profile = it is made for printing (CMYK) and has no colour profile, so its colours may be too bright
import-first-frame-only = this browser gives only the first frame of an animated WebP. Save it as GIF to keep them all
import-svg-image = a picture inside this drawing is missing or changed: { $cause }
import-svg-link = it only links to “{ $names }”, which is left out. Embed that in the drawing, or save it as PNG
import-svg-text-box = the words in a text box are left out. Save it as PNG to keep them
import-svg-letters = no font on this computer has “{ $letters }”, so a box is drawn instead

## Other programs' files, which can be neither added nor opened
foreign-archive = this is a packed file ({ $kind }). Unpack it first, and use the files inside
foreign-broken-zip = this zip file or Etoys project is cut short or damaged, and cannot be unpacked
foreign-document = this is a document ({ $kind }), which Ticktoys cannot read. Save a picture from it as PNG or JPEG, and add that
foreign-scratch = this is a Scratch project, which Ticktoys cannot open. Export its costumes and sounds in Scratch, and add those
foreign-scratch-sprite = this is a Scratch sprite, which Ticktoys cannot open. Export its costumes and sounds in Scratch, and add those
foreign-snap = this is a Snap! file, which Ticktoys cannot open. Export its costumes and sounds in Snap!, and add those
foreign-video = this is a video, which Ticktoys cannot play
foreign-web-page = this is a web page. Open it in a browser

## Files that can be added, but not opened
foreign-picture = this is a picture, not a project. To add it to a project, drop it on the window
foreign-sound = this is a sound or a video, not a project. To add its sound to a project, drop it on the window

## The Add panel

add-star-shape = Star shape
group-characters = People and animals
group-containers = Containers
group-creatures = Creatures
group-games = Games
group-scenery = Scenery and treasures
group-shapes = Shapes
group-vehicles = Vehicles and parts
group-widgets = Words and controls
kind-book = Book
kind-holder = Holder
kind-joystick = Joystick
kind-polygon = Polygon
kind-sector = Sector
kind-slider = Slider
kind-star = Star
stock-android = Android
stock-apple = Apple
stock-arrow = Arrow
stock-astronaut = Astronaut
stock-athlete = Athlete
stock-banana = Banana
stock-basket = Basket
stock-beach = Beach
stock-bedroom = Bedroom
stock-bee = Bee
stock-bird = Bird
stock-boat = Boat
stock-bomb = Bomb
stock-boy = Boy
stock-bus = Bus
stock-butterfly = Butterfly
stock-castle = Castle
stock-cat = Cat
stock-cave = Cave
stock-cherries = Cherries
stock-classroom = Classroom
stock-cloud = Cloud
stock-cow = Cow
stock-crash = Crash
stock-crate = Crate
stock-desert = Desert
stock-dinosaur = Dinosaur
stock-doctor = Doctor
stock-dog = Dog
stock-duckling = Duckling
stock-farm = Farm
stock-flame = Flame
stock-flower = Flower
stock-football = Football pitch
stock-forest = Forest
stock-frog = Frog
stock-froglet = Froglet
stock-gem = Gem
stock-ghost = Ghost
stock-girl = Girl
stock-grandma = Grandma
stock-grandpa = Grandpa
stock-ground = Ground
stock-heart = Heart
stock-horse = Horse
stock-house = House
stock-kitchen = Kitchen
stock-kitten = Kitten
stock-knight = Knight
stock-ladder = Ladder
stock-lander = Lander
stock-maze-easy = Easy maze
stock-maze-hard = Hard maze
stock-maze-medium = Medium maze
stock-meadow = Meadow
stock-moon = Moon
stock-moon-surface = On the moon
stock-night = Night
stock-orange = Orange
stock-paddle = Paddle
stock-pear = Pear
stock-plane = Plane
stock-platform = Platform
stock-platform-long = Long platform
stock-platform-short = Short platform
stock-puppy = Puppy
stock-robin = Robin
stock-salmon = Salmon
stock-sensor = Sensor
stock-sky = Sky
stock-snow = Snow
stock-space = Space
stock-spikes = Spikes
stock-spring = Spring
stock-strawberry = Strawberry
stock-street = Street
stock-sun = Sun
stock-theatre = Theatre
stock-treasure = Treasure
stock-underwater = Under the sea
stock-wizard = Wizard

## Containers and books

embed-erased = { $name } is in the trash
embed-in = Embed in…
embed-in-host = In { $host }
embed-no-host = there is no other player to embed { $name } in
take-out = Take out of { $container }
book-add-page = Add a page after this one
book-delete-named = Delete { $name } and everything on it
book-delete-page = Delete this page
book-next = Next page
book-page-of = Page { $number } of { $count }
book-previous = Previous page
gesture-add-page = add a page to { $name }
gesture-put-in = put { $name } in { $container }
gesture-take-out = take { $name } out of { $container }
gesture-turn-page = turn a page of { $name }

## Handles

corner = Corner { $number }: drag it, or click to remove it
corner-add = Add a corner after corner { $number }
corner-needed = this polygon needs at least { $count } corners
corner-remove = Remove this corner
gesture-reshape = change the corners of { $name }
gesture-slide = slide { $name }
halo-bottom-side = Stretch the bottom
halo-left-side = Stretch the left side
halo-right-side = Stretch the right side
halo-top-side = Stretch the top
halo-label = Change the label
typing-done = Done
halo-words = Change the words

## Players from another project

bring-player = Bring a player from another project…
picker-players = Choose the project to bring players from
bring-title = Bring players from “{ $file }”
bring-hint = Pick one or more. Each comes with its scripts.
bring-one = Bring { $name }
bring-companions = Also bring the players that their scripts use: { $names }
bring-them = { $count ->
    [one] Bring 1 player
   *[other] Bring { $count } players
}
bring-done = Added { $names }
bring-nobody = this project has no players but its World

## Present mode

present = Present
present-help = Play from the start, with only the stage
present-key = Key { $key }
present-leave = Back to the editor (Escape)
present-open-editor = Open in the editor
