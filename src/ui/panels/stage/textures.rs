//! The stage's texture cache.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{ColorImage, Context, TextureFilter, TextureHandle, TextureId, TextureOptions};

use super::batch::Batch;
use super::picture_passes::PictureLayout;
use super::stencils;
use crate::base::{CHUNK_SIDE, Chunk, Color, Point};
use crate::scene::heat_map::HeatMap;
use crate::scene::{Gradient, PictureEffect, PicturePaint};
use crate::ui::kit::tokens::color32;

/// The pictures, gradients and pen chunks that are on the GPU.
#[derive(Default)]
pub(crate) struct Textures {
    entries: BTreeMap<Key, CachedTexture>,
    is_stage_small: bool,
    pub(super) batch: Batch,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    /// The cache keeps each source alive, so its address cannot be reused, and a change copies it.
    Addresses {
        source: usize,
        wear: Option<usize>,
        is_crisp: bool,
        layout: PictureLayout,
    },
    Gradient([[u8; 4]; 2], bool),
    Stencils,
    Heat {
        grid: usize,
        colors: [[u8; 4]; 2],
        ends: [u64; 2],
    },
}

struct CachedTexture {
    _sources: Box<dyn Any>,
    texture: TextureHandle,
    last_used: u64,
}

/// When magnified, each texel is a sharp square.
const CRISP: TextureOptions =
    TextureOptions { magnification: TextureFilter::Nearest, ..TextureOptions::LINEAR };

impl Textures {
    /// On a small stage everything is pixel art, the background and the pen trails too.
    pub(super) fn set_stage_size(&mut self, size: Point) {
        const LARGEST_SMALL_SIDE: f64 = 320.0;
        self.is_stage_small = size.x.max(size.y) <= LARGEST_SMALL_SIDE;
    }

    /// The texture's top row is the picture's top row. The effect is left to the passes.
    pub(super) fn skin(
        &mut self,
        context: &Context,
        skin: PicturePaint<'_>,
        layout: PictureLayout,
    ) -> TextureId {
        let is_crisp = self.is_stage_small || skin.is_pixel_art();
        let key = Key::Addresses {
            source: Arc::as_ptr(skin.picture).addr(),
            wear: skin.wear.map(|wear| Arc::as_ptr(wear).addr()),
            is_crisp,
            layout,
        };
        self.get(context, key, || {
            let bitmap = &skin.picture.bitmap;
            let largest = context.input(|input| input.max_texture_side) as u32;
            let copies = if layout == PictureLayout::WithGrey { 2 } else { 1 };
            let step = (bitmap.width().div_ceil(largest))
                .max(bitmap.height().div_ceil(largest / copies))
                .max(1);
            let [width, height] = [bitmap.width(), bitmap.height()].map(|side| side.div_ceil(step));
            let texel = |x: u32, y: u32| {
                if y < height {
                    return color32(skin.texel([x * step, y * step]));
                }
                let color = skin.texel([x * step, (2 * height - 1 - y) * step]);
                let grey = PictureEffect::grey_of(color);
                color32(Color::from_bytes([grey, grey, grey, color.alpha]))
            };
            let size = [width, height * copies];
            let texels = (0..size[1]).flat_map(|y| (0..width).map(move |x| texel(x, y)));
            let options = match skin.is_pixel_art() {
                true => CRISP,
                false => smooth_unless(is_crisp).with_mipmap_mode(Some(TextureFilter::Linear)),
            };
            let image = ColorImage::new(size.map(|side| side as usize), texels.collect());
            (image, options, (skin.picture.clone(), skin.wear.cloned()))
        })
    }

    /// The texture's top row is the gradient's bottom row.
    pub(super) fn gradient(&mut self, context: &Context, gradient: Gradient) -> TextureId {
        const SIDE: usize = 64;
        let key =
            Key::Gradient([gradient.from, gradient.to].map(Color::to_bytes), gradient.is_radial);
        self.get(context, key, || {
            let gradient = Gradient { size: Point::new(SIDE as f64, SIDE as f64), ..gradient };
            let middle =
                |index: usize| Point::new((index % SIDE) as f64 + 0.5, (index / SIDE) as f64 + 0.5);
            let texels = (0..SIDE * SIDE).map(|index| color32(gradient.color_at(middle(index))));
            (ColorImage::new([SIDE; 2], texels.collect()), TextureOptions::LINEAR, ())
        })
    }

    /// The texture's top row is the grid's bottom row.
    pub(super) fn heat(&mut self, context: &Context, map: HeatMap<'_>) -> TextureId {
        let key = Key::Heat {
            grid: Arc::as_ptr(map.grid).addr(),
            colors: map.colors.map(Color::to_bytes),
            ends: map.ends.map(f64::to_bits),
        };
        self.get(context, key, || {
            let largest = context.input(|input| input.max_texture_side);
            let size = map.grid.size().map(|side| side.min(largest));
            let image = ColorImage::new(size, map.texels(size).map(color32).collect());
            // A weak pointer holds the address, and does not make the next change copy the cells.
            (image, CRISP, Arc::downgrade(map.grid))
        })
    }

    /// The texture's top row is the chunk's bottom row.
    pub(super) fn chunk(&mut self, context: &Context, chunk: &Arc<Chunk>) -> TextureId {
        let is_crisp = self.is_stage_small;
        let (source, layout) = (Arc::as_ptr(chunk).addr(), PictureLayout::Plain);
        let key = Key::Addresses { source, wear: None, is_crisp, layout };
        self.get(context, key, || {
            let image = ColorImage::new(
                [CHUNK_SIDE as usize; 2],
                chunk.iter().copied().map(color32).collect(),
            );
            (image, smooth_unless(is_crisp), chunk.clone())
        })
    }

    pub(super) fn stencils(&mut self, context: &Context) -> TextureId {
        self.get(context, Key::Stencils, || (stencils::image(), TextureOptions::LINEAR, ()))
    }

    fn get<T: 'static>(
        &mut self,
        context: &Context,
        key: Key,
        make: impl FnOnce() -> (ColorImage, TextureOptions, T),
    ) -> TextureId {
        let entry = self.entries.entry(key).or_insert_with(|| {
            let (image, options, sources) = make();
            CachedTexture {
                _sources: Box::new(sources),
                texture: context.load_texture("stage", image, options),
                last_used: 0,
            }
        });
        entry.last_used = context.cumulative_pass_nr();
        entry.texture.id()
    }

    /// Evicts the textures that have not been painted for a few frames.
    pub(super) fn evict_unused(&mut self, context: &Context) {
        const KEPT_PASSES: u64 = 30;
        let now = context.cumulative_pass_nr();
        self.batch.evict_unused();
        // A grid may be large, and new on every tick.
        let kept = |key: &Key| if matches!(key, Key::Heat { .. }) { 1 } else { KEPT_PASSES };
        self.entries.retain(|key, entry| now - entry.last_used <= kept(key));
    }
}

fn smooth_unless(is_crisp: bool) -> TextureOptions {
    if is_crisp { CRISP } else { TextureOptions::LINEAR }
}

#[cfg(test)]
mod tests {
    use egui::{RawInput, Rect, pos2};

    use super::*;
    use crate::format::read_project;
    use crate::ui::panels::stage::Thumbnail;

    /// The magnification filters of a small sketch, a large one and a pen trail, on a square stage.
    fn filters(side: u32) -> [TextureFilter; 3] {
        let wide = "r".repeat(100);
        let json = format!(
            r##"{{"ticktoys": 1, "players": [
                {{"name": "World", "width": {side}, "length": {side}}},
                {{"name": "Large", "kind": "sketch", "graphic": "large", "x": 60, "y": 60}},
                {{"name": "Small", "kind": "sketch", "graphic": "small", "x": 20, "y": 20, "pen_down": true,
                  "scripts": [{{"name": "go", "status": "ticking", "tiles": ["forward(5)"]}}]}}],
              "pictures": {{"small": {{"palette": {{"r": "#f00"}}, "rows": ["rrr"]}},
                "large": {{"palette": {{"r": "#f00"}}, "rows": ["{wide}"]}}}}}}"##
        );
        let stage = Thumbnail::after(read_project(json.as_bytes()).unwrap().document, 1);
        let (context, mut textures) = (Context::default(), Textures::default());
        let view = Rect::from_min_max(pos2(0.0, 0.0), pos2(960.0, 960.0));
        let mut output =
            context.run_ui(RawInput::default(), |ui| stage.fill(ui.painter(), view, &mut textures));
        output.textures_delta.clear();
        [3, 100, CHUNK_SIDE as usize].map(|width| {
            let entry =
                textures.entries.values().find(|entry| entry.texture.resolution()[0] == width);
            let id = entry.unwrap().texture.id();
            context.tex_manager().read().meta(id).unwrap().options.magnification
        })
    }

    #[test]
    fn a_small_stage_is_all_crisp_and_on_a_large_one_only_small_pictures_are() {
        use TextureFilter::{Linear, Nearest};
        assert_eq!(filters(320), [Nearest; 3]);
        assert_eq!(filters(321), [Nearest, Linear, Linear]);
    }
}
