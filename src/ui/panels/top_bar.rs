//! The bar at the top: the project's name, its tools, and the View menu.
//!
//! Every place in it follows from the window's width and the language, so no button ever shifts.

use egui::{Rect, Sense, Stroke, Theme, Ui, vec2};

use super::actions::{Action, Menu};
use super::popover::{Choice, choose};
use super::view::Editor;
use super::{language, transport};
use crate::present::{Language, tr};
use crate::ui::command::Command;
use crate::ui::kit::art::{Art, Icon};
use crate::ui::kit::style;
use crate::ui::kit::tokens::{BUTTON_RADIUS, CAPTION, TITLE, bold, plain, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};

const ROW_HEIGHT: f32 = 48.0;
const BUTTON_HEIGHT: f32 = 44.0;
const LOGO_WIDTH: f32 = 40.0;
const DIVIDER_WIDTH: f32 = 9.0;
const LEAST_TITLE_WIDTH: f32 = 118.0;
/// In a narrower window Undo, Redo and the transport have a row of their own.
const LEAST_WIDTH_OF_ONE_ROW: f32 = 900.0;

const FILE_TOOLS: &[Action] = &[Action::Open, Action::Save, Action::Examples, Action::Share];
/// The logo leads to the examples too.
const FEWER_FILE_TOOLS: &[Action] = &[Action::Open, Action::Save, Action::Share];
const HISTORY_TOOLS: &[Action] = &[Action::Undo, Action::Redo];

/// What the bar has room for.
#[derive(Clone, Copy)]
struct Fit {
    file_tools: &'static [Action],
    is_labelled: bool,
    title_width: f32,
}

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
    /// There is no file, and nothing to save.
    NoChanges,
}

pub(crate) fn height(window: Rect) -> f32 {
    8.0 + if has_two_rows(window) { 2.0 * ROW_HEIGHT } else { ROW_HEIGHT }
}

fn has_two_rows(window: Rect) -> bool {
    window.width() < LEAST_WIDTH_OF_ONE_ROW
}

pub(crate) fn show(ui: &mut Ui, editor: &mut Editor<'_>, status: &TopBarStatus) {
    let (rect, tokens) = (ui.max_rect(), tokens(ui));
    ui.painter().rect_filled(rect, 0.0, tokens.panel);
    ui.painter().hline(rect.x_range(), rect.bottom() - 0.5, Stroke::new(1.0, tokens.hairline));
    let inside = rect.shrink2(vec2(8.0, 4.0));
    let fit = Fit::within(ui, inside.width(), has_two_rows(rect));
    let mut row = RowLayout(inside.with_max_y(inside.top() + ROW_HEIGHT));
    let logo = row.left([LOGO_WIDTH, BUTTON_HEIGHT], 0.0);
    Art::Logo.paint(ui.painter(), logo.shrink(3.0));
    if widgets::control(ui, logo, &tr!("home"), Sense::click()).on_hover_text(tr!("home")).clicked()
    {
        editor.send(Command::ShowWelcome(true));
    }
    title(ui, editor, row.left([fit.title_width, 46.0], 0.0), status);
    divider(ui, &mut row);
    for &action in fit.file_tools {
        tool(ui, editor, row.left(fit.size_of(ui, action), 0.0), action, fit);
    }
    let [present, help] =
        [Action::Present, Action::Help].map(|it| row.right(fit.size_of(ui, it), 0.0));
    let view = row.right([fit.width_for(ui, &tr!("view")), BUTTON_HEIGHT], DIVIDER_WIDTH);

    if has_two_rows(rect) {
        row = RowLayout(inside.with_min_y(inside.bottom() - ROW_HEIGHT));
    } else {
        divider(ui, &mut row);
    }
    for &action in HISTORY_TOOLS {
        tool(ui, editor, row.left(fit.size_of(ui, action), 0.0), action, fit);
    }
    row.0.min.x += DIVIDER_WIDTH;
    transport::show(ui, editor, row.0);
    view_button(ui, editor, view, status, fit);
    tool(ui, editor, help, Action::Help, fit);
    tool(ui, editor, present, Action::Present, fit);
}

impl Fit {
    /// The fullest bar that fits. Labels are the last to go.
    fn within(ui: &Ui, width: f32, has_two_rows: bool) -> Self {
        let fit = |file_tools, is_labelled| Self {
            file_tools,
            is_labelled,
            title_width: LEAST_TITLE_WIDTH,
        };
        let spare = |fit: Self| width - fit.least_width(ui, has_two_rows);
        let labelled = [FILE_TOOLS, FEWER_FILE_TOOLS].map(|tools| fit(tools, true));
        let fit = labelled
            .into_iter()
            .find(|&it| spare(it) >= 0.0)
            .unwrap_or(fit(FEWER_FILE_TOOLS, false));
        let for_transport =
            if has_two_rows { 0.0 } else { transport::WIDTH - transport::least_width(ui) };
        Self {
            title_width: fit.title_width + (spare(fit) - for_transport).clamp(0.0, 140.0).floor(),
            ..fit
        }
    }

    /// Of the first row.
    fn least_width(self, ui: &Ui, has_two_rows: bool) -> f32 {
        let width = |tools: &[Action]| tools.iter().map(|&it| self.size_of(ui, it).x).sum::<f32>();
        let tools = width(self.file_tools)
            + width(&[Action::Help, Action::Present])
            + self.width_for(ui, &tr!("view"));
        let second = width(HISTORY_TOOLS) + transport::least_width(ui) + 2.0 * DIVIDER_WIDTH;
        LOGO_WIDTH
            + self.title_width
            + tools
            + 2.0 * DIVIDER_WIDTH
            + if has_two_rows { 0.0 } else { second }
    }

    fn button(self, icon: Icon, label: &str) -> Button<'_> {
        Button::stacked(icon, label).labelled_if(self.is_labelled)
    }

    fn width_for(self, ui: &Ui, label: &str) -> f32 {
        self.button(Icon::More, label).size(ui, BUTTON_HEIGHT).x
    }

    fn size_of(self, ui: &Ui, action: Action) -> egui::Vec2 {
        vec2(self.width_for(ui, &action.row().label()), BUTTON_HEIGHT)
    }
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
    let rect = row.left([DIVIDER_WIDTH, 28.0], 0.0);
    ui.painter().vline(rect.center().x, rect.y_range(), Stroke::new(1.0, tokens(ui).hairline));
}

fn tool(ui: &Ui, editor: &mut Editor<'_>, rect: Rect, action: Action, fit: Fit) {
    let (label, help) = (action.row().label(), tooltip(editor, action));
    let button = fit.button(action.row().icon, &label).enabled(help.is_some());
    let button = if action == Action::Present { button.emphasis(Emphasis::Soft) } else { button };
    if help.into_iter().fold(button.at(ui, rect), egui::Response::on_hover_text).clicked() {
        action.run(editor, rect);
    }
}

fn view_button(ui: &Ui, editor: &mut Editor<'_>, rect: Rect, status: &TopBarStatus, fit: Fit) {
    let theme = if ui.theme() == Theme::Dark { Icon::Moon } else { Icon::Sun };
    let icon = if status.is_muted { Icon::SpeakerOff } else { theme };
    if fit.button(icon, &tr!("view")).at(ui, rect).clicked() {
        view_menu(editor, rect, status);
    }
}

fn title(ui: &Ui, editor: &mut Editor<'_>, rect: Rect, status: &TopBarStatus) {
    let (tokens, painter) = (tokens(ui), ui.painter());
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
    choices.push(mute.icon(Icon::SpeakerOff).switch(is_muted).after_separator());
    choices.push(language::choice(anchor, status.language).after_separator());
    choose(editor, anchor, choices);
}
