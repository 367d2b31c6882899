//! Files that are dropped on the window, or chosen to be brought into the project.

use std::path::{Path, PathBuf};

use super::long_work::opening;
use crate::base::{Message, Name, excerpt, message};
use crate::edit::{Gesture, import_players};
use crate::format::foreign::{Imported, ImportedFile};
use crate::model::{Preview, World};
use crate::platform::{self, browse};
use crate::present::tr;
use crate::ui::command::{Command, Destination};
use crate::ui::panels::paint;
use crate::ui::panels::player_picker::PlayerPicker;
use crate::ui::panels::stage::{self, pictures};
use crate::ui::shell::app::{App, OpenProject};
use crate::ui::shell::dialogs::Dialog;

/// What a file is to become.
pub(super) enum ImportAs {
    /// A sketch, a sound or the open project, whichever it holds.
    Anything,
    Background(Name),
    Costume(Name),
}

impl App {
    pub(super) fn import(&mut self, path: PathBuf, target: ImportAs) {
        self.decode(path, move |app, path, decoded| {
            let in_file = |cause| platform::in_file(&path, cause);
            match decoded
                .and_then(|(file, warnings)| app.add_file(&path, file, &target).and(Ok(warnings)))
            {
                Ok(warnings) => {
                    app.report(tr!("import-warnings"), warnings.into_iter().map(in_file).collect());
                }
                Err(cause) => app.report(tr!("import-failed"), vec![in_file(cause)]),
            }
        });
    }

    /// Reads a file behind a dialog with Cancel. The messages that `then` gets do not name it.
    pub(super) fn decode(
        &mut self,
        path: PathBuf,
        then: impl FnOnce(&mut Self, PathBuf, Result<Imported, Message>) + 'static,
    ) {
        self.last_import = Some(path.clone());
        let (title, job) = (opening(&path), browse::read_import(path.clone()));
        self.begin_job(title, None, job, |app, decoded| then(app, path, decoded.flatten()));
    }

    pub(super) fn choose_players(&mut self, path: PathBuf) {
        self.last_import = Some(path.clone());
        let read = platform::open_project;
        self.read_in_background(path, tr!("open-failed"), read, |app, path, opened| {
            let picker = PlayerPicker::new(&name_of_file(&path), opened.document.present);
            let picker =
                picker.ok_or_else(|| platform::in_file(&path, message!("bring-nobody")))?;
            app.dialog = Some(Dialog::Players(Box::new(picker)));
            Ok(())
        });
    }

    pub(super) fn import_players(&mut self, from: &World, players: &[Name]) -> Result<(), Message> {
        let project = self.project_to_add_to();
        let chosen: Vec<_> = players.iter().filter_map(|name| from.player_named(name)).collect();
        let (names, gesture) = import_players::import(project.session.document(), from, &chosen);
        let first = names.first().ok_or_else(|| message!("bring-nobody"))?;
        project.add((first.clone(), gesture))?;
        let names: Vec<_> = names.iter().map(Name::as_str).collect();
        let notice = tr!("bring-done", names = excerpt(&names.join(", ")));
        self.commands.push_back(Command::Notice(notice));
        Ok(())
    }

    pub(super) fn add_file(
        &mut self,
        path: &Path,
        foreign: ImportedFile,
        target: &ImportAs,
    ) -> Result<(), Message> {
        let name = name_of_file(path);
        let mut frames = match (foreign, target) {
            (ImportedFile::Picture(artwork), _) => vec![artwork],
            (ImportedFile::Animation(frames), _) => frames,
            (ImportedFile::Sound(sound), ImportAs::Anything) => {
                let name = self.project_to_add_to().add_sound(&name, sound)?;
                self.commands.push_back(Command::Notice(tr!("sound-added", name = &name)));
                self.commands.push_back(Command::PreviewSound(Preview::Sound(name)));
                return Ok(());
            }
            (ImportedFile::Project, ImportAs::Anything) => {
                self.commands.push_front(Command::Leave(Destination::File(path.to_owned())));
                return Ok(());
            }
            _ => return Err(message!("import-no-picture")),
        };
        let is_painting = self.project_to_add_to().view.paint_tool.is_open();
        let takes_one = match target {
            ImportAs::Anything => is_painting,
            ImportAs::Background(_) => true,
            ImportAs::Costume(_) => false,
        };
        if takes_one && frames.len() > 1 {
            self.commands.push_back(Command::Notice(tr!("import-first-frame")));
        }
        let project = self.project_to_add_to();
        let (document, world) = (project.session.document(), project.session.world());
        let gesture = match target {
            ImportAs::Anything if is_painting => {
                paint::paste_picture(&mut project.view.paint_tool, frames.swap_remove(0));
                return Ok(());
            }
            ImportAs::Anything => {
                let selected = project.view.selected_in(world);
                return project.add(pictures::sketch(document, selected, name, frames));
            }
            ImportAs::Background(playfield) => pictures::background(
                world,
                world.require_player(playfield)?,
                &name,
                &frames[0].bitmap,
            ),
            ImportAs::Costume(player) => {
                let bitmaps = frames.into_iter().map(|frame| frame.bitmap);
                pictures::costumes(world, world.require_player(player)?, &name, bitmaps)
            }
        };
        project.session.perform(gesture?)
    }

    /// The open project, brought into sight, or else a blank one.
    fn project_to_add_to(&mut self) -> &mut OpenProject {
        self.welcome = None;
        let project =
            self.project.get_or_insert_with(|| OpenProject::new(stage::blank_project(), None));
        project.view.stage.is_presenting = false;
        project
    }
}

impl OpenProject {
    fn add(&mut self, (name, gesture): (Name, Gesture)) -> Result<(), Message> {
        self.session.perform(gesture)?;
        self.select(name)
    }
}

fn name_of_file(path: &Path) -> Name {
    const LONGEST: usize = 40;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let stem: String = stem.chars().filter(|it| !it.is_control()).take(LONGEST).collect();
    Name::checked(stem.trim()).unwrap_or_else(|_| Name::new(&tr!("name-picture")))
}
