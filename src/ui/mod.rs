//! The window. Each module uses only those above it:
//!
//! - `kit`: widgets, artwork and colours.
//! - `command`: what a panel can ask for.
//! - `panels`: what the person sees. They read the session and send commands.
//! - `shell`: the application, which draws the panels and carries out their commands.

mod command;
mod kit;
mod panels;
mod shell;
#[cfg(test)]
pub(crate) mod tests;

#[cfg(feature = "benchmarks")]
pub(crate) use shell::benchmark;

/// Shows a project, or else the welcome screen, until the window is closed.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn open_window(file: Option<std::path::PathBuf>) -> Result<(), crate::base::Message> {
    use crate::base::message;
    use crate::platform::{self, Preferences, WindowSize};

    // A file that is refused is reported as by any other command.
    let opened =
        file.map(|path| platform::open_project(&path).map(|opened| (path, opened))).transpose()?;
    let size = Preferences::load(Preferences::default_file().as_deref()).window;
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("ticktoys")
        .with_icon(kit::art::window_icon().unwrap_or_default())
        .with_inner_size(size.restored)
        .with_maximized(size.is_maximized)
        .with_min_inner_size(WindowSize::LEAST);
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
        let desktop = shell::app::Desktop {
            preferences_file: Preferences::default_file(),
            recovery_folder: platform::recovery::AutosaveStore::default_folder(),
            library: None,
            has_file_dialog: true,
            has_speaker: true,
            microphone: Some(platform::microphone::system_device),
            fresh_seed: Some(platform::fresh_seed),
            language: crate::present::Language::current(),
        };
        let mut app = shell::app::App::new(&creation.egui_ctx, desktop);
        if let Some((path, opened)) = opened {
            app.show_file(path, opened);
        }
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    eframe::run_native("Ticktoys", options, Box::new(create))
        .map_err(|error| message!("window-failed", cause = error.to_string()))
}
