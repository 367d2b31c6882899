//! The pictures inside a drawing. They are read as files are, so the same limits and colour
//! management apply.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, OnceLock};

use resvg::usvg::{self, ImageHrefResolver, ImageKind, Options, Resolvers, roxmltree};

use super::source::{self, Source};
use super::{damaged, too_intricate};
use crate::base::{Message, limits, message};
use crate::format::Read;
use crate::format::media::foreign::FileKind;
use crate::format::media::foreign::photo::{self, Photo};
use crate::format::media::pictures::png_bytes;

/// It is shared as usvg requires, but used by one thread.
pub(super) struct Embedded {
    /// What a bitmap is scaled down to.
    side: u32,
    pixels_left: AtomicU64,
    is_in_inner_drawing: AtomicBool,
    /// The first only.
    warning: OnceLock<Message>,
}

impl Embedded {
    pub(super) fn new(xml: &roxmltree::Document<'_>) -> Self {
        // Where a size is not stated, the bitmap's own counts, and so must not change.
        let are_sized = (xml.descendants().filter(|node| node.has_tag_name("image")))
            .all(|image| image.has_attribute("width") && image.has_attribute("height"));
        Self {
            side: if are_sized { limits::IMPORTED_SIDE } else { u32::MAX },
            pixels_left: limits::SVG_EMBEDDED_PIXELS.into(),
            is_in_inner_drawing: false.into(),
            warning: OnceLock::new(),
        }
    }

    pub(super) fn resolver(&self) -> ImageHrefResolver<'_> {
        ImageHrefResolver {
            resolve_data: Box::new(|_, bytes, options, resolvers| {
                self.read(&bytes, options, resolvers).unwrap_or_else(|cause| {
                    self.warn(message!("import-svg-image", cause = cause));
                    None
                })
            }),
            resolve_string: Box::new(|_, _, _| None),
        }
    }

    pub(super) fn into_warnings(self) -> Vec<Message> {
        Vec::from_iter(self.warning.into_inner())
    }

    fn warn(&self, warning: Message) {
        self.warning.get_or_init(|| warning);
    }

    fn read(
        &self,
        bytes: &[u8],
        options: &Options,
        resolvers: &Resolvers<'_>,
    ) -> Read<Option<ImageKind>> {
        match FileKind::of(bytes) {
            FileKind::Photo(format) if format.reading_enabled() => {
                let file = Photo::open(bytes, format)?;
                self.spend(photo::photo_pixels(bytes).unwrap_or(u64::MAX))?;
                let (picture, warning) = file.decode(self.side)?;
                warning.into_iter().for_each(|it| self.warn(it));
                Ok(Some(ImageKind::PNG(Arc::new(png_bytes(&picture.bitmap)))))
            }
            // The browser decodes it when it paints the drawing.
            FileKind::Photo(_) => Ok(None),
            FileKind::OtherPicture(kind) => Err(message!("import-other-picture", kind = kind)),
            FileKind::Drawing if self.is_in_inner_drawing.swap(true, Relaxed) => {
                Err(too_intricate())
            }
            FileKind::Drawing => {
                let tree = self.inner_drawing(bytes, options, resolvers);
                self.is_in_inner_drawing.store(false, Relaxed);
                Ok(Some(ImageKind::SVG(tree?)))
            }
            _ => Err(message!("import-no-picture")),
        }
    }

    fn inner_drawing(
        &self,
        bytes: &[u8],
        options: &Options,
        resolvers: &Resolvers<'_>,
    ) -> Read<usvg::Tree> {
        /// So that all the inner drawings together may be as large as one drawing.
        const PIXELS_PER_BYTE: u64 = limits::SVG_EMBEDDED_PIXELS / limits::SVG_BYTES as u64;
        // A failure costs all that is left, since it may have come after much work.
        let left = self.pixels_left.swap(0, Relaxed);
        (left > 0).then_some(()).ok_or_else(too_intricate)?;
        let Source { text, warnings, .. } = Source::read(bytes)?;
        let (xml, expanded) = source::parse(&text)?;
        self.pixels_left.store(left, Relaxed);
        self.spend(expanded.max(text.len() / 8) as u64 * PIXELS_PER_BYTE)?;
        warnings.into_iter().for_each(|it| self.warn(it));
        usvg::Tree::from_xmltree(&xml, options, resolvers).map_err(|_| damaged())
    }

    fn spend(&self, pixels: u64) -> Read {
        let left = self.pixels_left.load(Relaxed);
        self.pixels_left.store(left.saturating_sub(pixels), Relaxed);
        if pixels <= left { Ok(()) } else { Err(message!("import-too-much-memory")) }
    }
}
