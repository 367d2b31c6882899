//! Sound through WebAudio. While there is some, a timer queues it in short pieces, a little ahead.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioContext, AudioContextState, AudioScheduledSourceNode};

use super::page::{self, Attempt};
use crate::platform::Stopwatch;
use crate::platform::speaker::SharedMixer;

const SECONDS_BETWEEN_PIECES: f64 = 0.02;
/// Enough to last through a slow frame. A sound that joins others is late by as much.
const SECONDS_AHEAD: f64 = 0.12;
/// The browser needs a moment to pass the first piece on.
const SECONDS_OF_LEAD: f64 = 0.03;
/// How long a sound waits for the device to start.
const SECONDS_OF_PATIENCE: f64 = 0.5;
/// The device stays open through a short silence, so that the next sound is not late.
const SECONDS_OF_SILENCE: f64 = 3.0;

pub(crate) struct Output(Rc<Pump>);

struct Pump {
    mixer: SharedMixer,
    /// A page may make no sound before the person has touched it.
    device: OnceCell<AudioContext>,
    is_running: Cell<bool>,
}

impl Output {
    pub(crate) fn new(mixer: SharedMixer) -> Self {
        let pump = Rc::new(Pump { mixer, device: OnceCell::new(), is_running: Cell::new(false) });
        for gesture in ["pointerdown", "pointerup", "keydown"] {
            let pump = Rc::clone(&pump);
            _ = page::listen(gesture, move |_| pump.use_gesture());
        }
        Self(pump)
    }

    /// There is something to hear.
    pub(crate) fn wake(&mut self) {
        self.0.start();
    }
}

impl Pump {
    /// Safari lets a device start for the first time only from within a gesture.
    fn use_gesture(self: &Rc<Self>) {
        if self.is_running.get() {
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
        if !self.is_running.replace(true) {
            self.resume();
            spawn_local(Rc::clone(self).run());
        }
    }

    fn resume(&self) {
        _ = self.device.get().map(AudioContext::resume);
    }

    async fn run(self: Rc<Self>) {
        let started = Stopwatch::start();
        let (mut last_sound, mut last_turn, mut queued) = (started, started, 0.0);
        loop {
            if !self.mixer.lock().is_silent() {
                last_sound = Stopwatch::start();
                match self.device.get().filter(|it| it.state() == AudioContextState::Running) {
                    Some(device) => queued = self.queue_piece(device, queued).unwrap_or(queued),
                    None if started.seconds() < SECONDS_OF_PATIENCE => {}
                    None => self.skip(last_turn.seconds()),
                }
            } else if last_sound.seconds() > SECONDS_OF_SILENCE {
                break;
            }
            last_turn = Stopwatch::start();
            _ = JsFuture::from(page::after_seconds(SECONDS_BETWEEN_PIECES)).await;
        }
        _ = self.device.get().map(AudioContext::suspend);
        self.is_running.set(false);
    }

    /// Takes and gives the end of what is queued. That is in whole samples, or the joins would click.
    fn queue_piece(&self, device: &AudioContext, queued: f64) -> Attempt<f64> {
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

    /// What could not be heard in its time must not come out later.
    fn skip(&self, seconds: f64) {
        const RATE: u32 = 8_000;
        let mut samples = vec![0.0; (seconds.min(SECONDS_OF_SILENCE) * f64::from(RATE)) as usize];
        self.mixer.lock().render(&mut samples, RATE);
    }
}
