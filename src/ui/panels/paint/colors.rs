//! The paint tool's palette, its rainbow of all hues, and the recent colours.

use egui::{Color32, CursorIcon, Mesh, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::PaintTool;
use crate::base::Color;
use crate::present::tr;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{FIELD_RADIUS, color32, tokens};
use crate::ui::kit::widgets::{self, grid};

pub(crate) const COLUMNS: usize = 8;
/// Pale, bright and dark hues; then greys, and browns for skin, wood and earth. No two are so
/// alike that sensing or the fill takes one for the other.
#[rustfmt::skip]
const PALETTE: [u32; 4 * COLUMNS] = [
    0xffb3ad, 0xffc793, 0xfff3a3, 0xc8ec94, 0xa9e8da, 0xa9d0ff, 0xd6c4fb, 0xffc2e8,
    0xe8352b, 0xff8a1f, 0xffd43b, 0x4cbb3c, 0x1fc2c2, 0x2f6bff, 0x8e4fe0, 0xf759ab,
    0x961b12, 0xb85400, 0xb8960a, 0x1c6e2e, 0x0b6e66, 0x1b2f8f, 0x4f2391, 0x9e1a63,
    0x000000, 0x555a66, 0xa8adb8, 0xffffff, 0xffe0c4, 0xdba675, 0x9c6238, 0x54331c,
];
pub(super) const DEFAULT_COLOR: Color = Color::opaque(PALETTE[COLUMNS]);

/// The colours last painted with or given to a tile, the latest first.
#[derive(Default)]
pub(crate) struct RecentColors(Vec<Color>);

impl RecentColors {
    const MOST: usize = 2 * COLUMNS - 1;

    pub(crate) fn note(&mut self, color: Color) {
        self.0.retain(|other| *other != color);
        self.0.insert(0, color);
        self.0.truncate(Self::MOST);
    }

    /// Shows a clock icon and then a colour in each of `cells`. Returns the colour clicked.
    pub(crate) fn show(&self, ui: &Ui, cells: &[Rect], current: Color) -> Option<Color> {
        let (clock, cells) = cells.split_first()?;
        Icon::Clock.paint(ui.painter(), clock.center(), clock.width() * 0.6, tokens(ui).muted);
        widgets::describe(ui, *clock, &tr!("colors-recent")).on_hover_text(tr!("colors-recent"));
        for empty in cells.iter().skip(self.0.len()) {
            ui.painter().rect_filled(empty.shrink(3.0), FIELD_RADIUS, tokens(ui).app);
        }
        let clicked = self.0.iter().zip(cells).filter(|&(&color, &cell)| {
            let name = tr!("color-recent", color = color.to_string());
            swatch(ui, cell, &name, color, color == current).clicked()
        });
        clicked.fold(None, |_, (&color, _)| Some(color))
    }
}

pub(crate) fn swatch(ui: &Ui, cell: Rect, name: &str, color: Color, is_current: bool) -> Response {
    let (response, tokens) = (widgets::control(ui, cell, name, Sense::CLICK), tokens(ui));
    let edge = Stroke::new(1.0, tokens.ink.gamma_multiply(0.2));
    let inset = if is_current {
        4.0
    } else if response.hovered() {
        0.5
    } else {
        2.0
    };
    ui.painter().rect(
        cell.shrink(inset),
        FIELD_RADIUS - 1.0,
        color32(color),
        edge,
        StrokeKind::Inside,
    );
    if is_current {
        let ring = Stroke::new(2.5, tokens.accent);
        ui.painter().rect_stroke(cell, FIELD_RADIUS + 2.0, ring, StrokeKind::Inside);
    }
    response
}

/// Shows the one palette of paintings and tiles, so that what is painted can be sensed. Returns
/// the colour clicked.
pub(crate) fn palette(ui: &mut Ui, current: Color) -> Option<Color> {
    let cells = grid(ui, COLUMNS, PALETTE.len());
    let swatches = PALETTE.map(Color::opaque).into_iter().zip(cells);
    let clicked = swatches.filter(|&(color, cell)| {
        swatch(ui, cell, &color.to_string(), color, color == current).clicked()
    });
    clicked.fold(None, |_, (color, _)| Some(color))
}

pub(super) fn show(ui: &mut Ui, paint_tool: &mut PaintTool) {
    if let Some(color) = palette(ui, paint_tool.color) {
        paint_tool.set_color(color);
    }
    let rect = widgets::next_row(ui, 96.0).shrink2(vec2(2.0, 0.0));
    let mixed = rainbow(ui, rect);
    let cells = grid(ui, COLUMNS, 1 + RecentColors::MOST);
    if let Some(color) = mixed.or(paint_tool.recent.show(ui, &cells, paint_tool.color)) {
        paint_tool.set_color(color);
    }
}

/// Hues from left to right, from white at the top to black at the bottom. Returns the colour
/// that is being pressed.
fn rainbow(ui: &Ui, rect: Rect) -> Option<Color> {
    const ACROSS: u32 = 24;
    const DOWN: u32 = 8;
    let color_at = |place: Vec2| {
        let (hue, depth) = (f64::from(place.x) * 360.0, f64::from(place.y) * 200.0);
        Color::from_hsb(hue, depth, 200.0 - depth)
    };
    let mut mesh = Mesh::default();
    for (row, column) in (0..=DOWN).flat_map(|row| (0..=ACROSS).map(move |column| (row, column))) {
        let place = vec2(column as f32 / ACROSS as f32, row as f32 / DOWN as f32);
        mesh.colored_vertex(rect.lerp_inside(place), color32(color_at(place)));
        if row > 0 && column > 0 {
            let (here, above) = (row * (ACROSS + 1) + column, (row - 1) * (ACROSS + 1) + column);
            mesh.add_triangle(here, here - 1, above);
            mesh.add_triangle(above, above - 1, here - 1);
        }
    }
    let (painter, tokens) = (ui.painter(), tokens(ui));
    painter.add(mesh);
    // A mesh cannot be clipped to round corners, so the corners are painted over.
    painter.rect_stroke(rect, FIELD_RADIUS, Stroke::new(4.0, tokens.panel), StrokeKind::Outside);
    painter.rect_stroke(rect, FIELD_RADIUS, Stroke::new(1.0, tokens.hairline), StrokeKind::Inside);

    let response = widgets::control(ui, rect, &tr!("paint-rainbow"), Sense::CLICK | Sense::DRAG)
        .on_hover_and_drag_cursor(CursorIcon::Crosshair);
    let at = rect.clamp(response.interact_pointer_pos()?);
    let color = color_at((at - rect.min) / rect.size());
    painter.circle(at, 9.0, color32(color), Stroke::new(2.5, Color32::WHITE));
    Some(color)
}
