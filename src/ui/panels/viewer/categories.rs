//! The viewer's categories, which are all in sight at any size.

use egui::{CornerRadius, Rect, Sense, Stroke, StrokeKind, Ui, vec2};

use super::Viewer;
use crate::present::wording::word_for;
use crate::tiles::Category;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{
    BUTTON_RADIUS, CAPTION, COMMAND_RADIUS, LIGHT, PANEL_RADIUS, bold, category_colors, plain,
    tokens,
};
use crate::ui::kit::widgets;

const COLUMN_WIDTH: f32 = 71.0;
/// A narrower viewer needs all its width for tiles, and has its categories in rows above them.
const LEAST_WIDTH_FOR_COLUMN: f32 = 330.0;
const CATEGORIES_IN_A_ROW: usize = 4;
const ROW_HEIGHT: f32 = 28.0;
/// A lower button has no icon.
const LEAST_HEIGHT_FOR_ICON: f32 = 40.0;
const MARGIN: f32 = 3.0;

/// Divides `rect` between the categories and the tiles.
pub(super) fn split(rect: Rect) -> (Rect, Rect) {
    if rect.width() < LEAST_WIDTH_FOR_COLUMN {
        let rows = Category::ALL.len().div_ceil(CATEGORIES_IN_A_ROW) as f32;
        rect.split_top_bottom_at_y(rect.top() + rows * ROW_HEIGHT + 2.0 * MARGIN)
    } else {
        rect.split_left_right_at_x(rect.left() + COLUMN_WIDTH)
    }
}

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer) {
    let (rect, tokens, painter) = (ui.max_rect(), tokens(ui), ui.painter());
    let (inside, edge) = (rect.shrink(MARGIN), Stroke::new(1.0, tokens.hairline));
    let (columns, height) = if rect.width() > 2.0 * COLUMN_WIDTH {
        painter.rect_filled(rect, 0.0, tokens.rail);
        painter.hline(rect.x_range(), rect.bottom() - 0.5, edge);
        (CATEGORIES_IN_A_ROW, ROW_HEIGHT)
    } else {
        let corners = CornerRadius { sw: PANEL_RADIUS as u8 - 1, ..CornerRadius::ZERO };
        painter.rect_filled(rect, corners, tokens.rail);
        painter.vline(rect.right() - 0.5, rect.y_range(), edge);
        (1, (inside.height() / Category::ALL.len() as f32).floor().min(60.0))
    };
    let size = vec2(inside.width() / columns as f32, height);
    let categories = viewer.tile_list.as_ref().map_or(Vec::new(), |it| it.categories.clone());
    for (index, category) in categories.into_iter().enumerate() {
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        button(ui, viewer, category, Rect::from_min_size(inside.min + place * size, size));
    }
}

fn button(ui: &Ui, viewer: &mut Viewer, category: Category, rect: Rect) {
    let name = word_for("category", category.word());
    let response = widgets::control(ui, rect, &name, Sense::click());
    if response.clicked() {
        (viewer.category, viewer.search) = (category, String::new());
    }
    let (tokens, painter, paint) = (tokens(ui), ui.painter(), category_colors(category));
    let is_open = viewer.category == category && viewer.search.is_empty();
    let (ring, edge) = (Stroke::new(2.0, tokens.accent), Stroke::new(1.0, paint.edge));
    let font = if is_open { bold(CAPTION) } else { plain(CAPTION) };
    if rect.height() < LEAST_HEIGHT_FOR_ICON {
        let (pill, fill) = (rect.shrink(1.0), widgets::hover_fill(paint.fill, &response));
        painter.rect(
            pill,
            COMMAND_RADIUS,
            fill,
            if is_open { ring } else { edge },
            StrokeKind::Inside,
        );
        widgets::centered_text(painter, rect, &name, font, LIGHT.ink);
        return;
    }
    if is_open {
        painter.rect(rect, BUTTON_RADIUS, tokens.panel, ring, StrokeKind::Inside);
    } else {
        painter.rect_filled(rect, BUTTON_RADIUS, widgets::hover_fill(tokens.rail, &response));
    }
    let chip_size = vec2(36.0, (rect.height() - 23.0).min(26.0));
    let chip = Rect::from_center_size(rect.center() - vec2(0.0, 7.0), chip_size);
    painter.rect(chip, COMMAND_RADIUS, paint.fill, edge, StrokeKind::Inside);
    icon(category).paint(painter, chip.center(), (chip.height() - 5.0).min(18.0), LIGHT.ink);
    let caption = rect.with_min_y(chip.bottom()).with_max_y(chip.bottom() + 16.0);
    widgets::centered_text(
        painter,
        caption,
        &name,
        font,
        if is_open { tokens.accent } else { tokens.ink },
    );
}

fn icon(category: Category) -> Icon {
    match category {
        Category::Basic => Icon::CatBasic,
        Category::Motion => Icon::CatMotion,
        Category::Looks => Icon::CatLooks,
        Category::Pen => Icon::CatPen,
        Category::Sensing => Icon::CatSensing,
        Category::Control => Icon::CatControl,
        Category::Math => Icon::CatMath,
        Category::Lists => Icon::CatLists,
        Category::Sound => Icon::CatSound,
        Category::Variables => Icon::CatVariables,
    }
}
