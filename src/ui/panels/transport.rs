//! Run, Pause, Step, Reset and the speed. They drive the clock, and change no script's status.

use egui::{Align2, Key, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::actions::Action;
use super::popover::{Choice, choose};
use super::stage::Stage;
use super::tour::TourTarget;
use super::view::Editor;
use crate::present::tr;
use crate::simulator::{ClockState, Request, Speed};
use crate::syntax::{self, Scope};
use crate::ui::kit::art::{Art, Icon};
use crate::ui::kit::keys::presses;
use crate::ui::kit::tokens::{BODY, TITLE, TRY_IT, bold, plain, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};

pub(crate) const WIDTH: f32 = 548.0;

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
    // As wide for Run as for Pause, so that nothing moves under the pointer.
    let words =
        [tr!("run"), tr!("pause")].map(|it| widgets::text_width(ui.painter(), &it, bold(TITLE)));
    let least = words[0].max(words[1]) + 46.0;
    let run = row.left([least.max(if has_room { 116.0 } else { 98.0 }), 40.0], 6.0);
    editor.mark(TourTarget::Run, run);
    if clock.state == ClockState::Paused && editor.session.world().tickers().next().is_some() {
        ui.painter().rect_stroke(run, 20.0, Stroke::new(3.0, TRY_IT.fill), StrokeKind::Outside);
    }
    let button =
        Button::new(&label).icon(icon).text_size(TITLE).emphasis(Emphasis::Primary).round();
    if button.at(ui, run).on_hover_text(Action::RunOrPause.row().tooltip(ui)).clicked() {
        Action::RunOrPause.run(editor, run);
    }
    for action in [Action::Step, Action::Reset] {
        let (label, icon) = (action.row().label(), action.row().icon);
        let button = Button::new(&label).icon(icon).text_size(BODY).round().labelled_if(has_room);
        let response = button.left_in(ui, &mut row, 34.0).on_hover_text(action.row().tooltip(ui));
        if response.clicked() {
            action.run(editor, response.rect);
        }
    }

    if row.0.width() > 185.0 {
        let slider =
            row.right([(row.0.width() - 92.0).min(146.0), 30.0], 4.0).translate(vec2(-6.0, 0.0));
        ui.painter().vline(
            slider.left() - 5.0,
            slider.y_range().shrink(3.0),
            Stroke::new(1.0, tokens.hairline),
        );
        speed_slider(ui, editor, slider);
    }
    let (word, tick) = (tr!("tick-word") + " ", editor.world().tick);
    let pieces = [
        (if tick < 100_000 { word.as_str() } else { "" }, plain(BODY), tokens.muted),
        (&tick.to_string(), bold(BODY + 1.0), tokens.ink),
    ];
    let counter = row.0.shrink2(vec2(4.0, 0.0));
    let taken = widgets::place(
        ui.painter(),
        counter,
        Align2::LEFT_CENTER,
        widgets::truncated_line(ui.painter(), &pieces, counter.width()),
    );
    widgets::describe(ui, taken, &tr!("tick-count", tick = tick));
}

/// Run hands the keys to the project, and offers Go if every script is paused.
pub(crate) fn run_or_pause(editor: &mut Editor<'_>, anchor: Rect) {
    if editor.session.can_pause() {
        return editor.send(Request::Pause);
    }
    editor.context.memory_mut(|memory| memory.request_focus(Stage::id()));
    if editor.session.is_all_paused() {
        let go = Choice::new(tr!("offer-go"), |editor| run_line(editor, "$go()"));
        choose(editor, anchor, vec![go.icon(Icon::Play).detail(tr!("offer-go-why"))]);
    }
    editor.send(Request::Run);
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
