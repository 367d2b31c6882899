//! The bar under a pupil's work: whose it is, how the test went, and the way back.

use egui::{Rect, Ui, vec2};

use super::table::paint_wrapped;
use super::{explain, look_of};
use crate::present::tr;
use crate::simulator::checking::Mark;
use crate::ui::command::{ClassCommand, Command};
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{CHIP, GUTTER, semibold, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};

pub(crate) struct ReviewBar {
    pub pupil: String,
    pub test: String,
    pub mark: Mark,
}

impl ReviewBar {
    /// Takes the foot of `window`, and returns the rest.
    pub(crate) fn show(&self, ui: &mut Ui, window: Rect, commands: &mut Vec<Command>) -> Rect {
        let (rest, rect) = window.split_top_bottom_at_y(window.bottom() - 40.0);
        let ui = &widgets::region(ui, rect, "review");
        let ((icon, tint), back) = (look_of(&self.mark, tokens(ui)), tr!("marking-back-to-class"));
        ui.painter().rect_filled(rect, 0.0, tint.fill);
        let mut row = RowLayout(rect.shrink2(vec2(GUTTER, 2.0)));
        let back = Button::new(&back).icon(Icon::Left).emphasis(Emphasis::Primary);
        if back.left_in(ui, &mut row, 32.0).clicked() {
            commands.push(Command::Class(ClassCommand::ShowTable));
        }
        icon.paint(ui.painter(), row.left([26.0, 18.0], 4.0).center(), 18.0, tint.text);
        let (pupil, test, result) = (&*self.pupil, &*self.test, explain(self.mark.cause()));
        let words = tr!("marking-cell", pupil = pupil, test = test, result = result);
        paint_wrapped(ui, row.0, &words, semibold(CHIP), tint.text);
        widgets::describe(ui, row.0, &words).on_hover_text(&words);
        rest
    }
}
