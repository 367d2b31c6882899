//! Choosing a file in the system's dialog, or in the built-in picker if that fails to open.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

use egui::{Context, Event};

use super::app::App;
use super::dialogs::Dialog;
use super::file_picker::FilePicker;
use crate::platform::browse::{self, DialogAnswer};
use crate::ui::command::{ClassCommand, Command, Purpose};

/// A dialog that has yet to answer. It cannot be closed from here, so its answer counts even after
/// Cancel in the main window.
pub(crate) struct SystemDialog {
    answer: Receiver<DialogAnswer>,
    picker: FilePicker,
    /// Whether the window has lost the focus. On Linux nothing else tells Cancel from a failure.
    has_appeared: bool,
}

impl SystemDialog {
    fn take_answer(&self) -> Option<DialogAnswer> {
        match self.answer.try_recv() {
            Ok(answer) => Some(answer),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(DialogAnswer::CancelledOrFailed),
        }
    }
}

impl App {
    pub(crate) fn ask_for_file(&mut self, context: &Context, purpose: Purpose) {
        let is_import = !matches!(
            purpose,
            Purpose::Open | Purpose::Save { .. } | Purpose::Starter { .. } | Purpose::Export(_)
        );
        let own = self.project.as_ref().and_then(|project| project.file.as_ref());
        let last = self.last_import.iter().filter(|_| is_import);
        let folder = browse::starting_folder(last.chain(own).chain(&self.preferences.recent));
        let (kind, extensions) = (purpose.dialog_kind(), purpose.extensions());
        let picker = FilePicker::new(folder.clone(), purpose);
        if self.desktop.has_file_dialog {
            let (sender, context) = (self.wait_for_system_dialog(picker), context.clone());
            let send = move |answer| sender.send(answer).map_or((), |()| context.request_repaint());
            browse::show_system_dialog(folder, kind, extensions, send);
        } else {
            self.dialog = Some(Dialog::Picker(picker));
        }
    }

    /// Shows that the window is waiting, and returns the channel for the dialog's answer.
    pub(crate) fn wait_for_system_dialog(&mut self, picker: FilePicker) -> Sender<DialogAnswer> {
        let (sender, answer) = mpsc::channel();
        self.dialog = Some(Dialog::System(picker.clone()));
        self.system_dialogs.push(SystemDialog { answer, picker, has_appeared: false });
        sender
    }

    /// Polls the open dialogs, and returns the command for a file that has been chosen.
    pub(crate) fn follow_system_dialogs(&mut self, context: &Context) -> Option<Command> {
        if context.input(|input| input.events.contains(&Event::WindowFocused(false))) {
            for dialog in &mut self.system_dialogs {
                dialog.has_appeared = true;
            }
        }
        // Any other question is answered first.
        if !matches!(self.dialog, None | Some(Dialog::System(_) | Dialog::Picker(_))) {
            return None;
        }
        let mut open = self.system_dialogs.iter().enumerate();
        let (index, answer) =
            open.find_map(|(index, dialog)| Some((index, dialog.take_answer()?)))?;
        context.request_repaint();
        let SystemDialog { mut picker, has_appeared, .. } = self.system_dialogs.remove(index);
        let is_latest = index == self.system_dialogs.len();
        let is_awaited = is_latest && matches!(self.dialog, Some(Dialog::System(_)));
        match answer {
            DialogAnswer::Chosen(path) => match picker.take_from_system(path) {
                ControlFlow::Break(command) => {
                    self.dialog = None;
                    return command;
                }
                ControlFlow::Continue(()) => self.dialog = Some(Dialog::Picker(picker)),
            },
            DialogAnswer::Class(paths) => {
                self.dialog = None;
                return Some(Command::Class(ClassCommand::Mark(paths)));
            }
            _ if !is_awaited => {}
            DialogAnswer::CancelledOrFailed if !has_appeared => {
                self.dialog = Some(Dialog::Picker(picker));
            }
            DialogAnswer::Cancelled | DialogAnswer::CancelledOrFailed => self.dialog = None,
        }
        None
    }
}
