//! PNG, JPEG, GIF, WebP and BMP. Of an animation, the first frame.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbaImage};

use super::ImportedPicture;
use super::color_space::ColorSpace;
use crate::base::{Bitmap, Color, Message, Point, limits, message};
use crate::format::Read;

/// Also gives a warning if its colours are in doubt.
pub(super) fn read(bytes: &[u8], format: ImageFormat) -> Read<(ImportedPicture, Option<Message>)> {
    Photo::open(bytes, format)?.decode(limits::IMPORTED_SIDE)
}

/// A file whose header has been read, and is within the limits.
pub(super) struct Photo<'a> {
    bytes: &'a [u8],
    format: ImageFormat,
    decoder: Box<dyn ImageDecoder + 'a>,
    pub colors: ColorSpace,
}

impl<'a> Photo<'a> {
    pub(super) fn open(bytes: &'a [u8], format: ImageFormat) -> Read<Self> {
        // The decoder would paint the missing part of a JPEG grey, and say nothing.
        if format == ImageFormat::Jpeg && is_cut_short(bytes) {
            return Err(damaged(format));
        }
        let mut allowed = Limits::no_limits();
        allowed.max_alloc = Some(limits::PHOTO_BYTES);
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
        reader.limits(allowed);
        let mut decoder = reader.into_decoder().map_err(|error| explain(&error, format))?;
        match decoder.dimensions() {
            (0, _) | (_, 0) => Err(damaged(format)),
            (width, height) if decoder.total_bytes() > limits::PHOTO_BYTES => {
                Err(message!("import-too-many-pixels", width = width, height = height))
            }
            _ => {
                let colors = ColorSpace::of(bytes, format, &mut decoder);
                Ok(Self { bytes, format, decoder: Box::new(decoder), colors })
            }
        }
    }

    /// Upright, in sRGB, and with no side longer than `side`.
    pub(super) fn decode(mut self, side: u32) -> Read<(ImportedPicture, Option<Message>)> {
        let orientation = self.decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let mut whole = DynamicImage::from_decoder(self.decoder)
            .map_err(|error| explain(&error, self.format))?;
        let warning = self.colors.convert(&mut whole, self.bytes);
        let mut image = scaled_down(whole, side);
        image.apply_orientation(orientation);
        Ok((picture_of(image), warning))
    }
}

pub(super) fn name_of(format: ImageFormat) -> String {
    match format {
        ImageFormat::WebP => "WebP".into(),
        _ => format.to_mime_type().trim_start_matches("image/").to_uppercase(),
    }
}

pub(super) fn damaged(format: ImageFormat) -> Message {
    message!("import-damaged", kind = name_of(format))
}

fn explain(error: &ImageError, format: ImageFormat) -> Message {
    match error {
        ImageError::Limits(_) => message!("import-too-much-memory"),
        ImageError::Unsupported(_) => message!("import-unusual", kind = name_of(format)),
        _ => damaged(format),
    }
}

/// A bitmap in the same proportions, with no side longer than `side`.
pub(crate) fn shrunk(bitmap: &Bitmap, side: u32) -> Bitmap {
    let pixel = |x, y| bitmap.get(x, y).to_bytes().into();
    let image = RgbaImage::from_fn(bitmap.width(), bitmap.height(), pixel);
    picture_of(scaled_down(image.into(), side.max(1))).bitmap
}

pub(super) fn picture_of(image: DynamicImage) -> ImportedPicture {
    let image = image.into_rgba8();
    let (width, height) = image.dimensions();
    let bitmap = Bitmap::from_fn(width, height, |x, y| Color::from_bytes(image.get_pixel(x, y).0));
    ImportedPicture { bitmap, size: Point::new(width.into(), height.into()) }
}

/// How many pixels a picture's header claims.
pub(crate) fn photo_pixels(bytes: &[u8]) -> Option<u64> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?;
    let (width, height) = reader.into_dimensions().ok()?;
    Some(u64::from(width) * u64::from(height))
}

/// Whether the marker that ends a JPEG is missing. A preview inside its header has one of its own.
fn is_cut_short(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END: [u8; 2] = [0xff, 0xd9];
    let mut rest = jpeg.get(2..).unwrap_or_default();
    while let &[0xff, marker, high, low, ..] = rest
        && marker != START_OF_SCAN
    {
        let length = if marker == 0xff { 1 } else { 2 + u16::from_be_bytes([high, low]) as usize };
        rest = rest.get(length..).unwrap_or_default();
    }
    !rest.windows(2).any(|pair| pair == END)
}

pub(super) fn scaled_down(image: DynamicImage, side: u32) -> DynamicImage {
    if image.width().max(image.height()) <= side {
        return image;
    } else if !image.color().has_alpha() {
        return image.thumbnail(side, side);
    }
    // Without premultiplying, the colour of clear texels would seep into the edges.
    let mut image = image.into_rgba8();
    map_colors(&mut image, |color, alpha| (color * alpha + 127) / 255);
    let mut small = DynamicImage::from(image).thumbnail(side, side).into_rgba8();
    map_colors(&mut small, |color, alpha| (color * 255 + alpha / 2) / alpha.max(1));
    small.into()
}

fn map_colors(image: &mut RgbaImage, map: fn(u32, u32) -> u32) {
    for [colors @ .., alpha] in
        image.as_chunks_mut::<4>().0.iter_mut().filter(|texel| texel[3] < 255)
    {
        *colors = colors.map(|color| map(color.into(), (*alpha).into()).min(255) as u8);
    }
}
