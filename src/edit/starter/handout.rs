//! Translates the teacher's start and tests into the names that the pupil uses.

use crate::base::Name;
use crate::edit::gestures::names;
use crate::edit::history::History;
use crate::model::{Document, OriginalName, Starter, World};

/// The starter as its teacher edits it: the handout is dropped, so the project's own start counts
/// again, and the tests use the current names.
pub(crate) fn without_handout(start: &World) -> Option<Starter> {
    let starter = start.starter()?;
    let task = start.as_handed_out(starter.tests.clone());
    let tests = in_pupils_names(task, start).starter()?.tests.clone();
    Some(Starter { tests, handout: None, ..starter.clone() })
}

/// A teacher's start, and the locks and tests of its starter, with everything called what the
/// pupil calls it.
pub(crate) fn in_pupils_names(mut task: World, pupil: &World) -> World {
    if let Some(handout) = pupil.starter().and_then(|starter| starter.handout.as_ref()) {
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

/// Applies the renames simultaneously. One that fails is skipped.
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
