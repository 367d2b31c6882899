//! One recording, and the part of it that is to be kept.

use std::ops::Range;

use crate::model::Clip;

/// A take is drawn and trimmed in blocks.
pub(super) const BLOCKS_PER_SECOND: usize = 100;
/// A block that peaks below this holds only the microphone's own noise.
const SILENCE: f32 = 0.003;

pub(super) struct Take {
    rate: u32,
    samples: Vec<i16>,
    /// Of each whole block, from 0 to 1.
    peaks: Vec<f32>,
    /// In blocks. Never empty, once the take is finished.
    kept: Range<usize>,
}

impl Take {
    pub(super) fn new(rate: u32) -> Self {
        Self { rate, samples: Vec::new(), peaks: Vec::new(), kept: 0..0 }
    }

    pub(super) fn extend(&mut self, samples: &[i16]) {
        self.samples.extend(samples);
        while let block = self.peaks.len()
            && let Some(samples) = self.samples.get(self.start_of(block)..self.start_of(block + 1))
        {
            let peak = samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap_or(0);
            self.peaks.push(f32::from(peak) / 32_768.0);
        }
        self.kept = 0..self.peaks.len();
    }

    /// Trims the quiet at both ends. `None` if there is nothing at all.
    pub(super) fn finish(mut self) -> Option<Self> {
        /// A word begins and ends softly.
        const MARGIN: usize = BLOCKS_PER_SECOND / 5;
        let threshold = loudest(&self.peaks) / 20.0;
        let first = self.peaks.iter().position(|&peak| peak >= threshold)?;
        let last = self.peaks.iter().rposition(|&peak| peak >= threshold)?;
        self.kept = first.saturating_sub(MARGIN)..(last + 1 + MARGIN).min(self.peaks.len());
        Some(self)
    }

    pub(super) fn peaks(&self) -> &[f32] {
        &self.peaks
    }

    pub(super) fn is_silent(&self) -> bool {
        loudest(&self.peaks) < SILENCE
    }

    pub(super) fn kept(&self) -> Range<usize> {
        self.kept.clone()
    }

    pub(super) fn kept_seconds(&self) -> f64 {
        self.kept.len() as f64 / BLOCKS_PER_SECOND as f64
    }

    pub(super) fn set_start(&mut self, block: usize) {
        self.kept.start = block.min(self.kept.end - 1);
    }

    pub(super) fn set_end(&mut self, block: usize) {
        self.kept.end = block.clamp(self.kept.start + 1, self.peaks.len());
    }

    pub(super) fn kept_clip(&self) -> Clip {
        let samples = &self.samples[self.start_of(self.kept.start)..self.start_of(self.kept.end)];
        Clip { rate: self.rate, samples: samples.into() }
    }

    fn start_of(&self, block: usize) -> usize {
        block * self.rate as usize / BLOCKS_PER_SECOND
    }
}

pub(super) fn loudest(peaks: &[f32]) -> f32 {
    peaks.iter().copied().fold(0.0, f32::max)
}
