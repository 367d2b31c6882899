//! Turns levels in any number of channels into the samples that a project holds.

/// Samples a second. More than this cannot be heard.
pub(crate) const HIGHEST_RATE: u32 = 48_000;

/// Averages the channels, and neighbouring frames too if the rate is very high.
#[derive(Debug)]
pub(crate) struct Downmix {
    rate: u32,
    frames_per_sample: u32,
    /// The frames that have yet to make a sample.
    frames: u32,
    sum: f64,
}

impl Downmix {
    pub(crate) fn new(source_rate: u32) -> Self {
        let source_rate = source_rate.max(1);
        let frames_per_sample = source_rate.div_ceil(HIGHEST_RATE);
        Self { rate: source_rate / frames_per_sample, frames_per_sample, frames: 0, sum: 0.0 }
    }

    /// Of the samples that it makes. Never 0.
    pub(crate) fn rate(&self) -> u32 {
        self.rate
    }

    /// `levels` are interleaved, and from -1 to 1.
    pub(crate) fn append(&mut self, levels: &[f32], channels: usize, samples: &mut Vec<i16>) {
        let channels = channels.max(1);
        let scale = 32_768.0 / (f64::from(self.frames_per_sample) * channels as f64);
        for frame in levels.chunks_exact(channels) {
            for level in frame.iter().filter(|level| !level.is_nan()) {
                self.sum += f64::from(level.clamp(-1.0, 1.0));
            }
            self.frames += 1;
            if self.frames == self.frames_per_sample {
                samples.push((self.sum * scale).round() as i16);
                (self.frames, self.sum) = (0, 0.0);
            }
        }
    }
}
