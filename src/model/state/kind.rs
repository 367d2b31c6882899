//! The table of the kinds of player.

use super::outline::{self, Outline};
use super::{Player, Properties};
use crate::base::{Color, Point, keyword_enum};

/// Declares [`Kind`]. A row is its variant, its permanent word and its [`KindTraits`].
macro_rules! kinds {
    ($($variant:ident = $word:literal => $traits:expr,)+) => {
        keyword_enum! { Kind { $($variant = $word,)+ } }

        impl Kind {
            #[inline]
            pub(crate) const fn traits(self) -> &'static KindTraits {
                const ROWS: &[KindTraits] = &[$($traits),+];
                &ROWS[self as usize]
            }
        }
    };
}

// The Add panel lists the kinds of each shelf in this order.
kinds! {
    World = "world" => KindTraits {
        is_box: false,
        size: Point::new(800.0, 600.0),
        color: Color::WHITE,
        ..PLAYFIELD
    },
    Playfield = "playfield" => PLAYFIELD
        .on(Shelf::Containers, [280.0, 200.0], [84.0, 60.0])
        .styled(|new| {
            (new.color, new.border_width, new.clips_contents) = (Color::WHITE, 2.0, true);
        }),
    Holder = "holder" => PLAYFIELD
        .on(Shelf::Containers, [440.0, 120.0], [100.0, 40.0])
        .styled(|new| {
            (new.color, new.border_color) = (Color::opaque(0xffe8c2), Color::opaque(0xd99a12));
            (new.border_width, new.rounded_corners) = (2.0, true);
        }),
    Book = "book" => PLAYFIELD.on(Shelf::Containers, [480.0, 360.0], [220.0, 165.0]),
    Sketch = "sketch" => KindTraits { is_box: false, ..BOX },
    Rectangle = "rectangle" => BOX.on(Shelf::Shapes, [110.0, 80.0], [110.0, 80.0]),
    Ellipse = "ellipse" => SHAPE.styled(|new| new.color = Color::opaque(0xee5a3c)),
    Polygon = "polygon" => KindTraits { outline: Some(outline::polygon), ..SHAPE }
        .styled(|new| new.color = Color::opaque(0x2fb5a3)),
    Star = "star" => KindTraits { outline: Some(outline::star), ..SHAPE }
        .styled(|new| new.color = Color::opaque(0xf7b32e)),
    Sector = "sector" => KindTraits { outline: Some(outline::sector), ..SHAPE }
        .styled(|new| (new.color, new.sector_angle) = (Color::opaque(0xa88fe3), 300.0)),
    Connector = "connector" => KindTraits {
        outline: Some(outline::connector),
        size: Point::new(16.0, 100.0),
        color: Color::opaque(0x4a4038),
        ..SHAPE
    }
    .on(Shelf::Shapes, [20.0, 180.0], [24.0, 90.0]),
    Text = "text" => LETTERED.on(Shelf::Widgets, [280.0, 56.0], [70.0, 48.0]),
    Button = "button" => KindTraits { background_color: YELLOW, ..CARD }
        .on(Shelf::Widgets, [140.0, 48.0], [104.0, 48.0]),
    Slider = "slider" => CONTROL.on(Shelf::Widgets, [200.0, 32.0], [110.0, 32.0]),
    Joystick = "joystick" => CONTROL.on(Shelf::Widgets, [110.0, 110.0], [110.0, 110.0]),
    Watcher = "watcher" => CARD
        .on(Shelf::Widgets, [130.0, 56.0], [130.0, 56.0])
        .styled(|new| (new.border_width, new.border_color) = (2.0, Color::opaque(0xb9a98c))),
    Grid = "grid" => KindTraits { color: YELLOW, second_color: Color::opaque(0x2b2d6b), ..BOX }
        .on(Shelf::Widgets, [300.0, 300.0], [90.0, 90.0]),
    Plot = "plot" => CARD,
}

const YELLOW: Color = Color::opaque(0xffd43b);
const BOX: KindTraits = KindTraits {
    role: Role::Figure,
    is_box: true,
    outline: None,
    size: Point::new(40.0, 40.0),
    color: Color::opaque(0x4c97ff),
    second_color: Color::WHITE,
    background_color: Color::CLEAR,
    rounded_corners: false,
    shelf: None,
    added_size: Point::new(90.0, 90.0),
    preview_size: Point::new(90.0, 90.0),
    style_added: |_| {},
};
const SHAPE: KindTraits = KindTraits { is_box: false, shelf: Some(Shelf::Shapes), ..BOX };
const PLAYFIELD: KindTraits = KindTraits { role: Role::Playfield, ..BOX };
const CONTROL: KindTraits = KindTraits { role: Role::Control, rounded_corners: true, ..BOX };
const LETTERED: KindTraits = KindTraits { role: Role::Lettered, color: Color::BLACK, ..BOX };
const CARD: KindTraits =
    KindTraits { background_color: Color::WHITE, rounded_corners: true, ..LETTERED };

/// The facts about a kind that the rest of the program asks for.
pub(crate) struct KindTraits {
    role: Role,
    is_box: bool,
    /// Its shape, unless that is a box, an ellipse or a picture.
    pub outline: Option<fn(&Player) -> Outline>,

    // The defaults of a file.
    pub size: Point,
    pub color: Color,
    pub second_color: Color,
    pub background_color: Color,
    pub rounded_corners: bool,

    // How the Add panel offers it.
    pub shelf: Option<Shelf>,
    pub added_size: Point,
    pub preview_size: Point,
    pub style_added: fn(&mut Properties),
}

keyword_enum! {
    /// A group in the Add panel.
    Shelf { Shapes = "shapes", Widgets = "widgets", Containers = "containers", }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Figure,
    Playfield,
    Control,
    Lettered,
}

impl KindTraits {
    const fn on(self, shelf: Shelf, added: [f64; 2], preview: [f64; 2]) -> Self {
        Self {
            shelf: Some(shelf),
            added_size: Point::new(added[0], added[1]),
            preview_size: Point::new(preview[0], preview[1]),
            ..self
        }
    }

    const fn styled(self, style_added: fn(&mut Properties)) -> Self {
        Self { style_added, ..self }
    }
}

impl Kind {
    pub(crate) fn is_not_world(self) -> bool {
        self != Self::World
    }

    /// Whether its contents have coordinates, edges and pen trails of their own.
    #[inline]
    pub(crate) fn is_playfield(self) -> bool {
        self.traits().role == Role::Playfield
    }

    pub(crate) fn is_inner_playfield(self) -> bool {
        self.is_playfield() && self.is_not_world()
    }

    pub(crate) fn can_be_parts_bin(self) -> bool {
        matches!(self, Self::Playfield | Self::Holder)
    }

    pub(crate) fn is_connector(self) -> bool {
        self == Self::Connector
    }

    /// Whether it is operated with the pointer.
    pub(crate) fn is_control(self) -> bool {
        self.traits().role == Role::Control
    }

    /// Whether `color` is that of its letters, and `background_color` that of its box.
    pub(crate) fn is_lettered(self) -> bool {
        self.traits().role == Role::Lettered
    }

    pub(crate) fn has_characters(self) -> bool {
        matches!(self, Self::Text | Self::Button)
    }

    /// Whether it is drawn as a box, whose corners can be rounded.
    pub(crate) fn is_box(self) -> bool {
        self.traits().is_box
    }

    pub(crate) fn has_picture(self) -> bool {
        self == Self::Sketch || self.is_playfield()
    }

    /// Whether it is drawn from its colours rather than from a picture.
    pub(crate) fn is_drawn(self) -> bool {
        self != Self::Sketch
    }

    pub(crate) fn is_filled(self) -> bool {
        self.is_drawn() && !self.is_control()
    }

    pub(crate) fn can_be_shaded(self) -> bool {
        self.is_filled() && self != Self::Grid
    }
}
