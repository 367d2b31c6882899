//! The limit of every loop, depth and allocation that a user controls.

/// Steps in one run, unless the project sets `step_limit`.
pub(crate) const DEFAULT_STEPS: u64 = 20_000_000;
/// What each sibling adds to the steps that one script may take in one tick.
pub(crate) const STEPS_PER_SIBLING: u64 = 2_000;
/// Steps between two calls of `should_yield`, also inside one run.
pub(crate) const STEPS_BETWEEN_YIELDS: u64 = 20_000;
/// Steps that an immediate line, or stepping inside a tick, may take before the window paints again.
pub(crate) const STEPS_AT_ONCE: u64 = 200_000;
/// Steps that one watched or plotted value may take, and that all watchers, or all plots, share.
pub(crate) const WATCH_STEPS: u64 = 100_000;
pub(crate) const ALL_WATCHES_STEPS: u64 = 1_000_000;
/// Items, characters or pixels that a tile may touch for one step.
pub(crate) const WORK_PER_STEP: usize = 16;
/// Pixels that sensing may look at for one step, in each fill.
pub(crate) const PIXELS_PER_STEP: u64 = 4;
/// Tiles that one line may hold for one step.
pub(crate) const TILES_PER_STEP: usize = 64;
pub(crate) const CALL_DEPTH: usize = 1_000;
pub(crate) const PLAYERS: usize = 250_000;
/// Requests in one tick, and runs that wait.
pub(crate) const REQUESTS: usize = 1_000_000;
/// Items in a list, those of inner lists included.
pub(crate) const LIST_ITEMS: usize = 1_000_000;
pub(crate) const TEXT_CHARACTERS: usize = 1_000_000;
pub(crate) const LIST_DEPTH: u8 = 32;
pub(crate) const CONTAINER_DEPTH: usize = 64;
/// All data that scripts can make, counted as if nothing were shared.
pub(crate) const DATA_BYTES: u64 = 256 << 20;
/// A project's pictures and sounds, unpacked. Packed and in base64 they fit `FILE_BYTES`.
pub(crate) const MEDIA_BYTES: u64 = 512 << 20;
pub(crate) const BYTES_PER_VALUE: u64 = 16;
pub(crate) const BYTES_PER_CHARACTER: u64 = 4;
/// The most that `every` and `fires_per_tick` can be.
pub(crate) const RATE: u32 = 1_000_000;
/// The latest tick: above it, ticks would no longer be exact as numbers.
pub(crate) const LAST_TICK: u64 = 1 << 53;
/// Printed lines, sounds, faults and failed checks kept for one tick, of each kind.
pub(crate) const KEPT_ENTRIES: usize = 10_000;
pub(crate) const KEPT_BYTES: usize = 1 << 20;
/// Characters of one line of the window's console. The rest are left out.
pub(crate) const CONSOLE_CHARACTERS: usize = 2_000;
/// Steps that a rewind may replay only to get the trace of the tick that it lands on.
pub(crate) const RETRACE_STEPS: u64 = 2_000_000;
/// Entries of one tick's trace when every tile is traced.
pub(crate) const TRACED_ENTRIES: usize = 200_000;
/// Characters of a value that a message or the trace quotes.
pub(crate) const QUOTED_CHARACTERS: usize = 200;
/// Local names, own names and players that an unknown name is compared with, of each kind.
pub(crate) const SUGGESTED_NAMES: usize = 256;
/// How many tiles a tile may be inside.
pub(crate) const TILE_DEPTH: usize = 200;
/// A side of a picture, playfield or grid, and a pen's size.
pub(crate) const SIDE: u32 = 4_096;
/// How far from 0 a grid's cell can be, so that the total of the largest grid is still a number.
pub(crate) const CELL_VALUE: f64 = 1e300;
/// A side of a picture that is brought in. A larger one is scaled down.
pub(crate) const IMPORTED_SIDE: u32 = 1_280;
/// A photo while it is unpacked, before it is scaled down.
pub(crate) const PHOTO_BYTES: u64 = 384 << 20;
/// An SVG as it is written, and the pixels of the pictures inside it.
pub(crate) const SVG_FILE_BYTES: usize = 64 << 20;
pub(crate) const SVG_EMBEDDED_PIXELS: u64 = 128 << 20;
/// An SVG with its references unfolded, how deep that goes, and the pixels that painting it touches.
pub(crate) const SVG_BYTES: usize = 8 << 20;
pub(crate) const SVG_DEPTH: usize = 48;
pub(crate) const SVG_PIXELS: u64 = 400_000_000;
/// One player's costumes.
pub(crate) const COSTUMES: usize = 200;
/// The frames of an animation that are kept, and a side of each.
pub(crate) const ANIMATION_FRAMES: usize = 60;
pub(crate) const ANIMATION_SIDE: u32 = 480;
/// The pixels of an animation that are unpacked, before they are scaled down.
pub(crate) const ANIMATION_PIXELS: u64 = 128 << 20;
/// Parts of one text that have a style of their own.
pub(crate) const STYLED_PARTS: usize = 10_000;
/// Corners of a polygon.
pub(crate) const VERTICES: usize = 1_000;
/// Characters in a bubble. The rest are left out.
pub(crate) const BUBBLE_CHARACTERS: usize = 500;
/// Ticks that a plot remembers.
pub(crate) const PLOTTED_TICKS: usize = 100_000;
pub(crate) const FILE_BYTES: u64 = 1 << 30;
/// What one file may unpack to: its pictures and sounds, and the data of the present and the start.
pub(crate) const UNPACKED_BYTES: u64 = MEDIA_BYTES + 2 * DATA_BYTES;
/// Lists and objects inside each other, anywhere in a file.
pub(crate) const JSON_DEPTH: usize = 512;
/// Lists and objects inside each other, under a key that is kept but not understood.
pub(crate) const UNKNOWN_DEPTH: usize = 128;
/// What a painting in progress keeps for undo.
pub(crate) const PAINT_UNDO_BYTES: u64 = 256 << 20;
/// One of a class's files. Several are open at once, so it is less than `FILE_BYTES`.
pub(crate) const PUPIL_FILE_BYTES: u64 = 64 << 20;
/// Entries of a class's zip, and the files that the window marks at once.
pub(crate) const CLASS_FILES: usize = 5_000;
/// Steps that a pupil's project may take in one test, and what each tick of the test adds.
pub(crate) const PUPIL_STEPS: u64 = 5 * DEFAULT_STEPS;
pub(crate) const PUPIL_STEPS_PER_TICK: u64 = 100_000;
/// Ticks that `play` runs for one typed line, if the project never comes to rest.
pub(crate) const TICKS_PER_TURN: u32 = 300;
pub(crate) const THREADS: usize = 256;
/// Results that may wait for an earlier one, for each thread.
pub(crate) const WAITING_RESULTS: usize = 64;
/// What is kept of a run for rewinding.
pub(crate) const HISTORY_BYTES: u64 = 256 << 20;
/// How much of a run a recording shows, and how far it runs a project that has not run.
pub(crate) const RECORDED_SECONDS: f64 = 15.0;
pub(crate) const SECONDS_RECORDED_AHEAD: f64 = 5.0;
/// A recording ends with the frame that takes it past this.
pub(crate) const RECORDING_BYTES: usize = 16 << 20;
/// The title and the file's path at the head of autosaved work.
pub(crate) const RECORD_LABEL_BYTES: u64 = 64 << 10;
/// The seeds that one test is run with.
pub(crate) const TEST_SEEDS: u64 = 100;
/// The longest time that the window lets a goal have.
pub(crate) const GOAL_SECONDS: f64 = 3_600.0;
/// The name of the pupil in a copy of a starter.
pub(crate) const PUPIL_NAME_CHARACTERS: usize = 60;
/// The instructions of a starter.
pub(crate) const INSTRUCTION_CHARACTERS: usize = 20_000;
/// How many batches of chosen or dropped files a browser keeps. A dialog may still be asking
/// about one batch when the next arrives.
#[cfg(target_arch = "wasm32")]
pub(crate) const BROWSER_FILE_BATCHES: usize = 4;
/// The earlier versions of one project in My projects, and their size together.
pub(crate) const EARLIER_VERSIONS: usize = 10;
pub(crate) const EARLIER_VERSION_BYTES: u64 = 64 << 20;
/// The name of a project or of its owner in My projects.
pub(crate) const LIBRARY_NAME_BYTES: usize = 240;
/// Gestures that can be undone.
pub(crate) const UNDO_STEPS: usize = 1_000;
/// The length of a project's own sound.
pub(crate) const SOUND_SECONDS: u32 = 600;
pub(crate) const MICROPHONE_SECONDS: u32 = 180;
pub(crate) const NOTE_SECONDS: f64 = 180.0;
/// Sounds, notes and tones that are heard at once.
pub(crate) const VOICES: usize = 24;
/// Sounds, notes and tones that one tick, or one frame of the window, can start.
pub(crate) const CUES: usize = 256;
pub(crate) const SOUND_NAME_CHARACTERS: usize = 200;

/// An Etoys project once it is unpacked, and the objects in it.
pub(crate) const ETOYS_BYTES: u64 = 64 << 20;
pub(crate) const ETOYS_OBJECTS: usize = 2_000_000;
/// The name of one of its scripts or variables.
pub(crate) const ETOYS_NAME_BYTES: usize = 1_000;
/// Reads of an object while an Etoys project is converted. Two texels count as one.
pub(crate) const ETOYS_WORK: usize = 24_000_000;
