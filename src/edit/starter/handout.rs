//! Keeping the teacher's start beside a pupil's work, and following the pupil's renames.

use std::collections::BTreeSet;

use crate::base::Name;
use crate::edit::{History, names};
use crate::model::{Document, FamilyId, Handout, OriginalName, Starter, World};

/// Notes in the handout that a pupil has renamed a player of `world`, or a name of `owner`.
pub(super) fn note_rename(
    handout: &mut Handout,
    world: &World,
    owner: Option<FamilyId>,
    [old, new]: [&Name; 2],
) {
    let scope = match owner {
        None => players_of(&handout.start).collect(),
        Some(family) => own_names_of(handout, world, family),
    };
    let [renamed, deleted] = [old, new].map(|name| {
        Vec::from_iter(scope.iter().filter(|it| handout.name_now(it) == name).cloned())
    });
    if renamed.is_empty() {
        return;
    }
    // Whatever had the new name has been deleted. Tests bring it back, so it needs another.
    let is_taken = |name: &str| {
        scope.iter().any(|it| **handout.name_now(it) == *name)
            || match owner {
                None => world.player_named(name).is_some(),
                Some(family) => world.definitions().own(family, name).is_some(),
            }
    };
    let spare = new.or_numbered(is_taken);
    handout.renamed.extend(deleted.into_iter().map(|it| (it, spare.clone())));
    handout.renamed.extend(renamed.into_iter().map(|it| (it, new.clone())));
    handout.renamed.retain(|original, now| original.name != *now);
}

fn players_of(world: &World) -> impl Iterator<Item = OriginalName> {
    world.all_players().iter().map(|&id| OriginalName::of_player(&world[id].name))
}

/// The variables and scripts that the players of a family were handed out with.
fn own_names_of(handout: &Handout, world: &World, family: FamilyId) -> BTreeSet<OriginalName> {
    let start = &*handout.start;
    let is_in_family = |name| {
        let now = world.player_named(handout.name_now(&OriginalName::of_player(name)));
        now.is_some_and(|id| world[id].family == family)
    };
    let players = start.all_players().iter().map(|&id| &start[id]);
    let families: BTreeSet<_> =
        players.filter(|it| is_in_family(&it.name)).map(|it| it.family).collect();
    let names = families.into_iter().flat_map(|family| {
        let of = &start[start.members(family)[0]].name;
        let own = start.definitions()[family].own_names();
        own.map(|(name, _)| OriginalName { of: Some(of.clone()), name: name.clone() })
    });
    names.collect()
}

/// A project's starter for its teacher to change: the project's own start counts again, and the
/// tests have the names that are in use now.
pub(crate) fn taken_back(start: &World) -> Option<Starter> {
    let starter = start.starter()?;
    let task = start.as_handed_out(starter.tests.clone());
    let tests = in_pupils_names(task, start).starter()?.tests.clone();
    Some(Starter { tests, handout: None, ..starter.clone() })
}

/// A teacher's start, and the locks and tests of its starter, with everything called what the
/// pupil calls it.
pub(crate) fn in_pupils_names(mut task: World, pupil: &World) -> World {
    if let Some(handout) = pupil.starter().and_then(|it| it.handout.as_ref()) {
        let earlier = renamed_before(&task, &handout.start);
        task = with_renames(task, earlier);
        task = with_renames(task, handout.renamed.clone());
    }
    let root = OriginalName::of_player(&task[task.root()].name);
    with_renames(task, [(root, pupil[pupil.root()].name.clone())])
}

/// The players that have another name in the teacher's file than in the pupil's handout, as when
/// the teacher has renamed one since. They are known by their kind and place in player order.
fn renamed_before(task: &World, handout: &World) -> Vec<(OriginalName, Name)> {
    let pairs = task.all_players().iter().zip(handout.all_players());
    pairs
        .map(|(&old, &new)| (&task[old], &handout[new]))
        .filter(|(old, new)| {
            old.kind == new.kind
                && handout.player_named(&old.name).is_none()
                && task.player_named(&new.name).is_none()
        })
        .map(|(old, new)| (OriginalName::of_player(&old.name), new.name.clone()))
        .collect()
}

/// Makes the renames as if all at once. One that cannot be made is left out.
fn with_renames(world: World, renames: impl IntoIterator<Item = (OriginalName, Name)>) -> World {
    let (own, players): (Vec<_>, Vec<_>) = renames
        .into_iter()
        .filter(|(original, new)| original.name != *new)
        .partition(|(original, _)| original.of.is_some());
    let mut document = Document::starting_at(world);
    // Variables and scripts go first, since they are listed by their players' old names.
    for renames in [own, players] {
        // Two things may have swapped names, so each is first given one that nothing has.
        let mut halfway = Vec::new();
        for (index, (old, new)) in renames.into_iter().enumerate() {
            let name = Name::new(&format!("being renamed {index}"));
            if rename(&mut document, &old, &name).is_some() {
                halfway.push((OriginalName { of: old.of, name }, new, old.name));
            }
        }
        for (temporary, new, old) in halfway {
            rename(&mut document, &temporary, &new)
                .or_else(|| rename(&mut document, &temporary, &old));
        }
    }
    document.start
}

fn rename(document: &mut Document, old: &OriginalName, new: &Name) -> Option<()> {
    let world = &document.present;
    let gesture = match &old.of {
        None => names::rename_player(document, world.player_named(&old.name)?, new),
        Some(player) => {
            let family = world[world.player_named(player)?].family;
            world.definitions().own(family, &old.name)?;
            names::rename_own(world, family, &old.name, new)
        }
    };
    History::default().perform(document, gesture.ok()?).ok()
}
