//! Wraps text into lines, and draws the characters of a text or a button.

use std::ops::Range;

use super::{Canvas, TextLine};
use crate::base::{Point, Transform, characters};
use crate::model::{Alignment, Player};

/// From one line to the next, in font sizes.
pub(super) const LINE_HEIGHT: f64 = 1.25;
/// Around a text inside its box, in font sizes.
pub(super) const MARGIN: f64 = 0.3;
/// No more of a text than this is laid out.
const MAX_BYTES: usize = 8_000;

/// `shown` is how many bytes of the text have been revealed.
pub(super) fn draw(
    player: &Player,
    shown: usize,
    stage_from_body: Transform,
    canvas: &mut impl Canvas,
) {
    let (properties, alignment) = (&player.properties, player.properties.alignment);
    let part = part_in_view(&properties.characters, shown, alignment);
    let (text, shown) = (&properties.characters[part.clone()], shown - part.start);
    let (size, mut lines) = fitted(player, text, canvas);
    let (margin, pitch) = (size * MARGIN, size * LINE_HEIGHT);
    let mut top = (player.size.y + lines.len() as f64 * pitch) / 2.0;
    lines.retain(|line| line.start <= shown);
    if alignment != Alignment::Center {
        let kept = rows_in(player, size).max(last_paragraph(text, &lines));
        lines.drain(..lines.len().saturating_sub(kept));
        top = (player.size.y - margin).max((player.size.y + pitch) / 2.0);
    }
    let x = match alignment {
        Alignment::Left => margin,
        Alignment::Center => player.size.x / 2.0,
        Alignment::Right => player.size.x - margin,
    };
    for (row, line) in lines.into_iter().enumerate() {
        let at = Point::new(x, top - (row as f64 + 0.5) * pitch);
        let mut words =
            TextLine { text: &text[line.clone()], size, color: properties.color, at, alignment };
        if shown < line.end {
            // Keep the revealed part still as the rest of the line appears.
            words.at.x -= canvas.text_width(words.text) * size * alignment.share_before();
            (words.text, words.alignment) = (&text[line.start..shown], Alignment::Left);
        }
        canvas.words(words, stage_from_body);
    }
}

/// The font size to draw a player's text at, and its lines. A script cannot know how much room its
/// words take, so they shrink to fit, down to about half their size.
fn fitted(player: &Player, text: &str, canvas: &mut impl Canvas) -> (f64, Vec<Range<usize>>) {
    const SMALLER: [f64; 6] = [0.9, 0.8, 0.7, 0.62, 0.55, 0.5];
    /// A box of this many rows scrolls, so only its last paragraph has to fit.
    const SCROLLING_ROWS: usize = 3;
    let usual = player.properties.font_size * player.scale;
    let scrolls = player.properties.alignment != Alignment::Center
        && rows_in(player, usual) >= SCROLLING_ROWS;
    let mut wrapped = |size: f64| {
        let width = line_width(player.size.x - 2.0 * size * MARGIN, size);
        (size, wrap(text, width, |word| canvas.text_width(word)))
    };
    let mut best = wrapped(usual);
    for share in SMALLER {
        let (size, lines) = &best;
        let needed = if scrolls { last_paragraph(text, lines) } else { lines.len() };
        if needed <= rows_in(player, *size) {
            break;
        }
        best = wrapped(usual * share);
    }
    best
}

/// How many lines a player's box has room for. Centred lines may use the margins.
fn rows_in(player: &Player, size: f64) -> usize {
    let spare = match player.properties.alignment {
        Alignment::Center => LINE_HEIGHT - 1.0,
        _ => -2.0 * MARGIN,
    };
    (((player.size.y + spare * size) / (size * LINE_HEIGHT)) as usize).max(1)
}

/// How many of the lines belong to the paragraph that they end with.
fn last_paragraph(text: &str, lines: &[Range<usize>]) -> usize {
    let start = lines.last().and_then(|last| text[..last.start].rfind('\n'));
    lines.iter().rev().take_while(|line| Some(line.start) > start).count()
}

/// As much of the start of a text as is ever laid out.
pub(super) fn start_of(text: &str) -> &str {
    &text[..text.floor_char_boundary(MAX_BYTES)]
}

/// Centred text shows its start. Other text scrolls, and so shows the end of what is revealed.
fn part_in_view(text: &str, shown: usize, alignment: Alignment) -> Range<usize> {
    if alignment == Alignment::Center {
        return 0..start_of(text).len();
    }
    let start = text.floor_char_boundary(shown.saturating_sub(MAX_BYTES));
    let line_start =
        text[start..shown].find('\n').filter(|_| start > 0).map_or(start, |at| start + at + 1);
    line_start..shown + start_of(&text[shown..]).len()
}

/// The width to wrap at, in font sizes. A short word stays whole, however narrow its box.
pub(super) fn line_width(room: f64, font_size: f64) -> f64 {
    (room / font_size).max(4.0)
}

/// Wraps a text at `width` font sizes. Returns each line's range, without trailing spaces.
pub(super) fn wrap(
    text: &str,
    width: f64,
    mut width_of: impl FnMut(&str) -> f64,
) -> Vec<Range<usize>> {
    let (mut lines, mut line, mut taken, mut at) = (Vec::new(), 0..0, 0.0, 0);
    for word in text.split_inclusive([' ', '\n']) {
        // A word that no line can hold, such as a sentence of Chinese, breaks anywhere.
        let is_too_long = width_of(word.trim_end()) > width;
        for fragment in word.split_inclusive(|c: char| is_too_long && !c.is_whitespace()) {
            let ink = fragment.trim_end();
            if !ink.is_empty() {
                if taken > 0.0 && taken + width_of(ink) > width {
                    lines.push(std::mem::replace(&mut line, at..at));
                    taken = 0.0;
                }
                line.end = at + ink.len();
            }
            taken += width_of(fragment.trim_end_matches(['\n', '\r']));
            at += fragment.len();
        }
        if word.ends_with('\n') {
            lines.push(std::mem::replace(&mut line, at..at));
            taken = 0.0;
        }
    }
    lines.extend((!line.is_empty()).then_some(line));
    lines
}

/// As much of a text as fits in `width` font sizes on one line.
pub(super) fn shortened(text: &str, width: f64, canvas: &mut impl Canvas) -> String {
    let text = text.replace('\n', " ");
    if canvas.text_width(&text) <= width {
        return text;
    }
    let ends: Vec<_> = characters::starts(&text).collect();
    let fitting = ends.partition_point(|&end| canvas.text_width(&text[..end]) + 1.0 <= width);
    format!("{}…", &text[..ends.get(fitting.saturating_sub(1)).copied().unwrap_or(0)])
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::base::{Bounds, Chunk};
    use crate::model::{Kind, Text};
    use crate::scene::Fill;
    use crate::tests::sample;

    /// A canvas that records its text, on which each character is one font size wide.
    #[derive(Default)]
    struct Typewriter {
        lines: Vec<String>,
        size: f64,
    }

    impl Canvas for Typewriter {
        fn can_show(&self, _: Bounds) -> bool {
            true
        }
        fn fill(&mut self, _: &Fill<'_>, _: Transform) {}
        fn chunk(&mut self, _: &Arc<Chunk>, _: Transform, _: f32) {}
        fn text_width(&mut self, text: &str) -> f64 {
            text.chars().count() as f64
        }
        fn words(&mut self, words: TextLine<'_>, _: Transform) {
            self.lines.push(words.text.to_owned());
            self.size = words.size;
        }
    }

    #[test]
    fn lines_break_at_spaces_and_inside_words_that_are_too_long() {
        let text = "take the lamp\n\n車車車車車車車車車 go";
        let lines = wrap(text, 8.0, |word| Typewriter::default().text_width(word));
        let lines: Vec<_> = lines.into_iter().map(|line| &text[line]).collect();
        assert_eq!(lines, ["take the", "lamp", "", "車車車車車車車車", "車 go"]);
    }

    /// Draws the first `shown` bytes in a box 206 wide, at a font size of 10.
    fn drawn(text: &str, shown: usize, alignment: Alignment, length: f64) -> Typewriter {
        let mut world = sample::empty();
        let id = sample::add(&mut world, "Log", Kind::Text, "World", &[]);
        world[id].size = Point::new(206.0, length);
        let properties = world[id].properties_mut();
        (properties.font_size, properties.alignment) = (10.0, alignment);
        properties.characters = Text::new(text).unwrap();
        let mut canvas = Typewriter::default();
        draw(&world[id], shown, Transform::IDENTITY, &mut canvas);
        canvas
    }

    #[test]
    fn a_tall_text_set_left_scrolls_to_the_end_of_what_is_revealed() {
        for (shown, wanted) in [(23, ["three", "four", "five"]), (16, ["two", "three", "fo"])] {
            // Room for three lines of 12.5 between margins of 3.
            let canvas = drawn("one\ntwo\nthree\nfour\nfive", shown, Alignment::Left, 44.0);
            assert_eq!((canvas.lines, canvas.size), (wanted.map(String::from).into(), 10.0));
        }
    }

    #[test]
    fn words_that_are_too_many_for_their_box_shrink_and_none_is_lost() {
        for alignment in [Alignment::Left, Alignment::Center] {
            // A line holds four of the words, and at half the size eight.
            for (count, length) in [(4, 20.0), (5, 20.0), (16, 20.0), (30, 44.0), (200, 20.0)] {
                let text = vec!["word"; count].join(" ");
                let canvas = drawn(&text, text.len(), alignment, length);
                assert_eq!(canvas.lines.join(" "), text);
                assert_eq!(canvas.size < 10.0, count > 4);
                let needed = canvas.lines.len() as f64 * canvas.size;
                assert_eq!(needed <= length, count < 200, "{count} words");
            }
        }
    }
}
