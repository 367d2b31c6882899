//! Makes the files that a project is shared as, and then asks where to put them.

use egui::Context;

use super::Command;
use crate::base::Message;
use crate::format::{self, page};
use crate::model::ScriptName;
use crate::platform::{Stopwatch, web_build};
use crate::present::stage::Rasterizer;
use crate::present::{tr, worksheet};
use crate::simulator::Film;
use crate::ui::app::{App, OpenProject};
use crate::ui::dialogs::Dialog;
use crate::ui::file_purpose::{Export, Purpose};

/// Between two paintings of the window. Only a progress bar and Cancel wait for it.
const SECONDS_OF_FILMING: f64 = 0.05;

#[derive(Clone, Debug)]
pub(crate) enum Share {
    Page,
    Recording,
    Picture,
    ScriptsAsPicture,
    ScriptsAsText,
    ScriptAsPicture(ScriptName),
}

impl App {
    pub(super) fn share(&mut self, what: Share) -> Result<(), Message> {
        let Some(project) = &mut self.project else { return Ok(()) };
        let (title, simulator) = (project.title(), &mut project.workbench.simulator);
        let (world, of_scripts) =
            (simulator.world(), tr!("share-scripts-file", title = title.as_str()));
        let export = match what {
            Share::Page => match web_build::find(None) {
                Ok(build) => {
                    let page = page::write(&build, &simulator.snapshot(), &title);
                    Export::new(&title, ".html", page)
                }
                // What to do about it takes longer to read than a notice stays.
                Err(cause) => {
                    self.report(tr!("share-failed"), vec![cause]);
                    return Ok(());
                }
            },
            Share::Recording => {
                self.dialog = Some(Dialog::Filming(Box::new(simulator.film()?)));
                return Ok(());
            }
            Share::Picture => {
                let picture = simulator.picture(&mut Rasterizer::new());
                Export::new(&title, ".png", format::png_bytes(&picture))
            }
            Share::ScriptsAsPicture => {
                let scripts = worksheet::all_scripts(world)?;
                Export::new(&of_scripts, ".svg", worksheet::picture(world, &scripts, &title))
            }
            Share::ScriptsAsText => {
                let scripts = worksheet::all_scripts(world)?;
                Export::new(&of_scripts, ".txt", worksheet::text(world, &scripts))
            }
            Share::ScriptAsPicture(name) => {
                let title = format!("{} {}", name.player, name.script);
                let scripts = [world.require_script(&name)?];
                Export::new(&title, ".svg", worksheet::picture(world, &scripts, &title))
            }
        };
        self.commands.push_back(Command::ChooseFile(Purpose::Export(export)));
        Ok(())
    }

    /// Makes a little more of the recording whose dialog is open.
    pub(in crate::ui) fn follow_filming(&mut self, context: &Context) {
        let Some(Dialog::Filming(filming)) = &mut self.dialog else { return };
        context.request_repaint();
        let stopwatch = Stopwatch::start();
        match filming.advance(&mut || stopwatch.seconds() > SECONDS_OF_FILMING) {
            Ok(None) => {}
            Ok(Some(Film { gif, cut_at })) => {
                self.dialog = None;
                let title = self.project.as_ref().map(OpenProject::title).unwrap_or_default();
                let export = Export::new(&title, ".gif", gif);
                self.commands.push_back(Command::ChooseFile(Purpose::Export(export)));
                self.commands
                    .extend(cut_at.map(|it| Command::Notice(tr!("recording-cut", tick = it))));
            }
            Err(cause) => self.report(tr!("share-failed"), vec![cause]),
        }
    }
}
