//! One playing clip, note or tone, with its envelope.

use std::f64::consts::TAU;
use std::sync::Arc;

use super::stream::Stream;
use crate::base::Name;
use crate::model::{Audio, Clip};

/// Long enough that starting and stopping make no click, and too short to blunt a drum.
const ATTACK_SECONDS: f64 = 0.002;
const FADE_SECONDS: f64 = 0.012;

pub(super) enum Waveform {
    Clip(Clip),
    Stream(Stream),
    /// Struck, and dying away.
    Note {
        hertz: f64,
    },
    /// Pure and steady.
    Tone {
        hertz: f64,
    },
}

pub(crate) struct Voice {
    /// `None` for a preview.
    pub(super) player: Option<Name>,
    pub(super) waveform: Waveform,
    /// The target gain. `level` follows it smoothly, so that a change makes no click.
    pub(super) gain: f64,
    level: f64,
    /// In seconds.
    pub(super) age: f64,
    end: f64,
    is_released: bool,
    /// In turns. It carries on through a change of pitch, which therefore makes no click.
    phase: f64,
}

impl From<Audio> for Waveform {
    fn from(audio: Audio) -> Self {
        match audio {
            Audio::Clip(clip) => Self::Clip(clip),
            Audio::Compressed(compressed) => Self::Stream(Stream::new(compressed.file)),
        }
    }
}

impl Waveform {
    pub(super) fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Clip(a), Self::Clip(b)) => Arc::ptr_eq(&a.samples, &b.samples),
            (Self::Stream(a), Self::Stream(b)) => Arc::ptr_eq(&a.file, &b.file),
            (Self::Note { hertz: a }, Self::Note { hertz: b }) => a == b,
            _ => false,
        }
    }

    /// The gain at a `volume` from 0 to 100. The ear hears a square law as about even.
    pub(super) fn gain_at(&self, volume: f64) -> f64 {
        /// Above this pitch a tone is shrill, and is made softer.
        const SHRILL_HERTZ: f64 = 1_000.0;
        let full = match self {
            Self::Clip(_) | Self::Stream(_) => 0.8,
            Self::Note { hertz } => 0.3 * (SHRILL_HERTZ / hertz).min(1.0),
            Self::Tone { hertz } => 0.2 * (SHRILL_HERTZ / hertz).min(1.0),
        };
        full * (volume / 100.0) * (volume / 100.0)
    }
}

impl Voice {
    pub(super) fn new(player: Option<Name>, waveform: Waveform, volume: f64, seconds: f64) -> Self {
        let gain = waveform.gain_at(volume);
        let level = if matches!(waveform, Waveform::Tone { .. }) { 0.0 } else { gain };
        Self {
            player,
            waveform,
            gain,
            level,
            age: 0.0,
            end: seconds,
            is_released: false,
            phase: 0.0,
        }
    }

    pub(super) fn is_tone(&self) -> bool {
        matches!(self.waveform, Waveform::Tone { .. })
    }

    pub(super) fn seconds_left(&self) -> f64 {
        self.end - self.age
    }

    /// Whether the voice has yet to be released.
    pub(super) fn is_held(&self) -> bool {
        !self.is_released
    }

    /// Fades the voice out. A voice that has not begun is never heard.
    pub(super) fn release(&mut self) {
        let fade = if self.age > 0.0 { FADE_SECONDS } else { 0.0 };
        (self.end, self.is_released) = (self.end.min(self.age + fade), true);
    }

    /// Adds the voice's next samples, which are `step` seconds apart.
    pub(super) fn add_to(&mut self, samples: &mut [f32], step: f64) {
        for sample in samples {
            let envelope =
                (self.age / ATTACK_SECONDS).min(self.seconds_left() / FADE_SECONDS).clamp(0.0, 1.0);
            self.level += (self.gain - self.level) * (step / FADE_SECONDS).min(1.0);
            *sample += (self.wave(step) * self.level * envelope) as f32;
            self.age += step;
        }
    }

    fn wave(&mut self, step: f64) -> f64 {
        let (hertz, brightness, strength) = match &mut self.waveform {
            Waveform::Clip(clip) => {
                return interpolate(&clip.samples, self.age * f64::from(clip.rate));
            }
            Waveform::Stream(stream) => {
                let (samples, position) = stream.around(self.age);
                return interpolate(samples, position);
            }
            Waveform::Tone { hertz } => (*hertz, 0.0, 1.0),
            Waveform::Note { hertz } => {
                let strike = 1.0 / (1.0 + 6.0 * self.age);
                (*hertz, 0.4 * strike, 0.4 + 0.6 * strike)
            }
        };
        self.phase = (self.phase + hertz * step).fract();
        // A pitch above half the rate would alias.
        let partial = |n: f64| {
            if n * hertz * step < 0.5 { libm::sin(n * TAU * self.phase) } else { 0.0 }
        };
        strength * (partial(1.0) + brightness * partial(2.0))
    }
}

/// The level at any position among samples, on a Catmull-Rom curve through the nearest four.
fn interpolate(samples: &[i16], position: f64) -> f64 {
    let (index, t) = (position as usize, position.fract());
    let at = |index: usize| samples.get(index).map_or(0.0, |&sample| f64::from(sample) / 32_768.0);
    let (a, b, c, d) = (at(index.wrapping_sub(1)), at(index), at(index + 1), at(index + 2));
    b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
}
