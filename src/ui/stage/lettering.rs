//! The letters of a text, a button or a watcher.

use egui::epaint::TextShape;
use egui::text::LayoutJob;
use egui::{Align, Align2, Painter, Rect, Stroke, StrokeKind, TextFormat, vec2};

use super::camera::position;
use super::paint::{screen_box, zoom};
use super::textures::color;
use super::things::Reading;
use crate::base::{Point, Transform};
use crate::model::{Kind, Player};
use crate::tiles::Category;
use crate::ui::tokens::{LIGHT, bold, category_paint, semibold};
use crate::ui::widgets::{self, Row};

pub(super) fn paint(
    painter: &Painter,
    player: &Player,
    screen_from_unit: Transform,
    readings: Option<&Vec<Reading>>,
) {
    // Each size that is used takes room in the font atlas.
    let size =
        ((player.look.font_size * player.scale) as f32 * zoom(player, screen_from_unit) * 2.0)
            .round()
            .min(500.0)
            / 2.0;
    match (player.kind, readings) {
        _ if size < 2.0 => {}
        (Kind::Watcher, Some(readings)) => {
            let rect = screen_box(screen_from_unit).shrink2(vec2(size * 0.6, 0.0));
            let height = rect.height() / readings.len() as f32;
            for (index, reading) in readings.iter().enumerate() {
                let row = Rect::from_min_size(
                    rect.min + vec2(0.0, index as f32 * height),
                    vec2(rect.width(), height),
                );
                paint_reading(painter, Row(row), player, size, reading);
            }
        }
        (Kind::Text | Kind::Button, _) => paint_characters(painter, player, screen_from_unit, size),
        _ => {}
    }
}

/// A watcher is always upright. Where room is short, the value has it first.
fn paint_reading(
    painter: &Painter,
    mut row: Row,
    player: &Player,
    size: f32,
    Reading { words, value }: &Reading,
) {
    let value = widgets::line_of(painter, &[(value, bold(size), LIGHT.ink)], row.0.width() - size);
    let pill = row.right([(value.size().x + size).max(size * 2.4), size * 1.6], size * 0.3);
    let paint = category_paint(Category::Variables);
    painter.rect(pill, size * 0.8, paint.fill, Stroke::new(1.0, paint.edge), StrokeKind::Inside);
    widgets::place(painter, pill, Align2::CENTER_CENTER, value);
    let share_that_fits =
        row.0.width() / (widgets::text_width(painter, words, semibold(size)) + 2.0);
    let size = (size * share_that_fits.clamp(0.6, 1.0) * 2.0).floor() / 2.0;
    widgets::text(painter, row.0, words, semibold(size), color(player.look.color));
}

fn paint_characters(painter: &Painter, player: &Player, screen_from_unit: Transform, size: f32) {
    const MOST_BYTES: usize = 8_000;
    let (characters, ink) = (&player.look.characters, color(player.look.color));
    let mut job = LayoutJob { halign: Align::Center, ..LayoutJob::default() };
    job.wrap.max_width = (screen_from_unit.x_axis.length() as f32 - size * 0.6).max(size * 4.0);
    job.append(
        &characters[..characters.floor_char_boundary(MOST_BYTES)],
        0.0,
        TextFormat::simple(semibold(size), ink),
    );
    let galley = painter.layout_job(job);
    let down =
        -vec2(screen_from_unit.y_axis.x as f32, screen_from_unit.y_axis.y as f32).normalized();
    let top = position(screen_from_unit.apply(Point::new(0.5, 0.5))) - down * galley.size().y / 2.0;
    let angle = if down.x.abs() < 1e-4 && down.y >= 0.0 { 0.0 } else { down.rot90().angle() };
    painter.add(TextShape::new(top, galley, ink).with_angle(angle));
}
