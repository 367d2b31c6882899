//! Showing and hiding, bubbles, and a player's picture.

use super::containers::restack;
use super::tile::{DONE, OTHER, not_world, stored_property};
use super::{Acting, Category::Looks, Referent, Tile};
use crate::base::{Name, characters, limits, message};
use crate::model::{Kind, Outcome, Player, Slot, Text, Type, Value};
use crate::scene;

pub(super) const TILES: &[Tile] = &[
    Looks
        .command("say", &[(Slot::Any, "\"Hello!\"")], |it, args| speak(it, &args[0], false))
        .offered_to(not_world),
    Looks
        .command("think", &[(Slot::Any, "\"Hmm\"")], |it, args| speak(it, &args[0], true))
        .offered_to(not_world),
    Looks
        .command("stop_saying", &[], |it, _| speak(it, &Value::text("")?, false))
        .offered_to(not_world),
    Looks.command("show", &[], |it, _| set_visible(it, true)).offered_to(not_world),
    Looks.command("hide", &[], |it, _| set_visible(it, false)).offered_to(not_world),
    Looks
        .command("come_to_front", &[], |it, _| restack(it, usize::MAX).and(DONE))
        .offered_to(not_world),
    Looks.command("go_behind", &[], |it, _| restack(it, 0).and(DONE)).offered_to(not_world),
    Looks.command("look_like", OTHER, look_like).offered_to(has_picture),
    Looks
        .command("flip_left_right", &[], |it, _| {
            it.world[it.me].properties_mut().flipped_left_right ^= true;
            DONE
        })
        .offered_to(has_picture),
    Looks
        .command("flip_up_down", &[], |it, _| {
            it.world[it.me].properties_mut().flipped_up_down ^= true;
            DONE
        })
        .offered_to(has_picture),
    Looks
        .command("wear_away", OTHER, |it, args| {
            let other = args[0].as_player()?;
            if !is_sketch(it.player().kind) {
                return Err(message!("fault-not-a-sketch", name = &it.player().name).into());
            }
            it.budget.climb(it.world, &[it.me, other])?;
            scene::wear_away(it.world, it.me, other, it.budget).and(DONE)
        })
        .offered_to(is_sketch),
    Looks
        .command("restore_graphic", &[], |it, _| scene::set_wear(it.world, it.me, None).and(DONE))
        .offered_to(is_sketch),
    stored_property!(Looks, visible: Boolean).offered_to(not_world),
    Looks
        .property("graphic", Type::Picture, |it, _| {
            Ok(Value::Picture(it.properties().graphic.clone()))
        })
        .stored(|player, value, definitions| {
            value.as_picture().map(|name| player.set_graphic(name.cloned(), definitions))
        })
        .offered_to(has_picture),
    stored_property!(Looks, flipped_left_right: Boolean).offered_to(has_picture),
    stored_property!(Looks, flipped_up_down: Boolean).offered_to(has_picture),
    Looks
        .property("pixel_count", Type::Number, |it, _| {
            let Some(picture) = it.world.picture_of(it.me) else { return Ok(Value::count(0)) };
            let (solid, wear) = (picture.bitmap.solid(), it.world.wear_of(it.me));
            it.budget.work(solid.bytes() as usize / size_of::<u64>())?;
            Ok(Value::count(solid.count_without(wear.map(|wear| &wear.gone))))
        })
        .offered_to(is_sketch),
    Looks
        .property("bubble", Type::Text, |it, _| Ok(Value::Text(it.properties().bubble.clone())))
        .stored(|player, value, _| store_bubble(player, value.as_text()?))
        .written(|it, value| {
            let words = value.as_text()?;
            it.budget.work(words.code_points().min(limits::BUBBLE_CHARACTERS) / 2)?;
            it.change_data(it.me, |player| store_bubble(player, words))
        })
        .offered_to(not_world),
    stored_property!(Looks, bubble_is_thought: Boolean).offered_to(|_| false),
    stored_property!(Looks, locked: Boolean).offered_to(not_world),
    stored_property!(Looks, draggable: Boolean).offered_to(not_world),
    Looks
        .reporter("picture", &[(Slot::TEXT, "\"\"")], Slot::PICTURE, |it, args| {
            it.budget.work(args[0].work())?;
            let name = Name::new(args[0].as_text()?);
            it.world.require_picture(&name)?;
            Ok(Value::Picture(Some(name)))
        })
        .naming(Referent::Picture),
];

fn is_sketch(kind: Kind) -> bool {
    kind == Kind::Sketch
}

fn has_picture(kind: Kind) -> bool {
    is_sketch(kind) || kind.is_playfield()
}

fn set_visible(it: &mut Acting<'_>, visible: bool) -> Outcome<Option<Value>> {
    if it.player().properties.visible != visible {
        it.world[it.me].properties_mut().visible = visible;
    }
    DONE
}

/// Takes the other's picture as it is now: flipped, and worn away.
fn look_like(it: &mut Acting<'_>, args: &[Value]) -> Outcome<Option<Value>> {
    let other = args[0].as_player()?;
    let (model, wear) = (it.world[other].properties.clone(), it.world.wear_of(other).cloned());
    scene::set_wear(it.world, it.me, wear)?;
    let (player, definitions) = it.world.with_definitions(it.me);
    player.set_graphic(model.graphic.clone(), definitions);
    let flips = (model.flipped_left_right, model.flipped_up_down);
    if (player.properties.flipped_left_right, player.properties.flipped_up_down) != flips {
        let properties = player.properties_mut();
        (properties.flipped_left_right, properties.flipped_up_down) = flips;
    }
    DONE
}

fn speak(it: &mut Acting<'_>, value: &Value, is_thought: bool) -> Outcome<Option<Value>> {
    let words = it.budget.start_as_text(it.world, value)?;
    it.change_data(it.me, |player| store_bubble(player, &words))?;
    it.world[it.me].properties_mut().bubble_is_thought = is_thought;
    DONE
}

fn store_bubble(player: &mut Player, words: &str) -> Outcome {
    player.properties_mut().bubble =
        Text::new(characters::truncated(words, limits::BUBBLE_CHARACTERS))?;
    Ok(())
}
