//! The project's title, its tick rate and "Same luck again".

use egui::Rect;

use super::popover::{TextEntry, ask_text};
use super::view::Editor;
use crate::base::{TypedNumber, message, number, typed_number};
use crate::edit::{Edit, Gesture};
use crate::model::Settings;
use crate::present::tr;

pub(super) fn ask_title(editor: &mut Editor<'_>, anchor: Rect) {
    let entry = TextEntry::new(tr!("entry-name"), &editor.world().definitions().settings.title);
    ask_text(editor, anchor, entry, |editor, text| {
        change(editor, |settings| settings.title = text.trim().to_owned());
        Ok(())
    });
}

pub(super) fn tick_rate(editor: &Editor<'_>) -> String {
    number::exact(editor.world().definitions().settings.ticks_per_second)
}

pub(super) fn ask_tick_rate(editor: &mut Editor<'_>, anchor: Rect) {
    let entry = TextEntry::new(tr!("set-tick-rate"), &tick_rate(editor));
    ask_text(editor, anchor, entry, |editor, text| match typed_number(text) {
        TypedNumber::Is(rate) if (0.1..=1000.0).contains(&rate) => {
            change(editor, |settings| settings.ticks_per_second = rate);
            Ok(())
        }
        _ => Err(message!("tick-rate-out-of-range")),
    });
}

pub(super) fn keeps_seed(editor: &Editor<'_>) -> bool {
    editor.world().definitions().settings.kept_seed.is_some()
}

pub(super) fn toggle_kept_seed(editor: &mut Editor<'_>, _: Rect) {
    let kept = (!keeps_seed(editor)).then(|| editor.session.latest_seed());
    change(editor, |settings| settings.kept_seed = kept);
}

pub(super) fn kept_seed(editor: &Editor<'_>) -> String {
    match editor.world().definitions().settings.kept_seed {
        Some(seed) => tr!("same-luck-on", seed = seed.to_string()),
        None => tr!("same-luck-off"),
    }
}

fn change(editor: &mut Editor<'_>, change: impl FnOnce(&mut Settings)) {
    let mut settings = editor.world().definitions().settings.clone();
    change(&mut settings);
    editor.perform(Gesture::new(message!("gesture-settings"), vec![Edit::Settings(settings)]));
}
