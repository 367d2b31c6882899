//! The stage's `Canvas`, implemented on an egui painter.

use std::sync::Arc;

use egui::epaint::Vertex;
use egui::{Color32, Context, Mesh, Painter, Pos2, Shape, Stroke, TextureId, pos2};
use lyon_tessellation::{
    BuffersBuilder, FillOptions, FillTessellator, FillVertex, VertexBuffers, math, path,
};

use super::batch::Quad;
use super::camera::screen_point;
use super::clipping::ScreenClip;
use super::picture_passes::PictureLayout;
use super::stencils::Stencil;
use super::textures::Textures;
use crate::base::{Bounds, Chunk, Color, Point, Transform};
use crate::model::Picture;
use crate::present::stage::Canvas;
use crate::present::typeset::PlacedGlyph;
use crate::scene::{Clip, Fill, Paint, PicturePaint, Region, RoundedRect, Sprite};
use crate::ui::kit::glyph_atlas;
use crate::ui::kit::tokens::color32;

pub(crate) struct ScreenCanvas<'a> {
    painter: &'a Painter,
    textures: &'a mut Textures,
    screen_from_stage: Transform,
    /// The texture of the sprites that wait in the batch.
    batch_texture: Option<BatchTexture>,
    clips: Vec<ScreenClip>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum BatchTexture {
    Picture(*const Picture, PictureLayout),
    Stencils,
}

impl Drop for ScreenCanvas<'_> {
    fn drop(&mut self) {
        self.flush_batch();
    }
}

/// A triangulated region.
struct Triangles {
    points: Vec<Point>,
    indices: Vec<u32>,
}

impl Canvas for ScreenCanvas<'_> {
    fn can_show(&self, on_stage: Bounds) -> bool {
        let clip = self.painter.clip_rect();
        let [min, max] =
            [clip.min, clip.max].map(|corner| Point::new(corner.x.into(), corner.y.into()));
        on_stage.mapped(self.screen_from_stage).intersects(Bounds { min, max })
    }

    fn fill(&mut self, Fill { region, paint }: &Fill<'_>, stage_from_local: Transform) {
        self.flush_batch();
        let (map, context) = (self.screen_from_stage * stage_from_local, self.painter.ctx());
        let (texture, size) = match *paint {
            Paint::Solid(Color { alpha: 0, .. }) => return,
            Paint::Solid(ink) => return self.plain(region, color32(ink), map),
            Paint::Picture(skin) => return self.picture(region, skin, map),
            Paint::Gradient(gradient) => (self.textures.gradient(context, gradient), gradient.size),
            Paint::Heat(heat) => (self.textures.heat(context, heat), heat.size),
        };
        if let Some(triangles) = Triangles::of(region, map) {
            self.painter.add(triangles.mesh(map, texture, unit_from_box(size), Color32::WHITE));
        }
    }

    #[inline]
    fn sprite(&mut self, sprite: Sprite<'_>, stage_from_unit: Transform) -> bool {
        let Some(quad) = Quad::of(self.screen_from_stage * stage_from_unit) else { return false };
        match sprite {
            _ if !quad.intersects(self.painter.clip_rect()) => {}
            Sprite::Picture(picture, effect) => {
                // Untinted sprites join a batch of tinted ones, so a mixed crowd is not split up.
                let address = Arc::as_ptr(picture);
                let layout = match self.batch_texture {
                    Some(BatchTexture::Picture(batched, PictureLayout::WithGrey))
                        if batched == address =>
                    {
                        PictureLayout::WithGrey
                    }
                    _ => PictureLayout::needed_for(effect),
                };
                self.batch_with(BatchTexture::Picture(address, layout), |textures, context| {
                    textures.skin(context, PicturePaint::plain(picture), layout)
                });
                let (first, second) = layout.passes(effect);
                self.textures.batch.add(quad, first.uv, first.color);
                if let Some(second) = second {
                    self.textures.batch.add(quad, second.uv, second.color);
                }
            }
            Sprite::Rectangle(ink) | Sprite::Ellipse(ink) => {
                let is_round = matches!(sprite, Sprite::Ellipse(_));
                let Some(stencil) = Stencil::of(quad, is_round, self.painter.pixels_per_point())
                else {
                    return false;
                };
                self.batch_with(BatchTexture::Stencils, Textures::stencils);
                stencil.add_to(&mut self.textures.batch, color32(ink));
            }
        }
        true
    }

    fn begin_clip(&mut self, Clip { shape, stage_from_shape }: Clip) {
        self.flush_batch();
        let map = self.screen_from_stage * stage_from_shape;
        let outline = outline(shape, map).into_iter().map(|point| screen_point(map.apply(point)));
        self.clips.push(ScreenClip::begin(self.painter, outline.collect()));
    }

    fn end_clip(&mut self) {
        self.flush_batch();
        if let Some(clip) = self.clips.pop() {
            clip.end(self.painter);
        }
    }

    fn chunk(&mut self, chunk: &Arc<Chunk>, stage_from_unit: Transform, opacity: f32) {
        self.flush_batch();
        let unit = Bounds::of_size(Point::new(1.0, 1.0));
        if self.can_show(unit.mapped(stage_from_unit)) {
            let (map, texture) = (
                self.screen_from_stage * stage_from_unit,
                self.textures.chunk(self.painter.ctx(), chunk),
            );
            self.painter.add(Triangles::fan(unit.corners().into()).mesh(
                map,
                texture,
                Transform::IDENTITY,
                Color32::WHITE.gamma_multiply(opacity),
            ));
        }
    }

    fn glyphs(&mut self, glyphs: &[PlacedGlyph], stage_from_line: Transform) {
        self.flush_batch();
        let (painter, map) = (&self.painter, self.screen_from_stage * stage_from_line);
        let (ratio, clip) = (painter.pixels_per_point(), painter.clip_rect());
        for mesh in glyph_atlas::meshes(painter.ctx(), glyphs, map, ratio, clip) {
            painter.add(mesh);
        }
    }
}

impl<'a> ScreenCanvas<'a> {
    pub(super) fn new(
        painter: &'a Painter,
        textures: &'a mut Textures,
        screen_from_stage: Transform,
    ) -> Self {
        Self { painter, textures, screen_from_stage, batch_texture: None, clips: Vec::new() }
    }

    #[inline]
    fn batch_with(
        &mut self,
        batch_texture: BatchTexture,
        texture: impl FnOnce(&mut Textures, &Context) -> TextureId,
    ) {
        if self.batch_texture.replace(batch_texture) != Some(batch_texture) {
            let texture = texture(self.textures, self.painter.ctx());
            self.textures.batch.begin(self.painter, texture);
        }
    }

    /// Flushes the batch, so that whatever is painted next lies over its sprites.
    fn flush_batch(&mut self) {
        if self.batch_texture.take().is_some() {
            self.textures.batch.flush(self.painter);
        }
    }

    fn picture(&mut self, region: &Region, skin: PicturePaint<'_>, map: Transform) {
        let Some(triangles) = Triangles::of(region, map) else { return };
        let layout = PictureLayout::needed_for(skin.effect);
        let texture = self.textures.skin(self.painter.ctx(), skin, layout);
        let unit_from_local = unit_from_box(skin.picture.size()) * skin.texels_from_body();
        let (first, second) = layout.passes(skin.effect);
        for pass in std::iter::once(first).chain(second) {
            let uv_from_local = pass.uv_from_unit() * unit_from_local;
            self.painter.add(triangles.mesh(map, texture, uv_from_local, pass.color));
        }
    }

    fn plain(&self, region: &Region, ink: Color32, map: Transform) {
        let placed = |points: &[Point]| {
            points.iter().map(|&point| screen_point(map.apply(point))).collect::<Vec<_>>()
        };
        let stroke = |width: f64| Stroke::new((width * zoom(map)).min(1e5) as f32, ink);
        let shape = match region {
            Region::Interior(shape) => {
                Shape::convex_polygon(placed(&outline(*shape, map)), ink, Stroke::NONE)
            }
            Region::Border { of, width }
                if 2.0 * width >= of.bounds.size().x.min(of.bounds.size().y) =>
            {
                return self.plain(&Region::Interior(*of), ink, map);
            }
            Region::Border { of, width } => {
                Shape::closed_line(placed(&outline(of.inset(width / 2.0), map)), stroke(*width))
            }
            Region::Line { path, width } => return self.line(placed(path), stroke(*width)),
            Region::Polygon(corners) => {
                if ink.is_opaque() {
                    // A mesh has no smooth edge of its own.
                    self.line(
                        placed(&[corners, &corners[..corners.len().min(1)]].concat()),
                        Stroke::new(1.0, ink),
                    );
                }
                Triangles::within(corners)
                    .mesh(map, TextureId::default(), Transform::new(Point::ZERO, Point::ZERO), ink)
                    .into()
            }
        };
        self.painter.add(shape);
    }

    /// egui mitres corners, which makes spikes of sharp ones, so each segment is painted alone.
    fn line(&self, path: Vec<Pos2>, stroke: Stroke) {
        self.painter
            .extend(path.array_windows().map(|&[from, to]| Shape::line(vec![from, to], stroke)));
        if stroke.width > 1.5 && stroke.color.is_opaque() {
            self.painter.extend(
                path.into_iter()
                    .map(|at| Shape::circle_filled(at, stroke.width / 2.0, stroke.color)),
            );
        }
    }
}

fn unit_from_box(size: Point) -> Transform {
    Transform::new(Point::ZERO, Point::new(1.0 / size.x, 1.0 / size.y))
}

/// The mean scale of `map`, in screen points for each unit.
fn zoom(map: Transform) -> f64 {
    (map.x_axis.length() + map.y_axis.length()) / 2.0
}

/// The shape as a polygon, with enough corners to look round at this zoom.
fn outline(shape: RoundedRect, map: Transform) -> Vec<Point> {
    shape.outline(
        ((shape.radii.x.max(shape.radii.y) * zoom(map)).sqrt() * 1.5).clamp(2.0, 48.0) as u32
    )
}

impl Triangles {
    /// `None` for the regions that only plain colours come in.
    fn of(region: &Region, map: Transform) -> Option<Self> {
        match region {
            Region::Interior(shape) => Some(Self::fan(outline(*shape, map))),
            Region::Polygon(corners) => Some(Self::within(corners)),
            Region::Border { .. } | Region::Line { .. } => None,
        }
    }

    /// Triangulates a convex outline.
    fn fan(points: Vec<Point>) -> Self {
        Self {
            indices: (2..points.len() as u32).flat_map(|last| [0, last - 1, last]).collect(),
            points,
        }
    }

    /// Triangulates any outline. The result is empty if its coordinates are too large.
    fn within(corners: &[Point]) -> Self {
        let points: Vec<_> =
            corners.iter().map(|corner| math::point(corner.x as f32, corner.y as f32)).collect();
        let mut buffers = VertexBuffers::<Point, u32>::new();
        if points.iter().all(|point| point.to_vector().length() < 1e9) {
            let point = |vertex: FillVertex<'_>| {
                Point::new(vertex.position().x.into(), vertex.position().y.into())
            };
            let polygon = path::Polygon { points: &points, closed: true };
            let output = &mut BuffersBuilder::new(&mut buffers, point);
            FillTessellator::new()
                .tessellate_polygon(polygon, &FillOptions::even_odd(), output)
                .ok();
        }
        Self { points: buffers.vertices, indices: buffers.indices }
    }

    fn mesh(
        &self,
        map: Transform,
        texture_id: TextureId,
        uv_from_local: Transform,
        color: Color32,
    ) -> Mesh {
        let vertex = |point| {
            let uv = uv_from_local.apply(point);
            Vertex {
                pos: screen_point(map.apply(point)),
                uv: pos2(uv.x as f32, uv.y as f32),
                color,
            }
        };
        Mesh {
            indices: self.indices.clone(),
            vertices: self.points.iter().copied().map(vertex).collect(),
            texture_id,
        }
    }
}
