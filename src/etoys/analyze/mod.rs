//! Finds each morph that becomes a player, with its role, name, variables and parsed scripts.

mod build;
mod bytecode;
mod decompile;
mod family;
mod morph;
mod names;
mod role;
mod smalltalk;
mod statement;
mod tree;
mod usage;

pub(super) use family::{Body, Family, Schedule, Script};
pub(super) use morph::{Frame, Morph};
pub(super) use names::{Names, getter_for, usable_name};
pub(super) use role::{EDGE_MODES, Role, key_name};
pub(super) use statement::{Action, MessageSend, Statement, Value};
pub(super) use tree::{MorphTree, Node, NodeId};
