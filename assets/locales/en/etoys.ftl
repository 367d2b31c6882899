### Opening Etoys projects.

## Refusals

etoys-other-file = this is not an Etoys project
etoys-no-member = this zip file has no Etoys project in it
etoys-cut = this Etoys project is cut short or damaged, and cannot be unpacked
etoys-damaged = this Etoys project is damaged: its objects cannot be read
etoys-no-world = this Etoys file has no project with a world in it
etoys-too-large = this Etoys project unpacks to more than { $limit } MiB
etoys-tangled = this Etoys project cannot be converted: a part of it lies inside itself, or it has too many or too deeply nested parts
etoys-s-expression = this Etoys project is in the S-expression format, which cannot be read. Open it in Etoys and keep it in the usual format
etoys-does-not-fit = this Etoys project goes beyond a limit of Ticktoys: { $cause }
etoys-would-overwrite = this is the Etoys project itself. Give the converted project another name

## The report

etoys-report = Not everything could be carried over from Etoys
etoys-imported = Opened from Etoys. Save makes a new file, and leaves the Etoys one as it is.
etoys-smalltalk = { $player }’s script “{ $name }” is written in Smalltalk. It is kept as notes, and does nothing
etoys-tile = { $player }’s script “{ $name }” has a tile that Ticktoys lacks, and keeps it as a note: { $tile }
etoys-event = { $player }’s script “{ $name }” waits for “{ $event }”, which never happens here
etoys-renamed = { $player }’s script “{ $old }” is now “{ $name }”, since a variable has that name
etoys-variable = { $player }’s variable “{ $name }” holds something that Ticktoys lacks, and starts empty
etoys-placeholder = “{ $name }” ({ $kind }) is only a placeholder here
etoys-only-looks = “{ $name }” ({ $kind }) keeps its words and pictures here, and does nothing
etoys-calendar = the calendar “{ $name }” only shows its month here. Its date is in its variable “julianDay”
etoys-missing-picture = the picture of “{ $name }” is not in the file, or cannot be read
etoys-only-picture = each { $kind } is only a picture here
etoys-button = the button “{ $name }” does nothing here. In Etoys it did “{ $action }”
etoys-button-opens-script = the button “{ $name }” opened a script. Here, click a player to see its scripts
etoys-watcher = the watcher “{ $name }” shows something that Ticktoys lacks, and no longer changes
etoys-joystick = the joystick “{ $name }” now springs back when it is let go
etoys-bent-connector = the connector “{ $name }” has bends, so here it is a plain line that does not follow what it joins
etoys-color-patch = the patch “{ $name }” shows its numbers as shades of one colour here
etoys-sound = the sound “{ $name }” is damaged or too long, and is left out
etoys-loose-tiles = { $count ->
    [one] a tile that lay on the stage is only a label
   *[other] { $count } tiles that lay on the stage are only labels
  } here. Take tiles from the viewer
