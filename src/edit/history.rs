use std::collections::{BTreeSet, VecDeque};

use super::arrival::outermost;
use super::properties::Storing;
use super::retirement::Retired;
use super::{Deed, Edit, pictures, starter};
use crate::base::{Message, Name, Numbering, limits, message};
use crate::model::{Bare, Document, Expr, Family, PlayerId, World};
use crate::syntax::{self, Scope};

/// One thing that a person did, which one undo reverses.
#[derive(Clone, Debug)]
pub(crate) struct Gesture {
    /// Completes "Undo: …".
    pub name: Message,
    pub edits: Vec<Edit>,
    /// Gestures in a row with the same id are one, such as the moves of a drag.
    pub id: Option<GestureId>,
    /// Play changes the present alone. All else enters the start state too.
    pub is_play: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GestureId(pub u64);

impl Gesture {
    pub(crate) fn new(name: Message, edits: Vec<Edit>) -> Self {
        Self { name, edits, id: None, is_play: false }
    }

    pub(crate) fn part_of(self, id: Option<GestureId>) -> Self {
        Self { id, ..self }
    }
}

/// The one undo history. Ticks add nothing to it.
#[derive(Default)]
pub(crate) struct History {
    undo: VecDeque<Entry>,
    redo: Vec<Entry>,
    /// The last revision given out, and the one before the oldest entry.
    latest: u64,
    oldest: u64,
}

struct Entry {
    name: Message,
    id: Option<GestureId>,
    revision: u64,
    serial: u64,
    is_play: bool,
    /// Applied from last to first.
    steps: Vec<Step>,
}

type Step = (Side, Edit);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Present,
    Start,
}

impl Side {
    fn of(self, document: &mut Document) -> &mut World {
        match self {
            Self::Present => &mut document.present,
            Self::Start => &mut document.start,
        }
    }
}

impl Entry {
    fn deed(&self, is_undoing: bool) -> Deed {
        let edits = self
            .steps
            .iter()
            .rev()
            .filter(|(side, _)| *side == Side::Present)
            .map(|(_, edit)| edit.clone());
        Deed { serial: self.serial, is_undoing, is_play: self.is_play, edits: edits.collect() }
    }
}

impl History {
    /// Carries out all of a gesture, or none of it.
    pub(crate) fn perform(
        &mut self,
        document: &mut Document,
        gesture: Gesture,
    ) -> Result<(), Message> {
        let mut steps = Vec::new();
        let media_before = document.present.definitions().media_bytes();
        let frees_pictures =
            |it: &Edit| matches!(it, Edit::Remove(_) | Edit::Refit(_) | Edit::Picture(..));
        let worn = gesture.edits.iter().any(frees_pictures).then(|| pictures::worn(document));
        for edit in &gesture.edits {
            let side = if matches!(edit, Edit::Start(_)) { Side::Start } else { Side::Present };
            let leaving = leavers(&document.present, edit);
            let room = match edit {
                Edit::Add(arrival) => arrival.check_room_for_values(&document.present),
                _ => Ok(()),
            };
            if let Err(cause) = room.and_then(|()| apply(document, side, edit, &mut steps)) {
                reverse(document, &steps);
                return Err(cause);
            }
            if edit.is_of_state() && !gesture.is_play {
                let removal = leaving.map(|names| removal_from_start(document, names));
                // The start state lacks players that ticks have made.
                apply(document, Side::Start, removal.as_ref().unwrap_or(edit), &mut steps).ok();
            }
        }
        if !gesture.edits.iter().all(Edit::keeps_names) {
            follow_names(document, &mut steps);
        }
        for name in worn.map_or(Vec::new(), |worn| pictures::abandoned(document, &worn)) {
            apply(document, Side::Present, &Edit::Picture(name, None), &mut steps).ok();
        }
        // Checked last, since a picture may take the room of one that it replaces.
        if document.present.definitions().media_bytes() > limits::MEDIA_BYTES.max(media_before) {
            reverse(document, &steps);
            return Err(message!("media-full", limit = limits::MEDIA_BYTES >> 20));
        }
        self.record(gesture, steps);
        Ok(())
    }

    fn record(&mut self, Gesture { name, id, is_play, .. }: Gesture, mut steps: Vec<Step>) {
        self.redo.clear();
        self.latest += 1;
        let revision = if is_play { self.revision() } else { self.latest };
        if let Some(last) = self.undo.back_mut().filter(|last| id.is_some() && last.id == id) {
            let is_known = |(side, edit): &Step| {
                last.steps.iter().any(|it| it.0 == *side && it.1.sets_the_same(edit))
            };
            steps.retain(|step| !is_known(step));
            // Rounding can be mended only once the carrier is back where the gesture began.
            let mends =
                |it: &mut Step| matches!(it.1, Edit::Stored { storing: Storing::IfNearly, .. });
            last.steps.splice(..0, steps.extract_if(.., mends));
            last.steps.extend(steps);
            last.revision = revision;
            return;
        }
        self.undo.push_back(Entry { name, id, revision, serial: self.latest, is_play, steps });
        if self.undo.len() > limits::UNDO_STEPS {
            self.oldest = self.undo.pop_front().map_or(0, |entry| entry.revision);
        }
    }

    /// Gives the name of the gesture that it reversed.
    pub(crate) fn undo(&mut self, document: &mut Document) -> Option<Message> {
        let entry = self.undo.pop_back()?;
        let name = entry.name.clone();
        self.redo.push(Entry { steps: reverse(document, &entry.steps), id: None, ..entry });
        Some(name)
    }

    pub(crate) fn redo(&mut self, document: &mut Document) -> Option<Message> {
        let entry = self.redo.pop()?;
        let name = entry.name.clone();
        self.undo.push_back(Entry { steps: reverse(document, &entry.steps), ..entry });
        Some(name)
    }

    /// Takes back a gesture that is still going on, as if it had never begun.
    pub(crate) fn abort(&mut self, document: &mut Document, id: GestureId) {
        if let Some(entry) = self.undo.pop_back_if(|last| last.id == Some(id)) {
            reverse(document, &entry.steps);
        }
    }

    /// A gesture that has just been performed, given its edits.
    pub(crate) fn last_deed(&self, edits: Vec<Edit>, is_play: bool) -> Deed {
        Deed {
            serial: self.undo.back().map_or(0, |it| it.serial),
            is_undoing: false,
            is_play,
            edits,
        }
    }

    /// What undoing would do to the present.
    pub(crate) fn undoing_deed(&self) -> Option<Deed> {
        self.undo.back().map(|entry| entry.deed(true))
    }

    pub(crate) fn redoing_deed(&self) -> Option<Deed> {
        self.redo.last().map(|entry| entry.deed(false))
    }

    /// Whether that gesture is the last one, and so can be aborted.
    pub(crate) fn is_going_on(&self, id: GestureId) -> bool {
        self.undo.back().is_some_and(|last| last.id == Some(id))
    }

    pub(crate) fn next_undo(&self) -> Option<&Message> {
        self.undo.back().map(|entry| &entry.name)
    }

    pub(crate) fn next_redo(&self) -> Option<&Message> {
        self.redo.last().map(|entry| &entry.name)
    }

    /// Differs between any two states of editing, and comes back with undo. Play leaves it as it is.
    pub(crate) fn revision(&self) -> u64 {
        self.undo.back().map_or(self.oldest, |entry| entry.revision)
    }
}

fn apply(
    document: &mut Document,
    side: Side,
    edit: &Edit,
    steps: &mut Vec<Step>,
) -> Result<(), Message> {
    if let Edit::Family(id, family) = edit {
        for side in [Side::Present, Side::Start] {
            let retired = Retired::take_from(side.of(document), *id, family);
            steps.extend(retired.map(|it| (side, Edit::Reinstate(Box::new(it)))));
        }
    }
    let inverse = edit.apply(side.of(document))?;
    document.start.adopt(document.present.definitions().clone());
    steps.extend(inverse.into_iter().rev().map(|edit| (side, edit)));
    Ok(())
}

/// Applies steps from last to first, and gives those that would bring it all back.
fn reverse(document: &mut Document, steps: &[Step]) -> Vec<Step> {
    let mut inverse = Vec::new();
    for (side, edit) in steps.iter().rev() {
        // A copy that a script has made since gives way to whoever had its name first.
        let (names, mut numbering) = (edit.claimed_names(), Numbering::default());
        let claimed: BTreeSet<_> = names.iter().map(|it| it.as_str()).collect();
        for &name in &names {
            if side.of(document).player_named(name).is_some() {
                let to = numbering
                    .next(name, |it| document.has_player_named(it) || claimed.contains(it));
                apply(document, *side, &Edit::Rename { from: name.clone(), to }, &mut inverse).ok();
            }
        }
        // A script may have erased the player since, and then there is nothing to undo.
        apply(document, *side, edit, &mut inverse).ok();
    }
    if let Some(removal) = removal_of_orphans(&document.present, &document.start) {
        apply(document, Side::Present, &removal, &mut inverse).ok();
    }
    inverse
}

/// Takes away the players whose family the start state lacks, such as a script's copies of a player
/// whose adding is undone. Their scripts have gone, and a file would put them into the start.
pub(super) fn removal_of_orphans(world: &World, start: &World) -> Option<Edit> {
    let players = world.all_players().iter().map(|&id| &world[id]);
    let orphans = players.filter(|player| start.members(player.family).is_empty());
    let names: Vec<_> = orphans.map(|player| player.name.clone()).collect();
    (!names.is_empty()).then_some(Edit::Remove(names))
}

/// Everyone that a removal takes. What is deleted with a container may be outside it at the start.
fn leavers(world: &World, edit: &Edit) -> Option<Vec<Name>> {
    let Edit::Remove(names) = edit else { return None };
    Some(with_contents(world, names).map(|id| world[id].name.clone()).collect())
}

fn with_contents(world: &World, names: &[Name]) -> impl Iterator<Item = PlayerId> {
    outermost(world, names).into_iter().flat_map(|id| world.with_contents(id))
}

/// The start state keeps a player of each family whose copies live on. Reset would else take
/// their scripts away.
fn removal_from_start(Document { present, start, .. }: &Document, mut names: Vec<Name>) -> Edit {
    let leaving: BTreeSet<_> = with_contents(start, &names).collect();
    let is_wiped_out = |&family: &_| {
        !present.members(family).is_empty()
            && start.members(family).iter().all(|id| leaving.contains(id))
    };
    let families = start.definitions().families().map(|(id, _)| id).filter(is_wiped_out);
    let last_ones = families.filter_map(|family| start.members(family).first().copied());
    let spared: BTreeSet<_> = last_ones
        .flat_map(|id| start.ancestors(id).chain([id]))
        .map(|id| &start[id].name)
        .collect();
    names.retain(|name| !spared.contains(name));
    Edit::Remove(names)
}

/// Makes names mean what they would if the project were opened now. A family with no player left
/// has none, and a name that meant nothing is tied to whatever now has it, so a rename finds it.
fn follow_names(document: &mut Document, steps: &mut Vec<Step>) {
    let Document { present, start, .. } = &*document;
    let is_extinct = |id| present.members(id).is_empty() && start.members(id).is_empty();
    let emptied: Vec<_> = (present.definitions().families())
        .filter(|(id, family)| is_extinct(*id) && family.own_names().next().is_some())
        .map(|(id, _)| Edit::Family(id, Family::default()))
        .collect();
    emptied.iter().for_each(|edit| _ = apply(document, Side::Present, edit, steps));

    let world = &document.present;
    let mut follow = |scope: &Scope<'_>, expr: &mut Expr| match expr {
        // A player that only the start state has is not deleted: Reset brings it back.
        Expr::Name(name, bare @ Bare::Player)
            if !document.has_player_named(name) && scope.is_taken(name) =>
        {
            *bare = Bare::Deleted;
        }
        _ => syntax::bind(scope, expr),
    };
    let rebind = |(id, old): (_, &Family)| {
        let new = syntax::rewrite_family(world, id, &mut follow);
        (new != *old).then_some(Edit::Family(id, new))
    };
    let rebound: Vec<_> = world.definitions().families().filter_map(rebind).collect();
    let edits = rebound.into_iter().chain(starter::unlocking_of_absent(document));
    edits.for_each(|edit| _ = apply(document, Side::Present, &edit, steps));
}
