//! What a project is: definitions, which only edits change, and state, which ticks change too.
//!
//! Each of these uses only those before it, except that a starter's `Handout` holds a whole `World`:
//!
//! - `ids`: identifiers of players, scripts, variables and tiles
//! - `ast`: the tiles of a script, as a tree
//! - `line_map`: which line of a script has become which after an edit
//! - `values`: the language's values
//! - `assets`: pictures and sounds
//! - `definitions`: families, scripts, settings and the starter
//! - `state`: the world and its players
//! - `series`, `document`: the points of plots, and all that a file holds

mod assets;
mod ast;
mod definitions;
mod document;
mod ids;
mod line_map;
mod series;
mod state;
mod values;

pub(crate) use assets::*;
pub(crate) use ast::*;
pub(crate) use definitions::*;
pub(crate) use document::*;
pub(crate) use ids::*;
pub(crate) use series::*;
pub(crate) use state::*;
pub(crate) use values::*;
