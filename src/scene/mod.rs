//! What the stage shows: where things are, the order they are drawn in, and the pen.

mod display;
pub(crate) mod pen;
mod placement;
mod sampler;

pub(crate) use display::{Drawn, display_list};
pub(crate) use placement::{
    bounds, field_bounds, field_from_unit, field_point, stage_from_field, stage_from_unit,
    stage_position,
};
pub(crate) use sampler::{corner_radius, frontmost, is_under};
