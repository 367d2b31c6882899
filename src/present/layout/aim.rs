//! Finds where dragged tiles would drop, from the pointer and the layout with no gap open.

use super::{Area, COMMAND_HEIGHT, Item, ItemKind, LINE_GAP, Layout};
use crate::base::{Message, message};
use crate::edit::script_draft::comparison_for;
use crate::edit::{LinePath, Target, ValuePath};
use crate::model::Slot;

/// What the dragged tiles can be dropped as.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DraggedTiles {
    pub is_lines: bool,
    /// The types of their value, if they can go in a slot.
    pub gives: Option<Slot>,
    /// They are a command that could also go in a slot.
    pub prefers_lines: bool,
    pub can_wrap: bool,
    pub is_settable: bool,
    /// They are a call, which can stand for its script.
    pub names_script: bool,
}

/// Where the tiles would drop, and how to show that.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Aim {
    pub target: Target,
    pub preview: Preview,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Preview {
    /// A gap opens between lines at this point. `is_open` in an empty block, which has room
    /// already.
    Gap {
        x: f32,
        y: f32,
        is_open: bool,
    },
    /// Exactly what is replaced or wrapped.
    Outline(Area),
    Beside,
}

/// How much nearer another target must be to replace the current one.
const HYSTERESIS: f32 = 5.0;

impl DraggedTiles {
    pub(crate) fn fits(self, item: &Item) -> bool {
        let Some((_, slot)) = &item.slot else { return false };
        let is_test = item.kind == ItemKind::Hole(Slot::BOOLEAN);
        let fits = |gives| slot.overlaps(gives) || (is_test && comparison_for(gives).is_some());
        (self.gives.is_some_and(fits) || (self.names_script && *slot == Slot::SCRIPT))
            && (self.is_settable || !item.is_assigned_to)
    }
}

/// `visible` is the part of the layout that is not scrolled away. The error says why the slot under
/// the pointer refuses the tiles.
pub(crate) fn aim(
    layout: &Layout,
    visible: Area,
    pointer: [f32; 2],
    dragged: DraggedTiles,
    current: Option<&Target>,
) -> Result<Aim, Message> {
    let slots = || {
        let is_visible = |Item { area, .. }: &&Item| {
            (area.bottom() > visible.y && area.y < visible.bottom())
                && (area.right() > visible.x && area.x < visible.right())
        };
        layout.items.iter().filter(|item| item.slot.is_some()).filter(is_visible)
    };
    let fitting = || slots().filter(|item| dragged.fits(item));
    let distance = |item: &Item| {
        let is_current =
            matches!((current, &item.slot), (Some(Target::Slot(a)), Some((b, _))) if a == b);
        item.area.distance_to(pointer) - if is_current { HYSTERESIS } else { 0.0 }
    };
    // Inner tiles come later in the list.
    let under = fitting().rfind(|item| item.area.contains(pointer));
    let inside_under = |item: &&Item| {
        under.is_none_or(|outer| {
            outer.area.contains([item.area.x, item.area.y]) && item.area.width < outer.area.width
        })
    };
    let kept = fitting()
        .filter(inside_under)
        .find(|item| distance(item) < 0.0 && !item.area.contains(pointer));
    let nearest = || {
        let near =
            fitting().filter(|item| !dragged.prefers_lines && distance(item) <= COMMAND_HEIGHT);
        near.rev().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    };
    if let Some(aim) = kept.or(under).or_else(nearest).and_then(into_slot) {
        return Ok(aim);
    }
    let refused =
        slots().rfind(|item| item.area.contains(pointer)).and_then(|item| item.slot.as_ref());
    match (refused, dragged.gives) {
        (Some((_, slot)), Some(gives)) if !dragged.prefers_lines => Err(if slot.overlaps(gives) {
            message!("fault-cannot-set")
        } else {
            slot.refuses(gives)
        }),
        _ if dragged.is_lines => Ok(between_lines(layout, pointer, dragged, current)),
        _ => Ok(Aim { target: Target::Beside, preview: Preview::Beside }),
    }
}

/// Every place where the tiles fit, top to bottom, for the keyboard to step through.
pub(crate) fn all_aims(layout: &Layout, dragged: DraggedTiles) -> Vec<Aim> {
    if !dragged.prefers_lines && dragged.gives.is_some() {
        return layout
            .items
            .iter()
            .filter(|item| dragged.fits(item))
            .filter_map(into_slot)
            .collect();
    }
    let wells = layout.items.iter().filter(|item| matches!(item.kind, ItemKind::Well(_))).map(Some);
    let mut aims: Vec<_> = wells.chain([None]).flat_map(|well| gaps(layout, well)).collect();
    aims.sort_by(|a, b| a.0.total_cmp(&b.0));
    aims.into_iter().map(|(_, aim)| aim).collect()
}

fn into_slot(item: &Item) -> Option<Aim> {
    let (path, _): &(ValuePath, _) = item.slot.as_ref()?;
    Some(Aim { target: Target::Slot(path.clone()), preview: Preview::Outline(item.area) })
}

fn between_lines(
    layout: &Layout,
    pointer: [f32; 2],
    dragged: DraggedTiles,
    current: Option<&Target>,
) -> Aim {
    let is_zone = |item: &&Item| {
        matches!(item.kind, ItemKind::Well(_)) || item.row.as_ref().is_some_and(|row| row.arm > 0)
    };
    // The strip between Yes and No belongs to No, and not to the lines around the Test.
    let has_pointer = |item: &&Item| {
        item.area.contains(pointer) || item.area.contains([pointer[0], pointer[1] + LINE_GAP])
    };
    let zone = layout.items.iter().filter(is_zone).rfind(has_pointer);
    if let Some(Item { row: Some(row), area, .. }) = zone {
        let preview = Preview::Gap { x: area.x, y: area.y, is_open: false };
        return Aim { target: Target::BeforeArm(row.path.clone(), row.arm), preview };
    }
    if let Some(aim) = wrapping_aim(layout, zone, pointer).filter(|_| dragged.can_wrap) {
        return aim;
    }
    let distance = |(y, aim): &(f32, Aim)| {
        (y - pointer[1]).abs() - if Some(&aim.target) == current { HYSTERESIS } else { 0.0 }
    };
    let nearest = gaps(layout, zone).into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
    nearest.map_or(Aim { target: Target::Beside, preview: Preview::Beside }, |(_, aim)| aim)
}

/// The lines directly in a well, or else in the script.
fn lines_in<'l>(layout: &'l Layout, well: Option<&Item>) -> (LinePath, Vec<&'l Item>) {
    let first = match well.map(|well| &well.kind) {
        Some(ItemKind::Well(first)) => first.clone(),
        _ => LinePath::top(0),
    };
    let is_there = |item: &&Item| {
        item.row.as_ref().is_some_and(|row| row.arm == 0 && row.path.block == first.block)
    };
    let lines = layout.items.iter().filter(is_there).collect();
    (first, lines)
}

/// Each gap between the lines of a block, with its `y`.
fn gaps(layout: &Layout, well: Option<&Item>) -> Vec<(f32, Aim)> {
    let (first, lines) = lines_in(layout, well);
    let gap = |index, x, y: f32, is_open| {
        (y, Aim { target: Target::Gap(first.at(index)), preview: Preview::Gap { x, y, is_open } })
    };
    let Some(last) = lines.last() else {
        let (x, y) =
            well.map_or((0.0, 0.0), |well| (well.area.x + LINE_GAP, well.area.y + LINE_GAP));
        return vec![gap(0, x, y, well.is_none_or(|well| !well.is_folded))];
    };
    let before = lines
        .iter()
        .enumerate()
        .map(|(index, line)| gap(index, line.area.x, line.area.y - LINE_GAP / 2.0, false));
    before
        .chain([gap(lines.len(), last.area.x, last.area.bottom() + LINE_GAP / 2.0, false)])
        .collect()
}

/// Dropping on the middle of a line wraps that line. At its left end, it wraps all the later lines
/// too.
fn wrapping_aim(layout: &Layout, well: Option<&Item>, pointer: [f32; 2]) -> Option<Aim> {
    const GRIP: f32 = 24.0;
    let (_, lines) = lines_in(layout, well);
    let middle = |area: Area| Area {
        y: area.y + COMMAND_HEIGHT * 0.3,
        height: COMMAND_HEIGHT * 0.4,
        ..area
    };
    let index = lines.iter().position(|line| middle(line.area).contains(pointer))?;
    let (Item { area, row, .. }, takes_rest) =
        (lines[index], pointer[0] < lines[index].area.x + GRIP);
    let wrapped = if takes_rest { &lines[index..] } else { &lines[index..=index] };
    let outline = wrapped.iter().fold(*area, |all, line| Area {
        width: all.width.max(line.area.width),
        height: line.area.bottom() - all.y,
        ..all
    });
    Some(Aim {
        target: Target::Around { line: row.as_ref()?.path.clone(), takes_rest },
        preview: Preview::Outline(outline),
    })
}
