//! Measures text with no window, so that the importer can fit it to a box.

use std::collections::BTreeMap;

use super::glyphs::Typeface;
use super::text::{self, LINE_HEIGHT};
use crate::base::Point;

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
        // The window lays glyphs out a little differently.
        const SLACK: f64 = 1.02;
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
