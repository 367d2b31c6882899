//! A player's costumes or backdrops: their strip in the viewer, and their menus.

mod menus;
mod strip;
mod thumbnails;

pub(super) use menus::pick;
pub(super) use strip::show as show_strip;
pub(super) use thumbnails::Thumbnails;
