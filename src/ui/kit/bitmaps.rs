//! Showing a bitmap as a texture.

use egui::{Color32, ColorImage, Painter, Pos2, Rect, TextureHandle, pos2};

use super::tokens::color32;
use crate::base::Bitmap;

/// All of a texture, in its own coordinates.
pub(crate) const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

pub(crate) fn color_image(bitmap: &Bitmap) -> ColorImage {
    let size = [bitmap.width() as usize, bitmap.height() as usize];
    ColorImage::new(size, bitmap.texels().iter().copied().map(color32).collect())
}

/// Paints a texture centred in `room`, as large as fits. Returns where it went.
pub(crate) fn paint_fitted(painter: &Painter, room: Rect, texture: &TextureHandle) -> Rect {
    let size = texture.resolution_vec2();
    let fitted = Rect::from_center_size(room.center(), size * (room.size() / size).min_elem());
    painter.image(texture.id(), fitted, WHOLE, Color32::WHITE);
    fitted
}
