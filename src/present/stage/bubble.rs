//! Speech and thought bubbles. They are upright, in front of everything, and kept on the stage.

use super::canvas::{Canvas, draw_edged};
use super::label::draw_line;
use crate::base::{Bounds, Color, Point, Transform};
use crate::model::{Alignment, PlayerId, World};
use crate::present::colors::{INK, MUTED};
use crate::present::typeset::{BASELINE_DROP, Fonts, FormattedText, LINE_HEIGHT, wrap};
use crate::scene::{self, Region, RoundedRect};

pub(super) fn draw(world: &World, id: PlayerId, canvas: &mut impl Canvas) {
    const WIDEST: f64 = 13.0;
    let (properties, stage) = (&world[id].properties, scene::field_bounds(world, world.root()));
    let speaker =
        scene::bounds(world, id).mapped(scene::stage_from_field(world, world.playfield_of(id)));
    if !canvas.can_show(speaker) {
        return;
    }
    // The stage is shown at much the same size however many pixels it has.
    let size = stage.size().x.max(stage.size().y) / 36.0;
    let words = FormattedText::plain(&properties.bubble, INK, Fonts::Machine);
    let parts = wrap(words.text, WIDEST, |part| words.width(part));
    let lines = Vec::from_iter(parts.into_iter().map(|part| words.line(part, words.text.len())));
    let width = lines.iter().map(|line| line.width).fold(1.5, f64::max);
    let extent = Point::new(width + 1.4, lines.len().max(1) as f64 * LINE_HEIGHT + 0.8) * size;

    // Above its player if there is room, and else below.
    let (reach, is_above) = (extent.y / 2.0 + size, speaker.max.y + extent.y + size <= stage.max.y);
    let (mouth_y, away) = if is_above { (speaker.max.y, 1.0) } else { (speaker.min.y, -1.0) };
    let mouth = Point::new(speaker.center().x, mouth_y);
    let keep_in = |at: f64, low: f64, high: f64, half: f64| at.min(high - half).max(low + half);
    let center = Point::new(
        keep_in(mouth.x + extent.x * 0.2, stage.min.x, stage.max.x, extent.x / 2.0),
        keep_in(mouth.y + away * reach, stage.min.y, stage.max.y, extent.y / 2.0),
    );
    let body = Bounds::centered(center, extent);
    let root = Point::new(
        keep_in(mouth.x + size * 0.5, body.min.x, body.max.x, size * 1.2),
        center.y - away * extent.y / 2.0,
    );

    let (colors, edge, map) = ([Color::WHITE, MUTED], size / 12.0, Transform::IDENTITY);
    if properties.bubble_is_thought {
        draw_edged(RoundedRect::new(body, size * 1.2), colors, edge, map, canvas);
        for (share, radius) in [(0.35, 0.28), (0.85, 0.16)] {
            let puff = RoundedRect::disc(root + (mouth - root) * share, size * radius);
            draw_edged(puff, colors, edge, map, canvas);
        }
    } else {
        draw_edged(RoundedRect::new(body, size * 0.7), colors, edge, map, canvas);
        let [before, after] =
            [-0.4, 0.4].map(|side| root + Point::new(side * size, away * edge / 2.0));
        let inward = Point::new(0.0, away * edge * 2.0);
        let tail = vec![before + inward, before, mouth, after, after + inward];
        canvas.solid(Region::Polygon(tail), Color::WHITE, map);
        canvas.solid(Region::Line { path: vec![before, mouth, after], width: edge }, MUTED, map);
    }
    for (row, line) in lines.iter().enumerate() {
        let depth = 0.4 + (row as f64 + 0.5) * LINE_HEIGHT + BASELINE_DROP;
        let at = Point::new(center.x, body.max.y - depth * size);
        draw_line(line, at, size, Alignment::Center, map, canvas);
    }
}
