//! The bar over words that are typed in place: bold, italic, underline, size and colour.

use egui::text::LayoutJob;
use egui::{
    Align2, Area, Color32, Context, Frame, Id, Key, Modifiers, Order, Pos2, Rect, Role, Sense, Ui,
    WidgetInfo, vec2,
};

use super::styling::StyleChange;
use super::words_entry::text_format;
use crate::base::Color;
use crate::model::Style;
use crate::present::tr;
use crate::ui::kit::tokens::{FIELD_RADIUS, tokens};
use crate::ui::kit::widgets;
use crate::ui::panels::paint::{palette, swatch};

const BUTTON: f32 = 36.0;
const BUTTONS: usize = 6;

#[derive(Default)]
pub(super) struct StyleBar {
    shows_colors: bool,
}

fn id() -> Id {
    Id::unique("style bar")
}

/// The bar lies outside its popover, but a click on it does not dismiss that.
pub(super) fn is_at(context: &Context, pointer: Pos2) -> bool {
    context.layer_id_at(pointer).is_some_and(|layer| layer.id == id())
}

/// Each with Ctrl or Cmd.
const KEYS: [(Key, StyleChange); 3] =
    [(Key::B, StyleChange::Bold), (Key::I, StyleChange::Italic), (Key::U, StyleChange::Underline)];

#[cfg(target_arch = "wasm32")]
pub(crate) fn is_style_key(key: Key) -> bool {
    KEYS.iter().any(|&(own, _)| own == key)
}

pub(super) fn take_shortcut(ui: &Ui) -> Option<StyleChange> {
    let is_pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
    KEYS.into_iter().find(|&(key, _)| is_pressed(key)).map(|(_, change)| change)
}

impl StyleBar {
    /// Shows it over `popover`, or under it where there is no room. `usual` is the text's own colour.
    pub(super) fn show(
        &mut self,
        context: &Context,
        popover: Rect,
        current: Style,
        usual: Color,
    ) -> Option<StyleChange> {
        const HEIGHT_WITH_COLORS: f32 = 176.0;
        let screen = context.content_rect().shrink(8.0);
        let room_above = popover.top() - screen.top();
        let is_above = room_above >= HEIGHT_WITH_COLORS.min(screen.bottom() - popover.bottom());
        let (pivot, at) = match is_above {
            true => (Align2::CENTER_BOTTOM, popover.center_top() - vec2(0.0, 6.0)),
            false => (Align2::CENTER_TOP, popover.center_bottom() + vec2(0.0, 6.0)),
        };
        let area = Area::new(id()).order(Order::Foreground).pivot(pivot).fixed_pos(at);
        let color = current.color.unwrap_or(usual);
        let contents = |ui: &mut Ui| {
            ui.set_width(BUTTON * BUTTONS as f32);
            // The colours open away from the words, so that the buttons stay where they are.
            let before = is_above.then(|| self.colors(ui, color)).flatten();
            let pressed = self.buttons(ui, current, color);
            before.or(pressed).or((!is_above).then(|| self.colors(ui, color)).flatten())
        };
        let shown = area
            .constrain_to(screen)
            .fade_in(false)
            .show(context, |ui| Frame::popup(ui.style()).inner_margin(4).show(ui, contents).inner);
        context.move_to_top(shown.response.layer_id);
        shown.inner
    }

    fn colors(&mut self, ui: &mut Ui, current: Color) -> Option<StyleChange> {
        let chosen = self.shows_colors.then(|| palette(ui, current))??;
        self.shows_colors = false;
        Some(StyleChange::Color(chosen))
    }

    fn buttons(&mut self, ui: &mut Ui, current: Style, color: Color) -> Option<StyleChange> {
        use StyleChange::{Bold, Italic, Larger, Smaller, Underline};
        let (cells, plain) = (widgets::grid(ui, BUTTONS, BUTTONS), Style::PLAIN);
        let switches = [
            (
                Bold,
                tr!("style-bold"),
                tr!("style-bold-letter"),
                Style { bold: true, ..plain },
                current.bold,
            ),
            (
                Italic,
                tr!("style-italic"),
                tr!("style-italic-letter"),
                Style { italic: true, ..plain },
                current.italic,
            ),
            (
                Underline,
                tr!("style-underline"),
                tr!("style-underline-letter"),
                Style { underline: true, ..plain },
                current.underline,
            ),
            (Smaller, tr!("style-smaller"), "A−".to_owned(), Style { scale: 0.75, ..plain }, false),
            (Larger, tr!("style-larger"), "A+".to_owned(), Style { scale: 1.1, ..plain }, false),
        ];
        let mut pressed = None;
        for ((change, name, letter, style, is_on), &cell) in switches.into_iter().zip(&cells) {
            let (response, tokens) = (widgets::control(ui, cell, &name, Sense::CLICK), tokens(ui));
            response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_on, &name));
            let (fill, ink) = match is_on {
                true => (tokens.accent, tokens.on_accent),
                false => (Color32::TRANSPARENT, tokens.ink),
            };
            ui.painter().rect_filled(
                cell.shrink(1.0),
                FIELD_RADIUS,
                widgets::hover_fill(fill, &response),
            );
            let job = LayoutJob::single_section(letter, text_format(style, 18.0, ink));
            widgets::place(ui.painter(), cell, Align2::CENTER_CENTER, ui.painter().layout_job(job));
            pressed = pressed.or(response.on_hover_text(name).clicked().then_some(change));
        }
        let (name, cell) = (tr!("style-color"), cells[BUTTONS - 1].shrink(3.0));
        self.shows_colors ^=
            swatch(ui, cell, &name, color, self.shows_colors).on_hover_text(&name).clicked();
        pressed
    }
}
