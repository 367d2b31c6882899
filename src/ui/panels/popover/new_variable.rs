//! Naming a new variable, which is a number unless another type is picked.

use egui::{Rect, Ui};

use super::{TextEntry, move_highlight};
use crate::edit::names;
use crate::model::{PlayerId, Type};
use crate::present::tr;
use crate::present::wording::word_for;
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};
use crate::ui::panels::view::Editor;

const WIDTH: f32 = 380.0;
const COLUMNS: usize = 4;
const GAP: f32 = 4.0;
const BUTTON_HEIGHT: f32 = 30.0;

pub(crate) fn new_variable(editor: &mut Editor<'_>, anchor: Rect, player: PlayerId) {
    let player = editor.world()[player].name.clone();
    let mut entry = TextEntry::new(tr!("entry-variable-name"), "");
    let mut picked = Type::ALL.iter().position(|&it| it == Type::Number).unwrap_or_default();
    editor.open_below(anchor, move |ui, editor, state| {
        ui.set_width(WIDTH);
        move_highlight(ui, &mut picked, Type::ALL.len());
        let flow = entry.show(ui, editor, state, |editor, name| {
            let (world, holds) = (editor.world(), Type::ALL[picked]);
            let player = world.require_player(&player)?;
            editor.perform(names::add_variable(world, player, name.trim(), holds)?);
            Ok(())
        });
        type_buttons(ui, &mut picked);
        flow
    });
}

fn type_buttons(ui: &mut Ui, picked: &mut usize) {
    let size = [(WIDTH + GAP) / COLUMNS as f32 - GAP, BUTTON_HEIGHT];
    for (first, types) in (0..).step_by(COLUMNS).zip(Type::ALL.chunks(COLUMNS)) {
        let mut row = RowLayout(widgets::next_row(ui, BUTTON_HEIGHT + GAP));
        for (index, holds) in (first..).zip(types) {
            let label = word_for("type-name", holds.word());
            let emphasis = if index == *picked { Emphasis::Primary } else { Emphasis::Outline };
            if Button::new(&label).emphasis(emphasis).at(ui, row.left(size, GAP)).clicked() {
                *picked = index;
            }
        }
    }
}
