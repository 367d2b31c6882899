//! Buttons, and the interaction shared by all custom controls.

use egui::{
    Align2, Color32, CursorIcon, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::{RowLayout, centered_text, text, text_width};
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{
    BUTTON_RADIUS, CAPTION, CHIP, LIGHT, TRY_IT, bold, halo, plain, semibold, tokens,
};

/// Makes `rect` a button, which the caller paints. `name` must be unique in this `ui`.
pub(crate) fn control(ui: &Ui, rect: Rect, name: &str, sense: Sense) -> Response {
    named_control(ui, rect, ui.scope_id().with(name), name, sense)
}

/// Like [`control`], for a name that may not be unique.
pub(crate) fn named_control(
    ui: &Ui,
    rect: Rect,
    id: egui::Id,
    name: &str,
    sense: Sense,
) -> Response {
    let response = ui.interact(rect, id, sense);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, sense.interactive(), name));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if sense.senses_click() { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
}

/// `fill`, shaded while the control is hovered or pressed.
pub(crate) fn hover_fill(fill: Color32, response: &Response) -> Color32 {
    let amount = match (response.is_pointer_button_down_on(), response.hovered()) {
        (true, _) => 0.14,
        (_, true) => 0.06,
        _ => return fill,
    };
    fill.blend(tokens(&response.ctx).ink.gamma_multiply(amount))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Emphasis {
    Primary,
    Soft,
    Warm,
    Danger,
    /// In the colour of the halo's brush.
    Paint,
    Outline,
    NameKind,
}

#[derive(Clone, Copy)]
pub(crate) struct Button<'a> {
    name: &'a str,
    label: Option<&'a str>,
    icon: Option<Icon>,
    emphasis: Emphasis,
    radius: f32,
    size: f32,
    is_enabled: bool,
    is_stacked: bool,
}

impl<'a> Button<'a> {
    pub(crate) fn new(label: &'a str) -> Self {
        Self {
            name: label,
            label: Some(label),
            icon: None,
            emphasis: Emphasis::Outline,
            radius: BUTTON_RADIUS,
            size: CHIP,
            is_enabled: true,
            is_stacked: false,
        }
    }

    /// A button with no label. `name` is its tooltip and accessible name.
    pub(crate) fn icon_only(icon: Icon, name: &'a str) -> Self {
        Self { label: None, icon: Some(icon), emphasis: Emphasis::NameKind, ..Self::new(name) }
    }

    /// An icon over a small label, which takes little more width than the icon alone.
    pub(crate) fn stacked(icon: Icon, label: &'a str) -> Self {
        Self { label: Some(label), size: 16.0, is_stacked: true, ..Self::icon_only(icon, label) }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Sets the accessible name, where the label alone is ambiguous.
    pub(crate) fn named(self, name: &'a str) -> Self {
        Self { name, ..self }
    }

    pub(crate) fn labelled_if(self, has_room: bool) -> Self {
        Self { label: self.label.filter(|_| has_room), ..self }
    }

    pub(crate) fn emphasis(self, emphasis: Emphasis) -> Self {
        Self { emphasis, ..self }
    }

    pub(crate) fn round(self) -> Self {
        Self { radius: 100.0, ..self }
    }

    pub(crate) fn text_size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub(crate) fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    fn content_width(self, ui: &Ui) -> f32 {
        let label = self.label.map(|label| text_width(ui.painter(), label, semibold(self.size)));
        let icon = self.icon.map(|_| self.size + 4.0);
        label.unwrap_or(0.0) + icon.unwrap_or(0.0) + label.and(icon).map_or(0.0, |_| 6.0)
    }

    pub(crate) fn size(self, ui: &Ui, height: f32) -> Vec2 {
        let width = match self.label {
            None => height,
            Some(label) if self.is_stacked => {
                (text_width(ui.painter(), label, plain(CAPTION)) + 12.0).max(height)
            }
            Some(_) => self.content_width(ui) + 2.0 * self.size - 2.0,
        };
        vec2(width.ceil(), height)
    }

    pub(crate) fn left_in(self, ui: &Ui, row: &mut RowLayout, height: f32) -> Response {
        self.at(ui, row.left(self.size(ui, height), 6.0))
    }

    pub(crate) fn right_in(self, ui: &Ui, row: &mut RowLayout, height: f32) -> Response {
        self.at(ui, row.right(self.size(ui, height), 6.0))
    }

    pub(crate) fn at(self, ui: &Ui, rect: Rect) -> Response {
        let (tokens, painter) = (tokens(ui), ui.painter());
        let response = control(
            ui,
            rect,
            self.name,
            if self.is_enabled { Sense::click() } else { Sense::hover() },
        );
        let (fill, edge, ink) = match self.emphasis {
            Emphasis::Primary => (tokens.accent, Color32::TRANSPARENT, tokens.on_accent),
            Emphasis::Soft => (tokens.soft, tokens.accent.gamma_multiply(0.25), tokens.accent),
            Emphasis::Warm => (tokens.paused.fill, Color32::TRANSPARENT, tokens.ink),
            Emphasis::Danger => {
                (tokens.fault.fill, tokens.fault.text.gamma_multiply(0.3), tokens.fault.text)
            }
            Emphasis::Paint => (halo::REPAINT, tokens.hairline, LIGHT.ink),
            Emphasis::Outline => (tokens.panel, tokens.hairline, tokens.ink),
            Emphasis::NameKind => (Color32::TRANSPARENT, Color32::TRANSPARENT, tokens.ink),
        };
        let (fill, ink) = if self.is_enabled {
            (hover_fill(fill, &response), ink)
        } else {
            (fill, tokens.disabled)
        };
        painter.rect(rect, self.radius, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        if let (Some(icon), Some(label), true) = (self.icon, self.label, self.is_stacked) {
            icon.paint(painter, rect.center() - vec2(0.0, 8.0), self.size + 4.0, ink);
            let caption = Rect::from_center_size(rect.center() + vec2(0.0, 12.0), rect.size());
            centered_text(painter, caption, label, plain(CAPTION), ink);
            return response;
        }
        let width = self.content_width(ui).min(rect.width() - 8.0) + 1.0;
        let mut content =
            RowLayout(Rect::from_center_size(rect.center(), vec2(width, rect.height())));
        if let Some(icon) = self.icon {
            icon.paint(
                painter,
                content.left(Vec2::splat(self.size + 4.0), 6.0).center(),
                self.size + 4.0,
                ink,
            );
        }
        match self.label {
            Some(label) => {
                text(painter, content.0, label, semibold(self.size), ink);
                response
            }
            None => response.on_hover_text(self.name),
        }
    }
}

/// The yellow `!` button, which runs a tile or a script once.
pub(crate) fn try_button(ui: &Ui, center: Pos2, name: &str) -> Response {
    let response =
        control(ui, Rect::from_center_size(center, Vec2::splat(28.0)), name, Sense::click());
    ui.painter().circle(
        center,
        11.5,
        hover_fill(TRY_IT.fill, &response),
        Stroke::new(1.0, TRY_IT.edge),
    );
    ui.painter().text(center, Align2::CENTER_CENTER, "!", bold(17.0), LIGHT.ink);
    response.on_hover_text(name)
}
