//! What the stage shows: where things are, how they look, and what can be sensed of them.
//!
//! Each module uses only those before it:
//!
//! - `placement`: coordinate spaces, and each player's transform.
//! - `display`: what is visible, and in which order it is drawn.
//! - `pen`: draws pen trails.
//! - `appearance`: each kind of player as a list of fills.
//! - `clipping`: what playfields cut off of their contents.
//! - `lines`: where a connector belongs, and the path along a player.
//! - `sampling`: reads those fills as pixels, for sensing, hit testing, stamping and wearing away.

mod appearance;
mod clipping;
mod display;
mod lines;
pub(crate) mod pen;
mod placement;
mod sampling;

pub(crate) use appearance::{
    Fill, Gradient, Paint, PictureEffect, PicturePaint, Region, RoundedRect, Sprite, SpriteFinder,
    controls, each_fill, heat_map, main_colors, may_have_color,
};
pub(crate) use clipping::Clip;
pub(crate) use display::{DisplayItem, display_list, is_shown, own_parts, shown_contents};
pub(crate) use lines::{path_along, wanted_ends};
pub(crate) use placement::{
    bounds, field_bounds, field_from_field, field_from_unit, field_point, stage_from_body,
    stage_from_field, stage_from_unit, stage_position,
};
pub(crate) use sampling::{
    Footprint, Index, color_at, frontmost, frontmost_mouse_listener, is_under, set_wear, stamp,
    wear_away,
};
