//! What the numbers in a picture's file mean. A project's pictures are all in sRGB.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;

use crate::base::{Message, message};

pub(super) enum ColorSpace {
    Srgb,
    /// An ICC profile for red, green and blue, or for grey.
    Profile(Vec<u8>),
    /// The power that turns a PNG's samples into light.
    Gamma(f32),
    /// Printing inks, perhaps with an ICC profile.
    Cmyk(Option<Vec<u8>>),
}

impl ColorSpace {
    pub(super) fn of(file: &[u8], format: ImageFormat, decoder: &mut impl ImageDecoder) -> Self {
        match (format, decoder.icc_profile().ok().flatten()) {
            (ImageFormat::Jpeg, profile) if has_four_inks(file) => Self::Cmyk(profile),
            (_, Some(profile)) => Self::Profile(profile),
            (ImageFormat::Png, None) => unusual_gamma(file).map_or(Self::Srgb, Self::Gamma),
            _ => Self::Srgb,
        }
    }

    /// Converts what was decoded from `file` to sRGB. Gives a warning if its colours are in doubt.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn convert(&self, image: &mut DynamicImage, file: &[u8]) -> Option<Message> {
        match super::srgb::convert(image, self, file) {
            Some(()) => self.warning(),
            None => Some(message!("import-bad-profile")),
        }
    }

    /// Here a picture that needs converting is decoded by the browser instead.
    #[cfg(target_arch = "wasm32")]
    pub(super) fn convert(&self, _: &mut DynamicImage, _: &[u8]) -> Option<Message> {
        self.warning()
    }

    /// Inks with no profile are taken to be ideal ones, which are brighter than a printer's.
    pub(super) fn warning(&self) -> Option<Message> {
        matches!(self, Self::Cmyk(None)).then(|| message!("import-cmyk-without-profile"))
    }
}

fn has_four_inks(jpeg: &[u8]) -> bool {
    let mut decoder = JpegDecoder::new(ZCursor::new(jpeg));
    decoder.decode_headers().is_ok()
        && decoder.input_colorspace().is_some_and(|space| space.num_components() == 4)
}

/// Programs write a gamma of 2.2 when they mean sRGB.
fn unusual_gamma(png: &[u8]) -> Option<f32> {
    let reader = png::Decoder::new(Cursor::new(png)).read_info().ok()?;
    let gamma = 1.0 / reader.info().gamma()?.into_value();
    (gamma.is_finite() && (gamma - 2.2).abs() > 0.05).then_some(gamma)
}
