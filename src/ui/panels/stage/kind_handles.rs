//! The handles and buttons that the halo adds for some kinds of player.

use egui::{CursorIcon, Pos2, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::camera::StageTransform;
use super::{book_bar, connector_handles, page_links, polygon_handles, side_handles, typing};
use crate::model::{Kind, PlayerId};
use crate::present::tr;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{LIGHT, halo, tokens};
use crate::ui::kit::widgets::{self, Button, RowLayout};
use crate::ui::panels::time::{plot_settings, plots, watched};
use crate::ui::panels::view::Editor;

pub(super) const BAR_BUTTON: f32 = 28.0;

pub(super) fn show(
    ui: &Ui,
    editor: &mut Editor<'_>,
    player: PlayerId,
    transform: StageTransform,
    ring: Rect,
) {
    let world = editor.world();
    let mut nearest = [Some(player), world[player].container()].into_iter().flatten();
    let book = nearest.find(|&id| world[id].kind == Kind::Book);
    if !editor.view.stage.shows_center {
        match world[player].kind {
            Kind::Sketch => {}
            Kind::Connector => connector_handles::show(ui, editor, player, transform),
            Kind::Polygon if polygon_handles::has_handles(&world[player]) => {
                polygon_handles::show(ui, editor, player, transform)
            }
            _ => side_handles::show(ui, editor, book.unwrap_or(player), transform),
        }
    }
    if let Some(book) = book {
        book_bar::show(ui, editor, book, ring);
        return;
    }
    let words = |label| (label, Icon::Text, Action::EditWords);
    let mut actions = match world[player].kind {
        Kind::Text | Kind::Button => vec![words(tr!("halo-words"))],
        Kind::Watcher => vec![words(tr!("halo-label")), (tr!("why"), Icon::Help, Action::AskWhy)],
        Kind::Plot => vec![
            (tr!("plot-settings"), Icon::Text, Action::SetUpPlot),
            (tr!("plot-picture"), Icon::Save, Action::SavePicture),
        ],
        Kind::Connector => vec![(tr!("connector-arrows"), Icon::Arrow, Action::ChooseArrowheads)],
        _ => Vec::new(),
    };
    let linking = page_links::button_label(world, player);
    actions.extend(linking.map(|label| (label, Icon::Arrow, Action::LinkToPage)));
    if actions.is_empty() {
        return;
    }
    let buttons = actions
        .iter()
        .map(|(label, icon, action)| (Button::new(label).icon(*icon).round(), action));
    let width: f32 = buttons.clone().map(|(button, _)| button.size(ui, BAR_BUTTON).x + 6.0).sum();
    let mut row = RowLayout(toolbar_rect(ui, ring, vec2(width - 6.0, BAR_BUTTON)));
    for (button, action) in buttons {
        let response = button.left_in(ui, &mut row, BAR_BUTTON);
        match action {
            _ if !response.clicked() => {}
            Action::EditWords => typing::edit_words(editor, world, player, transform),
            Action::AskWhy => watched::ask_why(editor, response.rect, player),
            Action::SetUpPlot => plot_settings::open(editor, player),
            Action::ChooseArrowheads => {
                connector_handles::choose_arrowheads(editor, response.rect, player)
            }
            Action::LinkToPage => page_links::choose_page(editor, response.rect, player),
            Action::SavePicture => plots::save_picture(editor, player),
        }
    }
}

/// What a button under the halo does.
enum Action {
    EditWords,
    AskWhy,
    SetUpPlot,
    SavePicture,
    ChooseArrowheads,
    LinkToPage,
}

/// Paints a bar for a row of buttons under the halo's name.
pub(super) fn bar(ui: &Ui, ring: Rect, width: f32) -> RowLayout {
    let (rect, tokens) = (toolbar_rect(ui, ring, vec2(width + 8.0, BAR_BUTTON + 6.0)), tokens(ui));
    ui.painter().add(tokens.panel_shadow().as_shape(rect, rect.height()));
    let edge = Stroke::new(1.0, tokens.hairline);
    ui.painter().rect(rect, rect.height(), tokens.panel, edge, StrokeKind::Inside);
    RowLayout(rect.shrink2(vec2(4.0, 0.0)))
}

/// A place under the ring; else above it; else inside at the top, since buttons are mostly low.
fn toolbar_rect(ui: &Ui, ring: Rect, size: Vec2) -> Rect {
    const PAST_THE_GRIP: f32 = 12.0;
    let (room, reach) = (ui.max_rect().shrink(2.0), size.y / 2.0 + 18.0);
    let x = ring.center().x.min(room.right() - size.x / 2.0).max(room.left() + size.x / 2.0);
    let at = |y| Rect::from_center_size(pos2(x, y), size);
    let mut outside = [ring.bottom() + reach, ring.top() - reach].into_iter().map(at);
    outside
        .find(|rect| room.y_range().contains(rect.top()) && room.y_range().contains(rect.bottom()))
        .unwrap_or(at(ring.top() + reach + PAST_THE_GRIP))
}

/// A small handle on the player itself. `radius` rounds its corners.
pub(super) fn grip(ui: &Ui, center: Pos2, radius: f32, name: &str) -> Response {
    let rect = Rect::from_center_size(center, Vec2::splat(11.0));
    let response = widgets::control(ui, rect.expand(2.5), name, Sense::click_and_drag());
    let (fill, edge) = (widgets::hover_fill(halo::RESIZE, &response), Stroke::new(1.5, LIGHT.ink));
    ui.painter().rect(rect, radius, fill, edge, StrokeKind::Inside);
    response.on_hover_text(name).on_hover_cursor(CursorIcon::Grab)
}
