//! A player's seldom-changed properties, with their defaults.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::plain_property::{PlainProperty, PlainValue, between, pen_width, whole_between};
use super::{Category, CostumeList, Grid, Kind, Styles, Vertices};
use crate::base::{Color, ColorParts, Name, Point, keyword_enum, limits};
use crate::model::definitions::Extras;
use crate::model::values::Text;

/// Declares [`Properties`]. A row is `field: type = default;`, where the default may use the kind.
///
/// A row that goes on with `=> Category, offered_to` is also a tile and a key in files, both named
/// after the field. A last part, if there is one, adjusts or refuses each new value.
macro_rules! properties {
    (|$kind:ident| $(
        $(#[$doc:meta])* $field:ident: $type:ty = $default:expr
            $(=> $category:ident, $offered:expr $(, |$new:ident| $adjusted:expr)?)?;
    )+) => {
        /// The properties of a player that seldom change. Copies share one until they differ.
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) struct Properties {
            $($(#[$doc])* pub $field: $type,)+
        }

        impl Properties {
            pub(crate) const PLAIN: &[PlainProperty] = &[$($(PlainProperty {
                name: stringify!($field),
                category: Category::$category,
                is_offered_to: $offered,
                holds: <$type>::HOLDS,
                choices: <$type>::CHOICES,
                get: |player| player.properties.$field.to_value(),
                store: |player, value, _| {
                    let new = <$type>::from_value(value)?;
                    $(let $new = new; let new = $adjusted;)?
                    if player.properties.$field != new {
                        player.properties_mut().$field = new;
                    }
                    Ok(())
                },
            },)?)+];

            pub(crate) fn new($kind: Kind) -> Self {
                Self { $($field: $default,)+ }
            }
        }
    };
}

properties! { |kind|
    visible: bool = true => Looks, Kind::is_not_world;
    color: Color = kind.traits().color;
    /// What `color` was rounded from, once one of its parts has been set.
    color_parts: Option<ColorParts> = None;
    border_color: Color = Color::BLACK => Looks, Kind::is_drawn;
    border_width: f64 = 0.0 => Looks, Kind::is_drawn, |n| between(n, 0.0, limits::SIDE.into());
    rounded_corners: bool = kind.traits().rounded_corners => Looks, Kind::is_box;
    gradient_fill: bool = false => Looks, Kind::can_be_shaded;
    radial_fill: bool = false => Looks, Kind::can_be_shaded;
    second_color: Color = kind.traits().second_color => Looks, Kind::is_filled;
    graphic: Option<Name> = None;
    /// `None` while `graphic` is the only costume. See [`Properties::set_pictures`].
    costume_list: Option<CostumeList> = None;
    flipped_left_right: bool = false => Looks, Kind::has_picture;
    flipped_up_down: bool = false => Looks, Kind::has_picture;
    tint: Color = Color::WHITE => Looks, Kind::has_picture;
    transparency: f64 = 0.0 => Looks, Kind::has_picture, |n| between(n, 0.0, 100.0);
    /// Empty for no bubble.
    bubble: Text = Text::default();
    bubble_is_thought: bool = false => Looks, |_| false;
    forward_direction: f64 = 0.0;
    rotation_style: RotationStyle = RotationStyle::Rotate => Motion, Kind::is_not_world;
    /// How far the rotation centre is from its usual place, in percent of the width and length.
    center_shift: Point = Point::ZERO;

    pen_color: Color = Color::opaque(0x0000ff) => Pen, Kind::is_not_world;
    pen_size: f64 = 1.0 => Pen, Kind::is_not_world, |n| pen_width(n)?;
    trail_style: TrailStyle = TrailStyle::Lines => Pen, Kind::is_not_world;
    dot_size: f64 = 6.0 => Pen, Kind::is_not_world, |n| pen_width(n)?;

    volume: f64 = 100.0 => Sound, |_| true, |n| between(n, 0.0, 100.0);
    /// What a new `make_sound` tile starts with.
    usual_sound: Option<Name> = None;

    origin_at_center: bool = false => Motion, Kind::is_playfield;
    fence: bool = false => Motion, Kind::is_playfield;
    cursor: f64 = 1.0;
    page_number: f64 = 1.0;
    accepts_drops: bool = kind.is_playfield() => Lists, Kind::is_playfield;
    clips_contents: bool = false => Lists, Kind::is_inner_playfield;
    parts_bin: bool = false => Lists, Kind::can_be_parts_bin;

    /// A watcher's label and a plot's title, too.
    characters: Text = Text::default();
    font_size: f64 = 18.0 => Looks, Kind::is_lettered, |n| between(n, 1.0, 512.0);
    bold: bool = false => Looks, Kind::has_characters;
    italic: bool = false => Looks, Kind::has_characters;
    /// Those of parts of `characters`. They may reach beyond its end.
    styles: Styles = Styles::default();
    background_color: Color = kind.traits().background_color => Looks, Kind::is_lettered;
    alignment: Alignment = Alignment::Center => Looks, Kind::has_characters;
    reveal_rate: f64 = 0.0 => Looks, Kind::has_characters, |n| between(n, 0.0, 1e6);

    vertices: Vertices =
        if kind == Kind::Polygon { Vertices::triangle() } else { Vertices::default() };
    closed: bool = true => Looks, |kind| kind == Kind::Polygon;
    curved: bool = false => Looks, |kind| kind == Kind::Polygon;
    points: f64 = 5.0 => Looks, |kind| kind == Kind::Star, |n| whole_between(n, 2.0, 360.0);
    star_ratio: f64 = 0.4 => Looks, |kind| kind == Kind::Star, |n| between(n, 0.0, 1.0);
    sector_angle: f64 = 90.0 => Looks, |kind| kind == Kind::Sector, |n| between(n, 0.0, 360.0);

    /// The player at each end of a connector. In a world, change it through `World::attach`.
    attached: [Option<Name>; 2] = [None, None];
    start_arrow: bool = false => Looks, Kind::is_connector;
    end_arrow: bool = true => Looks, Kind::is_connector;

    /// Always one that the slider can have: see [`Properties::slide_to`].
    slider_value: f64 = 0.0;
    min_value: f64 = 0.0;
    max_value: f64 = 100.0;
    whole_numbers: bool = false;
    following: bool = false => Looks, |kind| kind == Kind::Watcher;
    against_first: bool = false => Looks, |kind| kind == Kind::Plot;
    ticks_shown: f64 = 0.0 => Looks, |kind| kind == Kind::Plot,
        |n| whole_between(n, 0.0, limits::PLOTTED_TICKS as f64);
    in_seconds: bool = false => Looks, |kind| kind == Kind::Plot;
    /// An axis is fixed while its `max` is above its `min`.
    x_axis_min: f64 = 0.0 => Looks, |kind| kind == Kind::Plot, |n| n + 0.0;
    x_axis_max: f64 = 0.0 => Looks, |kind| kind == Kind::Plot, |n| n + 0.0;
    y_axis_min: f64 = 0.0 => Looks, |kind| kind == Kind::Plot, |n| n + 0.0;
    y_axis_max: f64 = 0.0 => Looks, |kind| kind == Kind::Plot, |n| n + 0.0;
    x_axis_name: Text = Text::default();
    y_axis_name: Text = Text::default();
    /// `Some` exactly for a grid. Clones share it until a cell changes.
    grid: Option<Arc<Grid>> =
        (kind == Kind::Grid).then(|| Arc::new(Grid::blank(Grid::USUAL_SIZE)));

    locked: bool = false => Looks, Kind::is_not_world;
    draggable: bool = false => Looks, Kind::is_not_world;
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
            + self.styles.bytes()
            + self.bubble.bytes()
            + self.x_axis_name.bytes()
            + self.y_axis_name.bytes()
            + size_of_val(&*self.vertices) as u64
            + self.costume_bytes()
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
