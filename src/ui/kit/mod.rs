//! Widgets, artwork and colours. They know nothing of projects.

pub(super) mod age;
pub(super) mod art;
pub(super) mod bidi;
pub(super) mod bitmaps;
pub(super) mod glyph_atlas;
pub(super) mod keys;
pub(super) mod modal;
pub(super) mod stock;
pub(super) mod style;
pub(super) mod tokens;
pub(super) mod typing;
pub(super) mod widgets;
