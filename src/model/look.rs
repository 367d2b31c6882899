use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Extras, Kind, Text};
use crate::base::{Color, Name, Point, keyword_enum};

/// The properties of a player that seldom change. Copies share one until they differ.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Look {
    pub visible: bool,
    pub color: Color,
    pub border_color: Color,
    pub border_width: f64,
    pub rounded_corners: bool,
    pub graphic: Option<Name>,
    pub forward_direction: f64,
    pub rotation_style: RotationStyle,
    /// How far the rotation centre is from its usual place, in percent of the width and length.
    pub center_shift: Point,

    pub pen_color: Color,
    pub pen_size: f64,
    pub trail_style: TrailStyle,
    pub dot_size: f64,

    /// From 0 to 100.
    pub volume: f64,

    pub origin_at_center: bool,
    pub fence: bool,
    pub cursor: f64,
    pub page_number: f64,
    pub locked: bool,
    pub draggable: bool,
    pub accepts_drops: bool,

    pub characters: Text,
    pub font_size: f64,
    pub background_color: Color,

    pub extras: Option<Arc<PlayerExtras>>,
}

/// Unknown keys of a player's entry in its file.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PlayerExtras {
    pub own: Extras,
    /// Those of a sibling's script entries, by script.
    pub scripts: BTreeMap<Name, Extras>,
}

keyword_enum! {
    RotationStyle {
        Rotate = "rotate",
        DoNotRotate = "do_not_rotate",
        FlipLeftRight = "flip_left_right",
        FlipUpDown = "flip_up_down",
    }
}

keyword_enum! {
    TrailStyle { Lines = "lines", Dots = "dots", Arrows = "arrows", Arrowheads = "arrowheads", }
}

impl Look {
    pub(crate) fn new(kind: Kind) -> Self {
        Self {
            visible: true,
            color: match kind {
                Kind::World => Color::WHITE,
                Kind::Text | Kind::Button | Kind::Watcher => Color::BLACK,
                _ => Color::opaque(0x4c97ff),
            },
            border_color: Color::BLACK,
            border_width: 0.0,
            rounded_corners: matches!(kind, Kind::Button | Kind::Watcher),
            graphic: None,
            forward_direction: 0.0,
            rotation_style: RotationStyle::Rotate,
            center_shift: Point::ZERO,
            pen_color: Color::opaque(0x0000ff),
            pen_size: 1.0,
            trail_style: TrailStyle::Lines,
            dot_size: 6.0,
            volume: 100.0,
            origin_at_center: false,
            fence: false,
            cursor: 1.0,
            page_number: 1.0,
            locked: false,
            draggable: false,
            accepts_drops: kind.is_playfield(),
            characters: Text::default(),
            font_size: 18.0,
            background_color: match kind {
                Kind::Button => Color::opaque(0xffd43b),
                Kind::Watcher => Color::WHITE,
                _ => Color::CLEAR,
            },
            extras: None,
        }
    }
}
