//! Pop-up menus.

use egui::{Rect, Role, ScrollArea, Sense, Stroke, Ui, WidgetInfo, vec2};

use super::{Flow, hold_focus, is_confirmed, move_highlight};
use crate::base::Name;
use crate::model::Preview;
use crate::present::tr;
use crate::ui::command::Command;
use crate::ui::kit::art::Icon;
use crate::ui::kit::modal::paragraph;
use crate::ui::kit::tokens::{BODY, CAPTION, FIELD_RADIUS, plain, semibold, tokens};
use crate::ui::kit::widgets::{self, Button, RowLayout};
use crate::ui::panels::stage;
use crate::ui::panels::view::Editor;

/// One row of a menu.
pub(crate) struct Choice {
    label: String,
    /// Secondary text, shown small at the right.
    detail: String,
    icon: Option<Icon>,
    state: State,
    starts_group: bool,
    sound: Option<Name>,
    /// The player whose picture is shown at the right.
    portrait: Option<Name>,
    action: Box<dyn Fn(&mut Editor<'_>)>,
}

/// A row that is current or on shows a check mark in place of its icon.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Plain,
    /// The one of several that is in effect. The menu opens on it.
    Current,
    Switch {
        is_on: bool,
    },
}

impl Choice {
    pub(crate) fn new(
        label: impl Into<String>,
        action: impl Fn(&mut Editor<'_>) + 'static,
    ) -> Self {
        Self {
            label: label.into(),
            detail: String::new(),
            icon: None,
            state: State::Plain,
            starts_group: false,
            sound: None,
            portrait: None,
            action: Box::new(action),
        }
    }

    pub(crate) fn sending(label: String, command: Command) -> Self {
        Self::new(label, move |editor| editor.send(command.clone()))
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) fn current(self, is_current: bool) -> Self {
        Self { state: if is_current { State::Current } else { State::Plain }, ..self }
    }

    pub(crate) fn switch(self, is_on: bool) -> Self {
        Self { state: State::Switch { is_on }, ..self }
    }

    pub(crate) fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    /// Adds a button that previews `sound`. Reaching the row with the arrow keys also plays it.
    pub(crate) fn with_sound(self, sound: Name) -> Self {
        Self { sound: Some(sound), ..self }
    }

    pub(crate) fn with_portrait(self, player: Name) -> Self {
        Self { portrait: Some(player), ..self }
    }

    pub(crate) fn after_separator(self) -> Self {
        Self { starts_group: true, ..self }
    }
}

const ROW_HEIGHT: f32 = 30.0;

/// Opens a menu below `anchor`.
pub(crate) fn choose(editor: &mut Editor<'_>, anchor: Rect, choices: Vec<Choice>) {
    choose_with_help(editor, anchor, String::new(), choices);
}

/// Like [`choose`], with a paragraph above the choices. A touch screen has no tooltip to show it in.
pub(crate) fn choose_with_help(
    editor: &mut Editor<'_>,
    anchor: Rect,
    help: String,
    choices: Vec<Choice>,
) {
    let mut highlighted =
        choices.iter().position(|choice| choice.state == State::Current).unwrap_or(0);
    let mut has_moved = true;
    editor.open_below(anchor, move |ui, editor, _| {
        let width = |choice: &Choice| {
            widgets::text_width(ui.painter(), &choice.label, semibold(BODY))
                + widgets::text_width(ui.painter(), &choice.detail, plain(CAPTION))
                + choice.sound.as_ref().or(choice.portrait.as_ref()).map_or(0.0, |_| ROW_HEIGHT)
        };
        let least = if help.is_empty() { 60.0 } else { 240.0 };
        ui.set_width((choices.iter().map(width).fold(least, f32::max) + 64.0).min(460.0));
        if !help.is_empty() {
            egui::Frame::new().inner_margin(vec2(8.0, 2.0)).show(ui, |ui| paragraph(ui, &help));
        }
        let has_arrowed = move_highlight(ui, &mut highlighted, choices.len());
        has_moved |= has_arrowed;
        let mut chosen = is_confirmed(ui).then_some(highlighted);
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = (ui.content_rect().height() - 80.0).min(17.5 * ROW_HEIGHT);
        ScrollArea::vertical().max_height(height).show(ui, |ui| {
            for (index, choice) in choices.iter().enumerate() {
                let response = row(ui, choice, index, index == highlighted);
                if let Some(sound) = &choice.sound
                    && (listen_button(ui, response.rect, sound)
                        || (has_arrowed && index == highlighted))
                {
                    editor.send(Command::PreviewSound(Preview::Sound(sound.clone())));
                }
                if let Some(id) =
                    choice.portrait.as_ref().and_then(|name| editor.world().player_named(name))
                {
                    let place =
                        RowLayout(response.rect.shrink2(vec2(10.0, 0.0))).right([24.0, 24.0], 0.0);
                    stage::paint_portrait(ui.painter(), editor, id, place);
                }
                if index == highlighted {
                    hold_focus(ui, response.id);
                    if std::mem::take(&mut has_moved) {
                        response.scroll_to_me(None);
                    }
                }
                if response.hovered() && ui.input(|input| input.pointer.is_moving()) {
                    highlighted = index;
                }
                chosen = chosen.or(response.clicked().then_some(index));
            }
        });
        let Some(choice) = chosen.and_then(|index| choices.get(index)) else { return Flow::Stay };
        (choice.action)(editor);
        Flow::Close
    });
}

fn row(ui: &mut Ui, choice: &Choice, index: usize, is_highlighted: bool) -> egui::Response {
    let tokens = tokens(ui);
    if choice.starts_group {
        let line = widgets::next_row(ui, 9.0);
        ui.painter().hline(line.x_range(), line.center().y, Stroke::new(1.0, tokens.hairline));
    }
    let rect = widgets::next_row(ui, ROW_HEIGHT);
    let response =
        widgets::named_control(ui, rect, ui.scope_id().with(index), &choice.label, Sense::click());
    if let State::Switch { is_on } = choice.state {
        response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_on, &choice.label));
    }
    let painter = ui.painter();
    if is_highlighted {
        painter.rect_filled(rect, FIELD_RADIUS, tokens.soft);
    }
    let mut row = RowLayout(rect.shrink2(vec2(8.0, 0.0)));
    let icon_center = row.left([16.0, 16.0], 8.0).center();
    let is_checked = matches!(choice.state, State::Current | State::Switch { is_on: true });
    if let Some(icon) = is_checked.then_some(Icon::Check).or(choice.icon) {
        icon.paint(painter, icon_center, 16.0, tokens.accent);
    }
    row.0.min.x =
        widgets::text(painter, row.0, &choice.label, semibold(BODY), tokens.ink).right() + 12.0;
    let detail = widgets::truncated_line(
        painter,
        &[(&choice.detail, plain(CAPTION), tokens.muted)],
        row.0.width(),
    );
    widgets::place(painter, row.0, egui::Align2::RIGHT_CENTER, detail);
    response
}

/// Returns whether the button was clicked.
fn listen_button(ui: &Ui, row: Rect, sound: &Name) -> bool {
    let name = tr!("sound-play", name = sound);
    let mut clear_of_scroll_bar = RowLayout(row.shrink2(vec2(10.0, 0.0)));
    Button::icon_only(Icon::Speaker, &name)
        .right_in(ui, &mut clear_of_scroll_bar, ROW_HEIGHT)
        .clicked()
}
