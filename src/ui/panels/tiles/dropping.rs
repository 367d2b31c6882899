//! Turns dropped, inserted and removed tiles into edits of the project.

use super::{DropTarget, TileDrag};
use crate::base::{Message, message};
use crate::edit::script_draft::Draft;
use crate::edit::{Attempt, Edit, Fragment, LinePath, Target, TileSource, ValuePath, scripts};
use crate::model::{Expr, Kind, Line, PlayerId, ScriptId, ScriptRef};
use crate::present::tr;
use crate::ui::panels::view::{Editor, ScriptKey, View};
use crate::ui::panels::{stage, starter, time};
use crate::{scene, syntax};

/// Drops the dragged tiles. Returns false if they should fly back to where they came from.
pub(super) fn drop_tiles(editor: &mut Editor<'_>, drag: &TileDrag) -> bool {
    let world = editor.world();
    let Some(owner) = world.player_named(&drag.owner) else { return false };
    let source = drag.origin.as_ref().map(|origin| {
        (
            origin.script.script,
            Draft { world, family: origin.family, script: (*origin.remainder).clone() },
        )
    });
    let attempt = match &drag.drop_target {
        DropTarget::Nothing => return false,
        DropTarget::Bin => match source {
            Some(source) => store(message!("gesture-delete-tiles"), vec![source]),
            None => return false,
        },
        DropTarget::Stage(_) | DropTarget::Plot(_) | DropTarget::Breakpoints => {
            match drop_copy(editor, drag, owner) {
                Ok(()) => return drag.origin.is_none(),
                Err(cause) => Err(cause),
            }
        }
        DropTarget::Goal(index, slot) => {
            return starter::condition::put(editor, *index, Some(slot), &drag.fragment);
        }
        DropTarget::Script(_, Err(cause)) => Err(cause.clone()),
        DropTarget::Script(key, Ok(aim)) => {
            let Some(script) = key.find(world) else { return false };
            let fragment = drag.fragment.handed_over(world, owner, script.player);
            let destination = (script.script, scripts::draft(world, script));
            transfer(editor.view, source, destination, &aim.target, &fragment)
                .inspect(|_| follow(editor.view, key, &aim.target, &fragment))
        }
        DropTarget::NewScript(player) => {
            let Some(player) = world.player_named(player) else { return false };
            let fragment = drag.fragment.handed_over(world, owner, player);
            match source {
                Some((id, draft)) if !drag.held.prefers_lines => transfer(
                    editor.view,
                    Some((id, draft.clone())),
                    (id, draft),
                    &Target::Beside,
                    &drag.fragment,
                ),
                source => {
                    let (id, draft) =
                        scripts::fresh(world, world[player].family, &tr!("name-script"));
                    let (target, fragment) =
                        fragment.starting_script(&draft.scope(&LinePath::top(0)));
                    editor.view.reveal = Some((
                        crate::model::ScriptName {
                            player: world[player].name.clone(),
                            script: draft.script.name.clone(),
                        },
                        None,
                    ));
                    transfer(editor.view, source, (id, draft), &target, &fragment)
                }
            }
        }
    };
    let is_placed = attempt.is_ok();
    // Tiles that are put back where they were leave nothing to undo or to save.
    let is_no_op =
        |edit: &Edit| matches!(edit, Edit::Family(id, new) if *new == world.definitions()[*id]);
    if !attempt.as_ref().is_ok_and(|gesture| gesture.edits.iter().all(is_no_op)) {
        editor.attempt(attempt);
    }
    is_placed
}

/// Drops a copy of the tiles on the stage, a plot or the breakpoint list.
fn drop_copy(editor: &mut Editor<'_>, drag: &TileDrag, owner: PlayerId) -> Result<(), Message> {
    let world = editor.world();
    let value = if let Fragment::Value(it) = &drag.fragment {
        Some(time::in_world_scope(world, owner, it))
    } else {
        None
    };
    let plot_at = |point| {
        scene::frontmost(world, point, &|_| true).filter(|&id| world[id].kind == Kind::Plot)
    };
    let gesture = match (&drag.drop_target, value) {
        (DropTarget::Breakpoints, Some(test)) => {
            return time::breakpoints::pause_when(editor, test);
        }
        (DropTarget::Plot(name), Some(value)) => time::plots::put(
            editor,
            name.as_ref().and_then(|it| world.player_named(it)),
            value,
            false,
        )?,
        (DropTarget::Stage(point), Some(value)) if let Some(plot) = plot_at(*point) => {
            time::plots::put(editor, Some(plot), value, true)?
        }
        (DropTarget::Stage(point), _) => {
            let adding = stage::player_from_tiles(editor, owner, &drag.fragment, *point)?;
            stage::ask_for_words(editor, &adding);
            adding.1
        }
        _ => return Err(message!("drop-no-place")),
    };
    editor.perform(gesture);
    Ok(())
}

/// Puts new tiles into a script, as the keyboard and the clipboard do.
pub(crate) fn insert(
    editor: &mut Editor<'_>,
    script: ScriptRef,
    target: &Target,
    fragment: &Fragment,
) {
    let world = editor.world();
    let attempt = transfer(
        editor.view,
        None,
        (script.script, scripts::draft(world, script)),
        target,
        fragment,
    );
    if attempt.is_ok() {
        follow(editor.view, &ScriptKey::of(world, script), target, fragment);
    }
    editor.attempt(attempt);
}

pub(crate) fn remove(editor: &mut Editor<'_>, script: ScriptRef, source: &TileSource) {
    let attempt =
        scripts::change(editor.world(), script, message!("gesture-delete-tiles"), |draft| {
            let literal = covered_literal(editor.view, draft, source);
            draft.take(source, literal).map(drop).ok_or_else(|| message!("drop-no-place"))
        });
    editor.attempt(attempt);
}

type IdAndDraft<'w> = (ScriptId, Draft<'w>);

/// Puts `fragment` into `destination`. `source` is the script it came from, with it removed.
fn transfer<'w>(
    view: &mut View,
    mut source: Option<IdAndDraft<'w>>,
    destination: IdAndDraft<'w>,
    target: &Target,
    fragment: &Fragment,
) -> Attempt {
    let name = if source.is_some() {
        message!("gesture-move-tiles")
    } else {
        message!("gesture-add-tile")
    };
    let is_new = source.is_none();
    let same = source.take_if(|(id, it)| (*id, it.family) == (destination.0, destination.1.family));
    let (id, mut draft) = same.unwrap_or(destination);
    let covered = if is_new {
        let fragment = with_fresh_name(&mut draft, fragment);
        draft.put(target, &fragment)?
    } else {
        draft.put_moved(target, fragment)?
    };
    for (path, literal) in &covered {
        remember_covered_literal(view, &draft, path, literal);
    }
    store(name, source.into_iter().chain([(id, draft)]).collect())
}

fn store(name: Message, drafts: Vec<IdAndDraft<'_>>) -> Attempt {
    let world =
        drafts.first().map(|(_, draft)| draft.world).ok_or_else(|| message!("drop-no-place"))?;
    let finished = drafts.into_iter().map(|(id, draft)| Ok((draft.family, id, draft.finish()?)));
    Ok(scripts::store(world, name, finished.collect::<Result<_, Message>>()?))
}

/// A lone new `let` or `for` gets a name that the script does not use yet.
fn with_fresh_name(draft: &mut Draft<'_>, fragment: &Fragment) -> Fragment {
    let mut fragment = fragment.clone();
    if let Fragment::Lines(lines) = &mut fragment
        && let [line] = lines.as_mut_slice()
        && line.blocks().iter().all(|block| block.is_empty())
        && let Line::Let { name, .. } | Line::For { name, .. } = line
    {
        let taken = scripts::local_names(&mut draft.script);
        *name = name.or_numbered(|it| taken.iter().any(|other| other.as_str() == it));
    }
    fragment
}

/// Moves a script's cursor to what has just been put in.
fn follow(view: &mut View, script: &ScriptKey, target: &Target, fragment: &Fragment) {
    let lines = if let Fragment::Lines(lines) = fragment { lines.len() } else { 1 };
    view.cards.entry(script.clone()).or_default().cursor.follow(target, lines);
}

fn text_at(draft: &Draft<'_>, path: &ValuePath) -> Option<String> {
    let scope = path.scope(draft.world, draft.family, &draft.script);
    Some(syntax::write_value(&scope, path.value(&draft.script)?))
}

fn remember_covered_literal(
    view: &mut View,
    draft: &Draft<'_>,
    path: &ValuePath,
    literal: &Expr,
) -> Option<()> {
    const MAX_REMEMBERED: usize = 1_000;
    let tile = text_at(draft, path)?;
    let entries = draft.signatures(path)?.map(|slot| (slot, tile.clone(), literal.clone()));
    view.covered_literals.splice(..0, entries);
    view.covered_literals.truncate(MAX_REMEMBERED);
    Some(())
}

/// The literal that was in a slot before the tile at `source` was dropped on it.
pub(super) fn covered_literal(view: &View, draft: &Draft<'_>, source: &TileSource) -> Option<Expr> {
    let TileSource::Value(path) = source else { return None };
    let (signatures, text) = (draft.signatures(path)?, text_at(draft, path)?);
    let ranked = view.covered_literals.iter().filter_map(|(slot, tile, literal)| {
        Some(((*tile != text, signatures.iter().position(|it| it == slot)?), literal))
    });
    ranked.min_by_key(|(rank, _)| *rank).map(|(_, literal)| literal.clone())
}
