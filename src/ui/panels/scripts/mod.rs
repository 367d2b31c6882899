//! The scripts pane: a card for each script of the selected player. While it has none, the last
//! player's scripts stay open.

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
use crate::ui::kit::widgets::{self, Button, RowLayout};

/// The pane reaches this far into the gutter on its right, so that no scroll bar covers a card.
pub(crate) const SCROLL_BAR: f32 = 7.0;

/// The height of the place to drop a new script, where there are scripts to show as well.
const SMALL_DROP_ZONE: f32 = 72.0;

pub(crate) fn show(ui: &mut Ui, editor: &mut Editor<'_>) {
    let (world, selected) = (editor.world(), editor.selected());
    let mut ui = widgets::region(ui, ui.max_rect(), &world[selected].name);
    heading(&mut ui, editor, selected, SCROLL_BAR);
    let area = ScrollArea::vertical()
        .auto_shrink(false)
        .content_margin(Margin { right: SCROLL_BAR as i8, ..Margin::ZERO });
    area.show_viewport(&mut ui, |ui, viewport| {
        let bottom = ui.cursor().top() + viewport.bottom();
        ui.spacing_mut().item_spacing.y = 0.0;
        cards(ui, editor, selected);
        if let Some(other) = editor.view.kept_open_in(world) {
            empty_space(ui, editor, selected, SMALL_DROP_ZONE);
            ui.add_space(GUTTER);
            let row = widgets::next_row(ui, 28.0);
            title(ui, editor, other, row);
            cards(ui, editor, other);
            let below = widgets::next_row(ui, (bottom - ui.cursor().top()).max(0.0).floor());
            accept_new_script(ui, editor, selected, below);
        } else {
            let is_needed =
                editor.view.tile_drag.is_some() || world.scripts_of(selected).next().is_none();
            // Filling the viewport keeps it from scrolling when tiles are removed.
            let least = if is_needed { SMALL_DROP_ZONE } else { 0.0 };
            empty_space(ui, editor, selected, (bottom - ui.cursor().top()).max(least));
        }
        scroll_near_edge(ui, editor);
    });
}

fn cards(ui: &mut Ui, editor: &mut Editor<'_>, player: PlayerId) {
    ui.push_id(&editor.world()[player].name, |ui| {
        for script in editor.world().scripts_of(player) {
            ui.push_id(script.script, |ui| card::show(ui, editor, script));
            ui.add_space(GUTTER);
        }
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
    title(ui, editor, player, row.0);
}

fn title(ui: &Ui, editor: &Editor<'_>, player: PlayerId, rect: Rect) {
    let words = tr!("scripts-of", name = &editor.world()[player].name);
    widgets::label(ui, rect.shrink2(vec2(4.0, 0.0)), &words, bold(TITLE), tokens(ui).ink);
}

/// A command dropped on `rect` becomes a new script.
fn accept_new_script(ui: &Ui, editor: &mut Editor<'_>, player: PlayerId, rect: Rect) {
    let name = &editor.world()[player].name;
    if let Some(drag) = &mut editor.view.tile_drag
        && matches!(drag.drop_target, DropTarget::Nothing)
        && drag.is_over(ui, rect)
    {
        drag.drop_target = DropTarget::NewScript(name.clone());
    }
}

fn empty_space(ui: &mut Ui, editor: &mut Editor<'_>, player: PlayerId, height: f32) {
    let (rect, tokens, world) = (widgets::next_row(ui, height.floor()), tokens(ui), editor.world());
    accept_new_script(ui, editor, player, rect);
    let drag = editor.view.tile_drag.as_ref().filter(|drag| drag.is_active());
    let is_dragging = drag.is_some();
    // The space below another player's scripts counts too, and is drawn after this.
    let is_over =
        drag.is_some_and(|it| matches!(it.previous_drop_target, DropTarget::NewScript(_)));
    let has_scripts = world.scripts_of(player).next().is_some();
    let zone = rect
        .with_max_y(
            rect.bottom().min(rect.top() + if has_scripts { SMALL_DROP_ZONE } else { 160.0 }),
        )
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
