//! One HTML file that holds the browser version and a project. `web/boot.js` unpacks both.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use memchr::memmem;

use super::markup::escaped;
use crate::base::{Message, message};
use crate::format::json::base64;
use crate::format::write::write_project;
use crate::model::Document;

/// The browser version, as `web/build.sh` makes it. It plays whatever this program writes.
pub(crate) struct WebBuild {
    script: String,
    wasm: Vec<u8>,
    sound_decoders: Vec<u8>,
}

impl WebBuild {
    /// Refuses a build of other sources, which might lack a tile or read a key differently.
    pub(crate) fn new(
        script: String,
        wasm: Vec<u8>,
        sound_decoders: Vec<u8>,
    ) -> Result<Self, Message> {
        // This is also what puts the stamp into the browser version, and it must stay in one piece.
        let stamp = std::hint::black_box(env!("TICKTOYS_STAMP"));
        if script.contains(stamp) && memmem::find(&wasm, stamp.as_bytes()).is_some() {
            Ok(Self { script, wasm, sound_decoders })
        } else {
            Err(message!("web-build-other"))
        }
    }
}

const TEMPLATE: &str = include_str!("../../../web/index.html");
const TITLE: &str = "<title>Ticktoys</title>";
const SCRIPT: &str = r#"<script src="ticktoys.js?v=BUILD"></script>"#;
/// Around what only a page on a site has: its policy, and the links to its other files.
const SITE_ONLY: [&str; 2] = ["<!-- site -->", "<!-- /site -->"];
/// A shared page has its script inside it, and may fetch nothing.
const POLICY: &str = "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; \
    script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src 'none'; \
    style-src 'unsafe-inline'; img-src data: blob:; base-uri 'none'; form-action 'none'\">";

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
    standalone_template().replacen(TITLE, &title, 1).replacen(SCRIPT, &scripts.join("\n"), 1)
}

fn standalone_template() -> String {
    let (before, rest) = TEMPLATE.split_once(SITE_ONLY[0]).unwrap_or_default();
    let (_, after) = rest.split_once(SITE_ONLY[1]).unwrap_or_default();
    [before, POLICY, after].concat()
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
    fn a_shared_page_has_one_policy_and_refers_to_no_site() {
        let page = standalone_template();
        let marks = [TITLE, SCRIPT, "Content-Security-Policy", "'self'", "manifest", ".png"];
        assert_eq!(marks.map(|mark| page.matches(mark).count()), [1, 1, 1, 0, 0, 0]);
    }

    #[test]
    fn a_script_cannot_end_its_own_element() {
        assert_eq!(
            inlined(r#"a < b ? "</ScRiPt>" : "<!-- <é>""#),
            r#"a < b ? "\x3C/ScRiPt>" : "\x3C!-- <é>""#
        );
    }
}
