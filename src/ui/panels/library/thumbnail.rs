//! The small picture of its stage that is stored with a project.

use egui::{ColorImage, Context, TextureHandle, TextureOptions};
use image::ImageFormat;

use crate::format;
use crate::format::foreign::shrunk;
use crate::model::Document;
use crate::platform::library::Bytes;
use crate::present::stage::Rasterizer;
use crate::simulator::Simulator;

const LONGEST_SIDE: u32 = 144;

/// As a PNG.
pub(crate) fn of(document: Document) -> Bytes {
    let stage = Simulator::new(document).picture(&mut Rasterizer::new());
    format::png_bytes(&shrunk(&stage, LONGEST_SIDE)).into()
}

pub(super) fn texture(context: &Context, png: &[u8]) -> Option<TextureHandle> {
    let picture = image::load_from_memory_with_format(png, ImageFormat::Png).ok()?.into_rgba8();
    let size = [picture.width() as usize, picture.height() as usize];
    let image = ColorImage::from_rgba_unmultiplied(size, picture.as_raw());
    Some(context.load_texture("thumbnail", image, TextureOptions::LINEAR))
}
