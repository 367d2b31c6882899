//! Adding tiles with a click or a key instead of a drag.

use crate::base::message;
use crate::edit::{Fragment, LinePath, Target, scripts};
use crate::model::ScriptName;
use crate::present::tr;
use crate::syntax::Scope;
use crate::ui::panels::tiles;
use crate::ui::panels::view::{Editor, ScriptKey};

/// Adds tiles at the cursor of the last edited script, or else at the end of the selected player's
/// last script, or else as a new script.
pub(crate) fn add_at_cursor(editor: &mut Editor<'_>, fragment: &Fragment) {
    let (world, player) = (editor.world(), editor.selected());
    let last_edited = editor
        .view
        .last_script
        .as_ref()
        .and_then(|key| key.find(world))
        .filter(|it| it.player == player);
    let Some(script) = last_edited.or(world.scripts_of(player).last()) else {
        let (id, mut draft) = scripts::fresh(world, world[player].family, &tr!("name-script"));
        let (family, name) = (draft.family, draft.script.name.clone());
        let (target, fragment) = fragment.starting_script(&Scope::of_player(world, player));
        let script = draft.put(&target, &fragment).and_then(|_| draft.finish());
        editor.attempt(script.map(|it| {
            scripts::store(
                world,
                message!("gesture-add-script", name = &name),
                vec![(family, id, it)],
            )
        }));
        return editor
            .reveal(ScriptName { player: world[player].name.clone(), script: name }, None);
    };
    let cursor = last_edited
        .and_then(|_| editor.view.cards.get(&ScriptKey::of(world, script)))
        .map(|card| card.cursor.clone());
    let end = || Target::Gap(LinePath::top(world.script(script).tiles.len()));
    let target = cursor.and_then(|it| it.target_for(&scripts::draft(world, script), fragment));
    let fits_a_gap = fragment.as_lines(&Scope::of_player(world, script.player)).is_some();
    tiles::insert(
        editor,
        script,
        &target.unwrap_or_else(|| if fits_a_gap { end() } else { Target::Beside }),
        fragment,
    );
}
