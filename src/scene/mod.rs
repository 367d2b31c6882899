//! What the stage shows: where things are, how they look, and what can be sensed of them.

mod coat;
pub(crate) mod controls;
mod display;
mod figure;
pub(crate) mod heat;
mod index;
mod layer;
pub(crate) mod marks;
pub(crate) mod pen;
mod pixels;
mod placement;
mod region;
mod sampler;
mod stamp;

pub(crate) use coat::{Coat, Gradient, Paint, Skin};
pub(crate) use display::{Drawn, display_list, is_shown, own_parts, shown_contents};
pub(crate) use figure::each_coat;
pub(crate) use index::Index;
pub(crate) use placement::{
    bounds, field_bounds, field_from_unit, field_point, stage_from_body, stage_from_field,
    stage_from_unit, stage_position,
};
pub(crate) use region::{Region, Rounded};
pub(crate) use sampler::{Footprint, color_at, frontmost, is_under};
pub(crate) use stamp::{Stamp, Stamps};
