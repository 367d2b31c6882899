//! The gesture that makes a painting part of the project.

use std::sync::Arc;

use super::Painting;
use super::canvas::Patch;
use super::target::PaintTarget;
use crate::base::{Bitmap, Message, Name, Point, bearing_degrees, message};
use crate::edit::gestures::facing::Facing;
use crate::edit::gestures::players::{self, NewPlayer};
use crate::edit::gestures::{containers, costumes};
use crate::edit::history::Gesture;
use crate::edit::ops::{Edit, Followers, SwapPicture};
use crate::edit::usage::pictures;
use crate::model::{Document, Family, Kind, Picture, PlayerId, World};

/// Makes a picture that a file can hold, from its texels and its rotation centre.
type Encode = fn(Bitmap, Option<Point>) -> Picture;

impl Painting {
    /// Whether there is no ink at all.
    pub(crate) fn is_blank(&self) -> bool {
        self.canvas.inked().is_none()
    }

    /// Returns the gesture, and the name of the player that shows the painting. That is a new
    /// sketch called `new_name` if the painting was for no player, or its player has gone.
    pub(crate) fn keep(
        &self,
        document: &Document,
        new_name: Name,
        encode: Encode,
    ) -> Result<(Name, Gesture), Message> {
        let (world, inked) = (&document.present, self.canvas.inked());
        let player = self.target.player().and_then(|name| world.player_named(name));
        match (&self.target, player.filter(|&id| !world[id].is_erased()), inked) {
            (PaintTarget::Background { graphic, .. }, Some(id), inked) => {
                let picture = inked.map(|_| encode(self.canvas.crop(&self.canvas.whole()), None));
                repaint(document, id, graphic.as_ref(), picture)
            }
            (PaintTarget::Sketch { graphic, center, .. }, Some(id), Some(inked)) => {
                let name = &world[id].name;
                let turning = (self.facing != self.original_facing).then(|| {
                    self.facing.gesture(world, id, message!("gesture-paint", name = name))
                });
                match turning {
                    Some(turning) if self.canvas.ink == self.original => {
                        Ok((name.clone(), turning))
                    }
                    _ => {
                        let picture = self.cropped(&inked, *center, encode);
                        let (name, mut gesture) =
                            repaint(document, id, graphic.as_ref(), Some(picture))?;
                        gesture.edits.extend(turning.into_iter().flat_map(|it| it.edits));
                        Ok((name, gesture))
                    }
                }
            }
            (PaintTarget::NewCostume { center, .. }, Some(id), Some(inked)) => {
                add_costume(world, id, self.cropped(&inked, *center, encode))
            }
            (PaintTarget::NewBackdrop { .. }, Some(id), Some(_)) => {
                add_costume(world, id, encode(self.canvas.crop(&self.canvas.whole()), None))
            }
            (_, _, Some(inked)) => Ok(self.new_sketch(document, &inked, new_name, encode)),
            (_, _, None) => Err(message!("paint-empty")),
        }
    }

    fn cropped(&self, patch: &Patch, center: Point, encode: Encode) -> Picture {
        let offset = center - patch.top_left();
        encode(self.canvas.crop(patch), Some(Point::new(offset.x, 0.0 - offset.y)))
    }

    fn new_sketch(
        &self,
        document: &Document,
        inked: &Patch,
        name: Name,
        encode: Encode,
    ) -> (Name, Gesture) {
        // With its centre between texels, a whole x and y put each texel on one stage pixel.
        let half = inked.size() * 0.5;
        let center = inked.top_left() + Point::new(half.x.floor(), -half.y.floor());
        let name = name.or_numbered(|name| document.has_player_named(name));
        let costumes = vec![(name.clone(), self.cropped(inked, center, encode))];
        let player = NewPlayer { name, kind: Kind::Sketch, family: Family::default(), costumes };
        let (name, gesture) = players::add(document, player, |player| {
            let texel = self.texel_size();
            player.position = self.stage_from_canvas.apply(center);
            match self.facing {
                Facing::Up => player.heading = bearing_degrees(self.stage_from_canvas.y_axis),
                sideways => sideways.set_up(player),
            }
            player.size = Point::new(player.size.x * texel.x, player.size.y * texel.y);
            // A hairline is hard to see on a stage that is shown small.
            player.properties_mut().pen_size = 3.0;
        });
        let gesture = Gesture { name: message!("gesture-paint", name = &name), ..gesture };
        containers::onto_page(document, (name, gesture))
    }
}

fn add_costume(world: &World, id: PlayerId, picture: Picture) -> Result<(Name, Gesture), Message> {
    let player = &world[id];
    let name = format!("{} {}", player.name, player.properties.costumes().len() + 1);
    Ok((player.name.clone(), costumes::add(world, id, vec![(Name::new(&name), picture)])?))
}

/// Replaces a player's picture. The picture keeps its name, so that tiles which name it follow,
/// unless a player of another family has it too.
fn repaint(
    document: &Document,
    id: PlayerId,
    old: Option<&Name>,
    picture: Option<Picture>,
) -> Result<(Name, Gesture), Message> {
    let (world, player) = (&document.present, &document.present[id]);
    let own = old.filter(|old| !costumes::is_used_by_other_families(document, id, old));
    let all = player.properties.costumes();
    let among_several = all.iter().position(|name| Some(name) == old).filter(|_| all.len() > 1);
    let is_taken = |name: &str| world.definitions().pictures.contains_key(name);
    let edits = match (among_several, picture) {
        (Some(index), None) => costumes::delete(world, id, index)?.edits,
        (Some(index), Some(picture)) if own.is_none() => {
            let new = all[index].or_numbered(is_taken);
            costumes::replace(document, id, &all[index], new, Arc::new(picture))
        }
        (_, picture) => swap(document, id, [old, own], picture, among_several.is_some()),
    };
    Ok((player.name.clone(), Gesture::new(message!("gesture-paint", name = &player.name), edits)))
}

/// `own` is the old picture's name, if the new one can take it.
fn swap(
    document: &Document,
    id: PlayerId,
    [old, own]: [Option<&Name>; 2],
    picture: Option<Picture>,
    is_one_of_several: bool,
) -> Vec<Edit> {
    let (world, player) = (&document.present, &document.present[id]);
    let fresh = || player.name.or_numbered(|name| world.definitions().pictures.contains_key(name));
    let new = picture.as_ref().map(|_| own.cloned().unwrap_or_else(fresh));
    let is_in_place = new.is_some() && new.as_ref() == old;

    // If tiles can reach the picture, the player is not switched to it: its scripts will do that.
    let is_switched_by_tiles = is_one_of_several
        || (is_in_place && old.is_some_and(|name| pictures::is_named(document, name)));
    let old_size = world.definitions().natural_size(old);
    let swap = SwapPicture::new(
        (old.cloned(), old_size),
        (new.clone(), picture.as_ref().map_or(old_size, Picture::size)),
        (!is_switched_by_tiles).then(|| player.name.clone()),
        match old {
            None => Followers::Nobody,
            Some(_) if is_in_place => Followers::All,
            Some(_) => Followers::Siblings(player.family),
        },
    );
    let definition =
        new.zip(picture).map(|(name, picture)| Edit::Picture(name, Some(Arc::new(picture))));
    definition.into_iter().chain([Edit::SwapPicture(Box::new(swap))]).collect()
}
