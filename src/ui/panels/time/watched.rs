//! What a watcher shows: whose value it is, and why it is so.

use egui::Rect;

use super::{value_label, why};
use crate::base::message;
use crate::engine::Member;
use crate::model::{Expr, PlayerId, World};
use crate::syntax::{Meaning, Scope};
use crate::tiles;
use crate::ui::kit::art::Icon;
use crate::ui::panels::menus::for_player;
use crate::ui::panels::popover::choose;
use crate::ui::panels::view::Editor;

/// The owner and the variable or property that a watched tile reads, if it does no more than that.
pub(crate) fn member(world: &World, tile: &Expr) -> Option<(PlayerId, Member)> {
    let (scope, Expr::Member { of, .. }) = (Scope::of_player(world, world.root()), tile) else {
        return None;
    };
    let owner = match scope.meaning(of) {
        Some(Meaning::Player(owner)) => owner,
        _ => (**of == Expr::Me).then(|| world.root())?,
    };
    match scope.meaning(tile)? {
        Meaning::Variable(_, variable) => Some((owner, Member::Variable(variable))),
        Meaning::Builtin(tile) if tile.property().is_some() => {
            Some((owner, Member::Property(tiles::named(tile.name)?)))
        }
        _ => None,
    }
}

/// Asks why a watcher shows what it does. If it reads several values, the user picks one.
pub(crate) fn ask_why(editor: &mut Editor<'_>, anchor: Rect, watcher: PlayerId) {
    let (world, mut found) = (editor.world(), Vec::new());
    for tile in &world.family_of(watcher).watching {
        tile.each(&mut |part| {
            if let Some((owner, member)) = member(world, part) {
                let label = value_label(world, part);
                if found.iter().all(|(_, _, other)| *other != label) {
                    found.push((owner, member, label));
                }
            }
        });
    }
    let choice = |(owner, member, label): &(PlayerId, Member, String)| {
        let (member, what) = (*member, label.clone());
        let ask =
            move |editor: &mut Editor<'_>, id| why::ask(editor, anchor, id, member, what.clone());
        for_player(label.clone(), &world[*owner].name, ask).icon(Icon::Help)
    };
    match found.as_slice() {
        [] => editor.refuse(&message!("why-nothing-watched", name = &world[watcher].name)),
        [(owner, member, label)] => why::ask(editor, anchor, *owner, *member, label.clone()),
        _ => choose(editor, anchor, found.iter().map(choice).collect()),
    }
}
