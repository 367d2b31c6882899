//! The dialog that records a sound. The microphone is open only between Record and Stop.

mod take;
mod waveform;

use std::ops::ControlFlow;

use egui::{Id, Key, Modifiers, Response, Ui};
use take::Take;

use crate::base::{Message, Name, limits, message};
use crate::model::Preview;
use crate::platform::microphone::{Device, Ending, Heard, Microphone};
use crate::present::{say, tr};
use crate::ui::command::{Answered, Command};
use crate::ui::kit::art::Icon;
use crate::ui::kit::modal::{buttons, heading, is_in_front, ring_if_focused};
use crate::ui::kit::tokens::{BODY, plain, semibold, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};
use crate::ui::panels::sounds;

const BUTTON_HEIGHT: f32 = 38.0;

pub(crate) struct Recorder {
    device: Option<Device>,
    recording: Option<Recording>,
    /// The last one that was finished. It stays until another has been.
    take: Option<Take>,
    playing_since: Option<f64>,
    problem: Option<Message>,
    name: String,
}

struct Recording {
    microphone: Microphone,
    /// `None` while the microphone is being asked for.
    take: Option<Take>,
}

impl Recorder {
    pub(crate) fn new(device: Option<Device>) -> Self {
        let name = String::new();
        Self { device, recording: None, take: None, playing_since: None, problem: None, name }
    }

    /// `commands` gets what is to be played while the dialog stays open.
    pub(crate) fn show(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) -> Answered {
        self.listen();
        // Escape stops the sound. Only Cancel throws a recording away.
        let has_sound = self.take.is_some() || self.recording.is_some();
        if has_sound && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)) {
            self.stop_playing(commands);
            if self.recording.is_some() {
                self.stop_recording(Ending::Stopped);
            }
        }
        let seconds = self.take.as_ref().map_or(0.0, Take::kept_seconds);
        self.playing_since.take_if(|since| ui.time() - *since >= seconds);
        if self.recording.is_some() || self.playing_since.is_some() {
            ui.request_repaint();
        }

        heading(ui, &tr!("recorder-title"));
        let hint = widgets::next_row(ui, 22.0);
        widgets::label(ui, hint, &self.hint(), plain(BODY), tokens(ui).ink);
        self.show_waveform(ui);
        self.show_transport(ui, commands);
        if let Some(problem) = &self.problem {
            widgets::banner(ui, tokens(ui).fault, Icon::Warning, &say(problem), 0.0);
        }
        let answer = self.show_name_and_buttons(ui);
        if answer.is_break() {
            self.stop_playing(commands);
        }
        answer
    }

    fn listen(&mut self) {
        let Some(Recording { microphone, take }) = &mut self.recording else { return };
        let Heard { rate, samples, ending } = microphone.read();
        if let Some(rate) = rate {
            take.get_or_insert_with(|| Take::new(rate)).extend(&samples);
        }
        if let Some(ending) = ending {
            self.stop_recording(ending);
        }
    }

    fn stop_recording(&mut self, ending: Ending) {
        let take = self.recording.take().and_then(|recording| recording.take?.finish());
        self.problem = match ending {
            Ending::Failed(error) => Some(error.into()),
            _ if take.as_ref().is_some_and(Take::is_silent) => Some(message!("recorder-silent")),
            Ending::Full => {
                Some(message!("recorder-full", minutes = limits::MICROPHONE_SECONDS / 60))
            }
            Ending::Stopped => None,
        };
        self.take = take.or(self.take.take());
    }

    fn stop_playing(&mut self, commands: &mut Vec<Command>) {
        commands.extend(self.playing_since.take().map(|_| Command::PreviewSound(Preview::Silence)));
    }

    fn hint(&self) -> String {
        match (&self.recording, &self.take) {
            (Some(Recording { take: None, .. }), _) => tr!("recorder-asking"),
            (Some(_), _) => tr!("recorder-recording"),
            (None, Some(_)) => tr!("recorder-trim"),
            (None, None) => tr!("recorder-ready"),
        }
    }

    fn show_waveform(&mut self, ui: &mut Ui) {
        let rect = widgets::next_row(ui, 130.0);
        let area = waveform::well(ui, rect);
        match (&self.recording, &mut self.take) {
            (Some(Recording { take: Some(take), .. }), _) => waveform::live(ui, area, take),
            (None, Some(take)) => {
                waveform::trimmer(ui, area, take, self.playing_since.map(|since| ui.time() - since))
            }
            _ => {}
        }
    }

    fn show_transport(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let mut row = RowLayout(widgets::next_row(ui, BUTTON_HEIGHT + 8.0));
        let shown = self.recording.as_ref().map_or(self.take.as_ref(), |it| it.take.as_ref());
        let length = sounds::length_text(Some(shown.map_or(0.0, Take::kept_seconds)));
        let place = row.right([56.0, 24.0], 14.0);
        widgets::label(ui, place, &length, semibold(BODY), tokens(ui).ink);
        if self.recording.is_some() || self.take.is_none() {
            waveform::level_meter(ui, row.right([220.0, 20.0], 0.0), shown);
        }

        let mut button = |label: String, icon, emphasis| {
            let button = Button::new(&label).icon(icon).text_size(BODY).emphasis(emphasis);
            let response = button.left_in(ui, &mut row, BUTTON_HEIGHT);
            ring_if_focused(ui, &response);
            response
        };
        if self.recording.is_some() {
            if offer_focus(ui, button(tr!("recorder-stop"), Icon::Stop, Emphasis::Danger)).clicked()
            {
                self.stop_recording(Ending::Stopped);
            }
            return;
        }
        let record = match &self.take {
            None => {
                offer_focus(ui, button(tr!("recorder-record"), Icon::Microphone, Emphasis::Primary))
            }
            Some(take) => {
                if self.playing_since.is_some() {
                    let stop = button(tr!("recorder-stop"), Icon::Stop, Emphasis::Soft);
                    if offer_focus(ui, stop).clicked() {
                        self.stop_playing(commands);
                    }
                } else if button(tr!("recorder-play"), Icon::Play, Emphasis::Soft).clicked() {
                    commands.push(Command::PreviewSound(Preview::Clip(take.kept_clip())));
                    self.playing_since = Some(ui.time());
                }
                let again = tr!("recorder-again");
                let again = Button::new(&again).icon(Icon::Microphone).text_size(BODY);
                // Apart from Play, whose width changes as it becomes Stop.
                let response = again.right_in(ui, &mut row, BUTTON_HEIGHT);
                ring_if_focused(ui, &response);
                response
            }
        };
        if record.clicked() {
            self.stop_playing(commands);
            self.problem = None;
            self.recording =
                Some(Recording { microphone: Microphone::open(self.device), take: None });
            ui.request_repaint();
        }
    }

    fn show_name_and_buttons(&mut self, ui: &mut Ui) -> Answered {
        let (rect, id) = (widgets::next_row(ui, 34.0), Id::unique("recording's name"));
        let field = widgets::text_field(ui, rect, id, &mut self.name, &tr!("recorder-name"), None);
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let cancel = (tr!("cancel"), Emphasis::Outline, false);
        let Some(take) = self.take.as_ref().filter(|_| self.recording.is_none()) else {
            return buttons(ui, [cancel]).map_break(|_| None);
        };
        let answer = buttons(ui, [(tr!("recorder-keep"), Emphasis::Primary, true), cancel]);
        let keep = || Command::KeepRecording(self.name(), take.kept_clip());
        if is_entered { ControlFlow::Break(true) } else { answer }
            .map_break(|keeps| keeps.then(keep))
    }

    fn name(&self) -> Name {
        const LONGEST: usize = 40;
        let typed: String = self.name.trim().chars().take(LONGEST).collect();
        Name::checked(&typed).unwrap_or_else(|_| Name::new(&tr!("recorder-default-name")))
    }
}

/// So that Space or Enter starts and stops a recording.
fn offer_focus(ui: &Ui, button: Response) -> Response {
    if ui.memory(|memory| memory.focused().is_none()) && is_in_front(ui) {
        button.request_focus();
    }
    button
}
