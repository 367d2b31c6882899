//! Gestures that give, change or take away a name, and keep the tiles that use it right.

use super::rename_in_starter::Renaming;
use crate::base::{Message, Name, message};
use crate::edit::history::{Attempt, Gesture};
use crate::edit::ops::Edit;
use crate::edit::usage::{UseTarget, uses};
use crate::model::{
    Binding, Document, Expr, Family, FamilyId, Kind, NameKind, Own, PlayerId, PortableValue, Text,
    Type, Variable, VariableId, World,
};
use crate::syntax::{self, Scope};
use crate::tiles::KnownTile;

pub(crate) fn add_variable(world: &World, player: PlayerId, name: &str, holds: Type) -> Attempt {
    let (id, name) = (world[player].family, free_own_name(world, world[player].family, name)?);
    let mut family = world.definitions()[id].clone();
    family.variables.push(Variable { name: name.clone(), holds, is_deleted: false });
    Ok(Gesture::new(message!("gesture-add-variable", name = &name), vec![Edit::Family(id, family)]))
}

pub(crate) fn set_variable(
    world: &World,
    player: PlayerId,
    variable: VariableId,
    value: PortableValue,
) -> Gesture {
    let (name, player) = (&world.family_of(player)[variable].name, world[player].name.clone());
    Gesture::new(
        message!("gesture-set", player = &player, name = name),
        vec![Edit::Variable { player, variable, value }],
    )
}

/// Deletes a variable or a script. The tiles that use it stay, visibly broken.
pub(crate) fn delete_own(world: &World, id: FamilyId, name: &Name) -> Gesture {
    let mut family = world.definitions()[id].clone();
    match family.own(name) {
        Some(Own::Variable(variable)) => family.variables[variable.index()].is_deleted = true,
        Some(Own::Script(script)) => family.script_mut(script).is_deleted = true,
        None => {}
    }
    Gesture::new(message!("gesture-delete", name = name), vec![Edit::Family(id, family)])
}

/// Renames a variable or a script, and the tiles whose receiver is known to have it.
pub(crate) fn rename_own(world: &World, id: FamilyId, old: &Name, new: &str) -> Attempt {
    let new = free_own_name(world, id, new)?;
    let mut families = rewrite(world, Some(id), &mut |scope, expr| {
        if let Expr::Member { of, name, binding: Binding::Own } = expr
            && name == old
            && scope.family_of(of) == Some(id)
        {
            *name = new.clone();
        }
    });
    for (_, family) in families.iter_mut().filter(|(other, _)| *other == id) {
        match family.own(old) {
            Some(Own::Variable(variable)) => family.variables[variable.index()].name = new.clone(),
            Some(Own::Script(script)) => family.script_mut(script).name = new.clone(),
            None => {}
        }
    }
    let mut edits = relabel_buttons(world, &UseTarget::Own(id, old.clone()), old, &new);
    edits.extend(families.into_iter().map(|(id, family)| Edit::Family(id, family)));
    edits.extend(Renaming { world, owner: Some(id), old, new: &new }.in_starter());
    Ok(Gesture::new(message!("gesture-rename", name = old), edits))
}

pub(crate) fn rename_player(document: &Document, player: PlayerId, new: &str) -> Attempt {
    let world = &document.present;
    let (old, new) = (world[player].name.clone(), Name::checked(new)?);
    if document.has_player_named(&new) {
        return Err(message!("name-taken", name = &new));
    }
    let renamed = rewrite(world, None, &mut |_, expr| match expr {
        Expr::Name(name, NameKind::Player | NameKind::Unknown) if *name == old => {
            *name = new.clone()
        }
        _ => {}
    });
    let mut edits: Vec<_> =
        renamed.into_iter().map(|(id, family)| Edit::Family(id, family)).collect();
    edits.extend(Renaming { world, owner: None, old: &old, new: &new }.in_starter());
    edits.push(Edit::Rename { from: old.clone(), to: new });
    Ok(Gesture::new(message!("gesture-rename", name = &old), edits))
}

fn free_own_name(world: &World, family: FamilyId, name: &str) -> Result<Name, Message> {
    let name = Name::checked(name)?;
    match world.definitions()[family].own(&name) {
        Some(_) => Err(message!("name-taken", name = &name)),
        None => Ok(name),
    }
}

/// The families in which `change` changed a tile, and `always` in any case.
pub(super) fn rewrite(
    world: &World,
    always: Option<FamilyId>,
    change: &mut impl FnMut(&Scope<'_>, &mut Expr),
) -> Vec<(FamilyId, Family)> {
    let rewritten = world
        .definitions()
        .families()
        .map(|(id, old)| (id, old, syntax::rewrite_family(world, id, change)));
    rewritten
        .filter(|(id, old, new)| Some(*id) == always || *old != new)
        .map(|(id, _, new)| (id, new))
        .collect()
}

/// Changes the label of each button that says a script's name and calls it.
fn relabel_buttons(world: &World, subject: &UseTarget, old: &Name, new: &Name) -> Vec<Edit> {
    let users =
        uses(world, subject).into_iter().filter_map(|found| world.player_named(&found.player));
    let buttons = users
        .filter(|&id| world[id].kind == Kind::Button)
        .flat_map(|id| world.members(world[id].family));
    let relabel = |&id: &PlayerId| {
        let (tile, value) =
            (KnownTile::Characters.id(), PortableValue::Text(Text::new(new.as_str()).ok()?));
        (*world[id].properties.characters == **old).then(|| Edit::Property {
            player: world[id].name.clone(),
            tile,
            value,
        })
    };
    buttons.filter_map(relabel).collect()
}
