//! Design tokens: the window's colours and text sizes. Those shared with worksheets come from `present`.

use egui::{Color32, Context, FontFamily, FontId, Shadow, Theme};

use crate::base::Color;
use crate::model::Status;
use crate::present::colors;
use crate::present::layout::Weight;
pub(crate) use crate::present::layout::painting::{BODY, CHIP, COMMAND_RADIUS, FIELD_RADIUS};
use crate::tiles::Category;

/// The colours of one theme.
pub(crate) struct Tokens {
    pub app: Color32,
    pub panel: Color32,
    pub rail: Color32,
    pub hairline: Color32,
    pub field: Color32,
    pub field_edge: Color32,
    pub ink: Color32,
    pub muted: Color32,
    pub disabled: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub soft: Color32,
    pub ticking: Tint,
    pub paused: Tint,
    pub normal: Tint,
    pub fault: Tint,
    shadow: Color32,
}

/// A fill, and the colour of text on it.
#[derive(Clone, Copy)]
pub(crate) struct Tint {
    pub fill: Color32,
    pub text: Color32,
}

/// A tile's fill and edge.
#[derive(Clone, Copy)]
pub(crate) struct TileColors {
    pub fill: Color32,
    pub edge: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

#[inline]
pub(crate) const fn color32(color: Color) -> Color32 {
    Color32::from_rgba_unmultiplied_const(color.red, color.green, color.blue, color.alpha)
}

const fn tint_of(tint: colors::Tint) -> Tint {
    Tint { fill: color32(tint.fill), text: color32(tint.text) }
}

const fn tint(fill: u32, text: u32) -> Tint {
    Tint { fill: rgb(fill), text: rgb(text) }
}

const fn tile_colors(fill: u32, edge: u32) -> TileColors {
    TileColors { fill: rgb(fill), edge: rgb(edge) }
}

/// Tiles and the halo use these colours in the dark theme too, so that they stay recognizable.
pub(crate) const LIGHT: Tokens = Tokens {
    app: rgb(0xf5efe4),
    panel: color32(colors::PANEL),
    rail: rgb(0xf9f4ea),
    hairline: color32(colors::HAIRLINE),
    field: rgb(0xffffff),
    field_edge: color32(colors::FIELD_EDGE),
    ink: color32(colors::INK),
    muted: color32(colors::MUTED),
    disabled: rgb(0xa79d8c),
    accent: color32(colors::ACCENT.text),
    on_accent: rgb(0xffffff),
    soft: color32(colors::ACCENT.fill),
    ticking: tint_of(colors::TICKING),
    paused: tint_of(colors::PAUSED),
    normal: tint_of(colors::NORMAL),
    fault: tint_of(colors::FAULT),
    shadow: rgb(0x4a3515),
};

pub(crate) const DARK: Tokens = Tokens {
    app: rgb(0x1a1715),
    panel: rgb(0x282420),
    rail: rgb(0x211e1b),
    hairline: rgb(0x453e36),
    field: rgb(0x1a1715),
    field_edge: rgb(0x8c8171),
    ink: rgb(0xf4ede2),
    muted: rgb(0xbfb4a3),
    disabled: rgb(0x746a5d),
    accent: rgb(0x5fd0c0),
    on_accent: rgb(0x0c2623),
    soft: rgb(0x1d3d39),
    ticking: tint(0x1e4229, 0xb4ecbf),
    paused: tint(0x4d3712, 0xffdba0),
    normal: tint(0x3a342e, 0xdcd2c2),
    fault: tint(0x52211c, 0xffc1b9),
    shadow: rgb(0x000000),
};

pub(crate) const TRY_IT: TileColors = tile_colors(0xffd43b, 0xd4a500);
/// Highlights the container that a dragged player would be dropped into.
pub(crate) const LANDING_GLOW: Color32 = Color32::from_rgba_premultiplied(17, 46, 40, 46);
pub(crate) const TICKING_EDGE: Color32 = rgb(0x5db578);

pub(crate) mod halo {
    use super::{Color32, rgb};

    pub(crate) const DELETE: Color32 = rgb(0xffb3ad);
    pub(crate) const MENU: Color32 = rgb(0xf3ebdc);
    pub(crate) const SIBLING: Color32 = rgb(0xa9e8da);
    pub(crate) const DUPLICATE: Color32 = rgb(0xc8ec94);
    pub(crate) const TILE: Color32 = rgb(0xffc793);
    pub(crate) const MOVE: Color32 = rgb(0xd6c4fb);
    pub(crate) const REPAINT: Color32 = rgb(0xf8d0ee);
    pub(crate) const ROTATE: Color32 = rgb(0xa9d0ff);
    pub(crate) const RESIZE: Color32 = rgb(0xffe27a);
}

pub(crate) const PANEL_RADIUS: f32 = 14.0;
pub(crate) const BUTTON_RADIUS: f32 = 10.0;
pub(crate) const GUTTER: f32 = 12.0;

pub(crate) const HERO: f32 = 36.0;
pub(crate) const HEADING: f32 = 20.0;
pub(crate) const TITLE: f32 = 16.0;
pub(crate) const CARD: f32 = 15.0;
pub(crate) const CAPTION: f32 = 12.0;

pub(crate) fn tokens(context: &Context) -> &'static Tokens {
    if context.theme() == Theme::Dark { &DARK } else { &LIGHT }
}

pub(crate) fn plain(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(crate) fn semibold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("semibold".into()))
}

pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub(crate) fn font(weight: Weight, size: f32) -> FontId {
    match weight {
        Weight::Plain => plain(size),
        Weight::Semibold => semibold(size),
        Weight::Bold => bold(size),
    }
}

pub(crate) fn category_colors(category: Category) -> TileColors {
    let colors::Paint { fill, edge } = colors::of_category(category);
    TileColors { fill: color32(fill), edge: color32(edge) }
}

impl Tokens {
    pub(crate) fn status(&self, status: Status) -> Tint {
        match status {
            Status::Ticking => self.ticking,
            Status::Paused => self.paused,
            Status::Normal => self.normal,
            _ => Tint { fill: self.soft, text: self.accent },
        }
    }

    pub(crate) fn panel_shadow(&self) -> Shadow {
        Shadow { offset: [0, 1], blur: 4, spread: 0, color: self.shadow.gamma_multiply(0.09) }
    }

    pub(crate) fn lifted_shadow(&self) -> Shadow {
        Shadow { offset: [0, 6], blur: 12, spread: 0, color: self.shadow.gamma_multiply(0.32) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(a: Color32, b: Color32) -> f32 {
        let luminance = |color| {
            let linear = egui::Rgba::from(color);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
    }

    #[test]
    fn all_text_has_a_contrast_of_four_and_a_half() {
        let mut pairs: Vec<_> = Category::ALL
            .iter()
            .map(|&category| (LIGHT.ink, category_colors(category).fill))
            .collect();
        pairs.extend(
            [TRY_IT.fill, color32(colors::NOTE.fill), color32(colors::WELL)]
                .map(|fill| (LIGHT.ink, fill)),
        );
        for theme in [&LIGHT, &DARK] {
            for surface in
                [theme.app, theme.panel, theme.rail, theme.field, theme.soft, theme.normal.fill]
            {
                pairs.extend(
                    [theme.ink, theme.muted, theme.accent, theme.fault.text]
                        .map(|text| (text, surface)),
                );
            }
            pairs.extend(
                [theme.ticking, theme.paused, theme.normal, theme.fault]
                    .map(|tint| (tint.text, tint.fill)),
            );
            pairs.push((theme.on_accent, theme.accent));
        }
        for (text, fill) in pairs {
            assert!(contrast(text, fill) >= 4.5, "{text:?} on {fill:?}");
        }
    }
}
