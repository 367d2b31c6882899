//! The statuses that a search has found, each as a button that makes a script with it.

use egui::{Ui, vec2};

use crate::edit::scripts;
use crate::model::{ScriptName, Status};
use crate::present::tr;
use crate::present::wording::word_for;
use crate::ui::kit::art::Icon;
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};
use crate::ui::panels::view::Editor;

pub(super) fn show(ui: &mut Ui, editor: &mut Editor<'_>, statuses: &[Status]) {
    const HEIGHT: f32 = 32.0;
    let (world, player) = (editor.world(), editor.selected());
    for &status in statuses {
        let mut row = RowLayout(widgets::next_row(ui, HEIGHT).shrink2(vec2(11.0, 0.0)));
        let label = word_for("when", status.word());
        let name = tr!("new-script-with", status = label.as_str());
        let button = Button::new(&label).named(&name).icon(Icon::Plus).emphasis(Emphasis::Outline);
        if button.left_in(ui, &mut row, HEIGHT).clicked() {
            let (script, gesture) = scripts::add_empty(world, player, &tr!("name-script"), status);
            editor.perform(gesture);
            editor.reveal(ScriptName { player: world[player].name.clone(), script }, None);
        }
    }
}
