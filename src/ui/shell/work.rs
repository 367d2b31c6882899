//! A person's work, as Save and autosave keep it: the project, with the painting and the script
//! text that are in progress.

use super::app::OpenProject;
use crate::base::{ChunkedBitmap, Message, Name};
use crate::edit::painting::Painting;
use crate::edit::{Facing, History, scripts};
use crate::format;
use crate::model::Document;
use crate::present::tr;
use crate::simulator::{Revision, RunPosition};
use crate::ui::panels::scripts::unstored_texts;
use crate::ui::panels::top_bar::SaveStatus;
use crate::ui::panels::view::ScriptKey;

/// Differs between any two states of a person's work. Ticks alone change none of it.
#[derive(PartialEq)]
pub(crate) struct Version {
    revision: Revision,
    ink: Option<(ChunkedBitmap, Facing)>,
    texts: Vec<(ScriptKey, String)>,
}

impl Version {
    fn of(project: &OpenProject) -> Self {
        let ink = painting(project).map(|it| (it.ink().clone(), it.facing));
        Self { revision: project.session.revision(), ink, texts: texts(project) }
    }

    /// Gives nothing if all is saved. What a visitor does on a shared page is never to be saved.
    pub(crate) fn unsaved(project: &OpenProject) -> Option<Self> {
        let now = Self::of(project);
        let has_work =
            project.saved.as_ref().is_none_or(|SavedState { version: saved, .. }| {
                now.revision.has_work_since(saved.revision)
                    || now.ink != saved.ink
                    || now.texts != saved.texts
            });
        (has_work && !project.view.stage.is_shared_page).then_some(now)
    }
}

/// Where a project stood when it was opened or saved.
pub(crate) struct SavedState {
    version: Version,
    position: RunPosition,
}

impl SavedState {
    pub(crate) fn of(project: &OpenProject) -> Self {
        Self { version: Version::of(project), position: project.session.run_position() }
    }
}

impl OpenProject {
    pub(crate) fn has_unsaved_work(&self) -> bool {
        Version::unsaved(self).is_some()
    }

    pub(crate) fn save_status(&self) -> SaveStatus {
        match () {
            () if self.saves.is_busy() => SaveStatus::Saving,
            () if self.has_unsaved_work() => SaveStatus::NotSaved,
            () if self.file.is_none() => SaveStatus::NoChanges,
            () if self.has_unsaved_ticks() => SaveStatus::RunNotSaved,
            () => SaveStatus::Saved,
        }
    }

    /// Whether the file holds another moment of the run than the present.
    fn has_unsaved_ticks(&self) -> bool {
        self.saved.as_ref().is_none_or(|it| it.position != self.session.run_position())
    }
}

/// Quick to take, since it shares nearly everything with the project.
pub(crate) struct Snapshot {
    document: Document,
    /// With the name for a new sketch.
    painting: Option<(Painting, Name)>,
    texts: Vec<(ScriptKey, String)>,
}

impl Snapshot {
    pub(crate) fn of(project: &OpenProject) -> Self {
        Self {
            document: project.session.snapshot(),
            painting: painting(project).map(|it| (it.snapshot(), Name::new(&tr!("name-sketch")))),
            texts: texts(project),
        }
    }

    /// Also says whether the painting is in it. One that cannot be kept does not hold back the rest.
    pub(crate) fn to_document(&self) -> (Document, Result<(), Message>) {
        let (mut document, mut history) = (self.document.clone(), History::default());
        for (key, text) in &self.texts {
            if let Some(script) = key.find(&document.present) {
                let gesture = scripts::set_text(&document.present, script, text);
                _ = history.perform(&mut document, gesture);
            }
        }
        let outcome = self.painting.as_ref().map_or(Ok(()), |(painting, name)| {
            match painting.keep(&document, name.clone(), format::picture_from_painting) {
                Ok((_, gesture)) => history.perform(&mut document, gesture),
                Err(_) if painting.is_blank() => Ok(()),
                Err(cause) => Err(cause),
            }
        });
        (document, outcome)
    }
}

fn painting(project: &OpenProject) -> Option<&Painting> {
    project.view.paint_tool.painting.as_ref().filter(|it| it.has_work())
}

fn texts(project: &OpenProject) -> Vec<(ScriptKey, String)> {
    unstored_texts(&project.view).map(|(key, text)| (key.clone(), text.to_owned())).collect()
}
