use std::io::IsTerminal;

use indicatif::{ProgressBar, ProgressStyle};

use super::Stopwatch;

/// A bar on standard error. It appears once the work has taken a second, and only on a terminal.
pub(crate) struct Progress {
    total: u64,
    stopwatch: Stopwatch,
    is_wanted: bool,
    bar: Option<ProgressBar>,
}

impl Progress {
    /// Results that are printed to the terminal meanwhile show progress themselves.
    pub(crate) fn new(total: u64, prints_meanwhile: bool) -> Self {
        let is_wanted = std::io::stderr().is_terminal()
            && !(prints_meanwhile && std::io::stdout().is_terminal());
        Self { total, stopwatch: Stopwatch::start(), is_wanted, bar: None }
    }

    pub(crate) fn reach(&mut self, done: u64) {
        if self.bar.is_none() && self.is_wanted && self.stopwatch.seconds() > 1.0 {
            let style =
                ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}  {eta_precise}");
            let bar = ProgressBar::new(self.total).with_position(done);
            self.bar = Some(bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())));
        }
        self.bar.iter().for_each(|bar| bar.set_position(done));
    }

    /// Takes the bar away, so that something can be written. It comes back with more progress.
    pub(crate) fn clear(&mut self) {
        self.bar.take().iter().for_each(ProgressBar::finish_and_clear);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
