//! The colour picker.

use std::rc::Rc;

use egui::{Rect, Ui};

use super::{Flow, Setter};
use crate::base::Color;
use crate::model::Expr;
use crate::present::tr;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::BODY;
use crate::ui::kit::widgets::{self, Button, Emphasis};
use crate::ui::panels::paint::{Dropper, swatch};
use crate::ui::panels::view::Editor;

const COLUMNS: usize = 12;
const CELL: f32 = 24.0;

pub(crate) type ColorCallback = Rc<dyn Fn(&mut Editor<'_>, Color)>;

/// Opens the colour picker for a tile's slot or a live value.
pub(super) fn pick_color(editor: &mut Editor<'_>, anchor: Rect, current: Color, set: Setter) {
    let on_pick = move |editor: &mut Editor<'_>, color| {
        editor.view.paint_tool.recent.note(color);
        set(editor, Expr::Color(color), None);
    };
    choose_color(editor, anchor, current, Rc::new(on_pick));
}

/// Opens a popover with the eyedropper, a palette, the recent colours and a hex field.
pub(crate) fn choose_color(
    editor: &mut Editor<'_>,
    anchor: Rect,
    current: Color,
    on_pick: ColorCallback,
) {
    let mut entry = super::TextEntry::new(tr!("entry-color"), &current.to_string());
    editor.open_below(anchor, move |ui, editor, state| {
        ui.set_width(COLUMNS as f32 * CELL);
        // The paint tool has its own eyedropper, which also sees the unfinished painting.
        if !editor.view.paint_tool.is_open() && dropper_button(ui) {
            Dropper::begin(editor, on_pick.clone());
            return Flow::Close;
        }
        let (colors, mut chosen) = (swatches(), None);
        for (cell, color) in widgets::grid(ui, COLUMNS, colors.len()).into_iter().zip(colors) {
            if swatch(ui, cell, &color.to_string(), color, color == current).clicked() {
                chosen = Some(color);
            }
        }
        let row = widgets::grid(ui, COLUMNS, COLUMNS);
        if let Some(color) = chosen.or(editor.view.paint_tool.recent.show(ui, &row, current)) {
            on_pick(editor, color);
            return Flow::Close;
        }
        entry.show(ui, editor, state, |editor, text| {
            let digits = text.trim().trim_start_matches('#');
            let color = Color::parse(&format!("#{digits}"))
                .ok_or_else(|| crate::base::message!("syntax-color", found = text))?;
            on_pick(editor, color);
            Ok(())
        })
    });
}

fn dropper_button(ui: &mut Ui) -> bool {
    let (rect, label) = (widgets::next_row(ui, 38.0), tr!("dropper"));
    Button::new(&label)
        .icon(Icon::Dropper)
        .text_size(BODY)
        .emphasis(Emphasis::Soft)
        .at(ui, rect)
        .clicked()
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
