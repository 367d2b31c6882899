//! The part of a project that ticks change: the world and its players.

mod budget;
mod change_log;
mod containment;
mod conversion;
mod costumes;
mod devices;
#[cfg(any(test, feature = "fuzzing"))]
mod digest;
mod grid;
mod kind;
mod memory;
mod outline;
mod plain_property;
mod player;
mod population;
mod properties;
mod queues;
mod referrers;
mod rest;
mod rest_edits;
mod restart;
mod rests;
mod roster;
mod script_state;
mod styles;
mod vertices;
mod world;

pub(crate) use budget::Budget;
pub(crate) use change_log::LogPosition;
pub(crate) use costumes::CostumeList;
pub(crate) use devices::{Devices, Drag, Input};
pub(crate) use grid::{Cell, Grid};
pub(crate) use kind::{Kind, Shelf};
pub(crate) use outline::Outline;
pub(crate) use plain_property::{Category, PlainProperty};
pub(crate) use player::Player;
pub(crate) use properties::{Alignment, PlayerExtras, Properties, RotationStyle, TrailStyle};
pub(crate) use queues::{FireOnce, Queues, Request};
pub(crate) use rest::{CallSource, PortableRest, Rest, Wait, WaitingCall};
pub(crate) use rests::{Due, RestId};
pub(crate) use roster::Roster;
pub(crate) use script_state::{ScriptState, Status};
pub(crate) use styles::{Style, Styles};
pub(crate) use vertices::Vertices;
pub(crate) use world::{Timer, World};
