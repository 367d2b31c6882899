## The paint tool

paint = Paint
paint-new = Paint a new player
paint-again = Repaint
paint-background = Paint the background
paint-background-instead = Paint the background instead
paint-title-new = Paint something new
paint-title-sketch = Painting { $name }
paint-title-background = { $name }’s background
gesture-paint = paint { $name }

paint-brush = Brush
paint-eraser = Eraser
paint-fill = Fill
paint-hand = Slide the view
paint-line = Line
paint-rectangle = Rectangle
paint-filled-rectangle = Filled rectangle
paint-ellipse = Ellipse
paint-filled-ellipse = Filled ellipse
paint-width =
    { $pixels ->
        [one] 1 pixel wide
       *[other] { $pixels } pixels wide
    }
paint-color = Paint color { $color }
paint-rainbow = Rainbow of colors

paint-soft-brush = Soft brush
paint-stamp = Stamp
paint-words = Words
paint-words-field = Words to paint
paint-font-size = Letters { $pixels } pixels high
paint-select = Select and move
paint-select-all = Select all
paint-flip-left-right = Mirror
paint-flip-up-down = Upside down
paint-cut = Cut
paint-make-stamp = Make a stamp
paint-handle = Drag to change the size
paint-own-stamps = In this project
paint-stamp-of = Stamp { $name }
paint-stamp-size = Stamp at { $percent }%
paint-paste-nothing = there is no picture to paste. Copy one first.

paint-onion = See the stage
paint-onion-hidden = Hide the rest of the stage
paint-onion-faint = Show the rest of the stage faintly
paint-onion-full = Show the rest of the stage clearly

paint-facing = Which way does it face?
paint-faces-left = It faces left, and stays upright
paint-faces-up = It faces up, and turns as it goes
paint-faces-right = It faces right, and stays upright

paint-undo = Undo the last stroke
paint-redo = Redo the stroke
paint-clear = Clear
paint-keep = Keep
paint-discard = Discard
paint-go-on = Go on painting
paint-throw-away = Throw my painting away
paint-empty = there is no paint to keep. Paint something, or press Discard.

## Picking a color

dropper = Pick a color from the stage
dropper-hint = Click the color that you want
colors-own = { $name }’s own colors
color-own = { $name }’s { $color }
colors-recent = Recent colors
color-recent = Recent color { $color }
