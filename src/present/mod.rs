//! Turns the model into text and drawings, in the user's language. It knows no window or terminal.
//!
//! Each module uses only those before it:
//!
//! - `locale`: languages, and the wording of messages, tiles and values.
//! - `report`: the trace, the answer to "why?", and CSV.
//! - `colors`: the colours of tiles.
//! - `typeset`: shapes text, breaks it into lines, and paints its glyphs.
//! - `stage`: draws the stage on a `Canvas`.
//! - `layout`: lays tiles out as rectangles, paints them, and finds where they can drop.
//! - `palette`: the tiles that a player's viewer offers.
//! - `reference`: the tile reference.
//! - `worksheet`: scripts for printing.

pub(crate) mod colors;
pub(crate) mod layout;
mod locale;
pub(crate) mod palette;
pub(crate) mod reference;
mod report;
pub(crate) mod stage;
pub(crate) mod typeset;
pub(crate) mod worksheet;

pub(crate) use layout::aim;
pub(crate) use locale::fluent::{say, say_key, tr};
pub(crate) use locale::language::{Language, PerLanguage, in_english};
pub(crate) use locale::{value_text, wording};
pub(crate) use palette::offered;
pub(crate) use report::{Notation, csv, narration, trace, why};
