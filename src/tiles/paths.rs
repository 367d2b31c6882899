//! The tiles that move a player along a line, or round a shape.

use super::motion::face;
use super::placing::Pen;
use super::waiting::{at_least_one, ticks_in};
use super::{ActionContext, Category::Motion, Pause, Tile};
use crate::base::{Point, limits, message, number};
use crate::model::{Kind, Outcome, PlayerId, Slot, Value, Wait};
use crate::scene;

pub(super) const TILES: &[Tile] = &[
    Motion
        .waiting(
            "follow_path",
            &[(Slot::PLAYER, "?"), (Slot::NUMBER, "5")],
            follow_path,
            Some(go_on),
        )
        .offered_to(Kind::is_not_world),
    Motion
        .waiting(
            "glide_along",
            &[(Slot::PLAYER, "?"), (Slot::NUMBER, "2")],
            |cx, args| {
                let (path, ticks) =
                    (args[0].as_player()?, ticks_in(cx, args[1].as_number()?) as f64);
                begin(cx, Trip { path, ticks, done: 0.0, is_backward: false, turns: false })
            },
            Some(go_on),
        )
        .offered_to(Kind::is_not_world),
];

/// A move along a path, in progress. The path is read afresh on each tick, so it may move too.
#[derive(Clone, Copy)]
struct Trip {
    path: PlayerId,
    /// It has a fraction if the last step is shorter than the others.
    ticks: f64,
    done: f64,
    is_backward: bool,
    /// Whether the player faces the way that it goes.
    turns: bool,
}

impl Trip {
    fn pause(self, cx: &ActionContext<'_>) -> Outcome<Pause> {
        let Self { path, ticks, done, is_backward, turns } = self;
        let progress = Value::list([
            Value::Player(Some(path)),
            Value::Number(ticks),
            Value::Number(done),
            Value::Boolean(is_backward),
            Value::Boolean(turns),
        ])?;
        let left = at_least_one(cx, number::ceiling(ticks) - done);
        let wait = Wait::Ticks { length: left.saturating_add(done as u64), beyond: left - 1 };
        Ok(Pause { wait, after: Some(1), progress })
    }

    /// `None` if the path is gone, or the value is of another shape.
    fn of(progress: &Value) -> Option<Self> {
        use Value::{Boolean, Number, Player};
        match *progress.as_list().ok()?.items() {
            [Player(path), Number(ticks), Number(done), Boolean(is_backward), Boolean(turns)] => {
                Some(Self { path: path?, ticks, done, is_backward, turns })
            }
            _ => None,
        }
    }
}

/// A path in the receiver's coordinates.
struct Route {
    points: Vec<Point>,
    length: f64,
}

impl Route {
    fn of(cx: &mut ActionContext<'_>, path: PlayerId, is_backward: bool) -> Outcome<Self> {
        cx.budget.charge_for_nesting(cx.world, &[cx.me, path])?;
        let mut points = scene::path_along(cx.world, path, cx.world.playfield_of(cx.me));
        cx.budget.spend(points.len() as u64 / 2)?;
        points.dedup();
        if is_backward {
            points.reverse();
        }
        let length = points.array_windows().map(|&[from, to]| (to - from).length()).sum();
        Ok(Self { points, length: Value::finite(length)? })
    }
}

fn follow_path(cx: &mut ActionContext<'_>, args: &[Value]) -> Outcome<Pause> {
    let (path, speed) = (args[0].as_player()?, args[1].as_number()?);
    if speed == 0.0 {
        return Err(message!("fault-no-speed").into());
    }
    let ticks = (Route::of(cx, path, false)?.length / speed.abs()).min(limits::LAST_TICK as f64);
    begin(cx, Trip { path, ticks, done: 0.0, is_backward: speed < 0.0, turns: true })
}

/// Jumps to the start of the path.
fn begin(cx: &mut ActionContext<'_>, trip: Trip) -> Outcome<Pause> {
    let (route, pause) = (Route::of(cx, trip.path, trip.is_backward)?, trip.pause(cx)?);
    if let Some(&first) = route.points.first() {
        cx.move_player(cx.me, first, Pen::Lifted)?;
    }
    if let Some(&[first, second]) = route.points.first_chunk().filter(|_| trip.turns) {
        cx.follow_up(|cx| face(cx, second - first));
    }
    Ok(pause)
}

fn go_on(cx: &mut ActionContext<'_>, progress: &Value) -> Outcome<Option<Pause>> {
    let Some(mut trip) = Trip::of(progress).filter(|trip| !cx.world[trip.path].is_erased()) else {
        return Ok(None);
    };
    let Route { points, length } = Route::of(cx, trip.path, trip.is_backward)?;
    let behind = length * trip.done / trip.ticks;
    trip.done += 1.0;
    let is_last = trip.done >= number::ceiling(trip.ticks);
    let goal = if is_last { f64::INFINITY } else { length * trip.done / trip.ticks };
    // It passes through each corner, so that a pen draws the path itself.
    let mut distance = 0.0;
    for &[from, to] in points.array_windows() {
        let (before, side) = (distance, (to - from).length());
        distance += side;
        if distance < behind {
            continue;
        }
        if trip.turns {
            face(cx, to - from)?;
        }
        if distance > goal {
            cx.move_to(from + (to - from) * ((goal - before) / side))?;
            break;
        }
        cx.move_to(to)?;
    }
    if is_last { Ok(None) } else { trip.pause(cx).map(Some) }
}
