//! Putting a player into another, and taking it out.

use crate::base::{Name, Point, message};
use crate::edit::history::{Gesture, History};
use crate::edit::ops::{Edit, Reparent};
use crate::model::{Document, Kind, PlayerId, World};
use crate::scene;

/// Where a player that is being dragged would go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Landing {
    pub container: PlayerId,
    /// Its place among the contents, such as in a holder's row, from 0. `None` is in front.
    pub index: Option<usize>,
}

/// Moves a player into a container. It keeps its place on the stage, unless a holder lays it out.
pub(crate) fn put_in(world: &World, id: PlayerId, landing: Landing) -> Gesture {
    let (name, container) = (&world[id].name, &world[landing.container].name);
    let name = match world[id].container() {
        Some(old) if old == landing.container => message!("gesture-move", name = name),
        Some(old) if world.ancestors(old).any(|outer| outer == landing.container) => {
            message!("gesture-take-out", name = name, container = &world[old].name)
        }
        _ => message!("gesture-put-in", name = name, container = container),
    };
    let enclosure = Reparent::new(world, id, landing.container, landing.index);
    Gesture::new(name, vec![Edit::Reparent(Box::new(enclosure))])
}

/// Where dropping a player at a point of the stage would put it, if that is more than a move.
pub(crate) fn landing_at(world: &World, id: PlayerId, point: Point) -> Option<Landing> {
    let old = world[id].container().filter(|_| carrier(world, id) == id)?;
    let takes_it = |candidate: PlayerId| {
        let accepts =
            world[candidate].kind.is_playfield() && world[candidate].properties.accepts_drops;
        candidate == old
            || (accepts && world[candidate].kind != Kind::Book && can_hold(world, candidate, id))
    };
    let beyond_the_stage = || Some(world.root()).filter(|&root| takes_it(root));
    let container = scene::frontmost(world, point, &takes_it).or_else(beyond_the_stage)?;
    let index = (world[container].kind == Kind::Holder).then(|| {
        let x = scene::field_point(world, container, point).x;
        let others = world.contents(container).filter(|&other| other != id);
        others.filter(|&other| scene::bounds(world, other).center().x < x).count()
    });
    (container != old || index.is_some()).then_some(Landing { container, index })
}

/// Extends a gesture that adds a player over a book's page, to put the player on that page.
pub(crate) fn onto_page(document: &Document, adding: (Name, Gesture)) -> (Name, Gesture) {
    then_put_in(document, adding, |world, id| {
        let landing = landing_at(world, id, world[id].position)?;
        (world[id].kind != Kind::Book && is_page(world, landing.container)).then_some(landing)
    })
}

/// Extends a gesture that adds a picture, to put it on a page behind the words and the buttons.
pub(crate) fn behind_words(
    document: &Document,
    adding: (Name, Gesture),
    page: PlayerId,
) -> (Name, Gesture) {
    then_put_in(document, adding, |world, _| {
        let index = world.contents(page).position(|id| world[id].kind.is_lettered());
        Some(Landing { container: page, index })
    })
}

/// Extends a gesture that copies a player in a holder, to put the copy at the end of the row.
pub(crate) fn into_row(document: &Document, copying: (Name, Gesture)) -> (Name, Gesture) {
    then_put_in(document, copying, |world, id| {
        row_of(world, id).map(|container| Landing { container, index: None })
    })
}

/// Extends a gesture that copies a player in a holder, to take the copy out. The holder then need
/// not grow for a copy that is about to be carried away.
pub(crate) fn out_of_row(document: &Document, copying: (Name, Gesture)) -> (Name, Gesture) {
    then_put_in(document, copying, beside_row)
}

/// Extends a gesture that copies a part of a parts bin, to take the copy out of the bin.
pub(crate) fn out_of_bin(document: &Document, copying: (Name, Gesture)) -> (Name, Gesture) {
    then_put_in(document, copying, |world, id| {
        Some(Landing { container: world.playfield_for_copies(id), index: None })
    })
}

/// The playfield around the holder that a player is in, if it is in one.
pub(crate) fn beside_row(world: &World, id: PlayerId) -> Option<Landing> {
    row_of(world, id).and(take_out_landing(world, id))
}

fn row_of(world: &World, id: PlayerId) -> Option<PlayerId> {
    world[id].container().filter(|&row| world[row].kind == Kind::Holder && !world[row].is_erased())
}

/// Extends a gesture that adds a player, to put it where `choose` says. `choose` sees the world
/// with the player added.
fn then_put_in(
    document: &Document,
    (name, mut adding): (Name, Gesture),
    choose: impl FnOnce(&World, PlayerId) -> Option<Landing>,
) -> (Name, Gesture) {
    let mut after = document.clone();
    if History::default().perform(&mut after, adding.clone()).is_ok()
        && let Some(id) = after.present.player_named(&name)
        && let Some(landing) = choose(&after.present, id)
    {
        adding.edits.extend(put_in(&after.present, id, landing).edits);
    }
    (name, adding)
}

/// The page that a player is or lies on, or a book's own page, if that can be seen.
pub(crate) fn open_page_around(world: &World, id: PlayerId) -> Option<PlayerId> {
    let own = (world[id].kind == Kind::Book).then(|| world.open_page(id)).flatten();
    let mut outward = own.into_iter().chain([id]).chain(world.ancestors(id));
    outward.find(|&page| {
        is_page(world, page) && world[page].kind.is_playfield() && scene::is_shown(world, page)
    })
}

pub(crate) fn is_page(world: &World, id: PlayerId) -> bool {
    world[id].container().is_some_and(|outer| world[outer].kind == Kind::Book)
}

/// The player that a drag on this one moves: the outermost that it is embedded in, or a page's book.
pub(crate) fn carrier(world: &World, id: PlayerId) -> PlayerId {
    let carries_contents =
        |&outer: &PlayerId| !world[outer].kind.is_playfield() || world[outer].kind == Kind::Book;
    world.ancestors(id).take_while(carries_contents).last().unwrap_or(id)
}

/// Where "Take out" puts a player: on the nearest playfield around its container.
pub(crate) fn take_out_landing(world: &World, id: PlayerId) -> Option<Landing> {
    let old = world[id].container().filter(|&old| world[old].kind != Kind::Book)?;
    let is_open =
        |&outer: &PlayerId| world[outer].kind.is_playfield() && world[outer].kind != Kind::Book;
    let container = world.ancestors(old).find(is_open).filter(|_| !world[id].is_erased())?;
    Some(Landing { container, index: None })
}

/// The players that one could be embedded in, the nearest first.
pub(crate) fn hosts(world: &World, id: PlayerId) -> Vec<PlayerId> {
    let is_host = |&host: &PlayerId| {
        !matches!(world[host].kind, Kind::World | Kind::Book)
            && world[id].container() != Some(host)
            && !world.is_on_closed_page(host)
            && can_hold(world, host, id)
    };
    let place = scene::stage_position(world, id);
    let distance = |host| (scene::stage_position(world, host) - place).length();
    let mut hosts: Vec<_> =
        world.on_stage().filter(is_host).map(|host| (distance(host), host)).collect();
    hosts.sort_by(|a, b| a.0.total_cmp(&b.0));
    hosts.into_iter().map(|(_, host)| host).collect()
}

fn can_hold(world: &World, container: PlayerId, id: PlayerId) -> bool {
    world.check_inclusion(container, id).is_ok()
}
