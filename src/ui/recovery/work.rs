//! What autosave keeps: the project, with the painting and the script text that are in progress.

use crate::base::{ChunkedBitmap, Name, excerpt};
use crate::edit::painting::Painting;
use crate::edit::{History, scripts};
use crate::format;
use crate::platform::recovery::Label;
use crate::present::tr;
use crate::simulator::SavePoint;
use crate::ui::app::OpenProject;
use crate::ui::scripts::unstored_texts;
use crate::ui::view::ScriptKey;

/// Differs between any two states of a person's work. Running changes none of it.
#[derive(PartialEq)]
pub(super) struct Version {
    revision: u64,
    ink: Option<ChunkedBitmap>,
    texts: Vec<(ScriptKey, String)>,
}

impl Version {
    /// Gives nothing if all is saved.
    pub(super) fn of(project: &OpenProject) -> Option<Self> {
        let texts = texts(project);
        (project.has_unsaved_work() || !texts.is_empty()).then(|| Self {
            revision: project.workbench.simulator.history().revision(),
            ink: painting(project).map(|it| it.ink().clone()),
            texts,
        })
    }
}

/// Quick to take, since it shares nearly everything with the project.
pub(super) struct Snapshot {
    project: SavePoint,
    /// With the name for a new sketch.
    painting: Option<(Painting, Name)>,
    texts: Vec<(ScriptKey, String)>,
}

impl Snapshot {
    pub(super) fn of(project: &OpenProject) -> Self {
        Self {
            project: project.workbench.simulator.save_point(),
            painting: painting(project).map(|it| (it.snapshot(), Name::new(&tr!("name-sketch")))),
            texts: texts(project),
        }
    }

    pub(super) fn into_text(self) -> String {
        let (mut document, mut history) = (self.project.into_document(), History::default());
        // What cannot be kept, such as a blank canvas, must not hold back the rest.
        for (key, text) in &self.texts {
            if let Some(script) = key.find(&document.present) {
                let gesture = scripts::set_text(&document.present, script, text);
                _ = history.perform(&mut document, gesture);
            }
        }
        if let Some((painting, name)) = self.painting
            && let Ok((_, gesture)) = painting.keep(&document, name, format::picture_from_painting)
        {
            _ = history.perform(&mut document, gesture);
        }
        format::write_project(&document)
    }
}

pub(super) fn label(project: &OpenProject) -> Label {
    Label { title: Some(excerpt(&project.title()).to_owned()), file: project.file.clone() }
}

fn painting(project: &OpenProject) -> Option<&Painting> {
    project.view.studio.painting.as_ref().filter(|it| it.has_work())
}

fn texts(project: &OpenProject) -> Vec<(ScriptKey, String)> {
    unstored_texts(&project.view).map(|(key, text)| (key.clone(), text.to_owned())).collect()
}
