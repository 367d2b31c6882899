//! Other programs' files are named for what they are.

use std::io::Write;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;
use crate::format::foreign::FileKind;

pub(crate) const HEIC: &[u8] = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic";

/// With empty members.
pub(crate) fn zip_of(members: &[&str]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for member in members {
        zip.start_file(*member, SimpleFileOptions::default()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub(super) fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let mut huge = flag(8, 8, ImageFormat::Gif);
    huge[6..10].fill(0xff);
    for (bytes, cause) in [
        (HEIC, "HEIC pictures here. Open it in a photo app, save it as JPEG"),
        (include_bytes!("red-and-blue.avif"), "AVIF"),
        (b"RIFF\x10\0\0\0WEBPVP8 ", "WebP picture is damaged"),
        (b"", "empty"),
        (b"Dear diary", "not a kind of file"),
        (b"<project><svg/></project>", "not a kind of file"),
        (&svg(""), "nothing to see"),
        (&huge, "pixels"),
    ] {
        assert!(refusal(bytes).contains(cause), "{}", refusal(bytes));
    }
}

#[test]
fn adding_and_opening_name_a_file_alike() {
    for (bytes, name) in [
        (zip_of(&["cat.svg", "project.json"]), "a Scratch project"),
        (b"ScratchV02\0\0".into(), "a Scratch project"),
        (zip_of(&["sprite.json"]), "a Scratch sprite"),
        (zip_of(&["class/project.json", "word/cat.png"]), "(zip)"),
        (zip_of(&["project.json"])[..40].into(), "cut short"),
        (zip_of(&["[Content_Types].xml", "word/document.xml"]), "(Word)"),
        (zip_of(&["ppt/slides/1.xml", "[Content_Types].xml"]), "(PowerPoint)"),
        (gzip(b"Dear diary"), "(gzip)"),
        (b"%PDF-1.7\n".into(), "(PDF)"),
        (br#"<project name="Maze" app="Snap! 10"><svg/></project>"#.into(), "Snap!"),
        (b"<!doctype html>\n<!-- <svg> --><HTML lang=en><svg/>".into(), "a web page"),
    ] {
        assert!(refusal(&bytes).contains(name), "{}", refusal(&bytes));
        assert_eq!(say(&FileKind::of(&bytes).why_no_project().unwrap()), refusal(&bytes));
    }
}

#[test]
fn a_project_is_left_to_its_reader_in_every_wrapping() {
    let (etoys, utf16) = (b"'From etoys5.0'!", b"\xff\xfe \0{\0");
    let zips = [zip_of(&["Car.001.PR", "project.json"]), zip_of(&["manifest"])];
    for bytes in [&etoys[..], &gzip(etoys), b"SPRJ", &zips[0], &zips[1], b"// Mine\n{", utf16] {
        assert!(matches!(FileKind::of(bytes), FileKind::Project), "{bytes:?}");
    }
}

#[test]
fn no_word_in_a_project_is_taken_for_a_signature() {
    // A tar has “ustar” at byte 257, and a QuickTime film may have “wide” at byte 4.
    let mustard = format!(r#"{{"title": "{}mustard"}}"#, " ".repeat(245));
    assert_eq!(mustard.find("ustar"), Some(257));
    for text in [&mustard, "//  wide cars and trucks\n{}"] {
        assert!(matches!(FileKind::of(text.as_bytes()), FileKind::Project), "{text}");
    }
}
