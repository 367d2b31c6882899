//! What a click on a part of a tile does.

use std::rc::Rc;

use egui::Rect;

use crate::base::{Message, Name, message};
use crate::edit::script_draft::Draft;
use crate::edit::{Fragment, GestureId, LinePath, Target, ValuePath, literal_for, scripts};
use crate::model::{
    Assignment, Expr, Line, NameKind, Operator, PlayerId, ScriptName, Slot, Type, World,
};
use crate::present::layout::{Click, assignment_key, operator_key};
use crate::present::wording::word_for;
use crate::present::{say_key, tr};
use crate::syntax::{self, Meaning};
use crate::tiles::{KnownTile, Referent};
use crate::ui::panels::popover::{
    Choice, Setter, TextEntry, ValueRequest, ask_text, choose, find_tile, pick_note,
    pick_own_color, pick_value,
};
use crate::ui::panels::starter::condition;
use crate::ui::panels::view::{Editor, ScriptKey};
use crate::ui::panels::{costumes, sounds};

/// Where the tiles are that a click changes.
#[derive(Clone)]
pub(crate) enum TileLocation {
    Script(ScriptKey),
    /// A row of the viewer, whose tile can be set up before it is tried or dragged.
    ViewerRow(usize),
    /// The condition of the starter's test with this index.
    Goal(usize),
}

impl TileLocation {
    fn draft<'w>(&self, editor: &Editor<'w>) -> Option<(PlayerId, Draft<'w>)> {
        let world = editor.world();
        match self {
            Self::Script(key) => {
                key.find(world).map(|script| (script.player, scripts::draft(world, script)))
            }
            Self::ViewerRow(row) => {
                let (me, mut draft) = (
                    editor.selected(),
                    scripts::fresh(world, world[editor.selected()].family, "").1,
                );
                match editor.view.viewer.fragment(*row)?.clone() {
                    Fragment::Lines(lines) => draft.script.tiles = lines,
                    Fragment::Value(value) => draft.script.loose.push(value),
                }
                Some((me, draft))
            }
            Self::Goal(index) => Some((world.root(), condition::draft(world, *index)?)),
        }
    }

    fn change(
        &self,
        editor: &mut Editor<'_>,
        id: Option<GestureId>,
        work: impl FnOnce(&mut Draft<'_>) -> Option<()>,
    ) {
        let Some((_, mut draft)) = self.draft(editor) else { return };
        if work(&mut draft).is_none() {
            return;
        }
        match self {
            Self::Script(key) => {
                let (world, family) = (draft.world, draft.family);
                let store = |script| {
                    scripts::store(
                        world,
                        message!("gesture-change-tile"),
                        vec![(family, key.script, script)],
                    )
                };
                editor.attempt(draft.finish().map(|script| store(script).part_of(id)));
            }
            Self::ViewerRow(row) => {
                let fragment = draft
                    .script
                    .loose
                    .pop()
                    .map_or(Fragment::Lines(draft.script.tiles), Fragment::Value);
                editor.view.viewer.replace_fragment(*row, fragment);
            }
            Self::Goal(index) => condition::store(editor, *index, draft, id),
        }
    }

    pub(crate) fn setter(&self, path: &ValuePath) -> Setter {
        let (location, path) = (self.clone(), path.clone());
        Rc::new(move |editor, value, id| {
            location
                .change(editor, id, |draft| path.value_mut(&mut draft.script).map(|it| *it = value))
        })
    }
}

/// Handles a click on part of a tile. `typed` is the text, if typing stood in for the click.
pub(crate) fn click(
    editor: &mut Editor<'_>,
    location: &TileLocation,
    click: &Click,
    anchor: Rect,
    typed: Option<String>,
) -> Option<()> {
    let (me, draft) = location.draft(editor)?;
    match click {
        Click::Slot(path) => fill_slot(editor, location, (me, &draft), path, anchor, typed)?,
        Click::Operator(path) => {
            let Expr::Binary { operator: current, .. } = *path.value(&draft.script)? else {
                return None;
            };
            let kind = |it: Operator| (it.is_logic(), it.is_comparison());
            let choice = |&new: &Operator| {
                let (location, path, key) = (location.clone(), path.clone(), operator_key(new));
                let set = move |draft: &mut Draft<'_>| {
                    let Expr::Binary { operator, .. } = path.value_mut(&mut draft.script)? else {
                        return None;
                    };
                    *operator = new;
                    draft.forgive_answer(&path);
                    Some(())
                };
                let help = say_key(&format!("operator-{key}.help"), &[]).unwrap_or_default();
                Choice::new(word_for("operator", key), move |editor| {
                    location.change(editor, None, &set)
                })
                .current(new == current)
                .detail(help)
            };
            choose(
                editor,
                anchor,
                Operator::ALL.iter().filter(|&&it| kind(it) == kind(current)).map(choice).collect(),
            );
        }
        Click::Assignment(path) => {
            let Line::Assign { how: current, .. } = *path.line(&draft.script)? else { return None };
            let choice = |&new: &Assignment| {
                let (location, path) = (location.clone(), path.clone());
                let set = move |draft: &mut Draft<'_>| {
                    let Line::Assign { how, value, .. } = path.line_mut(&mut draft.script)? else {
                        return None;
                    };
                    // The number that it was set to is a place, and seldom makes a good step.
                    if *how == Assignment::Set && new != *how && matches!(value, Expr::Number(_)) {
                        *value = new.first_step();
                    }
                    *how = new;
                    Some(())
                };
                Choice::new(word_for("assignment", assignment_key(new)), move |editor| {
                    location.change(editor, None, &set)
                })
                .current(new == current)
            };
            choose(editor, anchor, Assignment::ALL.iter().map(choice).collect());
        }
        Click::Rename(name) => {
            let TileLocation::Script(key) = location else { return None };
            rename_local(editor, anchor, key.clone(), name.clone());
        }
        Click::Text(path) => edit_text(editor, location.clone(), &draft, path.clone(), anchor)?,
        Click::Resize { tile, adds } => {
            location.change(editor, None, |draft| resize(draft, tile, *adds))
        }
        Click::Jump(path) => {
            let Expr::Member { of, name, .. } = path.value(&draft.script)? else { return None };
            let player =
                if let Expr::Name(player, _) = &**of { player } else { &draft.world[me].name };
            editor.reveal(ScriptName { player: player.clone(), script: name.clone() }, None);
        }
    }
    Some(())
}

fn fill_slot(
    editor: &mut Editor<'_>,
    location: &TileLocation,
    (me, draft): (PlayerId, &Draft<'_>),
    path: &ValuePath,
    anchor: Rect,
    typed: Option<String>,
) -> Option<()> {
    let (current, slot) = (path.value(&draft.script)?.clone(), draft.slot(path));
    let scope = path.scope(draft.world, draft.family, &draft.script);
    let wanted = match (scope.gives(&current), slot, location) {
        (Slot::Of(given), ..) if slot.takes(given) => given,
        (_, Slot::Of(wanted @ (Type::Player | Type::Script | Type::Picture)), _) => wanted,
        (.., TileLocation::Script(key)) => {
            find_tile(editor, anchor, key.clone(), Target::Slot(path.clone()), typed.as_deref());
            return Some(());
        }
        _ => return None,
    };
    let offering = match (path.parent(), path.line().and_then(|it| it.line(&draft.script))) {
        (Some((outer, _)), _) => outer.value(&draft.script)?.parts().first().copied(),
        (None, Some(Line::Assign { target, .. })) => Some(target),
        _ => None,
    };
    let tile = match offering.and_then(|it| scope.meaning(it)) {
        Some(Meaning::Builtin(tile)) => Some(tile),
        _ => None,
    };
    let (choices, set) = (tile.map_or(&[][..], |tile| tile.choices), location.setter(path));
    let is_sensor =
        tile.is_some_and(|it| it.is(KnownTile::ColorSees)) && path.parts.last() == Some(&1);
    let sensing = offering.filter(|_| is_sensor).and_then(|it| receiver(draft.world, me, it));
    if let (Some(player), Expr::Color(color)) = (sensing, &current) {
        pick_own_color(editor, anchor, player, *color, set);
        return Some(());
    }
    let locals = Some(scope.local_names().cloned().collect());
    let request = ValueRequest { anchor, me, current, wanted, slot, choices, locals, typed, set };
    match tile.and_then(|tile| tile.names) {
        Some(Referent::Sound) => sounds::pick(editor, anchor, &request.current, &request.set),
        Some(Referent::Costume)
            if matches!(request.current, Expr::Text(_))
                && let Some(player) = offering.and_then(|it| receiver(draft.world, me, it)) =>
        {
            costumes::pick(editor, anchor, player, &request.current, &request.set)
        }
        Some(Referent::Note) if slot.takes(Type::Text) => pick_note(editor, request),
        _ => pick_value(editor, request),
    }
    Some(())
}

/// The player that a tile is for, if that is known without running.
fn receiver(world: &World, me: PlayerId, member: &Expr) -> Option<PlayerId> {
    let Expr::Member { of, .. } = member else { return None };
    match &**of {
        Expr::Me => Some(me),
        Expr::Name(name, NameKind::Player) => world.player_named(name),
        _ => None,
    }
}

fn resize(draft: &mut Draft<'_>, tile: &ValuePath, adds: bool) -> Option<()> {
    let slot = draft.slot(&tile.part(tile.value(&draft.script)?.parts().len()));
    let (Expr::List(items) | Expr::Call { arguments: items, .. }) =
        tile.value_mut(&mut draft.script)?
    else {
        return None;
    };
    if adds {
        let like_the_last =
            items.last().filter(|it| slot == Slot::Any && crate::edit::is_literal(it)).cloned();
        items.push(like_the_last.unwrap_or_else(|| literal_for(slot)));
    } else {
        let dropped = items.pop().filter(|it| !crate::edit::is_literal(it));
        draft.script.loose.extend(dropped);
    }
    Some(())
}

pub(crate) fn rename_local(editor: &mut Editor<'_>, anchor: Rect, key: ScriptKey, name: Name) {
    ask_text(editor, anchor, TextEntry::new(tr!("entry-name"), &name), move |editor, new| {
        let script = key.find(editor.world()).ok_or_else(|| message!("fault-no-script"))?;
        editor.perform(scripts::rename_local(editor.world(), script, &name, new.trim())?);
        Ok(())
    });
}

/// Edits a note, or the text of a line that could not be read.
fn edit_text(
    editor: &mut Editor<'_>,
    location: TileLocation,
    draft: &Draft<'_>,
    path: LinePath,
    anchor: Rect,
) -> Option<()> {
    let (Line::Note(text) | Line::Broken { text, .. }) = path.line(&draft.script)? else {
        return None;
    };
    ask_text(editor, anchor, TextEntry::new(tr!("entry-text"), text.trim()), move |editor, new| {
        let (_, draft) = location.draft(editor).ok_or_else(|| message!("fault-no-script"))?;
        let line = rewritten(&draft, &path, new)?;
        location
            .change(editor, None, |draft| path.line_mut(&mut draft.script).map(|old| *old = line));
        Ok(())
    });
    Some(())
}

fn rewritten(draft: &Draft<'_>, path: &LinePath, text: &str) -> Result<Line, Message> {
    match path.line(&draft.script) {
        Some(Line::Broken { cause, body, .. }) => {
            let is_else = text.trim_start().starts_with("el");
            match syntax::read_block(&mut draft.scope(path), text).pop() {
                Some(Line::Broken { cause, .. }) if !is_else => Err(cause),
                // The script is read again as a whole, which joins the line to its block.
                Some(_) => Ok(Line::Broken {
                    text: text.trim().to_owned(),
                    cause: cause.clone(),
                    body: body.clone(),
                }),
                None => Err(message!("syntax-missing-value")),
            }
        }
        _ => Ok(Line::Note(format!(" {}", text.trim()))),
    }
}
