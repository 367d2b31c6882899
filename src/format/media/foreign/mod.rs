//! Files that other programs made. Their kind is told from their bytes, never from their names.
//!
//! The browser version has no decoder for WebP or BMP, no colour management and no fonts for SVG.
//! `for_browser` prepares those pictures for the browser's own decoders.

mod animation;
mod color_space;
#[cfg(target_arch = "wasm32")]
pub(crate) mod for_browser;
mod kind;
mod photo;
#[cfg(not(target_arch = "wasm32"))]
mod srgb;
mod svg;
#[cfg(test)]
pub(crate) mod tests;

use image::ImageFormat;

pub(crate) use kind::FileKind;
pub(crate) use photo::{photo_pixels, shrunk};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use svg::{Fonts, read_drawing};

use super::sound_file;
use crate::base::{Bitmap, Message, Point, message};
use crate::format::Read;
use crate::model::Sound;

/// What a file that is brought into a project turns out to be.
#[derive(Debug)]
pub(crate) enum ImportedFile {
    Picture(ImportedPicture),
    /// Two or more frames of one size.
    Animation(Vec<ImportedPicture>),
    Sound(Sound),
    /// A Ticktoys or an Etoys project, which the caller reads.
    Project,
}

#[derive(Debug)]
pub(crate) struct ImportedPicture {
    pub bitmap: Bitmap,
    /// How large it is meant to be, in stage pixels.
    pub size: Point,
}

/// A file, with warnings about what had to be left out.
pub(crate) type Imported = (ImportedFile, Vec<Message>);

/// Uses nothing of the machine. `platform` adds its fonts, or a browser's decoders.
pub(crate) fn read_imported_file(bytes: &[u8]) -> Read<Imported> {
    match FileKind::of(bytes) {
        FileKind::Photo(format) if !format.reading_enabled() => {
            Err(message!("import-other-picture", kind = photo::name_of(format)))
        }
        FileKind::Photo(format @ (ImageFormat::Gif | ImageFormat::WebP)) => {
            animation::read(bytes, format)
        }
        FileKind::Photo(format) => {
            let (picture, warning) = photo::read(bytes, format)?;
            Ok((ImportedFile::Picture(picture), Vec::from_iter(warning)))
        }
        #[cfg(not(target_arch = "wasm32"))]
        FileKind::Drawing => read_drawing(bytes, &Fonts::new(|_| {})),
        #[cfg(target_arch = "wasm32")]
        FileKind::Drawing => Err(message!("import-other-picture", kind = "SVG")),
        FileKind::OtherPicture(kind) => Err(message!("import-other-picture", kind = kind)),
        FileKind::Sound => {
            sound_file::read(bytes).map(|(sound, warnings)| (ImportedFile::Sound(sound), warnings))
        }
        FileKind::Project => Ok((ImportedFile::Project, Vec::new())),
        FileKind::Unusable(what_it_is) => Err(what_it_is),
        FileKind::Unknown if bytes.is_empty() => Err(message!("import-empty")),
        FileKind::Unknown => Err(message!("import-unknown")),
    }
}
