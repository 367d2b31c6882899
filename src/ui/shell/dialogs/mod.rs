//! The questions and reports that wait for an answer.

pub(in crate::ui) mod help;
mod recorder;
pub(super) mod starter;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use egui::{Context, Id, Modal, ScrollArea, Ui};
use help::Help;
pub(crate) use recorder::Recorder;

use super::app::{App, OpenProject};
use super::file_picker::FilePicker;
use crate::base::Message;
use crate::present::{say, tr};
use crate::ui::command::{Answered, Command, Destination, Purpose, file_name};
use crate::ui::kit::keys;
use crate::ui::kit::modal::{begin, buttons, frame, heading, paragraph};
use crate::ui::kit::widgets::{Emphasis, NameField, capitalized};
use crate::ui::panels::library::{LibraryDialog, Listing, SaveDialog};
use crate::ui::panels::player_picker::PlayerPicker;
use crate::ui::panels::time::test_picker::TestPicker;

pub(crate) enum Dialog {
    Unsaved(Destination),
    /// It goes on there when the project has been written.
    Saving(Destination),
    SaveFailed(Message, Option<Destination>),
    ChangedOnDisk(PathBuf, Option<Destination>),
    /// Why a page cannot be shared.
    NoWebBuild(Message),
    Report {
        title: String,
        lines: Vec<Message>,
    },
    Help(Box<Help>),
    /// The system's file dialog is open. The person may turn to ours instead.
    System(FilePicker),
    Picker(FilePicker),
    Players(Box<PlayerPicker>),
    TestValues(TestPicker),
    PupilsName(starter::NameQuestion),
    StarterName(NameField),
    /// With the command that saves it anyway.
    StarterWarnings(Vec<Message>, Box<Command>),
    Recorder(Box<Recorder>),
    Library(LibraryDialog),
    Naming(SaveDialog),
}

impl App {
    pub(crate) fn show_dialog(&mut self, context: &Context, commands: &mut Vec<Command>) {
        commands.extend(self.follow_system_dialogs(context));
        if self.dialog.is_none()
            && self.long_work.is_none()
            && let Some(project) = &mut self.project
            && std::mem::take(&mut project.should_ask_name)
        {
            self.dialog = Some(Dialog::PupilsName(starter::NameQuestion::new("")));
        }
        let answered = if let Some(dialog) = &mut self.dialog {
            let title = self.project.as_ref().map(OpenProject::title).unwrap_or_default();
            let id = Id::unique(("dialog", std::mem::discriminant(dialog)));
            let answered =
                modal(context, id, |ui| dialog.show(ui, &title, &self.listing, commands));
            self.dialog.take_if(|_| answered.is_break());
            answered
        } else if let Some(autosave) = &mut self.autosave {
            autosave.show_offer(context)
        } else {
            return;
        };
        commands.extend(answered.break_value().flatten());
    }
}

/// Escape closes it with no command.
pub(super) fn modal(context: &Context, id: Id, show: impl FnOnce(&mut Ui) -> Answered) -> Answered {
    keys::ignore_held_enter(context);
    let shown = Modal::new(id).frame(frame(context)).show(context, |ui| {
        begin(ui);
        show(ui)
    });
    if shown.inner.is_continue() && !context.input(|input| input.key_pressed(egui::Key::Escape)) {
        return ControlFlow::Continue(());
    }
    context.request_repaint();
    ControlFlow::Break(shown.inner.break_value().flatten())
}

impl Dialog {
    fn show(
        &mut self,
        ui: &mut Ui,
        project: &str,
        listing: &Listing,
        commands: &mut Vec<Command>,
    ) -> Answered {
        let (close, cancel) =
            ((tr!("close"), Emphasis::Primary, None), (tr!("cancel"), Emphasis::Outline, None));
        match self {
            Self::Picker(picker) => picker.show(ui),
            Self::Recorder(recorder) => recorder.show(ui, commands),
            Self::Library(dialog) => dialog.show(ui, listing, commands),
            Self::Naming(dialog) => dialog.show(ui, listing),
            Self::Players(picker) => picker.show(ui),
            Self::TestValues(picker) => picker.show(ui),
            Self::PupilsName(question) => question.show(ui),
            Self::StarterName(name) => starter::ask_for_its_name(ui, name),
            Self::StarterWarnings(warnings, save) => {
                starter::warn_before_saving(ui, warnings, save)
            }
            Self::System(picker) => {
                heading(ui, &tr!("choosing-a-file"));
                // A page cannot look through folders.
                if cfg!(target_arch = "wasm32") {
                    return buttons(ui, [cancel]);
                }
                let here = (tr!("choose-here"), Emphasis::Outline, true);
                match buttons(ui, [(tr!("cancel"), Emphasis::Outline, false), here]) {
                    ControlFlow::Break(true) => {
                        *self = Self::Picker(picker.clone());
                        ui.ctx().request_repaint();
                        ControlFlow::Continue(())
                    }
                    other => other.map_break(|_| None),
                }
            }
            Self::Unsaved(destination) => {
                heading(ui, &tr!("unsaved-title"));
                paragraph(ui, &tr!("unsaved-text", title = project));
                let save = (
                    tr!("unsaved-save"),
                    Emphasis::Primary,
                    Some(Command::Save { then: Some(destination.clone()) }),
                );
                buttons(
                    ui,
                    [
                        save,
                        cancel,
                        (
                            tr!("unsaved-discard"),
                            Emphasis::Danger,
                            Some(Command::GoTo(destination.clone())),
                        ),
                    ],
                )
            }
            Self::Saving(_) => {
                heading(ui, &tr!("saving"));
                buttons(ui, [(tr!("saving-stay"), Emphasis::Outline, None)])
            }
            Self::ChangedOnDisk(path, then) => ask_about_change(ui, path, then.as_ref()),
            Self::NoWebBuild(cause) => ask_for_web_build(ui, cause),
            Self::SaveFailed(cause, then) => {
                heading(ui, &tr!("save-failed"));
                paragraph(ui, &say(cause));
                paragraph(ui, &tr!("save-failed-text"));
                buttons(
                    ui,
                    [
                        (
                            tr!("save-elsewhere"),
                            Emphasis::Primary,
                            Some(Command::SaveAs { then: then.clone() }),
                        ),
                        cancel,
                    ],
                )
            }
            Self::Report { title, lines } => {
                const MOST_LINES: usize = 100;
                heading(ui, title);
                ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
                    for line in lines.iter().take(MOST_LINES) {
                        paragraph(ui, &say(line));
                    }
                    if let more @ 1.. = lines.len().saturating_sub(MOST_LINES) {
                        paragraph(ui, &capitalized(&tr!("and-more", count = more)));
                    }
                });
                buttons(ui, [close])
            }
            Self::Help(help) => help.show(ui),
        }
    }
}

fn ask_for_web_build(ui: &mut Ui, cause: &Message) -> Answered {
    heading(ui, &tr!("web-build-title"));
    paragraph(ui, &tr!("web-build-for-pupils"));
    ui.add_space(8.0);
    paragraph(ui, &tr!("web-build-for-teachers", version = env!("CARGO_PKG_VERSION")));
    ui.add_space(8.0);
    paragraph(ui, &say(cause));
    let choose = Some(Command::ChooseFile(Purpose::WebBuild));
    buttons(
        ui,
        [
            (tr!("close"), Emphasis::Primary, None),
            (tr!("web-build-choose"), Emphasis::Outline, choose),
        ],
    )
}

fn ask_about_change(ui: &mut Ui, path: &Path, then: Option<&Destination>) -> Answered {
    heading(ui, &tr!("changed-title"));
    paragraph(ui, &tr!("changed-text", file = path.display().to_string()));
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let name = file_name(&tr!("copy-name", name = stem), ".json");
    let copy = Command::ChooseFile(Purpose::Save { name, then: then.cloned() });
    let overwrite = Command::Overwrite { path: path.to_owned(), then: then.cloned() };
    buttons(
        ui,
        [
            (tr!("changed-copy"), Emphasis::Primary, Some(copy)),
            (tr!("cancel"), Emphasis::Outline, None),
            (tr!("changed-overwrite"), Emphasis::Danger, Some(overwrite)),
        ],
    )
}
