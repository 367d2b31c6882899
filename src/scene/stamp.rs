//! Players that are a single plain coat, which is all that a painter needs to know of a crowd.

use std::sync::Arc;

use super::placement::{picture_pivot, placed_unit, shifted_pivot};
use crate::base::{Color, Name, Point, Transform};
use crate::model::{Kind, Picture, Player, World};

/// What fills a player's unit square.
#[derive(Clone, Copy)]
pub(crate) enum Stamp<'w> {
    Picture(&'w Arc<Picture>),
    Rectangle(Color),
    Ellipse(Color),
}

/// Remembers the last picture, since the next player is likely to wear it too.
pub(crate) struct Stamps<'w> {
    world: &'w World,
    last: Option<Worn<'w>>,
}

#[derive(Clone, Copy)]
struct Worn<'w> {
    name: &'w Name,
    picture: &'w Arc<Picture>,
    pivot: Option<Point>,
}

impl<'w> Stamps<'w> {
    pub(crate) fn of(world: &'w World) -> Self {
        Self { world, last: None }
    }

    /// A player's stamp and the map from unit space to its field, if it shows nothing else.
    #[inline]
    pub(crate) fn find(&mut self, player: &'w Player) -> Option<(Stamp<'w>, Transform)> {
        let properties = &*player.properties;
        if player.item_count() > 0 || player.wear.is_some() || !properties.bubble.is_empty() {
            return None;
        }
        let (stamp, pivot) = match player.kind {
            Kind::Sketch => {
                let worn = self.worn(properties.graphic.as_ref()?)?;
                (Stamp::Picture(worn.picture), worn.pivot)
            }
            _ if properties.border_width > 0.0
                || properties.gradient_fill
                || properties.radial_fill =>
            {
                return None;
            }
            Kind::Rectangle if !properties.rounded_corners => {
                (Stamp::Rectangle(properties.color), None)
            }
            Kind::Ellipse => (Stamp::Ellipse(properties.color), None),
            _ => return None,
        };
        Some((stamp, placed_unit(player, shifted_pivot(player, pivot))))
    }

    #[inline]
    fn worn(&mut self, name: &'w Name) -> Option<Worn<'w>> {
        if self.last.is_none_or(|last| last.name != name) {
            let picture = self.world.definitions().pictures.get(name)?;
            self.last = Some(Worn { name, picture, pivot: picture_pivot(picture) });
        }
        self.last
    }
}
