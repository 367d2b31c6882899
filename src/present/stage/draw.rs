//! Draws every player in order, with the text, plots and bubbles that `scene` leaves out.

use super::{Canvas, Ghost, Readings, Reveals, bubble, chart, text, watcher};
use crate::base::{Bounds, CHUNK_SIDE, ChunkedBitmap, Point, Transform};
use crate::model::{Kind, PlayerId, Plots, World};
use crate::present::colors::INK;
use crate::scene::{self, Clip, DisplayItem, Region, RoundedRect, SpriteFinder};

/// The data that the stage shows and that is not in the world.
#[derive(Clone, Copy)]
pub(crate) struct Displays<'a> {
    pub readings: &'a Readings,
    pub plots: &'a Plots,
    pub reveals: &'a Reveals,
    pub ghost: Option<&'a Ghost>,
}

/// Returns the players that have a bubble.
pub(crate) fn draw(
    world: &World,
    displays: Displays<'_>,
    canvas: &mut impl Canvas,
) -> Vec<PlayerId> {
    let mut speakers = Vec::new();
    draw_with_contents(world, world.root(), displays, &mut speakers, canvas);
    if let Some(ghost) = displays.ghost {
        ghost.draw_paths(canvas);
    }
    for &id in &speakers {
        bubble::draw(world, id, canvas);
    }
    speakers
}

/// Collects the players that have a bubble in `speakers`, to be drawn on top.
fn draw_with_contents(
    world: &World,
    id: PlayerId,
    displays: Displays<'_>,
    speakers: &mut Vec<PlayerId>,
    canvas: &mut impl Canvas,
) {
    for drawn in scene::own_parts(world, id) {
        match drawn {
            DisplayItem::Body { player, stage_from_body } => {
                draw_player(world, player, stage_from_body, displays, canvas);
                speakers.extend((!world[player].properties.bubble.is_empty()).then_some(player));
                if let Some(trails) =
                    displays.ghost.and_then(|ghost| ghost.trails.get(&world[player].name))
                {
                    let field_from_pixels =
                        Transform::shift(scene::field_bounds(world, player).min);
                    let placed = scene::stage_from_field(world, player) * field_from_pixels;
                    draw_trails(trails, placed, Ghost::OPACITY, canvas);
                }
            }
            DisplayItem::Trails { playfield, stage_from_pixels } => {
                draw_trails(&world[playfield].trails, stage_from_pixels, 1.0, canvas)
            }
        }
    }
    if world[id].item_count() == 0 {
        return;
    }
    let field = if world[id].kind.is_playfield() { id } else { world.playfield_of(id) };
    let stage_from_field = (field != world.root()).then(|| scene::stage_from_field(world, field));
    let clip = Clip::of(world, id);
    if let Some(clip) = clip {
        canvas.begin_clip(clip);
    }
    let mut sprites = SpriteFinder::of(world);
    for inner in scene::shown_contents(world, id) {
        let player = &world[inner];
        let is_done = !player.properties.visible
            || sprites.find(player).is_some_and(|(sprite, placed)| {
                canvas.sprite(sprite, stage_from_field.map_or(placed, |outer| outer * placed))
            });
        if !is_done {
            draw_with_contents(world, inner, displays, speakers, canvas);
        }
    }
    if clip.is_some() {
        canvas.end_clip();
    }
}

fn draw_trails(
    trails: &ChunkedBitmap,
    stage_from_pixels: Transform,
    opacity: f32,
    canvas: &mut impl Canvas,
) {
    for ([x, y], chunk) in trails.chunks() {
        let pixels_from_unit = Transform::new(
            Point::new(x.into(), y.into()),
            Point::new(1.0, 1.0) * CHUNK_SIDE.into(),
        );
        canvas.chunk(chunk, stage_from_pixels * pixels_from_unit, opacity);
    }
}

fn draw_player(
    world: &World,
    id: PlayerId,
    stage_from_body: Transform,
    displays: Displays<'_>,
    canvas: &mut impl Canvas,
) {
    let player = &world[id];
    // Letters and curves may reach beyond their player's box.
    let may_spill = player.kind.is_lettered() || player.kind == Kind::Polygon;
    if !may_spill && !canvas.can_show(Bounds::of_size(player.size).mapped(stage_from_body)) {
        return;
    }
    scene::each_fill(world, id, &mut |fill| canvas.fill(&fill, stage_from_body));
    let readings = displays.readings.get(&player.family).map_or(&[][..], Vec::as_slice);
    let legible = || unmirrored(stage_from_body, player.size);
    match player.kind {
        Kind::Text | Kind::Button => {
            text::draw(player, displays.reveals.shown_of(player), legible(), canvas)
        }
        Kind::Watcher => watcher::draw(player, readings, legible(), canvas),
        Kind::Plot => {
            let chart = chart::Chart::of(world, id, readings, displays.plots);
            chart.draw(Bounds::of_size(player.size), legible(), canvas);
        }
        Kind::Holder => mark_cursor(world, id, canvas),
        _ => {}
    }
}

/// A transform onto the same box, in which text reads the right way round.
fn unmirrored(map: Transform, size: Point) -> Transform {
    let is_mirrored = map.x_axis.x * map.y_axis.y < map.x_axis.y * map.y_axis.x;
    match (is_mirrored, map.x_axis.x < 0.0) {
        (false, _) => map,
        (true, true) => map * Transform::new(Point::new(size.x, 0.0), Point::new(-1.0, 1.0)),
        (true, false) => map * Transform::new(Point::new(0.0, size.y), Point::new(1.0, -1.0)),
    }
}

fn mark_cursor(world: &World, holder: PlayerId, canvas: &mut impl Canvas) {
    if let Some(element) = world.element_at(holder, world[holder].properties.cursor) {
        let frame = RoundedRect::new(scene::bounds(world, element).expanded(4.0), 5.0);
        let rim = Region::Border { of: frame, width: 2.5 };
        canvas.solid(rim, INK, scene::stage_from_field(world, holder));
    }
}
