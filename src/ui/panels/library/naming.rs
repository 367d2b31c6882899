//! Asks what a project is called and whose it is, for Save and for Rename.

use std::ops::ControlFlow;

use egui::{Id, Key, Modifiers, Ui};

use super::Listing;
use crate::base::limits;
use crate::platform::library::{Naming, Place, is_same_name};
use crate::present::tr;
use crate::ui::command::{Answered, Destination, LibraryCommand};
use crate::ui::kit::art::Icon;
use crate::ui::kit::modal::{buttons, heading, is_in_front, paragraph};
use crate::ui::kit::tokens::tokens;
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};

pub(super) struct NameForm {
    typed: Naming,
    /// The naming that was confirmed and found to be taken.
    pub taken: Option<Naming>,
    needs_focus: bool,
}

impl NameForm {
    pub(super) fn new(typed: Naming) -> Self {
        Self { typed, taken: None, needs_focus: true }
    }

    /// Breaks with nothing on Cancel. `if_taken` is the warning, and the button's label with it.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        listing: &Listing,
        label: String,
        if_taken: [String; 2],
    ) -> ControlFlow<Option<Naming>> {
        let fields = [Id::unique("project's name"), Id::unique("project's owner")];
        if is_in_front(ui) && std::mem::take(&mut self.needs_focus) {
            ui.memory_mut(|memory| memory.request_focus(fields[0]));
            widgets::select_in_field(ui, fields[0], &self.typed.name, true);
        }
        let is_entered = ui.memory(|memory| fields.iter().any(|&it| memory.has_focus(it)))
            && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        for (id, text, question, name) in [
            (fields[0], &mut self.typed.name, tr!("library-ask-name"), tr!("library-name")),
            (fields[1], &mut self.typed.owner, tr!("library-ask-owner"), tr!("library-owner")),
        ] {
            paragraph(ui, &question);
            let rect = widgets::next_row(ui, 36.0);
            widgets::text_field(ui, rect, id, text, &name, None);
            text.truncate(text.floor_char_boundary(limits::LIBRARY_NAME_BYTES));
        }
        self.offer_owners(ui, listing);
        let naming = Naming {
            name: self.typed.name.trim().to_owned(),
            owner: self.typed.owner.trim().to_owned(),
        };
        self.taken.take_if(|taken| *taken != naming);
        let [warning, other_label] = if_taken;
        if self.taken.is_some() {
            widgets::banner(ui, tokens(ui).paused, Icon::Warning, &warning, 0.0);
        }
        let label = if self.taken.is_some() { other_label } else { label };
        let answers = [(label, Emphasis::Primary, true), (tr!("cancel"), Emphasis::Outline, false)];
        match buttons(ui, answers) {
            ControlFlow::Break(false) => ControlFlow::Break(None),
            ControlFlow::Continue(()) if !is_entered => ControlFlow::Continue(()),
            _ if naming.name.is_empty() => {
                self.needs_focus = true;
                ControlFlow::Continue(())
            }
            _ => ControlFlow::Break(Some(naming)),
        }
    }

    /// As many of those who have saved here as fit in a row.
    fn offer_owners(&mut self, ui: &mut Ui, listing: &Listing) {
        const HEIGHT: f32 = 32.0;
        let owners: Vec<_> = listing.owners().into_iter().filter(|it| !it.is_empty()).collect();
        if owners.is_empty() {
            return;
        }
        let mut row = RowLayout(widgets::next_row(ui, HEIGHT));
        for owner in owners {
            let is_chosen = is_same_name(owner, self.typed.owner.trim());
            let name = tr!("library-it-is-of", owner = owner);
            let button = Button::new(owner).named(&name).round();
            let button = if is_chosen { button.emphasis(Emphasis::Soft) } else { button };
            if button.size(ui, HEIGHT).x <= row.0.width()
                && button.left_in(ui, &mut row, HEIGHT).clicked()
            {
                self.typed.owner = owner.to_owned();
            }
        }
    }
}

pub(crate) struct SaveDialog {
    form: NameForm,
    asks_for_file: bool,
    then: Option<Destination>,
}

impl SaveDialog {
    pub(crate) fn new(suggested: Naming, asks_for_file: bool, then: Option<Destination>) -> Self {
        Self { form: NameForm::new(suggested), asks_for_file, then }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, listing: &Listing) -> Answered {
        heading(ui, &tr!("picker-save"));
        let if_taken = [tr!("library-taken-on-save"), tr!("library-save-as-newest")];
        let ControlFlow::Break(answer) = self.form.show(ui, listing, tr!("library-save"), if_taken)
        else {
            return ControlFlow::Continue(());
        };
        let Some(naming) = answer else { return ControlFlow::Break(None) };
        let base = listing.named(&naming.name, &naming.owner).map(|entry| entry.latest.id);
        if base.is_some() && self.form.taken.replace(naming.clone()).is_none() {
            ui.ctx().request_repaint();
            return ControlFlow::Continue(());
        }
        let (place, then) = (Place { naming, base }, self.then.take());
        let save = LibraryCommand::Save { place, asks_for_file: self.asks_for_file, then };
        ControlFlow::Break(Some(save.into()))
    }
}
