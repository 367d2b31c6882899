//! The field that sets how many siblings the selected player has.

use std::rc::Rc;

use egui::{Rect, Role, Ui, WidgetInfo};

use crate::edit::siblings;
use crate::model::{Expr, Slot, Type};
use crate::present::tr;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::CHIP;
use crate::ui::kit::widgets::{Button, Emphasis, RowLayout};
use crate::ui::panels::popover::{Setter, ValueRequest, pick_value};
use crate::ui::panels::view::Editor;

/// Takes its rectangle from the right of `row`.
pub(super) fn field(ui: &Ui, editor: &mut Editor<'_>, row: &mut RowLayout, count: usize) {
    let (text, name) = (count.to_string(), tr!("siblings-count"));
    let button = Button::new(&text).named(&name).icon(Icon::Sibling).text_size(CHIP);
    let response = button.emphasis(Emphasis::Outline).right_in(ui, row, 26.0);
    response.widget_info(|| WidgetInfo {
        current_text_value: Some(text.clone()),
        ..WidgetInfo::labeled(Role::Button, true, &name)
    });
    let anchor = response.rect;
    if response.on_hover_text(tr!("siblings-count-help")).clicked() {
        ask(editor, anchor, count);
    }
}

fn ask(editor: &mut Editor<'_>, anchor: Rect, count: usize) {
    let (world, selected) = (editor.world(), editor.selected());
    // The first sibling is never removed, but the selected one may be while the field is open.
    let me = world.siblings(selected).next().unwrap_or(selected);
    let originals = [selected, me].map(|id| world[id].name.clone());
    let set: Setter = Rc::new(move |editor, value, gesture| {
        let world = editor.world();
        let mut found = originals.iter().filter_map(|name| world.player_named(name));
        if let (Some(id), Expr::Number(count)) = (found.find(|&id| !world[id].is_erased()), value)
            && count != world.sibling_count(id) as f64
        {
            let attempt = siblings::set_count(editor.document(), id, count);
            editor.attempt(attempt.map(|it| it.part_of(gesture)));
        }
    });
    let (current, wanted, slot) = (Expr::Number(count as f64), Type::Number, Slot::NUMBER);
    let (choices, locals, typed) = (&[][..], None, None);
    pick_value(
        editor,
        ValueRequest { anchor, me, current, wanted, slot, choices, locals, typed, set },
    );
}
