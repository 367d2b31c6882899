//! Polygons, stars and sectors.

use super::{Category::Looks, Tile};
use crate::base::{Point, limits, message};
use crate::model::{Kind, Outcome, Player, Type, Value, Vertices};

pub(super) const TILES: &[Tile] = &[Looks
    .property("vertices", Type::List, |cx, _| {
        cx.budget.spend(2 * cx.properties().vertices.len() as u64)?;
        let pair = |at: &Point| Value::list([at.x, at.y].map(Value::Number));
        Value::list(cx.properties().vertices.iter().map(pair).collect::<Outcome<Vec<_>>>()?)
    })
    .stored(|player, value, _| store_vertices(player, value))
    .written(|cx, value| {
        cx.budget.work(2 * value.work())?;
        cx.change_data(cx.me, |player| store_vertices(player, value))
    })
    .offered_to(|kind| kind == Kind::Polygon)];

fn store_vertices(player: &mut Player, value: &Value) -> Outcome {
    const FARTHEST: f64 = 1e6;
    let items = value.as_list()?.items();
    if items.len() > limits::VERTICES {
        return Err(message!("fault-too-many-vertices", limit = limits::VERTICES).into());
    }
    let vertex = |item: &Value| match item.as_list().map(|pair| pair.items()) {
        Ok(&[Value::Number(x), Value::Number(y)]) if x.abs().max(y.abs()) <= FARTHEST => {
            Ok(Point::new(x, y))
        }
        _ => Err(message!("fault-not-a-vertex", limit = FARTHEST)),
    };
    player.set_vertices(Vertices::new(items.iter().map(vertex).collect::<Result<_, _>>()?));
    Ok(())
}
