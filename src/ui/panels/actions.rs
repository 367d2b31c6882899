//! The table of actions: what the top bar, its menus and the shortcuts offer.
//!
//! To add one, add a row to the table and its words to each language's `editor.ftl`. Its menu,
//! its shortcut and its line in Help follow from the row.

use egui::os::OperatingSystem;
use egui::{Context, Key, KeyboardShortcut, ModifierNames, Modifiers, Rect};

use super::popover::{Choice, choose};
use super::view::Editor;
use super::viewer::Viewer;
use super::{media, project_settings, stage, starter};
use crate::base::{Message, message};
use crate::present::{say, tr};
use crate::simulator::{Request, SeekTo};
use crate::ui::command::{
    ClassCommand, Command, Destination, LibraryCommand, Purpose, Share, StarterCommand,
};
use crate::ui::kit::art::Icon;

const NONE: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(SHIFT);

/// Declares `Action`, with one variant for each row.
macro_rules! actions {
    ($($name:ident => $row:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Action {
            $($name),*
        }

        impl Action {
            const ALL: &[Self] = &[$(Self::$name),*];

            pub(crate) fn row(self) -> ActionRow {
                match self {
                    $(Self::$name => $row),*
                }
            }
        }
    };
}

// Menus and Help list their actions in this order.
actions! {
    RunOrPause => ActionRow::new(message!("run"), Icon::Play, Effect::Call(stage::run_or_pause))
        .help(message!("run-help"))
        .shortcut(NONE, Key::F5)
        .scope(Scope::AlsoPresenting),
    Step => ActionRow::sending(message!("step"), Icon::Step, Request::Step)
        .help(message!("step-help"))
        .shortcut(NONE, Key::F10)
        .scope(Scope::AlsoPresenting),
    Reset => ActionRow::sending(message!("reset"), Icon::Reset, Request::Reset)
        .help(message!("reset-help"))
        .shortcut(SHIFT, Key::F5)
        .scope(Scope::AlsoPresenting),
    PreviousTick => ActionRow::seeking(message!("rewind-back"), SeekTo::PreviousTick)
        .shortcut(SHIFT, Key::F10),
    NextTile => ActionRow::seeking(message!("next-tile-help"), SeekTo::NextTile)
        .shortcut(NONE, Key::F11),
    PreviousTile => ActionRow::seeking(message!("previous-tile-help"), SeekTo::PreviousTile)
        .shortcut(SHIFT, Key::F11),
    Present => ActionRow::new(message!("present"), Icon::Present, Effect::Call(super::stage::present))
        .help(message!("present-help"))
        .shortcut(NONE, Key::F9)
        .scope(Scope::NotDragging),
    Undo => ActionRow::sending(message!("undo"), Icon::Undo, Command::Undo)
        .shortcut(CTRL, Key::Z)
        .scope(Scope::NotDraggingOrTyping),
    Redo => ActionRow::sending(message!("redo"), Icon::Redo, Command::Redo)
        .shortcut(CTRL, Key::Y)
        .shortcut(CTRL_SHIFT, Key::Z)
        .scope(Scope::NotDraggingOrTyping),
    Open => ActionRow::sending(message!("open"), Icon::Open, Command::ChooseFile(Purpose::Open))
        .help(message!("open-help"))
        .shortcut(CTRL, Key::O),
    Save => ActionRow::sending(message!("save"), Icon::Save, Command::Save { then: None })
        .help(message!("save-help"))
        .shortcut(CTRL, Key::S),
    Examples => ActionRow::sending(message!("examples"), Icon::Examples, Command::ShowWelcome(true))
        .help(message!("home")),
    Share => ActionRow::new(message!("share"), Icon::Share, Effect::Open(Menu::Share))
        .help(message!("share-help")),

    New =>
        ActionRow::sending(message!("new-project"), Icon::New, Command::Leave(Destination::Blank))
        .desktop_shortcut(CTRL, Key::N)
        .in_menu(Menu::Project),
    Library => ActionRow::sending(message!("library-menu"), Icon::Folder, LibraryCommand::Show)
        .in_menu(Menu::Project)
        .shown_if(|editor| editor.view.has_library),
    Recover => ActionRow::sending(message!("recovery-menu"), Icon::Clock, Command::OfferRecovery)
        .in_menu(Menu::Project)
        .shown_if(|editor| editor.view.has_leftovers),
    SaveAs => ActionRow::sending(message!("save-as"), Icon::Save, Command::SaveAs { then: None })
        .shortcut(CTRL_SHIFT, Key::S)
        .in_menu(Menu::Project),
    ShareMenu => ActionRow::new(message!("share-menu"), Icon::Share, Effect::Open(Menu::Share))
        .in_menu(Menu::Project),
    Rename =>
        ActionRow::new(message!("rename-project"), Icon::Text, Effect::Call(project_settings::ask_title))
        .in_menu(Menu::Project)
        .after_separator(),
    PupilsName =>
        ActionRow::sending(message!("pupil-name-change"), Icon::Text, Command::Starter(StarterCommand::AskPupilsName))
        .in_menu(Menu::Project)
        .detail(|editor| editor.world().pupil().unwrap_or_default().to_owned())
        .shown_if(|editor| editor.session.rules().is_some()),
    Media => ActionRow::new(message!("media-menu"), Icon::Backdrop, Effect::Call(media::open))
        .in_menu(Menu::Project)
        .shown_if(|editor| !editor.view.paint_tool.is_open()),
    SetTickRate =>
        ActionRow::new(message!("set-tick-rate"), Icon::Clock, Effect::Call(project_settings::ask_tick_rate))
        .in_menu(Menu::Project)
        .detail(project_settings::tick_rate),
    StartFromHere =>
        ActionRow::sending(message!("start-from-here"), Icon::Flag, Request::StartFromHere)
        .in_menu(Menu::Project)
        .detail(|_| tr!("start-from-here-help")),
    SameLuck =>
        ActionRow::new(message!("same-luck"), Icon::Reset, Effect::Call(project_settings::toggle_kept_seed))
        .in_menu(Menu::Project)
        .checked_if(project_settings::keeps_seed)
        .detail(project_settings::kept_seed),
    MakeStarter =>
        ActionRow::new(message!("starter-make"), Icon::Tour, Effect::Call(starter::open_panel))
        .in_menu(Menu::Project)
        .after_separator()
        .shown_if(|editor| editor.world().starter().is_none()),
    ChangeStarter =>
        ActionRow::new(message!("starter-change"), Icon::Tour, Effect::Call(starter::open_panel))
        .in_menu(Menu::Project)
        .after_separator()
        .shown_if(|editor| editor.world().starter().is_some()),
    MarkClass =>
        ActionRow::sending(message!("marking-menu"), Icon::Flask, Command::Class(ClassCommand::ShowTable))
        .in_menu(Menu::Project)
        .shown_if(|editor| editor.world().starter().is_some_and(|it| !it.tests.is_empty())),

    SharePage => ActionRow::sharing(message!("share-page"), Icon::Present, Share::Page)
        .detail(|_| tr!("share-page-help")),
    ShareRecording => ActionRow::sharing(message!("share-recording"), Icon::Play, Share::Recording),
    SharePicture => ActionRow::sharing(message!("share-picture"), Icon::Backdrop, Share::Picture),
    ShareWorksheet => ActionRow::sharing(message!("share-worksheet"), Icon::File, Share::Worksheet)
        .detail(|_| tr!("share-worksheet-help"))
        .after_separator(),
    ShareScriptsAsPicture =>
        ActionRow::sharing(message!("share-scripts-svg"), Icon::Tile, Share::ScriptsAsPicture),
    ShareScriptsAsText =>
        ActionRow::sharing(message!("share-scripts-text"), Icon::Text, Share::ScriptsAsText),

    FindTile => ActionRow::new(message!("find-tile-help"), Icon::Search, Effect::Call(focus_search))
        .shortcut(CTRL, Key::F),
    Help => ActionRow::sending(message!("help"), Icon::Help, Command::ShowHelp)
        .shortcut(NONE, Key::F1),
}

pub(crate) struct ActionRow {
    label: Message,
    pub icon: Icon,
    effect: Effect,
    help: Option<Message>,
    /// The first is the one that is shown.
    shortcuts: Vec<KeyboardShortcut>,
    scope: Scope,
    menu: Option<Menu>,
    is_after_separator: bool,
    is_shown: fn(&Editor<'_>) -> bool,
    is_checked: fn(&Editor<'_>) -> bool,
    /// Shown small, at the right of its menu's row, unless it has a shortcut to show there.
    detail: fn(&Editor<'_>) -> String,
}

enum Effect {
    Send(Command),
    Open(Menu),
    /// It is given the rectangle below which to open any popover.
    Call(fn(&mut Editor<'_>, Rect)),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Menu {
    Project,
    Share,
}

/// When an action's shortcuts work. One that works while typing stores the text and leaves the field.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    Editor,
    AlsoPresenting,
    NotDragging,
    /// A text field has its own use for the keys.
    NotDraggingOrTyping,
}

impl ActionRow {
    fn new(label: Message, icon: Icon, effect: Effect) -> Self {
        Self {
            label,
            icon,
            effect,
            help: None,
            shortcuts: Vec::new(),
            scope: Scope::Editor,
            menu: None,
            is_after_separator: false,
            is_shown: |_| true,
            is_checked: |_| false,
            detail: |_| String::new(),
        }
    }

    fn sending(label: Message, icon: Icon, command: impl Into<Command>) -> Self {
        Self::new(label, icon, Effect::Send(command.into()))
    }

    fn seeking(label: Message, target: SeekTo) -> Self {
        Self::sending(label, Icon::Step, Request::Seek(target))
    }

    fn sharing(label: Message, icon: Icon, what: Share) -> Self {
        Self::sending(label, icon, Command::Share(what)).in_menu(Menu::Share)
    }

    fn help(self, help: Message) -> Self {
        Self { help: Some(help), ..self }
    }

    fn shortcut(mut self, modifiers: Modifiers, key: Key) -> Self {
        self.shortcuts.push(KeyboardShortcut::new(modifiers, key));
        self
    }

    /// For keys that a browser keeps for itself.
    fn desktop_shortcut(self, modifiers: Modifiers, key: Key) -> Self {
        if cfg!(target_arch = "wasm32") { self } else { self.shortcut(modifiers, key) }
    }

    fn scope(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    fn in_menu(self, menu: Menu) -> Self {
        Self { menu: Some(menu), ..self }
    }

    fn after_separator(self) -> Self {
        Self { is_after_separator: true, ..self }
    }

    fn shown_if(self, is_shown: fn(&Editor<'_>) -> bool) -> Self {
        Self { is_shown, ..self }
    }

    fn checked_if(self, is_checked: fn(&Editor<'_>) -> bool) -> Self {
        Self { is_checked, ..self }
    }

    fn detail(self, detail: fn(&Editor<'_>) -> String) -> Self {
        Self { detail, ..self }
    }

    pub(crate) fn label(&self) -> String {
        say(&self.label)
    }

    /// What it does, and its shortcut.
    pub(crate) fn tooltip(&self, context: &Context) -> String {
        match self.keys(context) {
            Some(keys) => format!("{} ({keys})", self.meaning()),
            None => self.meaning(),
        }
    }

    fn meaning(&self) -> String {
        say(self.help.as_ref().unwrap_or(&self.label))
    }

    fn keys(&self, context: &Context) -> Option<String> {
        let (ctrl, shift) = (&tr!("key-control"), &tr!("key-shift"));
        let names = ModifierNames { ctrl, shift, ..ModifierNames::NAMES };
        Some(self.shortcuts.first()?.format(&names, context.os() == OperatingSystem::Mac))
    }

    fn has_working_shortcuts(&self, editor: &Editor<'_>) -> bool {
        let is_dragging = editor.view.tile_drag.is_some();
        match self.scope {
            Scope::AlsoPresenting => true,
            _ if editor.view.stage.is_presenting => false,
            Scope::Editor => true,
            Scope::NotDragging => !is_dragging,
            Scope::NotDraggingOrTyping => !is_dragging && !editor.context.text_edit_focused(),
        }
    }
}

impl Action {
    /// Any popover opens below `anchor`.
    pub(crate) fn run(self, editor: &mut Editor<'_>, anchor: Rect) {
        match self.row().effect {
            Effect::Send(command) => editor.send(command),
            Effect::Open(menu) => menu.open(editor, anchor),
            Effect::Call(call) => call(editor, anchor),
        }
    }

    pub(crate) fn run_by_shortcut(self, editor: &mut Editor<'_>) {
        let below_top_bar = editor.context.content_rect().center_top() + egui::vec2(-200.0, 50.0);
        self.run(editor, Rect::from_pos(below_top_bar));
    }

    /// The action whose shortcut was pressed in this frame. Nothing else sees that key.
    pub(crate) fn take_pressed(editor: &Editor<'_>) -> Option<Self> {
        if editor.context.input(|input| input.events.is_empty()) {
            return None;
        }
        let rows = Self::ALL.iter().map(|&action| (action, action.row()));
        let mut shortcuts: Vec<_> = (rows.filter(|(_, row)| row.has_working_shortcuts(editor)))
            .flat_map(|(action, row)| row.shortcuts.into_iter().map(move |keys| (action, keys)))
            .collect();
        // egui would also take Shift+F5 for F5.
        shortcuts.sort_by_key(|(_, keys)| !keys.modifiers.shift);
        let is_pressed = |keys| editor.context.input_mut(|input| input.consume_shortcut(keys));
        shortcuts.iter().find(|(_, keys)| is_pressed(keys)).map(|&(action, _)| action)
    }

    /// Whether some shortcut has this key, with or without Shift.
    #[cfg(any(target_arch = "wasm32", test))]
    pub(crate) fn any_has_key(key: Key, has_command: bool) -> bool {
        let mut shortcuts = Self::ALL.iter().flat_map(|action| action.row().shortcuts);
        shortcuts.any(|it| it.logical_key == key && it.modifiers.command == has_command)
    }

    /// Each shortcut's keys, and what they do.
    pub(crate) fn shortcut_help(context: &Context) -> impl Iterator<Item = (String, String)> {
        let rows = Self::ALL.iter().map(|action| action.row());
        rows.filter_map(|row| Some((row.keys(context)?, row.meaning())))
    }
}

impl Menu {
    pub(crate) fn open(self, editor: &mut Editor<'_>, anchor: Rect) {
        let choice = |&action: &Action| {
            let row =
                Some(action.row()).filter(|it| it.menu == Some(self) && (it.is_shown)(editor))?;
            let choice = Choice::new(row.label(), move |editor| action.run(editor, anchor));
            let detail = row.keys(editor.context).unwrap_or_else(|| (row.detail)(editor));
            let choice = choice.icon(row.icon).current((row.is_checked)(editor)).detail(detail);
            Some(if row.is_after_separator { choice.after_separator() } else { choice })
        };
        let choices = Action::ALL.iter().filter_map(choice).collect();
        choose(editor, anchor, choices);
    }
}

fn focus_search(editor: &mut Editor<'_>, _: Rect) {
    if !editor.view.paint_tool.is_open() {
        editor.context.memory_mut(|memory| memory.request_focus(Viewer::search_id()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_actions_share_a_shortcut() {
        let all: Vec<_> = Action::ALL.iter().flat_map(|action| action.row().shortcuts).collect();
        for (index, shortcut) in all.iter().enumerate() {
            assert!(!all[..index].contains(shortcut), "{shortcut:?}");
        }
    }

    #[test]
    fn a_tooltip_and_help_name_the_shortcut_of_the_row() {
        let context = &Context::default();
        context.set_os(OperatingSystem::Windows);
        assert_eq!(Action::Save.row().tooltip(context), "Save this project (Ctrl+S)");
        assert!(Action::shortcut_help(context).any(|(keys, _)| keys == "Ctrl+Shift+S"));
        assert!(Action::any_has_key(Key::S, true) && !Action::any_has_key(Key::S, false));
    }
}
