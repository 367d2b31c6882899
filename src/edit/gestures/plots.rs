//! Gestures on plots. A plot is a player, which is hidden while it is only in the Plots tab.

use super::players::{self, NewPlayer};
use crate::base::{Color, Name, Point, message};
use crate::edit::history::Gesture;
use crate::edit::ops::Edit;
use crate::model::{Document, Expr, Family, Kind, PlayerId, PortableValue, World};
use crate::scene;
use crate::tiles::KnownTile;

/// The first player of each family of plots.
pub(crate) fn all(world: &World) -> Vec<PlayerId> {
    let families = world.definitions().families().filter(|(_, family)| !family.watching.is_empty());
    let firsts = families.filter_map(|(id, _)| world.members(id).first().copied());
    firsts.filter(|&id| world[id].kind == Kind::Plot && !world[id].is_erased()).collect()
}

/// The first plot that shows a value, which is read as the World.
pub(crate) fn showing(world: &World, value: &Expr) -> Option<PlayerId> {
    all(world).into_iter().find(|&id| world.family_of(id).watching.contains(value))
}

/// Adds a plot. It is positioned at the top right of the stage, even if it starts hidden.
pub(crate) fn create(document: &Document, name: Name, value: Expr, is_on_stage: bool) -> Gesture {
    let world = &document.present;
    let stage = scene::field_bounds(world, world.root());
    let unit = stage.size().x.max(stage.size().y) / 100.0;
    let family = Family { watching: vec![value], ..Family::default() };
    let lowered = Point::new(2.0, 2.0 + 4.0 * all(world).len() as f64) * unit;
    let (_, gesture) = players::add(
        document,
        NewPlayer { name, kind: Kind::Plot, family, costumes: Vec::new() },
        |plot| {
            plot.size = Point::new((48.0 * unit).round(), (32.0 * unit).round());
            plot.position = stage.max - plot.size * 0.5 - lowered;
            let properties = plot.properties_mut();
            (properties.visible, properties.font_size) =
                (is_on_stage, (2.2 * unit).round().clamp(1.0, 512.0));
            (properties.border_width, properties.border_color) = (1.0, Color::opaque(0xb9a98c));
        },
    );
    gesture
}

pub(crate) fn add_value(world: &World, plot: PlayerId, value: Expr) -> Gesture {
    rewrite(world, plot, |values| values.extend((!values.contains(&value)).then_some(value)))
}

/// Removing a plot's last value deletes the plot.
pub(crate) fn remove_value(world: &World, plot: PlayerId, value: &Expr) -> Gesture {
    match world.family_of(plot).watching.iter().all(|shown| shown == value) {
        true => players::delete(world, plot),
        false => rewrite(world, plot, |values| values.retain(|shown| shown != value)),
    }
}

/// Uses one of the plot's values for the x axis, or the ticks if `value` is `None`.
pub(crate) fn set_x_axis(world: &World, plot: PlayerId, value: Option<&Expr>) -> Gesture {
    let mut gesture =
        rewrite(world, plot, |values| values.sort_by_key(|shown| Some(shown) != value));
    let setting = [(KnownTile::AgainstFirst, PortableValue::Boolean(value.is_some()))];
    gesture.edits.extend(players::set(world, plot, gesture.name.clone(), &setting).edits);
    gesture
}

fn rewrite(world: &World, plot: PlayerId, change: impl FnOnce(&mut Vec<Expr>)) -> Gesture {
    let mut family = world.family_of(plot).clone();
    change(&mut family.watching);
    Gesture::new(
        message!("gesture-plot", name = &world[plot].name),
        vec![Edit::Family(world[plot].family, family)],
    )
}
