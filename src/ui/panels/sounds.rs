//! Choosing a sound for a slot, and the list of the project's own sounds.

use egui::{Rect, Ui, vec2};

use super::menus;
use super::popover::{Choice, Setter, choose};
use super::view::{Editor, View};
use crate::base::Name;
use crate::edit::{self, GestureId, UseTarget, uses};
use crate::model::{Expr, Preview, Sound, StockSound};
use crate::present::tr;
use crate::present::wording::choice_label;
use crate::tiles::Category;
use crate::ui::command::{Command, Purpose};
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{BODY, CAPTION, plain, semibold, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};

/// The slot whose menu was used to add a sound, and that sound once it has been added.
pub(crate) struct WaitingSlot {
    set: Setter,
    added: Option<Name>,
    /// Adding the sound and filling the slot are undone as one.
    gesture: GestureId,
}

impl View {
    pub(crate) fn sound_gesture(&self) -> Option<GestureId> {
        self.sound_slot.as_ref().map(|slot| slot.gesture)
    }

    /// Hands a new sound to the waiting slot, or else shows the viewer's list of sounds.
    pub(crate) fn on_sound_added(&mut self, name: &Name) {
        match &mut self.sound_slot {
            Some(slot) => slot.added = Some(name.clone()),
            None => self.viewer.category = Category::Sound,
        }
    }
}

/// Opens the menu for the slot of `make sound`.
pub(super) fn pick(editor: &mut Editor<'_>, anchor: Rect, current: &Expr, set: &Setter) {
    let choice = |name: &str| {
        let (set, value) = (set.clone(), Expr::Text(name.to_owned()));
        let (is_current, sound) = (value == *current, Name::new(name));
        let pick = move |editor: &mut Editor<'_>| {
            set(editor, value.clone(), None);
            editor.send(Command::PreviewSound(Preview::Sound(sound.clone())));
        };
        Choice::new(choice_label(StockSound::WORDS, name), pick)
            .current(is_current)
            .with_sound(Name::new(name))
    };
    let adding = |label, command: Command| {
        let set = set.clone();
        Choice::new(label, move |editor| {
            let gesture = editor.new_gesture();
            editor.view.sound_slot = Some(WaitingSlot { set: set.clone(), added: None, gesture });
            editor.send(command.clone());
        })
    };
    let own = &editor.world().definitions().sounds;
    let mut stock =
        StockSound::WORDS.iter().filter(|&&name| !own.contains_key(name)).map(|name| choice(name));
    let mut choices = vec![
        adding(tr!("record-sound"), Command::OpenRecorder).icon(Icon::Microphone),
        adding(tr!("add-sound"), Command::ChooseFile(Purpose::Sound)).icon(Icon::Plus),
    ];
    choices.extend(own.keys().map(|name| choice(name)));
    choices.extend(stock.next().map(Choice::after_separator));
    choices.extend(stock);
    choose(editor, anchor, choices);
}

pub(super) fn ask_for_sound(editor: &mut Editor<'_>) {
    editor.send(Command::ChooseFile(Purpose::Sound));
}

/// Call this when no dialog is open: by then a sound has been added, or never will be.
pub(crate) fn fill_waiting_slot(editor: &mut Editor<'_>) {
    let is_settled = editor.commands.is_empty();
    if let Some(WaitingSlot { set, added: Some(name), gesture }) =
        editor.view.sound_slot.take_if(|_| is_settled)
    {
        set(editor, Expr::Text(name.to_string()), Some(gesture));
    }
}

/// Lists the project's own sounds in the viewer.
pub(super) fn list(ui: &mut Ui, editor: &mut Editor<'_>) {
    let sounds = &editor.world().definitions().sounds;
    let next_row = |ui: &mut Ui| RowLayout(widgets::next_row(ui, 30.0).shrink2(vec2(8.0, 0.0)));
    let (record, mut row) = (tr!("record-sound"), next_row(ui));
    let record = Button::new(&record).icon(Icon::Microphone).emphasis(Emphasis::Soft).round();
    if record.left_in(ui, &mut row, 28.0).clicked() {
        editor.send(Command::OpenRecorder);
    }
    if sounds.is_empty() {
        let rect = next_row(ui).0.shrink2(vec2(3.0, 0.0));
        widgets::label(ui, rect, &tr!("own-sounds-none"), plain(CAPTION), tokens(ui).muted);
    }
    for (name, sound) in sounds {
        let row = next_row(ui);
        sound_row(ui, editor, row, name, sound);
    }
}

/// A damaged sound has no length.
pub(crate) fn length_text(seconds: Option<f64>) -> String {
    match seconds {
        Some(seconds) => tr!("sound-length", seconds = (seconds * 10.0).ceil() / 10.0),
        None => tr!("sound-is-damaged"),
    }
}

fn sound_row(ui: &Ui, editor: &mut Editor<'_>, mut row: RowLayout, name: &Name, sound: &Sound) {
    let (tokens, play) = (tokens(ui), tr!("sound-play", name = name));
    let play = Button::icon_only(Icon::Speaker, &play).emphasis(Emphasis::Soft).round();
    if play.enabled(sound.audio.is_some()).left_in(ui, &mut row, 28.0).clicked() {
        editor.send(Command::PreviewSound(Preview::Sound(name.clone())));
    }
    let delete = Button::icon_only(Icon::Delete, &tr!("sound-delete", name = name))
        .right_in(ui, &mut row, 28.0);
    if delete.clicked() {
        let found = uses(editor.world(), &UseTarget::Sound(name.clone()));
        menus::confirm_deleting(editor, delete.rect, name, found, edit::sounds::delete(name));
    }
    let detail = length_text(sound.seconds());
    let width = widgets::text_width(ui.painter(), &detail, plain(CAPTION)) + 2.0;
    widgets::text(
        ui.painter(),
        row.right([width, 28.0], 6.0),
        &detail,
        plain(CAPTION),
        tokens.muted,
    );
    widgets::label(ui, row.0, name, semibold(BODY), tokens.ink);
}
