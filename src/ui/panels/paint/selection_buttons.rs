//! The buttons that take the place of the sizes while Select is the tool.

use egui::{Rect, Ui, vec2};

use super::{pasting, stamps};
use crate::edit::painting::{Flip, Painting};
use crate::present::tr;
use crate::ui::kit::art::Icon;
use crate::ui::kit::widgets::{self, Button, Emphasis};
use crate::ui::panels::clipboard;
use crate::ui::panels::view::Editor;

const COLUMNS: usize = 3;
const ROW_HEIGHT: f32 = 44.0;

enum Effect {
    OnPainting(fn(&mut Painting)),
    OnEditor(fn(&mut Editor<'_>)),
}

pub(super) fn show(ui: &mut Ui, editor: &mut Editor<'_>) {
    use Effect::{OnEditor, OnPainting};
    let Some(painting) = &editor.view.paint_tool.painting else { return };
    let (has_ink, is_selected) = (!painting.ink().is_empty(), painting.has_selection());
    let mirror = OnPainting(|painting| painting.flip(Flip::LeftRight));
    let overturn = OnPainting(|painting| painting.flip(Flip::UpDown));
    let all = [
        (tr!("paint-select-all"), Icon::SelectAll, has_ink, OnPainting(Painting::select_all)),
        (tr!("paint-flip-left-right"), Icon::FlipLeftRight, is_selected, mirror),
        (tr!("paint-flip-up-down"), Icon::FlipUpDown, is_selected, overturn),
        (tr!("copy"), Icon::Copy, is_selected, OnEditor(pasting::copy)),
        (tr!("paint-cut"), Icon::Cut, is_selected, OnEditor(pasting::cut)),
        (tr!("paste"), Icon::Paste, true, OnEditor(|editor| clipboard::request_paste(editor))),
        (tr!("paint-make-stamp"), Icon::Stamp, is_selected, OnEditor(stamps::use_selection)),
        (tr!("delete"), Icon::Delete, is_selected, OnPainting(Painting::delete_selection)),
    ];
    let area = widgets::next_row(ui, ROW_HEIGHT * all.len().div_ceil(COLUMNS) as f32);
    let size = vec2(area.width() / COLUMNS as f32, ROW_HEIGHT);
    for (index, (label, icon, is_enabled, effect)) in all.into_iter().enumerate() {
        let corner = area.min + size * vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        let button = Button::stacked(icon, &label).emphasis(Emphasis::Outline).enabled(is_enabled);
        if button.at(ui, Rect::from_min_size(corner, size).shrink(1.0)).clicked() {
            match effect {
                OnPainting(act) => editor.view.paint_tool.painting.iter_mut().for_each(act),
                OnEditor(act) => act(editor),
            }
            ui.request_repaint();
        }
    }
}
