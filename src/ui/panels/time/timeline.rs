//! The timeline: a slider that rewinds to an earlier tick.

use egui::{Align2, Key, Rangef, Rect, Response, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};

use crate::present::tr;
use crate::simulator::{Request, SeekTo};
use crate::ui::command::{Command, Purpose};
use crate::ui::kit::art::Icon;
use crate::ui::kit::keys::presses;
use crate::ui::kit::tokens::{CAPTION, CHIP, bold, plain, semibold, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};
use crate::ui::panels::popover::{Choice, choose};
use crate::ui::panels::view::Editor;

pub(crate) const HEIGHT: f32 = 36.0;

/// Maps between ticks and x positions on the track.
#[derive(Clone, Copy)]
struct Scale {
    track: Rangef,
    first: u64,
    span: u64,
}

pub(crate) fn show(ui: &Ui, editor: &mut Editor<'_>, rect: Rect) {
    let (tokens, session) = (tokens(ui), editor.session);
    let timeline = session.timeline();
    let (tick, is_past, has_room) = (
        session.seek_target().unwrap_or(editor.world().tick),
        session.is_in_the_past(),
        rect.width() > 700.0,
    );
    let mut row = RowLayout(rect.shrink2(vec2(10.0, 0.0)));
    if has_room {
        Icon::Rewind.paint(ui.painter(), row.left([22.0, 18.0], 2.0).center(), 18.0, tokens.accent);
        row.0.min.x =
            widgets::text(ui.painter(), row.0, &tr!("rewind"), semibold(CHIP), tokens.accent)
                .right()
                + 8.0;
    }
    let steps = [
        (
            Icon::StepBack,
            tr!("rewind-back"),
            tick > timeline.first_tick(),
            Request::Seek(SeekTo::PreviousTick),
        ),
        (Icon::Step, tr!("rewind-forward"), is_past, Request::Seek(SeekTo::NextTick)),
    ];
    for (icon, name, is_enabled, command) in steps {
        if Button::icon_only(icon, &name)
            .enabled(is_enabled)
            .at(ui, row.left([HEIGHT; 2], 0.0))
            .clicked()
        {
            editor.send(command);
        }
    }

    let small = |label| Button::new(label).text_size(CAPTION).round();
    let (tests, now) = (tr!("tests"), tr!("rewind-now"));
    let button = small(&tests).icon(Icon::Flask).right_in(ui, &mut row, 26.0);
    if button.clicked() {
        let item = |label, icon, command| Choice::sending(label, command).icon(icon);
        let save = item(tr!("test-save"), Icon::Save, Command::ChooseTestValues);
        choose(
            editor,
            button.rect,
            vec![save, item(tr!("test-run"), Icon::Check, Command::ChooseFile(Purpose::Test))],
        );
    }
    // These buttons always take up space, or the track would move under a pointer dragging on it.
    let emphasis = if is_past { Emphasis::Warm } else { Emphasis::NameKind };
    if small(&now)
        .icon(Icon::Right)
        .emphasis(emphasis)
        .enabled(is_past)
        .right_in(ui, &mut row, 26.0)
        .clicked()
    {
        editor.send(Request::Seek(SeekTo::Tick(u64::MAX)));
    }
    let has_ghost = session.ghost().is_some()
        || session.plots().values().flatten().any(|it| it.earlier.is_some());
    let (place, name) = (row.right([HEIGHT; 2], 0.0), tr!("rewind-clear-ghost"));
    if has_ghost && Button::icon_only(Icon::Ghost, &name).at(ui, place).clicked() {
        editor.send(Request::ClearGhost);
    }

    let (first, reach) = (timeline.first_tick(), timeline.reach());
    row.0.min.x = widgets::text(
        ui.painter(),
        row.0.with_min_x(row.0.left() + 6.0),
        &first.to_string(),
        plain(CAPTION),
        tokens.muted,
    )
    .right();
    let scale =
        Scale { track: row.0.x_range().shrink(24.0), first, span: (reach.end() - first).max(50) };
    paint_track(ui, scale, rect.center().y, [*reach.start(), tick, *reach.end()]);
    let response = ui.interact(row.0, ui.scope_id().with("timeline"), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::slider(true, tick as f64, tr!("rewind-timeline")));
    let wanted = wanted_tick(ui, &response, scale, tick).map(|it| timeline.nearest(it));
    editor
        .commands
        .extend(wanted.filter(|&it| it != tick).map(|it| Request::Seek(SeekTo::Tick(it)).into()));
    paint_knob(ui, pos2(scale.x_of(tick), rect.center().y), tick, is_past);
    match *reach.start() {
        kept if kept > first => response.on_hover_text(tr!("rewind-reach", tick = kept)),
        _ => response.on_hover_text(tr!("rewind-help")),
    };
}

impl Scale {
    fn x_of(self, tick: u64) -> f32 {
        egui::lerp(
            self.track,
            (tick.saturating_sub(self.first) as f64 / self.span as f64).min(1.0) as f32,
        )
    }

    fn tick_at(self, x: f32) -> u64 {
        self.first
            + (f64::from(egui::remap_clamp(x, self.track, 0.0..=1.0)) * self.span as f64).round()
                as u64
    }
}

fn wanted_tick(ui: &Ui, response: &Response, scale: Scale, tick: u64) -> Option<u64> {
    if let Some(at) = response.interact_pointer_pos() {
        return Some(scale.tick_at(at.x));
    }
    if !response.has_focus() {
        return None;
    }
    let filter = egui::EventFilter { horizontal_arrows: true, ..egui::EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    let count = |key| presses(ui, key) as u64;
    match (count(Key::Home), count(Key::End), count(Key::ArrowLeft), count(Key::ArrowRight)) {
        (0, 0, 0, 0) => None,
        (1.., ..) => Some(0),
        (_, 1.., ..) => Some(u64::MAX),
        (.., back, forward) => Some((tick + forward).saturating_sub(back)),
    }
}

/// Dashed where ticks are no longer kept, strong up to the one shown, and pale from there to the last.
fn paint_track(ui: &Ui, scale: Scale, y: f32, [kept, shown, last]: [u64; 3]) {
    let (tokens, painter) = (tokens(ui), ui.painter());
    let bar = |from: f32, to: f32, color| {
        painter.rect_filled(
            Rect::from_x_y_ranges(from - 3.0..=to + 3.0, y - 3.0..=y + 3.0),
            3.0,
            color,
        )
    };
    let start = scale.x_of(kept);
    painter.extend(Shape::dashed_line(
        &[pos2(scale.track.min, y), pos2(start, y)],
        Stroke::new(2.0, tokens.disabled),
        4.0,
        4.0,
    ));
    painter.circle_filled(pos2(scale.track.min, y), 3.0, tokens.accent);
    bar(start, scale.track.max, tokens.hairline);
    bar(start, scale.x_of(last), tokens.panel.lerp_to_gamma(tokens.accent, 0.25));
    bar(start, scale.x_of(shown.max(kept)), tokens.panel.lerp_to_gamma(tokens.accent, 0.6));
}

fn paint_knob(ui: &Ui, center: egui::Pos2, tick: u64, is_past: bool) {
    let tokens = tokens(ui);
    let (fill, ink) = if is_past {
        (tokens.paused.text, tokens.paused.fill)
    } else {
        (tokens.accent, tokens.on_accent)
    };
    let galley =
        widgets::truncated_line(ui.painter(), &[(&tick.to_string(), bold(CHIP), ink)], 120.0);
    let pill = Rect::from_center_size(center, vec2((galley.size().x + 16.0).max(36.0), 22.0));
    ui.painter().rect_filled(pill, 11.0, fill);
    widgets::place(ui.painter(), pill, Align2::CENTER_CENTER, galley);
}
