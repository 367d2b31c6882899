//! Connectors: lines whose ends follow other players.

use super::motion::face;
use super::{ActionContext, Category::Motion, Tile, by_hand};
use crate::base::{Point, message};
use crate::model::ConnectorEnd::{self, End, Start};
use crate::model::{Kind, Outcome, PlayerId, Slot, Type, Value, World};
use crate::scene;

macro_rules! attachment {
    ($name:literal, $end:ident) => {
        Motion
            .property($name, Type::Player, |cx, _| {
                Ok(Value::Player(cx.world.attached_to(cx.me, $end)))
            })
            .written(|cx, value| attach(cx, $end, value))
            .offered_to(Kind::is_connector)
    };
}

/// Setting it lets go of any player at that end.
macro_rules! coordinate {
    ($name:literal, $end:ident . $axis:ident) => {
        Motion
            .property($name, Type::Number, |cx, _| {
                Value::number(cx.player().ends()[$end as usize].$axis)
            })
            .written(|cx, value| {
                require_connector(cx)?;
                let mut ends = cx.player().ends();
                ends[$end as usize].$axis = value.as_number()?;
                stretch(cx, ends)?;
                cx.world.attach(cx.me, $end, None);
                Ok(())
            })
            .offered_to(Kind::is_connector)
    };
}

pub(super) const TILES: &[Tile] = &[
    attachment!("start_player", Start),
    attachment!("end_player", End),
    coordinate!("start_x", Start.x),
    coordinate!("start_y", Start.y),
    coordinate!("end_x", End.x),
    coordinate!("end_y", End.y),
];

fn require_connector(cx: &ActionContext<'_>) -> Outcome {
    match cx.player().kind.is_connector() {
        true => Ok(()),
        false => Err(message!("fault-not-a-connector", name = &cx.player().name).into()),
    }
}

fn attach(cx: &mut ActionContext<'_>, end: ConnectorEnd, value: &Value) -> Outcome {
    require_connector(cx)?;
    let &Value::Player(other) = value else { return Err(value.is_not(Slot::PLAYER)) };
    if let Some(other) = other.filter(|&id| !cx.world.can_attach_to(id)) {
        return Err(message!("fault-cannot-attach", name = &cx.world[other].name).into());
    }
    cx.world.attach(cx.me, end, other);
    Ok(())
}

fn stretch(cx: &mut ActionContext<'_>, [start, end]: [Point; 2]) -> Outcome {
    let length = Value::finite((end - start).length())?;
    cx.move_to(start)?;
    cx.world[cx.me].size.y = length;
    cx.follow_up(|cx| face(cx, end - start));
    Ok(())
}

/// Puts the ends of every connector at the players that they are attached to.
#[inline]
pub(crate) fn move_connectors(world: &mut World) {
    if world.has_connectors() {
        move_connectors_with(world, |_, _| {});
    }
}

/// Like [`move_connectors`], and calls `before_move` with each connector that is about to move.
pub(crate) fn move_connectors_with(
    world: &mut World,
    mut before_move: impl FnMut(&World, PlayerId),
) {
    /// The end is worked out from a heading and a length, so it is never exactly in place.
    const NEAR_ENOUGH: f64 = 1e-9;
    for id in world.connectors() {
        if world[id].is_erased() || !world[id].is_attached() {
            continue;
        }
        let (now, wanted) = (world[id].ends(), scene::wanted_ends(world, id));
        if [0, 1].iter().any(|&end| (now[end] - wanted[end]).length() > NEAR_ENOUGH) {
            before_move(world, id);
            // If an end is not finite, the connector stays where it is.
            by_hand(world, id, |cx| stretch(cx, wanted)).ok();
        }
    }
}
