//! A script's keyboard cursor, and the positions that it can take.

use crate::edit::script_draft::Draft;
use crate::edit::{Fragment, LinePath, SlotOwner, Target, TileSource, ValuePath};
use crate::present::layout::{Area, Click, Grab, Item, ItemKind, LINE_GAP, Layout};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cursor {
    /// Before the first line of a block.
    Start(LinePath),
    /// A line, or a later arm of a Test.
    Line(LinePath, usize),
    Value(ValuePath),
    /// A part of a tile that is no value, such as its operator.
    Part(Click),
}

/// A cursor and its item in a layout. The start of the script has no item.
pub(super) struct CursorPosition<'l> {
    pub cursor: Cursor,
    pub item: Option<&'l Item>,
}

impl Default for Cursor {
    fn default() -> Self {
        Self::Start(LinePath::top(0))
    }
}

impl Cursor {
    pub(super) fn at(item: &Item) -> Option<Self> {
        Some(match item {
            Item { kind: ItemKind::Well(first), .. } => Self::Start(first.clone()),
            Item { row: Some(row), .. } => Self::Line(row.path.clone(), row.arm),
            Item { slot: Some((path, _)), .. }
            | Item { grab: Some(Grab::Take(TileSource::Value(path))), .. } => {
                Self::Value(path.clone())
            }
            Item { click: Some(click), .. } => Self::Part(click.clone()),
            _ => return None,
        })
    }

    fn is_at(&self, item: &Item) -> bool {
        match self {
            Self::Start(path) => matches!(&item.kind, ItemKind::Well(first) if first == path),
            Self::Line(path, arm) => {
                item.row.as_ref().is_some_and(|row| row.arm == *arm && row.path == *path)
            }
            Self::Value(path) => {
                item.slot.as_ref().is_some_and(|(it, _)| it == path)
                    || matches!(&item.grab, Some(Grab::Take(TileSource::Value(it))) if it == path)
            }
            Self::Part(click) => item.slot.is_none() && item.click.as_ref() == Some(click),
        }
    }

    /// Finds the cursor in `layout`, or else the nearest earlier position that still exists.
    pub(super) fn find<'l>(&self, layout: &'l Layout) -> CursorPosition<'l> {
        let mut cursor = self.clone();
        loop {
            let item = layout.items.iter().find(|item| cursor.is_at(item));
            cursor = match &cursor {
                _ if item.is_some() || cursor == Self::default() => {
                    return CursorPosition { cursor, item };
                }
                Self::Line(path, 1..) => Self::Line(path.clone(), 0),
                Self::Line(path, 0) => path
                    .index
                    .checked_sub(1)
                    .map_or(Self::Start(path.clone()), |it| Self::Line(path.at(it), 0)),
                Self::Value(ValuePath { host: SlotOwner::Line(line, _), .. }) => {
                    Self::Line(line.clone(), 0)
                }
                _ => Self::default(),
            };
        }
    }

    /// Moves to the value, or to the last of the `lines`, just inserted at `target`.
    pub(crate) fn follow(&mut self, target: &Target, lines: usize) {
        *self = match target {
            Target::Gap(path) => Self::Line(path.at(path.index + lines.saturating_sub(1)), 0),
            Target::Around { line, .. } | Target::BeforeArm(line, _) => Self::Line(line.clone(), 0),
            Target::Slot(path) => Self::Value(path.clone()),
            Target::Beside => return,
        };
    }

    /// The tiles that Cut would remove.
    pub(super) fn source(&self) -> Option<TileSource> {
        match self {
            Self::Line(path, 0) => Some(TileSource::Line(path.clone())),
            Self::Line(path, arm) => Some(TileSource::Arm(path.clone(), *arm)),
            Self::Value(path) => Some(TileSource::Value(path.clone())),
            Self::Start(_) | Self::Part(_) => None,
        }
    }

    /// The gap below the cursor.
    pub(super) fn gap(&self) -> Option<LinePath> {
        match self {
            Self::Start(path) => Some(path.clone()),
            Self::Line(path, _) | Self::Value(ValuePath { host: SlotOwner::Line(path, _), .. }) => {
                Some(path.at(path.index + 1))
            }
            Self::Value(_) | Self::Part(_) => None,
        }
    }

    /// Where `fragment` is inserted: in the cursor's slot if it fits, or else below the cursor's
    /// line.
    pub(super) fn target_for(&self, draft: &Draft<'_>, fragment: &Fragment) -> Option<Target> {
        let slot =
            if let Self::Value(path) = self { Some(Target::Slot(path.clone())) } else { None };
        slot.into_iter()
            .chain(self.gap().map(Target::Gap))
            .find(|target| draft.clone().put(target, fragment).is_ok())
    }
}

impl CursorPosition<'_> {
    pub(super) fn area(&self) -> Area {
        match (&self.cursor, self.item) {
            (Cursor::Start(_), Some(well)) => {
                Area { x: well.area.x + LINE_GAP, y: well.area.y + 3.0, width: 120.0, height: 0.0 }
            }
            (_, Some(item)) => item.area,
            (_, None) => Area { x: 0.0, y: -4.0, width: 120.0, height: 0.0 },
        }
    }
}

/// Every position, in the rows that Up and Down go through. Left and Right go along a row.
pub(super) fn rows(layout: &Layout) -> Vec<Vec<Cursor>> {
    let mut rows = vec![vec![Cursor::default()]];
    for cursor in layout.items.iter().filter_map(Cursor::at) {
        let is_loose = matches!(&cursor, Cursor::Value(ValuePath { host: SlotOwner::Loose(_), parts }) if parts.is_empty());
        match rows.last_mut() {
            Some(row) if !is_loose && matches!(cursor, Cursor::Value(_) | Cursor::Part(_)) => {
                row.push(cursor)
            }
            _ => rows.push(vec![cursor]),
        }
    }
    rows
}
