//! The application: its state, and what happens in one frame.

use std::collections::{BTreeSet, VecDeque};
use std::path::PathBuf;
use std::rc::Rc;

use egui::{
    Align2, Area, Context, Frame, Id, Order, RichText, Stroke, StrokeKind, Theme, Ui,
    ViewportCommand, vec2,
};

use super::dialogs::Dialog;
use super::dropped_files::DroppedFiles;
use super::handlers::{Class, LongWork, MyProjects, Saves};
use super::recovery::Autosave;
use super::system_dialog::SystemDialog;
use super::window_size::SizeWatcher;
use super::work::SavedState;
use crate::format::Fingerprint;
use crate::model::{Document, ScriptName};
use crate::platform::library::Storage;
use crate::platform::speaker::Speaker;
use crate::platform::{Preferences, Stopwatch, microphone};
use crate::present::value_text::signed;
use crate::present::{Language, tr};
use crate::simulator::Session;
use crate::ui::command::{Command, Destination};
use crate::ui::kit::tokens::{BODY, BUTTON_RADIUS, semibold, tokens};
use crate::ui::kit::{style, typing, widgets};
use crate::ui::panels::actions::Action;
use crate::ui::panels::library::Listing;
use crate::ui::panels::panes::Panes;
use crate::ui::panels::tour::Tour;
use crate::ui::panels::view::{Editor, View};
use crate::ui::panels::welcome::{EarlierWork, Welcome};
use crate::ui::panels::{popover, scripts, shortcuts, sounds, stage, tiles, top_bar};

const SECONDS_OF_TICKS: f64 = 0.012;

pub(crate) struct App {
    pub(crate) project: Option<OpenProject>,
    /// `Some` while it is shown in place of the editor.
    pub(crate) welcome: Option<Welcome>,
    pub(crate) class: Option<Class>,
    pub(crate) commands: VecDeque<Command>,
    pub(crate) long_work: Option<LongWork>,
    /// Since when a request has waited for a long tick.
    pub(crate) waiting_since: Option<f64>,
    /// How long ticks may run before the window paints again.
    pub(crate) seconds_of_ticks: f64,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) system_dialogs: Vec<SystemDialog>,
    pub(crate) tour: Option<Tour>,
    /// With the time at which it was given.
    pub(crate) notice: Option<(String, f64)>,
    pub(crate) preferences: Preferences,
    pub(crate) desktop: Desktop,
    pub(crate) speaker: Speaker,
    pub(crate) autosave: Option<Autosave>,
    pub(crate) library: Option<MyProjects>,
    pub(crate) listing: Listing,
    pub(crate) may_close: bool,
    /// The next file to bring in is likely to be beside it.
    pub(crate) last_import: Option<PathBuf>,
    dropped_files: DroppedFiles,
    stored_preferences: Preferences,
    noticed_faults: BTreeSet<ScriptName>,
    panes: Panes,
    size_watcher: SizeWatcher,
    window_title: String,
}

/// What the window may use of the machine around it.
#[derive(Default)]
pub(crate) struct Desktop {
    pub preferences_file: Option<PathBuf>,
    pub recovery_folder: Option<PathBuf>,
    /// For My projects, which Save then goes to.
    pub library: Option<Rc<dyn Storage>>,
    pub has_file_dialog: bool,
    pub has_speaker: bool,
    pub microphone: Option<microphone::Device>,
    /// Draws the seed of a fresh start.
    pub fresh_seed: Option<fn() -> u64>,
    /// It is used unless the person has chosen another.
    pub language: Language,
}

pub(crate) struct OpenProject {
    pub session: Session,
    pub view: View,
    pub file: Option<PathBuf>,
    /// The starter that was last saved from it, which names a project with no title or file.
    pub starter_file: Option<PathBuf>,
    /// What the file held when it was opened or last saved.
    pub on_disk: Option<Fingerprint>,
    /// Recovered work has none.
    pub saved: Option<SavedState>,
    pub saves: Saves,
    /// A starter asks for the pupil's name once its warnings have been read.
    pub should_ask_name: bool,
}

impl OpenProject {
    pub(crate) fn new(document: Document, file: Option<PathBuf>) -> Self {
        let stopwatch = Stopwatch::start();
        let mut project = Self {
            view: View::of(&document.present),
            session: Session::new(document).timed_by(move || stopwatch.seconds()),
            file,
            starter_file: None,
            on_disk: None,
            saved: None,
            saves: Saves::default(),
            should_ask_name: false,
        };
        project.saved = Some(SavedState::of(&project));
        project
    }

    fn editor<'a>(
        &'a mut self,
        context: &'a Context,
        commands: &'a mut Vec<Command>,
    ) -> Editor<'a> {
        Editor { context, session: &self.session, view: &mut self.view, commands }
    }

    /// Its own title with the pupil's name, or else its file's name.
    pub(crate) fn title(&self) -> String {
        let own = Some(self.session.world().definitions().settings.title.clone());
        let file = self.file.as_ref().or(self.starter_file.as_ref());
        let of_file = || Some(file?.file_stem()?.to_string_lossy().into_owned());
        let sign = |title: String| match self.session.is_teaching() {
            true => title,
            false => signed(&title, self.session.world()),
        };
        own.filter(|title| !title.is_empty())
            .map(sign)
            .or_else(of_file)
            .unwrap_or_else(|| tr!("untitled"))
    }
}

impl App {
    pub(crate) fn new(context: &Context, desktop: Desktop) -> Self {
        let preferences = Preferences::load(desktop.preferences_file.as_deref());
        preferences.language.unwrap_or(desktop.language).set_current();
        style::install(context);
        typing::install(context);
        context.set_zoom_factor(preferences.zoom);
        context.set_theme(if preferences.is_dark { Theme::Dark } else { Theme::Light });
        Self {
            project: None,
            welcome: Some(Welcome::default()),
            class: None,
            commands: VecDeque::new(),
            long_work: None,
            waiting_since: None,
            seconds_of_ticks: SECONDS_OF_TICKS,
            dialog: None,
            system_dialogs: Vec::new(),
            tour: None,
            notice: None,
            stored_preferences: preferences.clone(),
            preferences,
            speaker: Speaker::new(desktop.has_speaker),
            autosave: desktop.recovery_folder.as_deref().map(|it| Autosave::new(it, context)),
            library: desktop.library.clone().map(|it| MyProjects::new(it, context)),
            listing: Listing::default(),
            desktop,
            may_close: false,
            last_import: None,
            dropped_files: DroppedFiles::new(),
            noticed_faults: BTreeSet::new(),
            panes: Panes::default(),
            size_watcher: SizeWatcher::default(),
            window_title: String::new(),
        }
    }

    /// One frame: the ticks that are due, then the window, then what the person asked for.
    pub(crate) fn show(&mut self, ui: &mut Ui) {
        let (context, mut commands) = (&ui.ctx().clone(), Vec::new());
        style::fit_to_finger_or_mouse(context);
        self.update_session(context);
        self.take_notifications(context);
        self.explain_waiting(context.time());
        self.follow_saves(context);
        self.follow_library(context);
        let has_leftovers = self.has_leftovers();
        ui.painter().rect_filled(context.content_rect(), 0.0, tokens(context).app);
        let is_class_shown = self.is_class_shown();
        match &mut self.welcome {
            Some(welcome) => {
                let library = self.library.as_ref().map(|_| &self.listing);
                let work = EarlierWork { recent: &self.preferences.recent, library, has_leftovers };
                welcome.show(
                    ui,
                    &work,
                    self.project.as_ref().map(OpenProject::title),
                    &mut commands,
                );
                show_focus(context);
            }
            None if is_class_shown => {
                self.show_class(ui, &mut commands);
                show_focus(context);
            }
            None => self.show_editor(ui, &mut commands),
        }
        self.show_dialog(context, &mut commands);
        self.show_long_work(context);
        self.commands.extend(commands);
        self.sync_with_desktop(context);
        self.execute_commands(context);
        self.update_autosave(context);
        self.play_sounds();
        self.show_notice(context);
    }

    fn update_session(&mut self, context: &Context) {
        let is_in_sight = self.welcome.is_none() && !self.is_class_shown();
        let Some(project) = self.project.as_mut().filter(|_| is_in_sight) else {
            return;
        };
        let stopwatch = Stopwatch::start();
        let mut should_yield = || stopwatch.seconds() >= self.seconds_of_ticks;
        if let Some(seconds) = project.session.update(context.time(), &mut should_yield) {
            context.request_repaint_after_secs(seconds as f32);
        }
        // The script may not be in sight, so its own mark is not enough.
        let faults = &project.session.journal().faults;
        if let Some((script, fault)) =
            faults.iter().find(|(script, _)| !self.noticed_faults.contains(script))
        {
            let words = tr!(
                "fault-notice",
                script = format!("{} {}", script.player, script.script),
                cause = fault.cause.clone()
            );
            self.notice = Some((words, context.time()));
        }
        self.noticed_faults = faults.keys().cloned().collect();
    }

    /// Shows what may have the keyboard, and stores any typing that this frame's input ends. It
    /// comes before the rest, so that what a click then does starts from all that was typed. Returns
    /// the action whose shortcut was pressed.
    fn take_typing(&mut self, context: &Context) -> Option<Action> {
        let has_dialog = self.has_dialog();
        let project = self.project.as_mut()?;
        project.view.begin_frame(context);
        if project.view.stage.is_presenting {
            return None;
        }
        let commands = &mut Vec::new();
        let editor = &mut project.editor(context, commands);
        let is_in_front = !has_dialog && !editor.view.starter.is_panel_open();
        let shortcut = if is_in_front { shortcuts::take(editor) } else { None };
        if is_in_front {
            stage::take_focus_for_play(editor);
        }
        crate::ui::panels::paint::show_dropper(editor);
        // It is above the panes, so it has the first look at the keys.
        popover::show(editor);
        scripts::store_finished_texts(editor);
        if !commands.is_empty() {
            self.commands.extend(commands.drain(..));
            self.execute_commands(context);
        }
        shortcut
    }

    fn has_dialog(&self) -> bool {
        self.dialog.is_some()
            || self.long_work.is_some()
            || self.autosave.as_ref().is_some_and(Autosave::has_offer)
    }

    fn show_editor(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let context = &ui.ctx().clone();
        let (shortcut, has_dialog) = (self.take_typing(context), self.has_dialog());
        let offers = (self.library.is_some(), self.has_leftovers());
        let Some(project) = &mut self.project else { return };
        (project.view.has_library, project.view.has_leftovers) = offers;
        let status = top_bar::TopBarStatus {
            title: project.title(),
            save_status: project.save_status(),
            is_muted: self.preferences.is_muted,
            language: self.preferences.language,
        };
        let editor = &mut project.editor(context, commands);
        if editor.view.stage.is_presenting {
            stage::presenting::show(ui, editor, !has_dialog);
            return if editor.view.uses_keyboard {
                show_focus(context)
            };
        }
        let is_in_front = !has_dialog && !editor.view.starter.is_panel_open();
        let mut window = ui.content_rect();
        if let Some(class) = &self.class {
            window = class.show_bar(ui, window, editor.world(), editor.commands);
        }
        // The starter's panel has tiles of its own, which cannot be dropped behind it.
        let has_panel = editor.view.starter.is_panel_open();
        let drag_in_panel = editor.view.tile_drag.take_if(|_| has_panel);
        self.panes.show(ui, window, editor, &status);
        if has_panel {
            editor.view.tile_drag = drag_in_panel;
        }
        if !has_dialog {
            crate::ui::panels::starter::show_panel(editor, &status.title);
        }
        tiles::show_tile_drag(editor);
        if is_in_front && !editor.view.paint_tool.is_open() {
            shortcuts::take_unused_keys(editor);
        }
        if !has_dialog && self.commands.is_empty() {
            sounds::fill_waiting_slot(editor);
        }
        self.tour.take_if(|tour| !editor.view.paint_tool.is_open() && tour.show(editor).is_break());
        if editor.view.uses_keyboard && !editor.view.draws_own_focus {
            show_focus(context);
        }
        if let Some(action) = shortcut {
            action.run_by_shortcut(editor);
        }
    }

    fn show_notice(&mut self, context: &Context) {
        let seconds_for = |text: &str| 2.5 + text.len() as f64 / 20.0;
        self.notice.take_if(|(text, since)| context.time() - *since > seconds_for(text));
        let Some((text, since)) = &self.notice else { return };
        context
            .request_repaint_after_secs((since + seconds_for(text) - context.time()) as f32 + 0.05);
        let (tokens, area) = (
            tokens(context),
            Area::new(Id::unique(("notice", text))).order(Order::Tooltip).interactable(false),
        );
        area.anchor(Align2::CENTER_BOTTOM, vec2(0.0, -24.0)).default_width(560.0).show(
            context,
            |ui| {
                let frame = Frame::new()
                    .fill(tokens.ink)
                    .corner_radius(BUTTON_RADIUS)
                    .inner_margin(vec2(16.0, 10.0));
                frame.shadow(tokens.lifted_shadow()).show(ui, |ui| {
                    let words = RichText::new(text).font(semibold(BODY)).color(tokens.panel);
                    widgets::announce(&ui.label(words));
                });
            },
        );
    }

    /// The window's title, its closing, dropped files and the person's preferences.
    fn sync_with_desktop(&mut self, context: &Context) {
        let title = self
            .project
            .as_ref()
            .map_or_else(|| tr!("product"), |it| tr!("window-title", title = it.title()));
        if title != self.window_title {
            context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.window_title = title;
        }
        if context.input(|input| input.viewport().close_requested()) && !self.may_close {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.commands.push_back(Command::Leave(Destination::Quit));
        }
        self.take_dropped(self.dropped_files.take(context));
        if context.zoom_factor() > style::largest_zoom(context) + 0.01
            && context.cumulative_pass_nr() > 2
        {
            context.set_zoom_factor((style::largest_zoom(context) * 10.0).floor() / 10.0);
        }
        (self.preferences.zoom, self.preferences.is_dark) =
            (context.zoom_factor(), context.theme() == Theme::Dark);
        self.size_watcher.update(context, &mut self.preferences.window);
        if self.preferences != self.stored_preferences {
            self.stored_preferences = self.preferences.clone();
            // A school laptop may not let settings be written, which is no reason to interrupt.
            if let Some(file) = &self.desktop.preferences_file {
                _ = self.preferences.save(file);
            }
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        self.guard_hidden_window(context);
        if context.input(|input| input.viewport().visible() == Some(false)) {
            self.autosave_now();
        }
    }

    /// In a browser this is called before the page is closed or loaded again.
    fn save(&mut self, _: &mut dyn eframe::Storage) {
        self.autosave_now();
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}

/// A ring around whatever has the keyboard. Text fields have their own.
fn show_focus(context: &Context) {
    let focused =
        context.memory(|memory| memory.focused()).filter(|_| !context.text_edit_focused());
    if let Some(response) =
        focused.and_then(|id| context.read_response(id)).filter(|it| it.interact_rect.is_positive())
    {
        let painter =
            context.layer_painter(egui::LayerId::new(Order::Tooltip, Id::unique("focus")));
        let tokens = tokens(context);
        for (width, color) in [(4.5, tokens.panel), (2.5, tokens.accent)] {
            painter.rect_stroke(
                response.interact_rect.expand(1.5),
                BUTTON_RADIUS,
                Stroke::new(width, color),
                StrokeKind::Middle,
            );
        }
    }
}
