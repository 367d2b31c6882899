//! The page on which players are locked.

use std::collections::BTreeSet;

use egui::Ui;

use crate::base::Name;
use crate::model::World;
use crate::present::tr;
use crate::ui::kit::modal::paragraph;
use crate::ui::kit::widgets;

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
