//! Fits the characters of a text or a button into its box, and draws them.

use std::ops::Range;

use super::Canvas;
use super::label::draw_line;
use crate::base::{Bounds, Point, Transform};
use crate::model::{Alignment, Player};
use crate::present::typeset::{BASELINE_DROP, Fonts, FormattedText, LINE_HEIGHT, wrap};

/// Around a text inside its box, in font sizes.
pub(crate) const MARGIN: f64 = 0.3;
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
    let shown = shown - part.start;
    let text = FormattedText::of_player(properties, part, Fonts::Machine);
    let Rows { size, lines, mut top } = Rows::of(player, &text, shown, |part| text.width(part));
    let x = match alignment {
        Alignment::Left => size * MARGIN,
        Alignment::Center => player.size.x / 2.0,
        Alignment::Right => player.size.x - size * MARGIN,
    };
    for line in lines {
        let largest = text.size_of(line.clone()) * size;
        let at = Point::new(x, top - (LINE_HEIGHT / 2.0 + BASELINE_DROP) * largest);
        top -= LINE_HEIGHT * largest;
        // Even one character may be wider than the box.
        let reach =
            Bounds::centered(at, Point::new(2.0 * player.size.x, 0.0)).expanded(4.0 * largest);
        if canvas.can_show(reach.mapped(stage_from_body)) {
            draw_line(&text.line(line, shown), at, size, alignment, stage_from_body, canvas);
        }
    }
}

/// The lines that a box shows.
struct Rows {
    /// The font size to draw at.
    size: f64,
    lines: Vec<Range<usize>>,
    /// The upper edge of the first line.
    top: f64,
}

impl Rows {
    fn of(
        player: &Player,
        text: &FormattedText<'_>,
        shown: usize,
        width_of: impl Fn(Range<usize>) -> f64,
    ) -> Self {
        let (size, mut lines) = fitted(player, text, width_of);
        let mut top = (player.size.y + height_of(text, &lines) * size) / 2.0;
        lines.retain(|line| line.start <= shown);
        if player.properties.alignment != Alignment::Center {
            let fitting = count_fitting(text, lines.iter().rev(), room_in(player, size));
            lines.drain(
                ..lines.len().saturating_sub(fitting.max(last_paragraph(text.text, &lines))),
            );
            let first = height_of(text, &lines[..lines.len().min(1)]) * size;
            top = (player.size.y - size * MARGIN).max((player.size.y + first) / 2.0);
        }
        Self { size, lines, top }
    }
}

/// The font size to draw a player's text at, and its lines. A script cannot know how much room its
/// words take, so they shrink to fit, down to about half their size.
fn fitted(
    player: &Player,
    text: &FormattedText<'_>,
    width_of: impl Fn(Range<usize>) -> f64,
) -> (f64, Vec<Range<usize>>) {
    const SMALLER: [f64; 6] = [0.9, 0.8, 0.7, 0.62, 0.55, 0.5];
    /// A box of this many rows scrolls, so only its last paragraph has to fit.
    const SCROLLING_ROWS: f64 = 3.0;
    let usual = player.properties.font_size * player.scale;
    let scrolls = player.properties.alignment != Alignment::Center
        && room_in(player, usual) >= SCROLLING_ROWS * LINE_HEIGHT;
    let wrapped = |size: f64| {
        let width = line_width(player.size.x - 2.0 * size * MARGIN, size);
        (size, wrap(text.text, width, &width_of))
    };
    let mut best = wrapped(usual);
    for share in SMALLER {
        let (size, lines) = &best;
        let needed = if scrolls { last_paragraph(text.text, lines) } else { lines.len() };
        if needed <= count_fitting(text, lines.iter().rev(), room_in(player, *size)) {
            break;
        }
        best = wrapped(usual * share);
    }
    best
}

/// The height that a player's box has for lines, in font sizes. Centred lines may use the margins.
fn room_in(player: &Player, size: f64) -> f64 {
    let spare = match player.properties.alignment {
        Alignment::Center => LINE_HEIGHT - 1.0,
        _ => -2.0 * MARGIN,
    };
    player.size.y / size + spare
}

/// In font sizes.
pub(super) fn height_of(text: &FormattedText<'_>, lines: &[Range<usize>]) -> f64 {
    lines.iter().map(|line| text.size_of(line.clone()) * LINE_HEIGHT).sum()
}

/// How many of the lines go into a height of `room` font sizes. One always does.
pub(super) fn count_fitting<'a>(
    text: &FormattedText<'_>,
    lines: impl Iterator<Item = &'a Range<usize>>,
    room: f64,
) -> usize {
    let bottoms = lines.scan(0.0, |bottom, line| {
        *bottom += text.size_of(line.clone()) * LINE_HEIGHT;
        Some(*bottom)
    });
    bottoms.take_while(|&bottom| bottom <= room).count().max(1)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Kind, Style, Styles, Text};
    use crate::tests::sample;

    struct Drawn {
        lines: Vec<String>,
        size: f64,
    }

    fn drawn(text: &str, shown: usize, alignment: Alignment, length: f64) -> Drawn {
        drawn_with(Styles::default(), text, shown, alignment, length)
    }

    /// Lays out the first `shown` bytes in a box 206 wide, at a font size of 10. Each byte is one
    /// font size wide.
    fn drawn_with(
        styles: Styles,
        text: &str,
        shown: usize,
        alignment: Alignment,
        length: f64,
    ) -> Drawn {
        let mut world = sample::empty();
        let id = sample::add(&mut world, "Log", Kind::Text, "World", &[]);
        world[id].size = Point::new(206.0, length);
        let properties = world[id].properties_mut();
        (properties.font_size, properties.alignment) = (10.0, alignment);
        (properties.characters, properties.styles) = (Text::new(text).unwrap(), styles);
        let formatted =
            FormattedText::of_player(&world[id].properties, 0..text.len(), Fonts::Portable);
        let Rows { size, lines, .. } =
            Rows::of(&world[id], &formatted, shown, |it| it.len() as f64);
        let revealed = |line: Range<usize>| text[line.start..line.end.min(shown)].to_owned();
        Drawn { lines: lines.into_iter().map(revealed).collect(), size }
    }

    #[test]
    fn a_line_is_as_high_as_its_largest_letter() {
        let styles = [(8, Style::PLAIN), (1, Style { scale: 2.0, ..Style::PLAIN })];
        let canvas =
            drawn_with(styles.into_iter().collect(), "one\ntwo\nthree", 13, Alignment::Left, 44.0);
        assert_eq!(canvas.lines, ["two", "three"]);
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
