//! The rows of a watcher: each has its words at the left and its value at the right.

use super::lettering::shortened;
use super::{Canvas, INK, Reading, Words, draw_edged};
use crate::base::{Bounds, Color, Point, Transform};
use crate::model::{Alignment, Player};
use crate::scene::Rounded;

const PILL: [Color; 2] = [Color::opaque(0xffd5b0), Color::opaque(0xe59a58)];

pub(super) fn draw(
    player: &Player,
    readings: &[Reading],
    stage_from_body: Transform,
    canvas: &mut impl Canvas,
) {
    let (size, height) =
        (player.look.font_size * player.scale, player.size.y / readings.len() as f64);
    let (left, right) = (size * 0.6, player.size.x - size * 0.5);
    for (row, Reading { words, value }) in readings.iter().enumerate() {
        let y = player.size.y - (row as f64 + 0.5) * height;
        // Where room is short, the value has it first.
        let value = &shortened(value, (right - left) / size - 1.0, canvas);
        let pill = Point::new((canvas.text_width(value) + 1.0).max(2.4), 1.6) * size;
        let middle = Point::new(right - pill.x / 2.0, y);
        draw_edged(
            Rounded::new(Bounds::centered(middle, pill), size),
            PILL,
            size / 20.0,
            stage_from_body,
            canvas,
        );
        canvas.words(
            Words { text: value, size, color: INK, at: middle, alignment: Alignment::Center },
            stage_from_body,
        );

        let room = right - pill.x - size * 0.3 - left;
        let size = (room / (canvas.text_width(words) + 0.01)).min(size).max(size * 0.6);
        let (text, color) = (&shortened(words, room / size, canvas), player.look.color);
        canvas.words(
            Words { text, size, color, at: Point::new(left, y), alignment: Alignment::Left },
            stage_from_body,
        );
    }
}
