//! What a player touches, what it is over, and who is near it.

use smallvec::SmallVec;

use super::tile::OTHER;
use super::{Category::Sensing, ReadContext, Tile};
use crate::base::Color;
use crate::model::{FamilyId, Kind, Outcome, PlayerId, Slot, Type, Value};
use crate::scene::Footprint;

/// The red and the blue of the paint tool.
const TWO_COLORS: &[(Slot, &str)] = &[(Slot::COLOR, "#e8352b"), (Slot::COLOR, "#2f6bff")];

macro_rules! under {
    ($name:literal, $holds:ident, $measure:expr) => {
        Sensing
            .property($name, Type::$holds, |cx, _| {
                cx.budget.charge_for_nesting(cx.world, &[cx.me])?;
                cx.index.color_under(cx.world, cx.me, cx.budget).map($measure).map(Value::$holds)
            })
            .offered_to(Kind::is_not_world)
    };
}

pub(super) const TILES: &[Tile] = &[
    Sensing
        .reporter("color_sees", TWO_COLORS, Slot::BOOLEAN, |cx, args| {
            sees(cx, Some(args[0].as_color()?), args[1].as_color()?)
        })
        .offered_to(Kind::is_not_world),
    Sensing
        .reporter("is_over_color", &[(Slot::COLOR, "#2f6bff")], Slot::BOOLEAN, |cx, args| {
            sees(cx, None, args[0].as_color()?)
        })
        .offered_to(Kind::is_not_world),
    Sensing
        .reporter("overlaps", OTHER, Slot::BOOLEAN, |cx, args| {
            let other = args[0].as_player()?;
            cx.budget.charge_for_nesting(cx.world, &[cx.me, other])?;
            Footprint::of(cx.world, cx.me).overlaps(cx.world, other, cx.budget).map(Value::Boolean)
        })
        .offered_to(Kind::is_not_world),
    Sensing
        .reporter("overlaps_any", OTHER, Slot::BOOLEAN, |cx, args| {
            Ok(Value::Boolean(!overlapping(cx, &args[0], 1)?.is_empty()))
        })
        .offered_to(Kind::is_not_world),
    Sensing
        .reporter("overlapping", OTHER, Slot::LIST, |cx, args| {
            Value::players(overlapping(cx, &args[0], usize::MAX)?)
        })
        .offered_to(Kind::is_not_world),
    Sensing
        .reporter("nearest", OTHER, Slot::PLAYER, |cx, args| {
            let family = family_of(cx, &args[0])?;
            cx.index.nearest(cx.world, cx.me, family, cx.budget).map(Value::Player)
        })
        .offered_to(Kind::is_not_world),
    Sensing
        .reporter("within", &[(Slot::PLAYER, "?"), (Slot::NUMBER, "50")], Slot::LIST, |cx, args| {
            let (family, radius) = (family_of(cx, &args[0])?, args[1].as_number()?);
            Value::players(cx.index.within(cx.world, cx.me, family, radius, cx.budget)?)
        })
        .offered_to(Kind::is_not_world),
    under!("color_under", Color, |color| color),
    under!("brightness_under", Number, |color| color.to_hsb()[2]),
    under!("luminance_under", Number, Color::luminance),
    under!("saturation_under", Number, |color| color.to_hsb()[1]),
];

fn sees(cx: &mut ReadContext<'_>, looking: Option<Color>, seen: Color) -> Outcome<Value> {
    cx.budget.charge_for_nesting(cx.world, &[cx.me])?;
    cx.index.sees(cx.world, cx.me, looking, seen, cx.budget).map(Value::Boolean)
}

/// The family of a player and its siblings.
fn family_of(cx: &mut ReadContext<'_>, member: &Value) -> Outcome<FamilyId> {
    let member = member.as_player()?;
    cx.budget.charge_for_nesting(cx.world, &[cx.me, member])?;
    Ok(cx.world[member].family)
}

fn overlapping(
    cx: &mut ReadContext<'_>,
    member: &Value,
    most: usize,
) -> Outcome<SmallVec<[PlayerId; 2]>> {
    let family = family_of(cx, member)?;
    cx.index.overlapping(cx.world, cx.me, family, most, cx.budget)
}
