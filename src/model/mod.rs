//! What a project is: definitions, which only edits change, and state, which ticks change too.

mod budget;
mod containment;
mod cue;
mod definitions;
mod devices;
#[cfg(any(test, feature = "fuzzing"))]
mod digest;
mod document;
mod fault;
mod grid;
mod indexed_family;
pub(crate) mod key;
mod list;
mod memory;
mod picture;
mod player;
mod population;
mod portable_value;
mod properties;
mod queues;
mod script;
mod series;
mod sound;
mod starter;
mod text;
mod touched;
mod tree;
mod value;
mod vertices;
mod world;

pub(crate) use budget::Budget;
pub(crate) use cue::{Cue, Cues, Hush, Sounding};
#[cfg(test)]
pub(crate) use definitions::NAMES_PASSED;
pub(crate) use definitions::{
    Definitions, Extras, Family, FamilyId, Own, ScriptId, Settings, Variable, VariableId,
};
pub(crate) use devices::{Devices, Drag, Input};
pub(crate) use document::Document;
pub(crate) use fault::{Fault, Outcome};
pub(crate) use grid::{Cell, Grid};
pub(crate) use list::List;
pub(crate) use picture::{PAINTED_KEY, Picture, Wear};
pub(crate) use player::{Kind, Player, PlayerId};
pub(crate) use portable_value::PortableValue;
pub(crate) use properties::{Alignment, PlayerExtras, Properties, RotationStyle, TrailStyle};
pub(crate) use queues::{Queues, Request};
pub(crate) use script::{Parameter, Script, ScriptName, ScriptRef, ScriptState, Status};
pub(crate) use series::{Plots, Samples, Series};
pub(crate) use sound::{Clip, Sound, StockSound};
pub(crate) use starter::{AttachedTest, Handout, OriginalName, Starter};
pub(crate) use text::Text;
pub(crate) use touched::Bookmark;
pub(crate) use tree::{Arm, Assignment, Bare, Binding, Block, Expr, Line, Operator, TileId};
pub(crate) use value::{Slot, Type, Value};
pub(crate) use vertices::Vertices;
pub(crate) use world::{Timer, World};
