//! Which way text is read, and the order of its parts where directions are mixed.

use std::ops::Range;

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    LeftToRight,
    RightToLeft,
}

impl Direction {
    /// That of its first letter, as Unicode says.
    pub(crate) fn of_paragraph(text: &str) -> Self {
        letters(text).next().unwrap_or(Self::LeftToRight)
    }

    /// The editor's own sentences go from left to right, even those that begin with an Arabic name.
    /// So a label is taken to go the other way only if both its ends and most of its letters do.
    pub(crate) fn of_label(text: &str) -> Self {
        let all = Vec::from_iter(letters(text).map(|it| it == Self::RightToLeft));
        let is_most = 2 * all.iter().filter(|&&it| it).count() > all.len();
        match is_most && all.first() == Some(&true) && all.last() == Some(&true) {
            true => Self::RightToLeft,
            false => Self::LeftToRight,
        }
    }
}

fn letters(text: &str) -> impl Iterator<Item = Direction> {
    text.chars().filter_map(|c| match bidi_class(c) {
        BidiClass::L => Some(Direction::LeftToRight),
        BidiClass::R | BidiClass::AL => Some(Direction::RightToLeft),
        _ => None,
    })
}

/// Whether it is in a block of the scripts that go from right to left, with their marks and digits.
pub(crate) fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'
        | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}

pub(crate) fn has_right_to_left(text: &str) -> bool {
    !text.is_ascii() && text.contains(is_right_to_left)
}

/// The parts of one line that each go one way, from left to right.
pub(crate) fn visual_runs(line: &str, paragraph: Direction) -> Vec<(Range<usize>, Direction)> {
    if line.is_empty() || (paragraph == Direction::LeftToRight && !has_right_to_left(line)) {
        return vec![(0..line.len(), paragraph)];
    }
    let base = if paragraph == Direction::RightToLeft { Level::rtl() } else { Level::ltr() };
    let (levels, runs) = ParagraphBidiInfo::new(line, Some(base)).visual_runs(0..line.len());
    let directed = |run: Range<usize>| match levels[run.start].is_rtl() {
        true => (run, Direction::RightToLeft),
        false => (run, Direction::LeftToRight),
    };
    runs.into_iter().map(directed).collect()
}
