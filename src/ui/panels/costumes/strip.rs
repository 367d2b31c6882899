//! The strip of thumbnails. A click puts a costume on, and a drag moves it along the strip.

use egui::{
    Align2, Color32, Key, Painter, Rect, Response, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui,
    Vec2, WidgetInfo, vec2,
};

use super::menus;
use crate::base::Name;
use crate::edit::costumes;
use crate::model::{Kind, PlayerId};
use crate::present::tr;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{BUTTON_RADIUS, CAPTION, LIGHT, plain, semibold, tokens};
use crate::ui::kit::widgets::{self, Button, RowLayout};
use crate::ui::panels::stage::costume_picker;
use crate::ui::panels::view::Editor;

const CELL: Vec2 = vec2(58.0, 62.0);
const CAPTION_HEIGHT: f32 = 16.0;
const SCROLL_BAR: f32 = 6.0;

/// Shows nothing for a player that is seldom given a picture, until it has one.
pub(crate) fn show(ui: &mut Ui, editor: &mut Editor<'_>) {
    let id = editor.selected();
    let player = &editor.world()[id];
    let count = player.properties.costumes().len();
    let is_usual = matches!(player.kind, Kind::Sketch | Kind::World);
    if !is_usual && (count == 0 || !player.kind.has_picture()) {
        return;
    }
    editor.view.costume_thumbnails.begin_frame();
    ui.add_space(4.0);
    let whole = widgets::next_row(ui, CELL.y + SCROLL_BAR).shrink2(vec2(8.0, 0.0));
    let mut row = RowLayout(whole.with_max_y(whole.top() + CELL.y));
    let (label, name) = match player.kind.is_playfield() {
        true => (tr!("backdrop-add-short"), tr!("backdrop-add")),
        false => (tr!("costume-add-short"), tr!("costume-add")),
    };
    let button_width = widgets::text_width(ui.painter(), &label, semibold(CAPTION)).ceil() + 12.0;
    let width = (count as f32 * CELL.x).min(row.0.width() - button_width - 4.0);
    let list = row.left([width, CELL.y], if count == 0 { 0.0 } else { 4.0 });
    let mut list = widgets::region(ui, list.with_max_y(whole.bottom()), "costumes");
    list.style_mut().always_scroll_the_only_direction = true;
    ScrollArea::horizontal().id_salt(&player.name).auto_shrink(false).show(&mut list, |ui| {
        let (_, cells) = ui.allocate_space(vec2(count as f32 * CELL.x, CELL.y));
        for index in 0..count {
            cell(ui, editor, id, index, cells);
        }
        reveal_new_costume(ui, editor, id, cells);
    });
    let button = add_button(ui, row.left([button_width, CELL.y - 2.0], 0.0), &label, &name);
    if button.clicked() {
        costume_picker::open(editor, button.rect, id);
    }
}

fn add_button(ui: &Ui, rect: Rect, label: &str, name: &str) -> Response {
    let (tokens, painter) = (tokens(ui), ui.painter());
    let response = widgets::control(ui, rect, name, Sense::click()).on_hover_text(name);
    let edge = Stroke::new(1.0, tokens.accent.gamma_multiply(0.25));
    painter.rect(
        rect,
        BUTTON_RADIUS,
        widgets::hover_fill(tokens.soft, &response),
        edge,
        StrokeKind::Inside,
    );
    Icon::Plus.paint(painter, rect.center() - vec2(0.0, 9.0), 22.0, tokens.accent);
    widgets::centered_text(
        painter,
        rect.with_min_y(rect.center().y),
        label,
        semibold(CAPTION),
        tokens.accent,
    );
    response
}

fn cell_rect(cells: Rect, index: usize) -> Rect {
    Rect::from_min_size(cells.min + vec2(index as f32 * CELL.x, 0.0), CELL)
}

/// Scrolls to the worn costume when the number of costumes has changed.
fn reveal_new_costume(ui: &Ui, editor: &Editor<'_>, id: PlayerId, cells: Rect) {
    let (properties, key) = (&editor.world()[id].properties, ui.scope_id().with("count"));
    let count = properties.costumes().len();
    if ui.data(|data| data.get_temp(key)) != Some(count) {
        ui.data_mut(|data| data.insert_temp(key, count));
        ui.scroll_to_rect(cell_rect(cells, properties.costume_index()), None);
    }
}

fn cell(ui: &Ui, editor: &mut Editor<'_>, id: PlayerId, index: usize, cells: Rect) {
    let (world, tokens, painter, rect) =
        (editor.world(), tokens(ui), ui.painter(), cell_rect(cells, index));
    let (properties, number) = (&world[id].properties, index + 1);
    let (costume, is_worn) =
        (&properties.costumes()[index], properties.worn_costume() == Some(index));
    let name = match world[id].kind.is_playfield() {
        true => tr!("backdrop-thumbnail", number = number, name = costume),
        false => tr!("costume-thumbnail", number = number, name = costume),
    };
    let response =
        widgets::named_control(ui, rect, ui.scope_id().with(index), &name, Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_worn, &name));

    let (well, caption) = rect.split_top_bottom_at_y(rect.bottom() - CAPTION_HEIGHT);
    let (well, (edge, ink)) = (
        well.shrink2(vec2(2.0, 1.0)),
        match is_worn {
            true => (Stroke::new(2.5, tokens.accent), tokens.accent),
            false => (Stroke::new(1.0, tokens.field_edge.gamma_multiply(0.5)), tokens.ink),
        },
    );
    // Dark outlines need a light ground in both themes.
    painter.rect(
        well,
        BUTTON_RADIUS,
        widgets::hover_fill(LIGHT.field, &response),
        edge,
        StrokeKind::Inside,
    );
    match world.definitions().pictures.get(costume) {
        Some(picture) => editor.view.costume_thumbnails.paint(painter, well.shrink(4.0), picture),
        None => Icon::Warning.paint(painter, well.center(), 20.0, tokens.fault.text),
    }
    paint_name(painter, caption, costume, ink);

    let mut opens_menu = response.secondary_clicked();
    if is_worn || (ui.rect_contains_pointer(rect) && ui.dragged_id().is_none()) {
        let (corner, name) = (
            Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(28.0), rect),
            tr!("costume-menu", name = name.as_str()),
        );
        // It looks smaller than it is, so as to hide less of the picture.
        let edge = Stroke::new(1.0, tokens.hairline);
        painter.circle(corner.center(), 10.0, tokens.panel, edge);
        let button = Button::icon_only(Icon::More, &name).text_size(11.0);
        opens_menu |= button.round().at(ui, corner).clicked();
    }
    if opens_menu {
        menus::open(editor, rect, id, index);
    } else if response.clicked() && !is_worn {
        editor.perform(costumes::wear(world, id, index));
    }
    follow_drag(ui, editor, &response, (id, index), cells);
    response.on_hover_text(name);
}

/// A long name is cut short before its number, which is what tells poses apart.
fn paint_name(painter: &Painter, rect: Rect, name: &Name, ink: Color32) {
    let width = |text: &str| widgets::text_width(painter, text, plain(CAPTION));
    if width(name) <= rect.width() {
        widgets::centered_text(painter, rect, name, plain(CAPTION), ink);
        return;
    }
    let (stem, number) = name.split_at(name.stem().len());
    let mut row = RowLayout(rect.shrink2(vec2(1.0, 0.0)));
    let end = row.right([(width(number) + 1.0).min(rect.width() / 2.0), rect.height()], 0.0);
    widgets::text(painter, row.0, stem, plain(CAPTION), ink);
    widgets::text(painter, end, number, plain(CAPTION), ink);
}

/// Marks the gap that a dragged costume is over, and moves it there when it is let go.
fn follow_drag(
    ui: &Ui,
    editor: &mut Editor<'_>,
    response: &Response,
    (id, index): (PlayerId, usize),
    cells: Rect,
) {
    let Some(pointer) = response.interact_pointer_pos() else { return };
    let along = (pointer.x - cells.left()).clamp(0.0, cells.width() - 1.0);
    let target = (along / CELL.x) as usize;
    let rect = cell_rect(cells, target);
    if target == index {
        return;
    }
    if response.dragged() {
        let x = if target < index { rect.left() + 1.5 } else { rect.right() - 1.5 };
        ui.painter().vline(x, rect.y_range(), Stroke::new(3.0, tokens(ui).accent));
        ui.scroll_to_rect(rect, None);
    } else if response.drag_stopped() && !ui.input(|input| input.key_pressed(Key::Escape)) {
        editor.attempt(costumes::move_to(editor.world(), id, index, target));
    }
}
