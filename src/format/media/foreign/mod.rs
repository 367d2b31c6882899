//! Files that other programs made. Their kind is told from their bytes, never from their names.

mod animation;
mod photo;
mod svg;
mod svg_cost;
#[cfg(test)]
pub(crate) mod tests;

use image::ImageFormat;

pub(crate) use photo::{photo_pixels, shrunk};

use super::sound_file;
use crate::base::{Bitmap, Message, Point, message};
use crate::model::Sound;

/// What a file that is brought into a project turns out to be.
#[derive(Debug)]
pub(crate) enum ImportedFile {
    Picture(ImportedPicture),
    /// Two or more frames of one size.
    Animation(Vec<ImportedPicture>),
    Sound(Sound),
    /// A project, which the caller reads.
    Project,
}

#[derive(Debug)]
pub(crate) struct ImportedPicture {
    pub bitmap: Bitmap,
    /// How large it is meant to be, in stage pixels.
    pub size: Point,
}

/// Also returns warnings about what had to be left out.
pub(crate) fn read_imported_file(bytes: &[u8]) -> Result<(ImportedFile, Vec<Message>), Message> {
    let photo = |format| Ok((ImportedFile::Picture(photo::read(bytes, format)?), Vec::new()));
    match bytes {
        [] => Err(message!("import-empty")),
        [0x89, b'P', b'N', b'G', ..] => photo(ImageFormat::Png),
        [0xff, 0xd8, 0xff, ..] => photo(ImageFormat::Jpeg),
        [b'G', b'I', b'F', b'8', ..] => animation::read(bytes),
        _ if sound_file::is_sound(bytes) => {
            sound_file::read(bytes).map(|(sound, warnings)| (ImportedFile::Sound(sound), warnings))
        }
        _ if let Some(kind) = other_picture_kind(bytes) => {
            Err(message!("import-other-picture", kind = kind))
        }
        _ => match first_character(bytes) {
            Some(b'<') => svg::read(bytes)
                .map(|(artwork, warnings)| (ImportedFile::Picture(artwork), warnings)),
            // A project may begin with a comment.
            Some(b'{' | b'/') => Ok((ImportedFile::Project, Vec::new())),
            _ => Err(message!("import-unknown")),
        },
    }
}

/// The kinds of picture that people often have, and that cannot be read.
fn other_picture_kind(bytes: &[u8]) -> Option<&'static str> {
    const SIGNATURES: &[(usize, &[u8], &str)] = &[
        (4, b"ftyphei", "HEIC"),
        (4, b"ftyphev", "HEIC"),
        (4, b"ftypmif1", "HEIC"),
        (4, b"ftypavi", "AVIF"),
        (8, b"WEBP", "WebP"),
        (0, b"BM", "BMP"),
        (0, b"II*\0", "TIFF"),
        (0, b"MM\0*", "TIFF"),
        (0, b"8BPS", "Photoshop"),
        (0, b"%PDF", "PDF"),
        (0, b"\xff\x0a", "JPEG XL"),
        (4, b"JXL ", "JPEG XL"),
    ];
    let has =
        |at: usize, signature| bytes.get(at..).is_some_and(|rest| rest.starts_with(signature));
    SIGNATURES.iter().find(|(at, signature, _)| has(*at, signature)).map(|(.., kind)| *kind)
}

/// Past a byte-order mark and spaces, in UTF-8 or UTF-16.
fn first_character(bytes: &[u8]) -> Option<u8> {
    bytes.iter().copied().find(u8::is_ascii_graphic)
}
