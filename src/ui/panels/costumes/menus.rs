//! The menu of one costume, and the menu in the slot of `wear`.

use egui::Rect;

use crate::base::{Name, message};
use crate::edit::{UseTarget, costumes, uses};
use crate::model::{Expr, PlayerId};
use crate::present::tr;
use crate::ui::kit::art::Icon;
use crate::ui::panels::menus::{confirm_deleting, for_player};
use crate::ui::panels::paint;
use crate::ui::panels::popover::{Choice, Setter, TextEntry, ask_text, choose};
use crate::ui::panels::view::Editor;

pub(super) fn open(editor: &mut Editor<'_>, anchor: Rect, player: PlayerId, index: usize) {
    let player = &editor.world()[player];
    let all = player.properties.costumes();
    let item = |label, icon, act: fn(&mut Editor<'_>, PlayerId, usize, Rect)| {
        let costume = all[index].clone();
        for_player(label, &player.name, move |editor, id| {
            // A script may have changed the costumes while the menu was open.
            if editor.world()[id].properties.costumes().get(index) == Some(&costume) {
                act(editor, id, index, anchor);
            }
        })
        .icon(icon)
    };
    let mut choices = vec![
        item(tr!("paint-again"), Icon::Repaint, |editor, id, index, _| {
            paint::repaint_costume(editor, id, index)
        }),
        item(tr!("duplicate"), Icon::Duplicate, |editor, id, index, _| {
            editor.attempt(costumes::duplicate(editor.world(), id, index))
        }),
        item(tr!("rename"), Icon::Text, rename),
    ];
    if index > 0 {
        choices.push(item(tr!("costume-earlier"), Icon::Left, |editor, id, index, _| {
            editor.attempt(costumes::move_to(editor.world(), id, index, index - 1))
        }));
    }
    if index + 1 < all.len() {
        choices.push(item(tr!("costume-later"), Icon::Right, |editor, id, index, _| {
            editor.attempt(costumes::move_to(editor.world(), id, index, index + 1))
        }));
    }
    choices.push(item(tr!("delete"), Icon::Delete, delete).after_separator());
    choose(editor, anchor, choices);
}

fn rename(editor: &mut Editor<'_>, id: PlayerId, index: usize, anchor: Rect) {
    let player = &editor.world()[id];
    let (player, old) = (player.name.clone(), player.properties.costumes()[index].clone());
    ask_text(editor, anchor, TextEntry::new(tr!("entry-name"), &old), move |editor, new| {
        let id = editor.world().require_player(&player)?;
        editor.perform(costumes::rename(editor.document(), id, &old, new.trim())?);
        Ok(())
    });
}

fn delete(editor: &mut Editor<'_>, id: PlayerId, index: usize, anchor: Rect) {
    let world = editor.world();
    let name = &world[id].properties.costumes()[index];
    let found = uses(world, &UseTarget::Costume(world[id].family, name.clone()));
    match costumes::delete(world, id, index) {
        Ok(gesture) => confirm_deleting(editor, anchor, name, found, gesture),
        Err(cause) => editor.refuse(&cause),
    }
}

/// Offers a player's costumes for a slot.
pub(crate) fn pick(
    editor: &mut Editor<'_>,
    anchor: Rect,
    player: PlayerId,
    current: &Expr,
    set: &Setter,
) {
    let player = &editor.world()[player];
    let choice = |(name, number): (&Name, usize)| {
        let (set, value) = (set.clone(), Expr::Text(name.to_string()));
        let is_current = value == *current;
        Choice::new(name.as_str(), move |editor| set(editor, value.clone(), None))
            .current(is_current)
            .detail(number.to_string())
    };
    match player.properties.costumes() {
        [] => editor.refuse(&message!("costumes-none", player = &player.name)),
        all => choose(editor, anchor, all.iter().zip(1..).map(choice).collect()),
    }
}
