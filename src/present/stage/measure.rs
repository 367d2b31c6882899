//! Measures text with no window, so that a box and its words can be fitted to each other.

use std::collections::BTreeMap;

use super::glyphs::Typeface;
use super::text::{self, LINE_HEIGHT};
use super::watcher;
use crate::base::Point;
use crate::model::{Kind, Player};

/// The window lays glyphs out a little differently.
const SLACK: f64 = 1.02;

pub(crate) struct TextMeasurer {
    typeface: Option<Typeface>,
    widths: BTreeMap<char, f64>,
}

impl TextMeasurer {
    /// Around a text inside its box, in font sizes.
    pub(crate) const MARGIN: f64 = text::MARGIN;

    pub(crate) fn new() -> Self {
        Self { typeface: Typeface::new(), widths: BTreeMap::new() }
    }

    /// How much of the start of a text can be shown in `room`, which is a box less its margins.
    pub(crate) fn bytes_that_fit(&mut self, text: &str, font_size: f64, room: Point) -> usize {
        let Self { typeface, widths } = self;
        let mut width_of = |letter: char| {
            let measure =
                |typeface: &Typeface| typeface.width(letter.encode_utf8(&mut [0; 4])).into();
            *widths.entry(letter).or_insert_with(|| typeface.as_ref().map_or(0.0, measure))
        };
        let width = text::line_width(room.x, font_size);
        let lines =
            text::wrap(text, width, |word| word.chars().map(&mut width_of).sum::<f64>() * SLACK);
        let fitting = ((room.y / (font_size * LINE_HEIGHT)) as usize).max(1);
        lines.get(fitting).map_or(text.len(), |line| line.start)
    }
}

/// The size that a text, a button or a watcher should have after an edit has made `old` into `new`.
///
/// A box of one line grows wider, up to `widest`, and any box grows longer. One that was just long
/// enough for its old words also shrinks.
pub(crate) fn size_for_words(old: &Player, new: &Player, widest: f64) -> Point {
    let Some(typeface) = Typeface::new() else { return new.size };
    let width_of = |text: &str| f64::from(typeface.width_with_fallback(text)) * SLACK;
    let font_size = |player: &Player| player.properties.font_size * player.scale;
    let length_for = |player: &Player, width: f64| {
        let size = font_size(player);
        let room = text::line_width(width - 2.0 * text::MARGIN * size, size);
        let lines = text::wrap(text::start_of(&player.properties.characters), room, width_of);
        ((lines.len().max(1) as f64 * LINE_HEIGHT + 2.0 * text::MARGIN) * size).floor() + 1.0
    };

    let words = text::start_of(&new.properties.characters);
    let is_one_line = old.size.y < 2.0 * LINE_HEIGHT * font_size(old);
    let is_watcher = new.kind == Kind::Watcher;
    let unbroken = words.split(|c| c == '\n' || (c == ' ' && !is_one_line && !is_watcher));
    let padding = if is_watcher { watcher::BESIDE_LABEL } else { 4.0 * text::MARGIN };
    let wanted = (unbroken.map(width_of).fold(0.0, f64::max) + padding) * font_size(new);
    let width = wanted.ceil().min(widest.floor()).max(new.size.x);
    if is_watcher {
        return Point::new(width, new.size.y);
    }
    let was_snug = (old.size.y - length_for(old, old.size.x)).abs() < 2.0;
    let length = length_for(new, width);
    Point::new(width, if was_snug { length } else { length.max(new.size.y) })
}
