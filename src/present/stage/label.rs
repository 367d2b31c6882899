//! Text of one line in one style, as on a watcher or a plot.

use super::Canvas;
use crate::base::{Color, Point, Transform, characters};
use crate::model::Alignment;
use crate::present::typeset::{BASELINE_DROP, Fonts, FormattedText, Line};
use crate::scene::{Region, RoundedRect};

#[derive(Clone, Copy)]
pub(super) struct Label<'a> {
    pub text: &'a str,
    pub size: f64,
    pub color: Color,
    /// Half way up the line, at the end or the middle that `alignment` names.
    pub at: Point,
    pub alignment: Alignment,
}

impl Label<'_> {
    pub(super) fn draw(self, stage_from_local: Transform, canvas: &mut impl Canvas) {
        let Self { text, size, color, at, alignment } = self;
        let line = FormattedText::plain(text, color, Fonts::Machine).whole_line();
        let baseline = at - Point::new(0.0, BASELINE_DROP * size);
        draw_line(&line, baseline, size, alignment, stage_from_local, canvas);
    }
}

/// `at` is on the baseline, at the end or the middle that `alignment` names.
pub(super) fn draw_line(
    line: &Line,
    at: Point,
    size: f64,
    alignment: Alignment,
    stage_from_local: Transform,
    canvas: &mut impl Canvas,
) {
    let left = at - Point::new(line.width * size * alignment.share_before(), 0.0);
    let map = stage_from_local * Transform::new(left, Point::new(size, size));
    for &(bounds, color) in &line.underlines {
        canvas.solid(Region::Interior(RoundedRect::new(bounds, 0.0)), color, map);
    }
    canvas.glyphs(&line.glyphs, map);
}

/// In font sizes.
pub(super) fn text_width(text: &str) -> f64 {
    FormattedText::plain(text, Color::BLACK, Fonts::Machine).whole_width()
}

/// As much of a text as fits in `width` font sizes on one line.
pub(super) fn shortened(text: &str, width: f64) -> String {
    let text = text.replace('\n', " ");
    if text_width(&text) <= width {
        return text;
    }
    let ends: Vec<_> = characters::starts(&text).collect();
    let fitting = ends.partition_point(|&end| text_width(&text[..end]) + 1.0 <= width);
    format!("{}…", &text[..ends.get(fitting.saturating_sub(1)).copied().unwrap_or(0)])
}
