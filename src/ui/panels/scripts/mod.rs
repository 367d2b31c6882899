//! The scripts pane: a card for each script of the selected player and of the pinned ones.

mod adding;
mod body;
mod card;
mod cursor;
mod header;
mod keyboard;
mod settings;
mod text;

pub(crate) use adding::add_at_cursor;
pub(crate) use card::{ScriptCard, fault_in};
pub(crate) use settings::{status_menu, toggle_ticking};
pub(crate) use text::{store_finished_texts, unstored_texts};

use egui::style::ScrollAnimation;
use egui::{Align2, Margin, Rect, ScrollArea, Stroke, Ui, vec2};

use super::menus;
use super::tiles::{self, DropTarget};
use super::tour::TourTarget;
use super::view::Editor;
use crate::model::PlayerId;
use crate::present::tr;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{BODY, GUTTER, PANEL_RADIUS, TITLE, bold, plain, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};

/// The narrowest that a player's column may be before columns are stacked.
pub(crate) const MIN_COLUMN_WIDTH: f32 = 330.0;

/// The pane reaches this far into the gutter on its right, so that no scroll bar covers a card.
pub(crate) const SCROLL_BAR: f32 = 7.0;

/// The pinned players, preceded by the selected player unless it is one of them.
pub(crate) fn open_players(editor: &Editor<'_>) -> Vec<PlayerId> {
    let mut players: Vec<_> =
        editor.view.pinned.iter().filter_map(|name| editor.world().player_named(name)).collect();
    if !players.contains(&editor.selected()) {
        players.insert(0, editor.selected());
    }
    players
}

pub(crate) fn show(ui: &mut Ui, editor: &mut Editor<'_>) {
    let (rect, players) =
        (ui.max_rect().with_max_x(ui.max_rect().right() - SCROLL_BAR), open_players(editor));
    let count =
        (((rect.width() + GUTTER) / (MIN_COLUMN_WIDTH + GUTTER)) as usize).clamp(1, players.len());
    let width = (rect.width() + GUTTER) / count as f32 - GUTTER;
    for index in 0..count {
        // The last column stacks all the remaining players.
        let own = if index + 1 == count { &players[index..] } else { &players[index..=index] };
        let place = Rect::from_min_size(
            rect.min + vec2(index as f32 * (width + GUTTER), 0.0),
            vec2(width + SCROLL_BAR, rect.height()),
        );
        let mut column_ui = widgets::region(ui, place, &editor.world()[own[0]].name);
        heading(&mut column_ui, editor, own[0], SCROLL_BAR);
        column(&mut column_ui, editor, own);
    }
}

fn column(ui: &mut Ui, editor: &mut Editor<'_>, players: &[PlayerId]) {
    let area = ScrollArea::vertical()
        .auto_shrink(false)
        .content_margin(Margin { right: SCROLL_BAR as i8, ..Margin::ZERO });
    area.show_viewport(ui, |ui, viewport| {
        let top = ui.cursor().top();
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, &player) in players.iter().enumerate() {
            ui.push_id(&editor.world()[player].name, |ui| {
                if index > 0 {
                    heading(ui, editor, player, 0.0);
                }
                for script in editor.world().scripts_of(player) {
                    ui.push_id(script.script, |ui| card::show(ui, editor, script));
                    ui.add_space(GUTTER);
                }
                // Filling the viewport keeps it from scrolling when tiles are removed.
                let to_bottom = if index + 1 == players.len() {
                    top + viewport.bottom() - ui.cursor().top()
                } else {
                    0.0
                };
                let is_needed = editor.view.tile_drag.is_some()
                    || editor.world().scripts_of(player).next().is_none();
                empty_space(ui, editor, player, to_bottom.max(if is_needed { 72.0 } else { 0.0 }));
            });
        }
        scroll_near_edge(ui, editor);
    });
}

fn heading(ui: &mut Ui, editor: &mut Editor<'_>, player: PlayerId, margin: f32) {
    let name = &editor.world()[player].name;
    let mut row =
        RowLayout(widgets::next_row(ui, 34.0).shrink2(vec2(0.0, 1.0)).translate(vec2(0.0, -1.0)));
    row.0.max.x -= margin;
    let (label, long_label) = (tr!("new-script"), tr!("new-script-for", name = name));
    let new_script =
        Button::new(&label).named(&long_label).icon(Icon::Plus).right_in(ui, &mut row, 32.0);
    editor.view.focus_stops.push(new_script.id);
    if new_script.clicked() {
        menus::new_script(editor, player);
    }
    let is_pinned = editor.view.pinned.contains(name);
    let label = if is_pinned { tr!("unpin", name = name) } else { tr!("pin", name = name) };
    let pin = Button::icon_only(Icon::Pin, &label).emphasis(if is_pinned {
        Emphasis::Soft
    } else {
        Emphasis::NameKind
    });
    if pin.right_in(ui, &mut row, 32.0).clicked() {
        editor.view.pinned.retain(|other| other != name);
        editor.view.pinned.extend((!is_pinned).then(|| name.clone()));
    }
    widgets::label(
        ui,
        row.0.shrink2(vec2(4.0, 0.0)),
        &tr!("scripts-of", name = name),
        bold(TITLE),
        tokens(ui).ink,
    );
}

/// A command dropped here becomes a new script.
fn empty_space(ui: &mut Ui, editor: &mut Editor<'_>, player: PlayerId, height: f32) {
    let (rect, tokens, world) = (widgets::next_row(ui, height.floor()), tokens(ui), editor.world());
    let drag = editor.view.tile_drag.as_mut().filter(|drag| drag.is_active());
    let is_dragging = drag.is_some();
    let hovering = drag
        .filter(|drag| matches!(drag.drop_target, DropTarget::Nothing) && drag.is_over(ui, rect));
    let is_over = hovering
        .map(|drag| drag.drop_target = DropTarget::NewScript(world[player].name.clone()))
        .is_some();
    let has_scripts = world.scripts_of(player).next().is_some();
    let zone = rect
        .with_max_y(rect.bottom().min(rect.top() + if has_scripts { 72.0 } else { 160.0 }))
        .shrink(1.0);
    let name = tr!("empty-space", name = &world[player].name);
    widgets::describe(ui, zone, &name);
    editor.mark(TourTarget::EmptySpace, zone);
    if has_scripts && !is_dragging {
        return;
    }
    let ink = if is_over { tokens.accent } else { tokens.muted };
    if is_over {
        ui.painter().rect_filled(zone, PANEL_RADIUS, tokens.soft);
    }
    widgets::dashed_outline(
        ui.painter(),
        zone,
        PANEL_RADIUS,
        Stroke::new(if is_over { 2.0 } else { 1.0 }, ink),
    );
    let galley =
        ui.painter().layout(tr!("empty-space-hint"), plain(BODY), ink, zone.width() - 40.0);
    widgets::place(ui.painter(), zone, Align2::CENTER_CENTER, galley);
}

fn scroll_near_edge(ui: &Ui, editor: &Editor<'_>) {
    const EDGE: f32 = 36.0;
    const POINTS_PER_SECOND: f32 = 600.0;
    let view = ui.clip_rect();
    if let Some(at) = tiles::pointer(ui)
        .filter(|_| editor.view.tile_drag.as_ref().is_some_and(|drag| drag.is_over(ui, view)))
    {
        let push =
            ((view.top() + EDGE - at.y).max(0.0) - (at.y - view.bottom() + EDGE).max(0.0)) / EDGE;
        if push != 0.0 {
            let distance = push * POINTS_PER_SECOND * ui.input(|input| input.stable_dt.min(0.05));
            ui.scroll_with_delta_animation(vec2(0.0, distance), ScrollAnimation::none());
            ui.request_repaint();
        }
    }
}
