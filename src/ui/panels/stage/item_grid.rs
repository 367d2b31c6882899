//! A grid of stock pictures and kinds of player to choose from, with buttons under it.

use egui::text::LayoutJob;
use egui::{Align, Align2, Rect, Response, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::add_panel::blank_project;
use super::catalogue::{Group, Item, Usage};
use super::{Thumbnail, preview};
use crate::edit::History;
use crate::model::Kind;
use crate::present::tr;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{BUTTON_RADIUS, CAPTION, CHIP, LIGHT, plain, semibold, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};
use crate::ui::panels::tour::TourTarget;
use crate::ui::panels::view::Editor;

const SMALL_CELL: Vec2 = vec2(66.0, 80.0);
const LARGE_CELL: Vec2 = vec2(136.0, 119.0);
/// The width of a group's heading, which is at its left.
const HEADING: f32 = 96.0;

pub(super) struct ItemGrid {
    groups: Vec<(String, Vec<Cell>)>,
    cell: Vec2,
    widest: f32,
    has_focus: bool,
}

struct Cell {
    item: Item,
    preview: Option<Thumbnail>,
}

impl ItemGrid {
    pub(super) fn new(groups: impl IntoIterator<Item = Group>) -> Self {
        let cell = |item| Cell { item, preview: preview_of(item) };
        let with_cells = |(heading, items): Group| (heading, items.into_iter().map(cell).collect());
        let groups = groups.into_iter().map(with_cells).collect();
        Self { groups, cell: SMALL_CELL, widest: HEADING + 18.0 * SMALL_CELL.x, has_focus: false }
    }

    pub(super) fn with_large_cells(self) -> Self {
        Self { cell: LARGE_CELL, widest: 7.0 * LARGE_CELL.x, ..self }
    }

    /// Returns the item that was clicked, and where it is.
    pub(super) fn show(&mut self, ui: &mut Ui, editor: &mut Editor<'_>) -> Option<(Item, Rect)> {
        // In a narrow window the buttons under the grid take more rows.
        let button_rows = (1100.0 / ui.content_rect().width()).ceil();
        let room = ui.content_rect().size() - vec2(48.0, 86.0 + 44.0 * button_rows);
        let (width, size, mut chosen) = (room.x.min(self.widest), self.cell, None);
        ui.set_width(width);
        // An upright tablet has no Escape key, so some of its screen stays free for a tap outside.
        ScrollArea::vertical().max_height(room.y.min(ui.content_rect().width() * 0.9)).show(
            ui,
            |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                // Short groups share a row.
                let mut row = RowLayout(Rect::ZERO);
                for (group, (heading, cells)) in self.groups.iter().enumerate() {
                    let indent = if heading.is_empty() { 0.0 } else { HEADING };
                    let columns = (((width - indent) / size.x) as usize).min(cells.len()).max(1);
                    if row.0.width() + 1.0 < indent + cells.len() as f32 * size.x {
                        let rows = cells.len().div_ceil(columns) as f32;
                        row = RowLayout(widgets::next_row(ui, rows * size.y));
                    }
                    let rect = row.left([indent + columns as f32 * size.x, row.0.height()], 0.0);
                    if !heading.is_empty() {
                        show_heading(
                            ui,
                            Rect::from_min_size(rect.min, vec2(indent, size.y - 20.0)),
                            heading,
                        );
                    }
                    for (index, cell) in cells.iter().enumerate() {
                        let place = size * vec2((index % columns) as f32, (index / columns) as f32);
                        let rect = Rect::from_min_size(rect.min + vec2(indent, 0.0) + place, size);
                        let response = cell.show(ui, editor, rect);
                        if (group, index) == (0, 0) {
                            editor.mark(TourTarget::FirstStock, rect);
                            if !ui.is_sizing_pass() && !std::mem::replace(&mut self.has_focus, true)
                            {
                                response.request_focus();
                            }
                        }
                        chosen = chosen.or(response.clicked().then_some((cell.item, rect)));
                    }
                }
            },
        );
        chosen
    }
}

fn show_heading(ui: &Ui, rect: Rect, heading: &str) {
    let rect = rect.shrink2(vec2(4.0, 0.0));
    let galley =
        ui.painter().layout(heading.to_owned(), semibold(CHIP), tokens(ui).muted, rect.width());
    widgets::describe(
        ui,
        widgets::place(ui.painter(), rect, Align2::RIGHT_CENTER, galley),
        heading,
    );
}

impl Cell {
    fn show(&self, ui: &Ui, editor: &mut Editor<'_>, rect: Rect) -> Response {
        let (label, painter, tokens) = (self.item.name(), ui.painter(), tokens(ui));
        // The accessible name must differ from that of the stock picture of a star.
        let name = if let Item::Kind(Kind::Star) = self.item {
            tr!("add-star-shape")
        } else {
            label.clone()
        };
        let response = widgets::control(ui, rect, &name, Sense::click());
        painter.rect_filled(rect, BUTTON_RADIUS, widgets::hover_fill(tokens.panel, &response));
        // A long name takes two lines, and the picture gives way.
        let mut job = LayoutJob::simple(label, plain(CAPTION), tokens.ink, rect.width() + 2.0);
        job.halign = Align::Center;
        let words = painter.layout_job(job);
        let (well, caption) = rect.split_top_bottom_at_y(rect.bottom() - words.size().y - 5.0);
        // Dark outlines and letters need a light ground in both themes.
        let edge =
            Stroke::new(1.0, if response.hovered() { tokens.accent } else { tokens.hairline });
        painter.rect(well.shrink(3.0), BUTTON_RADIUS, LIGHT.field, edge, StrokeKind::Inside);
        match (self.item, &self.preview) {
            (Item::Picture(stock), _) => stock.paint_at_most_life_size(painter, well.shrink(7.0)),
            (_, Some(preview)) => preview.paint(
                painter,
                well.shrink2(vec2(8.0, 10.0)),
                &mut editor.view.stage.textures,
            ),
            (_, None) => {}
        }
        painter.galley(caption.center_top(), words, tokens.ink);
        response
    }
}

fn preview_of(item: Item) -> Option<Thumbnail> {
    let Item::Kind(_) = item else { return None };
    let mut document = blank_project();
    let (name, gesture) = item.add(&document, Usage::Preview);
    History::default().perform(&mut document, gesture).ok()?;
    Some(preview::of(&document.present, document.present.player_named(&name)?))
}

/// Shows buttons in as many rows as they need, and returns what the clicked one stands for.
pub(super) fn buttons<T>(
    ui: &mut Ui,
    all: impl IntoIterator<Item = (String, Icon, T)>,
) -> Option<T> {
    let (mut row, mut clicked) = (RowLayout(Rect::ZERO), None);
    for (label, icon, meaning) in all {
        let button = Button::new(&label).icon(icon).emphasis(Emphasis::Soft);
        if row.0.width() < button.size(ui, 34.0).x {
            row = RowLayout(widgets::next_row(ui, 38.0).shrink2(vec2(3.0, 0.0)));
        }
        if button.left_in(ui, &mut row, 34.0).clicked() {
            clicked = Some(meaning);
        }
    }
    clicked
}
