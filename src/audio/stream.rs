//! A compressed sound as it plays. It is decoded just ahead of what is heard, so a long song starts
//! at once and takes no more memory than its file.

use std::sync::Arc;

use super::Decoder;

pub(super) struct Stream {
    pub(super) file: Arc<[u8]>,
    state: State,
    /// The samples around the one that is playing, and how many came before them.
    window: Vec<i16>,
    passed: usize,
    rate: f64,
}

enum State {
    /// Most of a crowd's voices are dropped unheard, and so never read the header.
    Unopened,
    Open(Box<Decoder>),
    Ended,
}

impl Stream {
    pub(super) fn new(file: Arc<[u8]>) -> Self {
        Self { file, state: State::Unopened, window: Vec::new(), passed: 0, rate: 0.0 }
    }

    /// The samples around that time, and its position among them. Time must not go back.
    pub(super) fn around(&mut self, seconds: f64) -> (&[i16], f64) {
        /// What interpolation needs on either side.
        const MARGIN: usize = 3;
        if let State::Unopened = self.state {
            self.state = Decoder::new(self.file.clone()).map_or(State::Ended, |decoder| {
                self.rate = decoder.rate().into();
                State::Open(Box::new(decoder))
            });
        }
        let position = seconds * self.rate;
        while let State::Open(decoder) = &mut self.state
            && self.passed + self.window.len() < position as usize + MARGIN
        {
            self.passed += self.window.drain(..self.window.len().saturating_sub(MARGIN)).len();
            if !decoder.read(&mut self.window) {
                self.state = State::Ended;
            }
        }
        (&self.window, position - self.passed as f64)
    }
}
