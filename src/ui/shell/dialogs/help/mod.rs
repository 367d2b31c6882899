//! The Help dialog: picture cards that can add their tiles, and the list of keys.

mod adding;
mod cards;
mod keys;
mod sample;

use std::ops::ControlFlow;

use egui::{Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, vec2};

use crate::base::{Message, Name};
use crate::present::{say, tr};
use crate::ui::command::{Answered, Command, Destination};
use crate::ui::kit::modal::{buttons, heading, paragraph, ring_if_focused};
use crate::ui::kit::tokens::{BUTTON_RADIUS, CHIP, semibold, tokens};
use crate::ui::kit::widgets::{self, Emphasis};
pub(crate) use cards::CARDS;
use sample::{PICTURE_SHAPE, Sample};

pub(crate) struct Help {
    page: Page,
    /// The player that a card's tiles would go to. `None` if the World is selected.
    player: Option<Name>,
    /// One for each card so far. A frame makes at most one, so that Help opens at once.
    samples: Vec<Result<Sample, Message>>,
}

#[derive(Clone, Copy)]
enum Page {
    Cards,
    Card(usize),
    Keys,
}

/// What a button of Help does.
enum Answer {
    Turn(Page),
    Close(Option<Command>),
}

impl Help {
    pub(crate) fn new(player: Option<Name>) -> Self {
        Self { page: Page::Cards, player, samples: Vec::new() }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Answered {
        if let Some(card) = CARDS.get(self.samples.len()) {
            self.samples.push(Sample::of(card));
            ui.request_repaint();
        }
        ui.set_width((ui.content_rect().width() - 80.0).min(760.0));
        let body = ScrollArea::vertical().max_height(ui.content_rect().height() - 190.0);
        let close = |emphasis| (tr!("close"), emphasis, Answer::Close(None));
        let back = (tr!("help-all-cards"), Emphasis::Outline, Answer::Turn(Page::Cards));
        let answer = match self.page {
            Page::Cards => {
                heading(ui, &tr!("help-cards-title"));
                let chosen = body.show(ui, |ui| self.show_gallery(ui)).inner;
                let tour = Answer::Close(Some(Command::Leave(Destination::Tour)));
                let answers = [
                    close(Emphasis::Primary),
                    (tr!("take-the-tour"), Emphasis::Warm, tour),
                    (tr!("help-title"), Emphasis::Outline, Answer::Turn(Page::Keys)),
                ];
                let pressed = buttons(ui, answers).break_value();
                chosen.map(|index| Answer::Turn(Page::Card(index))).or(pressed)
            }
            Page::Card(index) => {
                heading(ui, &CARDS[index].title());
                paragraph(ui, &CARDS[index].explanation());
                body.id_salt(index).show(ui, |ui| self.show_card(ui, index));
                let adding = Answer::Close(Some(Command::AddHelpCard(index)));
                let add = (self.label_for_adding(index), Emphasis::Primary, adding);
                buttons(ui, [add, back]).break_value()
            }
            Page::Keys => {
                heading(ui, &tr!("help-title"));
                body.id_salt("keys").show(ui, keys::show);
                buttons(ui, [close(Emphasis::Primary), back]).break_value()
            }
        };
        match answer {
            Some(Answer::Close(command)) => return ControlFlow::Break(command),
            Some(Answer::Turn(page)) => {
                self.page = page;
                ui.request_repaint();
            }
            None => {}
        }
        ControlFlow::Continue(())
    }

    fn label_for_adding(&self, index: usize) -> String {
        match (&self.player, self.samples.get(index)) {
            (Some(name), _) => tr!("help-add-tiles", name = name),
            (None, Some(Ok(it))) => tr!("help-add-player", name = &it.world[it.player].name),
            (None, _) => tr!("add"),
        }
    }

    /// Returns the index of the card that was clicked.
    fn show_gallery(&mut self, ui: &mut Ui) -> Option<usize> {
        const CAPTION_HEIGHT: f32 = 26.0;
        const MARGIN: f32 = 7.0;
        let columns = ((ui.available_width() / 170.0) as usize).max(1);
        let width = ui.available_width() / columns as f32;
        let size = vec2(width, (width - 2.0 * MARGIN) * PICTURE_SHAPE + MARGIN + CAPTION_HEIGHT);
        let corner = widgets::next_row(ui, size.y * CARDS.len().div_ceil(columns) as f32).min;
        let (tokens, mut chosen) = (tokens(ui), None);
        for (index, card) in CARDS.iter().enumerate() {
            let place = vec2((index % columns) as f32, (index / columns) as f32) * size;
            let (rect, title) = (Rect::from_min_size(corner + place, size), card.title());
            let response = widgets::control(ui, rect.shrink(3.0), &title, Sense::click());
            let fill = widgets::hover_fill(tokens.panel, &response);
            ui.painter().rect(response.rect, BUTTON_RADIUS, fill, Stroke::NONE, StrokeKind::Inside);
            let (picture, caption) = rect.split_top_bottom_at_y(rect.bottom() - CAPTION_HEIGHT);
            if let Some(Ok(sample)) = self.samples.get_mut(index) {
                let picture = picture.shrink(MARGIN).with_max_y(picture.bottom());
                sample.paint_picture(ui.painter(), picture);
            }
            widgets::centered_text(ui.painter(), caption, &title, semibold(CHIP), tokens.ink);
            ring_if_focused(ui, &response);
            chosen = chosen.or(response.clicked().then_some(index));
        }
        chosen
    }

    /// The picture, with the scripts beside it.
    fn show_card(&mut self, ui: &mut Ui, index: usize) {
        match self.samples.get_mut(index) {
            Some(Ok(sample)) => {
                let width = ui.available_width() * 0.36;
                ui.horizontal_top(|ui| {
                    let (_, picture) = ui.allocate_space(vec2(width, width * PICTURE_SHAPE));
                    sample.paint_picture(ui.painter(), picture);
                    ui.add_space(8.0);
                    ui.vertical(|ui| sample.show_scripts(ui));
                });
            }
            Some(Err(cause)) => paragraph(ui, &say(cause)),
            None => {}
        }
    }
}
