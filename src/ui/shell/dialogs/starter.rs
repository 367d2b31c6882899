//! What a starter asks: a pupil's name, and whether a teacher means to save it as it is.

use std::ops::ControlFlow;

use egui::{Id, Key, Modifiers, ScrollArea, Ui};

use crate::base::Message;
use crate::present::{say, tr};
use crate::ui::command::{Answered, Command, StarterCommand};
use crate::ui::kit::art::Icon;
use crate::ui::kit::modal::{buttons, heading, is_in_front, paragraph};
use crate::ui::kit::tokens::tokens;
use crate::ui::kit::widgets::{self, Emphasis};

pub(crate) struct NameQuestion {
    name: String,
    is_correction: bool,
    needs_focus: bool,
}

impl NameQuestion {
    pub(crate) fn new(name: &str) -> Self {
        Self { name: name.to_owned(), is_correction: !name.is_empty(), needs_focus: true }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Answered {
        heading(ui, &tr!("pupil-name-title"));
        paragraph(ui, &tr!("pupil-name-text"));
        let field = Id::unique("pupil's name");
        if is_in_front(ui) && std::mem::take(&mut self.needs_focus) {
            ui.memory_mut(|memory| memory.request_focus(field));
            widgets::select_in_field(ui, field, &self.name, true);
        }
        let is_entered = ui.memory(|memory| memory.has_focus(field))
            && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        let rect = widgets::next_row(ui, 36.0);
        widgets::text_field(ui, rect, field, &mut self.name, &tr!("pupil-name-field"), None);
        let keep = Some(Command::Starter(StarterCommand::NamePupil(self.name.clone())));
        let leave = if self.is_correction { tr!("cancel") } else { tr!("pupil-name-later") };
        let answers = [
            (tr!("pupil-name-keep"), Emphasis::Primary, keep.clone()),
            (leave, Emphasis::Outline, None),
        ];
        let answer = buttons(ui, answers);
        if is_entered { ControlFlow::Break(keep) } else { answer }
    }
}

pub(super) fn warn_before_saving(ui: &mut Ui, warnings: &[Message], save: &Command) -> Answered {
    heading(ui, &tr!("starter-warning-title"));
    ScrollArea::vertical().max_height(220.0).show(ui, |ui| {
        for warning in warnings {
            widgets::banner(ui, tokens(ui).paused, Icon::Warning, &say(warning), 0.0);
        }
    });
    let back = (tr!("starter-warning-back"), Emphasis::Primary, None);
    buttons(ui, [back, (tr!("starter-warning-save"), Emphasis::Outline, Some(save.clone()))])
}
