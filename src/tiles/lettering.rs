//! The words of a text, a button, a watcher or a plot, and the number of a text or a slider.

use super::sequences::number_in;
use super::tile::DONE;
use super::{ActionContext, Category::Looks, ReadContext, Tile};
use crate::base::number;
use crate::model::{Kind, Outcome, Player, PlayerId, Properties, Slot, Text, Type, Value};

pub(super) const TILES: &[Tile] = &[
    Looks
        .command("append_characters", &[(Slot::Any, "\"more\"")], |cx, args| {
            let parts = [Value::Text(cx.player().properties.characters.clone()), args[0].clone()];
            let all = cx.budget.joined(cx.world, &parts)?;
            cx.world.exchange_data(cx.player().properties.characters.bytes(), all.bytes())?;
            cx.world[cx.me].properties_mut().characters = all;
            DONE
        })
        .offered_to(Kind::has_characters),
    Looks
        .property("characters", Type::Text, |cx, _| {
            Ok(Value::Text(cx.properties().characters.clone()))
        })
        .stored(|player, value, _| {
            value.as_text().map(|text| player.properties_mut().characters = text.clone())
        })
        .written(|cx, value| set_characters(cx, cx.me, value.as_text()?.clone()))
        .offered_to(Kind::is_lettered),
    Looks
        .property("numeric_value", Type::Number, |cx, _| numeric_value(cx))
        .stored(|player, value, _| store_number(player, value.as_number()?))
        .kept_by(|kind| kind == Kind::Slider)
        .written(|cx, value| set_numeric_value(cx, cx.me, value))
        .offered_to(|kind| kind.has_characters() || kind == Kind::Slider),
];

/// The styles follow the characters that stay.
fn set_characters(cx: &mut ActionContext<'_>, id: PlayerId, text: Text) -> Outcome {
    let Properties { characters: old, styles: old_styles, .. } = &*cx.world[id].properties;
    if !old_styles.is_empty() {
        cx.budget.work(4 * (old.code_points() + text.code_points()) + old_styles.run_count())?;
    }
    let styles = old_styles.following(old, &text);
    let freed = old.bytes() + old_styles.bytes();
    cx.world.exchange_data(freed, text.bytes() + styles.bytes())?;
    let properties = cx.world[id].properties_mut();
    (properties.characters, properties.styles) = (text, styles);
    Ok(())
}

/// A slider's value, or else the characters parsed as a number. An empty text counts as 0, so that
/// counting can start.
pub(super) fn numeric_value(cx: &mut ReadContext<'_>) -> Outcome<Value> {
    match &cx.world[cx.me].properties.characters {
        _ if cx.player().kind == Kind::Slider => Ok(Value::Number(cx.properties().slider_value)),
        text if text.is_empty() => Ok(Value::Number(0.0)),
        text => number_in(cx, &Value::Text(text.clone())),
    }
}

pub(super) fn set_numeric_value(
    cx: &mut ActionContext<'_>,
    id: PlayerId,
    value: &Value,
) -> Outcome {
    let n = value.as_number()?;
    match cx.world[id].kind {
        Kind::Slider => cx.change_data(id, |player| store_number(player, n)),
        _ => set_characters(cx, id, Text::new(number::shown(n))?),
    }
}

fn store_number(player: &mut Player, n: f64) -> Outcome {
    match player.kind {
        Kind::Slider => player.properties_mut().slide_to(n),
        _ => player.properties_mut().characters = Text::new(number::shown(n))?,
    }
    Ok(())
}
