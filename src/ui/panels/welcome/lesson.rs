//! What an example teaches, and something to try with it.

use std::ops::ControlFlow;

use egui::{Context, Id, Modal, RichText};

use crate::present::{say_key, tr};
use crate::simulator::examples::Example;
use crate::ui::kit::modal;
use crate::ui::kit::tokens::{BODY, bold, tokens};
use crate::ui::kit::widgets::Emphasis;

pub(super) enum Answer {
    OpenExample,
    Close,
}

pub(super) fn show(context: &Context, example: &Example) -> ControlFlow<Answer> {
    let dialog = Modal::new(Id::unique("lesson")).frame(modal::frame(context));
    let shown = dialog.show(context, |ui| {
        modal::begin(ui);
        modal::heading(ui, &say_key(&example.key("example"), &[]).unwrap_or_default());
        for (heading, text) in [tr!("lesson-idea"), tr!("lesson-try")].iter().zip(texts(example)) {
            ui.add_space(6.0);
            ui.label(RichText::new(heading).font(bold(BODY)).color(tokens(ui).ink));
            modal::paragraph(ui, &text);
        }
        let open = (tr!("lesson-open"), Emphasis::Primary, Answer::OpenExample);
        modal::buttons(ui, [open, (tr!("close"), Emphasis::Outline, Answer::Close)])
    });
    if shown.should_close() { ControlFlow::Break(Answer::Close) } else { shown.inner }
}

/// The idea, and what to try. The puzzles share the second.
fn texts(example: &Example) -> [String; 2] {
    let key = example.key("lesson");
    let to_try = say_key(&format!("{key}.try"), &[]).unwrap_or_else(|| tr!("lesson-guess"));
    [say_key(&key, &[]).unwrap_or_default(), to_try]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::simulator::examples::EXAMPLES;

    #[test]
    fn the_manual_has_the_same_lessons() {
        let page = include_str!("../../../../docs/lessons.md");
        // Leaves out the target of each link.
        let parts = page.split("](").map(|part| {
            part.split_once(".md#").map_or(part, |(_, it)| it.split_once(')').unwrap().1)
        });
        let bare = |text: &str| text.replace(['`', '*', '[', '“', '”', '.'], "").replace('’', "'");
        let page = bare(&parts.collect::<String>());
        for example in EXAMPLES {
            let [idea, to_try] = texts(example).map(|text| bare(&text));
            let row = match example.group {
                "control" => format!("| {idea} |\n"),
                _ => format!("| {idea} | {to_try} |\n"),
            };
            assert!(page.contains(&row) && page.contains(&to_try), "{}: {row}", example.id);
        }
    }
}
