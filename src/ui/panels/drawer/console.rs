//! The Console tab: printed lines, the results of `check`, and a prompt that runs a typed line.

use egui::{FontId, Id, Key, Modifiers, ScrollArea, Ui};

use super::linked_row;
use crate::present::why::script_label;
use crate::present::{say, tr};
use crate::simulator::{ConsoleLine, Request};
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{CAPTION, CHIP, plain, semibold, tokens};
use crate::ui::kit::widgets::{self, Button, RowLayout, capitalized};
use crate::ui::panels::view::Editor;

#[derive(Default)]
pub(super) struct Prompt {
    text: String,
    /// Oldest first.
    history: Vec<String>,
    /// How many lines back in `history` the arrow keys have gone.
    history_offset: usize,
}

const LINE_HEIGHT: f32 = 19.0;

pub(super) fn show(ui: &mut Ui, editor: &mut Editor<'_>, tabs: &Ui, mut tools: RowLayout) {
    let (tokens, journal) = (tokens(ui), editor.session.journal());
    if Button::new(&tr!("console-clear"))
        .text_size(CAPTION)
        .round()
        .right_in(tabs, &mut tools, 24.0)
        .clicked()
    {
        editor.send(Request::ClearConsole);
    }
    let (passed, failed) = (journal.checks_passed, journal.checks_failed);
    if passed + failed > 0 {
        let (tint, icon) =
            if failed > 0 { (tokens.fault, Icon::Close) } else { (tokens.ticking, Icon::Check) };
        let mut bar = RowLayout(tools.right([(tools.0.width() - 12.0).min(360.0), 24.0], 0.0));
        tabs.painter().rect_filled(bar.0, 12.0, tint.text);
        icon.paint(tabs.painter(), bar.left([30.0, 24.0], 0.0).center(), 15.0, tint.fill);
        widgets::label(
            tabs,
            bar.0,
            &tr!("console-checks", passed = passed, failed = failed),
            semibold(CHIP),
            tint.fill,
        );
    }

    let (lines, field) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - 34.0);
    let area =
        ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).min_scrolled_height(0.0);
    area.show_rows(
        &mut widgets::region(ui, lines, "lines"),
        LINE_HEIGHT,
        journal.console.len(),
        |ui, visible| {
            for (_, line) in journal.console.range(visible) {
                let (text, style, place) = match line {
                    ConsoleLine::Typed(text) => {
                        (format!("> {text}"), (FontId::monospace(CHIP), tokens.muted), None)
                    }
                    ConsoleLine::Printed(text) => (text.clone(), (plain(CHIP), tokens.ink), None),
                    ConsoleLine::Omitted(count) => {
                        (tr!("and-more", count = *count), (plain(CHIP), tokens.muted), None)
                    }
                    ConsoleLine::Problem(cause, place) => {
                        let text = match place
                            .as_ref()
                            .and_then(|place| Some((place.script.as_ref()?, place.line)))
                        {
                            Some((script, line)) => tr!(
                                "console-problem",
                                script = script_label(script),
                                line = line,
                                cause = cause.clone()
                            ),
                            None => capitalized(&say(cause)),
                        };
                        (text, (semibold(CHIP), tokens.fault.text), place.as_ref())
                    }
                };
                let row = widgets::next_row(ui, LINE_HEIGHT);
                linked_row(ui, editor, row, &text, style, place);
            }
        },
    );
    if let Some(line) = editor.view.drawer.prompt.show(ui, field.shrink2(egui::vec2(0.0, 3.0))) {
        editor.send(Request::RunTyped(line));
    }
}

impl Prompt {
    /// Returns the line when Enter is pressed.
    fn show(&mut self, ui: &mut Ui, rect: egui::Rect) -> Option<String> {
        let id = Id::unique("console prompt");
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        let pressed =
            |key| has_focus && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let is_entered = pressed(Key::Enter);
        let history_offset = (self.history_offset + usize::from(pressed(Key::ArrowUp)))
            .saturating_sub(pressed(Key::ArrowDown).into())
            .min(self.history.len());
        if std::mem::replace(&mut self.history_offset, history_offset) != history_offset {
            self.text =
                self.history.get(self.history.len() - history_offset).cloned().unwrap_or_default();
            widgets::select_in_field(ui, id, &self.text, false);
        }
        widgets::text_field(
            ui,
            rect,
            id,
            &mut self.text,
            &tr!("console-prompt"),
            Some(Icon::Right),
        );
        let line =
            (is_entered && !self.text.trim().is_empty()).then(|| std::mem::take(&mut self.text))?;
        self.history_offset = 0;
        self.history.push(line.clone());
        Some(line)
    }
}
