//! Finds a tile again after its script has been edited.

use std::collections::BTreeSet;

use crate::engine::Place;
use crate::model::{FamilyId, ScriptId, ScriptName, World};
use crate::syntax::{self, Scope};

/// Where a tile of an earlier world is now, unless it has been removed.
pub(crate) fn place_today(place: &Place, then: &World, today: &World) -> Option<Place> {
    let name = place.script.as_ref()?;
    let old = then.require_script(name).ok()?;
    let (family, definition) =
        today.definitions().families().nth(then[old.player].family.index())?;
    let new = definition.scripts.get(old.script.index())?;
    if std::ptr::eq(&**new, then.script(old)) {
        return Some(place.clone());
    }
    let [before, after] = [then, today].map(|world| rows(world, family, old.script));
    let line = moved_row((place.line as usize).checked_sub(1)?, &before, &after)? as u32 + 1;
    let script = ScriptName { player: name.player.clone(), script: new.name.clone() };
    Some(Place { script: Some(script), line })
}

/// The lines of a script without their indentation, or none if it has been deleted.
pub(super) fn rows(world: &World, family: FamilyId, script: ScriptId) -> Vec<String> {
    let script =
        world.definitions()[family].scripts.get(script.index()).filter(|it| !it.is_deleted);
    let rows = script
        .into_iter()
        .flat_map(|it| syntax::write_block(&mut Scope::of_script(world, family, it), &it.tiles));
    rows.map(|row| row.trim_start().to_owned()).collect()
}

/// Equal rows keep their order. A row that was changed is taken to be the most similar new row.
fn moved_row(index: usize, before: &[String], after: &[String]) -> Option<usize> {
    const LEAST_LIKENESS: f64 = 0.5;
    let text = before.get(index)?;
    let earlier = before[..index].iter().filter(|row| *row == text).count();
    let same = (0..after.len()).filter(|&at| after[at] == *text).nth(earlier);
    same.or_else(|| {
        let old: BTreeSet<_> = before.iter().collect();
        let new = (0..after.len()).filter(|&at| !old.contains(&after[at]));
        let alike = new.map(|at| (strsim::sorensen_dice(text, &after[at]), at));
        let best = alike.max_by(|a, b| a.0.total_cmp(&b.0));
        best.filter(|&(likeness, _)| likeness >= LEAST_LIKENESS).map(|(_, at)| at)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_is_followed_through_moves_and_changes() {
        let split = |rows: &str| rows.split(';').map(String::from).collect::<Vec<_>>();
        let before = split("forward(5);turn(9);forward(5)");
        for (after, expected) in [
            ("turn(9);forward(5);forward(5)", [Some(1), Some(0), Some(2)]),
            ("hide();forward(5);forward(5);turn(90)", [Some(1), Some(3), Some(2)]),
            ("forward(5);hide();forward(7)", [Some(0), None, Some(2)]),
        ] {
            assert_eq!([0, 1, 2].map(|index| moved_row(index, &before, &split(after))), expected);
        }
    }
}
