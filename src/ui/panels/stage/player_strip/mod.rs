//! The strip beside the stage, whose chips select any player, even one hidden, off the stage or
//! erased. It is a grid of whole cells: the players that do not fit are behind the last one.

mod chip;
mod tools;

use egui::{ScrollArea, Ui, Vec2, vec2};
use slotmap::SecondaryMap;

use crate::model::{Kind, PlayerId, World};
use crate::present::tr;
use crate::ui::kit::art::Icon;
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};
use crate::ui::panels::panes::strip_grid::{GAP, cells};
use crate::ui::panels::popover::Flow;
use crate::ui::panels::view::Editor;

/// Of a crowd of siblings only the first few have chips. Any other is selected on the stage.
const CHIPS_FOR_A_FAMILY: usize = 6;

pub(crate) fn show(ui: &Ui, editor: &mut Editor<'_>) {
    let (tool_cells, cells) = cells(ui.max_rect());
    tools::show(ui, editor, tool_cells);
    let (world, selected) = (editor.world(), editor.selected());
    let players = players_with_chips(world, selected);
    let shown = shown_in(cells.len(), &players, selected, |id| is_readout(world[id].kind));
    for (&id, &cell) in shown.iter().zip(&cells) {
        chip::show(ui, editor, id, cell);
    }
    if let Some(&cell) = cells.get(shown.len()).filter(|_| shown.len() < players.len()) {
        let (label, name) =
            (tr!("players-more", count = players.len() - shown.len()), tr!("players-all"));
        let button = Button::stacked(Icon::More, &label).named(&name).emphasis(Emphasis::Outline);
        if button.at(ui, cell).on_hover_text(&name).clicked() {
            editor.open_below(cell, |ui, editor, _| all_players(ui, editor));
        }
    }
}

/// A watcher or a plot only shows the values of other players, and is selected on the stage.
fn is_readout(kind: Kind) -> bool {
    matches!(kind, Kind::Watcher | Kind::Plot)
}

/// Which of `players` to show in that many cells, of which one is kept free if any is left out.
/// The selected player is always shown.
fn shown_in<T: Copy + PartialEq>(
    cells: usize,
    players: &[T],
    selected: T,
    is_left_out: impl Fn(T) -> bool,
) -> Vec<T> {
    let mut shown: Vec<_> =
        players.iter().copied().filter(|&it| it == selected || !is_left_out(it)).collect();
    let room = if shown.len() == players.len() && shown.len() <= cells {
        cells
    } else {
        cells.saturating_sub(1)
    };
    shown.truncate(room);
    if !shown.contains(&selected)
        && let Some(last) = shown.last_mut()
    {
        *last = selected;
    }
    shown
}

/// The players that get a chip. Reads only ids, to stay fast for a crowd.
fn players_with_chips(world: &World, selected: PlayerId) -> Vec<PlayerId> {
    let families = world.definitions().families().map(|(id, _)| world.members(id));
    let early = families.flat_map(|members| members.iter().take(CHIPS_FOR_A_FAMILY));
    let chosen: SecondaryMap<_, _> = early.chain([&selected]).map(|&id| (id, ())).collect();
    let all = world.all_players().iter().copied();
    let mut players: Vec<_> =
        all.filter(|&id| chosen.contains_key(id)).take(chosen.len()).collect();
    // Labels and readouts go last, as they are seldom what the user is looking for.
    players.sort_by_key(|&id| (is_readout(world[id].kind), world[id].kind.is_lettered()));
    players
}

/// A popover with every chip.
fn all_players(ui: &mut Ui, editor: &mut Editor<'_>) -> Flow {
    const CELL: Vec2 = vec2(92.0, 60.0);
    let players = players_with_chips(editor.world(), editor.selected());
    let room = ui.content_rect().size() - vec2(48.0, 160.0);
    let columns = ((room.x / (CELL.x + GAP)) as usize).min(players.len()).clamp(1, 6);
    ui.set_width(columns as f32 * (CELL.x + GAP) - GAP);
    ui.spacing_mut().item_spacing.y = GAP;
    let (rows, mut flow) = (players.len().div_ceil(columns), Flow::Stay);
    ScrollArea::vertical().max_height(room.y).show_rows(ui, CELL.y, rows, |ui, visible| {
        for ids in players.chunks(columns).skip(visible.start).take(visible.len()) {
            let mut row = RowLayout(widgets::next_row(ui, CELL.y));
            for &id in ids {
                if chip::show(ui, editor, id, row.left(CELL, GAP)).clicked() {
                    flow = Flow::Close;
                }
            }
        }
    });
    flow
}

#[cfg(test)]
mod tests {
    use super::shown_in;

    #[test]
    fn a_cell_is_kept_for_the_rest_and_the_selected_player_is_always_shown() {
        let players = [1, 2, 3, 4];
        assert_eq!(shown_in(4, &players, 1, |_| false), [1, 2, 3, 4]);
        assert_eq!(shown_in(3, &players, 1, |_| false), [1, 2]);
        assert_eq!(shown_in(3, &players, 4, |_| false), [1, 4]);
        assert_eq!(shown_in(9, &players, 1, |it| it > 2), [1, 2]);
        assert_eq!(shown_in(9, &players, 4, |it| it > 2), [1, 2, 4]);
    }
}
