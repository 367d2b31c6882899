//! What a text or a button shows.

use super::sequences::number_in;
use super::tile::look_property;
use super::{Acting, Category::Looks, Reading, Tile};
use crate::base::number;
use crate::model::{Kind, Outcome, PlayerId, Text, Type, Value};

pub(super) const TILES: &[Tile] = &[
    Looks
        .property("characters", Type::Text, |it, _| Ok(Value::Text(it.look().characters.clone())))
        .stored(|player, value, _| {
            value.as_text().map(|it| player.look_mut().characters = it.clone())
        })
        .written(|it, value| set_characters(it, it.me, value.as_text()?.clone()))
        .offered_to(has_characters),
    Looks
        .property("numeric_value", Type::Number, |it, _| numeric_value(it))
        .written(|it, value| set_numeric_value(it, it.me, value))
        .offered_to(has_characters),
    look_property!(Looks, font_size: Number in 1.0, 512.0).offered_to(Kind::is_lettered),
    look_property!(Looks, background_color: Color).offered_to(Kind::is_lettered),
];

fn has_characters(kind: Kind) -> bool {
    matches!(kind, Kind::Text | Kind::Button)
}

fn set_characters(it: &mut Acting<'_>, id: PlayerId, text: Text) -> Outcome {
    it.world.exchange_data(it.world[id].look.characters.bytes(), text.bytes())?;
    it.world[id].look_mut().characters = text;
    Ok(())
}

/// The number that the characters spell. No characters at all count as 0, so that counting can start.
pub(super) fn numeric_value(it: &mut Reading<'_>) -> Outcome<Value> {
    match &it.world[it.me].look.characters {
        text if text.is_empty() => Ok(Value::Number(0.0)),
        text => number_in(it, &Value::Text(text.clone())),
    }
}

pub(super) fn set_numeric_value(it: &mut Acting<'_>, id: PlayerId, value: &Value) -> Outcome {
    set_characters(it, id, Text::new(number::shown(value.as_number()?))?)
}
