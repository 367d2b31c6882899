//! What a text or a button shows, and the number of a text or a slider.

use super::sequences::number_in;
use super::tile::{DONE, stored_property};
use super::{Acting, Category::Looks, Reading, Tile};
use crate::base::number;
use crate::model::{Alignment, Kind, Outcome, Player, PlayerId, Slot, Text, Type, Value};

pub(super) const TILES: &[Tile] = &[
    Looks
        .command("append_characters", &[(Slot::Any, "\"more\"")], |it, args| {
            let mut all = String::new();
            for part in [&Value::Text(it.player().properties.characters.clone()), &args[0]] {
                it.budget.write_as_text(it.world, part, &mut all)?;
            }
            set_characters(it, Text::new(all)?).and(DONE)
        })
        .offered_to(has_characters),
    Looks
        .property("characters", Type::Text, |it, _| {
            Ok(Value::Text(it.properties().characters.clone()))
        })
        .stored(|player, value, _| {
            value.as_text().map(|it| player.properties_mut().characters = it.clone())
        })
        .written(|it, value| set_characters(it, value.as_text()?.clone()))
        .offered_to(has_characters),
    Looks
        .property("numeric_value", Type::Number, |it, _| numeric_value(it))
        .stored(|player, value, _| store_number(player, value.as_number()?))
        .kept_by(|kind| kind == Kind::Slider)
        .written(|it, value| set_numeric_value(it, it.me, value))
        .offered_to(|kind| has_characters(kind) || kind == Kind::Slider),
    stored_property!(Looks, font_size: Number in 1.0, 512.0).offered_to(Kind::is_lettered),
    stored_property!(Looks, background_color: Color).offered_to(Kind::is_lettered),
    stored_property!(Looks, alignment: Alignment).offered_to(has_characters),
    stored_property!(Looks, reveal_rate: Number in 0.0, 1e6).offered_to(has_characters),
];

fn has_characters(kind: Kind) -> bool {
    matches!(kind, Kind::Text | Kind::Button)
}

fn set_characters(it: &mut Acting<'_>, text: Text) -> Outcome {
    it.world.exchange_data(it.player().properties.characters.bytes(), text.bytes())?;
    it.world[it.me].properties_mut().characters = text;
    Ok(())
}

/// A slider's value, or the number that the characters spell. No characters at all count as 0, so
/// that counting can start.
pub(super) fn numeric_value(it: &mut Reading<'_>) -> Outcome<Value> {
    match &it.world[it.me].properties.characters {
        _ if it.player().kind == Kind::Slider => Ok(Value::Number(it.properties().slider_value)),
        text if text.is_empty() => Ok(Value::Number(0.0)),
        text => number_in(it, &Value::Text(text.clone())),
    }
}

pub(super) fn set_numeric_value(it: &mut Acting<'_>, id: PlayerId, value: &Value) -> Outcome {
    it.change_data(id, |player| store_number(player, value.as_number()?))
}

fn store_number(player: &mut Player, n: f64) -> Outcome {
    match player.kind {
        Kind::Slider => player.properties_mut().slide_to(n),
        _ => player.properties_mut().characters = Text::new(number::shown(n))?,
    }
    Ok(())
}
