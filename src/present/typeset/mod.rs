//! Turns text into glyphs, for the window and for pictures alike.
//!
//! Inter is built in. What it lacks goes to the [`FallbackFonts`] that the program installs, which
//! differ between machines. So whatever is kept in a project is measured with [`Fonts::Portable`].

mod bitmap;
mod direction;
mod font;
mod glyph;
mod line;
mod shaper;
#[cfg(test)]
mod tests;
mod wrap;

pub(crate) use bitmap::text_bitmap;
pub(crate) use direction::{Direction, has_right_to_left, is_right_to_left, visual_runs};
pub(crate) use font::{Font, FontFile};
pub(crate) use glyph::{Glyph, OutlineGlyph, PlacedGlyph, Shaped, affine, skia_color};
pub(crate) use line::{BASELINE_DROP, Format, FormattedText, LINE_HEIGHT, Line};
#[cfg(test)]
pub(crate) use shaper::set_fallback_of_thread;
pub(crate) use shaper::{
    FONT_FILE, FallbackFonts, Fonts, Shaping, install_fallback, is_emoji, runs_by, visible_chars,
};
pub(crate) use wrap::wrap;
