//! Small textures of pictures, so that a strip of backdrops does not upload each one whole.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{Color32, ColorImage, Painter, Rect, TextureFilter, TextureHandle, TextureOptions};

use crate::base::Bitmap;
use crate::model::Picture;
use crate::ui::kit::bitmaps;
use crate::ui::kit::tokens::color32;

/// The longest side of a thumbnail, in texels.
const SIDE: u32 = 96;

/// By the address of the picture, which is kept alive so that the address cannot be reused.
type Textures = BTreeMap<usize, (Arc<Picture>, TextureHandle)>;

#[derive(Default)]
pub(crate) struct Thumbnails {
    painted: Textures,
    painted_before: Textures,
}

impl Thumbnails {
    /// Drops the thumbnails that have not been painted since the last call.
    pub(crate) fn begin_frame(&mut self) {
        self.painted_before = std::mem::take(&mut self.painted);
    }

    /// Paints a picture centred in `rect`, as large as fits.
    pub(crate) fn paint(&mut self, painter: &Painter, rect: Rect, picture: &Arc<Picture>) {
        if !painter.clip_rect().intersects(rect) {
            return;
        }
        let key = Arc::as_ptr(picture).addr();
        let load = || {
            let options =
                TextureOptions { magnification: TextureFilter::Nearest, ..TextureOptions::LINEAR };
            (
                picture.clone(),
                painter.ctx().load_texture("costume", small(&picture.bitmap), options),
            )
        };
        let (_, texture) = self
            .painted
            .entry(key)
            .or_insert_with(|| self.painted_before.remove(&key).unwrap_or_else(load));
        bitmaps::paint_fitted(painter, rect, texture);
    }
}

/// Each texel is the mean of a square of the bitmap's.
fn small(bitmap: &Bitmap) -> ColorImage {
    let step = bitmap.width().max(bitmap.height()).div_ceil(SIDE).max(1);
    let [width, height] = [bitmap.width(), bitmap.height()].map(|side| side.div_ceil(step));
    let mean = |index: u32| {
        let (left, top, mut sums) = (index % width * step, index / width * step, [0_u32; 4]);
        for offset in 0..step * step {
            let texel = color32(bitmap.get(left + offset % step, top + offset / step));
            for (sum, part) in sums.iter_mut().zip(texel.to_array()) {
                *sum += u32::from(part);
            }
        }
        let [red, green, blue, alpha] = sums.map(|sum| (sum / (step * step)) as u8);
        Color32::from_rgba_premultiplied(red, green, blue, alpha)
    };
    ColorImage::new([width as usize, height as usize], (0..width * height).map(mean).collect())
}
