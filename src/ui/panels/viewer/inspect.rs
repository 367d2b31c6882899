//! Inspecting one of the viewer's values: watching it, plotting it, and asking why.

use egui::{Color32, Pos2, Rect, Sense, Ui, vec2};

use super::row::is_watchable;
use crate::edit::{Fragment, players, plots};
use crate::engine::Member;
use crate::model::{Expr, Slot};
use crate::present::palette::{Offer, Readout};
use crate::present::tr;
use crate::syntax::Scope;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::tokens;
use crate::ui::kit::widgets;
use crate::ui::panels::menus::for_player;
use crate::ui::panels::popover::Choice;
use crate::ui::panels::stage;
use crate::ui::panels::time::{self, breakpoints, in_world_scope, why};
use crate::ui::panels::view::Editor;

/// The eye toggles a watcher on the stage, and the graph toggles the value in a plot.
pub(super) fn buttons(
    ui: &Ui,
    editor: &mut Editor<'_>,
    center: Pos2,
    value: &Expr,
    sentence: &str,
) {
    let (world, player) = (editor.world(), editor.selected());
    let (left, right) =
        Rect::from_center_size(center, vec2(56.0, 30.0)).split_left_right_at_fraction(0.5);
    // Off-screen buttons still exist for the keyboard, but skip looking up their state.
    let is_visible = ui.is_rect_visible(left);
    let watcher = is_visible.then(|| stage::watcher_of(world, player, value)).flatten();
    let words = [tr!("viewer-watch", tile = sentence), tr!("viewer-watch-help")];
    if toggle_button(ui, left, Icon::Eye, words, watcher.is_some()) {
        let attempt = match watcher {
            Some(watcher) => Ok(players::delete(world, watcher)),
            None => stage::player_from_tiles(
                editor,
                player,
                &Fragment::Value(value.clone()),
                stage::free_watcher_position(world, player),
            )
            .map(|it| it.1),
        };
        editor.attempt(attempt);
    }
    if time::plots::check_plottable(&Scope::of_player(world, player), value).is_ok() {
        let plotted = || in_world_scope(world, player, value);
        let is_on = is_visible
            && !plots::all(world).is_empty()
            && plots::showing(world, &plotted()).is_some();
        if toggle_button(
            ui,
            right,
            Icon::Plot,
            [tr!("plot-it", tile = sentence), tr!("plot-it-help")],
            is_on,
        ) {
            time::plots::toggle(editor, plotted());
        }
    }
}

fn toggle_button(ui: &Ui, rect: Rect, icon: Icon, [name, help]: [String; 2], is_on: bool) -> bool {
    let (tokens, response) = (tokens(ui), widgets::control(ui, rect, &name, Sense::click()));
    let (fill, ink) =
        if is_on { (tokens.soft, tokens.accent) } else { (Color32::TRANSPARENT, tokens.muted) };
    ui.painter().circle_filled(rect.center(), 11.0, widgets::hover_fill(fill, &response));
    icon.paint(ui.painter(), rect.center(), 16.0, ink);
    response.on_hover_text(help).clicked()
}

/// For the menu of a value's tile.
pub(super) fn choices(
    editor: &Editor<'_>,
    anchor: Rect,
    offer: &Offer,
    sentence: &str,
) -> Vec<Choice> {
    let (world, player, mut choices) = (editor.world(), editor.selected(), Vec::new());
    let scope = Scope::of_player(world, player);
    let Fragment::Value(value) = &offer.fragment else { return choices };
    if let Some(readout) = offer.readout {
        let member = match readout {
            Readout::Property(tile) => Member::Property(tile),
            Readout::Variable(variable) => Member::Variable(variable),
        };
        let what = sentence.to_owned();
        let ask =
            for_player(tr!("why"), &world[offer.owner(world, player)].name, move |editor, id| {
                why::ask(editor, anchor, id, member, what.clone())
            });
        choices.push(ask.icon(Icon::Help));
    } else if !is_watchable(&scope, value) {
        return choices;
    }
    let item = |label, icon, act: fn(&mut Editor<'_>, Expr)| {
        let value = in_world_scope(world, player, value);
        Choice::new(label, move |editor| act(editor, value.clone())).icon(icon)
    };
    if time::plots::check_plottable(&scope, value).is_ok() {
        choices.push(item(tr!("plot-on-stage"), Icon::Plot, |editor, value| {
            let attempt = time::plots::put(editor, None, value, true);
            editor.attempt(attempt);
        }));
    }
    if scope.gives(value) == Slot::BOOLEAN {
        choices.push(item(tr!("stops-on-test"), Icon::Pause, |editor, test| {
            breakpoints::pause_when(editor, test).unwrap_or_else(|cause| editor.refuse(&cause));
        }));
    }
    choices
}
