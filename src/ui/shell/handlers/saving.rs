//! Saving the open project, which is written while the window goes on, and leaving it.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::task::Poll;

use egui::{Context, ViewportCommand};

use super::library::LibraryLink;
use crate::base::Job;
use crate::platform::{self, Background, Overwrite, SaveError, Saved};
use crate::present::{say, tr};
use crate::ui::command::{Command, Destination, Purpose, SaveKind, file_name};
use crate::ui::shell::app::{App, OpenProject};
use crate::ui::shell::dialogs::Dialog;
use crate::ui::shell::work::{SavedState, Snapshot};

/// The saves that were asked for and have not ended. They are written one at a time, in order.
#[derive(Default)]
pub(crate) struct Saves {
    writing: Option<(PendingSave, Background<Result<Saved, SaveError>>)>,
    waiting: VecDeque<(PendingSave, Snapshot)>,
    pub library: LibraryLink,
}

struct PendingSave {
    path: PathBuf,
    /// When it was asked for. Later work stays unsaved.
    state: SavedState,
    may_overwrite: bool,
}

impl Saves {
    pub(crate) fn is_busy(&self) -> bool {
        self.last_path().is_some() || self.library.is_saving
    }

    fn last_path(&self) -> Option<&PathBuf> {
        let last = self.waiting.back().map(|it| &it.0).or(self.writing.as_ref().map(|it| &it.0));
        last.map(|save| &save.path)
    }
}

impl App {
    pub(super) fn save(&mut self, context: &Context, then: Option<Destination>) {
        if self.library.is_some() {
            return self.save_to_library(then);
        }
        let Some(project) = &self.project else { return };
        match project.saves.last_path().or(project.file.as_ref()).cloned() {
            Some(path) => self.save_to(path, false, then),
            None => self.save_as(context, then),
        }
    }

    pub(super) fn save_as(&mut self, context: &Context, then: Option<Destination>) {
        if self.library.is_some() {
            return self.ask_for_name(SaveKind::As, then);
        }
        let Some(project) = &self.project else { return };
        let title = project.title();
        let name = if project.is_original() && project.session.world().pupil().is_none() {
            tr!("copy-name", name = title)
        } else {
            title
        };
        let name = file_name(&name, ".json");
        self.ask_for_file(context, Purpose::Save { name, then });
    }

    pub(super) fn save_to(
        &mut self,
        path: PathBuf,
        may_overwrite: bool,
        then: Option<Destination>,
    ) {
        let Some(project) = &mut self.project else { return };
        // So that a key which is held down does not pile up copies of the project.
        project.saves.waiting.retain(|(earlier, _)| earlier.path != path);
        let save = PendingSave { path, state: SavedState::of(project), may_overwrite };
        project.saves.waiting.push_back((save, Snapshot::of(project)));
        project.begin_next_save();
        self.dialog = then.map(Dialog::Saving).or(self.dialog.take());
    }

    /// Goes there, unless work would be lost.
    pub(super) fn leave(&mut self, destination: Destination) {
        let stays_open =
            matches!(destination, Destination::Pupil { .. }) && self.hidden_starter().is_none();
        match &self.project {
            Some(it) if it.saves.is_busy() => self.dialog = Some(Dialog::Saving(destination)),
            Some(it) if it.has_unsaved_work() && !stays_open => {
                self.dialog = Some(Dialog::Unsaved(destination))
            }
            _ => self.commands.push_front(Command::GoTo(destination)),
        }
    }

    pub(in crate::ui) fn has_work_to_lose(&self) -> bool {
        self.open_projects().any(|it| it.has_unsaved_work() || it.saves.is_busy())
    }

    /// A window that is out of sight gets no frame in which to ask, and would simply close.
    pub(in crate::ui) fn guard_hidden_window(&mut self, context: &Context) {
        let is_closing = context
            .input(|it| it.viewport().close_requested() && it.viewport().visible() == Some(false));
        if !is_closing || self.may_close {
            return;
        }
        if self.has_work_to_lose() || context.text_edit_focused() {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            context.send_viewport_cmd(ViewportCommand::Minimized(false));
            context.send_viewport_cmd(ViewportCommand::Focus);
            self.dialog = Some(Dialog::Unsaved(Destination::Quit));
        }
    }

    /// Takes the outcome of a save that has ended, and goes on with whatever waited for it.
    pub(in crate::ui) fn follow_saves(&mut self, context: &Context) {
        const SECONDS_BETWEEN_LOOKS: f32 = 0.02;
        let Some(project) = self.project.as_mut().filter(|it| it.saves.is_busy()) else { return };
        context.request_repaint_after_secs(SECONDS_BETWEEN_LOOKS);
        let writing = project.saves.writing.as_mut().map(|(_, job)| job.advance(&mut || true));
        let Some(Poll::Ready(outcome)) = writing else { return };
        let Some((PendingSave { path, state, .. }, _)) = project.saves.writing.take() else {
            return;
        };
        let then = match &self.dialog {
            Some(Dialog::Saving(destination)) => Some(destination.clone()),
            _ => None,
        };
        match outcome.map_err(SaveError::Failed).flatten() {
            Ok(Saved { fingerprint, warning }) => {
                let file = path.display().to_string();
                self.commands.push_back(Command::Notice(match warning {
                    Some(cause) => tr!("saved-but", file = file, cause = cause),
                    None => say(&platform::saved_notice(&path)),
                }));
                self.preferences.remember(&path);
                (project.file, project.on_disk) = (Some(path), Some(fingerprint));
                project.saved = Some(state);
                if let Some(destination) = then {
                    self.dialog = None;
                    self.commands.push_back(Command::Leave(destination));
                }
            }
            Err(refusal) => {
                project.saves.waiting.retain(|(later, _)| later.path != path);
                self.dialog = Some(match refusal {
                    SaveError::Changed => Dialog::ChangedOnDisk(path, then),
                    failure => Dialog::SaveFailed(failure.in_file(&path), then),
                });
            }
        }
        project.begin_next_save();
    }
}

impl OpenProject {
    fn begin_next_save(&mut self) {
        if self.saves.writing.is_none()
            && let Some((save, snapshot)) = self.saves.waiting.pop_front()
        {
            let path = save.path.clone();
            // About any other file, the person was asked on choosing it.
            let is_checked = !save.may_overwrite && self.is_kept_in(&path);
            let over = if is_checked { Overwrite::Only(self.on_disk) } else { Overwrite::Anything };
            let job = Background::start(move || {
                let (document, painting) = snapshot.to_document();
                painting.map_err(SaveError::Failed)?;
                platform::save_project_over(&path, &document.marked_as_original(false), over)
            });
            self.saves.writing = Some((save, job));
        }
    }

    fn is_kept_in(&self, path: &Path) -> bool {
        self.file.as_ref().is_some_and(|own| own == path || platform::is_same_file(own, path))
    }
}
