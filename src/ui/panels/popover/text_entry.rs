//! A validated text field in a popover.

use egui::{Rect, Ui};

use super::{Flow, Placement, PopoverState, hold_focus, is_confirmed};
use crate::base::Message;
use crate::present::say;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::tokens;
use crate::ui::kit::widgets::{self, capitalized};
use crate::ui::panels::view::Editor;

/// A field whose text is committed on Enter, or on a click outside it.
pub(crate) struct TextEntry {
    /// The accessible name, and the hint while the field is empty.
    name: String,
    pub text: String,
    /// The text of the current value, which need not be committed again.
    pub committed: String,
    pub refusal: Option<Message>,
    selects_all: bool,
    has_cursor: bool,
}

impl TextEntry {
    pub(crate) fn new(name: String, text: &str) -> Self {
        Self {
            name,
            text: text.to_owned(),
            committed: text.to_owned(),
            refusal: None,
            selects_all: true,
            has_cursor: false,
        }
    }

    /// Starts with what the user has just typed, if anything, in place of the current text.
    pub(crate) fn typing(self, typed: Option<&str>) -> Self {
        match typed {
            Some(typed) => Self { text: typed.to_owned(), selects_all: false, ..self },
            None => self,
        }
    }

    pub(super) fn field(&mut self, ui: &mut Ui) -> egui::Response {
        let id = ui.scope_id().with("entry");
        hold_focus(ui, id);
        // A field loses its selection while it has no focus, and a sizing pass gives it none.
        if !std::mem::replace(&mut self.has_cursor, !ui.is_sizing_pass()) {
            widgets::select_in_field(ui, id, &self.text, self.selects_all);
        }
        let rect = widgets::next_row(ui, 34.0);
        let response = widgets::text_field(ui, rect, id, &mut self.text, &self.name, None);
        if response.changed() {
            self.refusal = None;
        }
        if let Some(refusal) = &self.refusal {
            widgets::banner(ui, tokens(ui).fault, Icon::Warning, &capitalized(&say(refusal)), 0.0);
        }
        response
    }

    /// Shows the field. If `commit` refuses the text, the field stays open to be corrected.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        editor: &mut Editor<'_>,
        state: PopoverState,
        commit: impl FnOnce(&mut Editor<'_>, &str) -> Result<(), Message>,
    ) -> Flow {
        let is_done = is_confirmed(ui) || state == PopoverState::Dismissed;
        self.field(ui);
        if !is_done {
            return Flow::Stay;
        }
        self.refusal =
            (self.text != self.committed).then(|| commit(editor, &self.text).err()).flatten();
        if let Some(refusal) = self.refusal.as_ref().filter(|_| state == PopoverState::Dismissed) {
            editor.refuse(refusal);
        }
        if self.refusal.is_some() { Flow::Stay } else { Flow::Close }
    }
}

/// Opens a field that covers `anchor`.
pub(crate) fn ask_text(
    editor: &mut Editor<'_>,
    anchor: Rect,
    mut entry: TextEntry,
    commit: impl Fn(&mut Editor<'_>, &str) -> Result<(), Message> + 'static,
) {
    let body = move |ui: &mut Ui, editor: &mut Editor<'_>, state| {
        ui.set_width((anchor.width() + 24.0).clamp(240.0, 420.0));
        entry.show(ui, editor, state, &commit)
    };
    editor.open(anchor, Placement::Over, Box::new(body));
}
