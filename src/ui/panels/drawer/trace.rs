//! The Trace tab: the last ticks, in the words of the tiles.

use egui::{ScrollArea, Ui};

use super::linked_row;
use crate::engine::TraceLevel;
use crate::present::narration::Tone;
use crate::present::tr;
use crate::simulator::Request;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{CAPTION, CHIP, bold, plain, semibold, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};
use crate::ui::panels::view::Editor;

const LINE: f32 = 19.0;

/// `tools` is the unused end of the tab bar `tabs`, for this tab's buttons.
pub(super) fn show(ui: &mut Ui, editor: &mut Editor<'_>, tabs: &Ui, mut tools: RowLayout) {
    let (tokens, pages) = (tokens(ui), &editor.session.journal().trace);
    let world = editor.world();
    let (label, shows_tiles) =
        (tr!("trace-every-tile"), editor.session.trace() == TraceLevel::Tiles);
    let toggle = Button::new(&label).text_size(CAPTION).round();
    let toggle =
        if shows_tiles { toggle.icon(Icon::Check).emphasis(Emphasis::Soft) } else { toggle };
    if toggle.right_in(tabs, &mut tools, 24.0).on_hover_text(tr!("trace-every-tile-help")).clicked()
    {
        editor.send(Request::SetTraceLevel(if shows_tiles {
            TraceLevel::Calls
        } else {
            TraceLevel::Tiles
        }));
    }
    if pages.is_empty() {
        let row = widgets::next_row(ui, 28.0);
        widgets::label(ui, row, &tr!("trace-empty"), plain(CHIP), tokens.muted);
        return;
    }
    let count = pages.iter().map(|page| page.lines(world).len()).sum();
    ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).show_rows(
        ui,
        LINE,
        count,
        |ui, visible| {
            let lines = pages.iter().flat_map(|page| {
                page.lines(world).iter().enumerate().map(move |(index, line)| (page, index, line))
            });
            for (row_index, (page, index, line)) in
                lines.skip(visible.start).take(visible.len()).enumerate()
            {
                let mut row = RowLayout(widgets::next_row(ui, LINE));
                let margin = row.left([96.0, LINE], line.indent as f32 * 18.0);
                if index == 0 && visible.start + row_index > 0 {
                    ui.painter().hline(
                        ui.max_rect().x_range(),
                        margin.top(),
                        egui::Stroke::new(1.0, tokens.hairline),
                    );
                }
                // Repeat the tick number when its first line has scrolled away.
                if index == 0 || (row_index == 1 && index > 1) {
                    let tick = page.report.tick;
                    let heading = if page.is_between_ticks {
                        tr!("trace-after-tick", tick = tick)
                    } else {
                        tr!("story-tick", tick = tick)
                    };
                    widgets::label(
                        ui,
                        margin,
                        &heading,
                        bold(CHIP),
                        if index == 0 { tokens.accent } else { tokens.muted },
                    );
                }
                let style = match line.tone {
                    Tone::Run => (semibold(CHIP), tokens.ink),
                    Tone::Output => (semibold(CHIP), tokens.accent),
                    Tone::Request => (plain(CHIP), tokens.paused.text),
                    Tone::Fault => (semibold(CHIP), tokens.fault.text),
                    Tone::Plain => (plain(CHIP), tokens.muted),
                };
                linked_row(ui, editor, row.0, &line.text, style, line.place.as_ref());
            }
        },
    );
}
