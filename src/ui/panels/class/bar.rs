//! The bar under the editor, which leads back to a class's marks.

use egui::{Rect, Ui, vec2};

use super::table::paint_wrapped;
use super::{ClassMarks, explain, look_of};
use crate::present::tr;
use crate::simulator::checking::Mark;
use crate::ui::command::{ClassCommand, Command};
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{CHIP, GUTTER, Tint, semibold, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};

const HEIGHT: f32 = 40.0;

/// Whose work is open, and how the test went.
pub(crate) struct ReviewBar {
    pub pupil: String,
    pub test: String,
    pub mark: Mark,
}

impl ReviewBar {
    /// Takes the foot of `window`, and returns the rest.
    pub(crate) fn show(
        &self,
        ui: &mut Ui,
        window: Rect,
        marks: &ClassMarks,
        commands: &mut Vec<Command>,
    ) -> Rect {
        let (rest, rect) = window.split_top_bottom_at_y(window.bottom() - HEIGHT);
        let (ui, (icon, tint)) =
            (&widgets::region(ui, rect, "review"), look_of(&self.mark, tokens(ui)));
        let mut row = begin(ui, rect, tint, commands);
        icon.paint(ui.painter(), row.left([26.0, 18.0], 4.0).center(), 18.0, tint.text);
        let result = explain(&marks.task, self.mark.cause());
        let words = tr!("marking-cell", pupil = &*self.pupil, test = &*self.test, result = result);
        paint_wrapped(ui, row.0, &words, semibold(CHIP), tint.text);
        widgets::describe(ui, row.0, &words).on_hover_text(&words);
        rest
    }
}

/// Takes the foot of `window`, and returns the rest.
pub(crate) fn show_under_starter(ui: &mut Ui, window: Rect, commands: &mut Vec<Command>) -> Rect {
    let (rest, rect) = window.split_top_bottom_at_y(window.bottom() - HEIGHT);
    let (ui, tint) = (&widgets::region(ui, rect, "review"), tokens(ui).normal);
    let (mut row, close) = (begin(ui, rect, tint, commands), tr!("marking-close"));
    if Button::new(&close).icon(Icon::Close).right_in(ui, &mut row, 32.0).clicked() {
        commands.push(Command::Class(ClassCommand::Close));
    }
    rest
}

/// Returns the room beside the button that leads back.
fn begin(ui: &Ui, rect: Rect, tint: Tint, commands: &mut Vec<Command>) -> RowLayout {
    ui.painter().rect_filled(rect, 0.0, tint.fill);
    let (mut row, back) =
        (RowLayout(rect.shrink2(vec2(GUTTER, 2.0))), tr!("marking-back-to-class"));
    let back = Button::new(&back).icon(Icon::Left).emphasis(Emphasis::Primary);
    if back.left_in(ui, &mut row, 32.0).clicked() {
        commands.push(Command::Class(ClassCommand::ShowTable));
    }
    row
}
