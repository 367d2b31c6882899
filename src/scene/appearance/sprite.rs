//! A fast path for players that are a single plain fill, so that a canvas can batch them.

use std::sync::Arc;

use super::PictureEffect;
use crate::base::{Color, Name, Point, Transform};
use crate::model::{Kind, Picture, Player, World};
use crate::scene::placement::{picture_pivot, placed_unit, shifted_pivot};

/// What fills a player's unit square.
#[derive(Clone, Copy)]
pub(crate) enum Sprite<'w> {
    Picture(&'w Arc<Picture>, PictureEffect),
    Rectangle(Color),
    Ellipse(Color),
}

/// Caches the last picture looked up, since the next player is likely to have the same.
pub(crate) struct SpriteFinder<'w> {
    world: &'w World,
    last: Option<CachedPicture<'w>>,
}

#[derive(Clone, Copy)]
struct CachedPicture<'w> {
    name: &'w Name,
    picture: &'w Arc<Picture>,
    pivot: Option<Point>,
}

impl<'w> SpriteFinder<'w> {
    pub(crate) fn of(world: &'w World) -> Self {
        Self { world, last: None }
    }

    /// A player as a sprite, with the transform from unit space to its field. `None` if it shows
    /// more.
    #[inline]
    pub(crate) fn find(&mut self, player: &'w Player) -> Option<(Sprite<'w>, Transform)> {
        let properties = &*player.properties;
        if player.item_count() > 0 || player.wear.is_some() || !properties.bubble.is_empty() {
            return None;
        }
        let (sprite, pivot) = match player.kind {
            Kind::Sketch => {
                let cached = self.picture(properties.graphic.as_ref()?)?;
                (Sprite::Picture(cached.picture, PictureEffect::of(properties)), cached.pivot)
            }
            _ if properties.border_width > 0.0
                || properties.gradient_fill
                || properties.radial_fill =>
            {
                return None;
            }
            Kind::Rectangle if !properties.rounded_corners => {
                (Sprite::Rectangle(properties.color), None)
            }
            Kind::Ellipse => (Sprite::Ellipse(properties.color), None),
            _ => return None,
        };
        Some((sprite, placed_unit(player, shifted_pivot(player, pivot))))
    }

    #[inline]
    fn picture(&mut self, name: &'w Name) -> Option<CachedPicture<'w>> {
        if self.last.is_none_or(|last| last.name != name) {
            let picture = self.world.definitions().pictures.get(name)?;
            self.last = Some(CachedPicture { name, picture, pivot: picture_pivot(picture) });
        }
        self.last
    }
}
