//! The project's name and files, undo, and how the window looks.

use egui::{Rect, Response, Sense, Stroke, Theme, Ui, vec2};

use super::app::OpenProject;
use super::art::{Art, Icon};
use super::command::{Command, Destination};
use super::file_purpose::Purpose;
use super::popover::{Choice, Entry, ask_text, choose};
use super::tokens::{BODY, BUTTON_RADIUS, CAPTION, TITLE, bold, plain, tokens};
use super::view::Editor;
use super::widgets::{self, Button, Emphasis, Row};
use super::{language, sharing, style, transport};
use crate::base::{TypedNumber, message, typed_number};
use crate::edit::{Edit, Gesture};
use crate::model::Settings;
use crate::present::{Language, tr};
use crate::simulator::Request;

/// What Run, the tick count and the last three buttons need. Longer labels give way to them.
const LEAST_BESIDE_TOOLS: f32 = 400.0;

pub(crate) struct Heading {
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

impl SaveStatus {
    pub(super) fn of(project: &OpenProject) -> Self {
        match () {
            () if project.saves.is_busy() => Self::Saving,
            () if project.has_unsaved_work() => Self::NotSaved,
            () if project.file.is_none() => Self::NoChanges,
            () if project.has_unsaved_ticks() => Self::RunNotSaved,
            () if project.saves.is_download => Self::DownloadStarted,
            () => Self::Saved,
        }
    }
}

pub(crate) fn show(ui: &mut Ui, editor: &mut Editor<'_>, heading: &Heading) {
    let (rect, tokens) = (ui.max_rect(), tokens(ui));
    ui.painter().rect_filled(rect, 0.0, tokens.panel);
    ui.painter().hline(rect.x_range(), rect.bottom() - 0.5, Stroke::new(1.0, tokens.hairline));
    let mut row = Row(rect.shrink2(vec2(12.0, 0.0)));
    let logo = row.left([36.0, 44.0], 4.0);
    Art::Logo.paint(ui.painter(), logo.shrink(3.0));
    if widgets::control(ui, logo, &tr!("home"), Sense::click()).on_hover_text(tr!("home")).clicked()
    {
        editor.send(Command::ShowWelcome(true));
    }
    title(ui, editor, &mut row, heading, (rect.width() - 1150.0).clamp(104.0, 260.0));
    divider(ui, &mut row);
    let history = editor.session.history();
    let undo = history.next_undo().map(|name| tr!("undo-what", gesture = name.clone()));
    let redo = history.next_redo().map(|name| tr!("redo-what", gesture = name.clone()));
    let (undo, redo) = editor.view.studio.painting.as_ref().map_or((undo, redo), |it| {
        (it.can_undo().then(|| tr!("paint-undo")), it.can_redo().then(|| tr!("paint-redo")))
    });
    let tools = [
        (Icon::Open, tr!("open"), Some(tr!("open-help")), Command::ChooseFile(Purpose::Open)),
        (Icon::Save, tr!("save"), Some(tr!("save-help")), Command::Save { then: None }),
        (Icon::Examples, tr!("examples"), Some(tr!("home")), Command::ShowWelcome(true)),
        (Icon::Undo, tr!("undo"), undo, Command::Undo),
        (Icon::Redo, tr!("redo"), redo, Command::Redo),
    ];
    let share = tr!("share");
    let labels = tools.iter().map(|(_, label, ..)| label).chain([&share]);
    let is_labelled =
        row.0.width() - labels.map(|it| tool_width(ui, it)).sum::<f32>() > LEAST_BESIDE_TOOLS;
    for (icon, label, help, command) in tools {
        if icon == Icon::Undo {
            let share =
                tool(ui, &mut row, Icon::Share, &share, is_labelled, Some(tr!("share-help")));
            if share.clicked() {
                sharing::menu(editor, share.rect);
            }
            divider(ui, &mut row);
        }
        if tool(ui, &mut row, icon, &label, is_labelled, help).clicked() {
            editor.send(command);
        }
    }
    row.0.min.x += 12.0;

    let (label, has_room) = (tr!("present"), row.0.width() > transport::WIDTH + 200.0);
    let present = Button::new(&label).icon(Icon::Present).text_size(BODY).labelled_if(has_room);
    let present = present.emphasis(Emphasis::Soft).right_in(ui, &mut row, 36.0);
    if present.on_hover_text(tr!("present-help")).clicked() {
        editor.send(Command::Present(true));
    }
    let has_room = row.0.width() > transport::WIDTH + 210.0;
    let button = |label, icon| Button::new(label).icon(icon).text_size(BODY).labelled_if(has_room);
    let (help, view) = (tr!("help"), tr!("view"));
    if button(&help, Icon::Help).right_in(ui, &mut row, 36.0).clicked() {
        editor.send(Command::ShowHelp);
    }
    let theme = if ui.theme() == Theme::Dark { Icon::Moon } else { Icon::Sun };
    let view = button(&view, if heading.is_muted { Icon::SpeakerOff } else { theme })
        .right_in(ui, &mut row, 36.0);
    if view.clicked() {
        view_menu(editor, view.rect, heading);
    }
    transport::show(ui, editor, row.0);
}

fn divider(ui: &Ui, row: &mut Row) {
    let rect = row.left([7.0, 28.0], 0.0);
    ui.painter().vline(rect.center().x, rect.y_range(), Stroke::new(1.0, tokens(ui).hairline));
}

fn tool_width(ui: &Ui, label: &str) -> f32 {
    widgets::text_width(ui.painter(), label, plain(CAPTION)).ceil() + 14.0
}

/// An icon over its label. It is disabled if it has no `help`.
fn tool(
    ui: &Ui,
    row: &mut Row,
    icon: Icon,
    label: &str,
    is_labelled: bool,
    help: Option<String>,
) -> Response {
    let (tokens, painter) = (tokens(ui), ui.painter());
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
        if help.is_some() { widgets::touched(tokens.panel, &response) } else { tokens.panel },
    );
    icon.paint(painter, rect.center() - vec2(0.0, if is_labelled { 8.0 } else { 0.0 }), 19.0, ink);
    if is_labelled {
        let caption = rect.with_min_y(rect.center().y + 1.0);
        widgets::centered_text(painter, caption, label, plain(CAPTION), ink);
    }
    help.into_iter().fold(response, Response::on_hover_text)
}

fn title(ui: &Ui, editor: &mut Editor<'_>, row: &mut Row, heading: &Heading, most_width: f32) {
    let (tokens, painter) = (tokens(ui), ui.painter());
    let mut width = widgets::text_width(painter, &heading.title, bold(TITLE)) + 26.0;
    if matches!(heading.save_status, SaveStatus::DownloadStarted) {
        let status = widgets::text_width(painter, &tr!("download-started"), plain(CAPTION));
        width = width.max(status + 12.0);
    }
    let width = width.clamp(104.0, most_width);
    let rect = row.left([width, 46.0], 2.0);
    let response = widgets::control(ui, rect, &tr!("project-menu"), Sense::click())
        .on_hover_text(&heading.title);
    painter.rect_filled(rect, BUTTON_RADIUS, widgets::touched(tokens.panel, &response));
    let (upper, lower) = rect.shrink2(vec2(4.0, 3.0)).split_top_bottom_at_fraction(0.58);
    let taken = widgets::text(
        painter,
        upper.with_max_x(upper.right() - 14.0),
        &heading.title,
        bold(TITLE),
        tokens.ink,
    );
    Icon::Down.paint(painter, taken.right_center() + vec2(9.0, 1.0), 13.0, tokens.muted);
    let mut lower = Row(lower);
    let (icon, words, ink) = match heading.save_status {
        SaveStatus::Saving => (None, tr!("saving"), tokens.muted),
        SaveStatus::NotSaved => (Some(Icon::Warning), tr!("not-saved"), tokens.paused.text),
        SaveStatus::RunNotSaved => (None, tr!("run-not-saved"), tokens.muted),
        SaveStatus::Saved => (Some(Icon::Check), tr!("saved"), tokens.muted),
        SaveStatus::DownloadStarted => (None, tr!("download-started"), tokens.muted),
        SaveStatus::NoChanges => (None, tr!("no-changes"), tokens.muted),
    };
    icon.into_iter()
        .for_each(|icon| icon.paint(painter, lower.left([13.0, 13.0], 4.0).center(), 13.0, ink));
    widgets::label(ui, lower.0, &words, plain(CAPTION), ink);
    if response.clicked() {
        project_menu(editor, rect);
    }
}

fn project_menu(editor: &mut Editor<'_>, anchor: Rect) {
    let command = |label, icon, command: Command| {
        Choice::new(label, move |editor| editor.send(command.clone())).icon(icon)
    };
    let settings = editor.world().definitions().settings.clone();
    let (title, rate) = (settings.title, crate::base::number::exact(settings.ticks_per_second));
    let choices = vec![
        command(tr!("new-project"), Icon::New, Command::Leave(Destination::Blank)),
        command(tr!("save-as"), Icon::Save, Command::SaveAs { then: None }),
        Choice::new(tr!("share-menu"), move |editor| sharing::menu(editor, anchor))
            .icon(Icon::Share),
        Choice::new(tr!("rename-project"), move |editor| {
            ask_text(editor, anchor, Entry::new(tr!("entry-name"), &title), |editor, text| {
                change_settings(editor, |it| it.title = text.trim().to_owned());
                Ok(())
            });
        })
        .icon(Icon::Text)
        .after_line(),
        Choice::new(tr!("set-tick-rate"), move |editor| {
            let rate =
                crate::base::number::exact(editor.world().definitions().settings.ticks_per_second);
            ask_text(editor, anchor, Entry::new(tr!("set-tick-rate"), &rate), |editor, text| {
                match typed_number(text) {
                    TypedNumber::Is(rate) if (0.1..=1000.0).contains(&rate) => {
                        change_settings(editor, |it| it.ticks_per_second = rate);
                        Ok(())
                    }
                    _ => Err(message!("tick-rate-out-of-range")),
                }
            });
        })
        .icon(Icon::Clock)
        .detail(rate),
        command(tr!("start-from-here"), Icon::Flag, Command::Session(Request::StartFromHere))
            .detail(tr!("start-from-here-help")),
        super::starter::choice(editor, anchor),
    ];
    choose(editor, anchor, choices);
}

fn change_settings(editor: &mut Editor<'_>, change: impl FnOnce(&mut Settings)) {
    let mut settings = editor.world().definitions().settings.clone();
    change(&mut settings);
    editor.perform(Gesture::new(message!("gesture-settings"), vec![Edit::Settings(settings)]));
}

fn view_menu(editor: &mut Editor<'_>, anchor: Rect, heading: &Heading) {
    let (context, is_muted) = (editor.context, heading.is_muted);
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
        choices.push(if choices.len() == 2 { choice.after_line() } else { choice });
    }
    let mute = Choice::new(tr!("sound-mute"), move |editor| editor.send(Command::Mute(!is_muted)));
    choices.push(mute.icon(Icon::SpeakerOff).current(is_muted).after_line());
    choices.push(language::choice(anchor, heading.language).after_line());
    choose(editor, anchor, choices);
}
