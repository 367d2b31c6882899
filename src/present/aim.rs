//! Where a tile in the hand would go. It goes by the pointer, and by the layout without any gap.

use super::layout::{Area, COMMAND_HEIGHT, Form, Item, LINE_GAP, Layout};
use crate::base::{Message, message};
use crate::edit::{LinePath, Target, ValuePath};
use crate::model::Slot;

/// What the tiles in the hand can be.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Held {
    pub is_lines: bool,
    /// The types that they give, if they can go in a slot.
    pub gives: Option<Slot>,
    /// A command, although it can also go in a slot.
    pub prefers_lines: bool,
    pub can_wrap: bool,
    pub is_settable: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Aim {
    pub target: Target,
    pub preview: Preview,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Preview {
    /// Lines open up at this point. In an empty block there is room already.
    Gap {
        x: f32,
        y: f32,
        is_open: bool,
    },
    /// Exactly what is replaced or wrapped.
    Outline(Area),
    Beside,
}

/// How much nearer another target must be to take over from the present one.
const LOYALTY: f32 = 5.0;

impl Held {
    pub(crate) fn fits(self, item: &Item) -> bool {
        let Some((_, slot)) = &item.slot else { return false };
        self.gives.is_some_and(|gives| slot.overlaps(gives))
            && (self.is_settable || !item.is_assigned_to)
    }
}

/// `visible` is the part of the layout that is not scrolled away. The error is why a slot under
/// the pointer refuses.
pub(crate) fn aim(
    layout: &Layout,
    visible: Area,
    pointer: [f32; 2],
    held: Held,
    present: Option<&Target>,
) -> Result<Aim, Message> {
    let slots = || {
        let is_visible = |Item { area, .. }: &&Item| {
            (area.bottom() > visible.y && area.y < visible.bottom())
                && (area.right() > visible.x && area.x < visible.right())
        };
        layout.items.iter().filter(|it| it.slot.is_some()).filter(is_visible)
    };
    let fitting = || slots().filter(|it| held.fits(it));
    let distance = |item: &Item| {
        let is_present =
            matches!((present, &item.slot), (Some(Target::Slot(a)), Some((b, _))) if a == b);
        item.area.distance_to(pointer) - if is_present { LOYALTY } else { 0.0 }
    };
    // Inner tiles come later in the list.
    let under = fitting().rfind(|it| it.area.contains(pointer));
    let inside_under = |it: &&Item| {
        under.is_none_or(|outer| {
            outer.area.contains([it.area.x, it.area.y]) && it.area.width < outer.area.width
        })
    };
    let kept =
        fitting().filter(inside_under).find(|it| distance(it) < 0.0 && !it.area.contains(pointer));
    let nearest = || {
        let near = fitting().filter(|it| !held.prefers_lines && distance(it) <= COMMAND_HEIGHT);
        near.rev().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    };
    if let Some(aim) = kept.or(under).or_else(nearest).and_then(into_slot) {
        return Ok(aim);
    }
    let refused = slots().rfind(|it| it.area.contains(pointer)).and_then(|it| it.slot.as_ref());
    match (refused, held.gives) {
        (Some((_, slot)), Some(gives)) if !held.prefers_lines => Err(if slot.overlaps(gives) {
            message!("fault-cannot-set")
        } else {
            slot.refuses(gives)
        }),
        _ if held.is_lines => Ok(between_lines(layout, pointer, held, present)),
        _ => Ok(Aim { target: Target::Beside, preview: Preview::Beside }),
    }
}

/// Every place that the tiles fit, top to bottom, for the keyboard to go through.
pub(crate) fn all_aims(layout: &Layout, held: Held) -> Vec<Aim> {
    if !held.prefers_lines && held.gives.is_some() {
        return layout.items.iter().filter(|it| held.fits(it)).filter_map(into_slot).collect();
    }
    let wells = layout.items.iter().filter(|it| matches!(it.form, Form::Well(_))).map(Some);
    let mut aims: Vec<_> = wells.chain([None]).flat_map(|well| gaps(layout, well)).collect();
    aims.sort_by(|a, b| a.0.total_cmp(&b.0));
    aims.into_iter().map(|(_, aim)| aim).collect()
}

fn into_slot(item: &Item) -> Option<Aim> {
    let (path, _): &(ValuePath, _) = item.slot.as_ref()?;
    Some(Aim { target: Target::Slot(path.clone()), preview: Preview::Outline(item.area) })
}

fn between_lines(layout: &Layout, pointer: [f32; 2], held: Held, present: Option<&Target>) -> Aim {
    let is_zone = |it: &&Item| {
        matches!(it.form, Form::Well(_)) || it.row.as_ref().is_some_and(|row| row.arm > 0)
    };
    // The strip between Yes and No belongs to No, and not to the lines around the Test.
    let has_pointer = |it: &&Item| {
        it.area.contains(pointer) || it.area.contains([pointer[0], pointer[1] + LINE_GAP])
    };
    let zone = layout.items.iter().filter(is_zone).rfind(has_pointer);
    if let Some(Item { row: Some(row), area, .. }) = zone {
        let preview = Preview::Gap { x: area.x, y: area.y, is_open: false };
        return Aim { target: Target::BeforeArm(row.path.clone(), row.arm), preview };
    }
    if let Some(aim) = around(layout, zone, pointer).filter(|_| held.can_wrap) {
        return aim;
    }
    let distance = |(y, aim): &(f32, Aim)| {
        (y - pointer[1]).abs() - if Some(&aim.target) == present { LOYALTY } else { 0.0 }
    };
    let nearest = gaps(layout, zone).into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
    nearest.map_or(Aim { target: Target::Beside, preview: Preview::Beside }, |(_, aim)| aim)
}

/// The lines directly in a well, or else in the script.
fn lines_in<'l>(layout: &'l Layout, well: Option<&Item>) -> (LinePath, Vec<&'l Item>) {
    let first = match well.map(|it| &it.form) {
        Some(Form::Well(first)) => first.clone(),
        _ => LinePath::top(0),
    };
    let is_there = |it: &&Item| {
        it.row.as_ref().is_some_and(|row| row.arm == 0 && row.path.block == first.block)
    };
    let lines = layout.items.iter().filter(is_there).collect();
    (first, lines)
}

/// Each gap of a block, with the height at which the pointer is right on it.
fn gaps(layout: &Layout, well: Option<&Item>) -> Vec<(f32, Aim)> {
    let (first, lines) = lines_in(layout, well);
    let gap = |index, x, y: f32, is_open| {
        (y, Aim { target: Target::Gap(first.at(index)), preview: Preview::Gap { x, y, is_open } })
    };
    let Some(last) = lines.last() else {
        let (x, y) = well.map_or((0.0, 0.0), |it| (it.area.x + LINE_GAP, it.area.y + LINE_GAP));
        return vec![gap(0, x, y, true)];
    };
    let before = lines
        .iter()
        .enumerate()
        .map(|(index, it)| gap(index, it.area.x, it.area.y - LINE_GAP / 2.0, false));
    before
        .chain([gap(lines.len(), last.area.x, last.area.bottom() + LINE_GAP / 2.0, false)])
        .collect()
}

/// The middle of a line is for going around it; at its grip, around all below it too.
fn around(layout: &Layout, well: Option<&Item>, pointer: [f32; 2]) -> Option<Aim> {
    const GRIP: f32 = 24.0;
    let (_, lines) = lines_in(layout, well);
    let middle = |area: Area| Area {
        y: area.y + COMMAND_HEIGHT * 0.3,
        height: COMMAND_HEIGHT * 0.4,
        ..area
    };
    let index = lines.iter().position(|it| middle(it.area).contains(pointer))?;
    let (Item { area, row, .. }, takes_rest) =
        (lines[index], pointer[0] < lines[index].area.x + GRIP);
    let wrapped = if takes_rest { &lines[index..] } else { &lines[index..=index] };
    let outline = wrapped.iter().fold(*area, |all, it| Area {
        width: all.width.max(it.area.width),
        height: it.area.bottom() - all.y,
        ..all
    });
    Some(Aim {
        target: Target::Around { line: row.as_ref()?.path.clone(), takes_rest },
        preview: Preview::Outline(outline),
    })
}
