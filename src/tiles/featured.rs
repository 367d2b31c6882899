//! The short lists of tiles that the editor shows first for each kind of player.

use crate::model::{Kind, TileId};

/// A list of tiles, picked and ordered for beginners.
#[derive(Clone, Copy)]
pub(crate) enum Featured {
    /// The commands in a viewer's Basic category.
    Commands,
    /// The values in Basic that come before the player's variables.
    Values,
    /// The values in Basic that come after the player's variables.
    LastValues,
    /// The conditions in Basic.
    Conditions,
    /// What a new watcher can show.
    Watchable,
    /// The functions that go to the top of their category.
    Functions,
}

impl Featured {
    pub(crate) fn tiles(self, kind: Kind) -> impl Iterator<Item = TileId> {
        let names: &[&str] = match (self, kind) {
            (Self::Commands, Kind::World) => &["ask", "wait", "next_costume", "make_sound"],
            (Self::Commands, Kind::Book) => {
                &["next_page", "previous_page", "go_to_page", "revert_page"]
            }
            (Self::Commands, Kind::Grid) => &["add_at", "diffuse", "decay", "fill"],
            (Self::Commands, _) => &["forward", "turn", "say_for", "wait"],
            (Self::Values, Kind::Slider) => &["numeric_value", "min_value", "max_value"],
            (Self::Values, Kind::Joystick) => &["left_right", "up_down"],
            (Self::Values, Kind::Holder) => &["cursor", "player_at_cursor"],
            (Self::Values, Kind::Book) => &["page_number"],
            (Self::Values, Kind::Grid) => {
                &["value_at", "uphill", "total", "columns", "rows", "max_value"]
            }
            (Self::Values, Kind::Text) => &["characters", "numeric_value"],
            (Self::Values, Kind::Button | Kind::Plot) => &["characters"],
            (Self::Values, Kind::Connector) => &["start_player", "end_player", "length"],
            (Self::Values, Kind::Star) => &["points"],
            (Self::Values, Kind::Sector) => &["sector_angle"],
            (Self::Values, Kind::Watcher) => &["following", "characters"],
            (Self::Values, _) => &[],
            (Self::LastValues, _) => &["pen_down"],
            (Self::Conditions, Kind::World) => &["key_is_down", "answer_is"],
            (Self::Conditions, _) => &["color_sees", "overlaps", "obtrudes", "key_is_down"],
            (Self::Functions, _) => &["random", "random_whole", "join"],
            (Self::Watchable, Kind::World) => &["timer", "tick", "mouse_x", "mouse_y"],
            (Self::Watchable, Kind::Slider) => &["numeric_value"],
            (Self::Watchable, Kind::Grid) => &["total"],
            (Self::Watchable, Kind::Joystick) => &["left_right", "up_down"],
            (Self::Watchable, _) => &["x", "y", "heading"],
        };
        let for_every_kind: &[&str] = match self {
            Self::Values => &["x", "y", "heading", "timer"],
            _ => &[],
        };
        names.iter().chain(for_every_kind).map(|name| super::row_id(name))
    }
}
