//! Painted controls with accessible names. Each is given its rectangle.

use std::sync::Arc;

use egui::text::{CCursor, CCursorRange, LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, CursorIcon, FontId, Galley, Painter, Pos2, Rect, Response, Role, Sense, Shape,
    Stroke, StrokeKind, TextFormat, Ui, UiBuilder, Vec2, WidgetInfo, pos2, vec2,
};

use super::art::Icon;
use super::tokens::{
    BODY, BUTTON_RADIUS, CHIP, LIGHT, PANEL_RADIUS, TRY_IT, Tint, bold, plain, semibold, tokens,
};

/// Hands out rectangles from both ends of a row, centred on its middle line.
#[derive(Clone, Copy)]
pub(crate) struct Row(pub Rect);

impl Row {
    pub(crate) fn left(&mut self, size: impl Into<Vec2>, gap_after: f32) -> Rect {
        let rect = Align2::LEFT_CENTER.align_size_within_rect(size.into(), self.0);
        self.0.min.x = rect.right() + gap_after;
        rect
    }

    pub(crate) fn right(&mut self, size: impl Into<Vec2>, gap_before: f32) -> Rect {
        let rect = Align2::RIGHT_CENTER.align_size_within_rect(size.into(), self.0);
        self.0.max.x = rect.left() - gap_before;
        rect
    }
}

/// Takes the next row of a column.
pub(crate) fn next_row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// A part of the window with its own ids, clipped to `rect`.
pub(crate) fn region(ui: &mut Ui, rect: Rect, salt: impl egui::AsIdSalt) -> Ui {
    let mut child = ui.new_child(UiBuilder::new().max_rect(rect).id_salt(salt));
    child.shrink_clip_rect(rect);
    child
}

pub(crate) fn panel(painter: &Painter, rect: Rect) {
    let tokens = tokens(painter.ctx());
    painter.add(tokens.panel_shadow().as_shape(rect, PANEL_RADIUS));
    painter.rect(
        rect,
        PANEL_RADIUS,
        tokens.panel,
        Stroke::new(1.0, tokens.hairline),
        StrokeKind::Inside,
    );
}

pub(crate) fn dashed_outline(painter: &Painter, rect: Rect, radius: f32, stroke: Stroke) {
    let mut path = Vec::new();
    egui::epaint::tessellator::path::rounded_rectangle(
        &mut path,
        egui::epaint::RoundedRect::new(rect, radius),
    );
    path.extend(path.first().copied());
    painter.extend(Shape::dashed_line(&path, stroke, 5.0, 3.0));
}

pub(crate) fn text_width(painter: &Painter, text: &str, font: FontId) -> f32 {
    painter.layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER).size().x
}

/// One line of text in several styles, cut short with an ellipsis at `width`.
pub(crate) fn line_of(
    painter: &Painter,
    pieces: &[(&str, FontId, Color32)],
    width: f32,
) -> Arc<Galley> {
    const MORE_THAN_FITS: usize = 1_000;
    let mut job = LayoutJob {
        wrap: TextWrapping::truncate_at_width(width.max(1.0)),
        break_on_newline: false,
        ..LayoutJob::default()
    };
    for (text, font, color) in pieces {
        job.append(
            &text[..text.floor_char_boundary(MORE_THAN_FITS)],
            0.0,
            TextFormat::simple(font.clone(), *color),
        );
    }
    painter.layout_job(job)
}

/// Paints one line at the left of `rect`, and gives the rectangle that it took.
pub(crate) fn text(
    painter: &Painter,
    rect: Rect,
    text: &str,
    font: FontId,
    color: Color32,
) -> Rect {
    place(
        painter,
        rect,
        Align2::LEFT_CENTER,
        line_of(painter, &[(text, font, color)], rect.width()),
    )
}

pub(crate) fn centered_text(
    painter: &Painter,
    rect: Rect,
    text: &str,
    font: FontId,
    color: Color32,
) -> Rect {
    place(
        painter,
        rect,
        Align2::CENTER_CENTER,
        line_of(painter, &[(text, font, color)], rect.width()),
    )
}

pub(crate) fn place(painter: &Painter, rect: Rect, align: Align2, galley: Arc<Galley>) -> Rect {
    let taken = align.align_size_within_rect(galley.size(), rect);
    painter.galley(taken.min, galley, Color32::PLACEHOLDER);
    taken
}

/// Text that a screen reader finds too.
pub(crate) fn label(ui: &Ui, rect: Rect, words: &str, font: FontId, color: Color32) -> Rect {
    let taken = text(ui.painter(), rect, words, font, color);
    describe(ui, taken, words);
    taken
}

pub(crate) fn describe(ui: &Ui, rect: Rect, words: &str) -> Response {
    let id = ui.scope_id().with(("label", rect.min.x as i32, rect.min.y as i32));
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
    response
}

/// Makes a rectangle a button whose name is unique in this `ui`. The caller paints it.
pub(crate) fn control(ui: &Ui, rect: Rect, name: &str, sense: Sense) -> Response {
    named_control(ui, rect, ui.scope_id().with(name), name, sense)
}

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

/// A fill that answers the pointer.
pub(crate) fn touched(fill: Color32, response: &Response) -> Color32 {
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
    Outline,
    Bare,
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
        }
    }

    /// Shows only its icon; its name is its tooltip.
    pub(crate) fn icon_only(icon: Icon, name: &'a str) -> Self {
        Self { label: None, icon: Some(icon), emphasis: Emphasis::Bare, ..Self::new(name) }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// For when the label alone does not tell it from others.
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
        vec2(
            if self.label.is_some() {
                (self.content_width(ui) + 2.0 * self.size - 2.0).ceil()
            } else {
                height
            },
            height,
        )
    }

    pub(crate) fn left_in(self, ui: &Ui, row: &mut Row, height: f32) -> Response {
        self.at(ui, row.left(self.size(ui, height), 6.0))
    }

    pub(crate) fn right_in(self, ui: &Ui, row: &mut Row, height: f32) -> Response {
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
            Emphasis::Outline => (tokens.panel, tokens.hairline, tokens.ink),
            Emphasis::Bare => (Color32::TRANSPARENT, Color32::TRANSPARENT, tokens.ink),
        };
        let (fill, ink) =
            if self.is_enabled { (touched(fill, &response), ink) } else { (fill, tokens.disabled) };
        painter.rect(rect, self.radius, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        let width = self.content_width(ui).min(rect.width() - 8.0) + 1.0;
        let mut content = Row(Rect::from_center_size(rect.center(), vec2(width, rect.height())));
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

/// The yellow `!`.
pub(crate) fn try_button(ui: &Ui, center: Pos2, name: &str) -> Response {
    let response =
        control(ui, Rect::from_center_size(center, Vec2::splat(28.0)), name, Sense::click());
    ui.painter().circle(
        center,
        11.5,
        touched(TRY_IT.fill, &response),
        Stroke::new(1.0, TRY_IT.edge),
    );
    ui.painter().text(center, Align2::CENTER_CENTER, "!", bold(17.0), LIGHT.ink);
    response.on_hover_text(name)
}

/// A yes or no switch, in light colours since it also sits on tiles.
pub(crate) fn paint_switch(painter: &Painter, rect: Rect, is_on: bool, word: &str) {
    let (fill, ink) = if is_on {
        (LIGHT.accent, LIGHT.on_accent)
    } else {
        (LIGHT.normal.fill, LIGHT.normal.text)
    };
    let radius = rect.height() / 2.0;
    painter.rect(
        rect,
        radius,
        fill,
        Stroke::new(1.0, if is_on { fill } else { LIGHT.field_edge }),
        StrokeKind::Inside,
    );
    let knob =
        pos2(if is_on { rect.right() - radius } else { rect.left() + radius }, rect.center().y);
    painter.circle_filled(knob, radius - 3.0, if is_on { LIGHT.field } else { LIGHT.field_edge });
    let words = rect
        .shrink2(vec2(radius - 2.0, 0.0))
        .translate(vec2(if is_on { 3.0 - radius } else { radius - 3.0 }, 0.0));
    centered_text(painter, words, word, semibold(CHIP), ink);
}

/// A message on a tinted band, as tall as it needs. Gives the band.
pub(crate) fn band(ui: &mut Ui, tint: Tint, icon: Icon, words: &str, margin: f32) -> Rect {
    let width = ui.available_width() - 2.0 * margin;
    let galley = ui.painter().layout(words.to_owned(), plain(CHIP), tint.text, width - 44.0);
    let rect = next_row(ui, galley.size().y + 16.0).shrink2(vec2(margin, 0.0));
    ui.painter().rect_filled(rect, BUTTON_RADIUS, tint.fill);
    icon.paint(ui.painter(), rect.min + vec2(18.0, 16.0), 16.0, tint.text);
    ui.painter().galley(rect.min + vec2(34.0, 8.0), galley, tint.text);
    describe(ui, rect, words);
    rect
}

/// A one-line text field that fills `rect`.
pub(crate) fn text_field(
    ui: &mut Ui,
    rect: Rect,
    id: egui::Id,
    text: &mut String,
    name: &str,
    icon: Option<Icon>,
) -> Response {
    let tokens = tokens(ui);
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    let edge = if has_focus {
        Stroke::new(2.0, tokens.accent)
    } else {
        Stroke::new(1.0, tokens.field_edge)
    };
    ui.painter().rect(rect, BUTTON_RADIUS - 1.0, tokens.field, edge, StrokeKind::Inside);
    let mut row = Row(rect.shrink2(vec2(10.0, 0.0)));
    if let Some(icon) = icon {
        icon.paint(ui.painter(), row.left([16.0, 16.0], 8.0).center(), 16.0, tokens.muted);
    }
    let field = egui::TextEdit::singleline(text)
        .id(id)
        .hint_text(name)
        .font(plain(BODY))
        .frame(egui::Frame::NONE);
    ui.place(row.0, field.align(Align2::LEFT_CENTER).desired_width(row.0.width()))
        .accessible_name(name)
}

/// Selects all of a field's text, or else puts its cursor at the end.
pub(crate) fn select_in_field(ui: &Ui, id: egui::Id, text: &str, selects_all: bool) {
    let end = CCursor::new(text.chars().count());
    let mut state = egui::text_edit::TextEditState::default();
    state.cursor.set_char_range(Some(CCursorRange::two(
        if selects_all { CCursor::new(0) } else { end },
        end,
    )));
    state.store(ui, id);
}

/// A sentence as it starts a line: with a capital.
pub(crate) fn capitalized(sentence: &str) -> String {
    let mut characters = sentence.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}
