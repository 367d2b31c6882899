//! The window as a browser's tab.

mod controls;
mod exports;

use std::any::Any;

use egui::{Context, Event, FullOutput, OutputCommand, RawInput, Ui, ViewportCommand};

use super::app::{App, Desktop};
use super::command::Command;
use super::scripts::unstored_texts;
use crate::model::Document;
use crate::platform::recovery::Store;
use crate::platform::{Preferences, browser};
use crate::present::{Language, tr};
use controls::Controls;

/// Does for the app what a desktop's window would, and eframe's canvas does not.
struct Tab {
    app: App,
    context: Context,
    controls: Controls,
    /// The menus' Paste gives this, since a page may not read the clipboard unasked.
    copied: Option<String>,
    is_pasting: bool,
}

impl Tab {
    fn new(context: &Context, shared: Option<Document>) -> Self {
        let desktop = Desktop {
            preferences_file: Preferences::usual_file(),
            recovery_folder: Store::usual_folder(),
            has_file_dialog: true,
            has_speaker: true,
            language: Language::spoken(),
        };
        let mut app = App::new(context, desktop);
        shared.into_iter().for_each(|document| app.show_shared(context, document));
        Self {
            app,
            context: context.clone(),
            controls: Controls::default(),
            copied: None,
            is_pasting: false,
        }
    }

    fn would_lose_work(&self) -> bool {
        self.app.has_work_to_lose()
            || browser::has_unkept_download()
            || self.app.project.iter().any(|it| unstored_texts(&it.view).next().is_some())
    }

    fn obey(&mut self, command: &ViewportCommand) {
        match command {
            ViewportCommand::Title(title) => {
                let document = web_sys::window().and_then(|it| it.document());
                document.iter().for_each(|it| it.set_title(title));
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
        self.controls.keep(&mut output.platform_output);
        for command in &output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.copied = Some(text.clone());
            }
        }
        if let Some(viewport) = output.viewport_output.get(&egui::ViewportId::ROOT) {
            viewport.commands.iter().for_each(|command| self.obey(command));
        }
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        eframe::App::save(&mut self.app, storage);
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn Any> {
        Some(self)
    }
}
