//! The stage as a picture, one texel to a stage pixel, with smooth edges.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use resvg::tiny_skia::SpreadMode::Pad;
use resvg::tiny_skia::{self as skia, FillRule, FilterQuality, Path, PathBuilder, Pixmap, Shader};

use super::chart::Chart;
use super::clip_masks::ClipMasks;
use super::{Canvas, Displays};
use crate::base::{Bitmap, Bounds, CHUNK_SIDE, Chunk, Color, Point, Transform};
use crate::model::{Picture, World};
use crate::present::typeset::{PlacedGlyph, affine, skia_color};
use crate::scene::{self, Clip, Fill, Gradient, Paint, PicturePaint, Region};

/// The segments of a round corner.
const STEPS: u32 = 32;

/// Caches the converted pictures from one frame to the next.
pub(crate) struct Rasterizer {
    /// Keyed by a picture's address, and by whether it is tinted. Only its latest tint is kept.
    pictures: BTreeMap<(usize, bool), ConvertedPicture>,
}

struct ConvertedPicture {
    /// Keeps the picture's address from being reused.
    _source: Arc<Picture>,
    tint: [u8; 3],
    pixmap: Option<Pixmap>,
}

pub(super) struct PixmapCanvas<'a> {
    pub cache: &'a mut Rasterizer,
    pub pixmap: &'a mut Pixmap,
    pub viewport: Viewport,
    pub clips: ClipMasks,
}

/// How the stage lies in its picture.
#[derive(Clone, Copy)]
pub(super) struct Viewport {
    stage: Bounds,
    pub size: [u32; 2],
    pub texels_from_stage: Transform,
}

impl Viewport {
    pub(super) fn of(world: &World) -> Self {
        Self::showing(scene::field_bounds(world, world.root()))
    }

    fn showing(stage: Bounds) -> Self {
        let size = [stage.size().x, stage.size().y].map(|side| (side.round() as u32).max(1));
        let texels_from_stage = Transform::new(
            Point::new(-stage.min.x, stage.min.y + f64::from(size[1])),
            Point::new(1.0, -1.0),
        );
        Self { stage, size, texels_from_stage }
    }

    pub(super) fn can_show(&self, on_stage: Bounds) -> bool {
        on_stage.intersects(self.stage)
    }
}

impl Rasterizer {
    pub(crate) fn new() -> Self {
        Self { pictures: BTreeMap::new() }
    }

    pub(crate) fn picture(&mut self, world: &World, displays: Displays<'_>) -> Bitmap {
        self.on_white(Viewport::of(world), |canvas| {
            super::draw(world, displays, canvas);
        })
    }

    /// A plot alone, in black on white and large enough to print.
    pub(crate) fn chart(&mut self, chart: Chart<'_>) -> Bitmap {
        let whole = Bounds::of_size(Point::new(1_500.0, 1_000.0));
        let (ink, paper) = (Color::BLACK, Color::WHITE);
        let chart = Chart { is_for_print: true, font_size: 34.0, ink, paper, ..chart };
        self.on_white(Viewport::showing(whole), |canvas| {
            chart.draw(whole.expanded(-20.0), Transform::IDENTITY, canvas)
        })
    }

    fn on_white(&mut self, viewport: Viewport, draw: impl FnOnce(&mut PixmapCanvas<'_>)) -> Bitmap {
        let [width, height] = viewport.size;
        let Some(mut pixmap) = Pixmap::new(width, height) else {
            return Bitmap::from_fn(width, height, |_, _| Color::WHITE);
        };
        pixmap.fill(skia::Color::WHITE);
        let clips = ClipMasks::default();
        draw(&mut PixmapCanvas { cache: self, pixmap: &mut pixmap, viewport, clips });
        let texels = pixmap.pixels();
        Bitmap::from_fn(width, height, |column, row| {
            opaque(texels[(row * width + column) as usize])
        })
    }

    fn pixmap(&mut self, skin: PicturePaint<'_>) -> Option<&Pixmap> {
        let key = (Arc::as_ptr(skin.picture).addr(), skin.effect.is_tinted());
        let tint = skin.effect.tint;
        if self.pictures.get(&key).is_none_or(|converted| converted.tint != tint) {
            let (_source, pixmap) = (skin.picture.clone(), pixmap_of(skin));
            self.pictures.insert(key, ConvertedPicture { _source, tint, pixmap });
        }
        self.pictures.get(&key)?.pixmap.as_ref()
    }
}

/// A texel of a picture that was drawn on white.
pub(super) fn opaque(texel: skia::PremultipliedColorU8) -> Color {
    Color::from_bytes([texel.red(), texel.green(), texel.blue(), 255])
}

impl PixmapCanvas<'_> {
    /// What lies outside `wanted`, which are separate boxes of whole texels, may be left out.
    pub(super) fn fill_at_least(
        &mut self,
        fill: &Fill<'_>,
        stage_from_local: Transform,
        wanted: Option<&[Bounds]>,
    ) {
        let made;
        let shader = match fill.paint {
            Paint::Solid(color) => Some(Shader::SolidColor(skia_color(color))),
            Paint::Gradient(gradient) => gradient_shader(gradient),
            Paint::Heat(map) => {
                let size = map.grid.size();
                made = filled_pixmap(size.map(|side| side as u32), map.texels(size));
                made.as_ref().map(|pixmap| heat_shader(pixmap, map.size))
            }
            Paint::Picture(skin) if skin.wear.is_some() => {
                made = pixmap_of(skin);
                made.as_ref().map(|pixmap| picture_shader(pixmap, skin))
            }
            Paint::Picture(skin) => {
                self.cache.pixmap(skin).map(|pixmap| picture_shader(pixmap, skin))
            }
        };
        let Some(shader) = shader else { return };
        let paint = skia::Paint { shader, ..Default::default() };
        let texels_from_local = self.viewport.texels_from_stage * stage_from_local;
        let map = affine(texels_from_local);
        if let Some(parts) = wanted.and_then(|wanted| cut(&fill.region, texels_from_local, wanted))
        {
            for outline in parts.filter_map(|part| path_of(&[&part.corners()])) {
                self.pixmap.fill_path(
                    &outline,
                    &paint,
                    FillRule::EvenOdd,
                    map,
                    self.clips.current(),
                );
            }
            return;
        }
        let outline = match &fill.region {
            Region::Interior(shape) => path_of(&[&shape.outline(STEPS)]),
            Region::Border { of, width } => {
                path_of(&[&of.outline(STEPS), &of.inset(*width).outline(STEPS)])
            }
            Region::Polygon(corners) => path_of(&[corners]),
            Region::Line { path, width } => {
                let (line_cap, line_join) = (skia::LineCap::Round, skia::LineJoin::Round);
                let width = *width as f32;
                let stroke = skia::Stroke { width, line_cap, line_join, ..Default::default() };
                if let Some(line) = path_of(&[path]) {
                    self.pixmap.stroke_path(&line, &paint, &stroke, map, self.clips.current());
                }
                return;
            }
        };
        if let Some(outline) = outline {
            self.pixmap.fill_path(&outline, &paint, FillRule::EvenOdd, map, self.clips.current());
        }
    }
}

impl Canvas for PixmapCanvas<'_> {
    fn can_show(&self, on_stage: Bounds) -> bool {
        self.viewport.can_show(on_stage)
    }

    fn fill(&mut self, fill: &Fill<'_>, stage_from_local: Transform) {
        self.fill_at_least(fill, stage_from_local, None);
    }

    fn begin_clip(&mut self, Clip { shape, stage_from_shape }: Clip) {
        let map = affine(self.viewport.texels_from_stage * stage_from_shape);
        let outline = path_of(&[&shape.outline(STEPS)]).and_then(|path| path.transform(map));
        self.clips.begin(outline, self.viewport.size);
    }

    fn end_clip(&mut self) {
        self.clips.end();
    }

    fn chunk(&mut self, chunk: &Arc<Chunk>, stage_from_unit: Transform, opacity: f32) {
        let unit_from_texels =
            Transform::new(Point::ZERO, Point::new(1.0, 1.0) * (1.0 / f64::from(CHUNK_SIDE)));
        let map = affine(self.viewport.texels_from_stage * stage_from_unit * unit_from_texels);
        if let Some(pixmap) = filled_pixmap([CHUNK_SIDE; 2], chunk.iter().copied()) {
            let paint = skia::PixmapPaint { opacity, ..Default::default() };
            self.pixmap.draw_pixmap(0, 0, pixmap.as_ref(), &paint, map, self.clips.current());
        }
    }

    fn glyphs(&mut self, glyphs: &[PlacedGlyph], stage_from_line: Transform) {
        for glyph in glyphs {
            let map = self.viewport.texels_from_stage * stage_from_line;
            glyph.paint(self.pixmap, map, self.clips.current());
        }
    }
}

/// The parts of a large upright box that are in some boxes of texels. `None` for any other region,
/// since cutting it would save little or shade its edges differently.
fn cut(
    region: &Region,
    texels_from_local: Transform,
    boxes: &[Bounds],
) -> Option<impl Iterator<Item = Bounds>> {
    /// In texels. Beyond the end, an `f32` is too coarse to put a cut between two of them.
    const DIAGONALS: Range<f64> = 100.0..20_000.0;
    let Region::Interior(shape) = *region else { return None };
    let (whole, Transform { x_axis, y_axis, .. }) = (shape.bounds, texels_from_local);
    let is_upright_box = shape.has_corners() && x_axis.y == 0.0 && y_axis.x == 0.0;
    let is_large = DIAGONALS.contains(&whole.mapped(texels_from_local).size().length());
    let local_from_texels = texels_from_local.inverse().filter(|_| is_upright_box && is_large)?;
    Some(boxes.iter().filter_map(move |texels| {
        let Bounds { min, max } = texels.mapped(local_from_texels);
        let min = Point::new(min.x.max(whole.min.x), min.y.max(whole.min.y));
        let max = Point::new(max.x.min(whole.max.x), max.y.min(whole.max.y));
        (min.x < max.x && min.y < max.y).then_some(Bounds { min, max })
    }))
}

fn path_of(outlines: &[&[Point]]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (first, rest) in outlines.iter().filter_map(|outline| outline.split_first()) {
        path.move_to(first.x as f32, first.y as f32);
        for point in rest {
            path.line_to(point.x as f32, point.y as f32);
        }
    }
    path.finish()
}

fn gradient_shader(Gradient { from, to, is_radial, size }: Gradient) -> Option<Shader<'static>> {
    let stops = vec![
        skia::GradientStop::new(0.0, skia_color(from)),
        skia::GradientStop::new(1.0, skia_color(to)),
    ];
    let (at, map) = (skia::Point::from_xy, affine(Transform::new(Point::ZERO, size)));
    let center = at(0.5, 0.5);
    match is_radial {
        true => skia::RadialGradient::new(center, 0.0, center, 0.5, stops, Pad, map),
        false => skia::LinearGradient::new(at(0.0, 1.0), at(0.0, 0.0), stops, Pad, map),
    }
}

fn picture_shader<'a>(pixmap: &'a Pixmap, skin: PicturePaint<'_>) -> Shader<'a> {
    let quality =
        if skin.is_pixel_art() { FilterQuality::Nearest } else { FilterQuality::Bilinear };
    let body_from_texels = skin.texels_from_body().inverse().unwrap_or(Transform::IDENTITY);
    let opacity = f32::from(skin.effect.opacity) / 255.0;
    skia::Pattern::new(pixmap.as_ref(), Pad, quality, opacity, affine(body_from_texels))
}

fn heat_shader(pixmap: &Pixmap, size: Point) -> Shader<'_> {
    let cell = Point::new(size.x / f64::from(pixmap.width()), size.y / f64::from(pixmap.height()));
    let body_from_cells = affine(Transform::new(Point::ZERO, cell));
    skia::Pattern::new(pixmap.as_ref(), Pad, FilterQuality::Nearest, 1.0, body_from_cells)
}

fn pixmap_of(skin: PicturePaint<'_>) -> Option<Pixmap> {
    let [width, height] = skin.picture.bitmap.solid().size();
    let texels =
        (0..height).flat_map(|row| (0..width).map(move |column| skin.texel([column, row])));
    match skin.effect.is_tinted() {
        true => filled_pixmap([width, height], texels.map(|texel| skin.effect.tinted(texel))),
        false => filled_pixmap([width, height], texels),
    }
}

fn filled_pixmap([width, height]: [u32; 2], texels: impl Iterator<Item = Color>) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(width, height)?;
    for (pixel, texel) in pixmap.pixels_mut().iter_mut().zip(texels) {
        *pixel =
            skia::ColorU8::from_rgba(texel.red, texel.green, texel.blue, texel.alpha).premultiply();
    }
    Some(pixmap)
}
