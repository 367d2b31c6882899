//! The styles of words that are being typed, and what the bar and the keys do to them.

use std::ops::Range;

use crate::base::{Color, characters};
use crate::model::{Style, Styles};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum StyleChange {
    Bold,
    Italic,
    Underline,
    Smaller,
    Larger,
    Color(Color),
}

pub(super) struct Styling {
    pub styles: Styles,
    /// The text that they belong to.
    text: String,
    /// In characters.
    selection: Range<usize>,
    /// Chosen with nothing selected, for what is typed next.
    chosen: Option<Style>,
    /// The latest last, so that the field's own undo brings styles back too.
    earlier: Vec<(String, Styles)>,
}

impl Styling {
    pub(super) fn new(text: &str, styles: Styles) -> Self {
        let chosen = text.is_empty().then(|| styles.at(0));
        Self { styles, text: text.to_owned(), selection: 0..0, chosen, earlier: Vec::new() }
    }

    /// Keeps the styles on their words.
    pub(super) fn follow(&mut self, text: &str, is_undoing: bool) {
        const MOST_EARLIER: usize = 200;
        if text == self.text {
            return;
        }
        let remembered = self.earlier.iter().rfind(|(earlier, _)| is_undoing && earlier == text);
        let mut styles = match remembered {
            Some((_, styles)) => styles.clone(),
            None => self.styles.following(&self.text, text),
        };
        if let Some(chosen) = self.chosen {
            let [before, after] = [&self.text, text].map(|it| characters::each(it).count());
            let start = self.selection.start;
            styles = styles.restyled(start..start + after.saturating_sub(before), |_| chosen);
        }
        // Deleting everything must not take the bold from a heading.
        self.chosen = text.is_empty().then(|| self.styles.at(0));
        if text.is_empty() {
            self.selection = 0..0;
        }
        let text = std::mem::replace(&mut self.text, text.to_owned());
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_EARLIER));
        self.earlier.push((text, std::mem::replace(&mut self.styles, styles)));
    }

    pub(super) fn select(&mut self, code_points: Range<usize>) {
        let [start, end] = [code_points.start, code_points.end]
            .map(|at| characters::each(characters::truncated(&self.text, at)).count());
        if self.selection != (start..end) {
            (self.selection, self.chosen) = (start..end, None);
        }
    }

    /// What all of the selection has, or else what the next character will.
    pub(super) fn current(&self) -> Style {
        match self.selection.is_empty() {
            true => self.chosen.unwrap_or(self.styles.at(self.selection.start.saturating_sub(1))),
            false => self.styles.common(self.selection.clone()),
        }
    }

    pub(super) fn apply(&mut self, change: StyleChange) {
        const SIZE_STEP: f64 = 1.25;
        let current = self.current();
        let resized =
            |style: Style, by| Style { scale: Style::nearest_scale(style.scale * by), ..style };
        let changed = |style| match change {
            StyleChange::Bold => Style { bold: !current.bold, ..style },
            StyleChange::Italic => Style { italic: !current.italic, ..style },
            StyleChange::Underline => Style { underline: !current.underline, ..style },
            StyleChange::Smaller => resized(style, 1.0 / SIZE_STEP),
            StyleChange::Larger => resized(style, SIZE_STEP),
            StyleChange::Color(color) => Style { color: Some(color), ..style },
        };
        match self.selection.is_empty() {
            true => self.chosen = Some(changed(current)),
            false => self.styles = self.styles.restyled(self.selection.clone(), changed),
        }
    }
}
