//! Sound through WebAudio. While something plays, a timer queues short buffers a little ahead.

pub(crate) mod microphone;

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Interval;
use web_sys::{AudioContext, AudioContextState, AudioScheduledSourceNode};

use super::dom::{self, JsResult};
use crate::platform::clock::Stopwatch;
use crate::platform::common::sound::SharedMixer;

const MS_BETWEEN_BUFFERS: u32 = 20;
/// Enough to last through a slow frame. A sound that joins others is late by as much.
const SECONDS_AHEAD: f64 = 0.12;
/// The browser needs a moment to pass the first buffer on.
const SECONDS_OF_LEAD: f64 = 0.03;
/// How long a sound waits for the device to start.
const START_TIMEOUT_SECONDS: f64 = 0.5;
/// The device stays open through a short silence, so that the next sound is not late.
const SECONDS_OF_SILENCE: f64 = 3.0;

pub(crate) struct Output(Rc<Pump>);

struct Pump {
    mixer: SharedMixer,
    /// A page may make no sound before the user has touched it.
    device: OnceCell<AudioContext>,
    /// Runs until the mixer has been silent for a while.
    timer: RefCell<Option<Interval>>,
}

impl Output {
    pub(crate) fn new(mixer: SharedMixer) -> Self {
        let pump = Rc::new(Pump { mixer, device: OnceCell::new(), timer: RefCell::default() });
        if let Ok(window) = dom::window() {
            // The canvas stops its events from bubbling.
            let capture = EventListenerOptions::run_in_capture_phase();
            for gesture in ["pointerdown", "pointerup", "keydown"] {
                let pump = Rc::clone(&pump);
                EventListener::new_with_options(&window, gesture, capture, move |_| {
                    pump.on_gesture()
                })
                .forget();
            }
        }
        Self(pump)
    }

    /// Call this when the mixer has something to play.
    pub(crate) fn wake(&mut self) {
        self.0.start();
    }
}

impl Pump {
    /// Safari lets a device start for the first time only from within a gesture.
    fn on_gesture(self: &Rc<Self>) {
        if self.timer.borrow().is_some() {
            self.resume();
        }
        if self.device.get().is_none()
            && let Ok(device) = AudioContext::new()
        {
            _ = self.device.set(device);
            self.start();
        }
    }

    fn start(self: &Rc<Self>) {
        if self.timer.borrow().is_some() {
            return;
        }
        self.resume();
        let (pump, started) = (Rc::clone(self), Stopwatch::start());
        let (mut last_sound, mut last_turn, mut queued) = (started, started, 0.0);
        let turn = move || {
            if !pump.mixer.lock().is_silent() {
                last_sound = Stopwatch::start();
                match pump
                    .device
                    .get()
                    .filter(|device| device.state() == AudioContextState::Running)
                {
                    Some(device) => queued = pump.queue_buffer(device, queued).unwrap_or(queued),
                    None if started.seconds() < START_TIMEOUT_SECONDS => {}
                    None => pump.skip(last_turn.seconds()),
                }
            } else if last_sound.seconds() > SECONDS_OF_SILENCE {
                _ = pump.device.get().map(AudioContext::suspend);
                pump.timer.take();
            }
            last_turn = Stopwatch::start();
        };
        self.timer.replace(Some(Interval::new(MS_BETWEEN_BUFFERS, turn)));
    }

    fn resume(&self) {
        _ = self.device.get().map(AudioContext::resume);
    }

    /// `queued` and the result are the end of the queue, in whole samples, or the joins would click.
    fn queue_buffer(&self, device: &AudioContext, queued: f64) -> JsResult<f64> {
        let (rate, now) = (f64::from(device.sample_rate()), device.current_time());
        let sample_in = |seconds: f64| ((now + seconds) * rate).ceil();
        let start = if queued > sample_in(0.0) { queued } else { sample_in(SECONDS_OF_LEAD) };
        let end = sample_in(SECONDS_AHEAD);
        if end <= start {
            return Ok(queued);
        }
        let mut samples = vec![0.0; (end - start) as usize];
        self.mixer.lock().render(&mut samples, rate as u32);
        let buffer = device.create_buffer(1, samples.len() as u32, device.sample_rate())?;
        buffer.copy_to_channel(&samples, 0)?;
        let source = device.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&device.destination())?;
        AudioScheduledSourceNode::start_with_when(&source, start / rate)?;
        Ok(end)
    }

    /// Discards samples that could not be played, so that they do not play late.
    fn skip(&self, seconds: f64) {
        const RATE: u32 = 8_000;
        let mut samples = vec![0.0; (seconds.min(SECONDS_OF_SILENCE) * f64::from(RATE)) as usize];
        self.mixer.lock().render(&mut samples, RATE);
    }
}
