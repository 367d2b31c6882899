//! How each item of a layout is painted. The window and the SVG worksheet each implement `Brush`.

use super::{Area, Item, ItemKind, Weight};
use crate::base::Color;
use crate::model::{Slot, Type};
use crate::present::colors::{
    self, ACCENT, FAULT, FIELD_EDGE, INK, MUTED, NORMAL, NOTE, Paint, WELL,
};
use crate::tiles::Category;

pub(crate) const COMMAND_RADIUS: f32 = 8.0;
pub(crate) const FIELD_RADIUS: f32 = 7.0;
pub(crate) const BODY: f32 = 14.0;
pub(crate) const CHIP: f32 = 13.0;

pub(crate) trait Brush {
    /// The edge lies inside the area.
    fn rounded(&mut self, area: Area, radius: f32, style: ShapeStyle);
    fn polygon(&mut self, corners: &[[f32; 2]], style: ShapeStyle);
    /// Returns the width of the text.
    fn words(&mut self, text: &str, anchor: Anchor, text_style: TextStyle) -> f32;
    fn icon(&mut self, icon: TileIcon, area: Area, ink: Color);
}

#[derive(Clone, Copy)]
pub(crate) struct ShapeStyle {
    pub fill: Color,
    pub edge: Color,
    pub edge_width: f32,
}

/// The point that a line of text is aligned to, at half its height.
#[derive(Clone, Copy)]
pub(crate) enum Anchor {
    Left([f32; 2]),
    Center([f32; 2]),
}

#[derive(Clone, Copy)]
pub(crate) struct TextStyle {
    pub size: f32,
    pub weight: Weight,
    pub ink: Color,
}

/// An icon on a tile.
#[derive(Clone, Copy)]
pub(crate) enum TileIcon {
    Down,
    Pin,
    Plus,
    Minus,
}

impl ShapeStyle {
    pub(crate) fn filled(fill: Color) -> Self {
        Self { fill, edge: Color::CLEAR, edge_width: 0.0 }
    }

    pub(crate) fn edged(fill: Color, edge: Color) -> Self {
        Self { fill, edge, edge_width: 1.0 }
    }
}

/// `area` is where the item is shown, which need not be where it was laid out.
pub(crate) fn paint_item(brush: &mut impl Brush, area: Area, item: &Item) {
    let is_broken = item.problem.is_some();
    let ink = if is_broken { FAULT.text } else { INK };
    let body = |Paint { fill, edge }| match is_broken {
        true => ShapeStyle { fill: FAULT.fill, edge: FAULT.text, edge_width: 2.0 },
        false if item.is_pale => ShapeStyle::edged(fill.toward(Color::WHITE, 0.55), edge),
        false => ShapeStyle::edged(fill, edge),
    };
    let tile = |category: &Category| body(colors::of_category(*category));
    let field = body(Paint { fill: Color::WHITE, edge: faded(INK, 0.3) });
    let text_style = |weight| TextStyle { size: BODY, weight, ink };
    let (center @ [_, middle], pill) = (area.center(), pill_radius(area.height));
    let from_left = |margin| Anchor::Left([area.x + margin, middle]);
    match &item.kind {
        ItemKind::Group => {}
        ItemKind::Well(_) if item.is_folded => {}
        ItemKind::Command(category) => brush.rounded(area, COMMAND_RADIUS, tile(category)),
        ItemKind::Value(category) => brush.rounded(area, pill, tile(category)),
        ItemKind::Boolean(category) => brush.polygon(&hexagon(area), tile(category)),
        ItemKind::Note => brush.rounded(area, 3.0, body(NOTE)),
        ItemKind::Well(_) => {
            let edge = faded(colors::of_category(Category::Control).edge, 0.6);
            brush.rounded(area, COMMAND_RADIUS, ShapeStyle::edged(WELL, edge));
        }
        ItemKind::Hole(slot) => {
            let hole = ShapeStyle::edged(faded(Color::WHITE, 0.7), FIELD_EDGE);
            match slot {
                Slot::Of(Type::Boolean) => brush.polygon(&hexagon(area), hole),
                _ => brush.rounded(area, pill, hole),
            }
            let muted = TextStyle { ink: MUTED, ..text_style(Weight::Semibold) };
            brush.words("?", Anchor::Center(center), muted);
        }
        ItemKind::Field(text) => {
            let radius = if text.starts_with('“') { FIELD_RADIUS - 2.0 } else { pill };
            brush.rounded(area, radius, field);
            brush.words(text, Anchor::Center(center), text_style(Weight::Semibold));
        }
        ItemKind::Choice(text) => {
            brush.rounded(area, FIELD_RADIUS, field);
            brush.words(text, from_left(8.0), text_style(Weight::Plain));
            brush.icon(TileIcon::Down, Area::square([area.right() - 12.0, middle], 13.0), ink);
        }
        ItemKind::Swatch(color) => {
            brush.rounded(area, FIELD_RADIUS - 1.0, field);
            brush.rounded(area.shrunk(3.0), 4.0, ShapeStyle::filled(*color));
        }
        ItemKind::Switch(is_on) => paint_switch(brush, area, *is_on, &item.sentence),
        ItemKind::Words(text, weight) => {
            brush.words(text, Anchor::Center(center), text_style(*weight));
            if is_broken {
                let underline = Area { y: area.bottom() - 1.0, height: 2.0, ..area };
                brush.rounded(underline, 0.0, ShapeStyle::filled(ink));
            }
        }
        ItemKind::Menu(text, weight) => {
            brush.words(text, from_left(0.0), text_style(*weight));
            brush.icon(TileIcon::Down, Area::square([area.right() - 5.0, middle + 1.0], 12.0), ink);
        }
        ItemKind::FixedSibling(text) => {
            brush.icon(TileIcon::Pin, Area::square([area.x + 6.5, middle], 13.0), ink);
            let width = brush.words(text, from_left(15.0), text_style(Weight::Bold));
            let underline = Area { x: area.x + 15.0, y: area.bottom() - 1.5, width, height: 1.0 };
            brush.rounded(underline, 0.0, ShapeStyle::filled(ink));
        }
        ItemKind::Stepper { adds } => {
            brush.rounded(area, pill, field);
            let icon = if *adds { TileIcon::Plus } else { TileIcon::Minus };
            brush.icon(icon, Area::square(center, 12.0), ink);
        }
    }
}

pub(crate) fn paint_switch(brush: &mut impl Brush, area: Area, is_on: bool, word: &str) {
    let ([x, y], radius) = (area.center(), area.height / 2.0);
    let (style, ink, knob, side) = match is_on {
        true => (ShapeStyle::filled(ACCENT.text), Color::WHITE, Color::WHITE, 1.0),
        false => (ShapeStyle::edged(NORMAL.fill, FIELD_EDGE), NORMAL.text, FIELD_EDGE, -1.0),
    };
    brush.rounded(area, radius, style);
    let end = Area::square([x + side * (area.width / 2.0 - radius), y], area.height);
    brush.rounded(end.shrunk(3.0), radius - 3.0, ShapeStyle::filled(knob));
    let text_style = TextStyle { size: CHIP, weight: Weight::Semibold, ink };
    brush.words(word, Anchor::Center([x - side * (radius - 3.0), y]), text_style);
}

pub(crate) fn pill_radius(height: f32) -> f32 {
    (height / 2.0).min(17.0)
}

fn faded(color: Color, opacity: f32) -> Color {
    Color { alpha: (opacity * 255.0).round() as u8, ..color }
}

/// A yes-or-no tile has pointed ends, so that its type shows without colour.
fn hexagon(area: Area) -> [[f32; 2]; 6] {
    let area = area.shrunk(0.5);
    let (left, right) = (area.x + 11.0, area.right() - 11.0);
    let (top, [_, middle], bottom) = (area.y, area.center(), area.bottom());
    [
        [left, top],
        [right, top],
        [area.right(), middle],
        [right, bottom],
        [left, bottom],
        [area.x, middle],
    ]
}
