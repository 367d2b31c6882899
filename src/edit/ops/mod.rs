//! The primitive changes to a world, each with an exact inverse.
//!
//! [`edit`] lists them and [`apply`] dispatches them. The larger ones have a module each.

mod appearance;
mod apply;
mod change_costumes;
mod detached_players;
mod edit;
mod edit_to_tile;
mod pointer_snapshot;
mod properties;
mod queue_places;
mod reparent;
pub(super) mod schedule;
mod swap_picture;
mod unschedule;

pub(super) use change_costumes::{ChangeCostumes, CostumeChange};
pub(super) use detached_players::{DetachedPlayer, DetachedPlayers, outermost};
pub(crate) use edit::Edit;
pub(super) use edit::Storing;
pub(super) use queue_places::QueuePlaces;
pub(super) use reparent::Reparent;
pub(super) use swap_picture::{Followers, SwapPicture};
pub(super) use unschedule::{Unscheduled, fill_variables};
