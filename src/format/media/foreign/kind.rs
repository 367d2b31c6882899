//! Tells what a file holds, without decoding it.

use std::io::{Cursor, Read as _};

use flate2::read::GzDecoder;
use image::ImageFormat;
use infer::MatcherType;
use memchr::memmem;
use zip::ZipArchive;

use crate::base::{Message, message};
use crate::format::media::sound_file;

/// How much of a text or of a gzip is looked at. A drawing may begin with a long comment.
const HEAD_BYTES: usize = 64 << 10;

#[derive(Debug)]
pub(crate) enum FileKind {
    /// PNG, JPEG, GIF, WebP or BMP.
    Photo(ImageFormat),
    /// SVG, which may be gzipped.
    Drawing,
    /// The name of a format that only some browsers decode.
    OtherPicture(&'static str),
    Sound,
    /// JSON, or what may be an Etoys project.
    Project,
    /// The message says what it is, and what to do instead.
    Unusable(Message),
    Unknown,
}

impl FileKind {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        // Some signatures lie far from the start, where a text may have the same letters.
        let start = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
        if matches!(start, [b'{' | b'[' | b'/' | b'<', ..]) && !infer::archive::is_rtf(bytes) {
            return Self::of_text(bytes);
        }
        let inferred = infer::get(bytes);
        match inferred.map_or("", |kind| kind.extension()) {
            "png" => Self::Photo(ImageFormat::Png),
            "jpg" => Self::Photo(ImageFormat::Jpeg),
            "gif" => Self::Photo(ImageFormat::Gif),
            "webp" if bytes.starts_with(b"RIFF") => Self::Photo(ImageFormat::WebP),
            "bmp" => Self::Photo(ImageFormat::Bmp),
            "heif" => Self::OtherPicture("HEIC"),
            "avif" => Self::OtherPicture("AVIF"),
            "tif" => Self::OtherPicture("TIFF"),
            "cr2" => Self::OtherPicture("RAW"),
            "jxl" => Self::OtherPicture("JPEG XL"),
            "jp2" => Self::OtherPicture("JPEG 2000"),
            "psd" => Self::OtherPicture("Photoshop"),
            "ico" => Self::OtherPicture("ICO"),
            "pdf" => document("PDF"),
            "rtf" => document("RTF"),
            "epub" => document("EPUB"),
            "doc" => document("Microsoft Office"),
            "odt" | "ods" | "odp" => document("OpenDocument"),
            kind @ ("7z" | "rar" | "tar" | "xz" | "bz2") => archive(kind),
            "gz" => Self::of_gzip(bytes),
            _ if infer::archive::is_zip(bytes) => Self::of_zip(bytes),
            // An Etoys project that is signed, and one that is not packed.
            _ if bytes.starts_with(b"SPRJ") || bytes.starts_with(b"'From ") => Self::Project,
            _ if bytes.starts_with(b"ScratchV0") => Self::Unusable(message!("foreign-scratch")),
            _ if sound_file::is_sound(bytes) => Self::Sound,
            _ if inferred.is_some_and(|kind| kind.matcher_type() == MatcherType::Video) => {
                Self::Unusable(message!("foreign-video"))
            }
            _ => Self::of_text(bytes),
        }
    }

    /// Why a file of this kind cannot be opened. Of any other, its reader says what is wrong.
    pub(crate) fn why_no_project(self) -> Option<Message> {
        match self {
            Self::Photo(_) | Self::Drawing | Self::OtherPicture(_) => {
                Some(message!("foreign-picture"))
            }
            Self::Sound => Some(message!("foreign-sound")),
            Self::Unusable(what_it_is) => Some(what_it_is),
            Self::Project | Self::Unknown => None,
        }
    }

    fn of_zip(bytes: &[u8]) -> Self {
        let Ok(zip) = ZipArchive::new(Cursor::new(bytes)) else {
            return Self::Unusable(message!("foreign-broken-zip"));
        };
        let names: Vec<_> = zip.file_names().flatten().map(|name| name.to_lowercase()).collect();
        let has = |wanted: &str| names.iter().any(|name| name == wanted);
        let has_folder = |folder: &str| names.iter().any(|name| name.starts_with(folder));
        let is_etoys = |name: &String| name.ends_with(".pr") || name.ends_with(".sexp");
        match () {
            () if names.iter().any(is_etoys) || has("manifest") => Self::Project,
            () if has("project.json") => Self::Unusable(message!("foreign-scratch")),
            () if has("sprite.json") => Self::Unusable(message!("foreign-scratch-sprite")),
            () if !has("[content_types].xml") => archive("zip"),
            () if has_folder("word/") => document("Word"),
            () if has_folder("ppt/") => document("PowerPoint"),
            () if has_folder("xl/") => document("Excel"),
            () => document("Microsoft Office"),
        }
    }

    fn of_gzip(bytes: &[u8]) -> Self {
        let mut head = Vec::new();
        // Damage is reported by whoever reads the whole.
        _ = GzDecoder::new(bytes).take(HEAD_BYTES as u64).read_to_end(&mut head);
        let is_smalltalk = matches!(head.trim_ascii_start().first(), None | Some(b'\'' | b'('))
            || memmem::find(&head, b"smartRefStream").is_some();
        match Self::of_text(&head) {
            Self::Drawing => Self::Drawing,
            _ if is_smalltalk => Self::Project,
            _ => archive("gzip"),
        }
    }

    fn of_text(bytes: &[u8]) -> Self {
        // This passes over a byte-order mark, and the zeros of UTF-16.
        let ascii = bytes.iter().take(HEAD_BYTES).filter(|byte| matches!(byte, 1..0x80));
        let head: String = ascii.map(|&byte| char::from(byte)).collect();
        match head.trim_start().as_bytes().first() {
            // A project may begin with a comment.
            Some(b'{' | b'/') => Self::Project,
            Some(b'<') => match root_tag(&head).to_lowercase().as_str() {
                "svg" | "svg:svg" => Self::Drawing,
                "html" => Self::Unusable(message!("foreign-web-page")),
                "snapdata" => Self::Unusable(message!("foreign-snap")),
                "project" | "sprites" | "blocks" if head.contains("app=\"Snap") => {
                    Self::Unusable(message!("foreign-snap"))
                }
                _ => Self::Unknown,
            },
            _ => Self::Unknown,
        }
    }
}

fn document(kind: &str) -> FileKind {
    FileKind::Unusable(message!("foreign-document", kind = kind))
}

fn archive(kind: &str) -> FileKind {
    FileKind::Unusable(message!("foreign-archive", kind = kind))
}

/// The name of the first element, in markup that may be cut short or not be XML.
fn root_tag(mut markup: &str) -> &str {
    while let Some((_, rest)) = markup.split_once('<') {
        let after = |end| rest.split_once(end).map_or("", |(_, after)| after);
        markup = match rest.as_bytes() {
            [b'!', b'-', b'-', ..] => after("-->"),
            // A doctype's entities may hold elements.
            [b'!', b'E', ..] => after("]"),
            [b'!' | b'?', ..] => rest,
            _ => return rest.split([' ', '\t', '\r', '\n', '>', '/']).next().unwrap_or_default(),
        };
    }
    ""
}
