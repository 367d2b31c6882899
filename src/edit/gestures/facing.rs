//! Which way a drawing faces, and the properties that make it walk that way.

use super::players;
use crate::base::Message;
use crate::edit::history::Gesture;
use crate::model::{Player, PlayerId, PortableValue, RotationStyle, Text, World};
use crate::tiles::KnownTile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Facing {
    /// Seen from above, so it turns with its heading.
    Up,
    /// Seen from the side, so it stays upright, and is mirrored when it heads the other way.
    Left,
    Right,
}

impl Facing {
    pub(crate) fn of(player: &Player) -> Self {
        match (player.properties.rotation_style, player.properties.flipped_left_right) {
            (RotationStyle::FlipLeftRight, true) => Self::Left,
            (RotationStyle::FlipLeftRight, false) => Self::Right,
            _ => Self::Up,
        }
    }

    /// The heading at which the drawing is shown as it was drawn.
    fn heading(self) -> f64 {
        match self {
            Self::Up => 0.0,
            Self::Left => -90.0,
            Self::Right => 90.0,
        }
    }

    fn rotation_style(self) -> RotationStyle {
        if self == Self::Up { RotationStyle::Rotate } else { RotationStyle::FlipLeftRight }
    }

    /// That style mirrors whatever heads left, so a drawing that faces left is flipped as well.
    fn is_flipped(self) -> bool {
        self == Self::Left
    }

    /// Sets up a player that is in no world yet.
    pub(crate) fn set_up(self, player: &mut Player) {
        player.heading = self.heading();
        let properties = player.properties_mut();
        properties.forward_direction = self.heading();
        properties.rotation_style = self.rotation_style();
        properties.flipped_left_right = self.is_flipped();
    }

    pub(crate) fn gesture(self, world: &World, id: PlayerId, name: Message) -> Gesture {
        let style = |style: RotationStyle| {
            (
                KnownTile::RotationStyle,
                PortableValue::Text(Text::new(style.word()).unwrap_or_default()),
            )
        };
        let values = [
            // So that what it carries does not swing round with the heading.
            style(RotationStyle::DoNotRotate),
            (KnownTile::Heading, PortableValue::Number(self.heading())),
            (KnownTile::ForwardDirection, PortableValue::Number(self.heading())),
            (KnownTile::FlippedLeftRight, PortableValue::Boolean(self.is_flipped())),
            style(self.rotation_style()),
        ];
        players::set(world, id, name, &values)
    }
}
