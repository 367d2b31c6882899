//! The picture that a player shows, and its costumes.

use super::tile::DONE;
use super::{ActionContext, Category::Looks, Referent, Tile};
use crate::base::{Name, message, number};
use crate::model::{Definitions, Kind, Outcome, Player, Slot, Type, Value};

/// The stored properties are applied in this order, each within the ones before it.
pub(super) const TILES: &[Tile] = &[
    Looks
        .command("next_costume", &[], |cx, _| {
            wear_number(cx, cx.player().properties.costume_index() as f64 + 2.0).and(DONE)
        })
        .offered_to(Kind::has_picture),
    Looks
        .command("wear", &[(Slot::Any, "\"walk 2\"")], |cx, args| wear(cx, &args[0]).and(DONE))
        .offered_to(Kind::has_picture)
        .naming(Referent::Costume),
    Looks
        .property("costumes", Type::List, |cx, _| {
            let names = cx.properties().costumes();
            let pictures = Value::list(names.iter().map(|name| Value::Picture(Some(name.clone()))));
            cx.budget.work(names.len()).and(pictures)
        })
        .stored(store_costumes)
        .written(write_costumes)
        .offered_to(Kind::has_picture),
    Looks
        .property("graphic", Type::Picture, |cx, _| {
            Ok(Value::Picture(cx.properties().graphic.clone()))
        })
        .stored(|player, value, definitions| {
            value.as_picture().map(|name| player.set_graphic(name.cloned(), definitions))
        })
        .written(|cx, value| {
            let (player, definitions) = cx.world.with_definitions(cx.me);
            let set = if cx.is_by_hand { Player::replace_graphic } else { Player::set_graphic };
            value.as_picture().map(|name| set(player, name.cloned(), definitions))
        })
        .offered_to(Kind::has_picture),
    Looks
        .number_property("costume_number", |player| match player.properties.costumes() {
            [] => 0.0,
            _ => player.properties.costume_index() as f64 + 1.0,
        })
        .stored(|player, value, definitions| {
            value.as_whole().map(|n| player.select_costume(wrapped(player, n), definitions))
        })
        .written(|cx, value| wear_number(cx, value.as_whole()?))
        .wrapping()
        .offered_to(Kind::has_picture),
];

/// The index of the costume with that number, which wraps around.
fn wrapped(player: &Player, number: f64) -> usize {
    let count = player.properties.costumes().len().max(1);
    number::remainder(number - 1.0, count as f64) as usize % count
}

fn wear_number(cx: &mut ActionContext<'_>, number: f64) -> Outcome {
    let (player, definitions) = cx.world.with_definitions(cx.me);
    player.wear_costume(wrapped(player, number), definitions);
    Ok(())
}

/// Takes a costume's name, its number, or its picture.
fn wear(cx: &mut ActionContext<'_>, costume: &Value) -> Outcome {
    if let Value::Number(_) = costume {
        return wear_number(cx, costume.as_whole()?);
    }
    cx.budget.work(costume.work() + cx.player().properties.costumes().len())?;
    let index = cx.player().require_costume(&picture_name(costume)?)?;
    wear_number(cx, index as f64 + 1.0)
}

fn picture_name(value: &Value) -> Outcome<Name> {
    match value {
        Value::Text(text) => Ok(Name::new(text)),
        _ => value.as_picture()?.cloned().ok_or_else(|| message!("fault-no-picture").into()),
    }
}

fn picture_names(player: &Player, list: &Value) -> Outcome<Vec<Name>> {
    let items = list.as_list()?.items();
    player.check_costume_count(items.len())?;
    items.iter().map(picture_name).collect()
}

/// The picture stays, unless there are no costumes left.
fn store_costumes(player: &mut Player, list: &Value, definitions: &Definitions) -> Outcome {
    let names = picture_names(player, list)?;
    if names.is_empty() {
        player.set_graphic(None, definitions);
    }
    let properties = player.properties_mut();
    properties.set_pictures(names.into(), properties.costume_index(), properties.graphic.clone());
    Ok(())
}

/// A player that loses the costume it wears, or had none, puts on the first.
fn write_costumes(cx: &mut ActionContext<'_>, list: &Value) -> Outcome {
    cx.budget.work(list.work())?;
    for name in picture_names(cx.player(), list)? {
        cx.world.require_picture(&name)?;
    }
    let definitions = cx.world.definitions().clone();
    cx.change_data(cx.me, |player| {
        let before = &player.properties;
        let needs_costume = before.worn_costume().is_some() || before.costumes().is_empty();
        store_costumes(player, list, &definitions)?;
        if needs_costume && player.properties.worn_costume().is_none() {
            player.wear_costume(0, &definitions);
        }
        Ok(())
    })
}
