//! The cells of the player strip.

use egui::{Rect, Vec2, vec2};

/// How many cells are buttons, and not players.
pub(crate) const TOOLS: usize = 3;
const LEAST_CELL: Vec2 = vec2(56.0, 48.0);
pub(crate) const GAP: f32 = 4.0;
pub(super) const LEAST_WIDTH: f32 = TOOLS as f32 * (LEAST_CELL.x + GAP) - GAP;

pub(super) fn height(rows: usize) -> f32 {
    rows as f32 * (LEAST_CELL.y + GAP) - GAP
}

/// The cells of the tools, which end the first row, and then all the others in reading order.
pub(crate) fn cells(rect: Rect) -> ([Rect; TOOLS], Vec<Rect>) {
    let room = rect.size() + Vec2::splat(GAP);
    let fitting = (room / (LEAST_CELL + Vec2::splat(GAP)) + Vec2::splat(0.01)).floor();
    let (columns, rows) = ((fitting.x as usize).max(TOOLS), (fitting.y as usize).max(1));
    let step = room / vec2(columns as f32, rows as f32);
    let cell = |index: usize| {
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(rect.min + place * step, step - Vec2::splat(GAP))
    };
    let first_tool = columns - TOOLS;
    let others = (0..first_tool).chain(columns..columns * rows);
    (std::array::from_fn(|index| cell(first_tool + index)), others.map(cell).collect())
}
