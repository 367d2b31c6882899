//! Colours, bitmaps and bit masks.

pub(super) mod bitmap;
pub(super) mod chunked_bitmap;
pub(super) mod color;
pub(super) mod color_masks;
pub(super) mod color_parts;
pub(super) mod mask;
pub(super) mod patch;
