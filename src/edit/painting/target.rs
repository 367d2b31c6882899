//! What can be painted.

use crate::base::{Name, Point};
use crate::model::{Kind, PlayerId, World};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PaintTarget {
    NewSketch,
    Sketch {
        player: Name,
        /// The player's picture when the painting began.
        graphic: Option<Name>,
        /// That picture's rotation centre, on the canvas.
        center: Point,
    },
    NewCostume {
        player: Name,
        /// The rotation centre of the player's picture, on the canvas.
        center: Point,
    },
    NewBackdrop {
        player: Name,
    },
    Background {
        player: Name,
        graphic: Option<Name>,
    },
}

impl PaintTarget {
    pub(crate) fn player(&self) -> Option<&Name> {
        match self {
            Self::NewSketch => None,
            Self::Sketch { player, .. }
            | Self::NewCostume { player, .. }
            | Self::Background { player, .. }
            | Self::NewBackdrop { player } => Some(player),
        }
    }

    pub(crate) fn is_background(&self) -> bool {
        matches!(self, Self::Background { .. } | Self::NewBackdrop { .. })
    }
}

/// The player whose picture is painted on behalf of this one: itself, or a book's open page.
pub(crate) fn paintable(world: &World, id: PlayerId) -> Option<PlayerId> {
    let kind = world[id].kind;
    let page = (kind == Kind::Book).then(|| paintable(world, world.open_page(id)?)).flatten();
    page.or((kind == Kind::Sketch || kind.is_playfield()).then_some(id))
}
