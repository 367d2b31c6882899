use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Extras, Grid, Kind, Text, Vertices};
use crate::base::{Color, ColorParts, Name, Point, keyword_enum};

/// The properties of a player that seldom change. Copies share one until they differ.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Properties {
    pub visible: bool,
    pub color: Color,
    /// What `color` was rounded from, once one of its parts has been set.
    pub color_parts: Option<ColorParts>,
    pub border_color: Color,
    pub border_width: f64,
    pub rounded_corners: bool,
    pub gradient_fill: bool,
    pub radial_fill: bool,
    pub second_color: Color,
    pub graphic: Option<Name>,
    pub flipped_left_right: bool,
    pub flipped_up_down: bool,
    /// Empty for no bubble.
    pub bubble: Text,
    pub bubble_is_thought: bool,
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

    pub alignment: Alignment,
    pub reveal_rate: f64,
    pub vertices: Vertices,
    pub closed: bool,
    pub curved: bool,
    pub points: f64,
    pub star_ratio: f64,
    pub sector_angle: f64,
    /// Always one that the slider can have: see [`Properties::slide_to`].
    pub slider_value: f64,
    pub min_value: f64,
    pub max_value: f64,
    pub whole_numbers: bool,
    pub following: bool,
    pub against_first: bool,
    pub ticks_shown: f64,
    /// A grid has one, and no other kind does. Looks share it until a cell changes.
    pub grid: Option<Arc<Grid>>,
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

keyword_enum! {
    Alignment { Center = "center", Left = "left", Right = "right", }
}

impl Alignment {
    /// How much of a line lies to the left of the point that it is aligned with.
    pub(crate) fn share_before(self) -> f64 {
        match self {
            Self::Left => 0.0,
            Self::Center => 0.5,
            Self::Right => 1.0,
        }
    }
}

impl Properties {
    pub(crate) fn new(kind: Kind) -> Self {
        Self {
            visible: true,
            color: match kind {
                Kind::World => Color::WHITE,
                Kind::Grid => Color::opaque(0xffd43b),
                _ if kind.is_lettered() => Color::BLACK,
                _ => Color::opaque(0x4c97ff),
            },
            color_parts: None,
            border_color: Color::BLACK,
            border_width: 0.0,
            rounded_corners: kind.is_control() || (kind.is_lettered() && kind != Kind::Text),
            gradient_fill: false,
            radial_fill: false,
            second_color: if kind == Kind::Grid { Color::opaque(0x2b2d6b) } else { Color::WHITE },
            graphic: None,
            flipped_left_right: false,
            flipped_up_down: false,
            bubble: Text::default(),
            bubble_is_thought: false,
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
                Kind::Watcher | Kind::Plot => Color::WHITE,
                _ => Color::CLEAR,
            },
            alignment: Alignment::Center,
            reveal_rate: 0.0,
            vertices: if kind == Kind::Polygon {
                Vertices::triangle()
            } else {
                Vertices::default()
            },
            closed: true,
            curved: false,
            points: 5.0,
            star_ratio: 0.4,
            sector_angle: 90.0,
            slider_value: 0.0,
            min_value: 0.0,
            max_value: 100.0,
            whole_numbers: false,
            following: false,
            against_first: false,
            ticks_shown: 0.0,
            grid: (kind == Kind::Grid).then(|| Arc::new(Grid::blank(Grid::USUAL_SIZE))),
            extras: None,
        }
    }

    /// The parts of `color`. Those of another colour, as in a file edited by hand, do not count.
    pub(crate) fn exact_color(&self) -> ColorParts {
        let kept = self.color_parts.filter(|parts| parts.color() == self.color);
        kept.unwrap_or_else(|| ColorParts::of(self.color))
    }

    /// What it counts against the limit on data.
    pub(crate) fn bytes(&self) -> u64 {
        self.characters.bytes()
            + self.bubble.bytes()
            + size_of_val(&*self.vertices) as u64
            + self.grid_bytes()
    }

    pub(crate) fn grid_bytes(&self) -> u64 {
        self.grid.as_ref().map_or(0, |grid| Grid::bytes_for(grid.size()))
    }

    /// Gives a slider the nearest value that it can have. Its ends may be either way round.
    pub(crate) fn slide_to(&mut self, value: f64) {
        let (low, high) = (self.min_value.min(self.max_value), self.min_value.max(self.max_value));
        self.slider_value = match self.whole_numbers && low.ceil() <= high.floor() {
            true => value.round().clamp(low.ceil(), high.floor()),
            false => value.clamp(low, high),
        } + 0.0;
    }
}
