//! Drawings in SVG. One never loads another file or an address.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, roxmltree};

use super::{ImportedPicture, svg_cost};
use crate::base::{Bitmap, Color, Message, Point, limits, message};

/// Texels for each stage pixel, so that it stays sharp on a large screen.
const DENSITY: f32 = 2.0;

pub(super) fn read(bytes: &[u8]) -> Result<(ImportedPicture, Vec<Message>), Message> {
    let damaged = || message!("import-damaged", kind = "SVG");
    let too_intricate = || message!("import-too-intricate");
    let text = String::from_utf8_lossy(bytes);
    if !text.contains("<svg") {
        return Err(message!("import-unknown"));
    } else if !svg_cost::can_be_parsed(&text) {
        return Err(too_intricate());
    }
    let parsing = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let xml = roxmltree::Document::parse_with_options(&text, parsing).map_err(|_| damaged())?;
    if !xml.root_element().has_tag_name("svg") {
        return Err(message!("import-unknown"));
    } else if !svg_cost::can_be_expanded(&xml) {
        return Err(too_intricate());
    }

    let image_href = usvg::ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    let options = usvg::Options { max_depth: 2 * limits::SVG_DEPTH as u32, ..Default::default() };
    let resolvers = usvg::Resolvers { image_href, ..Default::default() };
    let tree = usvg::Tree::from_xmltree(&xml, &options, &resolvers).map_err(|_| damaged())?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = DENSITY.min(limits::IMPORTED_SIDE as f32 / width.max(height));
    let [columns, rows] = [width, height].map(|side| ((side * scale).round() as u32).max(1));
    let transform = Transform::from_scale(scale, scale);
    if !svg_cost::can_be_painted(&tree, transform, (columns * rows) as f32) {
        return Err(too_intricate());
    }
    let mut pixmap = Pixmap::new(columns, rows).ok_or_else(damaged)?;
    resvg::render(&tree, transform, &mut pixmap.as_mut());

    let has = |tag| xml.descendants().any(|node| node.has_tag_name(tag));
    let mut warnings = Vec::new();
    warnings.extend(has("text").then(|| message!("import-svg-text")));
    warnings.extend(has("image").then(|| message!("import-svg-image")));
    if pixmap.pixels().iter().all(|pixel| pixel.alpha() == 0) {
        return Err(warnings.pop().unwrap_or_else(|| message!("import-blank")));
    }
    let texel = |x, y| {
        let pixel = pixmap.pixel(x, y).map(|pixel| pixel.demultiply());
        pixel.map_or(Color::CLEAR, |pixel| {
            Color::from_bytes([pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()])
        })
    };
    let size = Point::new(width.into(), height.into());
    Ok((ImportedPicture { bitmap: Bitmap::from_fn(columns, rows, texel), size }, warnings))
}
