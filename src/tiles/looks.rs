//! Showing and hiding, bubbles, and changes to a player's picture.

use super::containers::restack;
use super::tile::{DONE, OTHER};
use super::{ActionContext, Category::Looks, Referent, Tile};
use crate::base::{Name, characters, limits, message};
use crate::model::{Kind, Outcome, Player, Slot, Text, Type, Value};
use crate::scene;

pub(super) const TILES: &[Tile] = &[
    Looks
        .command("say", &[(Slot::Any, "\"Hello!\"")], |cx, args| speak(cx, &args[0], false))
        .offered_to(Kind::is_not_world),
    Looks
        .command("think", &[(Slot::Any, "\"Hmm\"")], |cx, args| speak(cx, &args[0], true))
        .offered_to(Kind::is_not_world),
    Looks
        .command("stop_saying", &[], |cx, _| speak(cx, &Value::text("")?, false))
        .offered_to(Kind::is_not_world),
    Looks.command("show", &[], |cx, _| set_visible(cx, true)).offered_to(Kind::is_not_world),
    Looks.command("hide", &[], |cx, _| set_visible(cx, false)).offered_to(Kind::is_not_world),
    Looks
        .command("come_to_front", &[], |cx, _| restack(cx, usize::MAX).and(DONE))
        .offered_to(Kind::is_not_world),
    Looks
        .command("go_behind", &[], |cx, _| restack(cx, 0).and(DONE))
        .offered_to(Kind::is_not_world),
    Looks.command("look_like", OTHER, look_like).offered_to(Kind::has_picture),
    Looks
        .command("flip_left_right", &[], |cx, _| {
            cx.world[cx.me].properties_mut().flipped_left_right ^= true;
            DONE
        })
        .offered_to(Kind::has_picture),
    Looks
        .command("flip_up_down", &[], |cx, _| {
            cx.world[cx.me].properties_mut().flipped_up_down ^= true;
            DONE
        })
        .offered_to(Kind::has_picture),
    Looks
        .command("wear_away", OTHER, |cx, args| {
            let other = args[0].as_player()?;
            if !is_sketch(cx.player().kind) {
                return Err(message!("fault-not-a-sketch", name = &cx.player().name).into());
            }
            cx.budget.charge_for_nesting(cx.world, &[cx.me, other])?;
            scene::wear_away(cx.world, cx.me, other, cx.budget).and(DONE)
        })
        .offered_to(is_sketch),
    Looks
        .command("restore_graphic", &[], |cx, _| scene::set_wear(cx.world, cx.me, None).and(DONE))
        .offered_to(is_sketch),
    Looks
        .property("pixel_count", Type::Number, |cx, _| {
            let Some(picture) = cx.world.picture_of(cx.me) else { return Ok(Value::count(0)) };
            let (solid, wear) = (picture.bitmap.solid(), cx.world.wear_of(cx.me));
            cx.budget.work(solid.bytes() as usize / size_of::<u64>())?;
            Ok(Value::count(solid.count_without(wear.map(|wear| &wear.gone))))
        })
        .offered_to(is_sketch),
    Looks
        .property("bubble", Type::Text, |cx, _| Ok(Value::Text(cx.properties().bubble.clone())))
        .stored(|player, value, _| store_bubble(player, value.as_text()?))
        .written(|cx, value| {
            let words = value.as_text()?;
            cx.budget.work(words.code_points().min(limits::BUBBLE_CHARACTERS) / 2)?;
            cx.change_data(cx.me, |player| store_bubble(player, words))
        })
        .offered_to(Kind::is_not_world),
    Looks
        .reporter("picture", &[(Slot::TEXT, "\"\"")], Slot::PICTURE, |cx, args| {
            cx.budget.work(args[0].work())?;
            let name = Name::new(args[0].as_text()?);
            cx.world.require_picture(&name)?;
            Ok(Value::Picture(Some(name)))
        })
        .naming(Referent::Picture),
];

fn is_sketch(kind: Kind) -> bool {
    kind == Kind::Sketch
}

fn set_visible(cx: &mut ActionContext<'_>, visible: bool) -> Outcome<Option<Value>> {
    if cx.player().properties.visible != visible {
        cx.world[cx.me].properties_mut().visible = visible;
    }
    DONE
}

/// Takes the other's picture as it is now: flipped, and worn away.
fn look_like(cx: &mut ActionContext<'_>, args: &[Value]) -> Outcome<Option<Value>> {
    let other = args[0].as_player()?;
    let (model, wear) = (cx.world[other].properties.clone(), cx.world.wear_of(other).cloned());
    scene::set_wear(cx.world, cx.me, wear)?;
    let (player, definitions) = cx.world.with_definitions(cx.me);
    player.set_graphic(model.graphic.clone(), definitions);
    let flips = (model.flipped_left_right, model.flipped_up_down);
    if (player.properties.flipped_left_right, player.properties.flipped_up_down) != flips {
        let properties = player.properties_mut();
        (properties.flipped_left_right, properties.flipped_up_down) = flips;
    }
    DONE
}

pub(super) fn speak(
    cx: &mut ActionContext<'_>,
    value: &Value,
    is_thought: bool,
) -> Outcome<Option<Value>> {
    let words = cx.budget.truncated_text(cx.world, value)?;
    cx.change_data(cx.me, |player| store_bubble(player, &words))?;
    cx.world[cx.me].properties_mut().bubble_is_thought = is_thought;
    DONE
}

fn store_bubble(player: &mut Player, words: &str) -> Outcome {
    player.properties_mut().bubble =
        Text::new(characters::truncated(words, limits::BUBBLE_CHARACTERS))?;
    Ok(())
}
