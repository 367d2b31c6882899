//! An open project in the public API.

use std::fmt;
use std::path::Path;

use super::{Error, ErrorKind, Tick, Value};
use crate::base::{Message, Point, limits, message};
use crate::engine::{Recording, TraceLevel};
use crate::format::{self, InputSchedule, Opened};
use crate::model::{Input, Text};
use crate::platform;
use crate::present::say;
use crate::present::trace::TickTrace;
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
    /// What [`feed`](Self::feed) was given. The entries of the next tick have been sent already.
    fed_input: Vec<InputSchedule>,
}

impl Project {
    /// Opens a project file.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or is not a project. A lesser problem, such as a
    /// broken tile, goes to [`warnings`](Self::warnings).
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        platform::open_project(path.as_ref()).map(Self::new).map_err(Error::opening)
    }

    /// Opens a project from the contents of a file.
    ///
    /// # Errors
    ///
    /// If that is not a project.
    pub fn from_json(json: impl AsRef<[u8]>) -> Result<Self, Error> {
        format::read_project(json.as_ref()).map(Self::new).map_err(Error::opening)
    }

    fn new(Opened { document, warnings, .. }: Opened) -> Self {
        let mut simulator = Simulator::new(document);
        simulator.keep_plots();
        let trace_limit = limits::KEPT_ENTRIES;
        simulator.set_recording(Recording { lists: true, trace: TraceLevel::Calls, trace_limit });
        let warnings = warnings.iter().map(say).collect();
        Self { simulator, warnings, watches: Vec::new(), fed_input: Vec::new() }
    }

    /// Problems that did not stop the project from opening, such as unknown keys, broken tiles and
    /// damaged pictures, followed by those in input that was [fed](Self::feed).
    pub fn warnings(&self) -> impl Iterator<Item = &str> {
        self.warnings.iter().map(String::as_str)
    }

    /// Replaces the project's seed, and restarts the random numbers from it.
    pub fn set_seed(&mut self, seed: u64) {
        self.simulator.reseed(seed);
    }

    /// Goes back to the project's start, as the Reset button does. Input that still waits is
    /// dropped, and watches are kept.
    ///
    /// ```
    /// let mut project = ticktoys::Project::open("projects/random-race.json")?;
    /// let first = [project.tick(), project.tick()];
    /// project.reset();
    /// assert_eq!([project.tick(), project.tick()], first);
    /// # Ok::<(), ticktoys::Error>(())
    /// ```
    pub fn reset(&mut self) {
        self.simulator.reset();
        self.fed_input.clear();
    }

    /// Runs the next tick. A script's fault is no error: the tick reports it, and the rest go on.
    pub fn tick(&mut self) -> Tick {
        let report = self.simulator.tick();
        let values = self.watches.iter().map(|text| (text.clone(), self.simulator.watch(text)));
        let tick = Tick::new(TickTrace { report, values: values.collect() });
        for input in self.fed_input.iter().flat_map(|fed| fed.at(tick.number() + 1)) {
            self.simulator.send(input);
        }
        tick
    }

    /// The scripts that are ticking, front to back, as `Player.script`.
    ///
    /// ```
    /// let mut project = ticktoys::Project::from_json(
    ///     r#"{ "ticktoys": 1, "players": [ { "name": "World", "scripts": [
    ///         { "name": "spin", "status": "ticking", "tiles": ["do(beep)"] },
    ///         { "name": "beep", "tiles": [] } ] } ] }"#,
    /// )?;
    /// project.tick();
    /// assert!(project.ticker_queue().eq(["World.spin"]));
    /// assert!(project.fire_once_queue().eq([(2, "World.beep".to_owned())]));
    /// # Ok::<(), ticktoys::Error>(())
    /// ```
    pub fn ticker_queue(&self) -> impl Iterator<Item = String> {
        let world = self.simulator.world();
        world.tickers().map(|script| world.script_name(script).to_string())
    }

    /// The single runs that wait, in the order in which they will run: each one's tick, and its
    /// script as `Player.script`. The rest of a run is listed under its script, or as `input` if
    /// it has none. One that waits for a typed line has no tick yet, and is left out.
    pub fn fire_once_queue(&self) -> impl Iterator<Item = (u64, String)> {
        let world = self.simulator.world();
        world.waiting_runs().filter_map(|(due, run)| {
            let script = world.script_of(run).map(|script| world.script_name(script));
            Some((due.tick()?, crate::present::trace::script_or_input(script.as_ref())))
        })
    }

    /// The present value of script text such as `Car.x`, read as the World. Nothing changes.
    ///
    /// # Errors
    ///
    /// If the text does not parse, faults, or would change the world.
    pub fn evaluate(&mut self, expression: &str) -> Result<Value, Error> {
        self.check_syntax(expression)?;
        let value = self.simulator.watch(expression);
        value.map(|value| Value::of(&value)).map_err(|cause| ErrorKind::Fault.because(cause))
    }

    fn check_syntax(&self, expression: &str) -> Result<(), Error> {
        let world = self.simulator.world();
        let parsed = syntax::read_value(&Scope::of_player(world, world.root()), expression);
        parsed.map(drop).map_err(|cause| ErrorKind::Syntax.because(cause))
    }

    /// Adds an expression to the [`watches`](Tick::watches) and [`values`](Tick::values) of every later tick.
    ///
    /// # Errors
    ///
    /// If the text does not parse.
    pub fn watch(&mut self, expression: &str) -> Result<(), Error> {
        self.check_syntax(expression)?;
        if !self.watches.iter().any(|known| known == expression) {
            self.watches.push(expression.to_owned());
        }
        Ok(())
    }

    /// Schedules the contents of an input file, as `ticktoys run --input` takes it: a JSON list of
    /// keys, pointer moves and lines, each with the number of its tick.
    ///
    /// ```
    /// use ticktoys::{Project, Value};
    ///
    /// let mut project = Project::open("projects/drive-a-car.json")?;
    /// project.feed(r#"[{ "tick": 2, "key_down": "space" }]"#)?;
    /// for is_down in [false, true] {
    ///     project.tick();
    ///     assert_eq!(project.evaluate(r#"key_is_down("space")"#)?, Value::Boolean(is_down));
    /// }
    /// # Ok::<(), ticktoys::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If that is not a list of input, or an entry is for a tick that has passed. Then none of it
    /// is scheduled.
    pub fn feed(&mut self, json: impl AsRef<[u8]>) -> Result<(), Error> {
        let (timetable, warnings) = format::read_input(json.as_ref()).map_err(Error::opening)?;
        let next = self.simulator.world().tick + 1;
        if let Some(tick) = timetable.first_tick().filter(|&tick| tick < next) {
            let cause = message!("input-too-late", tick = tick, next = next);
            return Err(ErrorKind::InvalidInput.because(cause));
        }
        for input in timetable.at(next) {
            self.simulator.send(input);
        }
        self.fed_input.push(timetable);
        self.warnings.extend(warnings.iter().map(say));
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
        self.simulator.send(input.map_err(|cause| ErrorKind::InvalidInput.because(cause))?);
        Ok(())
    }

    /// Saves all that is needed to go on from the last tick. Input that still waits is not saved.
    ///
    /// The version that it replaces is kept beside it, with `.bak` after its name.
    ///
    /// # Errors
    ///
    /// If the file cannot be written, or holds an Etoys project. It is never left half written.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        platform::save_project(path.as_ref(), self.simulator.document())
            .map_err(|cause| ErrorKind::Io.because(cause))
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
