//! The tabs under the scripts and the stage.

mod console;
mod queues;
mod script_list;
mod trace;

use egui::{Rect, Sense, Stroke, Ui, vec2};

use super::time::{plots, tile_stepper, timeline};
use super::view::Editor;
use crate::present::tr;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{CHIP, semibold, tokens};
use crate::ui::kit::widgets::{self, Button, RowLayout};

const TABS_HEIGHT: f32 = 35.0;
/// The height of the timeline and the tabs, which show even while the drawer is closed.
pub(crate) const CLOSED_HEIGHT: f32 = timeline::HEIGHT + TABS_HEIGHT;

#[derive(Default)]
pub(crate) struct Drawer {
    pub tab: Tab,
    pub is_closed: bool,
    prompt: console::Prompt,
    /// The text in the field for a new breakpoint condition.
    pub condition: String,
}

impl Drawer {
    pub(crate) fn open(&mut self, tab: Tab) {
        (self.tab, self.is_closed) = (tab, false);
    }

    /// Whether the open tab needs more than the usual height.
    pub(crate) fn is_tall(&self) -> bool {
        matches!(self.tab, Tab::Inside | Tab::Plots)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Tab {
    #[default]
    Queues,
    Trace,
    Inside,
    Plots,
    Console,
    Scripts,
}

pub(crate) fn show(ui: &mut Ui, editor: &mut Editor<'_>) {
    let (rect, tokens) = (ui.max_rect(), tokens(ui));
    let (bar, rect) = rect.split_top_bottom_at_y(rect.top() + timeline::HEIGHT);
    timeline::show(ui, editor, bar);
    tile_stepper::reveal_current_tile(editor);
    ui.painter().hline(rect.x_range(), bar.bottom() - 0.5, Stroke::new(1.0, tokens.hairline));
    let (tabs, body) = rect.split_top_bottom_at_y(rect.top() + TABS_HEIGHT);
    let mut row = RowLayout(tabs.shrink2(vec2(8.0, 0.0)));
    let is_closed = editor.view.drawer.is_closed;
    if !is_closed {
        ui.painter().hline(rect.x_range(), tabs.bottom() - 0.5, Stroke::new(1.0, tokens.hairline));
    }
    for (which, icon, label) in [
        (Tab::Queues, Icon::Queue, tr!("tab-queues")),
        (Tab::Trace, Icon::Trace, tr!("tab-trace")),
        (Tab::Inside, Icon::Search, tr!("tab-inside")),
        (Tab::Plots, Icon::Plot, tr!("tab-plots")),
        (Tab::Console, Icon::Console, tr!("tab-console")),
        (Tab::Scripts, Icon::List, tr!("tab-scripts")),
    ] {
        tab(ui, editor, &mut row, which, icon, &label);
    }
    let (icon, name) =
        if is_closed { (Icon::Up, tr!("drawer-open")) } else { (Icon::Down, tr!("drawer-close")) };
    editor.view.drawer.is_closed ^=
        Button::icon_only(icon, &name).right_in(ui, &mut row, 28.0).clicked();
    if is_closed {
        return;
    }
    let body = &mut widgets::region(ui, body.shrink2(vec2(14.0, 4.0)), editor.view.drawer.tab);
    body.spacing_mut().item_spacing.y = 0.0;
    match editor.view.drawer.tab {
        Tab::Queues => queues::show(body, editor),
        Tab::Trace => trace::show(body, editor, ui, row),
        Tab::Inside => tile_stepper::show(body, editor, ui, row),
        Tab::Plots => plots::show(body, editor),
        Tab::Console => console::show(body, editor, ui, row),
        Tab::Scripts => script_list::show(body, editor, ui, row),
    }
}

fn tab(ui: &Ui, editor: &mut Editor<'_>, row: &mut RowLayout, which: Tab, icon: Icon, label: &str) {
    let (tokens, painter, journal) = (tokens(ui), ui.painter(), editor.session.journal());
    // In a narrow drawer only the open tab has room for its label.
    let is_labelled = ui.max_rect().width() > 820.0 || editor.view.drawer.tab == which;
    let width =
        if is_labelled { widgets::text_width(painter, label, semibold(CHIP)) + 42.0 } else { 32.0 };
    let rect = row.left([width, TABS_HEIGHT], 2.0);
    let response = widgets::control(ui, rect, &tr!("tab", name = label), Sense::click());
    if editor.view.drawer.tab == which {
        editor.view.focus_stops.push(response.id);
    }
    let drawer = &mut editor.view.drawer;
    if response.clicked() {
        drawer.open(which);
    }
    let is_open = drawer.tab == which && !drawer.is_closed;
    let ink = if is_open {
        tokens.accent
    } else if response.hovered() {
        tokens.ink
    } else {
        tokens.muted
    };
    let mut content = RowLayout(rect.shrink2(vec2(8.0, 0.0)));
    icon.paint(painter, content.left([16.0, 16.0], 6.0).center(), 16.0, ink);
    if is_labelled {
        widgets::text(painter, content.0, label, semibold(CHIP), ink);
    } else {
        response.on_hover_text(label);
    }
    if is_open {
        painter.rect_filled(
            Rect::from_x_y_ranges(rect.x_range().shrink(3.0), rect.bottom() - 3.0..=rect.bottom()),
            1.5,
            ink,
        );
    } else if which == Tab::Console && !journal.console.is_empty() {
        let has_problem = journal.checks_failed > 0 || !journal.faults.is_empty();
        painter.circle_filled(
            rect.right_top() + vec2(-6.0, 11.0),
            3.0,
            if has_problem { tokens.fault.text } else { tokens.accent },
        );
    }
}

/// A row of text. A click reveals the tile at `place`, if there is one.
pub(crate) fn linked_row(
    ui: &mut Ui,
    editor: &mut Editor<'_>,
    rect: Rect,
    text: &str,
    style: (egui::FontId, egui::Color32),
    place: Option<&crate::engine::Place>,
) {
    let text = crate::present::trace::printable(text).to_string();
    let galley = widgets::truncated_line(ui.painter(), &[(&text, style.0, style.1)], rect.width());
    let is_cut = galley.elided;
    let taken = widgets::place(ui.painter(), rect, egui::Align2::LEFT_CENTER, galley);
    let response = match place.and_then(|place| Some((place.script.clone()?, place.line))) {
        Some((script, line)) => {
            let response = widgets::named_control(
                ui,
                taken,
                ui.scope_id().with(rect.top() as i32),
                &text,
                Sense::CLICK,
            );
            if response.hovered() {
                ui.painter().hline(taken.x_range(), taken.bottom(), Stroke::new(1.0, style.1));
            }
            if response.clicked() {
                editor.reveal(script, Some(line as usize));
            }
            response
        }
        None => widgets::describe(ui, taken, &text),
    };
    if is_cut {
        response.on_hover_text(&text[..text.floor_char_boundary(1_000)]);
    }
}
