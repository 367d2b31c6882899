//! Sliders, joysticks, watchers and plots.

use super::motion::theta_toward;
use super::{
    Category::{Looks, Sensing},
    ReadContext, Tile, by_hand,
};
use crate::base::Point;
use crate::model::{Expr, Kind, NameKind, Outcome, Player, PlayerId, Type, Value, World};
use crate::scene;

/// A setting of a slider. Changing it clamps the slider's value again.
macro_rules! slider_setting {
    ($field:ident: $type:ident, $convert:ident) => {
        Looks
            .property(stringify!($field), Type::$type, |cx, _| {
                Ok(Value::$type(cx.properties().$field))
            })
            .stored(|player, value, _| {
                let (is_slider, properties) =
                    (player.kind == Kind::Slider, player.properties_mut());
                properties.$field = value.$convert()?;
                if is_slider {
                    properties.slide_to(properties.slider_value);
                }
                Ok(())
            })
            .offered_to(|kind| kind == Kind::Slider)
    };
}

/// The name of one of a plot's axes. It counts against the limit on data.
macro_rules! axis_name {
    ($field:ident) => {{
        fn store(player: &mut Player, value: &Value) -> Outcome {
            value.as_text().map(|text| player.properties_mut().$field = text.clone())
        }
        Looks
            .property(stringify!($field), Type::Text, |cx, _| {
                Ok(Value::Text(cx.properties().$field.clone()))
            })
            .stored(|player, value, _| store(player, value))
            .written(|cx, value| cx.change_data(cx.me, |player| store(player, value)))
            .offered_to(|kind| kind == Kind::Plot)
    }};
}

pub(super) const TILES: &[Tile] = &[
    axis_name!(x_axis_name),
    axis_name!(y_axis_name),
    slider_setting!(min_value: Number, as_number).offered_to(has_ends),
    slider_setting!(max_value: Number, as_number).offered_to(has_ends),
    slider_setting!(whole_numbers: Boolean, as_boolean),
    Sensing
        .property("left_right", Type::Number, |cx, _| Value::number(joystick_push(cx)?.x))
        .offered_to(is_joystick),
    Sensing
        .property("up_down", Type::Number, |cx, _| Value::number(joystick_push(cx)?.y))
        .offered_to(is_joystick),
    Sensing
        .property("amount", Type::Number, |cx, _| Value::number(joystick_push(cx)?.length()))
        .offered_to(is_joystick),
    Sensing
        .property("angle", Type::Number, |cx, _| Ok(theta_toward(joystick_push(cx)?)))
        .offered_to(is_joystick),
];

fn has_ends(kind: Kind) -> bool {
    matches!(kind, Kind::Slider | Kind::Grid)
}

fn is_joystick(kind: Kind) -> bool {
    kind == Kind::Joystick
}

fn joystick_push(cx: &mut ReadContext<'_>) -> Outcome<Point> {
    cx.budget.charge_for_nesting(cx.world, &[cx.me])?;
    Ok(scene::controls::joystick_push(cx.world, cx.me))
}

/// Puts each watcher that is `following` just under the first player that it names.
pub(crate) fn move_followers(world: &mut World) {
    const GAP: f64 = 6.0;
    let watching = world.definitions().families().filter(|(_, family)| !family.watching.is_empty());
    let watchers = watching.flat_map(|(id, _)| world.members(id)).copied();
    let mut followers: Vec<_> = watchers.filter(|&id| world[id].properties.following).collect();
    // The order of families differs once a project has been saved and opened.
    followers.sort_by_key(|&id| &world[id].name);
    for id in followers {
        let Some(subject) = subject_of(world, id) else { continue };
        let (field, theirs) = (world.playfield_of(id), scene::bounds(world, subject));
        let foot = scene::stage_from_field(world, world.playfield_of(subject))
            .apply(Point::new(theirs.center().x, theirs.min.y));
        let own = scene::bounds(world, id);
        let shift =
            scene::field_point(world, field, foot) - Point::new(own.center().x, own.max.y + GAP);
        let target = world[id].position + shift;
        // If the position is not finite, the watcher stays where it is.
        by_hand(world, id, |acting| acting.move_to(target)).ok();
    }
}

fn subject_of(world: &World, watcher: PlayerId) -> Option<PlayerId> {
    let mut first = None;
    world.family_of(watcher).watching.first()?.each(&mut |expr| {
        if let Expr::Name(name, NameKind::Player | NameKind::Unknown) = expr {
            first = first.or(world.player_named(name));
        }
    });
    first.filter(|&id| id != watcher && id != world.root() && !world[id].is_erased())
}
