//! A picture on its way into or out of a painting, and the resampling that it needs.

use std::sync::Arc;

use image::imageops::{self, FilterType};
use image::{Rgba, Rgba32FImage};

use crate::base::{Bitmap, Color, Point};

/// A stamp, some words, or what is copied or pasted, the way up that the stage shows it.
#[derive(Clone)]
pub(crate) struct Cutout {
    pub bitmap: Arc<Bitmap>,
    /// In stage pixels.
    pub size: Point,
}

/// Whether to swap left with right, and top with bottom.
pub(super) type Flips = [bool; 2];

pub(super) fn size_of(bitmap: &Bitmap) -> Point {
    Point::new(bitmap.width().into(), bitmap.height().into())
}

pub(super) fn flipped(bitmap: &Arc<Bitmap>, flips: Flips) -> Arc<Bitmap> {
    if flips == [false; 2] {
        return bitmap.clone();
    }
    let (width, height) = (bitmap.width(), bitmap.height());
    let place = |n: u32, side: u32, is_flipped| if is_flipped { side - 1 - n } else { n };
    let texel = |x, y| bitmap.get(place(x, width, flips[0]), place(y, height, flips[1]));
    Arc::new(Bitmap::from_fn(width, height, texel))
}

/// Resamples with premultiplied alpha, or else the black of clear texels would darken the edges.
pub(super) fn resized(bitmap: &Arc<Bitmap>, [width, height]: [u32; 2]) -> Arc<Bitmap> {
    if [width, height] == [bitmap.width(), bitmap.height()] {
        return bitmap.clone();
    }
    let premultiplied = Rgba32FImage::from_fn(bitmap.width(), bitmap.height(), |x, y| {
        let [red, green, blue, alpha] = bitmap.get(x, y).to_bytes().map(|n| f32::from(n) / 255.0);
        Rgba([red * alpha, green * alpha, blue * alpha, alpha])
    });
    let image = imageops::resize(&premultiplied, width, height, FilterType::Triangle);
    let byte = |share: f32| (share * 255.0).round() as u8;
    Arc::new(Bitmap::from_fn(width, height, |x, y| match image.get_pixel(x, y).0 {
        [.., alpha] if byte(alpha) == 0 => Color::CLEAR,
        [red, green, blue, alpha] => {
            Color::from_bytes([red / alpha, green / alpha, blue / alpha, alpha].map(byte))
        }
    }))
}
