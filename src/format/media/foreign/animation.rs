//! GIF, which may be one picture or many frames.

use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, ImageFormat};

use super::{ImportedFile, photo};
use crate::base::{Message, limits, message};

/// Also returns a warning if frames were left out.
pub(super) fn read(bytes: &[u8]) -> Result<(ImportedFile, Vec<Message>), Message> {
    // This refuses a file that is damaged or too large.
    let still = photo::read(bytes, ImageFormat::Gif)?;
    let pixels = photo::photo_pixels(bytes).unwrap_or(u64::MAX).max(1);
    let most = limits::ANIMATION_FRAMES.min((limits::ANIMATION_PIXELS / pixels) as usize).max(1);
    let decoder = GifDecoder::new(Cursor::new(bytes));
    let decoded = decoder.map_err(|_| message!("import-damaged", kind = "GIF"))?.into_frames();
    let (mut frames, mut warnings) = (Vec::new(), Vec::new());
    for frame in decoded {
        let count = frames.len().max(1);
        match frame {
            Ok(frame) if frames.len() < most => {
                let image = photo::scaled_down(frame.into_buffer().into(), limits::ANIMATION_SIDE);
                frames.push(photo::picture_of(image));
                continue;
            }
            Ok(_) => warnings.push(message!("import-too-many-frames", count = count)),
            Err(_) => warnings.push(message!("import-damaged-frame", count = count)),
        }
        break;
    }
    let file = if frames.len() > 1 {
        ImportedFile::Animation(frames)
    } else {
        ImportedFile::Picture(still)
    };
    Ok((file, warnings))
}
