//! Drawings in SVG. One never loads another file or an address.

mod cost;
mod edits;
mod embedded;
#[cfg(not(target_arch = "wasm32"))]
mod fonts;
mod scratch;
mod source;

use image::{RgbaImage, imageops};
use resvg::tiny_skia::Transform;
use resvg::usvg;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use fonts::Fonts;
pub(super) use source::Source;

use super::{Imported, ImportedFile, ImportedPicture, photo};
use crate::base::{Message, Point, limits, message};
use crate::format::Read;
use embedded::Embedded;

/// Texels for each stage pixel, so that it stays sharp on a large screen.
const DENSITY: f32 = 2.0;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn read_drawing(bytes: &[u8], fonts: &Fonts) -> Read<Imported> {
    let resolvers = usvg::Resolvers { font: fonts, ..Default::default() };
    let mut drawing = Drawing::parse(&Source::read(bytes)?, resolvers)?;
    drawing.warnings.extend(fonts.warning());
    let (columns, rows) = drawing.texels();
    let mut pixmap = resvg::tiny_skia::Pixmap::new(columns, rows).ok_or_else(damaged)?;
    resvg::render(&drawing.tree, drawing.transform(), &mut pixmap.as_mut());
    drawing.finish(RgbaImage::from_raw(columns, rows, pixmap.take_demultiplied()))
}

/// A drawing that is known to be quick enough to paint.
pub(crate) struct Drawing {
    tree: usvg::Tree,
    /// What was added on each side, in stage pixels. Only what is painted on is kept of it.
    margin: f32,
    warnings: Vec<Message>,
}

impl Drawing {
    /// Of `resolvers`, only the fonts are used.
    pub(super) fn parse(source: &Source, resolvers: usvg::Resolvers<'_>) -> Read<Self> {
        let (xml, _) = source::parse(&source.text)?;
        let embedded = Embedded::new(&xml);
        let tree = {
            let mut resolvers = resolvers;
            resolvers.image_href = embedded.resolver();
            let max_depth = 2 * limits::SVG_DEPTH as u32;
            let options = usvg::Options { max_depth, ..Default::default() };
            usvg::Tree::from_xmltree(&xml, &options, &resolvers).map_err(|_| damaged())?
        };
        let warnings = [source.warnings.clone(), embedded.into_warnings()].concat();
        let drawing = Self { tree, margin: source.margin, warnings };
        let (columns, rows) = drawing.texels();
        match cost::can_be_painted(&drawing.tree, drawing.transform(), (columns * rows) as f32) {
            true => Ok(drawing),
            false => Err(too_intricate()),
        }
    }

    /// In stage pixels, with the margin.
    pub(super) fn size(&self) -> [f32; 2] {
        [self.tree.size().width(), self.tree.size().height()]
    }

    fn scale(&self) -> f32 {
        let [width, height] = self.size();
        DENSITY.min(limits::IMPORTED_SIDE as f32 / (width.max(height) - 2.0 * self.margin).max(1.0))
    }

    fn transform(&self) -> Transform {
        Transform::from_scale(self.scale(), self.scale())
    }

    /// The columns and rows of the image to paint it on.
    pub(crate) fn texels(&self) -> (u32, u32) {
        self.size().map(|side| ((side * self.scale()).round() as u32).max(1)).into()
    }

    /// Takes the painted image, or `None` if painting failed.
    pub(crate) fn finish(mut self, painted: Option<RgbaImage>) -> Read<Imported> {
        let image = painted.ok_or_else(damaged)?;
        if image.pixels().all(|pixel| pixel[3] == 0) {
            return Err(self.warnings.pop().unwrap_or_else(|| message!("import-blank")));
        }
        let kept = trimmed(&image, (self.margin * self.scale()).round() as u32);
        let [width, height] = self.size().map(f64::from);
        let size = Point::new(
            width * f64::from(kept.width()) / f64::from(image.width()),
            height * f64::from(kept.height()) / f64::from(image.height()),
        );
        let small = photo::picture_of(photo::scaled_down(kept.into(), limits::IMPORTED_SIDE));
        Ok((ImportedFile::Picture(ImportedPicture { size, ..small }), self.warnings))
    }
}

/// Cuts off up to `margin` clear texels on each side. Something must be painted.
fn trimmed(image: &RgbaImage, margin: u32) -> RgbaImage {
    let (mut left, mut top) = (margin, margin);
    let [mut right, mut bottom] =
        [image.width(), image.height()].map(|it| it.saturating_sub(margin));
    for (x, y, _) in image.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0) {
        (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x + 1), bottom.max(y + 1));
    }
    imageops::crop_imm(image, left, top, right - left, bottom - top).to_image()
}

fn damaged() -> Message {
    message!("import-damaged", kind = "SVG")
}

fn too_intricate() -> Message {
    message!("import-too-intricate")
}
