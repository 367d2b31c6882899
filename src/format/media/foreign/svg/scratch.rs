//! The words in Scratch's costumes, which name fonts that only Scratch has.

use resvg::usvg::roxmltree::{Document, Node};

use super::edits::{Edits, markup};

/// What is drawn in place of one of those fonts.
struct Substitute {
    families: &'static str,
    weight: u16,
    /// The share of the font size at which words are about as wide as they were.
    size: f32,
}

fn substitute_for(font: &str) -> Option<Substitute> {
    const SANS: &str = "Inter, Arial, sans-serif";
    const CASUAL: &str = "Comic Sans MS, Inter, Arial, sans-serif";
    // Where there are two names, the second is Scratch 2's.
    let (families, weight, size) = match font {
        "Sans Serif" | "Helvetica" => (SANS, 500, 0.98),
        "Serif" | "Donegal" => ("Times New Roman, serif", 400, 1.0),
        "Handwriting" | "Gloria" => (CASUAL, 400, 0.88),
        "Curly" | "Mystery" => (CASUAL, 400, 0.9),
        "Marker" => (SANS, 800, 0.92),
        "Pixel" => (SANS, 600, 1.05),
        "Scratch" => (SANS, 600, 0.76),
        _ => return None,
    };
    Some(Substitute { families, weight, size })
}

/// Returns the margin that it has added around the drawing.
pub(super) fn adapt_words(xml: &Document<'_>, edits: &mut Edits) -> f32 {
    let mut comments = xml.root_element().children().filter(Node::is_comment);
    let is_scratch_2 = comments.any(|it| markup(it).contains("Exported by Scratch"));
    let mut has_words = false;
    for text in xml.descendants().filter(|node| node.has_tag_name("text")) {
        // Other programs use some of these names too, but lack this attribute of Scratch 3's.
        if (is_scratch_2 || text.has_attribute("stroke-dashoffset"))
            && let Some(font) = text.attribute("font-family").and_then(substitute_for)
            && let Some(size) = text.attribute("font-size").and_then(pixels)
        {
            has_words = true;
            edits.set(text, "font-family", font.families);
            edits.set(text, "font-size", size * font.size);
            if text.attribute("font-weight").is_none_or(|weight| weight == "normal") {
                edits.set(text, "font-weight", font.weight);
            }
            if is_scratch_2 {
                break_into_lines(text, size, edits);
            }
        }
    }
    has_words.then(|| add_margin(xml.root_element(), edits)).flatten().unwrap_or(0.0)
}

/// Scratch 2 ignores `x` and `y`, puts a text below its origin, and keeps its line breaks.
fn break_into_lines(text: Node<'_, '_>, size: f32, edits: &mut Edits) {
    const FIRST_BASELINE: f32 = 1.1;
    const LINE_HEIGHT: f32 = 1.2;
    if let Some(words) = text.first_child().filter(|it| it.is_text() && !it.has_siblings()) {
        let lines = markup(words).split(['\n', '\r']).enumerate().map(|(index, line)| {
            let y = size * (FIRST_BASELINE + LINE_HEIGHT * index as f32);
            format!(r#"<tspan x="2" y="{y}" xml:space="preserve">{line}</tspan>"#)
        });
        edits.replace(words, lines.collect());
    }
}

/// A costume ends where its words do, so in another font they might be cut off.
fn add_margin(root: Node<'_, '_>, edits: &mut Edits) -> Option<f32> {
    let numbers = root.attribute("viewBox")?.split([' ', ',']).filter_map(pixels);
    let [left, top, width, height] = <[f32; 4]>::try_from(Vec::from_iter(numbers)).ok()?;
    let is_stated = |name, side| root.attribute(name).and_then(pixels) == Some(side);
    (is_stated("width", width) && is_stated("height", height)).then_some(())?;
    let margin = (width.max(height) / 3.0).floor();
    let [width, height] = [width, height].map(|side| side + 2.0 * margin);
    edits.set(root, "viewBox", format!("{} {} {width} {height}", left - margin, top - margin));
    edits.set(root, "width", width);
    edits.set(root, "height", height);
    Some(margin)
}

fn pixels(length: &str) -> Option<f32> {
    length.trim_end_matches("px").parse().ok().filter(|it: &f32| it.is_finite())
}
