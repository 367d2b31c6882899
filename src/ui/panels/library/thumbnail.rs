//! The small picture of its stage that is stored with a project.

use egui::{ColorImage, Context, TextureHandle, TextureOptions};
use image::ImageFormat;

use crate::base::{Bitmap, Color};
use crate::format;
use crate::model::Document;
use crate::platform::library::Bytes;
use crate::present::stage::Rasterizer;
use crate::simulator::Simulator;

const LONGEST_SIDE: u32 = 144;

/// As a PNG.
pub(crate) fn of(document: Document) -> Bytes {
    let stage = Simulator::new(document).picture(&mut Rasterizer::new());
    let step = stage.width().max(stage.height()).div_ceil(LONGEST_SIDE).max(1);
    let average = |column: u32, row: u32| {
        let (mut sum, mut count) = ([0; 3], 0);
        for y in row * step..stage.height().min((row + 1) * step) {
            for x in column * step..stage.width().min((column + 1) * step) {
                let Color { red, green, blue, .. } = stage.get(x, y);
                sum = [sum[0] + red as u32, sum[1] + green as u32, sum[2] + blue as u32];
                count += 1;
            }
        }
        let [red, green, blue] = sum.map(|channel| (channel / count) as u8);
        Color { red, green, blue, alpha: u8::MAX }
    };
    let (width, height) = (stage.width().div_ceil(step), stage.height().div_ceil(step));
    format::png_bytes(&Bitmap::from_fn(width, height, average)).into()
}

pub(super) fn texture(context: &Context, png: &[u8]) -> Option<TextureHandle> {
    let picture = image::load_from_memory_with_format(png, ImageFormat::Png).ok()?.into_rgba8();
    let size = [picture.width() as usize, picture.height() as usize];
    let image = ColorImage::from_rgba_unmultiplied(size, picture.as_raw());
    Some(context.load_texture("thumbnail", image, TextureOptions::LINEAR))
}
