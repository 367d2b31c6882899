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

const TABS_HEIGHT: f32 = 36.0;
/// A narrower drawer has no icons on its tabs.
const LEAST_WIDTH_FOR_ICONS: f32 = 900.0;
/// In a narrower drawer a tab's buttons have a row of their own.
const LEAST_WIDTH_FOR_ONE_ROW: f32 = 800.0;
const TOOLS_HEIGHT: f32 = 32.0;
/// The height of the timeline and the tabs, which show even while the drawer is closed.
pub(crate) const CLOSED_HEIGHT: f32 = timeline::HEIGHT + TABS_HEIGHT;
pub(crate) const LEAST_OPEN_HEIGHT: f32 = CLOSED_HEIGHT + 69.0;

#[derive(Default)]
pub(crate) struct Drawer {
    pub tab: Tab,
    pub is_open: bool,
    prompt: console::Prompt,
    /// The text in the field for a new breakpoint condition.
    pub condition: String,
}

impl Drawer {
    pub(crate) fn open(&mut self, tab: Tab) {
        (self.tab, self.is_open) = (tab, true);
    }

    /// Opens or closes it as the person left the drawer of another project.
    pub(crate) fn leave_like(&mut self, other: &Self) {
        (self.tab, self.is_open) = (other.tab, other.is_open);
    }

    /// The height that its tab needs, unless it is closed.
    pub(crate) fn open_height(&self, width: f32) -> Option<f32> {
        let body = if matches!(self.tab, Tab::Inside | Tab::Plots) { 170.0 } else { 103.0 };
        let tools = if self.has_row_of_tools(width) { TOOLS_HEIGHT } else { 0.0 };
        self.is_open.then_some(CLOSED_HEIGHT + tools + body)
    }

    fn has_row_of_tools(&self, width: f32) -> bool {
        width < LEAST_WIDTH_FOR_ONE_ROW && !matches!(self.tab, Tab::Queues | Tab::Plots)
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
    let (tabs, mut body) = rect.split_top_bottom_at_y(rect.top() + TABS_HEIGHT);
    let mut row = RowLayout(tabs.shrink2(vec2(8.0, 0.0)));
    let is_open = editor.view.drawer.is_open;
    if is_open {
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
        if is_open { (Icon::Down, tr!("drawer-close")) } else { (Icon::Up, tr!("drawer-open")) };
    editor.view.drawer.is_open ^=
        Button::icon_only(icon, &name).right_in(ui, &mut row, TABS_HEIGHT).clicked();
    if !is_open {
        return;
    }
    if editor.view.drawer.has_row_of_tools(rect.width()) {
        row = RowLayout(body.with_max_y(body.top() + TOOLS_HEIGHT).shrink2(vec2(14.0, 0.0)));
        body.min.y += TOOLS_HEIGHT;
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
    let has_icon = ui.max_rect().width() >= LEAST_WIDTH_FOR_ICONS;
    let width = widgets::text_width(painter, label, semibold(CHIP)).ceil()
        + if has_icon { 40.0 } else { 18.0 };
    let rect = row.left([width, TABS_HEIGHT], 2.0);
    let response = widgets::control(ui, rect, &tr!("tab", name = label), Sense::click());
    if editor.view.drawer.tab == which {
        editor.view.focus_stops.push(response.id);
    }
    let drawer = &mut editor.view.drawer;
    if response.clicked() {
        drawer.open(which);
    }
    let is_open = drawer.tab == which && drawer.is_open;
    let ink = if is_open {
        tokens.accent
    } else if response.hovered() {
        tokens.ink
    } else {
        tokens.muted
    };
    let mut content = RowLayout(rect.shrink2(vec2(8.0, 0.0)));
    if has_icon {
        icon.paint(painter, content.left([16.0, 16.0], 6.0).center(), 16.0, ink);
    }
    widgets::text(painter, content.0, label, semibold(CHIP), ink);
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
