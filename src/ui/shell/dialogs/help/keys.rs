//! The list of keys in Help.

use egui::Ui;

use crate::present::tr;
use crate::ui::kit::tokens::{BODY, plain, semibold, tokens};
use crate::ui::kit::widgets::{self, RowLayout};
use crate::ui::panels::actions::Action;

/// The actions' shortcuts, and then the keys that single panes handle. Each line of `help-keys`
/// is some keys, a bar, and what they do.
pub(super) fn show(ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let of_panes = tr!("help-keys");
    let of_panes = of_panes.lines().filter_map(|line| line.split_once('|'));
    let of_actions: Vec<_> = Action::shortcut_help(ui).collect();
    let of_actions = of_actions.iter().map(|(keys, meaning)| (keys.as_str(), meaning.as_str()));
    for (keys, meaning) in of_actions.chain(of_panes) {
        let mut row = RowLayout(widgets::next_row(ui, 24.0));
        widgets::label(
            ui,
            row.left([170.0, 24.0], 8.0),
            keys.trim(),
            semibold(BODY),
            tokens(ui).accent,
        );
        widgets::label(ui, row.0, meaning.trim(), plain(BODY), tokens(ui).ink);
    }
}
