//! Small things that know nothing of players or scripts.

mod bitmap;
pub(crate) mod characters;
mod chunked_bitmap;
mod color;
mod color_masks;
mod color_parts;
mod geometry;
mod job;
mod keyword;
pub(crate) mod limits;
mod mask;
mod message;
pub(crate) mod message_keys;
mod name;
pub(crate) mod number;
mod random;
mod typed_number;

pub(crate) use bitmap::Bitmap;
pub(crate) use chunked_bitmap::{CHUNK_SIDE, Chunk, ChunkedBitmap};
pub(crate) use color::Color;
pub(crate) use color_parts::{ColorPart, ColorParts};
pub(crate) use geometry::{
    Bounds, Point, Transform, bearing_degrees, normalize_heading, sin_cos_degrees,
};
pub(crate) use job::{Job, ShouldYield, advance_job};
pub(crate) use keyword::keyword_enum;
pub(crate) use mask::Mask;
pub(crate) use message::message;
pub(crate) use message::{Argument, Message, excerpt};
pub(crate) use name::{Name, Numbering, continues_name, is_keyword, nearest_name, starts_name};
pub(crate) use random::Random;
pub(crate) use typed_number::{TypedNumber, typed_number};
