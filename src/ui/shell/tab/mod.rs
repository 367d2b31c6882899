//! Runs the app in a browser tab.

mod controls;
mod exports;
mod screen_reader;

use std::any::Any;
use std::path::PathBuf;

use egui::{Context, Event, FullOutput, OutputCommand, RawInput, Ui, ViewportCommand};

use super::app::{App, Desktop};
use crate::base::Message;
use crate::model::Document;
use crate::platform::recovery::AutosaveStore;
use crate::platform::{Preferences, browser, fresh_seed, open_project};
use crate::present::{Language, tr};
use crate::ui::command::Command;
use crate::ui::panels::scripts::unstored_texts;
use controls::Controls;
use screen_reader::ScreenReader;

/// Wraps the app, and adds what eframe's canvas lacks: the title and pasting from a menu.
struct Tab {
    app: App,
    context: Context,
    controls: Controls,
    /// Only while the support for screen readers is turned on.
    screen_reader: Option<ScreenReader>,
    /// What the menus' Paste inserts, since a page may not read the clipboard unasked.
    copied: Option<String>,
    is_pasting: bool,
}

impl Tab {
    fn new(context: &Context, shared: Option<Document>) -> Self {
        let desktop = Desktop {
            preferences_file: Preferences::default_file(),
            recovery_folder: AutosaveStore::default_folder(),
            library: browser::library_storage(),
            has_file_dialog: true,
            has_speaker: true,
            microphone: Some(crate::platform::microphone::system_device),
            fresh_seed: Some(fresh_seed),
            language: Language::current(),
        };
        let mut app = App::new(context, desktop);
        if let Some(document) = shared {
            app.show_shared(context, document);
        }
        Self {
            app,
            context: context.clone(),
            controls: Controls::default(),
            screen_reader: None,
            copied: None,
            is_pasting: false,
        }
    }

    /// Call it before the first frame. There is then no work to replace, and whatever can be
    /// recovered is offered on top.
    fn open_linked(&mut self, file: Result<PathBuf, Message>) {
        match file.and_then(|path| Ok((open_project(&path)?, path))) {
            Ok((opened, path)) => self.app.show_file(path, opened),
            Err(cause) => self.app.report(tr!("open-failed"), vec![cause]),
        }
    }

    fn would_lose_work(&self) -> bool {
        self.app.has_work_to_lose()
            || self.app.project.iter().any(|project| unstored_texts(&project.view).next().is_some())
    }

    fn apply(&mut self, command: &ViewportCommand) {
        match command {
            ViewportCommand::Title(title) => {
                if let Some(document) = web_sys::window().and_then(|window| window.document()) {
                    document.set_title(title);
                }
            }
            ViewportCommand::RequestPaste => {
                self.is_pasting = true;
                self.context.request_repaint();
            }
            _ => {}
        }
    }
}

impl eframe::App for Tab {
    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        if let Some(reader) = &mut self.screen_reader {
            input.events.append(&mut reader.requests);
        }
        if std::mem::take(&mut self.is_pasting) {
            match self.copied.clone() {
                Some(text) => input.events.push(Event::Paste(text)),
                None => self.app.commands.push_back(Command::Notice(tr!("paste-by-keys"))),
            }
        }
    }

    fn logic(&mut self, context: &Context, frame: &mut eframe::Frame) {
        self.app.logic(context, frame);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.app.show(ui);
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        self.controls.capture(&mut output.platform_output);
        if let Some(reader) = &mut self.screen_reader {
            reader.is_behind = true;
        }
        for command in &output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.copied = Some(text.clone());
            }
        }
        if let Some(viewport) = output.viewport_output.get(&egui::ViewportId::ROOT) {
            for command in &viewport.commands {
                self.apply(command);
            }
        }
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        eframe::App::save(&mut self.app, storage);
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn Any> {
        Some(self)
    }
}
