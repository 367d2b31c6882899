//! The result of a layout: rectangles, each with its look and what a click or a drag on it does.

use super::Area;
use crate::base::{Color, Message, Name};
use crate::edit::{LinePath, TileSource, ValuePath};
use crate::model::{Expr, Slot};
use crate::tiles::Category;

/// The space between two lines.
pub(crate) const LINE_GAP: f32 = 6.0;

pub(crate) const COMMAND_HEIGHT: f32 = 34.0;

/// The width of the arrow after words that have a menu.
pub(crate) const MENU_ARROW: f32 = 13.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    pub width: f32,
    pub height: f32,
    /// Outer before inner, and top to bottom.
    pub items: Vec<Item>,
}

/// One rectangle of a layout: a tile, or a part of one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Item {
    pub area: Area,
    pub kind: ItemKind,
    /// What a screen reader says for the item.
    pub sentence: String,
    pub grab: Option<Grab>,
    pub click: Option<Click>,
    /// The slot that the item fills, and the types that the slot takes.
    pub slot: Option<(ValuePath, Slot)>,
    /// The slot takes only a name that can be assigned to.
    pub is_assigned_to: bool,
    /// An empty No, which is only the foot of its Test and shows while lines are dragged.
    pub is_folded: bool,
    pub row: Option<LinePosition>,
    /// The item lies on a tile of its own colour, so it is painted paler.
    pub is_pale: bool,
    /// Why the tile is broken.
    pub problem: Option<Message>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum ItemKind {
    /// Groups its children, and is not painted.
    #[default]
    Group,
    Command(Category),
    Value(Category),
    Boolean(Category),
    Note,
    /// The recess in a Test or a loop that holds a block, with the path of the block's first line.
    Well(LinePath),
    /// An empty slot.
    Hole(Slot),
    Field(String),
    /// A field with a menu.
    Choice(String),
    Swatch(Color),
    Switch(bool),
    Words(String, Weight),
    /// Words with a menu.
    Menu(String, Weight),
    /// The name of one particular sibling, which stays the same whichever sibling runs the script.
    FixedSibling(String),
    /// A button that adds a slot, or removes the last one.
    Stepper {
        adds: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Plain,
    Semibold,
    Bold,
}

impl Weight {
    pub(crate) const ALL: [Self; 3] = [Self::Plain, Self::Semibold, Self::Bold];

    /// The value on the typeface's weight axis, where 400 is regular.
    pub(crate) fn number(self) -> f32 {
        match self {
            Self::Plain => 480.0,
            Self::Semibold => 600.0,
            Self::Bold => 700.0,
        }
    }
}

/// What dragging an item picks up.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Grab {
    Take(TileSource),
    /// Drags out a new tile, as the name in a `let` does.
    Copy(Expr),
}

/// What clicking an item does.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Click {
    /// Types or picks what is in a slot.
    Slot(ValuePath),
    Operator(ValuePath),
    Assignment(LinePath),
    Rename(Name),
    /// Edits a note, or a line that could not be read.
    Text(LinePath),
    Resize {
        tile: ValuePath,
        adds: bool,
    },
    /// Shows the script that this callee names.
    Jump(ValuePath),
}

/// Which line of the script, or which later arm of a Test, an item is.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LinePosition {
    pub path: LinePath,
    pub arm: usize,
    /// The line number in script text, from 1.
    pub number: usize,
}

impl ItemKind {
    pub(crate) fn category(&self) -> Option<Category> {
        match *self {
            Self::Command(category) | Self::Value(category) | Self::Boolean(category) => {
                Some(category)
            }
            _ => None,
        }
    }
}

impl Layout {
    /// The sentence of the first tile.
    pub(crate) fn sentence(&self) -> &str {
        self.items
            .iter()
            .find(|item| item.kind != ItemKind::Group)
            .map_or("", |item| &item.sentence)
    }
}
