//! The kinds of player, and what sets each apart.

use crate::base::{Color, Point, keyword_enum};

keyword_enum! {
    Kind {
        World = "world",
        Playfield = "playfield",
        Holder = "holder",
        Book = "book",
        Sketch = "sketch",
        Rectangle = "rectangle",
        Ellipse = "ellipse",
        Polygon = "polygon",
        Star = "star",
        Sector = "sector",
        Slider = "slider",
        Joystick = "joystick",
        Grid = "grid",
        Text = "text",
        Button = "button",
        Watcher = "watcher",
        Plot = "plot",
    }
}

/// The facts about a kind that the rest of the program asks for, and its default appearance.
#[derive(Clone, Copy)]
pub(crate) struct KindTraits {
    role: Role,
    /// Whether it is drawn as a box, whose corners can be rounded.
    pub is_box: bool,
    pub size: Point,
    pub color: Color,
    pub second_color: Color,
    pub background_color: Color,
    pub rounded_corners: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Figure,
    Playfield,
    Control,
    Lettered,
}

impl Kind {
    #[inline]
    pub(crate) const fn traits(self) -> KindTraits {
        const YELLOW: Color = Color::opaque(0xffd43b);
        const BOX: KindTraits = KindTraits {
            role: Role::Figure,
            is_box: true,
            size: Point::new(40.0, 40.0),
            color: Color::opaque(0x4c97ff),
            second_color: Color::WHITE,
            background_color: Color::CLEAR,
            rounded_corners: false,
        };
        const TEXT: KindTraits = KindTraits { role: Role::Lettered, color: Color::BLACK, ..BOX };
        match self {
            Self::World => KindTraits {
                role: Role::Playfield,
                is_box: false,
                size: Point::new(800.0, 600.0),
                color: Color::WHITE,
                ..BOX
            },
            Self::Playfield | Self::Holder | Self::Book => {
                KindTraits { role: Role::Playfield, ..BOX }
            }
            Self::Rectangle => BOX,
            Self::Sketch | Self::Ellipse | Self::Polygon | Self::Star | Self::Sector => {
                KindTraits { is_box: false, ..BOX }
            }
            Self::Slider | Self::Joystick => {
                KindTraits { role: Role::Control, rounded_corners: true, ..BOX }
            }
            Self::Grid => {
                KindTraits { color: YELLOW, second_color: Color::opaque(0x2b2d6b), ..BOX }
            }
            Self::Text => TEXT,
            Self::Button => KindTraits { background_color: YELLOW, rounded_corners: true, ..TEXT },
            Self::Watcher | Self::Plot => {
                KindTraits { background_color: Color::WHITE, rounded_corners: true, ..TEXT }
            }
        }
    }

    /// Whether its contents have coordinates, edges and pen trails of their own.
    #[inline]
    pub(crate) fn is_playfield(self) -> bool {
        self.traits().role == Role::Playfield
    }

    /// Whether it is operated with the pointer.
    pub(crate) fn is_control(self) -> bool {
        self.traits().role == Role::Control
    }

    /// Whether `color` is that of its letters, and `background_color` that of its box.
    pub(crate) fn is_lettered(self) -> bool {
        self.traits().role == Role::Lettered
    }
}
