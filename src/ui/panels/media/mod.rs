//! The list of the project's pictures and sounds, with the size and the uses of each.

mod entry;
mod row;

use egui::{Rect, ScrollArea, Ui, vec2};
use entry::Entry;

use super::costumes::Thumbnails;
use super::popover::Flow;
use super::view::Editor;
use crate::base::message;
use crate::edit::media;
use crate::present::tr;
use crate::simulator::Revision;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{BODY, HEADING, bold, plain, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};

/// Ticks change what players wear, but a crowd is too slow to search on every frame.
const SECONDS_BETWEEN_SEARCHES: f64 = 1.0;

#[derive(Default)]
struct List {
    entries: Vec<Entry>,
    /// The revision and the time at which `entries` were found.
    found_at: Option<(Revision, f64)>,
    thumbnails: Thumbnails,
}

pub(super) fn open(editor: &mut Editor<'_>, anchor: Rect) {
    let mut list = List::default();
    editor.open_below(anchor, move |ui, editor, _| {
        list.refresh(editor);
        egui::Frame::new().inner_margin(8).show(ui, |ui| list.show(ui, editor, anchor)).inner
    });
}

impl List {
    fn refresh(&mut self, editor: &Editor<'_>) {
        let (revision, now) = (editor.session.revision(), editor.context.time());
        let is_fresh = |(then, time)| then == revision && now < time + SECONDS_BETWEEN_SEARCHES;
        if !self.found_at.is_some_and(is_fresh) {
            (self.entries, self.found_at) = (Entry::all(editor.document()), Some((revision, now)));
        }
    }

    fn show(&mut self, ui: &mut Ui, editor: &mut Editor<'_>, anchor: Rect) -> Flow {
        let (room, tokens, mut flow) = (ui.content_rect().size(), tokens(ui), Flow::Stay);
        ui.set_width((room.x - 64.0).min(760.0));
        let mut header = RowLayout(widgets::next_row(ui, 34.0));
        if Button::icon_only(Icon::Close, &tr!("close")).right_in(ui, &mut header, 34.0).clicked() {
            flow = Flow::Close;
        }
        widgets::label(ui, header.0, &tr!("media-title"), bold(HEADING), tokens.ink);
        if self.entries.is_empty() {
            let rect = widgets::next_row(ui, 40.0);
            widgets::label(ui, rect, &tr!("media-none"), plain(BODY), tokens.muted);
            return flow;
        }

        self.thumbnails.begin_frame();
        let height = (room.y - 290.0).clamp(row::HEIGHT, 9.5 * row::HEIGHT);
        let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        area.show_rows(ui, row::HEIGHT, self.entries.len(), |ui, visible| {
            for entry in &self.entries[visible] {
                let rect = widgets::next_row(ui, row::HEIGHT);
                let clear_of_scroll_bar = rect.with_max_x(rect.right() - 12.0);
                let ui =
                    widgets::region(ui, clear_of_scroll_bar, (entry.kind() as u8, &entry.name));
                if row::show(&ui, editor, entry, &mut self.thumbnails, anchor) == Flow::Close {
                    flow = Flow::Close;
                }
            }
        });
        if self.entries.iter().any(Entry::may_be_used) {
            widgets::banner(ui, tokens.paused, Icon::Help, &tr!("media-may-be-used"), 0.0);
        }
        self.footer(ui, editor);
        flow
    }

    fn footer(&self, ui: &mut Ui, editor: &mut Editor<'_>) {
        let mut row = RowLayout(widgets::next_row(ui, 40.0).shrink2(vec2(2.0, 0.0)));
        let count = self.entries.iter().filter(|entry| entry.uses.is_empty()).count();
        let label = tr!("media-remove-unused", count = count);
        let emphasis = if count > 0 { Emphasis::Danger } else { Emphasis::Outline };
        let button = Button::new(&label).icon(Icon::Delete).emphasis(emphasis);
        if button.enabled(count > 0).right_in(ui, &mut row, 36.0).clicked() {
            let removing = media::remove_unused(editor.document());
            editor.attempt(removing.ok_or_else(|| message!("media-all-used")));
        }
        let bytes = self.entries.iter().map(|entry| entry.file_bytes).sum();
        let total = tr!("media-total", size = entry::file_size(bytes));
        widgets::label(ui, row.0, &total, bold(BODY), tokens(ui).ink);
    }
}
