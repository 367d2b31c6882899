//! The dialog that offers to recover the unsaved work of earlier windows.

use std::ops::ControlFlow;

use egui::{Rect, ScrollArea, Ui};

use crate::platform::recovery::Leftover;
use crate::present::{say, tr};
use crate::ui::command::{Answered, Command, Destination, Recovered};
use crate::ui::kit::age::ago;
use crate::ui::kit::modal::{buttons, heading, is_in_front, paragraph, ring_if_focused};
use crate::ui::kit::tokens::{BODY, CHIP, bold, plain, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};

/// Closing the dialog, in whatever way, keeps the records.
pub(super) struct RecoveryDialog(Vec<RecordRow>);

struct RecordRow {
    leftover: Leftover,
    /// A discarded row stays, so that the second half of a double click cannot hit the next row.
    is_discarded: bool,
    error: Option<String>,
}

impl RecoveryDialog {
    pub(super) fn of(leftovers: Vec<Leftover>) -> Option<Self> {
        let entry = |leftover| RecordRow { leftover, is_discarded: false, error: None };
        (!leftovers.is_empty()).then(|| Self(leftovers.into_iter().map(entry).collect()))
    }

    /// How many have not been thrown away.
    pub(super) fn remaining(&self) -> usize {
        self.0.iter().filter(|row| !row.is_discarded).count()
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Answered {
        let Some(others) = self.remaining().checked_sub(1) else {
            return ControlFlow::Break(None);
        };
        heading(ui, &tr!("recovery-title"));
        paragraph(ui, &tr!("recovery-text"));
        ui.add_space(6.0);
        let rows = |ui: &mut Ui| {
            let mut entries = self.0.iter_mut().enumerate();
            entries.try_for_each(|(index, row)| ui.push_id(index, |ui| row.show(ui, others)).inner)
        };
        ScrollArea::vertical().max_height(280.0).show(ui, rows).inner?;
        buttons(ui, [(tr!("recovery-later"), Emphasis::Outline, None)])
    }
}

impl RecordRow {
    fn show(&mut self, ui: &mut Ui, others: usize) -> Answered {
        let title = self.leftover.label.title.clone().unwrap_or_else(|| tr!("recovery-unnamed"));
        let mut row = RowLayout(widgets::next_row(ui, 52.0).shrink(4.0));
        if self.is_discarded {
            title_and_detail(ui, row.0, &title, &tr!("recovery-discarded"));
            return ControlFlow::Continue(());
        }
        let mut button = |label: String, name: String, emphasis| {
            let button = Button::new(&label).named(&name).text_size(BODY).emphasis(emphasis);
            button.right_in(ui, &mut row, 38.0)
        };
        let recover =
            button(tr!("recover"), tr!("recover-named", title = title.as_str()), Emphasis::Primary);
        let name = tr!("recovery-discard-named", title = title.as_str());
        let discard = button(tr!("recovery-discard"), name, Emphasis::Danger);
        title_and_detail(ui, row.0, &title, &self.description());
        if let Some(error) = &self.error {
            paragraph(ui, error);
        }
        if ui.memory(|memory| memory.focused().is_none()) && is_in_front(ui) {
            recover.request_focus();
        }
        ring_if_focused(ui, &recover);
        ring_if_focused(ui, &discard);
        if discard.clicked() {
            self.error = self.leftover.record.remove().err().as_ref().map(say);
            self.is_discarded = self.error.is_none();
            ui.ctx().request_repaint();
        }
        if recover.clicked() { self.recover(others) } else { ControlFlow::Continue(()) }
    }

    fn recover(&mut self, others: usize) -> Answered {
        match self.leftover.record.read() {
            Ok(opened) => {
                let (document, warnings) = (opened.document, opened.warnings);
                let work =
                    Recovered { leftover: self.leftover.clone(), document, warnings, others };
                ControlFlow::Break(Some(Command::Leave(Destination::Recovered(Box::new(work)))))
            }
            Err(cause) => {
                self.error = Some(tr!("recovery-damaged", cause = cause));
                ControlFlow::Continue(())
            }
        }
    }

    fn description(&self) -> String {
        let Leftover { label, age, .. } = &self.leftover;
        let detail = match label.file.as_ref().and_then(|path| path.file_name()) {
            Some(name) => {
                tr!("recovery-of-file", when = ago(*age), file = &*name.to_string_lossy())
            }
            None => ago(*age),
        };
        if label.owner.is_empty() { detail } else { format!("{} · {detail}", label.owner) }
    }
}

fn title_and_detail(ui: &mut Ui, rect: Rect, title: &str, detail: &str) {
    let (upper, lower) = rect.split_top_bottom_at_fraction(0.5);
    widgets::label(ui, upper, title, bold(BODY), tokens(ui).ink);
    widgets::label(ui, lower, detail, plain(CHIP), tokens(ui).muted);
}
