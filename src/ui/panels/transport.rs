//! Run, Pause, Step, Reset and the speed. They drive the clock, and change no script's status.

use egui::{Key, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::actions::Action;
use super::popover::Flow;
use super::tour::TourTarget;
use super::view::Editor;
use crate::present::tr;
use crate::simulator::{ClockState, Request, Speed};
use crate::syntax::{self, Scope};
use crate::ui::kit::art::{Art, Icon};
use crate::ui::kit::keys::presses;
use crate::ui::kit::tokens::{BODY, CAPTION, TITLE, TRY_IT, bold, plain, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};

/// With this much room, Step and Reset have their labels beside their icons.
pub(crate) const WIDTH: f32 = 548.0;
const BUTTON_HEIGHT: f32 = 44.0;
const COUNTER_WIDTH: f32 = 52.0;
const LEAST_SLIDER_WIDTH: f32 = 124.0;
const STEP_AND_RESET: [Action; 2] = [Action::Step, Action::Reset];

/// The width with small labels, and a button in place of the slider.
pub(crate) fn least_width(ui: &Ui) -> f32 {
    let labels = STEP_AND_RESET.into_iter().map(|it| it.row().label()).chain([tr!("speed")]);
    let buttons = labels.map(|label| Button::stacked(Icon::Step, &label).size(ui, BUTTON_HEIGHT).x);
    run_width(ui) + buttons.sum::<f32>() + COUNTER_WIDTH + 16.0
}

/// As wide for Run as for Pause, so that nothing moves under the pointer.
fn run_width(ui: &Ui) -> f32 {
    let [run, pause] =
        [tr!("run"), tr!("pause")].map(|it| widgets::text_width(ui.painter(), &it, bold(TITLE)));
    run.max(pause).ceil() + 46.0
}

pub(crate) fn show(ui: &Ui, editor: &mut Editor<'_>, room: Rect) {
    let (tokens, clock) = (tokens(ui), editor.session.clock());
    let has_room = room.width() >= WIDTH;
    let rect = RowLayout(room).left([room.width().min(WIDTH), 46.0], 0.0);
    ui.painter().rect_filled(rect, 23.0, tokens.app);
    let mut row = RowLayout(rect.shrink2(vec2(3.0, 0.0)));

    let (label, icon) = if editor.session.can_pause() {
        (tr!("pause"), Icon::Pause)
    } else {
        (tr!("run"), Icon::Play)
    };
    let run = row.left([run_width(ui).max(if has_room { 116.0 } else { 0.0 }), 40.0], 6.0);
    editor.mark(TourTarget::Run, run);
    if clock.state == ClockState::Paused && editor.session.world().tickers().next().is_some() {
        ui.painter().rect_stroke(run, 20.0, Stroke::new(3.0, TRY_IT.fill), StrokeKind::Outside);
    }
    let button =
        Button::new(&label).icon(icon).text_size(TITLE).emphasis(Emphasis::Primary).round();
    if button.at(ui, run).on_hover_text(Action::RunOrPause.row().tooltip(ui)).clicked() {
        Action::RunOrPause.run(editor, run);
    }
    for action in STEP_AND_RESET {
        let (label, icon) = (action.row().label(), action.row().icon);
        let response = if has_room {
            Button::new(&label).icon(icon).text_size(BODY).round().left_in(ui, &mut row, 36.0)
        } else {
            let button = Button::stacked(icon, &label);
            button.at(ui, row.left(button.size(ui, BUTTON_HEIGHT), 0.0))
        };
        let response = response.on_hover_text(action.row().tooltip(ui));
        if response.clicked() {
            action.run(editor, response.rect);
        }
    }
    row.0.max.x -= 4.0;
    match row.0.width() - COUNTER_WIDTH {
        width @ LEAST_SLIDER_WIDTH.. => {
            let slider = row.right([width.min(146.0), 36.0], 0.0);
            let edge = Stroke::new(1.0, tokens.hairline);
            ui.painter().vline(slider.left(), slider.y_range().shrink(6.0), edge);
            speed_slider(ui, editor, slider.with_min_x(slider.left() + 4.0));
        }
        _ => speed_button(ui, editor, &mut row),
    }
    tick_counter(ui, editor.world().tick, row.0);
}

/// The number over its word. A long number is set smaller.
fn tick_counter(ui: &Ui, tick: u64, rect: Rect) {
    let (tokens, painter, number) = (tokens(ui), ui.painter(), tick.to_string());
    let (upper, lower) = rect.shrink2(vec2(0.0, 4.0)).split_top_bottom_at_fraction(0.55);
    let size = (1.4 * rect.width() / number.len() as f32).floor().clamp(9.0, TITLE);
    widgets::centered_text(painter, upper, &number, bold(size), tokens.ink);
    widgets::centered_text(painter, lower, &tr!("tick-word"), plain(CAPTION), tokens.muted);
    widgets::describe(ui, rect, &tr!("tick-count", tick = tick));
}

/// Opens the slider, where the bar has no room for it.
fn speed_button(ui: &Ui, editor: &mut Editor<'_>, row: &mut RowLayout) {
    let label = tr!("speed");
    let button = Button::stacked(Icon::Clock, &label);
    let rect = row.right(button.size(ui, BUTTON_HEIGHT), 0.0);
    if button.at(ui, rect).clicked() {
        editor.open_below(rect, |ui, editor, _| {
            let (_, rect) = ui.allocate_space(vec2(220.0, BUTTON_HEIGHT));
            speed_slider(ui, editor, rect);
            Flow::Stay
        });
    }
}

/// Runs a line of script text by itself, as the World.
pub(crate) fn run_line(editor: &mut Editor<'_>, text: &str) {
    let world = editor.world();
    let lines = syntax::read_block(&mut Scope::of_player(world, world.root()), text);
    editor.send(Request::RunLines { player: world[world.root()].name.clone(), lines });
}

fn speed_slider(ui: &Ui, editor: &mut Editor<'_>, rect: Rect) {
    let (tokens, painter, speed) = (tokens(ui), ui.painter(), editor.session.clock().speed);
    let rate = speed.ticks_per_second(editor.world().definitions().settings.ticks_per_second);
    let words =
        if rate.is_finite() { tr!("speed-rate", rate = rate) } else { tr!("speed-flat-out") };
    let mut row = RowLayout(rect.shrink2(vec2(4.0, 0.0)));
    Art::Turtle.paint_in_one_color(painter, row.left([22.0, 22.0], 12.0), tokens.muted);
    Art::Rabbit.paint_in_one_color(painter, row.right([22.0, 22.0], 12.0), tokens.muted);
    let track = row.0.x_range();
    let response = ui.interact(rect, ui.scope_id().with("speed"), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo {
        current_text_value: Some(words.clone()),
        ..WidgetInfo::slider(true, speed.stop() as f64, tr!("speed"))
    });

    let last = Speed::LAST_STOP as f32;
    let mut stop = response
        .interact_pointer_pos()
        .map_or(speed.stop(), |at| egui::remap_clamp(at.x, track, 0.0..=last).round() as usize);
    if response.has_focus() {
        let filter = egui::EventFilter { horizontal_arrows: true, ..egui::EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        stop = (stop + presses(ui, Key::ArrowRight)).saturating_sub(presses(ui, Key::ArrowLeft));
    }
    if Speed::at_stop(stop) != speed {
        editor.send(Request::SetSpeed(Speed::at_stop(stop)));
    }
    let knob = pos2(egui::lerp(track, speed.stop() as f32 / last), rect.center().y);
    let bar = Rect::from_x_y_ranges(track.expand(3.0), knob.y - 2.0..=knob.y + 2.0);
    painter.rect_filled(bar, 2.0, tokens.hairline);
    painter.rect_filled(bar.with_max_x(knob.x), 2.0, tokens.accent);
    painter.circle(knob, 7.5, tokens.panel, Stroke::new(2.0, tokens.accent));
    if response.dragged() {
        response.show_tooltip_text(words);
    } else {
        response.on_hover_text(words);
    }
}
