//! The pictures that a browser decodes for us. They are checked before, and finished after, as on
//! the desktop.

use image::{ImageFormat, RgbaImage};
use resvg::usvg;

pub(crate) use super::animation::most_frames;
use super::color_space::ColorSpace;
use super::svg::{Drawing, Source};
use super::{FileKind, Imported, animation, photo};
use crate::base::{Message, message};
use crate::format::Read;
use crate::format::json::base64;

pub(crate) enum BrowserPicture {
    Photo(BrowserPhoto),
    Drawing(Box<BrowserDrawing>),
}

impl BrowserPicture {
    /// Gives `None` for a file that is left to `read_imported_file`. A plain PNG is one, because a
    /// canvas would round its see-through colours.
    pub(crate) fn of(bytes: &[u8]) -> Read<Option<Self>> {
        let photo = |refusal, warning| {
            Some(Self::Photo(BrowserPhoto {
                refusal,
                warning,
                is_animated: is_animated_webp(bytes),
            }))
        };
        Ok(match FileKind::of(bytes) {
            FileKind::Photo(ImageFormat::Gif) => None,
            FileKind::Photo(format) if format.reading_enabled() => {
                match photo::Photo::open(bytes, format)?.colors {
                    ColorSpace::Srgb => None,
                    colors => photo(photo::damaged(format), colors.warning()),
                }
            }
            FileKind::Photo(format) => photo(photo::damaged(format), None),
            FileKind::OtherPicture(kind) => {
                photo(message!("import-other-picture", kind = kind), None)
            }
            FileKind::Drawing => Some(Self::Drawing(Box::new(BrowserDrawing::new(bytes)?))),
            _ => None,
        })
    }
}

/// By the flag in its extended header.
fn is_animated_webp(bytes: &[u8]) -> bool {
    matches!(bytes.get(8..21), Some([b'W', b'E', b'B', b'P', b'V', b'P', b'8', b'X', .., flags]) if flags & 2 != 0)
}

pub(crate) struct BrowserPhoto {
    /// What to say if the browser cannot decode it.
    pub refusal: Message,
    pub is_animated: bool,
    warning: Option<Message>,
}

impl BrowserPhoto {
    /// A frame is `None` if it is damaged. Those after the `most`th are left out, with a warning.
    pub(crate) fn finish(
        self,
        still: RgbaImage,
        frames: Vec<Option<RgbaImage>>,
        most: usize,
    ) -> Imported {
        let lacks_frames = self.is_animated && frames.is_empty();
        let frames = frames.into_iter().map(|frame| frame.map(Into::into));
        let (file, mut warnings) = animation::gather(photo::picture_of(still.into()), frames, most);
        warnings.extend(lacks_frames.then(|| message!("import-first-frame-only")));
        warnings.extend(self.warning);
        (file, warnings)
    }
}

pub(crate) struct BrowserDrawing {
    /// A `data:` URL for an `<img>`, in which a browser runs no script and loads nothing.
    pub address: String,
    pub drawing: Drawing,
}

impl BrowserDrawing {
    fn new(bytes: &[u8]) -> Read<Self> {
        let source = Source::read(bytes)?;
        let drawing = Drawing::parse(&source, usvg::Resolvers::default())?;
        // Browsers differ over a drawing that does not state its size.
        let text = source.with_size(drawing.size())?;
        Ok(Self { address: format!("data:image/svg+xml;base64,{}", base64::encode(text)), drawing })
    }
}
