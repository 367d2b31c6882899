//! Choosing the window's language.

use egui::Rect;

use super::popover::{Choice, choose};
use super::view::Editor;
use crate::present::{Language, in_english, tr};
use crate::ui::command::Command;

/// The View menu's item, which leads to the languages.
pub(super) fn choice(anchor: Rect, chosen: Option<Language>) -> Choice {
    let item = Choice::new(tr!("language"), move |editor| menu(editor, anchor, chosen));
    // Someone who cannot read the window must still find the way out.
    match Language::current() {
        Language::ENGLISH => item.detail(Language::ENGLISH.own_name()),
        _ => item.detail(in_english(|| tr!("language"))),
    }
}

fn menu(editor: &mut Editor<'_>, anchor: Rect, chosen: Option<Language>) {
    let item = |label: &str, language| {
        Choice::new(label, move |editor| editor.send(Command::SetLanguage(language)))
            .current(language == chosen)
    };
    let languages = Language::all().map(|it| item(it.own_name(), Some(it)));
    let system = item(&tr!("language-of-system"), None).after_separator();
    choose(editor, anchor, languages.chain([system]).collect());
}
