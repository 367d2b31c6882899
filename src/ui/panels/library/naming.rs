//! Asks what a project is called and whose it is, for Save and for Rename.

use std::ops::ControlFlow;

use egui::Ui;

use super::Listing;
use crate::base::limits;
use crate::platform::library::{Naming, Place, is_same_name};
use crate::present::tr;
use crate::ui::command::{Answered, Destination, LibraryCommand, SaveKind};
use crate::ui::kit::art::Icon;
use crate::ui::kit::modal::{buttons, heading, paragraph};
use crate::ui::kit::tokens::tokens;
use crate::ui::kit::widgets::{self, Button, Emphasis, NameField, RowLayout};

pub(super) struct NameForm {
    name: NameField,
    owner: NameField,
    /// The naming that was confirmed and found to be taken.
    pub taken: Option<Naming>,
}

/// The words that differ between Save and Rename.
pub(super) struct Wording {
    pub button: String,
    pub warning_if_taken: String,
    pub button_if_taken: String,
}

impl NameForm {
    pub(super) fn new(Naming { name, owner }: Naming) -> Self {
        Self { name: NameField::focused(name), owner: NameField::new(owner), taken: None }
    }

    /// Breaks with nothing on Cancel.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        listing: &Listing,
        wording: Wording,
    ) -> ControlFlow<Option<Naming>> {
        let mut is_entered = false;
        for (field, question, label) in [
            (&mut self.name, tr!("library-ask-name"), tr!("library-name")),
            (&mut self.owner, tr!("library-ask-owner"), tr!("library-owner")),
        ] {
            paragraph(ui, &question);
            is_entered |= field.show(ui, &label).is_entered;
            field.text.truncate(field.text.floor_char_boundary(limits::LIBRARY_NAME_BYTES));
        }
        self.offer_owners(ui, listing);
        let naming =
            Naming { name: self.name.trimmed().to_owned(), owner: self.owner.trimmed().to_owned() };
        self.taken.take_if(|taken| *taken != naming);
        let label = if self.taken.is_some() {
            widgets::banner(ui, tokens(ui).paused, Icon::Warning, &wording.warning_if_taken, 0.0);
            wording.button_if_taken
        } else {
            wording.button
        };
        let answers = [(label, Emphasis::Primary, true), (tr!("cancel"), Emphasis::Outline, false)];
        match buttons(ui, answers) {
            ControlFlow::Break(false) => ControlFlow::Break(None),
            ControlFlow::Continue(()) if !is_entered => ControlFlow::Continue(()),
            _ if naming.name.is_empty() => {
                self.name.focus();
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
            let is_chosen = is_same_name(owner, self.owner.trimmed());
            let name = tr!("library-it-is-of", owner = owner);
            let button = Button::new(owner).named(&name).round();
            let button = if is_chosen { button.emphasis(Emphasis::Soft) } else { button };
            if button.size(ui, HEIGHT).x <= row.0.width()
                && button.left_in(ui, &mut row, HEIGHT).clicked()
            {
                self.owner.text = owner.to_owned();
            }
        }
    }
}

pub(crate) struct SaveDialog {
    form: NameForm,
    kind: SaveKind,
    then: Option<Destination>,
}

impl SaveDialog {
    pub(crate) fn new(suggested: Naming, kind: SaveKind, then: Option<Destination>) -> Self {
        Self { form: NameForm::new(suggested), kind, then }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, listing: &Listing) -> Answered {
        heading(ui, &tr!("picker-save"));
        let wording = Wording {
            button: tr!("library-save"),
            warning_if_taken: tr!("library-taken-on-save"),
            button_if_taken: tr!("library-save-as-newest"),
        };
        let ControlFlow::Break(answer) = self.form.show(ui, listing, wording) else {
            return ControlFlow::Continue(());
        };
        let Some(naming) = answer else { return ControlFlow::Break(None) };
        let base = listing.named(&naming.name, &naming.owner).map(|entry| entry.latest.id);
        if base.is_some() && self.form.taken.replace(naming.clone()).is_none() {
            ui.ctx().request_repaint();
            return ControlFlow::Continue(());
        }
        let (place, then) = (Place { naming, base }, self.then.take());
        let save = LibraryCommand::Save { place, kind: self.kind, then };
        ControlFlow::Break(Some(save.into()))
    }
}
