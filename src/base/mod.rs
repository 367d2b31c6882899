//! Basic types that know nothing of players or scripts. Each part imports only those before it:
//!
//! - `limits`: the bound on everything that a user controls.
//! - `job`: long work that runs a slice at a time.
//! - `math`: numbers, geometry and random numbers.
//! - `text`: characters, names and messages.
//! - `raster`: colours and bitmaps.

mod job;
pub(crate) mod limits;
mod math;
mod raster;
mod text;

pub(crate) use job::{Job, ShouldYield, advance_job};
pub(crate) use math::geometry::{
    Bounds, Point, Transform, bearing_degrees, normalize_heading, sin_cos_degrees,
};
pub(crate) use math::number;
pub(crate) use math::random::Random;
pub(crate) use math::typed_number::{TypedNumber, typed_number};
pub(crate) use raster::bitmap::Bitmap;
pub(crate) use raster::chunked_bitmap::{CHUNK_SIDE, Chunk, ChunkedBitmap};
pub(crate) use raster::color::Color;
pub(crate) use raster::color_masks::ColorMask;
pub(crate) use raster::color_parts::{ColorPart, ColorParts};
pub(crate) use raster::mask::Mask;
pub(crate) use raster::patch::{FrameUpdate, Patch};
pub(crate) use text::keyword::{Keyword, keyword_enum, not_one_of};
pub(crate) use text::message::{Argument, Message, excerpt, message};
pub(crate) use text::name::{
    Name, Numbering, continues_name, is_keyword, nearest_name, starts_name,
};
pub(crate) use text::{characters, message_keys};
