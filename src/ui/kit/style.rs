//! Fonts, and egui's own widgets in our colours.

use egui::epaint::text::{FontPriority, FontTweak, VariationCoords};
use egui::{
    ColorImage, Context, FontData, FontDefinitions, FontFamily, FontId, GlyphBitmap,
    GlyphRasterizer, GlyphRasterizerRequest, Margin, RasterizedGlyph, Stroke, Style, TextStyle,
    Theme, vec2,
};
use epaint_default_fonts::{EGUI_ICONS, HACK_REGULAR};
use resvg::tiny_skia::Pixmap;

use super::tokens::{
    BODY, BUTTON_RADIUS, CAPTION, CHIP, DARK, FIELD_RADIUS, HEADING, LIGHT, Tokens, bold, font,
    plain, semibold,
};
use crate::base::{Bounds, Color, Point, Transform};
use crate::present::layout::Weight;
use crate::present::typeset::{FONT_FILE, Fonts, FormattedText, is_emoji};

pub(crate) fn install(context: &Context) {
    context.set_fonts(fonts());
    context.add_glyph_rasterizer(GlyphRasterizer::new("last resort", as_on_stage));
    // egui would take the first font that has an emoji, which may have only its outline.
    let emoji = GlyphRasterizer::new("emoji", |request| {
        (request.cluster.starts_with(|c| c >= '\u{1f000}') && is_emoji(request.cluster))
            .then(|| as_on_stage(request))?
    });
    context.add_glyph_rasterizer(GlyphRasterizer { priority: FontPriority::Highest, ..emoji });
    super::bidi::install(context);
    context.style_mut_of(Theme::Light, |style| apply(style, &LIGHT));
    context.style_mut_of(Theme::Dark, |style| apply(style, &DARK));
    // Holding a tile still for a while must not count as dragging it.
    context.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
}

/// The largest zoom at which the panes still fit, side by side or under the stage.
pub(crate) fn largest_zoom(context: &Context) -> f32 {
    let size = context.content_rect().size() * context.zoom_factor();
    (size.x / 900.0).max((size / vec2(600.0, 800.0)).min_elem()).max(1.0)
}

/// A finger wobbles more than a mouse, and is wider.
pub(crate) fn fit_to_finger_or_mouse(context: &Context) {
    // With this much on each side, the smallest icon is a target of 44 points.
    const FINGER_REACH: f32 = 11.0;
    if context.input(|input| input.has_touch_screen())
        && context.global_style().interaction.interact_radius < FINGER_REACH
    {
        context.all_styles_mut(|style| style.interaction.interact_radius = FINGER_REACH);
    }
    let distance = if context.input(|input| input.any_touches()) { 10.0 } else { 5.0 };
    context.options_mut(|options| options.input_options.max_click_dist = distance);
}

/// Draws one character for egui, in the font that the stage would use.
fn as_on_stage(request: &GlyphRasterizerRequest<'_>) -> Option<RasterizedGlyph> {
    let size = f64::from(request.font_size_px);
    let mut line = FormattedText::plain(request.cluster, Color::WHITE, Fonts::Machine).whole_line();
    for placed in &mut line.glyphs {
        placed.color = super::glyph_atlas::ink_for(&*placed.glyph);
    }
    let texels_from_line = Transform::new(Point::ZERO, Point::new(size, -size));
    let Bounds { min, max } = line.bounds()?.mapped(texels_from_line);
    let corner = Point::new(min.x.floor(), min.y.floor());
    let sides = [max.x - corner.x, max.y - corner.y].map(|side| side.ceil() as usize);
    let mut pixmap = Pixmap::new(sides[0] as u32, sides[1] as u32)?;
    for glyph in &line.glyphs {
        glyph.paint(&mut pixmap, Transform::shift(corner * -1.0) * texels_from_line, None);
    }
    let bitmap = GlyphBitmap {
        image: ColorImage::from_rgba_premultiplied(sides, pixmap.data()),
        offset_px: vec2(corner.x as f32, corner.y as f32),
        is_color: line.glyphs.iter().any(|placed| placed.glyph.has_own_colors()),
    };
    Some(RasterizedGlyph { bitmap, advance_px: (line.width * size) as f32 })
}

fn fonts() -> FontDefinitions {
    const ICONS: &str = "icons";
    let mut fonts = FontDefinitions::empty();
    fonts.font_data.insert(ICONS.to_owned(), FontData::from_static(EGUI_ICONS).into());
    for (font, weight) in Weight::ALL.map(|weight| (font(weight, BODY), weight.number())) {
        let name = format!("Inter {weight}");
        let tweak =
            FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        fonts.font_data.insert(name.clone(), FontData::from_static(FONT_FILE).tweak(tweak).into());
        fonts.families.insert(font.family, vec![name, ICONS.to_owned()]);
    }
    let mut for_code = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    // A second typeface would add 145 KB to the browser's first load.
    if cfg!(not(target_arch = "wasm32")) {
        const MONOSPACE: &str = "Hack";
        fonts.font_data.insert(MONOSPACE.to_owned(), FontData::from_static(HACK_REGULAR).into());
        for_code.insert(0, MONOSPACE.to_owned());
    }
    fonts.families.insert(FontFamily::Monospace, for_code);
    fonts
}

fn apply(style: &mut Style, tokens: &Tokens) {
    style.text_styles = [
        (TextStyle::Small, plain(CAPTION)),
        (TextStyle::Body, plain(BODY)),
        (TextStyle::Button, semibold(BODY)),
        (TextStyle::Heading, bold(HEADING)),
        (TextStyle::Monospace, FontId::monospace(CHIP)),
    ]
    .into();
    style.spacing.item_spacing = vec2(8.0, 6.0);
    style.spacing.menu_margin = Margin::same(8);
    style.spacing.window_margin = Margin::same(20);
    style.spacing.tooltip_width = 320.0;
    style.spacing.scroll.dormant_handle_opacity = 0.6;
    style.spacing.scroll.active_handle_opacity = 0.8;
    style.spacing.scroll.floating_width = 4.0;
    style.spacing.scroll.bar_width = 8.0;
    style.spacing.scroll.foreground_color = false;
    style.spacing.scroll.active_background_opacity = 0.0;
    style.interaction.selectable_labels = false;
    style.interaction.interact_radius = 2.0;

    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill) = (tokens.app, tokens.panel);
    (visuals.extreme_bg_color, visuals.faint_bg_color) = (tokens.field, tokens.rail);
    visuals.weak_text_color = Some(tokens.muted);
    visuals.window_stroke = Stroke::new(1.0, tokens.hairline);
    (visuals.popup_shadow, visuals.window_shadow) =
        (tokens.lifted_shadow(), tokens.lifted_shadow());
    (visuals.menu_corner_radius, visuals.window_corner_radius) =
        (BUTTON_RADIUS.into(), BUTTON_RADIUS.into());
    visuals.selection.bg_fill = tokens.accent.gamma_multiply(0.25);
    visuals.selection.stroke = Stroke::new(1.5, tokens.accent);
    visuals.text_cursor.stroke = Stroke::new(2.0, tokens.accent);
    let widgets = &mut visuals.widgets;
    for state in [
        &mut widgets.noninteractive,
        &mut widgets.inactive,
        &mut widgets.hovered,
        &mut widgets.active,
        &mut widgets.open,
    ] {
        (state.bg_fill, state.weak_bg_fill) = (tokens.disabled, tokens.normal.fill);
        state.bg_stroke = Stroke::new(1.0, tokens.field_edge);
        state.fg_stroke = Stroke::new(1.5, tokens.ink);
        (state.corner_radius, state.expansion) = (FIELD_RADIUS.into(), 0.0);
    }
    widgets.noninteractive.bg_stroke.color = tokens.hairline;
}
