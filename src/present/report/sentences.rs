//! One sentence for each thing that can happen in a tick.

use super::notation::Notation;
use crate::base::{Argument, Message, message};
use crate::engine::{Cause, Event, Place, QueueChange, QueueEffect, RunReason};
use crate::format::brief;
use crate::model::{Due, Input, Request, ScriptName};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Run,
    Output,
    Request,
    Fault,
}

impl Notation<'_> {
    /// `at` is the tile that the event belongs to.
    pub(crate) fn event(self, event: &Event, at: Option<&Place>, tick: u64) -> (Message, Tone) {
        match event {
            Event::Input(input) => {
                (message!("story-input", what = input_message(input)), Tone::Run)
            }
            Event::Ran(script, turn) => (run_message(self.script(script), *turn), Tone::Run),
            Event::LinesGoOn { line } => (message!("story-lines-go-on", line = *line), Tone::Run),
            Event::CallGoesOn(script, line) => (
                message!("story-call-goes-on", script = self.script(script), line = *line),
                Tone::Plain,
            ),
            Event::Waits(Due::Tick(tick)) => (message!("story-waits", tick = *tick), Tone::Request),
            Event::Waits(Due::Line) => (message!("story-waits-for-line"), Tone::Request),
            Event::Called(script) => {
                (message!("story-called", script = self.script(script)), Tone::Plain)
            }
            Event::Printed(text) => (message!("story-printed", text = text.as_str()), Tone::Output),
            Event::Sounded(name) => (message!("story-sounded", name = name.as_str()), Tone::Output),
            Event::CheckPassed => (message!("story-check-passed"), Tone::Output),
            Event::CheckFailed(why) => {
                (message!("story-check-failed", cause = why.clone()), Tone::Fault)
            }
            Event::Faulted(cause) => {
                (message!("story-faulted", cause = cause.clone()), Tone::Fault)
            }
            Event::Requested(request) => {
                (message!("story-requested", what = self.request_made(request)), Tone::Request)
            }
            Event::RequestsTakeEffect => (message!("story-requests-take-effect"), Tone::Run),
            Event::Queue(change) => (self.queue_change(change, tick), Tone::Request),
            Event::StartedAgain(at) => {
                (message!("story-started-again", place = self.place(at)), Tone::Request)
            }
            Event::Tile(line) => (
                message!(
                    "story-tile",
                    text = self.line(line, at.and_then(|at| at.script.as_ref()))
                ),
                Tone::Plain,
            ),
            Event::Tested(true) => (message!("story-yes"), Tone::Plain),
            Event::Tested(false) => (message!("story-no"), Tone::Plain),
            Event::Answered(value) => {
                (message!("story-answered", value = self.value(value)), Tone::Plain)
            }
            Event::Changed { player, name, from, to } => {
                let name =
                    player.as_ref().map_or(name.to_string(), |owner| self.member(owner, name));
                let message = match from.as_deref() {
                    Some(from) => message!(
                        "story-changed",
                        name = name,
                        from = self.value(from),
                        to = self.value(to)
                    ),
                    None => message!("story-named", name = name, to = self.value(to)),
                };
                (message, Tone::Plain)
            }
        }
    }

    /// "asks to do World.C".
    pub(crate) fn request_made(self, request: &Request<ScriptName>) -> Message {
        match request {
            Request::Start(script) => message!("story-ask-start", script = self.script(script)),
            Request::Wait { after: Some(after), .. } => message!("story-ask-wait", after = *after),
            Request::Wait { after: None, .. } => message!("story-waits-for-line"),
            Request::Stop(script) | Request::StopWaiting(script) => {
                message!("story-ask-stop", script = self.script(script))
            }
            Request::Pause(script) => message!("story-ask-pause", script = self.script(script)),
            Request::Do { script, after } => {
                message!("story-ask-do", script = self.script(script), after = *after)
            }
            Request::PauseEverything => message!("story-ask-pause-everything"),
            Request::Go => message!("story-ask-go"),
            Request::StartAgain => message!("story-ask-start-again"),
            Request::RevertPage(page) => message!("story-ask-revert-page", name = page),
        }
    }

    /// What joined or left a queue during the tick `now`, and why.
    pub(crate) fn queue_change(
        self,
        QueueChange { script, effect, cause }: &QueueChange,
        now: u64,
    ) -> Message {
        let effect = match *effect {
            QueueEffect::JoinedTicker => message!("queue-joined-ticker"),
            QueueEffect::LeftTicker => message!("queue-left-ticker"),
            QueueEffect::KeptItsPlace => message!("queue-kept-place"),
            QueueEffect::Became(status) => {
                message!("queue-became", status = self.status(status.word()))
            }
            QueueEffect::JoinedFireOnce { tick } if tick == now => message!("queue-joined-now"),
            QueueEffect::JoinedFireOnce { tick } => message!("queue-joined-later", tick = tick),
            QueueEffect::DroppedFromFireOnce => message!("queue-dropped"),
            QueueEffect::RestQueued(Due::Tick(tick)) => message!("queue-rest-joined", tick = tick),
            QueueEffect::RestQueued(Due::Line) => message!("queue-rest-asks"),
            QueueEffect::RestDropped => message!("queue-rest-dropped"),
        };
        let cause = match cause {
            Cause::Request(Request::Wait { .. }, at) => {
                message!("queue-by-waiting", place = self.place(at))
            }
            Cause::Request(request, at) => {
                message!(
                    "queue-by-request",
                    request = self.request(request),
                    place = self.place(at)
                )
            }
            Cause::Event(status) => {
                message!("queue-by-event", status = self.status(status.word()))
            }
            Cause::Erased(at) => message!("queue-by-erasing", place = self.place(at)),
            Cause::Fault => message!("queue-by-fault"),
            Cause::Runaway => message!("queue-by-runaway"),
            Cause::BegunAnew => message!("queue-by-beginning-anew"),
            Cause::PageClosed => message!("queue-by-closed-page"),
            Cause::Stopped => message!("queue-by-earlier-stop"),
            Cause::Line => message!("queue-by-line"),
        };
        message!("queue-change", script = self.script(script), effect = effect, cause = cause)
    }

    pub(super) fn with_place(self, place: &Place, what: Message) -> Message {
        message!("story-at", place = self.place(place), what = what)
    }

    /// "Car.drive, line 2".
    fn place(self, place: &Place) -> Message {
        let Some(name) = &place.script else { return message!("story-place-alone") };
        let script: Argument = match self {
            // In parts, since the window words a test's failure anew.
            Self::ScriptText => {
                message!("story-script", player = &*name.player, script = &*name.script).into()
            }
            Self::Tiles(_) => self.script(name).into(),
        };
        message!("story-place", script = script, line = place.line)
    }
}

fn run_message(script: String, turn: RunReason) -> Message {
    match turn {
        RunReason::FireOnce => message!("story-ran-once", script = script),
        RunReason::Rest { line } => message!("story-goes-on", script = script, line = line),
        RunReason::Ticker { fires: 1, .. } => message!("story-ran-ticker", script = script),
        RunReason::Ticker { fire, fires } => {
            message!("story-ran-fire", script = script, fire = fire, fires = fires)
        }
    }
}

pub(super) fn input_message(input: &Input) -> Message {
    match input {
        Input::Run(text) | Input::ByHand(text) => message!("story-input-run", text = brief(text)),
        Input::KeyDown(key) => message!("story-input-key-down", key = brief(key)),
        Input::KeyUp(key) => message!("story-input-key-up", key = brief(key)),
        Input::Pointer(at) => message!("story-input-pointer", x = at.x, y = at.y),
        Input::ButtonDown => message!("story-input-button-down"),
        Input::ButtonUp => message!("story-input-button-up"),
        Input::Line(text) => message!("story-input-line", text = brief(text)),
        Input::Hold(Some(player)) => message!("story-input-hold", player = player),
        Input::Seed(seed) => message!("story-input-seed", seed = seed.to_string()),
        Input::Hold(None) => message!("story-input-let-go"),
    }
}
