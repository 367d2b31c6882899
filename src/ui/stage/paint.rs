//! Paints the display list, smoothly. Nothing here is ever read back.

use std::collections::BTreeMap;

use egui::epaint::{TextShape, Vertex};
use egui::text::LayoutJob;
use egui::{
    Align, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, TextFormat, TextureId, Vec2, pos2,
    vec2,
};

use super::camera::{Camera, Lens, position};
use super::textures::{Textures, color};
use crate::base::{CHUNK_SIDE, Point, Transform};
use crate::model::{FamilyId, Kind, Player, PlayerId, World};
use crate::scene::{self, Drawn};
use crate::tiles::Category;
use crate::ui::art::{Art, Icon};
use crate::ui::tokens::{LIGHT, bold, category_paint, semibold, tokens};
use crate::ui::view::Editor;

type Readings = BTreeMap<FamilyId, Vec<(String, String)>>;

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
                    lettering(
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

/// The whole stage, as large as covers `rect`.
pub(crate) fn paint_thumbnail(
    painter: &Painter,
    world: &World,
    rect: Rect,
    textures: &mut Textures,
) {
    let size = world[world.root()].size;
    let covering = (rect.width() / size.x as f32).max(rect.height() / size.y as f32);
    let view = Rect::from_center_size(rect.center(), vec2(size.x as f32, size.y as f32) * covering);
    paint_world(
        &painter.with_clip_rect(rect),
        world,
        Camera::default().lens(world, view),
        textures,
        &Readings::new(),
    );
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
fn zoom(player: &Player, screen_from_unit: Transform) -> f32 {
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

/// The letters of a text, a button or a watcher.
fn lettering(
    painter: &Painter,
    player: &Player,
    screen_from_unit: Transform,
    readings: Option<&Vec<(String, String)>>,
) {
    const MOST_BYTES: usize = 8_000;
    let (look, zoom) = (&player.look, zoom(player, screen_from_unit));
    // Each size that is used takes room in the font atlas.
    let size = ((look.font_size * player.scale) as f32 * zoom * 2.0).round().min(500.0) / 2.0;
    if !player.kind.is_lettered() || size < 2.0 {
        return;
    }
    let mut job = LayoutJob { halign: Align::Center, ..LayoutJob::default() };
    job.wrap.max_width = (screen_from_unit.x_axis.length() as f32 - size * 0.6).max(size * 4.0);
    let format = TextFormat::simple(semibold(size), color(look.color));
    if player.kind != Kind::Watcher {
        job.append(
            &look.characters[..look.characters.floor_char_boundary(MOST_BYTES)],
            0.0,
            format.clone(),
        );
    }
    for (index, (words, value)) in readings.into_iter().flatten().enumerate() {
        let background = category_paint(Category::Variables).fill;
        job.append(&format!("{}{words}", if index == 0 { "" } else { "\n" }), 0.0, format.clone());
        job.append(
            &format!("\u{a0}{value}\u{a0}"),
            size * 0.6,
            TextFormat {
                background,
                expand_bg: size * 0.15,
                ..TextFormat::simple(bold(size), LIGHT.ink)
            },
        );
    }
    let galley = painter.layout_job(job);
    let down =
        -vec2(screen_from_unit.y_axis.x as f32, screen_from_unit.y_axis.y as f32).normalized();
    let top: Pos2 =
        position(screen_from_unit.apply(Point::new(0.5, 0.5))) - down * galley.size().y / 2.0;
    let angle = if down.x.abs() < 1e-4 && down.y >= 0.0 { 0.0 } else { down.rot90().angle() };
    painter.add(TextShape::new(top, galley, color(look.color)).with_angle(angle));
}
