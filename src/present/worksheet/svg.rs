//! A brush that writes SVG.
//!
//! Words stay text, so that they can be searched, read aloud and shown in any writing system. Each
//! has a `textLength`, so it fits its tile in whatever typeface the reader has.

use std::fmt::{self, Display};

use crate::base::Color;
use crate::format::escaped;
use crate::model::Style;
use crate::present::layout::Area;
use crate::present::layout::painting::{Anchor, Brush, ShapeStyle, TextStyle, TileIcon};
use crate::present::typeset::{BASELINE_DROP, Direction, Fonts, Format, FormattedText};

const TYPEFACES: &str = "Inter, Helvetica, Arial, sans-serif";
/// The colour in the icons' files.
const ICON_INK: &str = "#2B2622";

pub(super) struct Svg {
    elements: Vec<String>,
}

impl Svg {
    pub(super) fn new() -> Self {
        Self { elements: Vec::new() }
    }

    pub(super) fn width(text: &str, TextStyle { size, weight, ink }: TextStyle) -> f32 {
        let format =
            Format { weight: weight.number() as u16, ..Format::on_stage(Style::PLAIN, ink) };
        FormattedText::uniform(text, format, Fonts::Portable).whole_width() as f32 * size
    }

    /// Of what `paint` adds, only the part inside `area` shows.
    pub(super) fn clipped(&mut self, area: Area, paint: impl FnOnce(&mut Self)) {
        let (place, Area { x, y, width, height }) = (area_attributes(area), area);
        self.elements
            .push(format!(r#"<svg {place} viewBox="{x:.1} {y:.1} {width:.1} {height:.1}">"#));
        paint(self);
        self.elements.push("</svg>".to_owned());
    }

    /// The `svg` element.
    pub(super) fn finish(self, title: &str, width: f32, height: f32) -> String {
        let (title, elements) = (escaped(title), self.elements.join("\n"));
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="{TYPEFACES}">
<title>{title}</title>
{elements}
</svg>
"#
        )
    }
}

impl Brush for Svg {
    fn rounded(&mut self, area: Area, radius: f32, style: ShapeStyle) {
        // SVG centres a stroke on the outline, and ours lie inside.
        let inset = style.edge_width / 2.0;
        let (place, radius) = (area_attributes(area.shrunk(inset)), (radius - inset).max(0.0));
        self.elements
            .push(format!(r#"<rect {place} rx="{radius:.1}" {}/>"#, style_attributes(style)));
    }

    fn polygon(&mut self, corners: &[[f32; 2]], style: ShapeStyle) {
        let points: Vec<_> = corners.iter().map(|[x, y]| format!("{x:.1},{y:.1}")).collect();
        self.elements.push(format!(
            r#"<polygon points="{}" {}/>"#,
            points.join(" "),
            style_attributes(style)
        ));
    }

    fn words(&mut self, text: &str, anchor: Anchor, text_style: TextStyle) -> f32 {
        let (width, TextStyle { size, weight, ink }) = (Self::width(text, text_style), text_style);
        let [x, y] = match anchor {
            Anchor::Left(at) => at,
            Anchor::Center([x, y]) => [x - width / 2.0, y],
        };
        let baseline = y + BASELINE_DROP as f32 * size;
        // SVG's own `direction` would also move the text to the other side of its anchor.
        let text = &match Direction::of_label(text) {
            Direction::RightToLeft => format!("\u{202b}{text}\u{202c}"),
            Direction::LeftToRight => text.to_owned(),
        };
        // Older programs know only whole hundreds.
        let weight = (weight.number() / 100.0).round() * 100.0;
        self.elements.push(format!(
            r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size}" font-weight="{weight}" {} textLength="{width:.1}" lengthAdjust="spacingAndGlyphs" xml:space="preserve">{}</text>"#,
            color_attribute("fill", ink),
            escaped(text)
        ));
        width
    }

    fn icon(&mut self, icon: TileIcon, area: Area, ink: Color) {
        let file = match icon {
            TileIcon::Down => include_str!("../../../assets/icons/down.svg"),
            TileIcon::Pin => include_str!("../../../assets/icons/pin.svg"),
            TileIcon::Plus => include_str!("../../../assets/icons/plus.svg"),
            TileIcon::Minus => include_str!("../../../assets/icons/minus.svg"),
        };
        let (_, drawing) = file.trim_end().split_once('>').unwrap_or_default();
        let drawing = drawing.replace(ICON_INK, &ink.to_string());
        self.elements
            .push(format!(r#"<svg {} viewBox="0 0 24 24">{drawing}"#, area_attributes(area)));
    }
}

fn area_attributes(Area { x, y, width, height }: Area) -> String {
    format!(r#"x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}""#)
}

fn style_attributes(ShapeStyle { fill, edge, edge_width }: ShapeStyle) -> String {
    let fill = color_attribute("fill", fill);
    if edge_width > 0.0 {
        format!(r#"{fill} {} stroke-width="{edge_width}""#, color_attribute("stroke", edge))
    } else {
        fill.to_string()
    }
}

/// Opacity is a separate attribute, since word processors do not read it from a colour.
fn color_attribute(attribute: &str, color: Color) -> impl Display {
    fmt::from_fn(move |f| {
        write!(f, r#"{attribute}="{}""#, Color { alpha: 255, ..color })?;
        match color.alpha {
            255 => Ok(()),
            alpha => write!(f, r#" {attribute}-opacity="{:.2}""#, f32::from(alpha) / 255.0),
        }
    })
}
