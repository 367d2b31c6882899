//! Grids: fields of numbers that spread and fade.

use std::sync::Arc;

use super::tile::{DONE, OTHER};
use super::{
    ActionContext, Budget,
    Category::{Lists, Sensing},
    Tile,
};
use crate::base::{limits, message, number};
use crate::model::{Cell, Grid, Kind, Outcome, Player, PlayerId, Slot, Type, Value, World};
use crate::scene::heat_map;

const INDEX: (Slot, &str) = (Slot::NUMBER, "1");
const AMOUNT: (Slot, &str) = (Slot::NUMBER, "100");
const PLAYER_AND_AMOUNT: &[(Slot, &str)] = &[(Slot::PLAYER, "?"), AMOUNT];

/// Finding the cell under a player, and comparing its neighbours.
const STEPS_TO_FIND: u64 = 1;
const STEPS_TO_COMPARE: u64 = 2;

macro_rules! side {
    ($name:literal, $axis:literal) => {
        Lists
            .property($name, Type::Number, |cx, _| {
                Ok(Value::count(grid_of(cx.player())?.size()[$axis]))
            })
            .stored(|player, value, _| resize(player, size_with(player, $axis, value)?))
            .written(|cx, value| {
                let size = size_with(cx.player(), $axis, value)?;
                cx.budget.work(size[0] * size[1])?;
                cx.change_data(cx.me, |player| resize(player, size))
            })
            .kept_by(is_grid)
            .offered_to(is_grid)
    };
}

pub(super) const TILES: &[Tile] = &[
    side!("columns", 0),
    side!("rows", 1),
    Lists
        .property("total", Type::Number, |cx, _| {
            let grid = grid_of(&cx.world[cx.me])?;
            cx.budget.work(grid.values().len())?;
            Value::number(grid.total())
        })
        .offered_to(is_grid),
    Sensing
        .reporter("value_at", OTHER, Slot::NUMBER, |cx, args| {
            let cell = cell_under(cx.world, cx.budget, cx.me, &args[0])?;
            let grid = grid_of(cx.player())?;
            Ok(Value::Number(cell.map_or(0.0, |cell| grid.get(cell))))
        })
        .offered_to(is_grid),
    Sensing
        .reporter("uphill", OTHER, Slot::NUMBER, |cx, args| {
            grid_of(cx.player())?;
            let player = args[0].as_player()?;
            cx.budget.spend(STEPS_TO_FIND + STEPS_TO_COMPARE)?;
            cx.budget.charge_for_nesting(cx.world, &[cx.me, player, cx.me, player])?;
            Value::number(
                heat_map::uphill(cx.world, cx.me, player).unwrap_or(cx.world[player].heading),
            )
        })
        .offered_to(is_grid),
    Lists
        .reporter("cell", &[INDEX, INDEX], Slot::NUMBER, |cx, args| {
            let grid = grid_of(cx.player())?;
            Ok(Value::Number(grid.get(cell_named(grid, args)?)))
        })
        .offered_to(is_grid),
    Lists
        .command("set_at", PLAYER_AND_AMOUNT, |cx, args| change_under(cx, args, |_, new| new))
        .offered_to(is_grid),
    Lists
        .command("add_at", PLAYER_AND_AMOUNT, |cx, args| {
            change_under(cx, args, |old, more| old + more)
        })
        .offered_to(is_grid),
    Lists
        .command("set_cell", &[INDEX, INDEX, AMOUNT], |cx, args| {
            let cell = cell_named(grid_of(cx.player())?, args)?;
            set(cx, cell, args[2].as_number()?)
        })
        .offered_to(is_grid),
    Lists
        .command("diffuse", &[(Slot::NUMBER, "0.5")], |cx, args| {
            let share = as_share(&args[0])?;
            change_all(cx, |grid| *grid = Arc::new(grid.diffused(share)))
        })
        .offered_to(is_grid),
    Lists
        .command("decay", &[(Slot::NUMBER, "0.01")], |cx, args| {
            let share = as_share(&args[0])?;
            change_all(cx, |grid| Arc::make_mut(grid).decay(share))
        })
        .offered_to(is_grid),
    Lists
        .command("fill", &[(Slot::NUMBER, "0")], |cx, args| {
            let value = checked_cell_value(args[0].as_number()?)?;
            change_all(cx, |grid| Arc::make_mut(grid).fill(value))
        })
        .offered_to(is_grid),
];

fn is_grid(kind: Kind) -> bool {
    kind == Kind::Grid
}

fn grid_of(player: &Player) -> Outcome<&Grid> {
    let not_a_grid = || message!("fault-not-a-grid", name = &player.name).into();
    player.properties.grid.as_deref().ok_or_else(not_a_grid)
}

/// A grid's size with one side replaced, which is cut to a whole number from 1.
fn size_with(player: &Player, axis: usize, side: &Value) -> Outcome<[usize; 2]> {
    let (mut size, side) = (grid_of(player)?.size(), side.as_number()?);
    size[axis] = number::truncate(side).max(1.0) as usize;
    match size[axis] <= limits::SIDE as usize {
        true => Ok(size),
        false => Err(message!("fault-grid-too-big", limit = limits::SIDE).into()),
    }
}

fn resize(player: &mut Player, size: [usize; 2]) -> Outcome {
    let grid = grid_of(player)?;
    if grid.size() != size {
        player.properties_mut().grid = Some(Arc::new(grid.resized(size)));
    }
    Ok(())
}

/// The cell whose column and row, from 1, are the first two arguments.
fn cell_named(grid: &Grid, args: &[Value]) -> Outcome<Cell> {
    let index = |axis: usize, word: &str| -> Outcome<usize> {
        let (index, count) = (args[axis].as_whole()?, grid.size()[axis]);
        match (1.0..=count as f64).contains(&index) {
            true => Ok(index as usize - 1),
            false => {
                Err(message!("fault-no-cell", axis = word, index = index, count = count).into())
            }
        }
    };
    Ok([index(0, "column")?, index(1, "row")?])
}

fn cell_under(
    world: &World,
    budget: &mut Budget,
    grid: PlayerId,
    player: &Value,
) -> Outcome<Option<Cell>> {
    let player = player.as_player()?;
    budget.spend(STEPS_TO_FIND)?;
    budget.charge_for_nesting(world, &[grid, player])?;
    Ok(heat_map::cell_under(world, grid, player))
}

fn as_share(value: &Value) -> Outcome<f64> {
    let share = value.as_number()?;
    // Rounding can take a sum such as ten tenths just over 1.
    let nearest = share.clamp(0.0, 1.0);
    match number::equal(share, nearest) {
        true => Ok(nearest),
        false => Err(message!("fault-not-a-share", number = share).into()),
    }
}

fn checked_cell_value(value: f64) -> Outcome<f64> {
    if Grid::can_hold(value) { Ok(value) } else { Err(message!("fault-too-big").into()) }
}

fn set(cx: &mut ActionContext<'_>, cell: Cell, value: f64) -> Outcome<Option<Value>> {
    let value = checked_cell_value(value)?;
    if let Some(grid) = &mut cx.world[cx.me].properties_mut().grid {
        Arc::make_mut(grid).set(cell, value);
    }
    DONE
}

/// `change` is given the cell's number and the second argument.
fn change_under(
    cx: &mut ActionContext<'_>,
    args: &[Value],
    change: fn(f64, f64) -> f64,
) -> Outcome<Option<Value>> {
    let (grid, amount) = (grid_of(&cx.world[cx.me])?, args[1].as_number()?);
    match cell_under(cx.world, cx.budget, cx.me, &args[0])? {
        Some(cell) => set(cx, cell, change(grid.get(cell), amount)),
        None => DONE,
    }
}

fn change_all(
    cx: &mut ActionContext<'_>,
    change: impl FnOnce(&mut Arc<Grid>),
) -> Outcome<Option<Value>> {
    cx.budget.work(grid_of(&cx.world[cx.me])?.values().len())?;
    if let Some(grid) = &mut cx.world[cx.me].properties_mut().grid {
        change(grid);
    }
    DONE
}
