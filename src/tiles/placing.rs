//! Moving, turning and scaling a player, with its pen and whatever it carries.

use super::ActionContext;
use crate::base::{Point, Transform, limits, message, normalize_heading};
use crate::model::{Outcome, Player, PlayerId, RotationStyle, Value, World};
use crate::scene::pen::PenMove;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pen {
    AsItIs,
    Lifted,
}

impl ActionContext<'_> {
    #[inline(always)]
    pub(crate) fn move_to(&mut self, target: Point) -> Outcome {
        self.move_player(self.me, target, Pen::AsItIs)
    }

    #[inline(always)]
    pub(super) fn move_player(&mut self, id: PlayerId, target: Point, pen: Pen) -> Outcome {
        Value::finite(target.x)?;
        Value::finite(target.y)?;
        if !self.is_by_hand && self.world.devices.drag.is_some_and(|drag| drag.player == id) {
            return Ok(());
        }
        let player = &mut self.world[id];
        if !player.pen_down && player.item_count() == 0 {
            player.position = target;
            return Ok(());
        }
        self.move_with_pen_and_contents(id, target, pen)
    }

    #[inline(never)]
    fn move_with_pen_and_contents(&mut self, id: PlayerId, target: Point, pen: Pen) -> Outcome {
        let shift = Transform::shift(target - self.world[id].position);
        let mut moves = self.carried_by(id, shift)?;
        moves.push((id, target));
        self.place_all(&moves, pen)
    }

    #[inline(always)]
    pub(crate) fn turn_to(&mut self, heading: f64) -> Outcome {
        let heading = normalize_heading(Value::finite(heading)?);
        if self.player().item_count() > 0 {
            self.swing_contents(heading)?;
        }
        self.world[self.me].heading = heading;
        Ok(())
    }

    #[inline(never)]
    fn swing_contents(&mut self, heading: f64) -> Outcome {
        let player = self.player();
        if heading != player.heading && player.properties.rotation_style == RotationStyle::Rotate {
            let angle = heading - player.heading;
            for id in self.transform_contents(angle, 1.0)? {
                self.world[id].heading = normalize_heading(self.world[id].heading + angle);
            }
        }
        Ok(())
    }

    pub(crate) fn scale_to(&mut self, scale: f64) -> Outcome {
        let (size, scale) = scaled(self.player(), scale)?;
        let ratio = scale / self.player().scale;
        let sizes = carried_players(self.world, self.me)
            .into_iter()
            .map(|id| Ok((id, scaled(&self.world[id], self.world[id].scale * ratio)?)))
            .collect::<Outcome<Vec<_>>>()?;
        self.transform_contents(0.0, ratio)?;
        for (id, (size, scale)) in sizes.into_iter().chain([(self.me, (size, scale))]) {
            (self.world[id].size, self.world[id].scale) = (size, scale);
        }
        Ok(())
    }

    /// Turns and scales the receiver's passengers about its rotation centre, and returns them.
    fn transform_contents(&mut self, degrees: f64, ratio: f64) -> Outcome<Vec<PlayerId>> {
        let center = self.player().position;
        let about = Transform::turned(center, degrees, Point::new(ratio, ratio));
        let swing = about * Transform::shift(center * -1.0);
        let moves = self.carried_by(self.me, swing)?;
        self.place_all(&moves, Pen::AsItIs)?;
        Ok(moves.into_iter().map(|(id, _)| id).collect())
    }

    fn carried_by(&mut self, id: PlayerId, map: Transform) -> Outcome<Vec<(PlayerId, Point)>> {
        let carried = carried_players(self.world, id);
        self.budget.spend(carried.len() as u64)?;
        let destination = |id: PlayerId| {
            let Point { x, y } = map.apply(self.world[id].position);
            Ok((id, Point::new(Value::finite(x)?, Value::finite(y)?)))
        };
        carried.into_iter().map(destination).collect()
    }

    fn place_all(&mut self, moves: &[(PlayerId, Point)], pen: Pen) -> Outcome {
        let draws = pen == Pen::AsItIs && !self.is_by_hand;
        let marks: Vec<PenMove> = (moves.iter().map(|&(id, to)| (id, &self.world[id], to)))
            .filter(|(_, player, to)| {
                draws && player.pen_down && !player.is_erased() && player.position != *to
            })
            .map(|(id, player, to)| PenMove::of_move(self.world, id, player.position, to))
            .collect();
        self.budget.work(marks.iter().map(PenMove::work).sum())?;
        marks.iter().try_for_each(|mark| mark.draw(self.world))?;
        for &(id, to) in moves {
            self.world[id].position = to;
        }
        Ok(())
    }
}

/// Everything inside a player that shares its coordinates, and so must be moved along with it.
pub(crate) fn carried_players(world: &World, id: PlayerId) -> Vec<PlayerId> {
    let (mut found, mut pending) = (Vec::new(), vec![id]);
    while let Some(carrier) = pending.pop() {
        if !world[carrier].kind.is_playfield() {
            found.extend(world.contents(carrier));
            pending.extend(world.contents(carrier));
        }
    }
    found
}

/// A player's size and scale after its scale is set.
pub(super) fn scaled(player: &Player, scale: f64) -> Outcome<(Point, f64)> {
    let scale = scale.clamp(0.1, 10.0);
    if scale == player.scale {
        return Ok((player.size, scale));
    }
    let side = |old: f64| checked_side(player, old / player.scale * scale);
    Ok((Point::new(side(player.size.x)?, side(player.size.y)?), scale))
}

/// The width or length that a player gets when it is asked to have `side`.
pub(super) fn checked_side(player: &Player, side: f64) -> Outcome<f64> {
    match Value::finite(side)? {
        side if !player.kind.is_playfield() => Ok(side.max(0.0)),
        side if side <= limits::SIDE.into() => Ok(side.max(1.0)),
        _ => Err(message!("fault-playfield-too-big", limit = limits::SIDE).into()),
    }
}
