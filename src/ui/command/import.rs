//! Files that are dropped on the window, or chosen to be brought into the project.

use std::path::Path;

use super::{Command, Destination};
use crate::base::{Message, Name, excerpt, message};
use crate::edit::{Gesture, import_players};
use crate::etoys;
use crate::format::foreign::{Foreign, read_foreign};
use crate::model::World;
use crate::platform;
use crate::present::tr;
use crate::ui::app::{App, OpenProject};
use crate::ui::dialogs::Dialog;
use crate::ui::player_picker::PlayerPicker;
use crate::ui::stage::{self, pictures};

impl App {
    /// With a `playfield`, the file is to be its background.
    pub(super) fn import(&mut self, path: &Path, playfield: Option<&Name>) {
        self.last_import = Some(path.to_owned());
        let read = |bytes: &[u8]| match etoys::is_etoys(bytes) {
            true => Ok((Foreign::Project, Vec::new())),
            false => read_foreign(bytes),
        };
        let outcome = platform::open(path, read).and_then(|(foreign, warnings)| {
            let taken = self.take_in(path, foreign, playfield);
            taken.map(|()| warnings).map_err(|cause| platform::in_file(path, cause))
        });
        match outcome {
            Ok(warnings) => self.report(tr!("import-warnings"), warnings),
            Err(cause) => self.report(tr!("import-failed"), vec![cause]),
        }
    }

    pub(super) fn choose_players(&mut self, path: &Path) {
        self.last_import = Some(path.to_owned());
        let chooser = platform::open_project(path).and_then(|opened| {
            let chooser = PlayerPicker::new(&name_of_file(path), opened.document.present);
            chooser.ok_or_else(|| platform::in_file(path, message!("bring-nobody")))
        });
        match chooser {
            Ok(chooser) => self.dialog = Some(Dialog::Players(Box::new(chooser))),
            Err(cause) => self.report(tr!("open-failed"), vec![cause]),
        }
    }

    /// Gives what to tell the person: the names that the players have here.
    pub(super) fn bring(&mut self, from: &World, players: &[Name]) -> Result<String, Message> {
        let project = self.project_to_add_to();
        let chosen: Vec<_> = players.iter().filter_map(|name| from.player_named(name)).collect();
        let (names, gesture) =
            import_players::bring(project.workbench.simulator.document(), from, &chosen);
        let first = names.first().ok_or_else(|| message!("bring-nobody"))?;
        project.add((first.clone(), gesture))?;
        let names: Vec<_> = names.iter().map(Name::as_str).collect();
        Ok(tr!("bring-done", names = excerpt(&names.join(", "))))
    }

    fn take_in(
        &mut self,
        path: &Path,
        foreign: Foreign,
        playfield: Option<&Name>,
    ) -> Result<(), Message> {
        let name = name_of_file(path);
        match (foreign, playfield) {
            (Foreign::Picture(artwork), Some(playfield)) => {
                let project = self.project_to_add_to();
                let world = project.workbench.simulator.world();
                let playfield = world.require_player(playfield)?;
                let gesture = pictures::background(world, playfield, &name, &artwork.bitmap);
                project.workbench.simulator.perform(gesture)
            }
            (_, Some(_)) => Err(message!("import-no-picture")),
            (Foreign::Picture(artwork), None) => {
                let project = self.project_to_add_to();
                project.add(pictures::sketch(project.workbench.simulator.document(), name, artwork))
            }
            (Foreign::Sound(sound), None) => {
                let name = self.project_to_add_to().add_sound(&name, sound)?;
                self.commands.push_back(Command::Notice(tr!("sound-added", name = &name)));
                self.commands.push_back(Command::PreviewSound(name));
                Ok(())
            }
            (Foreign::Project, None) => {
                self.commands.push_front(Command::Leave(Destination::File(path.to_owned())));
                Ok(())
            }
        }
    }

    /// The open project, brought into sight, or else a blank one.
    fn project_to_add_to(&mut self) -> &mut OpenProject {
        self.welcome = None;
        let project =
            self.project.get_or_insert_with(|| OpenProject::new(stage::blank_project(), None));
        project.view.stage.is_presenting = false;
        project
    }

    /// What is amiss with several files that came at once is told together.
    pub(super) fn report(&mut self, title: String, more: Vec<Message>) {
        match &mut self.dialog {
            _ if more.is_empty() => {}
            Some(Dialog::Report { lines, .. }) => lines.extend(more),
            other => *other = Some(Dialog::Report { title, lines: more }),
        }
    }
}

impl OpenProject {
    fn add(&mut self, (name, gesture): (Name, Gesture)) -> Result<(), Message> {
        self.workbench.simulator.perform(gesture)?;
        self.execute(Command::Select(name)).map(drop)
    }
}

fn name_of_file(path: &Path) -> Name {
    const LONGEST: usize = 40;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let stem: String = stem.chars().filter(|it| !it.is_control()).take(LONGEST).collect();
    Name::checked(stem.trim()).unwrap_or_else(|_| Name::new(&tr!("name-picture")))
}
