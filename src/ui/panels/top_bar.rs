//! The bar at the top: the project's name, its tools, and the View menu.

use egui::{Rect, Response, Sense, Stroke, Theme, Ui, vec2};

use super::actions::{Action, ActionRow, Menu};
use super::popover::{Choice, choose};
use super::view::Editor;
use super::{language, transport};
use crate::present::{Language, tr};
use crate::ui::command::Command;
use crate::ui::kit::art::{Art, Icon};
use crate::ui::kit::style;
use crate::ui::kit::tokens::{BODY, BUTTON_RADIUS, CAPTION, TITLE, bold, plain, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};

const TOOLS: [Action; 6] =
    [Action::Open, Action::Save, Action::Examples, Action::Share, Action::Undo, Action::Redo];

/// What Run, the tick count and the last three buttons need. Longer labels give way to them.
const LEAST_BESIDE_TOOLS: f32 = 400.0;

pub(crate) struct TopBarStatus {
    pub title: String,
    pub save_status: SaveStatus,
    pub is_muted: bool,
    pub language: Option<Language>,
}

#[derive(Clone, Copy)]
pub(crate) enum SaveStatus {
    Saving,
    NotSaved,
    /// The file has all the work, but the project has run since.
    RunNotSaved,
    Saved,
    /// A page is never told whether a download arrived.
    DownloadStarted,
    /// There is no file, and nothing to save.
    NoChanges,
}

pub(crate) fn show(ui: &mut Ui, editor: &mut Editor<'_>, status: &TopBarStatus) {
    let (rect, tokens) = (ui.max_rect(), tokens(ui));
    ui.painter().rect_filled(rect, 0.0, tokens.panel);
    ui.painter().hline(rect.x_range(), rect.bottom() - 0.5, Stroke::new(1.0, tokens.hairline));
    let mut row = RowLayout(rect.shrink2(vec2(12.0, 0.0)));
    let logo = row.left([36.0, 44.0], 4.0);
    Art::Logo.paint(ui.painter(), logo.shrink(3.0));
    if widgets::control(ui, logo, &tr!("home"), Sense::click()).on_hover_text(tr!("home")).clicked()
    {
        editor.send(Command::ShowWelcome(true));
    }
    title(ui, editor, &mut row, status, (rect.width() - 1150.0).clamp(104.0, 260.0));
    divider(ui, &mut row);
    let labels_width: f32 = TOOLS.iter().map(|it| tool_width(ui, &it.row().label())).sum();
    let is_labelled = row.0.width() - labels_width > LEAST_BESIDE_TOOLS;
    for action in TOOLS {
        if action == Action::Undo {
            divider(ui, &mut row);
        }
        let response = tool(ui, &mut row, &action.row(), is_labelled, tooltip(editor, action));
        if response.clicked() {
            action.run(editor, response.rect);
        }
    }
    row.0.min.x += 12.0;

    let mut has_room = true;
    for (action, emphasis, least_room) in
        [(Action::Present, Emphasis::Soft, 200.0), (Action::Help, Emphasis::Outline, 210.0)]
    {
        has_room = row.0.width() > transport::WIDTH + least_room;
        let label = action.row().label();
        let button = Button::new(&label).icon(action.row().icon).text_size(BODY).emphasis(emphasis);
        let response = button.labelled_if(has_room).right_in(ui, &mut row, 36.0);
        if response.clicked() {
            action.run(editor, response.rect);
        }
        response.on_hover_text(action.row().tooltip(ui));
    }
    let theme = if ui.theme() == Theme::Dark { Icon::Moon } else { Icon::Sun };
    let (label, icon) = (tr!("view"), if status.is_muted { Icon::SpeakerOff } else { theme });
    let view = Button::new(&label).icon(icon).text_size(BODY).labelled_if(has_room);
    let view = view.right_in(ui, &mut row, 36.0);
    if view.clicked() {
        view_menu(editor, view.rect, status);
    }
    transport::show(ui, editor, row.0);
}

/// Undo and Redo name their gesture, and have no tooltip when there is none.
fn tooltip(editor: &Editor<'_>, action: Action) -> Option<String> {
    let history = editor.session.history();
    match (action, &editor.view.paint_tool.painting) {
        (Action::Undo, Some(painting)) => painting.can_undo().then(|| tr!("paint-undo")),
        (Action::Redo, Some(painting)) => painting.can_redo().then(|| tr!("paint-redo")),
        (Action::Undo, None) => {
            history.next_undo().map(|it| tr!("undo-what", gesture = it.clone()))
        }
        (Action::Redo, None) => {
            history.next_redo().map(|it| tr!("redo-what", gesture = it.clone()))
        }
        _ => Some(action.row().tooltip(editor.context)),
    }
}

fn divider(ui: &Ui, row: &mut RowLayout) {
    let rect = row.left([7.0, 28.0], 0.0);
    ui.painter().vline(rect.center().x, rect.y_range(), Stroke::new(1.0, tokens(ui).hairline));
}

fn tool_width(ui: &Ui, label: &str) -> f32 {
    widgets::text_width(ui.painter(), label, plain(CAPTION)).ceil() + 14.0
}

/// An icon over its label. It is disabled if it has no `help`.
fn tool(
    ui: &Ui,
    row: &mut RowLayout,
    action: &ActionRow,
    is_labelled: bool,
    help: Option<String>,
) -> Response {
    let (tokens, painter) = (tokens(ui), ui.painter());
    let (icon, label) = (action.icon, &action.label());
    let rect = row.left([if is_labelled { tool_width(ui, label) } else { 36.0 }, 46.0], 0.0);
    let response = widgets::control(
        ui,
        rect,
        label,
        if help.is_some() { Sense::click() } else { Sense::hover() },
    );
    let ink = if help.is_some() { tokens.ink } else { tokens.disabled };
    painter.rect_filled(
        rect,
        BUTTON_RADIUS,
        if help.is_some() { widgets::hover_fill(tokens.panel, &response) } else { tokens.panel },
    );
    icon.paint(painter, rect.center() - vec2(0.0, if is_labelled { 8.0 } else { 0.0 }), 19.0, ink);
    if is_labelled {
        let caption = rect.with_min_y(rect.center().y + 1.0);
        widgets::centered_text(painter, caption, label, plain(CAPTION), ink);
    }
    help.into_iter().fold(response, Response::on_hover_text)
}

fn title(
    ui: &Ui,
    editor: &mut Editor<'_>,
    row: &mut RowLayout,
    status: &TopBarStatus,
    most_width: f32,
) {
    let (tokens, painter) = (tokens(ui), ui.painter());
    let mut width = widgets::text_width(painter, &status.title, bold(TITLE)) + 26.0;
    if matches!(status.save_status, SaveStatus::DownloadStarted) {
        let words = widgets::text_width(painter, &tr!("download-started"), plain(CAPTION));
        width = width.max(words + 12.0);
    }
    let width = width.clamp(104.0, most_width);
    let rect = row.left([width, 46.0], 2.0);
    let response = widgets::control(ui, rect, &tr!("project-menu"), Sense::click())
        .on_hover_text(&status.title);
    painter.rect_filled(rect, BUTTON_RADIUS, widgets::hover_fill(tokens.panel, &response));
    let (upper, lower) = rect.shrink2(vec2(4.0, 3.0)).split_top_bottom_at_fraction(0.58);
    let taken = widgets::text(
        painter,
        upper.with_max_x(upper.right() - 14.0),
        &status.title,
        bold(TITLE),
        tokens.ink,
    );
    Icon::Down.paint(painter, taken.right_center() + vec2(9.0, 1.0), 13.0, tokens.muted);
    let mut lower = RowLayout(lower);
    let (icon, words, ink) = match status.save_status {
        SaveStatus::Saving => (None, tr!("saving"), tokens.muted),
        SaveStatus::NotSaved => (Some(Icon::Warning), tr!("not-saved"), tokens.paused.text),
        SaveStatus::RunNotSaved => (None, tr!("run-not-saved"), tokens.muted),
        SaveStatus::Saved => (Some(Icon::Check), tr!("saved"), tokens.muted),
        SaveStatus::DownloadStarted => (None, tr!("download-started"), tokens.muted),
        SaveStatus::NoChanges => (None, tr!("no-changes"), tokens.muted),
    };
    if let Some(icon) = icon {
        icon.paint(painter, lower.left([13.0, 13.0], 4.0).center(), 13.0, ink);
    }
    widgets::label(ui, lower.0, &words, plain(CAPTION), ink);
    if response.clicked() {
        Menu::Project.open(editor, rect);
    }
}

fn view_menu(editor: &mut Editor<'_>, anchor: Rect, status: &TopBarStatus) {
    let (context, is_muted) = (editor.context, status.is_muted);
    let theme = |label, theme: Theme| {
        Choice::new(label, move |editor| editor.context.set_theme(theme))
            .current(context.theme() == theme)
    };
    let mut choices =
        vec![theme(tr!("theme-light"), Theme::Light), theme(tr!("theme-dark"), Theme::Dark)];
    for percent in [80_u32, 100, 125, 150, 200] {
        let zoom = percent as f32 / 100.0;
        if zoom > style::largest_zoom(context) {
            break;
        }
        let choice = Choice::new(tr!("zoom", percent = percent), move |editor| {
            editor.context.set_zoom_factor(zoom)
        })
        .current(context.zoom_factor() == zoom);
        choices.push(if choices.len() == 2 { choice.after_separator() } else { choice });
    }
    let mute = Choice::new(tr!("sound-mute"), move |editor| editor.send(Command::Mute(!is_muted)));
    choices.push(mute.icon(Icon::SpeakerOff).current(is_muted).after_separator());
    choices.push(language::choice(anchor, status.language).after_separator());
    choose(editor, anchor, choices);
}
