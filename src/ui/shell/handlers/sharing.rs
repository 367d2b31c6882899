//! Makes the files that a project is shared as, and then asks where to put them.

use std::path::PathBuf;

use crate::base::{Message, limits};
use crate::format::{self, page};
use crate::platform::{self, web_build};
use crate::present::stage::Rasterizer;
use crate::present::value_text::signed;
use crate::present::{say, tr, worksheet};
use crate::simulator::{Gif, GifRecorder, Simulator};
use crate::ui::command::{Command, Export, Purpose, Share};
use crate::ui::shell::app::App;
use crate::ui::shell::dialogs::Dialog;

impl App {
    pub(super) fn share(&mut self, what: Share) -> Result<(), Message> {
        let Some(project) = &mut self.project else { return Ok(()) };
        let (title, session) = (project.title(), &mut project.session);
        let of_scripts = tr!("share-scripts-file", title = title.as_str());
        match what {
            Share::Recording => {
                let recorder = session.record_gif()?;
                self.record_gif(title, recorder);
            }
            Share::Page => self.share_page(None),
            Share::PageWith(zip) => self.share_page(Some(zip)),
            Share::Picture => {
                let document = session.document().clone();
                self.export(move || {
                    let picture = Simulator::new(document).picture(&mut Rasterizer::new());
                    Ok(Export::new(&title, ".png", format::png_bytes(&picture)))
                });
            }
            Share::Worksheet => {
                let world = session.document().present.clone();
                let scripts = worksheet::all_scripts(&world)?;
                self.export(move || {
                    let pages = worksheet::pages(&world, &scripts, &title);
                    Ok(Export::new(&of_scripts, ".html", pages))
                });
            }
            Share::ScriptsAsPicture => {
                let world = session.document().present.clone();
                let scripts = worksheet::all_scripts(&world)?;
                self.export(move || {
                    let picture = worksheet::picture(&world, &scripts, &title);
                    Ok(Export::new(&of_scripts, ".svg", picture))
                });
            }
            Share::ScriptsAsText => {
                let world = session.document().present.clone();
                let scripts = worksheet::all_scripts(&world)?;
                self.export(move || {
                    Ok(Export::new(&of_scripts, ".txt", worksheet::text(&world, &scripts)))
                });
            }
            Share::ScriptAsPicture(name) => {
                let world = session.document().present.clone();
                let scripts = [world.require_script(&name)?];
                let title = signed(&format!("{} {}", name.player, name.script), &world);
                self.export(move || {
                    let picture = worksheet::picture(&world, &scripts, &title);
                    Ok(Export::new(&title, ".svg", picture))
                });
            }
        }
        Ok(())
    }

    fn share_page(&mut self, zip: Option<PathBuf>) {
        let Some(project) = &mut self.project else { return };
        let (title, document) = (project.title(), project.session.snapshot());
        let preferences = self.desktop.preferences_file.clone();
        let make = move || {
            let build = web_build::find(zip.as_deref(), preferences.as_deref())?;
            if let Some((zip, preferences)) = zip.zip(preferences) {
                // Where settings cannot be written, the next page asks for the zip again.
                _ = web_build::keep(&zip, &preferences);
            }
            Ok(Export::new(&title, ".html", page::write(&build, &document, &title)))
        };
        let then = |app: &mut Self, page| {
            match page {
                Ok(page) => app.commands.push_back(Command::ChooseFile(Purpose::Export(page))),
                Err(cause) if cfg!(target_arch = "wasm32") => return Err(cause),
                Err(cause) => app.dialog = Some(Dialog::NoWebBuild(cause)),
            }
            Ok(())
        };
        self.in_background(tr!("preparing-to-share"), tr!("share-failed"), || Ok(make()), then);
    }

    fn export(&mut self, make: impl FnOnce() -> Result<Export, Message> + Send + 'static) {
        self.in_background(tr!("preparing-to-share"), tr!("share-failed"), make, |app, export| {
            app.commands.push_back(Command::ChooseFile(Purpose::Export(export)));
            Ok(())
        });
    }

    fn record_gif(&mut self, title: String, recorder: GifRecorder) {
        let (first, last) = (*recorder.ticks.start(), *recorder.ticks.end());
        let detail = match recorder.is_ahead {
            true => tr!("recording-ahead", seconds = limits::SECONDS_RECORDED_AHEAD),
            false => tr!("recording-past", first = first, last = last),
        };
        self.begin_job(tr!("recording-title"), Some(detail), recorder, move |app, gif| match gif {
            Ok(Gif { bytes, cut_at }) => {
                let export = Export::new(&title, ".gif", bytes);
                app.commands.push_back(Command::ChooseFile(Purpose::Export(export)));
                let notice = cut_at.map(|tick| tr!("recording-cut", tick = tick));
                app.commands.extend(notice.map(Command::Notice));
            }
            Err(cause) => app.report(tr!("share-failed"), vec![cause]),
        });
    }

    pub(super) fn write_export(&mut self, path: PathBuf, export: Export) {
        let write = move || platform::save(&path, &export.contents).map(|()| path);
        self.in_background(tr!("saving"), tr!("save-failed"), write, |app, path| {
            app.commands.push_back(Command::Notice(say(&platform::saved_notice(&path))));
            Ok(())
        });
    }
}
