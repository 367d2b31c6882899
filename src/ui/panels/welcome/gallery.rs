//! The examples, as cards in groups.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use egui::{Align2, Rect, Sense, Stroke, Ui, vec2};

use super::lesson::{self, Answer};
use super::{GAP, round_corners};
use crate::present::{Language, say_key, tr};
use crate::simulator::examples::{EXAMPLES, Example};
use crate::ui::command::{Command, Destination};
use crate::ui::kit::tokens::{BODY, CARD, CHIP, HEADING, PANEL_RADIUS, bold, plain, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};
use crate::ui::panels::stage::{Textures, Thumbnail};

const NARROWEST_CARD: f32 = 236.0;
const CAPTION_HEIGHT: f32 = 58.0;

#[derive(Default)]
pub(super) struct Gallery {
    /// By index in [`EXAMPLES`]. One is made each frame, so that the window stays responsive.
    thumbnails: BTreeMap<usize, Option<Thumbnail>>,
    /// The language of the words in the thumbnails.
    language: Language,
    /// The example whose lesson is open.
    lesson: Option<usize>,
    /// A visible card that has no thumbnail yet.
    wanted: Option<usize>,
    textures: Textures,
}

impl Gallery {
    pub(super) fn show(&mut self, ui: &mut Ui, margin: f32) -> Option<Command> {
        if self.language != Language::current() {
            self.language = Language::current();
            self.thumbnails.clear();
        }
        if let Some(index) = self.wanted.take() {
            self.thumbnails.insert(index, thumbnail_of(&EXAMPLES[index]));
        }
        let row = |ui: &mut Ui, height| widgets::next_row(ui, height).shrink2(vec2(margin, 0.0));
        let room = ui.available_width() - 2.0 * margin + GAP;
        let columns = ((room / (NARROWEST_CARD + GAP)) as usize).max(1);
        let width = (room / columns as f32 - GAP).floor();
        // This aspect ratio shows the middle of a stage, between its hint and its buttons.
        let size = vec2(width, (width * 0.53).round() + CAPTION_HEIGHT);

        let (numbered, mut chosen): (Vec<_>, _) = (EXAMPLES.iter().enumerate().collect(), None);
        for group in numbered.chunk_by(|a, b| a.1.group == b.1.group) {
            let rect = row(ui, 54.0).translate(vec2(0.0, 4.0));
            heading(ui, rect, group[0].1.group);
            for (line, examples) in group.chunks(columns).enumerate() {
                ui.add_space(if line == 0 { 0.0 } else { GAP });
                let mut cards = RowLayout(row(ui, size.y));
                for &(index, _) in examples {
                    chosen = self.card(ui, cards.left(size, GAP), index).or(chosen);
                }
            }
        }
        ui.add_space(2.0 * GAP);
        if self.wanted.is_some() {
            ui.ctx().request_repaint();
        }
        self.show_lesson(ui).or(chosen)
    }

    fn show_lesson(&mut self, ui: &Ui) -> Option<Command> {
        let index = self.lesson?;
        let ControlFlow::Break(answer) = lesson::show(ui.ctx(), &EXAMPLES[index]) else {
            return None;
        };
        self.lesson = None;
        matches!(answer, Answer::OpenExample).then_some(Command::Leave(Destination::Example(index)))
    }

    fn card(&mut self, ui: &Ui, rect: Rect, index: usize) -> Option<Command> {
        let (tokens, painter) = (tokens(ui), ui.painter());
        let [title, about] = title_and_description(&EXAMPLES[index].key("example"));
        let response = widgets::control(ui, rect, &title, Sense::click());
        let (picture, caption) = rect.split_top_bottom_at_y(rect.bottom() - CAPTION_HEIGHT);
        if ui.is_rect_visible(rect) {
            painter.rect_filled(rect, 0.0, tokens.panel);
            match self.thumbnails.get(&index) {
                // A puzzle's question is at the top of its stage, and must not be cut off.
                Some(Some(thumbnail)) if EXAMPLES[index].group == "control" => {
                    thumbnail.paint(painter, picture, &mut self.textures)
                }
                Some(Some(thumbnail)) => thumbnail.fill(painter, picture, &mut self.textures),
                Some(None) => {}
                None => self.wanted = self.wanted.or(Some(index)),
            }
            let edge = match response.hovered() || response.has_focus() {
                true => Stroke::new(2.0, tokens.accent),
                false => Stroke::new(1.0, tokens.hairline),
            };
            round_corners(ui, rect, PANEL_RADIUS, tokens.app, edge);
            let (upper, lower) =
                caption.shrink2(vec2(13.0, 8.0)).split_top_bottom_at_fraction(0.52);
            widgets::text(painter, upper, &title, bold(CARD), tokens.ink);
            widgets::text(painter, lower, &about, plain(CHIP), tokens.muted);
        }
        let (label, name) = (tr!("lesson"), tr!("lesson-of", title = title.as_str()));
        let button = Button::new(&label).named(&name).emphasis(Emphasis::Outline);
        let corner =
            Align2::RIGHT_BOTTOM.align_size_within_rect(button.size(ui, 28.0), picture.shrink(6.0));
        if button.at(ui, corner).clicked() {
            self.lesson = Some(index);
        }
        response.clicked().then_some(Command::Leave(Destination::Example(index)))
    }
}

fn thumbnail_of(example: &Example) -> Option<Thumbnail> {
    let opened = example.open().ok()?;
    Some(Thumbnail::after(opened.document, example.pictured_tick))
}

fn title_and_description(key: &str) -> [String; 2] {
    ["", ".about"].map(|attribute| say_key(&format!("{key}{attribute}"), &[]).unwrap_or_default())
}

fn heading(ui: &Ui, rect: Rect, group: &str) {
    let (tokens, [title, about]) =
        (tokens(ui), title_and_description(&format!("example-group-{group}")));
    let used = widgets::label(ui, rect, &title, bold(HEADING), tokens.ink);
    let rest = rect.with_min_x(used.right() + GAP);
    widgets::text(ui.painter(), rest, &about, plain(BODY), tokens.muted);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_example_and_group_has_a_title_and_a_line() {
        for Example { id, group, .. } in EXAMPLES {
            for key in [id.replace('/', "-"), format!("group-{group}")] {
                assert!(
                    !title_and_description(&format!("example-{key}")).contains(&String::new()),
                    "{key}"
                );
            }
        }
    }
}
