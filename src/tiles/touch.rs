//! What a player touches, what it is over, and who is near it.

use super::tile::{OTHER, not_world};
use super::{Category::Sensing, Reading, Tile};
use crate::base::{Color, number};
use crate::model::{Outcome, PlayerId, Slot, Type, Value};
use crate::scene::{self, Footprint};

const TWO_COLORS: &[(Slot, &str)] = &[(Slot::COLOR, "#ff0000"), (Slot::COLOR, "#0000ff")];

macro_rules! under {
    ($name:literal, $holds:ident, $measure:expr) => {
        Sensing
            .property($name, Type::$holds, |it, _| {
                it.budget.climb(it.world, &[it.me])?;
                scene::color_under(it.world, it.me, it.budget).map($measure).map(Value::$holds)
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
            let nearest = distances(it, &args[0])?
                .reduce(|best, next| if next.1 < best.1 { next } else { best });
            Ok(Value::Player(nearest.map(|(id, _)| id)))
        })
        .offered_to(not_world),
    Sensing
        .reporter("within", &[(Slot::PLAYER, "?"), (Slot::NUMBER, "50")], Slot::LIST, |it, args| {
            let (others, radius) = (distances(it, &args[0])?, args[1].as_number()?);
            let is_near =
                |distance: f64| distance.is_finite() && number::compare(distance, radius).is_le();
            Value::players(others.filter(|&(_, distance)| is_near(distance)).map(|(id, _)| id))
        })
        .offered_to(not_world),
    under!("color_under", Color, |color| color),
    under!("brightness_under", Number, |color| color.to_hsb()[2]),
    under!("luminance_under", Number, Color::luminance),
    under!("saturation_under", Number, |color| color.to_hsb()[1]),
];

fn sees(it: &mut Reading<'_>, looking: Option<Color>, seen: Color) -> Outcome<Value> {
    it.budget.climb(it.world, &[it.me])?;
    Footprint::of(it.world, it.me)
        .sees(it.world, it.me, looking, seen, it.budget)
        .map(Value::Boolean)
}

/// A player and its siblings on the stage, in player order, but for the receiver.
fn others<'w>(
    it: &mut Reading<'w>,
    kin: &Value,
) -> Outcome<impl Iterator<Item = PlayerId> + use<'w>> {
    let (world, me, kin) = (it.world, it.me, kin.as_player()?);
    it.budget.climb(world, &[me, kin])?;
    it.budget.work(world.members(world[kin].family).len())?;
    Ok(world.siblings(kin).filter(move |&id| id != me))
}

/// Those of the others that the receiver overlaps, up to `most`.
fn overlapping(it: &mut Reading<'_>, kin: &Value, most: usize) -> Outcome<Vec<PlayerId>> {
    let (mine, mut found) = (Footprint::of(it.world, it.me), Vec::new());
    for other in others(it, kin)? {
        if found.len() == most {
            break;
        }
        found.extend(mine.overlaps(it.world, other, it.budget)?.then_some(other));
    }
    Ok(found)
}

fn distances<'w>(
    it: &mut Reading<'w>,
    kin: &Value,
) -> Outcome<impl Iterator<Item = (PlayerId, f64)> + use<'w>> {
    let (world, here) = (it.world, scene::stage_position(it.world, it.me));
    Ok(others(it, kin)?.map(move |id| (id, (scene::stage_position(world, id) - here).length())))
}
