//! Locking players: the panel's page, and the same choice in a player's menu.

use std::collections::BTreeSet;

use egui::Ui;

use crate::base::Name;
use crate::edit::starter;
use crate::model::World;
use crate::present::tr;
use crate::ui::kit::modal::paragraph;
use crate::ui::kit::widgets;
use crate::ui::panels::popover::Choice;
use crate::ui::panels::view::Editor;

pub(super) fn show(ui: &mut Ui, start: &World, locked: &mut BTreeSet<Name>) {
    paragraph(ui, &tr!("starter-locks-help"));
    let players = start.all_players().iter().map(|&id| &start[id]);
    let names: Vec<_> = players.filter(|it| !it.is_erased()).map(|it| &it.name).collect();
    widgets::cells(ui, 3, names.len(), |ui, rect, index| {
        let (name, words) = (names[index], tr!("starter-lock", name = names[index]));
        if widgets::checkbox(ui, rect, name, &words, locked.contains(name)).clicked()
            && !locked.remove(name)
        {
            locked.insert(name.clone());
        }
    });
}

/// Only a teacher has it, and only for a player that pupils will find at the start.
pub(crate) fn lock_choice(editor: &Editor<'_>, player: &Name) -> Option<Choice> {
    let starter = editor.world().starter().filter(|_| editor.session.is_teaching())?;
    editor.document().start.player_named(player)?;
    let (is_locked, player) = (starter.locked.contains(player), player.clone());
    let toggle = move |editor: &mut Editor<'_>| {
        let mut changed = editor.world().starter().cloned().unwrap_or_default();
        if !changed.locked.remove(&player) {
            changed.locked.insert(player.clone());
        }
        editor.perform(starter::set(editor.world(), Some(changed)));
    };
    Some(Choice::new(tr!("starter-locked-for-pupils"), toggle).current(is_locked))
}
