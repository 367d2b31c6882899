//! Gestures on scripts.

use std::sync::Arc;

use crate::base::{Message, Name, limits, message};
use crate::edit::history::{Attempt, Gesture};
use crate::edit::ops::Edit;
use crate::edit::ops::schedule::Timing;
use crate::edit::script::draft::Draft;
use crate::edit::script::{each_line_mut, each_value_mut};
use crate::model::{
    Binding, Block, Expr, Extras, FamilyId, Line, NameKind, Parameter, PlayerId, Script, ScriptId,
    ScriptRef, ScriptState, Slot, Status, World,
};
use crate::syntax::{self, Scope};

pub(crate) fn draft(world: &World, script: ScriptRef) -> Draft<'_> {
    Draft { world, family: world[script.player].family, script: world.script(script).clone() }
}

/// Stores changed scripts, which may be of different families.
pub(crate) fn store(
    world: &World,
    name: Message,
    scripts: Vec<(FamilyId, ScriptId, Script)>,
) -> Gesture {
    let mut families = std::collections::BTreeMap::new();
    for (family, id, script) in scripts {
        let scripts = &mut families
            .entry(family)
            .or_insert_with(|| world.definitions()[family].clone())
            .scripts;
        match scripts.get_mut(id.index()) {
            Some(old) => *old = Arc::new(script),
            None => scripts.push(Arc::new(script)),
        }
    }
    Gesture::new(name, families.into_iter().map(|(id, family)| Edit::Family(id, family)).collect())
}

/// Changes one script through a draft of it.
pub(crate) fn change(
    world: &World,
    script: ScriptRef,
    name: Message,
    work: impl FnOnce(&mut Draft<'_>) -> Result<(), Message>,
) -> Attempt {
    let mut draft = draft(world, script);
    work(&mut draft)?;
    Ok(store(world, name, vec![(draft.family, script.script, draft.finish()?)]))
}

/// An empty script whose name is free in its family, and the id that it will have.
pub(crate) fn fresh<'w>(world: &'w World, family: FamilyId, stem: &str) -> (ScriptId, Draft<'w>) {
    let definition = &world.definitions()[family];
    let name = free_name(world, family, &Name::new(&format!("{stem}1")));
    let script = Script::new(name, Block::new());
    (ScriptId::at(definition.scripts.len()), Draft { world, family, script })
}

/// Adds an empty script that has `status` in this player. Returns its name.
pub(crate) fn add_empty(
    world: &World,
    player: PlayerId,
    stem: &str,
    status: Status,
) -> (Name, Gesture) {
    let (id, Draft { family, script, .. }) = fresh(world, world[player].family, stem);
    let name = script.name.clone();
    let mut gesture =
        store(world, message!("gesture-add-script", name = &name), vec![(family, id, script)]);
    if status != Status::Normal {
        let (player, timing) = (world[player].name.clone(), Timing::Status(status));
        gesture.edits.push(Edit::Script { player, script: id, timing });
    }
    (name, gesture)
}

/// `wanted`, or else a numbered name that is free. Names that broken tiles still call are avoided,
/// since those tiles would start to run the new script.
fn free_name(world: &World, family: FamilyId, wanted: &Name) -> Name {
    let missing = syntax::missing_members(world, family);
    wanted.or_numbered(|name| {
        world.definitions().own(family, name).is_some() || missing.contains(name)
    })
}

/// Adds a script to a family, under its own name if that is free. Calls of itself follow it.
pub(crate) fn add_copy(world: &World, family: FamilyId, original: &Script) -> Gesture {
    let definition = &world.definitions()[family];
    let name = match definition.own(&original.name) {
        Some(_) => free_name(world, family, &original.name),
        None => original.name.clone(),
    };
    let mut script = Script { name: name.clone(), ..original.clone() };
    each_value_in(&mut script, &mut |expr| {
        if let Expr::Member { of, name: called, binding: Binding::Own } = expr
            && **of == Expr::Me
            && *called == original.name
        {
            *called = name.clone();
        }
    });
    store(
        world,
        message!("gesture-add-script", name = &name),
        vec![(family, ScriptId::at(definition.scripts.len()), script)],
    )
}

/// Replaces a script's tiles with those of a text. Lines that cannot be read are kept.
pub(crate) fn set_text(world: &World, script: ScriptRef, text: &str) -> Gesture {
    let Draft { family, script: mut new, .. } = draft(world, script);
    new.tiles = syntax::read_block(&mut Scope::of_script(world, family, &new), text);
    store(
        world,
        message!("gesture-edit-text", name = &new.name),
        vec![(family, script.script, new)],
    )
}

/// Changes one of a player's status, `every` and fires per tick for a script.
pub(crate) fn set_state(
    world: &World,
    script: ScriptRef,
    change: impl FnOnce(&mut ScriptState),
) -> Attempt {
    let (mut state, definition) = (*world.state(script), world.script(script));
    change(&mut state);
    if state.status != Status::Normal && !definition.parameters.is_empty() {
        return Err(message!("fault-has-parameters", name = &definition.name));
    }
    if ![state.every, state.fires_per_tick].iter().all(|rate| (1..=limits::RATE).contains(rate)) {
        return Err(message!("rate-out-of-range", limit = limits::RATE));
    }
    let timing = match world.state(script) {
        old if old.every != state.every => Timing::Every(state.every),
        old if old.fires_per_tick != state.fires_per_tick => {
            Timing::FiresPerTick(state.fires_per_tick)
        }
        _ => Timing::Status(state.status),
    };
    let edit =
        Edit::Script { player: world[script.player].name.clone(), script: script.script, timing };
    Ok(Gesture::new(message!("gesture-script-status", name = &definition.name), vec![edit]))
}

/// Moves a ticking script to a place in the ticker queue, from 0.
pub(crate) fn move_ticker(world: &World, script: ScriptRef, place: usize) -> Gesture {
    let player = world[script.player].name.clone();
    let edit = Edit::Script { player, script: script.script, timing: Timing::Place(place) };
    Gesture::new(message!("gesture-move-ticker", name = &world.script(script).name), vec![edit])
}

/// Adds a parameter. The script can then only be called, so it stops wherever it had a status.
pub(crate) fn add_parameter(world: &World, script: ScriptRef, name: &str, slot: Slot) -> Attempt {
    let name = Name::checked(name)?;
    change(world, script, message!("gesture-add-parameter", name = &name), |draft| {
        check_no_local(&mut draft.script, &name)?;
        draft.script.parameters.push(Parameter { name, slot, extras: Extras::new() });
        Ok(())
    })
}

/// Deletes a parameter. The tiles that use it stay, visibly broken.
pub(crate) fn delete_parameter(world: &World, script: ScriptRef, name: &Name) -> Attempt {
    change(world, script, message!("gesture-delete", name = name), |draft| {
        draft.script.parameters.retain(|parameter| parameter.name != *name);
        Ok(())
    })
}

/// Renames every parameter and local name of a script that has that name, with their tiles.
pub(crate) fn rename_local(world: &World, script: ScriptRef, old: &Name, new: &str) -> Attempt {
    let new = Name::checked(new)?;
    let rename = |name: &mut Name| *name = if name == old { new.clone() } else { name.clone() };
    change(world, script, message!("gesture-rename", name = old), |Draft { script, .. }| {
        check_no_local(script, &new)?;
        for parameter in &mut script.parameters {
            rename(&mut parameter.name);
        }
        each_value_in(script, &mut |expr| {
            if let Expr::Name(name, NameKind::Local) = expr {
                rename(name);
            }
        });
        each_line_mut(&mut script.tiles, &mut |line| {
            if let Line::Let { name, .. } | Line::For { name, .. } = line {
                rename(name);
            }
        });
        Ok(())
    })
}

/// The names of a script's parameters, and of its `let` and `for` tiles.
pub(crate) fn local_names(script: &mut Script) -> Vec<Name> {
    let mut names: Vec<_> =
        script.parameters.iter().map(|parameter| parameter.name.clone()).collect();
    each_line_mut(&mut script.tiles, &mut |line| {
        if let Line::Let { name, .. } | Line::For { name, .. } = line {
            names.push(name.clone());
        }
    });
    names
}

fn check_no_local(script: &mut Script, name: &Name) -> Result<(), Message> {
    if local_names(script).contains(name) {
        Err(message!("name-taken", name = name))
    } else {
        Ok(())
    }
}

/// Visits every value tile of a script, the loose ones included.
pub(super) fn each_value_in(script: &mut Script, visit: &mut impl FnMut(&mut Expr)) {
    for expr in &mut script.loose {
        each_value_mut(expr, visit);
    }
    each_line_mut(&mut script.tiles, &mut |line| {
        for expr in line.slots_mut() {
            each_value_mut(expr, visit);
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::edit::History;
    use crate::model::{Document, Kind};
    use crate::tests::sample;

    #[test]
    fn a_new_script_takes_no_name_that_a_broken_tile_still_calls() {
        let mut world = sample::empty();
        let car = sample::add(&mut world, "Car", Kind::Rectangle, "World", &[]);
        let (root, family) = (world.root(), world[car].family);
        sample::add_script(&mut world, car, "script1", "");
        sample::add_script(&mut world, car, "drive", "script1()\nscript2()");
        sample::add_script(&mut world, root, "start", "do(Car.script3)\nbroadcast(\"script4\")");
        let deleting = crate::edit::names::delete_own(&world, family, &"script1".into());
        let mut document = Document::starting_at(world);
        History::default().perform(&mut document, deleting).unwrap();

        let world = &document.present;
        assert_eq!(fresh(world, family, "script").1.script.name.as_str(), "script5");
        assert_eq!(fresh(world, world[root].family, "script").1.script.name.as_str(), "script1");
    }

    #[test]
    fn a_copied_script_calls_itself_and_still_the_built_in_that_its_original_hides() {
        let mut world = sample::empty();
        let car = sample::add(&mut world, "Car", Kind::Rectangle, "World", &[]);
        sample::add_script(&mut world, car, "turn", "$turn(5)\nturn()");
        let (family, mut original) =
            (world[car].family, world.family_of(car)[ScriptId::at(0)].clone());
        original.loose.push(syntax::read_value(&Scope::new(&world, family), "turn()").unwrap());

        let copying = add_copy(&world, family, &original);
        let mut document = Document::starting_at(world);
        History::default().perform(&mut document, copying).unwrap();
        let copy = &document.present.family_of(car)[ScriptId::at(1)];
        let mut scope = Scope::new(&document.present, family);
        assert_eq!(syntax::write_block(&mut scope, &copy.tiles), ["$turn(5)", "turn2()"]);
        assert_eq!(syntax::write_value(&scope, &copy.loose[0]), "turn2()");
    }
}
