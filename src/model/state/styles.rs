//! How parts of a text differ from the whole: bold, italic, underlined, larger or coloured.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use crate::base::{Color, characters};

/// What some characters have on top of their player's own `bold`, `italic`, `font_size` and `color`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    pub bold: bool,
    pub italic: bool,
    pub underline: bool,
    /// A multiple of the font size, within [`Style::SCALES`].
    pub scale: f64,
    pub color: Option<Color>,
}

impl Style {
    pub(crate) const PLAIN: Self =
        Self { bold: false, italic: false, underline: false, scale: 1.0, color: None };
    pub(crate) const SCALES: RangeInclusive<f64> = 0.1..=10.0;

    /// The nearest scale that is allowed, to three places.
    pub(crate) fn nearest_scale(scale: f64) -> f64 {
        ((scale * 1000.0).round() / 1000.0).clamp(*Self::SCALES.start(), *Self::SCALES.end())
    }
}

/// The style of each character of a text, counted from 0 as a reader sees them. Cheap to clone.
///
/// It is held as runs, each with its length. Neighbours differ, and the last is not plain.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Styles(Option<Arc<[(usize, Style)]>>);

impl FromIterator<(usize, Style)> for Styles {
    fn from_iter<I: IntoIterator<Item = (usize, Style)>>(given: I) -> Self {
        let mut runs: Vec<(usize, Style)> = Vec::new();
        for (length, style) in given.into_iter().filter(|&(length, _)| length > 0) {
            match runs.last_mut().filter(|last| last.1 == style) {
                Some(last) => last.0 += length,
                None => runs.push((length, style)),
            }
        }
        runs.pop_if(|last| last.1 == Style::PLAIN);
        Self((!runs.is_empty()).then(|| runs.into()))
    }
}

impl Styles {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    fn runs(&self) -> &[(usize, Style)] {
        self.0.as_deref().unwrap_or_default()
    }

    pub(crate) fn run_count(&self) -> usize {
        self.runs().len()
    }

    pub(crate) fn bytes(&self) -> u64 {
        const PER_RUN: u64 = 24;
        self.run_count() as u64 * PER_RUN
    }

    fn ranges(&self) -> impl Iterator<Item = (Range<usize>, Style)> {
        self.runs().iter().scan(0, |start, &(length, style)| {
            *start += length;
            Some((*start - length..*start, style))
        })
    }

    /// The characters that are not plain.
    pub(crate) fn spans(&self) -> impl Iterator<Item = (Range<usize>, Style)> {
        self.ranges().filter(|(_, style)| *style != Style::PLAIN)
    }

    /// The runs that cover exactly these characters.
    pub(crate) fn within(&self, part: Range<usize>) -> impl Iterator<Item = (usize, Style)> {
        let end = self.runs().iter().map(|run| run.0).sum();
        let all = self.ranges().chain([(end..usize::MAX, Style::PLAIN)]);
        all.map(move |(run, style)| {
            (run.end.min(part.end).saturating_sub(run.start.max(part.start)), style)
        })
        .filter(|&(length, _)| length > 0)
    }

    pub(crate) fn at(&self, index: usize) -> Style {
        self.within(index..index + 1).next().map_or(Style::PLAIN, |(_, style)| style)
    }

    /// What all of these characters have.
    pub(crate) fn common(&self, part: Range<usize>) -> Style {
        let shared = |a: Style, b: Style| Style {
            bold: a.bold && b.bold,
            italic: a.italic && b.italic,
            underline: a.underline && b.underline,
            scale: if a.scale == b.scale { a.scale } else { 1.0 },
            color: a.color.filter(|_| a.color == b.color),
        };
        self.within(part).map(|(_, style)| style).reduce(shared).unwrap_or(Style::PLAIN)
    }

    /// What a text of `count` characters has throughout, and the styles that are left without that.
    /// An underline is always left, since a player has none of its own.
    pub(crate) fn split_common(&self, count: usize) -> (Style, Self) {
        let common = Style { underline: false, ..self.common(0..count) };
        let rest = |style: Style| Style {
            bold: style.bold && !common.bold,
            italic: style.italic && !common.italic,
            scale: style.scale / common.scale,
            color: style.color.filter(|_| common.color.is_none()),
            ..style
        };
        (common, self.within(0..count).map(|(length, style)| (length, rest(style))).collect())
    }

    /// The runs that cover all of `text`, each as a range of its bytes.
    pub(crate) fn in_bytes(&self, text: &str) -> Vec<(Range<usize>, Style)> {
        let (mut runs, mut start) = (Vec::new(), 0);
        for &(length, style) in self.runs() {
            let end = start + characters::offset(&text[start..], length);
            runs.extend((start < end).then_some((start..end, style)));
            start = end;
        }
        runs.extend((start < text.len()).then_some((start..text.len(), Style::PLAIN)));
        runs
    }

    pub(crate) fn restyled(&self, part: Range<usize>, change: impl Fn(Style) -> Style) -> Self {
        let changed = self.within(part.clone()).map(|(length, style)| (length, change(style)));
        self.within(0..part.start).chain(changed).chain(self.within(part.end..usize::MAX)).collect()
    }

    /// The styles after `old` has become `new`. What is the same at both ends keeps its style, and
    /// what is new between takes that of the first character that it replaces, or else of the one
    /// before it.
    pub(crate) fn following(&self, old: &str, new: &str) -> Self {
        if self.is_empty() {
            return Self::default();
        }
        let [old, new] = [old, new].map(|text| Vec::from_iter(characters::each(text)));
        let is_same = |(a, b): &(&&str, &&str)| a == b;
        let start = old.iter().zip(&new).take_while(is_same).count();
        let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
        let kept = ends.take_while(is_same).count();
        let (old_end, new_end) = (old.len() - kept, new.len() - kept);
        let model = if start < old_end { start } else { start.saturating_sub(1) };
        let between = [(new_end - start, self.at(model))];
        self.within(0..start).chain(between).chain(self.within(old_end..old.len())).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOLD: Style = Style { bold: true, ..Style::PLAIN };

    /// `b` stands for a bold character, and anything else for a plain one.
    fn marked(marks: &str) -> Styles {
        marks.chars().map(|mark| (1, if mark == 'b' { BOLD } else { Style::PLAIN })).collect()
    }

    #[test]
    fn styles_follow_the_characters_that_stay() {
        for (old, before, new, after) in [
            ("Score: 9", "bbbbbb..", "Score: 10", "bbbbbb..."),
            ("9 left", "b.....", "10 left", "bb....."),
            ("a cat", "..bbb", "a big cat", "......bbb"),
            ("a cat", "..bbb", "a cats", "..bbbb"),
            ("a cat!", "..bbb.", "a !", "..."),
            ("🇩🇪 e\u{301}x", "..b.", "🇩🇪🇪🇸 e\u{301}x", "...b."),
            ("cat", "bbb", "", ""),
        ] {
            assert_eq!(marked(before).following(old, new), marked(after), "{old} to {new}");
        }
    }

    #[test]
    fn restyling_splits_and_joins_runs() {
        assert_eq!(marked("b..b").restyled(1..3, |_| BOLD), marked("bbbb"));
        assert_eq!(marked("bbbb").restyled(1..2, |_| Style::PLAIN), marked("b.bb"));
        assert!(marked(".bb").restyled(0..9, |_| Style::PLAIN).is_empty());
    }

    #[test]
    fn runs_are_whole_characters_and_end_with_the_text() {
        let plain = Style::PLAIN;
        assert_eq!(marked(".b").in_bytes("é🇩🇪x"), [(0..2, plain), (2..10, BOLD), (10..11, plain)]);
        assert_eq!(marked(".bbb.b").in_bytes("ab"), [(0..1, plain), (1..2, BOLD)]);
    }
}
