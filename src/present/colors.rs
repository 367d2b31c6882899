//! The colours of tiles and script cards, in the window's light theme and on paper.

use crate::base::Color;
use crate::model::Status;
use crate::tiles::Category;

/// A tile's fill and edge.
#[derive(Clone, Copy)]
pub(crate) struct Paint {
    pub fill: Color,
    pub edge: Color,
}

/// A fill, and the colour of text on it.
#[derive(Clone, Copy)]
pub(crate) struct Tint {
    pub fill: Color,
    pub text: Color,
}

pub(crate) const INK: Color = Color::opaque(0x2b2622);
pub(crate) const MUTED: Color = Color::opaque(0x655c51);
pub(crate) const PANEL: Color = Color::opaque(0xfffdf9);
pub(crate) const HAIRLINE: Color = Color::opaque(0xe4dac8);
pub(crate) const FIELD_EDGE: Color = Color::opaque(0x938876);
pub(crate) const WELL: Color = Color::opaque(0xfff9e6);
pub(crate) const NOTE: Paint = paint(0xfffbe0, 0xd9ce92);
pub(crate) const ACCENT: Tint = tint(0xdcf1ec, 0x0b6e66);
pub(crate) const TICKING: Tint = tint(0xd5f2d9, 0x14592b);
pub(crate) const PAUSED: Tint = tint(0xffe8c2, 0x6e4200);
pub(crate) const NORMAL: Tint = tint(0xefe9dd, 0x50483f);
pub(crate) const FAULT: Tint = tint(0xffe1dd, 0x961b12);

const fn paint(fill: u32, edge: u32) -> Paint {
    Paint { fill: Color::opaque(fill), edge: Color::opaque(edge) }
}

const fn tint(fill: u32, text: u32) -> Tint {
    Tint { fill: Color::opaque(fill), text: Color::opaque(text) }
}

pub(crate) fn of_category(category: Category) -> Paint {
    match category {
        Category::Basic => paint(0xebe2d2, 0xb9a98c),
        Category::Motion => paint(0xc6e0ff, 0x74a7e4),
        Category::Looks => paint(0xe0d3fc, 0xa88fe3),
        Category::Pen => paint(0xbdedd6, 0x5dbb92),
        Category::Sensing => paint(0xbdebf4, 0x56b3c7),
        Category::Control => paint(0xfce6a2, 0xd6ae3e),
        Category::Math => paint(0xd7eeae, 0x92b951),
        // No category is red, which marks a tile that cannot work.
        Category::Lists => paint(0xd6dae4, 0x8e97ad),
        Category::Sound => paint(0xf8d0ee, 0xd68ac3),
        Category::Variables => paint(0xffd5b0, 0xe59a58),
    }
}

pub(crate) fn of_status(status: Status) -> Tint {
    match status {
        Status::Ticking => TICKING,
        Status::Paused => PAUSED,
        Status::Normal => NORMAL,
        _ => ACCENT,
    }
}
