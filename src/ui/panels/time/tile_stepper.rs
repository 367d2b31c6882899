//! The tab that steps through a tick, tile by tile.

use egui::{Color32, FontId, Rect, ScrollArea, Stroke, Ui};

use super::breakpoints;
use crate::edit::Fragment;
use crate::engine::{Place, TileView};
use crate::model::ScriptRef;
use crate::present::layout::sentence;
use crate::present::narration::Tone;
use crate::present::why::script_label;
use crate::present::{Notation, say, tr};
use crate::simulator::place_today;
use crate::simulator::{Request, SeekTo};
use crate::syntax::Scope;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{CAPTION, CHIP, plain, semibold, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout, capitalized};
use crate::ui::panels::drawer::linked_row;
use crate::ui::panels::view::Editor;

pub(super) const LINE: f32 = 20.0;

type ListRow<'a> = (String, (FontId, Color32), Option<&'a Place>);

/// `tools` is the unused end of the tab bar `tabs`, for this tab's buttons.
pub(crate) fn show(ui: &mut Ui, editor: &mut Editor<'_>, tabs: &Ui, mut tools: RowLayout) {
    let (tokens, rect) = (tokens(ui), ui.max_rect());
    let has_room = tools.0.width() > 210.0;
    for (label, icon, command) in [
        (tr!("inside-next"), Icon::Right, Request::Seek(SeekTo::NextTile)),
        (tr!("inside-previous"), Icon::Left, Request::Seek(SeekTo::PreviousTile)),
    ] {
        let button =
            Button::new(&label).icon(icon).text_size(CAPTION).emphasis(Emphasis::Soft).round();
        if button.labelled_if(has_room).right_in(tabs, &mut tools, 26.0).clicked() {
            editor.send(command);
        }
    }
    let (left, right) = rect.split_left_right_at_fraction(0.75);
    breakpoints::show(&mut column(ui, right, &tr!("stops-title"), true), editor);
    let session = editor.session;
    let Some(step) = session.tile_step().filter(|_| session.seek_target().is_none()) else {
        let hint = if session.seek_target().is_some() {
            tr!("inside-looking")
        } else {
            tr!("inside-hint")
        };
        let mut ui = widgets::region(ui, left.shrink2(egui::vec2(0.0, 8.0)), "hint");
        ui.label(egui::RichText::new(hint).font(plain(CHIP)).color(tokens.muted));
        return;
    };
    let view = &*step.view;
    let (calls, rest) = left.split_left_right_at_fraction(0.28);
    let (tile, requests) = rest.split_left_right_at_fraction(0.62);
    let position =
        tr!("inside-position", tick = view.world.tick, tile = step.index + 1, count = step.count);
    list(&mut column(ui, calls, &position, false), editor, &call_rows(ui, view));
    list(&mut column(ui, tile, &tr!("inside-tile"), true), editor, &tile_rows(ui, view));
    list(&mut column(ui, requests, &tr!("inside-requests"), true), editor, &request_rows(ui, view));
}

/// Reveals the current tile each time that stepping moves to another.
pub(crate) fn reveal_current_tile(editor: &mut Editor<'_>) {
    let step = editor.session.tile_step();
    let position = step.map(|step| (step.view.world.tick, step.index));
    if std::mem::replace(&mut editor.view.shown_tile, position) != position
        && let Some(place) = step.and_then(|step| step.view.calls.last())
        && let Some(Place { script: Some(script), line }) = in_current_script(editor, place)
    {
        editor.reveal(script, Some(line as usize));
    }
}

/// Maps a place in the tick being stepped through to the script as it has been edited since.
fn in_current_script(editor: &Editor<'_>, place: &Place) -> Option<Place> {
    place_today(place, &editor.session.tile_step()?.view.world, editor.world())
}

/// The lines of `script` on the call stack, each with whether it is the innermost. Empty if the
/// script has been edited since that tick.
pub(crate) fn running_lines(editor: &Editor<'_>, script: ScriptRef) -> Vec<(usize, bool)> {
    let Some(TileView { world, calls, .. }) = editor.session.tile_step().map(|it| &*it.view) else {
        return Vec::new();
    };
    let (name, current) = (editor.world().script_name(script), editor.world().script(script));
    let is_here = |place: &Place| {
        place.script.as_ref() == Some(&name)
            && world.require_script(&name).is_ok_and(|it| world.script(it).tiles == current.tiles)
    };
    (1..)
        .zip(calls)
        .filter(|(_, it)| is_here(it))
        .map(|(depth, it)| (it.line as usize, depth == calls.len()))
        .collect()
}

fn column(ui: &mut Ui, rect: Rect, title: &str, has_edge: bool) -> Ui {
    let tokens = tokens(ui);
    if has_edge {
        ui.painter().vline(
            rect.left(),
            rect.y_range().shrink(4.0),
            Stroke::new(1.0, tokens.hairline),
        );
    }
    let inner = Rect::from_x_y_ranges(
        rect.left() + if has_edge { 12.0 } else { 0.0 }..=rect.right() - 6.0,
        rect.y_range(),
    );
    let mut column = widgets::region(ui, inner, rect.left() as i32);
    let row = widgets::next_row(&mut column, 24.0);
    widgets::label(&column, row, title, semibold(CHIP), tokens.ink);
    column
}

fn list(ui: &mut Ui, editor: &mut Editor<'_>, rows: &[ListRow<'_>]) {
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show_rows(
        ui,
        LINE,
        rows.len(),
        |ui, visible| {
            for (text, style, place) in &rows[visible] {
                let row = widgets::next_row(ui, LINE);
                let place = place.and_then(|place| in_current_script(editor, place));
                linked_row(ui, editor, row, text, style.clone(), place.as_ref());
            }
        },
    );
}

/// Innermost first.
fn call_rows<'a>(ui: &Ui, view: &'a TileView) -> Vec<ListRow<'a>> {
    let entry = |(depth, place): (usize, &'a Place)| {
        let words = match &place.script {
            Some(script) => tr!("inside-call", script = script_label(script), line = place.line),
            None => tr!("inside-alone"),
        };
        match depth {
            0 => (words, (semibold(CHIP), tokens(ui).accent), Some(place)),
            _ => {
                (tr!("inside-called-by", place = words), (plain(CHIP), tokens(ui).ink), Some(place))
            }
        }
    };
    view.calls.iter().rev().enumerate().map(entry).collect()
}

fn tile_rows<'a>(ui: &Ui, view: &'a TileView) -> Vec<ListRow<'a>> {
    let (world, tokens, place) = (&view.world, tokens(ui), view.calls.last());
    let script = place.and_then(|place| world.require_script(place.script.as_ref()?).ok());
    let me = script.map_or(world.root(), |it| it.player);
    let notation = Notation::Tiles(world);
    let slots = view.slots.iter().map(|(tile, value)| {
        let tile = sentence(Scope::of_player(world, me), me, &Fragment::Value(tile.clone()));
        (
            tr!("inside-slot", tile = tile, value = notation.value(value)),
            (plain(CHIP), tokens.ink),
            None,
        )
    });
    let results = view.results.iter().map(|event| {
        let (words, tone) = notation.event(event, place, world.tick);
        let ink = if tone == Tone::Fault { tokens.fault.text } else { tokens.accent };
        (capitalized(&say(&words)), (semibold(CHIP), ink), None)
    });
    let text = (
        notation.line(&view.line, place.and_then(|it| it.script.as_ref())),
        (semibold(CHIP), tokens.ink),
        place,
    );
    [text].into_iter().chain(slots).chain(results).collect()
}

fn request_rows<'a>(ui: &Ui, view: &'a TileView) -> Vec<ListRow<'a>> {
    let ((shown, count), tokens) = (&view.requests, tokens(ui));
    let last = match count - shown.len() {
        0 => shown.is_empty().then(|| tr!("inside-nothing")),
        more => Some(tr!("and-more", count = more)),
    };
    let requests = shown.iter().map(|it| {
        (
            say(&Notation::Tiles(&view.world).request_made(it)),
            (plain(CHIP), tokens.paused.text),
            None,
        )
    });
    requests.chain(last.map(|words| (words, (plain(CHIP), tokens.muted), None))).collect()
}
