//! Gestures on a player's costumes. An `index` is that of one of them.

use std::sync::Arc;

use super::copying::add_picture;
use super::{names, players};
use crate::base::{Message, Name, message};
use crate::edit::history::{Attempt, Gesture};
use crate::edit::ops::{ChangeCostumes, CostumeChange, Edit};
use crate::model::{
    Definitions, Document, Expr, Kind, Picture, Player, PlayerId, PortableValue, World,
};
use crate::syntax::Scope;
use crate::tiles::KnownTile;

/// Names the poses or frames of one thing: "walk 1", "walk 2". A single picture is just "walk".
pub(crate) fn numbered(
    name: &str,
    pictures: impl IntoIterator<Item = Picture>,
) -> Vec<(Name, Picture)> {
    let pictures: Vec<_> = pictures.into_iter().collect();
    let is_single = pictures.len() == 1;
    let name = |number: usize| if is_single { name.to_owned() } else { format!("{name} {number}") };
    pictures
        .into_iter()
        .zip(1..)
        .map(|(picture, number)| (Name::new(&name(number)), picture))
        .collect()
}

pub(crate) fn wear(world: &World, id: PlayerId, index: usize) -> Gesture {
    let (player, number) = (&world[id], PortableValue::Number(index as f64 + 1.0));
    let name = message!("gesture-wear", name = &player.properties.costumes()[index]);
    players::set(world, id, name, &[(KnownTile::CostumeNumber, number)])
}

/// Adds costumes after the last one, and puts on the first of them.
pub(crate) fn add(world: &World, id: PlayerId, pictures: Vec<(Name, Picture)>) -> Attempt {
    let mut draft = CostumeDraft::of(world, id);
    let first = draft.costumes.len();
    for (name, picture) in pictures {
        let name = draft.add_picture(&name, Arc::new(picture));
        draft.costumes.push(name);
    }
    let name = draft.costumes.get(first).ok_or_else(|| message!("fault-no-picture"))?;
    let name = message!("gesture-add-costume", name = name, player = &world[id].name);
    draft.finish(name, Some(first))
}

/// Puts a copy right after a costume, and puts that on.
pub(crate) fn duplicate(world: &World, id: PlayerId, index: usize) -> Attempt {
    let mut draft = CostumeDraft::of(world, id);
    let original = draft.costumes[index].clone();
    let copy = draft.add_new_picture(&original, world.require_picture(&original)?.clone());
    draft.costumes.insert(index + 1, copy);
    draft.finish(message!("gesture-duplicate-costume", name = &original), Some(index + 1))
}

pub(crate) fn move_to(world: &World, id: PlayerId, index: usize, new_index: usize) -> Attempt {
    let mut draft = CostumeDraft::of(world, id);
    let name = draft.costumes.remove(index);
    draft.costumes.insert(new_index.min(draft.costumes.len()), name.clone());
    draft.finish(message!("gesture-move", name = &name), None)
}

pub(crate) fn delete(world: &World, id: PlayerId, index: usize) -> Attempt {
    let (player, mut draft) = (&world[id], CostumeDraft::of(world, id));
    if player.kind == Kind::Sketch && player.properties.costume_list.is_none() {
        return Err(message!("costume-is-last", player = &player.name));
    }
    let name = draft.costumes.remove(index);
    draft.finish(message!("gesture-delete", name = &name), None)
}

/// Puts a picture in the place of the current backdrop, or makes it the first.
pub(crate) fn set_background(
    world: &World,
    id: PlayerId,
    name: &Name,
    picture: Picture,
) -> Attempt {
    let (mut draft, index) = (CostumeDraft::of(world, id), world[id].properties.costume_index());
    draft.costumes.drain(index..draft.costumes.len().min(index + 1));
    let name = draft.add_picture(name, Arc::new(picture));
    draft.costumes.insert(index, name);
    draft.finish(message!("gesture-background", name = &world[id].name), Some(index))
}

/// Renames a costume, and the tiles that name it. Players of other families keep the old name.
pub(crate) fn rename(document: &Document, id: PlayerId, old: &Name, new: &str) -> Attempt {
    let (world, new) = (&document.present, Name::checked(new)?);
    let picture = world.require_picture(old)?;
    if world.definitions().pictures.contains_key(&new) {
        return Err(message!("costume-name-taken", name = &new));
    }
    let edits = replace(document, id, old, new, picture.clone());
    Ok(Gesture::new(message!("gesture-rename", name = old), edits))
}

/// The edits that put a picture with a free name in the place of a costume, also in tiles.
pub(in crate::edit) fn replace(
    document: &Document,
    id: PlayerId,
    old: &Name,
    new: Name,
    picture: Arc<Picture>,
) -> Vec<Edit> {
    let (world, family) = (&document.present, document.present[id].family);
    let is_shared = is_used_by_other_families(document, id, old);
    let mut follow = |scope: &Scope<'_>, tile: &mut Expr| {
        let wears_it = scope.costume_name(tile).is_some_and(|worn| worn == (family, old.clone()));
        let is_picture =
            tile.possible_builtin_call().is_some_and(|(it, _)| it.is(KnownTile::Picture));
        if (wears_it || (is_picture && !is_shared))
            && let Expr::Call { arguments, .. } = tile
            && let [Expr::Text(text)] = &mut arguments[..]
            && Name::new(text) == *old
        {
            *text = new.to_string();
        }
    };
    let families = names::rewrite(world, None, &mut follow);
    let mut definitions = (**world.definitions()).clone();
    definitions.pictures.insert(new.clone(), picture.clone());
    let change = CostumeChange::Replace { old: old.clone(), new: new.clone() };
    let change = Edit::Costumes(Box::new(ChangeCostumes::new(family, change, &definitions)));
    let tiles = families.into_iter().map(|(id, family)| Edit::Family(id, family));
    [Edit::Picture(new, Some(picture)), change].into_iter().chain(tiles).collect()
}

/// Whether a player that is no sibling of this one shows the picture or has it as a costume, now or
/// after a Reset.
pub(in crate::edit) fn is_used_by_other_families(
    document: &Document,
    id: PlayerId,
    picture: &Name,
) -> bool {
    let family = document.present[id].family;
    [&document.present, &document.start].into_iter().any(|world| {
        let others =
            world.all_players().iter().map(|&id| &world[id]).filter(|it| it.family != family);
        others.flat_map(|other| other.properties.pictures()).any(|name| name == picture)
    })
}

/// A player's costumes while a gesture is being made from them.
struct CostumeDraft<'a> {
    player: &'a Player,
    costumes: Vec<Name>,
    /// The project's definitions, as they will be after `edits`.
    definitions: Definitions,
    edits: Vec<Edit>,
}

impl<'a> CostumeDraft<'a> {
    fn of(world: &'a World, id: PlayerId) -> Self {
        Self {
            player: &world[id],
            costumes: world[id].properties.costumes().to_vec(),
            definitions: (**world.definitions()).clone(),
            edits: Vec::new(),
        }
    }

    /// Returns a name for the picture that no costume has yet.
    fn add_picture(&mut self, name: &Name, picture: Arc<Picture>) -> Name {
        match add_picture(&mut self.definitions, name, &picture, &mut self.edits) {
            name if self.costumes.contains(&name) => self.add_new_picture(&name, picture),
            name => name,
        }
    }

    /// Adds a picture under a free name, even if the project has it already.
    fn add_new_picture(&mut self, name: &Name, picture: Arc<Picture>) -> Name {
        let name = name.or_numbered(|name| self.definitions.pictures.contains_key(name));
        add_picture(&mut self.definitions, &name, &picture, &mut self.edits)
    }

    fn finish(mut self, name: Message, wears: Option<usize>) -> Attempt {
        self.player.check_costume_count(self.costumes.len())?;
        let change = CostumeChange::List {
            player: Some(self.player.name.clone()),
            old: self.player.properties.shared_costumes(),
            new: self.costumes.into(),
            wears,
        };
        let change = ChangeCostumes::new(self.player.family, change, &self.definitions);
        self.edits.push(Edit::Costumes(Box::new(change)));
        Ok(Gesture::new(name, self.edits))
    }
}
