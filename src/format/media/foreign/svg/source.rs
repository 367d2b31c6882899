//! The text of a drawing, tidied so that resvg and a browser paint the same things.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io::Read as _;

use flate2::read::GzDecoder;
use resvg::usvg::roxmltree::{Document, Node, ParsingOptions};

use super::edits::Edits;
use super::{cost, damaged, scratch, too_intricate};
use crate::base::{Message, excerpt, limits, message};
use crate::format::Read;
use crate::format::json::encoding;

pub(in crate::format::media::foreign) struct Source {
    pub(super) text: String,
    /// How far the drawing was enlarged on each side.
    pub(super) margin: f32,
    pub(super) warnings: Vec<Message>,
}

impl Source {
    pub(in crate::format::media::foreign) fn read(bytes: &[u8]) -> Read<Self> {
        // Photoshop writes a type that browsers do not know.
        let text = text_of(bytes)?.replace("\"data:img/", "\"data:image/");
        let (xml, _) = parse(&text)?;
        let mut edits = Edits::default();
        if xml.root_element().tag_name().namespace().is_none() {
            edits.set(xml.root_element(), "xmlns", "http://www.w3.org/2000/svg");
        }
        let warnings = remove_unsupported(&xml, &mut edits);
        let margin = scratch::adapt_words(&xml, &mut edits);
        Ok(Self { text: edits.apply_to(&text), margin, warnings })
    }

    #[cfg(target_arch = "wasm32")]
    pub(in crate::format::media::foreign) fn with_size(&self, size: [f32; 2]) -> Read<String> {
        let ((xml, _), mut edits) = (parse(&self.text)?, Edits::default());
        edits.set(xml.root_element(), "width", size[0]);
        edits.set(xml.root_element(), "height", size[1]);
        Ok(edits.apply_to(&self.text))
    }
}

/// Also gives its size in bytes with its references unfolded, which is within the limit.
pub(super) fn parse(text: &str) -> Read<(Document<'_>, usize)> {
    if !cost::can_be_parsed(text) {
        return Err(too_intricate());
    }
    let options = ParsingOptions { allow_dtd: true, ..Default::default() };
    let xml = Document::parse_with_options(text, options).map_err(|_| damaged())?;
    let bytes = cost::expanded_bytes(&xml).ok_or_else(too_intricate)?;
    Ok((xml, bytes))
}

/// Unpacked and decoded, without the declaration that names the file's encoding.
fn text_of(bytes: &[u8]) -> Read<String> {
    let mut bytes = Cow::from(bytes);
    if infer::archive::is_gz(&bytes) {
        let mut unpacked = Vec::new();
        let mut decoder = GzDecoder::new(&*bytes).take(limits::SVG_FILE_BYTES as u64 + 1);
        decoder.read_to_end(&mut unpacked).map_err(|_| damaged())?;
        bytes = unpacked.into();
    }
    if bytes.len() > limits::SVG_FILE_BYTES {
        return Err(too_intricate());
    }
    // What is not Unicode is nearly always Illustrator's ISO 8859-1.
    let text = encoding::decode(&bytes)
        .unwrap_or_else(|_| bytes.iter().map(|&byte| char::from(byte)).collect());
    let text = text.trim_start_matches('\u{feff}').trim_start();
    let after_declaration = text.strip_prefix("<?xml ").and_then(|rest| rest.split_once("?>"));
    Ok(after_declaration.map_or(text, |(_, rest)| rest).to_owned())
}

/// Removes links to other files, and HTML. Returns a warning for each kind of loss.
fn remove_unsupported(xml: &Document<'_>, edits: &mut Edits) -> Vec<Message> {
    let (mut linked, mut loses_words) = (BTreeSet::new(), false);
    let has_words = |node: Node<'_, '_>| {
        let mut texts = node.descendants().filter(Node::is_text).filter_map(|it| it.text());
        texts.any(|text| !text.trim().is_empty())
    };
    for node in xml.descendants() {
        match node.tag_name().name() {
            "image" | "feImage" | "use" if let Some(file) = linked_file(node) => {
                linked.insert(file);
            }
            // A `switch` goes on to its next child, which has the same words as SVG.
            "foreignObject" if node.parent().is_some_and(|it| it.has_tag_name("switch")) => {}
            "foreignObject" | "flowRoot" => loses_words |= has_words(node),
            _ => continue,
        }
        edits.replace(node, String::new());
    }
    let names = Vec::from_iter(linked).join(", ");
    let links = (!names.is_empty()).then(|| message!("import-svg-link", names = excerpt(&names)));
    links.into_iter().chain(loses_words.then(|| message!("import-svg-text-box"))).collect()
}

fn linked_file<'a>(element: Node<'a, '_>) -> Option<&'a str> {
    let address = element.attributes().find(|it| it.name() == "href")?.value().trim();
    let is_inside = address.starts_with('#') || address.starts_with("data:");
    address.rsplit(['/', '\\']).find(|part| !part.is_empty()).filter(|_| !is_inside)
}
