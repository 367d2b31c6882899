//! The tools, the sizes and the colours, with Keep and Discard under them.

use std::rc::Rc;

use egui::{
    Color32, Margin, Rect, Response, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    vec2,
};

use super::{PointerTool, colors, selection_buttons, sizes, stamps};
use crate::edit::painting::{PaintTarget, Tool};
use crate::present::tr;
use crate::tiles::Category;
use crate::ui::command::Command;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{
    BUTTON_RADIUS, CARD, GUTTER, LIGHT, TITLE, bold, category_colors, color32, tokens,
};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout, grid};
use crate::ui::panels::popover::{Choice, choose, choose_color};
use crate::ui::panels::view::Editor;

/// Its width in one column.
pub(super) const WIDTH: f32 = 304.0;
/// Its height in two columns.
pub(super) const HEIGHT: f32 = 364.0;

pub(super) fn show(ui: &mut Ui, editor: &mut Editor<'_>) {
    let mut inner = ui.max_rect().shrink(GUTTER);
    let has_two_columns = inner.width() > 1.5 * WIDTH;
    if has_two_columns {
        let width = ((inner.width() - GUTTER) / 2.0).min(WIDTH - 2.0 * GUTTER);
        let both =
            Rect::from_center_size(inner.center(), vec2(2.0 * width + GUTTER, inner.height()));
        let right = both.with_min_x(both.right() - width);
        column(ui, right, "colors", |ui| colors::show(ui, &mut editor.view.paint_tool));
        inner = both.with_max_x(both.left() + width);
    }
    let (header, rest) = inner.split_top_bottom_at_y(inner.top() + 44.0);
    let (middle, footer) = rest.split_top_bottom_at_y(rest.bottom() - 52.0);
    heading(ui, editor, header);
    column(ui, middle.shrink2(vec2(0.0, 8.0)), "choices", |ui| {
        tool_buttons(ui, editor);
        match editor.view.paint_tool.pointer_tool {
            PointerTool::Select => selection_buttons::show(ui, editor),
            _ => sizes::show(ui, &mut editor.view.paint_tool),
        }
        if !has_two_columns {
            colors::show(ui, &mut editor.view.paint_tool);
        }
    });
    keep_and_discard_buttons(ui, editor, footer);
}

fn column(ui: &mut Ui, rect: Rect, name: &str, contents: impl FnOnce(&mut Ui)) {
    // It reaches into the margin, so that its scroll bar covers no button.
    const SCROLL_BAR: i8 = 10;
    let rect = rect.with_max_x(rect.right() + f32::from(SCROLL_BAR));
    let area = ScrollArea::vertical().content_margin(Margin { right: SCROLL_BAR, ..Margin::ZERO });
    area.auto_shrink(false).show(&mut widgets::region(ui, rect, name), |ui| {
        ui.spacing_mut().item_spacing.y = 12.0;
        contents(ui);
    });
}

fn heading(ui: &Ui, editor: &mut Editor<'_>, rect: Rect) {
    let (mut row, paint_tool) = (RowLayout(rect), &editor.view.paint_tool);
    let title = match paint_tool.painting.as_ref().map(|painting| painting.target()) {
        Some(PaintTarget::Sketch { player, .. }) => tr!("paint-title-sketch", name = player),
        Some(PaintTarget::Background { player, .. }) => {
            tr!("paint-title-background", name = player)
        }
        Some(PaintTarget::NewCostume { player, .. }) => tr!("paint-title-costume", name = player),
        Some(PaintTarget::NewBackdrop { player }) => tr!("paint-title-backdrop", name = player),
        _ => tr!("paint-title-new"),
    };
    let (color_button, name) =
        (row.left([44.0, 44.0], 10.0), tr!("paint-color", color = paint_tool.color.to_string()));
    let response = widgets::control(ui, color_button, &name, Sense::click()).on_hover_text(&name);
    ui.painter().circle(
        color_button.center(),
        20.0,
        color32(paint_tool.color),
        Stroke::new(2.0, tokens(ui).field_edge),
    );
    widgets::label(ui, row.0, &title, bold(TITLE), tokens(ui).ink);
    if response.clicked() {
        let current = paint_tool.color;
        choose_color(
            editor,
            color_button,
            current,
            Rc::new(|editor, color| editor.view.paint_tool.set_color(color)),
        );
    }
}

fn tool_buttons(ui: &mut Ui, editor: &mut Editor<'_>) {
    const COLUMNS: usize = 7;
    let tool = PointerTool::Draw;
    let all = [
        (tool(Tool::Brush), Icon::Repaint, Category::Sound, tr!("paint-brush")),
        (tool(Tool::SoftBrush), Icon::SoftBrush, Category::Sound, tr!("paint-soft-brush")),
        (tool(Tool::Eraser), Icon::Eraser, Category::Variables, tr!("paint-eraser")),
        (tool(Tool::Fill), Icon::Bucket, Category::Control, tr!("paint-fill")),
        (PointerTool::Stamp, Icon::Stamp, Category::Lists, tr!("paint-stamp")),
        (PointerTool::Words, Icon::Text, Category::Sensing, tr!("paint-words")),
        (PointerTool::Select, Icon::Select, Category::Basic, tr!("paint-select")),
        (tool(Tool::Line), Icon::Line, Category::Pen, tr!("paint-line")),
        (tool(Tool::Rectangle), Icon::Rectangle, Category::Motion, tr!("paint-rectangle")),
        (
            tool(Tool::FilledRectangle),
            Icon::RectangleFilled,
            Category::Motion,
            tr!("paint-filled-rectangle"),
        ),
        (tool(Tool::Ellipse), Icon::Ellipse, Category::Looks, tr!("paint-ellipse")),
        (
            tool(Tool::FilledEllipse),
            Icon::EllipseFilled,
            Category::Looks,
            tr!("paint-filled-ellipse"),
        ),
        (PointerTool::Dropper, Icon::Dropper, Category::Math, tr!("dropper")),
        (PointerTool::Pan, Icon::Move, Category::Basic, tr!("paint-hand")),
    ];
    let cells = grid(ui, COLUMNS, all.len());
    for ((pointer_tool, icon, category, name), cell) in all.into_iter().zip(cells) {
        let is_chosen = editor.view.paint_tool.pointer_tool == pointer_tool;
        if radio_button(ui, cell, &name, category_colors(category).fill, is_chosen).clicked() {
            match pointer_tool {
                PointerTool::Stamp => stamps::choose(editor, cell),
                _ => editor.view.paint_tool.select_tool(pointer_tool),
            }
            ui.request_repaint();
        }
        icon.paint(ui.painter(), cell.center(), 24.0, LIGHT.ink);
    }
}

/// A radio button. The caller paints its picture.
pub(super) fn radio_button(
    ui: &Ui,
    cell: Rect,
    name: &str,
    fill: Color32,
    is_chosen: bool,
) -> Response {
    let response = widgets::control(ui, cell, name, Sense::click()).on_hover_text(name);
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, name));
    let (fill, edge) =
        (widgets::hover_fill(fill, &response), Stroke::new(1.0, tokens(ui).hairline));
    ui.painter().rect(cell.shrink(3.0), BUTTON_RADIUS, fill, edge, StrokeKind::Inside);
    if is_chosen {
        let ring = Stroke::new(3.0, tokens(ui).accent);
        ui.painter().rect_stroke(cell, BUTTON_RADIUS + 3.0, ring, StrokeKind::Inside);
    }
    response
}

fn keep_and_discard_buttons(ui: &Ui, editor: &mut Editor<'_>, rect: Rect) {
    let (left, right) = rect.split_left_right_at_fraction(0.46);
    let (discard, keep) = (tr!("paint-discard"), tr!("paint-keep"));
    let discard =
        Button::new(&discard).icon(Icon::Close).text_size(CARD).emphasis(Emphasis::Danger);
    if discard.at(ui, left.with_max_x(left.right() - 8.0)).clicked() {
        ask_to_discard(editor, left);
    }
    let keep = Button::new(&keep).icon(Icon::Check).text_size(TITLE).emphasis(Emphasis::Primary);
    if keep.at(ui, right).clicked() {
        editor.send(Command::KeepPainting);
    }
}

fn ask_to_discard(editor: &mut Editor<'_>, anchor: Rect) {
    let discard = |editor: &mut Editor<'_>| {
        editor.view.paint_tool.close();
        editor.view.stage.fit();
        editor.context.request_repaint();
    };
    if !editor.view.paint_tool.has_work() {
        return discard(editor);
    }
    let choices = vec![
        Choice::new(tr!("paint-go-on"), |_| {}).icon(Icon::Repaint),
        Choice::new(tr!("paint-throw-away"), discard).icon(Icon::Delete).after_separator(),
    ];
    choose(editor, anchor, choices);
}
