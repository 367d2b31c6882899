use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2};

use crate::model::{Slot, Type};
use crate::present::aim::Preview;
use crate::present::layout::{Area, Form, Item, LINE_GAP, Layout, Weight};
use crate::ui::art::Icon;
use crate::ui::tokens::{
    BODY, COMMAND_RADIUS, FIELD_RADIUS, LIGHT, NOTE, Paint, WELL, bold, category_paint, plain,
    semibold, tokens,
};
use crate::ui::widgets::{self, Row};

/// Room that has opened between two lines, in the layout's own space.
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
        let rect =
            rect_of(gap.map_or(item.area, |gap| item.area.around_gap(gap.y, gap.height)), origin);
        if painter.clip_rect().intersects(rect) {
            paint_item(painter, rect, item);
        }
    }
}

fn paint_item(painter: &Painter, rect: Rect, item: &Item) {
    let is_broken = item.problem.is_some();
    let ink = if is_broken { LIGHT.fault.text } else { LIGHT.ink };
    let body = |paint: Paint| match is_broken {
        true => (LIGHT.fault.fill, Stroke::new(2.0, LIGHT.fault.text)),
        false if item.is_pale => {
            (paint.fill.lerp_to_gamma(Color32::WHITE, 0.55), Stroke::new(1.0, paint.edge))
        }
        false => (paint.fill, Stroke::new(1.0, paint.edge)),
    };
    let boxed = |radius: f32, (fill, edge): (Color32, Stroke)| {
        painter.rect(rect, radius, fill, edge, StrokeKind::Inside)
    };
    let field = body(Paint { fill: LIGHT.field, edge: LIGHT.ink.gamma_multiply(0.3) });
    let words = |rect: Rect, text: &str, font| {
        painter.text(rect.left_center(), Align2::LEFT_CENTER, text, font, ink)
    };
    match &item.form {
        Form::Unseen => {}
        Form::Command(category) => _ = boxed(COMMAND_RADIUS, body(category_paint(*category))),
        Form::Value(category) => _ = boxed(pill_radius(rect), body(category_paint(*category))),
        Form::Boolean(category) => _ = painter.add(hexagon(rect, body(category_paint(*category)))),
        Form::Note => _ = boxed(3.0, body(NOTE)),
        Form::Well(_) => {
            _ = boxed(
                COMMAND_RADIUS,
                (
                    WELL,
                    Stroke::new(
                        1.0,
                        category_paint(crate::tiles::Category::Control).edge.gamma_multiply(0.6),
                    ),
                ),
            )
        }
        Form::Hole(slot) => {
            let hole = (LIGHT.field.gamma_multiply(0.7), Stroke::new(1.0, LIGHT.field_edge));
            match slot {
                Slot::Of(Type::Boolean) => painter.add(hexagon(rect, hole)),
                _ => boxed(pill_radius(rect), hole),
            };
            painter.text(rect.center(), Align2::CENTER_CENTER, "?", semibold(BODY), LIGHT.muted);
        }
        Form::Field(text) => {
            boxed(
                if text.starts_with('“') { FIELD_RADIUS - 2.0 } else { pill_radius(rect) },
                field,
            );
            painter.text(rect.center(), Align2::CENTER_CENTER, text, semibold(BODY), ink);
        }
        Form::Choice(text) => {
            boxed(FIELD_RADIUS, field);
            words(rect.shrink2(vec2(8.0, 0.0)), text, plain(BODY));
            Icon::Down.paint(painter, rect.right_center() - vec2(12.0, 0.0), 13.0, ink);
        }
        Form::Swatch(color) => {
            boxed(FIELD_RADIUS - 1.0, field);
            let [red, green, blue, alpha] = color.to_bytes();
            painter.rect_filled(
                rect.shrink(3.0),
                4.0,
                Color32::from_rgba_unmultiplied(red, green, blue, alpha),
            );
        }
        Form::Switch(is_on) => widgets::paint_switch(painter, rect, *is_on, &item.sentence),
        Form::Words(text, weight) => {
            let font = if *weight == Weight::Bold { bold(BODY) } else { plain(BODY) };
            painter.text(rect.center(), Align2::CENTER_CENTER, text, font, ink);
            if is_broken {
                painter.hline(rect.x_range(), rect.bottom(), Stroke::new(2.0, ink));
            }
        }
        Form::Menu(text) => {
            words(rect, text, plain(BODY));
            Icon::Down.paint(painter, rect.right_center() - vec2(5.0, -1.0), 12.0, ink);
        }
        Form::FixedSibling(text) => {
            let mut row = Row(rect);
            Icon::Pin.paint(painter, row.left([13.0, 13.0], 2.0).center(), 13.0, ink);
            painter.hline(
                words(row.0, text, bold(BODY)).x_range(),
                rect.bottom() - 1.0,
                Stroke::new(1.0, ink),
            );
        }
        Form::Stepper { adds } => {
            boxed(pill_radius(rect), field);
            if *adds { Icon::Plus } else { Icon::Minus }.paint(painter, rect.center(), 12.0, ink);
        }
    }
}

fn pill_radius(rect: Rect) -> f32 {
    (rect.height() / 2.0).min(17.0)
}

/// A yes-or-no tile has pointed ends, so that its type shows without colour.
fn hexagon(rect: Rect, (fill, edge): (Color32, Stroke)) -> Shape {
    let rect = rect.shrink(0.5);
    let (left, right) = (rect.left() + 11.0, rect.right() - 11.0);
    let (top, bottom) = (rect.top(), rect.bottom());
    let corners = [
        pos2(left, top),
        pos2(right, top),
        rect.right_center(),
        pos2(right, bottom),
        pos2(left, bottom),
        rect.left_center(),
    ];
    Shape::convex_polygon(corners.into(), fill, edge)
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
            let radius = if area.height > 34.0 { COMMAND_RADIUS } else { pill_radius(rect) };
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
