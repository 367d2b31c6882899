### Costumes and backdrops.

## The strip in the viewer

costume-add-short = Costume
backdrop-add-short = Backdrop
costume-add = Add a costume
backdrop-add = Add a backdrop
costume-thumbnail = Costume { $number }: { $name }
backdrop-thumbnail = Backdrop { $number }: { $name }
costume-menu = Menu of { $name }
costume-earlier = Move left
costume-later = Move right

## Adding

costume-paint = Paint a new costume
backdrop-paint = Paint a new backdrop
costume-from-file = Costume from a file…
backdrop-from-file = Backdrop from a file…
backdrop-choose = Choose a backdrop…
paint-title-costume = A new costume for { $name }
paint-title-backdrop = A new backdrop for { $name }
import-too-many-frames = this animation is too long, so it ends with frame { $count }
import-damaged-frame = this animation is damaged after frame { $count }

## Undo

gesture-wear = change to { $name }
gesture-add-costume = add { $name } to { $player }
gesture-duplicate-costume = duplicate { $name }

## What cannot be done

costume-is-last = { $player } needs at least one costume
costume-name-taken = another picture in this project is called “{ $name }”
costumes-none = { $player } has no costumes or backdrops yet
fault-no-picture = a picture is missing here
fault-unknown-costume = { $player } has no costume called “{ $name }”
fault-unknown-backdrop = { $player } has no backdrop called “{ $name }”
fault-too-many-costumes = { $player } can have at most { $limit } costumes
fault-too-many-backdrops = { $player } can have at most { $limit } backdrops
