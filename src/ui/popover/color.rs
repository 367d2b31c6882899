use egui::{Color32, Rect, Sense, Stroke, StrokeKind, Vec2, vec2};

use super::{Flow, Setter};
use crate::base::Color;
use crate::model::Expr;
use crate::present::tr;
use crate::ui::tokens::{FIELD_RADIUS, tokens};
use crate::ui::view::Editor;
use crate::ui::widgets;

const COLUMNS: usize = 12;
const CELL: f32 = 24.0;

/// A grid of colours, and a field for any other.
pub(super) fn pick_color(editor: &mut Editor<'_>, anchor: Rect, current: Color, set: Setter) {
    let mut entry = super::Entry::new(tr!("entry-color"), &current.to_string());
    editor.open_below(anchor, move |ui, editor, moment| {
        ui.set_width(COLUMNS as f32 * CELL);
        let colors = swatches();
        let grid = widgets::next_row(ui, (colors.len() / COLUMNS) as f32 * CELL);
        for (index, color) in colors.into_iter().enumerate() {
            let corner = grid.min + vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32) * CELL;
            let rect = Rect::from_min_size(corner, Vec2::splat(CELL));
            let response = widgets::control(ui, rect, &color.to_string(), Sense::CLICK);
            let is_marked = color == current || response.hovered();
            let edge = if is_marked {
                Stroke::new(2.0, tokens(ui).ink)
            } else {
                Stroke::new(1.0, tokens(ui).hairline)
            };
            let fill = Color32::from_rgb(color.red, color.green, color.blue);
            ui.painter().rect(rect.shrink(1.5), FIELD_RADIUS - 2.0, fill, edge, StrokeKind::Inside);
            if response.clicked() {
                set(editor, Expr::Color(color), None);
                return Flow::Close;
            }
        }
        entry.show(ui, editor, moment, |editor, text| {
            let digits = text.trim().trim_start_matches('#');
            let color = Color::parse(&format!("#{digits}"))
                .ok_or_else(|| crate::base::message!("syntax-color", found = text))?;
            set(editor, Expr::Color(color), None);
            Ok(())
        })
    });
}

/// Hues from pale to dark, and then the greys.
fn swatches() -> Vec<Color> {
    const HUES: [f64; COLUMNS] =
        [0.0, 20.0, 38.0, 55.0, 85.0, 120.0, 165.0, 195.0, 220.0, 240.0, 275.0, 320.0];
    let shades = [(25.0, 100.0), (60.0, 100.0), (100.0, 100.0), (100.0, 72.0), (100.0, 45.0)];
    let hues = shades.into_iter().flat_map(|(saturation, brightness)| {
        HUES.map(|hue| Color::from_hsb(hue, saturation, brightness))
    });
    let grey =
        |step: usize| Color::from_hsb(0.0, 0.0, 100.0 - 100.0 * step as f64 / (COLUMNS - 1) as f64);
    hues.chain((0..COLUMNS).map(grey)).collect()
}
