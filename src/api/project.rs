use std::fmt;
use std::path::Path;

use super::{Error, Tick, Value};
use crate::base::{Message, Point, limits, message};
use crate::engine::{Recording, Story};
use crate::format::{self, Opened};
use crate::model::{Input, Text};
use crate::platform;
use crate::present::say;
use crate::present::trace::Row;
use crate::simulator::Simulator;
use crate::syntax::{self, Scope};

/// An open project, with its clock stopped between two ticks.
///
/// Input waits for the next [`tick`](Self::tick), and is applied at its start in the order given.
/// The same project, seed and input give the same ticks on every machine.
pub struct Project {
    simulator: Simulator,
    warnings: Vec<String>,
    watches: Vec<String>,
}

impl Project {
    /// Opens a project file.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or is not a project. What is merely amiss in it, such as a
    /// broken tile, goes to [`warnings`](Self::warnings).
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        platform::open_project(path.as_ref()).map(Self::new).map_err(Error)
    }

    /// Opens a project from the contents of a file.
    ///
    /// # Errors
    ///
    /// If that is not a project.
    pub fn from_json(json: impl AsRef<[u8]>) -> Result<Self, Error> {
        format::read_project(json.as_ref()).map(Self::new).map_err(Error)
    }

    fn new(Opened { document, warnings, .. }: Opened) -> Self {
        let mut simulator = Simulator::new(document);
        simulator.keep_plots();
        let story_limit = limits::KEPT_ENTRIES;
        simulator.set_recording(Recording { lists: true, story: Story::Calls, story_limit });
        Self { simulator, warnings: warnings.iter().map(say).collect(), watches: Vec::new() }
    }

    /// What was amiss when it was opened: unknown keys, broken tiles, damaged pictures.
    pub fn warnings(&self) -> impl Iterator<Item = &str> {
        self.warnings.iter().map(String::as_str)
    }

    /// Replaces the project's seed, and starts chance afresh from it.
    pub fn set_seed(&mut self, seed: u64) {
        self.simulator.reseed(seed);
    }

    /// Runs the next tick. A script's fault is no error: the tick reports it, and the rest go on.
    pub fn tick(&mut self) -> Tick {
        let report = self.simulator.tick();
        let values = self.watches.iter().map(|text| (text.clone(), self.simulator.watch(text)));
        Tick::new(Row { report, values: values.collect() })
    }

    /// The present value of script text such as `Car.x`, read as the World. Nothing changes.
    ///
    /// # Errors
    ///
    /// If the text does not parse, faults, or would change the world.
    pub fn evaluate(&mut self, expression: &str) -> Result<Value, Error> {
        self.simulator.watch(expression).map(|portable| Value::of(&portable)).map_err(Error)
    }

    /// Adds an expression to the [`values`](Tick::values) of every later tick.
    ///
    /// # Errors
    ///
    /// If the text does not parse.
    pub fn watch(&mut self, expression: &str) -> Result<(), Error> {
        let world = self.simulator.world();
        syntax::read_value(&Scope::of_player(world, world.root()), expression).map_err(Error)?;
        if !self.watches.iter().any(|known| known == expression) {
            self.watches.push(expression.to_owned());
        }
        Ok(())
    }

    /// Has the World run a line of script text, such as `do(Car.drive)`. A line that does not
    /// parse is a fault of the next tick.
    pub fn run_line(&mut self, line: &str) {
        self.simulator.send(Input::Run(line.to_owned()));
    }

    /// Presses a key, such as `"a"`, `"left"` or `"space"`.
    ///
    /// # Errors
    ///
    /// If the name is longer than a text can be.
    pub fn key_down(&mut self, key: &str) -> Result<(), Error> {
        self.send(format::key_named(key).map(Input::KeyDown))
    }

    /// Lets go of a key.
    ///
    /// # Errors
    ///
    /// If the name is longer than a text can be.
    pub fn key_up(&mut self, key: &str) -> Result<(), Error> {
        self.send(format::key_named(key).map(Input::KeyUp))
    }

    /// Moves the pointer, in the World's coordinates.
    ///
    /// # Errors
    ///
    /// If a coordinate is not finite.
    pub fn move_pointer(&mut self, x: f64, y: f64) -> Result<(), Error> {
        let point = Some(Point::new(x, y)).filter(|point| point.is_finite());
        self.send(point.map(Input::Pointer).ok_or_else(|| message!("input-pointer-nowhere")))
    }

    /// Presses the pointer's button.
    pub fn button_down(&mut self) {
        self.simulator.send(Input::ButtonDown);
    }

    /// Lets go of the pointer's button.
    pub fn button_up(&mut self) {
        self.simulator.send(Input::ButtonUp);
    }

    /// Types a line, which becomes `answer` and runs the `answered` scripts.
    ///
    /// # Errors
    ///
    /// If the line is longer than a text can be.
    pub fn type_line(&mut self, line: &str) -> Result<(), Error> {
        self.send(Text::new(line).map(Input::Line).map_err(Message::from))
    }

    fn send(&mut self, input: Result<Input, Message>) -> Result<(), Error> {
        input.map(|input| self.simulator.send(input)).map_err(Error)
    }

    /// Saves all that is needed to go on from the last tick. Input that still waits is not saved.
    ///
    /// The version that it replaces is kept beside it, with `.bak` after its name.
    ///
    /// # Errors
    ///
    /// If the file cannot be written, or holds an Etoys project. It is never left half written.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        platform::save_project(path.as_ref(), self.simulator.document()).map_err(Error)
    }

    /// What [`save`](Self::save) would write.
    pub fn to_json(&self) -> String {
        format::write_project(self.simulator.document())
    }
}

impl fmt::Debug for Project {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let world = self.simulator.world();
        f.debug_struct("Project")
            .field("title", &world.definitions().settings.title)
            .field("tick", &world.tick)
            .finish_non_exhaustive()
    }
}
