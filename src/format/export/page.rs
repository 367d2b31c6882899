//! One HTML file that holds the browser version and a project. `web/boot.js` unpacks both.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::markup::escaped;
use crate::format::json::base64;
use crate::format::write::write_project;
use crate::model::Document;

/// The browser version, as `web/build.sh` makes it.
pub(crate) struct WebBuild {
    pub script: String,
    pub wasm: Vec<u8>,
    pub sound_decoders: Vec<u8>,
}

const TEMPLATE: &str = include_str!("../../../web/index.html");
const TITLE: &str = "<title>Ticktoys</title>";
const SCRIPT: &str = r#"<script src="ticktoys.js"></script>"#;

/// The page plays from the start state. The project is in base64, so nothing in it can be taken
/// for markup.
pub(crate) fn write(build: &WebBuild, document: &Document, title: &str) -> String {
    let project = write_project(&Document::starting_at(document.start.clone()));
    let scripts = [
        data_block("ticktoys-wasm", &build.wasm),
        data_block("ticktoys-sounds", &build.sound_decoders),
        data_block("ticktoys-project", project.as_bytes()),
        format!("<script>{}</script>", inlined(&build.script)),
    ];
    let title = format!("<title>{}</title>", escaped(title));
    TEMPLATE.replacen(TITLE, &title, 1).replacen(SCRIPT, &scripts.join("\n"), 1)
}

fn data_block(id: &str, bytes: &[u8]) -> String {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    // Writing to memory cannot fail.
    let packed = encoder.write_all(bytes).and_then(|()| encoder.finish()).unwrap_or_default();
    let text = base64::encode(packed);
    format!(r#"<script type="application/octet-stream" id="{id}">{text}</script>"#)
}

/// Escapes `<!--` and `</script`, which HTML acts on even inside a script's strings and comments.
/// There `\x3C` means the same.
fn inlined(script: &str) -> String {
    let is_markup = |after: &str| {
        ["!--", "/script"].iter().any(|mark| {
            after.get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark))
        })
    };
    let mut pieces = script.split('<');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, after| text + if is_markup(after) { r"\x3C" } else { "<" } + after)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_template_has_one_title_and_one_script() {
        assert_eq!([TITLE, SCRIPT, "<script"].map(|mark| TEMPLATE.matches(mark).count()), [1; 3]);
    }

    #[test]
    fn a_script_cannot_end_its_own_element() {
        assert_eq!(
            inlined(r#"a < b ? "</ScRiPt>" : "<!-- <é>""#),
            r#"a < b ? "\x3C/ScRiPt>" : "\x3C!-- <é>""#
        );
    }
}
