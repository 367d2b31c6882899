//! Reads the points of plots.

use crate::base::{limits, message};
use crate::format::Read;
use crate::format::json::{Node, brief};
use crate::keys::series;
use crate::model::{Kind, PlayerId, Samples, Series, World};
use crate::syntax::{self, Scope};

/// Reads the series of one plot. A series of an expression that it no longer watches gets a
/// warning.
pub(super) fn read_series(list: Node<'_>, world: &World, plot: PlayerId) -> Read<Vec<Series>> {
    let scope = Scope::of_player(world, world.root());
    let watching =
        if world[plot].kind == Kind::Plot { &*world.family_of(plot).watching } else { &[] };
    let mut all: Vec<_> = watching.iter().map(|of| Series::empty(of, world.tick)).collect();
    let mut texts: Vec<_> =
        watching.iter().map(|expr| Some(syntax::write_value(&scope, expr))).collect();
    for node in list.items()? {
        let fields = node.fields()?;
        fields.leave_out_unknown(series::KEYS);
        let of = fields.require(series::OF)?.string()?;
        let Some(index) = texts.iter().position(|text| text.as_deref() == Some(&*of)) else {
            let cause = message!("file-not-plotted", plot = &world[plot].name, tile = brief(&of));
            node.warn(message!("file-left-out", cause = cause));
            continue;
        };
        texts[index] = None;
        let first_tick = fields.require(series::TICK)?.whole(0..=limits::LAST_TICK)?;
        all[index].now = read_samples(fields.require(series::VALUES)?, first_tick, world.tick)?;
    }
    Ok(all)
}

fn read_samples(list: Node<'_>, first_tick: u64, last_tick: u64) -> Read<Samples> {
    let mut samples = Samples::none_before(last_tick + 1);
    for (tick, node) in (first_tick..=last_tick).zip(list.items()?) {
        samples.record(tick, node.non_null().map(Node::number).transpose()?);
    }
    Ok(samples)
}
