## The list of pictures and sounds

media-menu = Pictures and sounds…
media-title = Pictures and sounds
media-none = This project has no pictures or sounds of its own yet.
media-pixels = { $width } × { $height } pixels
media-kilobytes = { $size } KB
media-megabytes = { $size } MB
media-total = In all: { $size }
media-delete = Delete { $name }
media-remove-unused = Remove the unused ({ $count })
media-may-be-used = “Maybe” means that a tile works out the name, or takes it from a variable. Those are kept.
gesture-remove-unused = remove the unused pictures and sounds

media-unused = Not used
media-worn = { $player } shows it
media-costume = Costume of { $player }
media-at-start = { $player }, at the start
media-erased = { $player }, erased
media-usual-sound = { $player }’s own sound
media-variable = { $player }’s { $name }
media-rest = A script that waits
media-test = The teacher’s test
media-maybe = Maybe: { $place }

media-player-gone = { $player } is not on the stage now.
media-all-used = every picture and sound is in use now
media-still-held = { $player } still has { $name }, now or at the start, so it cannot be deleted
media-held-by-a-run = a script that waits still has { $name }. Press Reset first.
