//! The page on which tests are attached.

use egui::{Id, ScrollArea, Ui};

use crate::model::AttachedTest;
use crate::present::tr;
use crate::ui::command::{Command, Purpose};
use crate::ui::kit::art::Icon;
use crate::ui::kit::modal::paragraph;
use crate::ui::kit::tokens::BODY;
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};
use crate::ui::panels::view::Editor;

pub(super) fn show(ui: &mut Ui, editor: &mut Editor<'_>, tests: &mut Vec<AttachedTest>) {
    paragraph(ui, &tr!("starter-tests-help"));
    let mut row = RowLayout(widgets::next_row(ui, 40.0));
    for (label, icon, command) in [
        (tr!("starter-test-from-run"), Icon::Flask, Command::ChooseTestValues),
        (tr!("starter-test-from-file"), Icon::Open, Command::ChooseFile(Purpose::AttachedTest)),
    ] {
        let button = Button::new(&label).icon(icon).text_size(BODY).emphasis(Emphasis::Soft);
        if button.left_in(ui, &mut row, 34.0).clicked() {
            editor.send(command);
        }
    }
    if tests.is_empty() {
        paragraph(ui, &tr!("starter-tests-none"));
    }
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let mut number = 0_usize;
        tests.retain_mut(|test| {
            number += 1;
            let mut row = RowLayout(widgets::next_row(ui, 36.0));
            let removal = row.right([34.0, 34.0], 6.0);
            let (id, name) =
                (Id::unique(("test title", number)), tr!("starter-test-title", number = number));
            widgets::text_field(ui, row.0, id, &mut test.title, &name, Some(Icon::Flask));
            let label = tr!("starter-test-remove", number = number);
            !Button::icon_only(Icon::Delete, &label).at(ui, removal).clicked()
        });
    });
}
