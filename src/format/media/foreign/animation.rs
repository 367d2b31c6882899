//! GIF and WebP, which may be one picture or many frames.

use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, DynamicImage, Frames, ImageFormat, ImageResult};

use super::photo::{self, Photo};
use super::{Imported, ImportedFile, ImportedPicture};
use crate::base::{limits, message};
use crate::format::Read;

pub(super) fn read(bytes: &[u8], format: ImageFormat) -> Read<Imported> {
    // This refuses a file that is damaged or too large.
    let (still, warning) = photo::read(bytes, format)?;
    let colors = Photo::open(bytes, format)?.colors;
    let frames = frames_of(bytes, format).map_err(|_| photo::damaged(format))?.map(|frame| {
        let mut image = frame.ok()?.into_buffer().into();
        colors.convert(&mut image, bytes);
        Some(image)
    });
    let most = most_frames(photo::photo_pixels(bytes).unwrap_or(u64::MAX));
    let (file, mut warnings) = gather(still, frames, most);
    warnings.extend(warning);
    Ok((file, warnings))
}

fn frames_of(bytes: &[u8], format: ImageFormat) -> ImageResult<Frames<'_>> {
    let file = Cursor::new(bytes);
    Ok(match format {
        #[cfg(not(target_arch = "wasm32"))]
        ImageFormat::WebP => image::codecs::webp::WebPDecoder::new(file)?.into_frames(),
        ImageFormat::Gif => GifDecoder::new(file)?.into_frames(),
        _ => Frames::new(Box::new(std::iter::empty())),
    })
}

/// How many frames are kept, if each has that many pixels.
pub(crate) fn most_frames(pixels: u64) -> usize {
    ((limits::ANIMATION_PIXELS / pixels.max(1)) as usize).clamp(1, limits::ANIMATION_FRAMES)
}

/// A frame is `None` if it is damaged. With fewer than two, the result is `still`.
pub(super) fn gather(
    still: ImportedPicture,
    decoded: impl Iterator<Item = Option<DynamicImage>>,
    most: usize,
) -> Imported {
    let (mut frames, mut warnings) = (Vec::new(), Vec::new());
    for frame in decoded {
        let count = frames.len().max(1);
        match frame {
            Some(frame) if frames.len() < most => {
                frames.push(photo::picture_of(photo::scaled_down(frame, limits::ANIMATION_SIDE)));
                continue;
            }
            Some(_) => warnings.push(message!("import-too-many-frames", count = count)),
            None => warnings.push(message!("import-damaged-frame", count = count)),
        }
        break;
    }
    let file = if frames.len() > 1 {
        ImportedFile::Animation(frames)
    } else {
        ImportedFile::Picture(still)
    };
    (file, warnings)
}
