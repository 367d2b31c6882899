use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{Color32, ColorImage, Context, TextureFilter, TextureHandle, TextureId, TextureOptions};

use crate::base::{CHUNK_SIDE, Chunk, Color};
use crate::model::Picture;

/// The pictures and pen chunks that are on the graphics card, by their addresses.
///
/// Each is held here too, so its address cannot be reused, and drawing on a chunk makes a new one.
#[derive(Default)]
pub(crate) struct Textures {
    entries: BTreeMap<usize, Entry>,
}

struct Entry {
    _source: Arc<dyn std::any::Any>,
    texture: TextureHandle,
    last_used: u64,
}

impl Textures {
    pub(super) fn picture(&mut self, context: &Context, picture: &Arc<Picture>) -> TextureId {
        const PIXEL_ART: u32 = 48;
        self.get(context, picture, || {
            let bitmap = &picture.bitmap;
            let largest = context.input(|input| input.max_texture_side) as u32;
            let step = bitmap.width().max(bitmap.height()).div_ceil(largest).max(1);
            let size = [bitmap.width().div_ceil(step), bitmap.height().div_ceil(step)];
            let texels = (0..size[1])
                .flat_map(|y| (0..size[0]).map(move |x| color(bitmap.get(x * step, y * step))));
            let is_pixel_art = bitmap.width().max(bitmap.height()) <= PIXEL_ART;
            let magnification =
                if is_pixel_art { TextureFilter::Nearest } else { TextureFilter::Linear };
            let options = TextureOptions {
                magnification,
                mipmap_mode: (!is_pixel_art).then_some(TextureFilter::Linear),
                ..TextureOptions::LINEAR
            };
            (ColorImage::new(size.map(|side| side as usize), texels.collect()), options)
        })
    }

    /// Its top row is the chunk's top row.
    pub(super) fn chunk(&mut self, context: &Context, chunk: &Arc<Chunk>) -> TextureId {
        const SIDE: usize = CHUNK_SIDE as usize;
        let image = || {
            ColorImage::new(
                [SIDE; 2],
                chunk.chunks(SIDE).rev().flatten().copied().map(color).collect(),
            )
        };
        self.get(context, chunk, || (image(), TextureOptions::LINEAR))
    }

    fn get<T: 'static>(
        &mut self,
        context: &Context,
        source: &Arc<T>,
        make: impl FnOnce() -> (ColorImage, TextureOptions),
    ) -> TextureId {
        let entry = self.entries.entry(Arc::as_ptr(source).addr()).or_insert_with(|| {
            let (image, options) = make();
            Entry {
                _source: source.clone(),
                texture: context.load_texture("stage", image, options),
                last_used: 0,
            }
        });
        entry.last_used = context.cumulative_pass_nr();
        entry.texture.id()
    }

    /// Drops what has not been painted for a few frames.
    pub(super) fn sweep(&mut self, context: &Context) {
        const KEPT_PASSES: u64 = 30;
        let now = context.cumulative_pass_nr();
        self.entries.retain(|_, entry| now - entry.last_used <= KEPT_PASSES);
    }
}

pub(super) fn color(color: Color) -> Color32 {
    Color32::from_rgba_unmultiplied(color.red, color.green, color.blue, color.alpha)
}
