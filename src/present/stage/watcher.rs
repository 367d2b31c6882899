//! Draws a watcher: each row has a label at the left and a value at the right.

use std::collections::BTreeMap;

use super::canvas::{Canvas, draw_edged};
use super::label::{Label, shortened, text_width};
use super::text::start_of;
use crate::base::{Bounds, Color, Point, Transform};
use crate::model::{Alignment, FamilyId, Player};
use crate::present::colors::INK;
use crate::scene::RoundedRect;

/// What each watcher and plot shows, by its family.
pub(crate) type Readings = BTreeMap<FamilyId, Vec<Reading>>;

/// One watched expression: its label and its current value.
pub(crate) struct Reading {
    pub words: String,
    pub value: String,
}

const PILL: [Color; 2] = [Color::opaque(0xffd5b0), Color::opaque(0xe59a58)];

/// The room that a row needs for its margins and a value of five digits, in font sizes.
pub(super) const BESIDE_LABEL: f64 = 5.6;

/// Each line of the watcher's `characters` is the label of one row.
pub(super) fn draw(
    player: &Player,
    readings: &[Reading],
    stage_from_body: Transform,
    canvas: &mut impl Canvas,
) {
    const SMALLEST_SHARE: f64 = 0.6;
    let (usual, height) =
        (player.properties.font_size * player.scale, player.size.y / readings.len() as f64);
    let mut labels = start_of(&player.properties.characters).lines();
    for (row, Reading { words, value }) in readings.iter().enumerate() {
        let words = labels.next().filter(|label| !label.is_empty()).unwrap_or(words);
        let y = player.size.y - (row as f64 + 0.5) * height;
        // Where room is short, the value comes first, and shrinks before it is truncated.
        let fitting = player.size.x / (text_width(value) + 2.2);
        let size = fitting.min(usual).max(usual * SMALLEST_SHARE);
        let (left, right) = (size * 0.6, player.size.x - size * 0.5);
        let value = &shortened(value, (right - left) / size - 1.0);
        let pill = Point::new((text_width(value) + 1.0).max(2.4), 1.6) * size;
        let room = right - pill.x - size * 0.3 - left;
        let has_words = room >= 2.0 * size;
        let x = if has_words { right - pill.x / 2.0 } else { player.size.x / 2.0 };
        let middle = Point::new(x, y);
        let shape = RoundedRect::new(Bounds::centered(middle, pill), size);
        draw_edged(shape, PILL, size / 20.0, stage_from_body, canvas);
        Label { text: value, size, color: INK, at: middle, alignment: Alignment::Center }
            .draw(stage_from_body, canvas);

        if !has_words {
            continue;
        }
        let size = (room / (text_width(words) + 0.01)).min(size).max(size * SMALLEST_SHARE);
        let (text, color) = (&shortened(words, room / size), player.properties.color);
        Label { text, size, color, at: Point::new(left, y), alignment: Alignment::Left }
            .draw(stage_from_body, canvas);
    }
}
