use std::any::Any;
use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{Color32, ColorImage, Context, TextureFilter, TextureHandle, TextureId, TextureOptions};

use crate::base::{CHUNK_SIDE, Chunk, Color, Point};
use crate::scene::{Gradient, Skin};

/// The pictures, gradients and pen chunks that are on the graphics card.
#[derive(Default)]
pub(crate) struct Textures {
    entries: BTreeMap<Key, Entry>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    /// Each source is held, so its address cannot be reused, and changing it makes a new one.
    Addresses(usize, Option<usize>),
    Gradient([[u8; 4]; 2], bool),
}

struct Entry {
    _sources: Box<dyn Any>,
    texture: TextureHandle,
    last_used: u64,
}

impl Textures {
    /// Its top row is the picture's.
    pub(super) fn skin(&mut self, context: &Context, skin: Skin<'_>) -> TextureId {
        let key = Key::Addresses(
            Arc::as_ptr(skin.picture).addr(),
            skin.wear.map(|it| Arc::as_ptr(it).addr()),
        );
        self.get(context, key, || {
            let bitmap = &skin.picture.bitmap;
            let largest = context.input(|input| input.max_texture_side) as u32;
            let step = bitmap.width().max(bitmap.height()).div_ceil(largest).max(1);
            let size = [bitmap.width().div_ceil(step), bitmap.height().div_ceil(step)];
            let texels = (0..size[1])
                .flat_map(|y| (0..size[0]).map(move |x| color(skin.texel([x * step, y * step]))));
            let options = match skin.is_pixel_art() {
                true => TextureOptions {
                    magnification: TextureFilter::Nearest,
                    ..TextureOptions::LINEAR
                },
                false => TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear)),
            };
            let image = ColorImage::new(size.map(|side| side as usize), texels.collect());
            (image, options, (skin.picture.clone(), skin.wear.cloned()))
        })
    }

    /// Its top row is the gradient's bottom row.
    pub(super) fn gradient(&mut self, context: &Context, gradient: Gradient) -> TextureId {
        const SIDE: usize = 64;
        let key =
            Key::Gradient([gradient.from, gradient.to].map(Color::to_bytes), gradient.is_radial);
        self.get(context, key, || {
            let gradient = Gradient { size: Point::new(SIDE as f64, SIDE as f64), ..gradient };
            let middle =
                |index: usize| Point::new((index % SIDE) as f64 + 0.5, (index / SIDE) as f64 + 0.5);
            let texels = (0..SIDE * SIDE).map(|index| color(gradient.color_at(middle(index))));
            (ColorImage::new([SIDE; 2], texels.collect()), TextureOptions::LINEAR, ())
        })
    }

    /// Its top row is the chunk's bottom row.
    pub(super) fn chunk(&mut self, context: &Context, chunk: &Arc<Chunk>) -> TextureId {
        self.get(context, Key::Addresses(Arc::as_ptr(chunk).addr(), None), || {
            let image = ColorImage::new(
                [CHUNK_SIDE as usize; 2],
                chunk.iter().copied().map(color).collect(),
            );
            (image, TextureOptions::LINEAR, chunk.clone())
        })
    }

    fn get<T: 'static>(
        &mut self,
        context: &Context,
        key: Key,
        make: impl FnOnce() -> (ColorImage, TextureOptions, T),
    ) -> TextureId {
        let entry = self.entries.entry(key).or_insert_with(|| {
            let (image, options, sources) = make();
            Entry {
                _sources: Box::new(sources),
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
