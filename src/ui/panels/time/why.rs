//! The panel that tells what last changed a value or a status.

use egui::{Rect, RichText, Sense, Ui, vec2};

use crate::engine::{Author, Member, Place, ValueChange, ValueChanges};
use crate::model::PlayerId;
use crate::present::tr;
use crate::present::why::{script_label, sentence, tile_behind};
use crate::simulator::{Finding, Request, SeekTo};
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{BODY, CHIP, FIELD_RADIUS, plain, semibold, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout, capitalized};
use crate::ui::panels::popover::Flow;
use crate::ui::panels::view::Editor;

/// Opens the panel. `what` is the name by which the answer refers to the value.
pub(crate) fn ask(
    editor: &mut Editor<'_>,
    anchor: Rect,
    player: PlayerId,
    member: Member,
    what: String,
) {
    editor.send(Request::AskWhy(editor.world()[player].name.clone(), member));
    let what = capitalized(&what);
    editor.open_below(anchor, move |ui, editor, _| {
        ui.set_width(420.0);
        let Some(finding) = editor.session.why() else { return Flow::Stay };
        let what = what.as_str();
        let heading = match finding {
            Finding::Searching(tick) => tr!("why-searching", what = what, tick = *tick),
            Finding::SameSince(tick) => tr!("why-same", what = what, tick = *tick),
            Finding::Changed(it) if it.is_between_ticks => {
                tr!("why-changed-by-hand", what = what, tick = it.tick)
            }
            Finding::Changed(it) => tr!("why-changed", what = what, tick = it.tick),
        };
        ui.label(RichText::new(heading).font(semibold(BODY)).color(tokens(ui).ink));
        match finding {
            Finding::Changed(changes) => {
                list(ui, editor, changes, matches!(member, Member::Status(_)))
            }
            _ => Flow::Stay,
        }
    });
}

fn list(ui: &mut Ui, editor: &mut Editor<'_>, changes: &ValueChanges, is_of_status: bool) -> Flow {
    if let count @ 1.. = changes.count - changes.latest.len() as u64 {
        ui.label(
            RichText::new(tr!("why-earlier", count = count))
                .font(plain(CHIP))
                .color(tokens(ui).muted),
        );
    }
    let mut flow = Flow::Stay;
    for (index, change) in changes.latest.iter().enumerate() {
        let words = sentence(editor.world(), change, changes.tick, is_of_status);
        if ui.push_id(index, |ui| row(ui, editor, change, changes.tick, &words)).inner {
            flow = Flow::Close;
        }
    }
    if let [first, second] = changes.writers.as_slice() {
        let words = tr!("why-rivals", first = script_label(first), second = script_label(second));
        widgets::banner(ui, tokens(ui).paused, Icon::Warning, &words, 0.0);
    }
    flow
}

/// One change: its text reveals the tile, and its button rewinds to it. Returns whether clicked.
fn row(ui: &mut Ui, editor: &mut Editor<'_>, change: &ValueChange, tick: u64, words: &str) -> bool {
    let (tokens, tile) = (tokens(ui), tile_behind(change));
    let ink = if tile.is_some() { tokens.accent } else { tokens.ink };
    let galley =
        ui.painter().layout(words.to_owned(), plain(BODY), ink, ui.available_width() - 52.0);
    let mut row = RowLayout(widgets::next_row(ui, galley.size().y + 12.0));
    let name = tr!("why-go-there", change = words);
    let rewinds = Button::icon_only(Icon::Rewind, &name)
        .emphasis(Emphasis::Soft)
        .right_in(ui, &mut row, 28.0)
        .clicked();
    let response = widgets::control(
        ui,
        row.0,
        words,
        if tile.is_some() { Sense::click() } else { Sense::hover() },
    );
    ui.painter().rect_filled(row.0, FIELD_RADIUS, widgets::hover_fill(tokens.rail, &response));
    ui.painter().galley(row.0.min + vec2(8.0, 6.0), galley, ink);
    if rewinds {
        editor.send(match change.author {
            Author::Tile(Place { script: Some(_), .. }, started) => {
                Request::Seek(SeekTo::Tile { tick, index: started.saturating_sub(1) })
            }
            _ => Request::Seek(SeekTo::Tick(tick)),
        });
    }
    let is_chosen = rewinds || response.clicked();
    if let Some((script, line)) =
        tile.filter(|_| is_chosen).and_then(|it| Some((it.script.clone()?, it.line)))
    {
        editor.reveal(script, Some(line as usize));
    }
    is_chosen
}
