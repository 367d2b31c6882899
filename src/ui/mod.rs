//! The window. Its parts read the project and send commands; only `command` changes anything.

mod actions;
mod app;
mod art;
#[cfg(feature = "benchmarks")]
pub(crate) mod benchmark;
mod clipboard;
mod command;
mod dialogs;
mod drawer;
mod dropped_files;
mod file_picker;
mod file_purpose;
mod language;
mod menus;
mod paint;
mod panes;
mod player_picker;
mod popover;
mod project_settings;
mod recovery;
mod scripts;
mod shortcuts;
mod sounds;
mod stage;
mod starter;
mod style;
mod system_dialog;
#[cfg(target_arch = "wasm32")]
mod tab;
#[cfg(test)]
mod tests;
mod tiles;
mod time;
mod tokens;
mod top_bar;
mod tour;
mod transport;
mod typing;
mod view;
mod viewer;
mod welcome;
mod widgets;
mod work;

/// Shows a project, or else the welcome screen, until the window is closed.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn open_window(file: Option<std::path::PathBuf>) -> Result<(), crate::base::Message> {
    use crate::base::message;
    use crate::platform::{self, Preferences};

    // A file that is refused is reported as by any other command.
    let opened =
        file.map(|path| platform::open_project(&path).map(|opened| (path, opened))).transpose()?;
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("ticktoys")
        .with_icon(art::window_icon().unwrap_or_default())
        .with_inner_size([1366.0, 768.0])
        .with_min_inner_size([880.0, 520.0]);
    let options = eframe::NativeOptions {
        viewport,
        // The Quit in that menu ends the program without asking. With no menu Cmd+Q reaches egui,
        // which asks the window to close.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            use winit::platform::macos::EventLoopBuilderExtMacOS;
            builder.with_default_menu(false);
        })),
        ..eframe::NativeOptions::default()
    };
    let create = |creation: &eframe::CreationContext<'_>| {
        let desktop = app::Desktop {
            preferences_file: Preferences::default_file(),
            recovery_folder: platform::recovery::AutosaveStore::default_folder(),
            has_file_dialog: true,
            has_speaker: true,
            language: crate::present::Language::current(),
        };
        let mut app = app::App::new(&creation.egui_ctx, desktop);
        opened.into_iter().for_each(|(path, opened)| app.show_file(path, opened));
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    eframe::run_native("Ticktoys", options, Box::new(create))
        .map_err(|error| message!("window-failed", cause = error.to_string()))
}
