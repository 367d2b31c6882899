//! What a player touches, what it is over, and who is near it.

use super::tile::{OTHER, not_world};
use super::{Category::Sensing, Reading, Tile};
use crate::base::Color;
use crate::model::{FamilyId, Outcome, PlayerId, Slot, Type, Value};
use crate::scene::Footprint;

const TWO_COLORS: &[(Slot, &str)] = &[(Slot::COLOR, "#ff0000"), (Slot::COLOR, "#0000ff")];

macro_rules! under {
    ($name:literal, $holds:ident, $measure:expr) => {
        Sensing
            .property($name, Type::$holds, |it, _| {
                it.budget.climb(it.world, &[it.me])?;
                it.index.color_under(it.world, it.me, it.budget).map($measure).map(Value::$holds)
            })
            .offered_to(not_world)
    };
}

pub(super) const TILES: &[Tile] = &[
    Sensing
        .reporter("color_sees", TWO_COLORS, Slot::BOOLEAN, |it, args| {
            sees(it, Some(args[0].as_color()?), args[1].as_color()?)
        })
        .offered_to(not_world),
    Sensing
        .reporter("is_over_color", &[(Slot::COLOR, "#0000ff")], Slot::BOOLEAN, |it, args| {
            sees(it, None, args[0].as_color()?)
        })
        .offered_to(not_world),
    Sensing
        .reporter("overlaps", OTHER, Slot::BOOLEAN, |it, args| {
            let other = args[0].as_player()?;
            it.budget.climb(it.world, &[it.me, other])?;
            Footprint::of(it.world, it.me).overlaps(it.world, other, it.budget).map(Value::Boolean)
        })
        .offered_to(not_world),
    Sensing
        .reporter("overlaps_any", OTHER, Slot::BOOLEAN, |it, args| {
            Ok(Value::Boolean(!overlapping(it, &args[0], 1)?.is_empty()))
        })
        .offered_to(not_world),
    Sensing
        .reporter("overlapping", OTHER, Slot::LIST, |it, args| {
            Value::players(overlapping(it, &args[0], usize::MAX)?)
        })
        .offered_to(not_world),
    Sensing
        .reporter("nearest", OTHER, Slot::PLAYER, |it, args| {
            let family = family_of(it, &args[0])?;
            it.index.nearest(it.world, it.me, family, it.budget).map(Value::Player)
        })
        .offered_to(not_world),
    Sensing
        .reporter("within", &[(Slot::PLAYER, "?"), (Slot::NUMBER, "50")], Slot::LIST, |it, args| {
            let (family, radius) = (family_of(it, &args[0])?, args[1].as_number()?);
            Value::players(it.index.within(it.world, it.me, family, radius, it.budget)?)
        })
        .offered_to(not_world),
    under!("color_under", Color, |color| color),
    under!("brightness_under", Number, |color| color.to_hsb()[2]),
    under!("luminance_under", Number, Color::luminance),
    under!("saturation_under", Number, |color| color.to_hsb()[1]),
];

fn sees(it: &mut Reading<'_>, looking: Option<Color>, seen: Color) -> Outcome<Value> {
    it.budget.climb(it.world, &[it.me])?;
    it.index.sees(it.world, it.me, looking, seen, it.budget).map(Value::Boolean)
}

/// The family of a player and its siblings.
fn family_of(it: &mut Reading<'_>, kin: &Value) -> Outcome<FamilyId> {
    let kin = kin.as_player()?;
    it.budget.climb(it.world, &[it.me, kin])?;
    Ok(it.world[kin].family)
}

fn overlapping(it: &mut Reading<'_>, kin: &Value, most: usize) -> Outcome<Vec<PlayerId>> {
    let family = family_of(it, kin)?;
    it.index.overlapping(it.world, it.me, family, most, it.budget)
}
