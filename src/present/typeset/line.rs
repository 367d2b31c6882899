//! Measures text, and places the glyphs of one line.

use std::ops::Range;
use std::rc::Rc;

use unicode_joining_type::{JoiningType, get_joining_type};

use super::shaper::JOINER;
use super::{Direction, Fonts, PlacedGlyph, Shaped, Shaping, has_right_to_left, visual_runs};
use crate::base::{Bounds, Color, Point};
use crate::model::{Properties, Style};

/// From one line to the next, in font sizes.
pub(crate) const LINE_HEIGHT: f64 = 1.25;
/// From the middle of a line down to its baseline, in font sizes.
pub(crate) const BASELINE_DROP: f64 = 0.36;

/// How some characters look.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Format {
    /// In the units of the line.
    pub size: f64,
    /// 400 is regular.
    pub weight: u16,
    pub is_italic: bool,
    pub is_underlined: bool,
    pub color: Color,
}

impl Format {
    /// The stage's usual letters are semibold, so its bold ones are as heavy as Inter goes.
    pub(crate) fn on_stage(style: Style, color: Color) -> Self {
        Self {
            size: style.scale,
            weight: if style.bold { 900 } else { 600 },
            is_italic: style.italic,
            is_underlined: style.underline,
            color: style.color.unwrap_or(color),
        }
    }
}

/// A text with the format of each part. All ranges are of bytes.
pub(crate) struct FormattedText<'a> {
    pub text: &'a str,
    /// In order. They cover the text.
    pub formats: Vec<(Range<usize>, Format)>,
    pub fonts: Fonts,
}

/// One line, with its left end on the baseline at the origin, and y up.
#[derive(Default)]
pub(crate) struct Line {
    pub width: f64,
    pub glyphs: Vec<PlacedGlyph>,
    pub underlines: Vec<(Bounds, Color)>,
}

impl Line {
    pub(crate) fn bounds(&self) -> Option<Bounds> {
        let underlines = self.underlines.iter().map(|(bounds, _)| *bounds);
        let all = self.glyphs.iter().map(PlacedGlyph::bounds).chain(underlines);
        all.reduce(|a, b| Bounds::around([a.min, a.max, b.min, b.max]))
    }
}

impl<'a> FormattedText<'a> {
    pub(crate) fn uniform(text: &'a str, format: Format, fonts: Fonts) -> Self {
        Self { text, formats: vec![(0..text.len(), format)], fonts }
    }

    /// In the stage's usual letters, at a size of 1.
    pub(crate) fn plain(text: &'a str, color: Color, fonts: Fonts) -> Self {
        Self::uniform(text, Format::on_stage(Style::PLAIN, color), fonts)
    }

    /// A part of a player's characters, in its font sizes.
    pub(crate) fn of_player(properties: &'a Properties, part: Range<usize>, fonts: Fonts) -> Self {
        let Properties { characters, styles, bold, italic, color, .. } = properties;
        let format = |(run, style): (Range<usize>, Style)| {
            let style =
                Style { bold: style.bold || *bold, italic: style.italic || *italic, ..style };
            let run = run.start.saturating_sub(part.start)..run.end - part.start;
            (run, Format::on_stage(style, *color))
        };
        let runs = styles.in_bytes(&characters[..part.end]).into_iter();
        let formats = runs.filter(|(run, _)| run.end > part.start).map(format).collect();
        Self { text: &characters[part], formats, fonts }
    }

    fn formats_in(&self, part: Range<usize>) -> impl Iterator<Item = (Range<usize>, Format)> {
        let Range { start, end } = part;
        let first = self.formats.partition_point(|(run, _)| run.end <= start);
        let reaching = self.formats[first..].iter().take_while(move |(run, _)| run.start < end);
        reaching.map(move |(run, format)| (run.start.max(start)..run.end.min(end), *format))
    }

    /// The pieces that are shaped, and cached, one by one: words in one format.
    fn words_in(&self, part: Range<usize>) -> impl Iterator<Item = (Range<usize>, Format)> {
        self.formats_in(part).flat_map(|(run, format)| {
            self.text[run.clone()].split_inclusive(' ').scan(run.start, move |at, word| {
                *at += word.len();
                Some((*at - word.len()..*at, format))
            })
        })
    }

    /// A part of a word keeps the joined forms that it has in the whole.
    fn shape(&self, word: Range<usize>, format: Format, direction: Direction) -> Rc<Shaped> {
        let is_right_to_left = direction == Direction::RightToLeft;
        let shaping = Shaping { weight: format.weight, is_right_to_left };
        let mut text = std::borrow::Cow::from(&self.text[word.clone()]);
        if is_right_to_left && is_joined_at(self.text, word.start) {
            text.to_mut().insert(0, JOINER);
        }
        if is_right_to_left && is_joined_at(self.text, word.end) {
            text.to_mut().push(JOINER);
        }
        self.fonts.shape(&text, shaping)
    }

    pub(crate) fn width(&self, part: Range<usize>) -> f64 {
        let width = |(word, format): (Range<usize>, Format)| {
            let direction = match has_right_to_left(&self.text[word.clone()]) {
                true => Direction::RightToLeft,
                false => Direction::LeftToRight,
            };
            self.shape(word, format, direction).width * format.size
        };
        self.words_in(part).map(width).sum()
    }

    pub(crate) fn whole_width(&self) -> f64 {
        self.width(0..self.text.len())
    }

    /// The largest size in a line. An empty line has that of its line break.
    pub(crate) fn size_of(&self, line: Range<usize>) -> f64 {
        let formats = self.formats_in(line.start..line.end.max(line.start + 1));
        formats.map(|(_, format)| format.size).reduce(f64::max).unwrap_or(1.0)
    }

    pub(crate) fn whole_line(&self) -> Line {
        self.line(0..self.text.len(), self.text.len())
    }

    /// Only what is before `shown` has glyphs, and they lie as they will in the whole line.
    pub(crate) fn line(&self, part: Range<usize>, shown: usize) -> Line {
        let paragraph = &self.text[self.text[..part.start].rfind('\n').map_or(0, |at| at + 1)..];
        let direction = Direction::of_paragraph(paragraph.lines().next().unwrap_or_default());
        let mut line = Line::default();
        for (run, direction) in visual_runs(&self.text[part.clone()], direction) {
            self.add_run(&mut line, part.start + run.start..part.start + run.end, direction, shown);
        }
        line
    }

    /// Adds a part that goes one way, at the right end of `line`.
    pub(crate) fn add_run(
        &self,
        line: &mut Line,
        run: Range<usize>,
        direction: Direction,
        shown: usize,
    ) {
        let mut words = Vec::from_iter(self.words_in(run));
        if direction == Direction::RightToLeft {
            words.reverse();
        }
        for (word, format) in words {
            let Format { size, is_italic, is_underlined, color, .. } = format;
            let (mut shaped, mut left) = (self.shape(word.clone(), format, direction), line.width);
            line.width += shaped.width * size;
            if shown <= word.start {
                continue;
            } else if shown < word.end {
                shaped = self.shape(word.start..shown, format, direction);
                if direction == Direction::RightToLeft {
                    left = line.width - shaped.width * size;
                }
            }
            let origin = Point::new(left, 0.0);
            line.glyphs.extend(shaped.glyphs.iter().map(|(glyph, at)| PlacedGlyph {
                glyph: glyph.clone(),
                at: origin + *at * size,
                size,
                is_italic,
                color,
            }));
            if is_underlined {
                let (min, right) = (Point::new(left, -0.18 * size), left + shaped.width * size);
                match line.underlines.last_mut() {
                    Some((last, ink))
                        if last.max.x == left && (last.min.y, *ink) == (min.y, color) =>
                    {
                        last.max.x = right;
                    }
                    _ => line
                        .underlines
                        .push((Bounds { min, max: Point::new(right, -0.11 * size) }, color)),
                }
            }
        }
    }
}

/// Whether the letters on both sides of a place join, as most in an Arabic word do.
fn is_joined_at(text: &str, at: usize) -> bool {
    use JoiningType::{DualJoining, JoinCausing, LeftJoining, RightJoining, Transparent};
    let is_letter = |kind: &JoiningType| !matches!(kind, Transparent);
    let before = text[..at].chars().rev().map(get_joining_type).find(is_letter);
    let after = text[at..].chars().map(get_joining_type).find(is_letter);
    matches!(before, Some(DualJoining | JoinCausing | LeftJoining))
        && matches!(after, Some(DualJoining | JoinCausing | RightJoining))
}
