//! Words as a picture.

use resvg::tiny_skia::Pixmap;

use super::{BASELINE_DROP, Fonts, FormattedText, LINE_HEIGHT, wrap};
use crate::base::{Bitmap, Bounds, Color, Point, Transform, limits};

/// Draws a text as the stage would, on a clear ground, `size` texels to a font size. Its lines are
/// set left, and what is beyond the largest picture is cut off. `None` if it paints nothing.
pub(crate) fn text_bitmap(text: &str, size: f64, color: Color) -> Option<Bitmap> {
    let formatted = FormattedText::plain(text, color, Fonts::Machine);
    let (mut placed, mut corners) = (Vec::new(), Vec::new());
    for (row, part) in wrap(text, f64::INFINITY, |_| 0.0).into_iter().enumerate() {
        let (line, top) = (formatted.line(part, text.len()), row as f64 * LINE_HEIGHT);
        let baseline = Point::new(0.0, top + LINE_HEIGHT / 2.0 + BASELINE_DROP) * size;
        let map = Transform::new(baseline, Point::new(size, -size));
        if let Some(ink) = line.bounds() {
            corners.extend(ink.mapped(map).corners());
            corners.extend([Point::ZERO, Point::new(line.width, top + LINE_HEIGHT) * size]);
            placed.push((line, map));
        }
    }
    let Bounds { min, max } = Bounds::enclosing(&corners)?;
    let corner = Point::new(min.x.floor(), min.y.floor());
    let side = |length: f64| (length.ceil() as u32).min(limits::SIDE);
    let mut pixmap = Pixmap::new(side(max.x - corner.x), side(max.y - corner.y))?;
    for (line, map) in placed {
        for glyph in line.glyphs {
            glyph.paint(&mut pixmap, Transform::shift(corner * -1.0) * map, None);
        }
    }
    Some(Bitmap::from_fn(pixmap.width(), pixmap.height(), |column, row| {
        let texel = pixmap.pixels()[(row * pixmap.width() + column) as usize].demultiply();
        Color::from_bytes([texel.red(), texel.green(), texel.blue(), texel.alpha()])
    }))
}
