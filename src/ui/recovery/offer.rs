//! The dialog that offers the work of windows that have gone.

use std::ops::ControlFlow;
use std::time::Duration;

use egui::{Rect, ScrollArea, Ui};

use crate::base::Message;
use crate::model::Document;
use crate::platform::recovery::Leftover;
use crate::present::{say, tr};
use crate::ui::command::{Command, Destination};
use crate::ui::dialogs::{Answered, buttons, heading, is_in_front, paragraph, ring_if_focused};
use crate::ui::tokens::{BODY, CHIP, bold, plain, tokens};
use crate::ui::widgets::{self, Button, Emphasis, Row};

/// Closing it, in whatever way, leaves each record for the next start.
pub(crate) struct Offer(Vec<Entry>);

struct Entry {
    leftover: Leftover,
    /// Its row stays, so that the second half of a double click cannot hit the next one.
    is_discarded: bool,
    trouble: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Recovered {
    pub(super) leftover: Leftover,
    pub(super) document: Document,
    pub(super) warnings: Vec<Message>,
    /// How many more were on offer.
    pub(super) others: usize,
}

impl Offer {
    pub(super) fn of(leftovers: Vec<Leftover>) -> Option<Self> {
        let entry = |leftover| Entry { leftover, is_discarded: false, trouble: None };
        (!leftovers.is_empty()).then(|| Self(leftovers.into_iter().map(entry).collect()))
    }

    pub(crate) fn show(&mut self, ui: &mut Ui) -> Answered {
        let Some(others) = self.0.iter().filter(|it| !it.is_discarded).count().checked_sub(1)
        else {
            return ControlFlow::Break(None);
        };
        heading(ui, &tr!("recovery-title"));
        if self.0.iter().any(|it| !it.leftover.is_download) {
            paragraph(ui, &tr!("recovery-text"));
        }
        if self.0.iter().any(|it| it.leftover.is_download) {
            paragraph(ui, &tr!("recovery-text-of-downloads"));
        }
        ui.add_space(6.0);
        let rows = |ui: &mut Ui| {
            let mut entries = self.0.iter_mut().enumerate();
            entries.try_for_each(|(index, it)| ui.push_id(index, |ui| it.show(ui, others)).inner)
        };
        ScrollArea::vertical().max_height(280.0).show(ui, rows).inner?;
        buttons(ui, [(tr!("recovery-later"), Emphasis::Outline, None)])
    }
}

impl Entry {
    fn show(&mut self, ui: &mut Ui, others: usize) -> Answered {
        let title = self.leftover.label.title.clone().unwrap_or_else(|| tr!("recovery-unnamed"));
        let mut row = Row(widgets::next_row(ui, 52.0).shrink(4.0));
        if self.is_discarded {
            describe(ui, row.0, &title, &tr!("recovery-discarded"));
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
        describe(ui, row.0, &title, &self.origin());
        self.trouble.iter().for_each(|words| paragraph(ui, words));
        if ui.memory(|memory| memory.focused().is_none()) && is_in_front(ui) {
            recover.request_focus();
        }
        [&recover, &discard].into_iter().for_each(|it| ring_if_focused(ui, it));
        if discard.clicked() {
            self.trouble = self.leftover.record.remove().err().as_ref().map(say);
            self.is_discarded = self.trouble.is_none();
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
                self.trouble = Some(tr!("recovery-damaged", cause = cause));
                ControlFlow::Continue(())
            }
        }
    }

    fn origin(&self) -> String {
        let Leftover { label, age, is_download, .. } = &self.leftover;
        match label.file.as_ref().and_then(|it| it.file_name()) {
            Some(_) if *is_download => tr!("recovery-of-download", when = ago(*age)),
            Some(name) => {
                tr!("recovery-of-file", when = ago(*age), file = &*name.to_string_lossy())
            }
            None => ago(*age),
        }
    }
}

fn describe(ui: &mut Ui, rect: Rect, title: &str, detail: &str) {
    let (upper, lower) = rect.split_top_bottom_at_fraction(0.5);
    widgets::label(ui, upper, title, bold(BODY), tokens(ui).ink);
    widgets::label(ui, lower, detail, plain(CHIP), tokens(ui).muted);
}

fn ago(age: Duration) -> String {
    const DAY: u64 = 24 * 60;
    match age.as_secs() / 60 {
        0 => tr!("ago-moment"),
        minutes @ 1..60 => tr!("ago-minutes", count = minutes),
        minutes @ 60..DAY => tr!("ago-hours", count = minutes / 60),
        minutes => tr!("ago-days", count = minutes / DAY),
    }
}
