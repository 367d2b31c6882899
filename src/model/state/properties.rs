//! A player's seldom-changed properties, with their defaults.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Grid, Kind, Vertices};
use crate::base::{Color, ColorParts, Name, Point, keyword_enum};
use crate::model::definitions::Extras;
use crate::model::values::Text;

/// Declares [`Properties`], each field with its default for a kind of player.
macro_rules! properties {
    (|$kind:ident| $($(#[$doc:meta])* $field:ident: $type:ty = $default:expr;)+) => {
        /// The properties of a player that seldom change. Copies share one until they differ.
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) struct Properties {
            $($(#[$doc])* pub $field: $type,)+
        }

        impl Properties {
            pub(crate) fn new($kind: Kind) -> Self {
                Self { $($field: $default,)+ }
            }
        }
    };
}

// A field reaches scripts, the viewer and files through a `stored_property!` row in `tiles`.
properties! { |kind|
    visible: bool = true;
    color: Color = kind.traits().color;
    /// What `color` was rounded from, once one of its parts has been set.
    color_parts: Option<ColorParts> = None;
    border_color: Color = Color::BLACK;
    border_width: f64 = 0.0;
    rounded_corners: bool = kind.traits().rounded_corners;
    gradient_fill: bool = false;
    radial_fill: bool = false;
    second_color: Color = kind.traits().second_color;
    graphic: Option<Name> = None;
    flipped_left_right: bool = false;
    flipped_up_down: bool = false;
    /// Empty for no bubble.
    bubble: Text = Text::default();
    bubble_is_thought: bool = false;
    forward_direction: f64 = 0.0;
    rotation_style: RotationStyle = RotationStyle::Rotate;
    /// How far the rotation centre is from its usual place, in percent of the width and length.
    center_shift: Point = Point::ZERO;

    pen_color: Color = Color::opaque(0x0000ff);
    pen_size: f64 = 1.0;
    trail_style: TrailStyle = TrailStyle::Lines;
    dot_size: f64 = 6.0;

    /// From 0 to 100.
    volume: f64 = 100.0;

    origin_at_center: bool = false;
    fence: bool = false;
    cursor: f64 = 1.0;
    page_number: f64 = 1.0;
    locked: bool = false;
    draggable: bool = false;
    accepts_drops: bool = kind.is_playfield();

    characters: Text = Text::default();
    font_size: f64 = 18.0;
    background_color: Color = kind.traits().background_color;

    alignment: Alignment = Alignment::Center;
    reveal_rate: f64 = 0.0;
    vertices: Vertices =
        if kind == Kind::Polygon { Vertices::triangle() } else { Vertices::default() };
    closed: bool = true;
    curved: bool = false;
    points: f64 = 5.0;
    star_ratio: f64 = 0.4;
    sector_angle: f64 = 90.0;
    /// Always one that the slider can have: see [`Properties::slide_to`].
    slider_value: f64 = 0.0;
    min_value: f64 = 0.0;
    max_value: f64 = 100.0;
    whole_numbers: bool = false;
    following: bool = false;
    against_first: bool = false;
    ticks_shown: f64 = 0.0;
    /// `Some` exactly for a grid. Clones share it until a cell changes.
    grid: Option<Arc<Grid>> =
        (kind == Kind::Grid).then(|| Arc::new(Grid::blank(Grid::USUAL_SIZE)));
    extras: Option<Arc<PlayerExtras>> = None;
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
    /// The unrounded parts of `color`. Stored parts that do not match it, as in a file edited by
    /// hand, are ignored.
    pub(crate) fn exact_color(&self) -> ColorParts {
        let kept = self.color_parts.filter(|parts| parts.color() == self.color);
        kept.unwrap_or_else(|| ColorParts::of(self.color))
    }

    /// The bytes that count against the limit on data.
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
