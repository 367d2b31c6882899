//! The oscillators, filters and envelopes that the stock sounds are made with.

use std::f64::consts::{PI, TAU};

use crate::model::Clip;

const RATE: u32 = 32_000;
const STEP: f64 = 1.0 / RATE as f64;

/// A sound that is being put together from parts.
#[derive(Default)]
pub(super) struct Track(Vec<f64>);

/// One layer of a track: its time, oscillators and filters. Each call of a method within one
/// sample gets the next piece of memory, so a part must make the same calls for every sample.
#[derive(Default)]
pub(super) struct Part {
    /// Seconds since the part began.
    pub time: f64,
    /// From 0 at its start to 1 at its end.
    pub progress: f64,
    memory: Vec<[f64; 2]>,
    used: usize,
    noise_state: u64,
}

impl Track {
    /// Adds a part, whose ends are faded so that they make no click.
    pub(super) fn add(&mut self, start: f64, seconds: f64, level: impl Fn(&mut Part) -> f64) {
        let [first, count] = [start, seconds].map(|seconds| (seconds / STEP) as usize);
        self.0.resize(self.0.len().max(first + count), 0.0);
        let mut part = Part { noise_state: first as u64, ..Part::default() };
        for (index, sample) in self.0[first..first + count].iter_mut().enumerate() {
            let time = index as f64 * STEP;
            (part.time, part.progress, part.used) = (time, time / seconds, 0);
            *sample += level(&mut part) * (time / 0.002).min((seconds - time) / 0.015).min(1.0);
        }
    }

    /// Normalizes the loudness, so that all stock sounds are about equally loud.
    pub(super) fn finish(self) -> Clip {
        const PEAK: f64 = 0.7;
        const LOUDNESS: f64 = 0.2;
        const WINDOW: usize = RATE as usize / 20;
        let power = |window: &[f64]| {
            window.iter().map(|sample| sample * sample).sum::<f64>() / WINDOW as f64
        };
        let loudness = self.0.chunks(WINDOW).map(power).fold(0.0, f64::max).sqrt();
        let peak = self.0.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        let gain = (PEAK / peak).min(LOUDNESS / loudness) * f64::from(i16::MAX);
        Clip { rate: RATE, samples: self.0.iter().map(|sample| (sample * gain) as i16).collect() }
    }
}

impl Part {
    pub(super) fn sine(&mut self, hertz: f64) -> f64 {
        libm::sin(TAU * self.phase(hertz))
    }

    /// A sawtooth, with its edge rounded against aliasing.
    pub(super) fn sawtooth(&mut self, hertz: f64) -> f64 {
        let (phase, width) = (self.phase(hertz), hertz * STEP);
        let [after, before] =
            [phase, 1.0 - phase].map(|distance| (1.0 - distance / width).max(0.0));
        2.0 * phase - 1.0 + after * after - before * before
    }

    /// Falls from 1 to nearly 0, `hertz` times a second.
    pub(super) fn beat(&mut self, hertz: f64, sharpness: f64) -> f64 {
        let phase = self.phase(hertz);
        (phase * 20.0).min(1.0) * libm::exp(-sharpness * phase)
    }

    /// White noise: the same on every machine, and independent of the project's random numbers.
    pub(super) fn noise(&mut self) -> f64 {
        self.noise_state =
            self.noise_state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(0x9e37_79b9);
        f64::from((self.noise_state >> 32) as i32) / f64::from(i32::MAX)
    }

    /// Wanders at random about `hertz` times a second, mostly between -1 and 1.
    pub(super) fn wander(&mut self, hertz: f64) -> f64 {
        let noise = self.noise();
        self.low_pass(noise, hertz) * (0.4 / (hertz * STEP)).sqrt()
    }

    /// Noise around a pitch.
    pub(super) fn hiss(&mut self, hertz: f64, sharpness: f64) -> f64 {
        let noise = self.noise();
        self.band_pass(noise, hertz, sharpness)
    }

    /// A throat at `hertz`, in a mouth with two resonances.
    pub(super) fn vowel(&mut self, hertz: f64, low: f64, high: f64) -> f64 {
        let throat = self.sawtooth(hertz);
        self.band_pass(throat, low, 4.0) + 0.6 * self.band_pass(throat, high, 6.0)
    }

    /// A band-pass filter.
    pub(super) fn band_pass(&mut self, input: f64, hertz: f64, sharpness: f64) -> f64 {
        self.filter(input, hertz, sharpness)[0] / sharpness
    }

    /// A low-pass filter.
    pub(super) fn low_pass(&mut self, input: f64, hertz: f64) -> f64 {
        self.filter(input, hertz, 0.7)[1]
    }

    /// Interpolates between values that are evenly spaced from the part's start to its end.
    pub(super) fn glide(&self, values: &[f64]) -> f64 {
        let place = self.progress * (values.len() - 1) as f64;
        let (from, to) = (values[place as usize], values[place as usize + 1]);
        from + (to - from) * place.fract()
    }

    /// Falls exponentially from 1, with a time constant of `seconds`.
    pub(super) fn decay(&self, seconds: f64) -> f64 {
        libm::exp(-self.time / seconds)
    }

    /// Rises from 0 to 1, and falls back.
    pub(super) fn swell(&self) -> f64 {
        libm::sin(PI * self.progress)
    }

    fn phase(&mut self, hertz: f64) -> f64 {
        let [phase, _] = self.next_memory();
        *phase = (*phase + hertz * STEP).fract();
        *phase
    }

    /// The band and the low output of a state-variable filter, which is stable as its pitch moves.
    fn filter(&mut self, input: f64, hertz: f64, sharpness: f64) -> [f64; 2] {
        let slope = libm::tan(PI * hertz * STEP);
        let [first, second] = self.next_memory();
        let band = (*first + slope * (input - *second)) / (1.0 + slope * (slope + 1.0 / sharpness));
        let low = *second + slope * band;
        (*first, *second) = (2.0 * band - *first, 2.0 * low - *second);
        [band, low]
    }

    fn next_memory(&mut self) -> &mut [f64; 2] {
        if self.used == self.memory.len() {
            self.memory.push([0.0; 2]);
        }
        self.used += 1;
        &mut self.memory[self.used - 1]
    }
}
