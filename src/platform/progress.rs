//! A progress bar for long commands.

use std::io::IsTerminal;

use indicatif::{ProgressBar, ProgressStyle};

use super::clock::Stopwatch;

/// A bar on standard error. It appears once the work has taken a second, and only on a terminal.
pub(crate) struct Progress {
    total: u64,
    stopwatch: Stopwatch,
    is_wanted: bool,
    bar: Option<ProgressBar>,
}

impl Progress {
    /// A command that `prints_meanwhile` to the terminal gets no bar: its output shows the progress.
    pub(crate) fn new(total: u64, prints_meanwhile: bool) -> Self {
        let is_wanted = std::io::stderr().is_terminal()
            && !(prints_meanwhile && std::io::stdout().is_terminal());
        Self { total, stopwatch: Stopwatch::start(), is_wanted, bar: None }
    }

    pub(crate) fn set_position(&mut self, done: u64) {
        if self.bar.is_none() && self.is_wanted && self.stopwatch.seconds() > 1.0 {
            let style =
                ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}  {eta_precise}");
            let bar = ProgressBar::new(self.total).with_position(done);
            self.bar = Some(bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())));
        }
        if let Some(bar) = &self.bar {
            bar.set_position(done);
        }
    }

    /// Hides the bar until the next `set_position`, so that a line can be printed.
    pub(crate) fn clear(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
