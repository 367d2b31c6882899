//! What Inter lacks is shaped and drawn by the browser, on a canvas that is not in the page.

use std::sync::Arc;

use resvg::tiny_skia::{self as skia, ColorU8, Mask, Pixmap, PixmapPaint};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::dom::{self, JsResult};
use crate::base::{Bounds, Color, Point, Transform};
use crate::present::typeset::{FallbackFonts, Glyph, Shaped, Shaping, is_emoji, runs_by};

/// The font size that the canvas is given. Its transform makes any other.
const SIZE: f64 = 64.0;
const EMOJI_FONTS: &str = "'Apple Color Emoji', 'Segoe UI Emoji', 'Noto Color Emoji', ";

thread_local! {
    static CANVAS: JsResult<(HtmlCanvasElement, CanvasRenderingContext2d)> = dom::readable_canvas();
}

pub(crate) fn fallback_fonts() -> Box<dyn FallbackFonts> {
    Box::new(BrowserFonts)
}

struct BrowserFonts;

impl FallbackFonts for BrowserFonts {
    fn shape(&mut self, text: &str, shaping: Shaping) -> Shaped {
        // Chinese has no spaces, and a whole sentence would be too large a glyph to keep sharp.
        let is_alone =
            |it: &str| is_emoji(it) || it.starts_with(|c| ('\u{2e80}'..'\u{d7b0}').contains(&c));
        let mut count = 0;
        let runs = runs_by(text, |character, _| {
            count += 1;
            is_alone(character).then_some(count)
        });
        let pieces = runs.into_iter().filter_map(|(run, _)| Word::shape(run, shaping).ok());
        Shaped::joined(pieces.collect(), shaping.is_right_to_left)
    }
}

struct Word {
    text: String,
    /// As CSS names it.
    font: String,
    is_emoji: bool,
    bounds: Bounds,
}

impl Word {
    fn shape(text: &str, Shaping { weight, is_right_to_left }: Shaping) -> JsResult<Shaped> {
        /// For the smooth edge, and for a browser that measures at a coarser size than it draws.
        const MARGIN: f64 = 0.06;
        let (_, context) = CANVAS.with(Clone::clone)?;
        let is_emoji = is_emoji(text);
        // An override, since the order of the line is already settled. Without the last mark, a
        // joiner at the end would go the canvas's way, and no longer join.
        let text = match is_right_to_left {
            true => format!("\u{202e}{text}\u{200f}\u{202c}"),
            false => format!("\u{202d}{text}\u{202c}"),
        };
        // The stage's usual letters must not be bold, or its bold ones would look the same.
        let weight = if weight > 600 { 700 } else { 500 };
        // A text font may have some emoji too, but only as outlines.
        let first = if is_emoji { EMOJI_FONTS } else { "" };
        let font = format!("{weight} {SIZE}px {first}sans-serif");
        context.set_font(&font);
        let ink = context.measure_text(&text)?;
        let min = Point::new(ink.actual_bounding_box_left(), ink.actual_bounding_box_descent());
        let max = Point::new(ink.actual_bounding_box_right(), ink.actual_bounding_box_ascent());
        let bounds = Bounds { min: min * (-1.0 / SIZE), max: max * (1.0 / SIZE) }.expanded(MARGIN);
        let glyph: Arc<dyn Glyph> = Arc::new(Self { text, font, is_emoji, bounds });
        Ok(Shaped { width: ink.width() / SIZE, glyphs: vec![(glyph, Point::ZERO)] })
    }

    /// Draws it on the canvas, and copies the part that it covers.
    fn try_paint(
        &self,
        pixmap: &mut Pixmap,
        map: Transform,
        color: Color,
        clip: Option<&Mask>,
    ) -> JsResult<()> {
        let Bounds { min, max } = self.bounds.mapped(map);
        let (left, top) = (min.x.floor().max(0.0), min.y.floor().max(0.0));
        let width = max.x.ceil().min(pixmap.width().into()) - left;
        let height = max.y.ceil().min(pixmap.height().into()) - top;
        let Some(mut part) = Pixmap::new(width as u32, height as u32) else { return Ok(()) };

        let (canvas, context) = CANVAS.with(Clone::clone)?;
        // This also clears it.
        canvas.set_width(part.width());
        canvas.set_height(part.height());
        let (x, y) = (map.x_axis * (1.0 / SIZE), map.y_axis * (-1.0 / SIZE));
        context.set_transform(x.x, x.y, y.x, y.y, map.origin.x - left, map.origin.y - top)?;
        context.set_font(&self.font);
        context.set_fill_style_str(&color.to_string());
        context.fill_text(&self.text, 0.0, 0.0)?;
        let bytes = context.get_image_data(0.0, 0.0, width, height)?.data();
        for (texel, &[r, g, b, a]) in part.pixels_mut().iter_mut().zip(bytes.as_chunks().0) {
            *texel = ColorU8::from_rgba(r, g, b, a).premultiply();
        }
        let (paint, unmoved) = (PixmapPaint::default(), skia::Transform::identity());
        pixmap.draw_pixmap(left as i32, top as i32, part.as_ref(), &paint, unmoved, clip);
        Ok(())
    }
}

impl Glyph for Word {
    fn bounds(&self) -> Bounds {
        self.bounds
    }

    fn has_own_colors(&self) -> bool {
        self.is_emoji
    }

    fn paint(
        &self,
        pixmap: &mut Pixmap,
        texels_from_glyph: Transform,
        color: Color,
        clip: Option<&Mask>,
    ) {
        // A browser that will not let its canvas be read leaves the word out.
        _ = self.try_paint(pixmap, texels_from_glyph, color, clip);
    }
}
