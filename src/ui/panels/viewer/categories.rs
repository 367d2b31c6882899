//! The viewer's column of categories.

use egui::{CornerRadius, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, vec2};

use super::Viewer;
use crate::present::wording::word_for;
use crate::tiles::Category;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{
    BUTTON_RADIUS, CAPTION, COMMAND_RADIUS, LIGHT, PANEL_RADIUS, bold, category_colors, plain,
    tokens,
};
use crate::ui::kit::widgets;

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer) {
    let (rect, tokens) = (ui.max_rect(), tokens(ui));
    ui.painter().rect_filled(
        rect,
        CornerRadius { sw: PANEL_RADIUS as u8 - 1, ..CornerRadius::ZERO },
        tokens.rail,
    );
    ui.painter().vline(rect.right() - 0.5, rect.y_range(), Stroke::new(1.0, tokens.hairline));
    let height = ((rect.height() - 9.0) / Category::ALL.len() as f32).floor().clamp(53.0, 60.0);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add_space(4.0);
        for category in viewer.tile_list.as_ref().map_or(Vec::new(), |it| it.categories.clone()) {
            let (rect, name) = (
                widgets::next_row(ui, height).shrink2(vec2(4.0, 0.5)),
                word_for("category", category.word()),
            );
            let response = widgets::control(ui, rect, &name, Sense::click());
            if response.clicked() {
                (viewer.category, viewer.search) = (category, String::new());
            }
            let (painter, paint) = (ui.painter(), category_colors(category));
            let is_open = viewer.category == category && viewer.search.is_empty();
            if is_open {
                painter.rect(
                    rect,
                    BUTTON_RADIUS,
                    tokens.panel,
                    Stroke::new(2.0, tokens.accent),
                    StrokeKind::Inside,
                );
            } else {
                painter.rect_filled(
                    rect,
                    BUTTON_RADIUS,
                    widgets::hover_fill(tokens.rail, &response),
                );
            }
            let chip = Rect::from_center_size(rect.center() - vec2(0.0, 8.0), vec2(36.0, 26.0));
            painter.rect(
                chip,
                COMMAND_RADIUS,
                paint.fill,
                Stroke::new(1.0, paint.edge),
                StrokeKind::Inside,
            );
            icon(category).paint(painter, chip.center(), 18.0, LIGHT.ink);
            let (font, ink) =
                if is_open { (bold(CAPTION), tokens.accent) } else { (plain(CAPTION), tokens.ink) };
            widgets::centered_text(
                painter,
                rect.with_min_y(chip.bottom()).with_max_y(chip.bottom() + 20.0),
                &name,
                font,
                ink,
            );
        }
    });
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
