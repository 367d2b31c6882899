//! Fits a box and its words to each other. The results are saved, so no font of the machine is used.

use std::ops::Range;

use super::text::{self, count_fitting, height_of, line_width};
use super::watcher;
use crate::base::{Color, Point};
use crate::model::{Kind, Player, Styles};
use crate::present::typeset::{Fonts, Format, FormattedText, LINE_HEIGHT, wrap};

/// So that words which just fit are not wrapped by a rounding error.
const SLACK: f64 = 1.02;

/// How much of the start of a text can be shown in `room`, which is a box less its margins.
pub(crate) fn bytes_that_fit(text: &str, styles: &Styles, font_size: f64, room: Point) -> usize {
    let runs = styles.in_bytes(text).into_iter();
    let formats = runs.map(|(run, style)| (run, Format::on_stage(style, Color::BLACK))).collect();
    let formatted = FormattedText { text, formats, fonts: Fonts::Portable };
    let lines = lines_of(&formatted, line_width(room.x, font_size));
    let fitting = count_fitting(&formatted, lines.iter(), room.y / font_size);
    lines.get(fitting).map_or(text.len(), |line| line.start)
}

fn lines_of(text: &FormattedText<'_>, width: f64) -> Vec<Range<usize>> {
    wrap(text.text, width, |part| text.width(part) * SLACK)
}

fn words_of(player: &Player) -> FormattedText<'_> {
    let part = 0..text::start_of(&player.properties.characters).len();
    FormattedText::of_player(&player.properties, part, Fonts::Portable)
}

/// The size that a text, a button or a watcher should have after an edit has made `old` into `new`.
///
/// A box of one line grows wider, up to `widest`, and any box grows longer. One that was just long
/// enough for its old words also shrinks.
pub(crate) fn size_for_words(old: &Player, new: &Player, widest: f64) -> Point {
    let font_size = |player: &Player| player.properties.font_size * player.scale;
    let length_for = |player: &Player, width: f64| {
        let (size, words) = (font_size(player), words_of(player));
        let lines = lines_of(&words, line_width(width - 2.0 * text::MARGIN * size, size));
        let height = if lines.is_empty() { LINE_HEIGHT } else { height_of(&words, &lines) };
        ((height + 2.0 * text::MARGIN) * size).floor() + 1.0
    };

    let (old_words, words) = (words_of(old), words_of(new));
    let largest = old_words.size_of(0..old_words.text.len());
    let is_one_line = old.size.y < (1.0 + largest) * LINE_HEIGHT * font_size(old);
    let is_watcher = new.kind == Kind::Watcher;
    let unbroken = words.text.split(|c| c == '\n' || (c == ' ' && !is_one_line && !is_watcher));
    let widths = unbroken.scan(0, |at, part| {
        let start = std::mem::replace(at, *at + part.len() + 1);
        Some(words.width(start..start + part.len()) * SLACK)
    });
    let padding = if is_watcher { watcher::BESIDE_LABEL } else { 4.0 * text::MARGIN };
    let wanted = (widths.fold(0.0, f64::max) + padding) * font_size(new);
    let width = wanted.ceil().min(widest.floor()).max(new.size.x);
    if is_watcher {
        return Point::new(width, new.size.y);
    }
    let was_snug = (old.size.y - length_for(old, old.size.x)).abs() < 2.0;
    let length = length_for(new, width);
    Point::new(width, if was_snug { length } else { length.max(new.size.y) })
}
