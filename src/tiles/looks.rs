//! How a player looks.

use super::containers::restack;
use super::tile::{DONE, look_property, not_world};
use super::{Acting, Category::Looks, Tile};
use crate::base::{Color, Name, limits};
use crate::model::{Kind, Outcome, Slot, Type, Value};

const PERCENTS: &[(Slot, &str)] =
    &[(Slot::NUMBER, "100"), (Slot::NUMBER, "50"), (Slot::NUMBER, "0")];
const SIDE: f64 = limits::SIDE as f64;

pub(super) const TILES: &[Tile] = &[
    Looks.command("show", &[], |it, _| set_visible(it, true)).offered_to(not_world),
    Looks.command("hide", &[], |it, _| set_visible(it, false)).offered_to(not_world),
    Looks
        .command("come_to_front", &[], |it, _| restack(it, usize::MAX).and(DONE))
        .offered_to(not_world),
    Looks.command("go_behind", &[], |it, _| restack(it, 0).and(DONE)).offered_to(not_world),
    Looks
        .command("look_like", &[(Slot::PLAYER, "?")], |it, args| {
            let graphic = it.world[args[0].as_player()?].look.graphic.clone();
            let (player, definitions) = it.world.with_definitions(it.me);
            player.wear(graphic, definitions);
            DONE
        })
        .offered_to(|kind| kind == Kind::Sketch),
    look_property!(Looks, visible: Boolean).offered_to(not_world),
    look_property!(Looks, color: Color).offered_to(is_drawn),
    Looks
        .property("graphic", Type::Picture, |it, _| Ok(Value::Picture(it.look().graphic.clone())))
        .stored(|player, value, definitions| {
            value.as_picture().map(|name| player.wear(name.cloned(), definitions))
        })
        .offered_to(|kind| kind == Kind::Sketch || kind.is_playfield()),
    look_property!(Looks, border_color: Color).offered_to(is_drawn),
    look_property!(Looks, border_width: Number in 0.0, SIDE).offered_to(is_drawn),
    look_property!(Looks, rounded_corners: Boolean)
        .offered_to(|kind| !matches!(kind, Kind::World | Kind::Sketch | Kind::Ellipse)),
    look_property!(Looks, locked: Boolean).offered_to(not_world),
    look_property!(Looks, draggable: Boolean).offered_to(not_world),
    Looks.reporter("rgb", PERCENTS, Slot::COLOR, |_, args| {
        let [red, green, blue] = three_numbers(args)?.map(Color::channel);
        Ok(Value::Color(Color { red, green, blue, alpha: 255 }))
    }),
    Looks.reporter(
        "hsb",
        &[(Slot::NUMBER, "120"), (Slot::NUMBER, "80"), (Slot::NUMBER, "90")],
        Slot::COLOR,
        |_, args| {
            let [hue, saturation, brightness] = three_numbers(args)?;
            Ok(Value::Color(Color::from_hsb(hue, saturation, brightness)))
        },
    ),
    Looks.reporter("picture", &[(Slot::TEXT, "\"\"")], Slot::PICTURE, |it, args| {
        it.budget.work(args[0].work())?;
        let name = Name::new(args[0].as_text()?);
        it.world.require_picture(&name)?;
        Ok(Value::Picture(Some(name)))
    }),
];

/// Whether it is drawn from its colours rather than from a picture.
fn is_drawn(kind: Kind) -> bool {
    kind != Kind::Sketch
}

fn set_visible(it: &mut Acting<'_>, visible: bool) -> Outcome<Option<Value>> {
    if it.player().look.visible != visible {
        it.world[it.me].look_mut().visible = visible;
    }
    DONE
}

fn three_numbers(args: &[Value]) -> Outcome<[f64; 3]> {
    Ok([args[0].as_number()?, args[1].as_number()?, args[2].as_number()?])
}
