//! The field in which a dialog asks for a name.

use egui::{Id, Ui};

use super::{next_row, select_in_field, text_field};
use crate::ui::kit::keys;
use crate::ui::kit::modal::is_in_front;

#[derive(Clone)]
pub(crate) struct NameField {
    pub text: String,
    needs_focus: bool,
}

/// What was done in the field in one frame.
pub(crate) struct Typing {
    pub is_changed: bool,
    pub is_entered: bool,
}

impl NameField {
    pub(crate) fn new(text: String) -> Self {
        Self { text, needs_focus: false }
    }

    pub(crate) fn focused(text: String) -> Self {
        Self { text, needs_focus: true }
    }

    /// It takes the keyboard, with all of its text selected, once its dialog is in front.
    pub(crate) fn focus(&mut self) {
        self.needs_focus = true;
    }

    pub(crate) fn trimmed(&self) -> &str {
        self.text.trim()
    }

    /// Takes the next row. It keeps the keyboard after Enter, since the name may be refused.
    pub(crate) fn show(&mut self, ui: &mut Ui, label: &str) -> Typing {
        let id = Id::unique(("name field", label));
        if is_in_front(ui) && std::mem::take(&mut self.needs_focus) {
            ui.memory_mut(|memory| memory.request_focus(id));
            select_in_field(ui, id, &self.text, true);
        }
        let (is_entered, rect) = (keys::is_entered(ui, id), next_row(ui, 36.0));
        let is_changed = text_field(ui, rect, id, &mut self.text, label, None).changed();
        Typing { is_changed, is_entered }
    }
}
