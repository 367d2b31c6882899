//! What a starter asks: a pupil's name, its own name, and whether a teacher means to save it as it is.

use std::ops::ControlFlow;

use egui::{ScrollArea, Ui};

use crate::base::Message;
use crate::present::{say, tr};
use crate::ui::command::{Answered, Command, StarterCommand};
use crate::ui::kit::art::Icon;
use crate::ui::kit::modal::{buttons, heading, paragraph};
use crate::ui::kit::tokens::tokens;
use crate::ui::kit::widgets::{self, Emphasis, NameField};

pub(crate) struct NameQuestion {
    name: NameField,
    is_correction: bool,
}

impl NameQuestion {
    pub(crate) fn new(name: &str) -> Self {
        Self { name: NameField::focused(name.to_owned()), is_correction: !name.is_empty() }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Answered {
        heading(ui, &tr!("pupil-name-title"));
        paragraph(ui, &tr!("pupil-name-text"));
        let typing = self.name.show(ui, &tr!("pupil-name-field"));
        let keep = Some(Command::Starter(StarterCommand::NamePupil(self.name.text.clone())));
        let leave = if self.is_correction { tr!("cancel") } else { tr!("pupil-name-later") };
        let answers = [
            (tr!("pupil-name-keep"), Emphasis::Primary, keep.clone()),
            (leave, Emphasis::Outline, None),
        ];
        let answer = buttons(ui, answers);
        if typing.is_entered { ControlFlow::Break(keep) } else { answer }
    }
}

pub(super) fn ask_for_its_name(ui: &mut Ui, name: &mut NameField) -> Answered {
    heading(ui, &tr!("starter-ask-name"));
    let typing = name.show(ui, &tr!("starter-name"));
    let save = Some(Command::Starter(StarterCommand::SaveNamed(name.trimmed().to_owned())));
    let answers = [
        (tr!("starter-download"), Emphasis::Primary, save.clone()),
        (tr!("cancel"), Emphasis::Outline, None),
    ];
    let answer = buttons(ui, answers);
    if typing.is_entered { ControlFlow::Break(save) } else { answer }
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
