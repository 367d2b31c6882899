//! Paints tile layouts and drop previews with egui.

use egui::{Align2, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use crate::base::Color;
use crate::present::aim::Preview;
use crate::present::layout::painting::{
    self, Anchor, Brush, ShapeStyle, TextStyle, TileIcon, pill_radius,
};
use crate::present::layout::{Area, LINE_GAP, Layout};
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{COMMAND_RADIUS, LIGHT, color32, font, tokens};
use crate::ui::kit::widgets;

/// The space opened between two lines for a drop, in layout coordinates.
#[derive(Clone, Copy)]
pub(crate) struct Gap {
    pub y: f32,
    pub height: f32,
}

pub(crate) fn rect_of(area: Area, origin: Pos2) -> Rect {
    Rect::from_min_size(origin + vec2(area.x, area.y), vec2(area.width, area.height))
}

pub(crate) fn paint(painter: &Painter, origin: Pos2, layout: &Layout, gap: Option<Gap>) {
    for item in &layout.items {
        let area = gap.map_or(item.area, |gap| item.area.around_gap(gap.y, gap.height));
        if painter.clip_rect().intersects(rect_of(area, origin)) {
            painting::paint_item(&mut EguiBrush { painter, origin }, area, item);
        }
    }
}

/// A yes or no switch, in light colours since it also sits on tiles.
pub(crate) fn paint_switch(painter: &Painter, rect: Rect, is_on: bool, word: &str) {
    let area = Area { x: 0.0, y: 0.0, width: rect.width(), height: rect.height() };
    painting::paint_switch(&mut EguiBrush { painter, origin: rect.min }, area, is_on, word);
}

struct EguiBrush<'a> {
    painter: &'a Painter,
    origin: Pos2,
}

impl Brush for EguiBrush<'_> {
    fn rounded(&mut self, area: Area, radius: f32, style: ShapeStyle) {
        let rect = rect_of(area, self.origin);
        self.painter.rect(rect, radius, color32(style.fill), edge(style), StrokeKind::Inside);
    }

    fn polygon(&mut self, corners: &[[f32; 2]], style: ShapeStyle) {
        let corners = corners.iter().map(|&it| self.origin + Vec2::from(it)).collect();
        self.painter.add(Shape::convex_polygon(corners, color32(style.fill), edge(style)));
    }

    fn words(&mut self, text: &str, anchor: Anchor, text_style: TextStyle) -> f32 {
        let (at, align) = match anchor {
            Anchor::Left(at) => (at, Align2::LEFT_CENTER),
            Anchor::Center(at) => (at, Align2::CENTER_CENTER),
        };
        let (font, ink) = (font(text_style.weight, text_style.size), color32(text_style.ink));
        self.painter.text(self.origin + Vec2::from(at), align, text, font, ink).width()
    }

    fn icon(&mut self, icon: TileIcon, area: Area, ink: Color) {
        let icon = match icon {
            TileIcon::Down => Icon::Down,
            TileIcon::Pin => Icon::Pin,
            TileIcon::Plus => Icon::Plus,
            TileIcon::Minus => Icon::Minus,
        };
        icon.paint(self.painter, rect_of(area, self.origin).center(), area.width, color32(ink));
    }
}

fn edge(style: ShapeStyle) -> Stroke {
    Stroke::new(style.edge_width, color32(style.edge))
}

/// Shows where a tile of that size would go.
pub(crate) fn paint_preview(painter: &Painter, origin: Pos2, preview: Preview, size: Vec2) {
    match preview {
        Preview::Gap { x, y, is_open } => {
            let rect = Rect::from_min_size(
                origin + vec2(x, if is_open { y } else { y + LINE_GAP / 2.0 }),
                size,
            );
            painter.rect_filled(rect, COMMAND_RADIUS, LIGHT.soft);
            widgets::dashed_outline(
                painter,
                rect.shrink(1.0),
                COMMAND_RADIUS,
                Stroke::new(2.0, LIGHT.accent),
            );
        }
        Preview::Outline(area) => {
            let rect = rect_of(area, origin).expand(1.0);
            let radius =
                if area.height > 34.0 { COMMAND_RADIUS } else { pill_radius(rect.height()) };
            painter.rect(
                rect,
                radius,
                LIGHT.accent.gamma_multiply(0.2),
                Stroke::new(3.0, tokens(painter.ctx()).accent),
                StrokeKind::Outside,
            );
        }
        Preview::Beside => {}
    }
}
