### The gallery of examples. Each has a title, and a line on what it teaches.

example-group-first = Start from an example
    .about = Play it, open it up, change anything.
example-drive-a-car = Drive a car
    .about = Steer with a wheel
example-polygons = Polygons and spirals
    .about = Draw with Repeat and a pen
example-robot-car = Robot car
    .about = Follow a road by its color
example-random-race = Random race
    .about = Variables and chance
example-great-race = The great race
    .about = Four drivers on one track

example-group-science = Make it move
    .about = Animation and science, one tick at a time.
example-flip-book = Flip book
    .about = Animate with four pictures
example-speed = Speed and acceleration
    .about = See speed as a trail of dots
example-lunar-lander = Lunar lander
    .about = Land softly against gravity
example-spring = Spring
    .about = Plot a bouncing weight
example-salmon = Salmon
    .about = Find the way by feedback

example-group-stories = Stories and quizzes
    .about = Characters who talk, wait and ask.
example-joke = Knock, knock
    .about = Tell a joke, line by line
example-story-book = Story book
    .about = Pages that come alive
example-quiz = Times-table quiz
    .about = Ask, and check the answer

example-group-games = Games
    .about = Play first. Then change the rules.
example-catch = Catch the fruit
    .about = Three lives, then play again
example-platforms = Platform jump
    .about = Run, jump and collect coins
example-pong = Pong
    .about = Keys, bounces and a score

example-group-crowds = Crowds
    .about = Thousands of siblings, with a few small rules.
example-epidemic = Epidemic
    .about = One cough among 10,000 people
example-gas = Gas
    .about = 2,000 particles lift a piston
example-ants = Ants
    .about = A trail of scent leads to food

example-group-programs = Real programs
    .about = Bigger projects, made of the same tiles.
example-bowling = Bowling
    .about = A score card that tests itself
example-adventure = Hollow Hill
    .about = Explore a cave by typing
example-thud = Thud
    .about = Dwarfs against trolls, for two
example-invaders = Invaders
    .about = A whole arcade game

example-group-control = What happens next?
    .about = Puzzles about how scripts run. Guess first, then try.
example-control-three-ways = Call, do and start
    .about = Three ways to run a script
example-control-five-scripts = Five scripts
    .about = In which order do they print?
example-control-add-and-mult = Add and mult
    .about = A call now, or a do next tick
example-control-stop-itself = Stop yourself
    .about = Can a script stop half way?
example-control-pause-and-stop = Pause or stop
    .about = Which one does Go start again?
example-control-fires-per-tick = Fires per tick
    .about = Running more than once a tick
example-control-door = The door
    .about = A key and a coin, four ways
example-control-counted-ticker = Counting
    .about = A ticker, Repeat and While
example-control-two-tyres = Two tyres
    .about = When two tests both say yes
