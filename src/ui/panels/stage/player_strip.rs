//! The strip under the stage, whose chips select any player, even one hidden, off the stage or erased.

use egui::{Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, vec2};
use slotmap::SecondaryMap;

use super::{add_panel, bring_into_view, fence, paint_portrait};
use crate::model::{PlayerId, World};
use crate::present::tr;
use crate::ui::command::Command;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{BODY, BUTTON_RADIUS, CAPTION, plain, semibold, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};
use crate::ui::panels::tour::TourTarget;
use crate::ui::panels::view::Editor;

/// The strip reaches this far into the gutter below it, so that its scroll bar covers no chip.
pub(crate) const SCROLL_BAR: f32 = 6.0;
/// Of a crowd of siblings only the first few have chips. Any other is selected on the stage.
const CHIPS_FOR_A_FAMILY: usize = 6;

pub(crate) fn show(ui: &mut Ui, editor: &mut Editor<'_>) {
    let (world, selected, mut row) = (
        editor.world(),
        editor.selected(),
        RowLayout(ui.max_rect().with_max_y(ui.max_rect().bottom() - SCROLL_BAR)),
    );
    let (label, name) = (tr!("add"), tr!("add-player"));
    let add = Button::new(&label)
        .named(&name)
        .icon(Icon::Plus)
        .text_size(BODY)
        .emphasis(Emphasis::Soft)
        .right_in(ui, &mut row, 48.0);
    editor.view.focus_stops.push(add.id);
    editor.mark(TourTarget::Add, add.rect);
    if add.clicked() {
        add_panel::open(editor, add.rect);
    }
    crate::ui::panels::paint::new_sketch_button(ui, editor, &mut row);
    fence::button(ui, editor, row.right([34.0, 48.0], 4.0));
    zoom_buttons(ui, editor, row.right([26.0, 48.0], 6.0));
    let mut players = players_with_chips(world, selected);
    // Labels and watchers go last, as they are seldom what the user is looking for.
    players.sort_by_key(|&id| world[id].kind.is_lettered());
    let mut list = widgets::region(ui, row.0.with_max_y(ui.max_rect().bottom()), "players");
    list.style_mut().always_scroll_the_only_direction = true;
    ScrollArea::horizontal().auto_shrink(false).show(&mut list, |ui| {
        ui.horizontal(|ui| {
            for id in players {
                chip(ui, editor, id, id == selected);
            }
        });
    });
}

/// The players that get a chip, in player order. Reads only ids, to stay fast for a crowd.
fn players_with_chips(world: &World, selected: PlayerId) -> Vec<PlayerId> {
    let families = world.definitions().families().map(|(id, _)| world.members(id));
    let early = families.flat_map(|members| members.iter().take(CHIPS_FOR_A_FAMILY));
    let chosen: SecondaryMap<_, _> = early.chain([&selected]).map(|&id| (id, ())).collect();
    let all = world.all_players().iter().copied();
    all.filter(|&id| chosen.contains_key(id)).take(chosen.len()).collect()
}

fn zoom_buttons(ui: &Ui, editor: &mut Editor<'_>, rect: Rect) {
    const FACTOR: f64 = 1.5;
    let (upper, lower) = rect.split_top_bottom_at_fraction(0.5);
    for (rect, icon, name, factor) in [
        (upper, Icon::ZoomIn, tr!("stage-zoom-in"), FACTOR),
        (lower, Icon::ZoomOut, tr!("stage-zoom-out"), 1.0 / FACTOR),
    ] {
        if Button::icon_only(icon, &name).at(ui, rect).clicked() {
            editor.view.stage.camera.zoom_by(factor);
        }
    }
}

fn chip(ui: &mut Ui, editor: &mut Editor<'_>, id: PlayerId, is_selected: bool) {
    let (world, tokens) = (editor.world(), tokens(ui));
    let (player, family) = (&world[id], world.members(world[id].family));
    let more = (family.get(CHIPS_FOR_A_FAMILY - 1) == Some(&id)
        && family.len() > CHIPS_FOR_A_FAMILY)
        .then(|| format!("+{}", family.len() - CHIPS_FOR_A_FAMILY));
    let has_fault =
        editor.session.journal().faults.keys().any(|script| script.player == player.name);
    let badge = if has_fault {
        Some(Icon::Warning)
    } else if player.is_erased() {
        Some(Icon::Delete)
    } else {
        (!player.properties.visible).then_some(Icon::EyeOff)
    };
    let more_width = more
        .as_ref()
        .map_or(0.0, |more| widgets::text_width(ui.painter(), more, plain(CAPTION)) + 6.0);
    let name_width = widgets::text_width(ui.painter(), &player.name, semibold(BODY)).min(140.0);
    let (_, rect) = ui.allocate_space(vec2(name_width + more_width + 54.0, 48.0));
    let response =
        widgets::control(ui, rect, &tr!("select-player", name = &player.name), Sense::click());
    let (fill, edge, ink) = match is_selected {
        true => (tokens.soft, Stroke::new(2.0, tokens.accent), tokens.accent),
        false => (tokens.panel, Stroke::new(1.0, tokens.hairline), tokens.ink),
    };
    ui.painter().rect(
        rect,
        BUTTON_RADIUS + 2.0,
        widgets::hover_fill(fill, &response),
        edge,
        StrokeKind::Inside,
    );
    let mut row = RowLayout(rect.shrink2(vec2(8.0, 0.0)));
    let portrait = row.left([28.0, 30.0], 6.0);
    paint_portrait(ui.painter(), editor, id, portrait);
    if let Some(badge) = badge {
        let tint = if has_fault { tokens.fault } else { tokens.normal };
        ui.painter().circle_filled(portrait.right_bottom(), 9.0, tint.fill);
        badge.paint(ui.painter(), portrait.right_bottom(), 13.0, tint.text);
    }
    if let Some(more) = &more {
        let rect = row.right([more_width, 20.0], 0.0);
        widgets::text(ui.painter(), rect, more, plain(CAPTION), tokens.muted);
    }
    widgets::text(ui.painter(), row.0, &player.name, semibold(BODY), ink);

    let shown_id = ui.scope_id().with("last shown");
    if is_selected && ui.data(|data| data.get_temp(shown_id)) != Some(player.name.clone()) {
        ui.data_mut(|data| data.insert_temp(shown_id, player.name.clone()));
        ui.scroll_to_rect(Rect::expand(rect, 8.0), None);
    }
    if response.clicked() {
        editor.send(Command::Select(player.name.clone()));
        bring_into_view(editor, id);
    }
}
