//! How players look: shapes and their paint, with no text.

pub(crate) mod controls;
mod effect;
mod fill;
pub(crate) mod heat_map;
mod own_colors;
mod players;
mod region;
mod sprite;

pub(crate) use effect::PictureEffect;
pub(crate) use fill::{Fill, Gradient, Paint, PicturePaint};
pub(crate) use own_colors::{main_colors, may_have_color};
pub(crate) use players::each_fill;
pub(super) use players::{inside_of_border, outline_of};
pub(crate) use region::{Region, RoundedRect};
pub(crate) use sprite::{Sprite, SpriteFinder};
