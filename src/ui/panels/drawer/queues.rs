//! The Queues tab: both queues, the runs due on later ticks, and the last tick's changes to them.

use egui::{
    Align2, CursorIcon, Key, Modifiers, Rect, Response, ScrollArea, Sense, Stroke, Ui, vec2,
};

use super::linked_row;
use crate::edit::scripts;
use crate::engine::QueueEffect;
use crate::model::{Due, FireOnce, ScriptRef};
use crate::present::{Notation, say, tr};
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{CAPTION, CHIP, Tint, bold, plain, semibold, tokens};
use crate::ui::kit::widgets::{self, RowLayout};
use crate::ui::panels::view::Editor;

const ROW_HEIGHT: f32 = 31.0;
const MAX_CHIPS: usize = 60;

pub(super) fn show(ui: &mut Ui, editor: &mut Editor<'_>) {
    let (world, tokens, rect) = (editor.world(), tokens(ui), ui.max_rect());
    let (left, right) =
        rect.split_left_right_at_fraction(if rect.width() < 800.0 { 0.6 } else { 0.5 });
    ui.painter().vline(right.left(), rect.y_range().shrink(4.0), Stroke::new(1.0, tokens.hairline));
    let queues = &mut widgets::region(ui, left.with_max_x(left.right() - 10.0), "queues");
    queues.add_space(2.0);
    // In the middle of a tick, the runs of the next one are still only requests.
    let is_next = |(due, _): &(Due, FireOnce)| *due == Due::Tick(world.tick + 1);
    let next = world.waiting_runs().take_while(is_next).map(|(_, run)| (run, None));
    queue(queues, editor, &tr!("queue-fire-once"), shown_and_total(next), tokens.normal, false);
    queue(
        queues,
        editor,
        &tr!("queue-ticker"),
        (
            world.tickers().take(MAX_CHIPS).map(|script| (FireOnce::Do(script), None)).collect(),
            world.ticker_count(),
        ),
        tokens.ticking,
        true,
    );
    let later = world.waiting_runs().skip_while(is_next).map(|(due, run)| (run, Some(due)));
    queue(queues, editor, &tr!("queue-later"), shown_and_total(later), tokens.paused, false);
    changes(&mut widgets::region(ui, right.with_min_x(right.left() + 14.0), "changes"), editor);
}

/// A run, and what it waits for if that is later than the next tick.
type QueueEntry = (FireOnce, Option<Due>);

/// The entries that get a chip, and how many there are in all.
fn shown_and_total(mut entries: impl Iterator<Item = QueueEntry>) -> (Vec<QueueEntry>, usize) {
    let shown: Vec<_> = entries.by_ref().take(MAX_CHIPS).collect();
    let count = shown.len() + entries.count();
    (shown, count)
}

fn queue(
    ui: &mut Ui,
    editor: &mut Editor<'_>,
    title: &str,
    (shown, count): (Vec<QueueEntry>, usize),
    tint: Tint,
    can_reorder: bool,
) {
    let tokens = tokens(ui);
    let mut row = RowLayout(widgets::next_row(ui, ROW_HEIGHT));
    widgets::label(ui, row.left([128.0, ROW_HEIGHT], 4.0), title, semibold(CHIP), tokens.ink);
    if shown.is_empty() {
        widgets::text(ui.painter(), row.0, &tr!("queue-empty"), plain(CHIP), tokens.muted);
        return;
    }
    let mut list = widgets::region(ui, row.0, title);
    list.style_mut().always_scroll_the_only_direction = true;
    let chips = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let mut responses = Vec::new();
        for (index, &entry) in shown.iter().enumerate() {
            if index > 0 {
                let (_, between) = ui.allocate_space(vec2(18.0, ROW_HEIGHT));
                Icon::Right.paint(ui.painter(), between.center(), 13.0, tokens.muted);
            }
            responses.push(chip(ui, editor, entry, index, tint, can_reorder));
        }
        if let more @ 1.. = count - shown.len() {
            ui.label(
                egui::RichText::new(format!("  {}", tr!("and-more", count = more)))
                    .font(plain(CHIP))
                    .color(tokens.muted),
            );
        }
        if can_reorder {
            let world = editor.world();
            reorder(ui, editor, &responses, |index| world.script_of(shown[index].0));
        }
    };
    ScrollArea::horizontal().auto_shrink(false).show(&mut list, |ui| ui.horizontal(chips));
}

fn chip(
    ui: &mut Ui,
    editor: &mut Editor<'_>,
    (run, due): QueueEntry,
    index: usize,
    tint: Tint,
    can_reorder: bool,
) -> Response {
    let (world, tokens) = (editor.world(), tokens(ui));
    let script = world.script_of(run);
    let name = script.map(|script| world.script_name(script));
    let waiting =
        if let FireOnce::Rest(id) = run { world.rest(id).map(|it| &it.calls[0]) } else { None };
    let every = script.map_or(1, |script| world.state(script).every);
    let notes = [
        waiting
            .filter(|_| script.is_some())
            .map(|call| tr!("queue-waits-at-line", line = call.line)),
        match due {
            Some(Due::Tick(tick)) if waiting.is_some() => {
                Some(tr!("queue-until-tick", tick = tick))
            }
            Some(Due::Tick(tick)) => Some(tr!("queue-at-tick", tick = tick)),
            Some(Due::Line) => Some(tr!("queue-after-answer")),
            None => (can_reorder && every > 1).then(|| tr!("rate-every", count = every)),
        },
    ];
    let (player, mut details) = match &name {
        Some(name) => (name.player.as_str(), format!(" {}", name.script)),
        None => ("", tr!("story-place-alone")),
    };
    details.extend(notes.into_iter().flatten().map(|note| format!(", {note}")));
    let galley = widgets::truncated_line(
        ui.painter(),
        &[(player, bold(CHIP), tint.text), (&details, plain(CHIP), tint.text)],
        300.0,
    );
    let rect =
        ui.allocate_space(vec2(galley.size().x + 38.0, ROW_HEIGHT)).1.shrink2(vec2(0.0, 3.5));
    let label = tr!("queue-entry", place = index + 1, script = format!("{player}{details}"));
    let id = if can_reorder { ui.scope_id().with(&name) } else { ui.scope_id().with(index) };
    let response = widgets::named_control(
        ui,
        rect,
        id,
        &label,
        if can_reorder { Sense::click_and_drag() } else { Sense::click() },
    );
    let painter = ui.painter();
    painter.rect_filled(rect, 12.0, widgets::hover_fill(tint.fill, &response));
    let number = rect.left_center() + vec2(12.0, 0.0);
    painter.circle_filled(number, 9.5, tokens.panel);
    match due {
        Some(_) => Icon::Wait.paint(painter, number, 13.0, tint.text),
        None => {
            _ = painter.text(number, Align2::CENTER_CENTER, index + 1, bold(CAPTION), tint.text)
        }
    }
    widgets::place(painter, rect.with_min_x(rect.left() + 28.0), Align2::LEFT_CENTER, galley);
    if response.clicked()
        && let Some(name) = name
    {
        editor.reveal(name, waiting.map(|call| call.line as usize));
    }
    if can_reorder { response.on_hover_text(tr!("queue-reorder-help")) } else { response }
}

/// Reorders the Ticker queue when a chip is dragged, or on Ctrl and an arrow key.
fn reorder(
    ui: &Ui,
    editor: &mut Editor<'_>,
    chips: &[Response],
    script_at: impl Fn(usize) -> Option<ScriptRef>,
) {
    for (index, chip) in chips.iter().enumerate() {
        let pressed = |key| {
            chip.has_focus() && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key))
        };
        let mut place = (index + usize::from(pressed(Key::ArrowRight)))
            .saturating_sub(pressed(Key::ArrowLeft).into());
        if let Some(at) =
            chip.interact_pointer_pos().filter(|_| chip.dragged() || chip.drag_stopped())
        {
            let wanted = chips
                .iter()
                .filter(|other| other.id != chip.id && other.rect.center().x < at.x)
                .count();
            let beside: Rect = chips[wanted].rect;
            let x = if wanted > index {
                beside.right() + 4.0
            } else {
                (beside.left() - 4.0).max(ui.clip_rect().left() + 2.0)
            };
            ui.painter().vline(
                x,
                beside.y_range().expand(2.0),
                Stroke::new(3.0, tokens(ui).accent),
            );
            ui.set_cursor_icon(CursorIcon::Grabbing);
            place = if chip.drag_stopped() && !ui.input(|input| input.key_pressed(Key::Escape)) {
                wanted
            } else {
                index
            };
        }
        if place != index
            && let Some(script) = script_at(index)
        {
            editor.perform(scripts::move_ticker(editor.world(), script, place));
        }
    }
}

fn changes(ui: &mut Ui, editor: &mut Editor<'_>) {
    const LINE: f32 = 22.0;
    let (tokens, changes) = (tokens(ui), &editor.session.journal().queue_changes);
    let title = widgets::next_row(ui, 28.0).translate(vec2(0.0, 3.0));
    widgets::label(ui, title, &tr!("queue-last-tick"), semibold(CHIP), tokens.ink);
    if changes.is_empty() {
        let row = widgets::next_row(ui, LINE);
        widgets::text(ui.painter(), row, &tr!("queue-no-change"), plain(CHIP), tokens.muted);
    }
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, LINE, changes.len(), |ui, visible| {
        for (change, tick) in &changes[visible] {
            let mut row = RowLayout(widgets::next_row(ui, LINE));
            let (icon, tint) = match change.effect {
                QueueEffect::JoinedTicker
                | QueueEffect::JoinedFireOnce { .. }
                | QueueEffect::RestQueued(_) => (Icon::Plus, tokens.ticking),
                QueueEffect::LeftTicker
                | QueueEffect::DroppedFromFireOnce
                | QueueEffect::RestDropped => (Icon::Minus, tokens.paused),
                QueueEffect::KeptItsPlace | QueueEffect::Became(_) => (Icon::Check, tokens.normal),
            };
            let center = row.left([18.0, 18.0], 6.0).center();
            ui.painter().circle_filled(center, 9.0, tint.fill);
            icon.paint(ui.painter(), center, 12.0, tint.text);
            let place = change.cause.place();
            linked_row(
                ui,
                editor,
                row.0,
                &say(&Notation::Tiles(editor.world()).queue_change(change, *tick)),
                (plain(CHIP), tokens.ink),
                place,
            );
        }
    });
}
