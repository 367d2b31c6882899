//! Paints the display list, smoothly. Nothing here is ever read back.

use egui::epaint::Vertex;
use egui::{Color32, Mesh, Painter, Rect, Shape, Stroke, TextureId, Vec2, pos2, vec2};

use super::camera::{Camera, Lens, position};
use super::lettering;
use super::textures::{Textures, color};
use super::things::{Readings, read_watchers};
use crate::base::{CHUNK_SIDE, Point, Transform};
use crate::model::{Document, Kind, Player, PlayerId, World};
use crate::scene::{self, Drawn};
use crate::simulator::Simulator;
use crate::ui::art::{Art, Icon};
use crate::ui::tokens::tokens;
use crate::ui::view::Editor;

const UNIT_CORNERS: [Point; 4] =
    [Point::new(0.0, 1.0), Point::new(1.0, 1.0), Point::new(1.0, 0.0), Point::ZERO];

pub(super) fn paint_world(
    painter: &Painter,
    world: &World,
    lens: Lens,
    textures: &mut Textures,
    readings: &Readings,
) {
    for drawn in scene::display_list(world) {
        match drawn {
            Drawn::Body { player, stage_from_unit } => {
                let screen_from_unit = lens.screen_from_stage * stage_from_unit;
                if screen_box(screen_from_unit).intersects(painter.clip_rect())
                    || world[player].kind.is_lettered()
                {
                    body(painter, world, player, screen_from_unit, textures);
                    lettering::paint(
                        painter,
                        &world[player],
                        screen_from_unit,
                        readings.get(&world[player].family),
                    );
                }
            }
            Drawn::Trails { playfield, stage_from_pixels } => {
                for ([x, y], chunk) in world[playfield].trails.chunks() {
                    let pixels_from_unit = Transform::new(
                        Point::new(x.into(), y.into()),
                        Point::new(1.0, 1.0) * CHUNK_SIDE.into(),
                    );
                    quad(
                        painter,
                        textures.chunk(painter.ctx(), chunk),
                        lens.screen_from_stage * stage_from_pixels * pixels_from_unit,
                    );
                }
            }
        }
    }
    textures.sweep(painter.ctx());
}

/// A project's stage, to be shown small.
pub(crate) struct Thumbnail {
    world: World,
    readings: Readings,
}

impl Thumbnail {
    pub(crate) fn of(document: Document) -> Self {
        let mut simulator = Simulator::new(document);
        Self { readings: read_watchers(&mut simulator), world: simulator.world().clone() }
    }

    /// A stage with a picture fills `rect`. A plain one is shown whole, on its own colour.
    pub(crate) fn paint(&self, painter: &Painter, rect: Rect, textures: &mut Textures) {
        let (world, stage) = (&self.world, &self.world[self.world.root()]);
        let size = vec2(stage.size.x as f32, stage.size.y as f32);
        let scales = rect.size() / size;
        let scale =
            if stage.look.graphic.is_some() { scales.max_elem() } else { scales.min_elem() };
        let lens =
            Camera::default().lens(world, Rect::from_center_size(rect.center(), size * scale));
        painter.rect_filled(rect, 0.0, color(stage.look.color));
        paint_world(&painter.with_clip_rect(rect), world, lens, textures, &self.readings);
    }
}

/// One player, upright, as large as fits.
pub(crate) fn paint_portrait(painter: &Painter, editor: &mut Editor<'_>, id: PlayerId, rect: Rect) {
    let (world, side) = (editor.world(), rect.size().min_elem());
    let player = &world[id];
    match player.kind {
        _ if !painter.clip_rect().intersects(rect) => {}
        Kind::World => Art::World.paint(painter, rect.shrink(side / 12.0)),
        Kind::Text => {
            Icon::Text.paint(painter, rect.center(), side * 0.8, tokens(painter.ctx()).ink)
        }
        Kind::Watcher => {
            Icon::Eye.paint(painter, rect.center(), side * 0.8, tokens(painter.ctx()).ink)
        }
        _ => {
            let size = vec2(player.size.x as f32, player.size.y as f32)
                .clamp(Vec2::splat(1.0), Vec2::splat(1e6));
            let fitted = Rect::from_center_size(
                rect.center(),
                (size * (rect.size() / size).min_elem()).max(Vec2::splat(3.0)),
            );
            let corner = Point::new(fitted.left().into(), fitted.bottom().into());
            let screen_from_unit = Transform::new(
                corner,
                Point::new(fitted.width().into(), (-fitted.height()).into()),
            );
            body(painter, world, id, screen_from_unit, &mut editor.view.stage.textures);
        }
    }
}

pub(super) fn screen_box(screen_from_unit: Transform) -> Rect {
    Rect::from_points(&UNIT_CORNERS.map(|corner| position(screen_from_unit.apply(corner))))
}

fn body(
    painter: &Painter,
    world: &World,
    id: PlayerId,
    screen_from_unit: Transform,
    textures: &mut Textures,
) {
    let (player, look) = (&world[id], &world[id].look);
    let picture =
        world.picture_of(id).filter(|_| player.kind == Kind::Sketch || player.kind.is_playfield());
    if player.kind != Kind::Sketch || picture.is_none() {
        let fill =
            color(if player.kind.is_lettered() { look.background_color } else { look.color });
        let border = Stroke::new(
            (look.border_width * player.scale) as f32 * zoom(player, screen_from_unit),
            color(look.border_color),
        );
        let outline = outline(player)
            .into_iter()
            .map(|point| position(screen_from_unit.apply(point)))
            .collect();
        painter.add(Shape::convex_polygon(outline, fill, border));
    }
    if let Some(picture) = picture {
        quad(painter, textures.picture(painter.ctx(), picture), screen_from_unit);
    }
}

/// Screen points for each stage pixel of a player.
pub(super) fn zoom(player: &Player, screen_from_unit: Transform) -> f32 {
    let along_both = screen_from_unit.x_axis.length() + screen_from_unit.y_axis.length();
    (along_both / (player.size.x + player.size.y).max(1e-9)).min(1e3) as f32
}

/// In unit space, clockwise.
fn outline(player: &Player) -> Vec<Point> {
    let radius = match (player.kind, scene::corner_radius(player)) {
        (Kind::Ellipse, _) => Point::new(0.5, 0.5),
        (_, 0.0) => return UNIT_CORNERS.into(),
        (_, radius) => Point::new(radius / player.size.x, radius / player.size.y),
    };
    let steps = if player.kind == Kind::Ellipse { 14 } else { 6 };
    let arc = |(quarter, corner): (i32, Point)| {
        let inward = |edge: f64, by: f64| if edge == 0.0 { by } else { 1.0 - by };
        let center = Point::new(inward(corner.x, radius.x), inward(corner.y, radius.y));
        // A quarter of an ellipse ends where the next begins.
        (0..steps + i32::from(player.kind != Kind::Ellipse)).map(move |step| {
            let way =
                Point::toward(90.0 * (f64::from(quarter - 1) + f64::from(step) / f64::from(steps)));
            center + Point::new(way.x * radius.x, way.y * radius.y)
        })
    };
    (0..).zip(UNIT_CORNERS).flat_map(arc).collect()
}

fn quad(painter: &Painter, texture: TextureId, screen_from_unit: Transform) {
    let vertex = |corner: Point| Vertex {
        pos: position(screen_from_unit.apply(corner)),
        uv: pos2(corner.x as f32, 1.0 - corner.y as f32),
        color: Color32::WHITE,
    };
    painter.add(Mesh {
        indices: vec![0, 1, 2, 0, 2, 3],
        vertices: UNIT_CORNERS.map(vertex).into(),
        texture_id: texture,
    });
}
