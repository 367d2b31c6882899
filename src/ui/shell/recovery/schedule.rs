//! Debounces and throttles autosaves. The caller supplies the time, in seconds.

/// A write is due this long after the latest change, or at most `MAX_DELAY` after the first.
const DEBOUNCE: f64 = 0.4;
const MAX_DELAY: f64 = 0.8;
/// The cooldown after a write, as a multiple of how long it blocked the window.
const COOLDOWN_FACTOR: f64 = 10.0;

#[derive(Default)]
pub(super) struct Schedule {
    unwritten: Option<Changes>,
    writing: Option<Write>,
    /// Nothing is written before then, so that the window stays smooth.
    window_cooldown_end: f64,
    /// Only finished edits are written before then, so that a long drag does not keep the disk
    /// busy.
    disk_cooldown_end: f64,
}

#[derive(Clone, Copy)]
struct Changes {
    first: f64,
    latest: f64,
}

#[derive(Clone, Copy)]
struct Write {
    began: f64,
    seconds_blocked: f64,
}

impl Schedule {
    pub(super) fn note_change(&mut self, now: f64) {
        let first = self.unwritten.map_or(now, |changes| changes.first);
        self.unwritten = Some(Changes { first, latest: now });
    }

    pub(super) fn forget_changes(&mut self) {
        *self = Self { writing: self.writing, ..Self::default() };
    }

    pub(super) fn has_changes(&self) -> bool {
        self.unwritten.is_some()
    }

    /// When the next write is due. An unfocused window may soon get no frames, so it does not
    /// debounce.
    pub(super) fn due(&self, is_focused: bool) -> Option<f64> {
        let Changes { first, latest } = self.unwritten.filter(|_| self.writing.is_none())?;
        let unfinished = (first + MAX_DELAY).max(self.disk_cooldown_end);
        let wanted = if is_focused { unfinished.min(latest + DEBOUNCE) } else { first };
        Some(wanted.max(self.window_cooldown_end))
    }

    /// `seconds_blocked` is how long the window waited while the project was copied.
    pub(super) fn begin_write(&mut self, now: f64, seconds_blocked: f64) {
        (self.unwritten, self.writing) = (None, Some(Write { began: now, seconds_blocked }));
    }

    /// `seconds_blocked` is how long the window waited for the write itself.
    pub(super) fn end_write(&mut self, now: f64, seconds_blocked: f64) {
        let Some(write) = self.writing.take() else { return };
        self.window_cooldown_end =
            now + COOLDOWN_FACTOR * (write.seconds_blocked + seconds_blocked);
        self.disk_cooldown_end = now + (now - write.began);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_follows_a_pause_and_cannot_be_put_off_for_ever() {
        let mut schedule = Schedule::default();
        assert_eq!(schedule.due(true), None);
        schedule.note_change(100.0);
        assert_eq!((schedule.due(true), schedule.due(false)), (Some(100.4), Some(100.0)));
        for now in [100.25, 100.5, 100.75] {
            schedule.note_change(now);
        }
        assert_eq!(schedule.due(true), Some(100.8));
    }

    #[test]
    fn a_slow_write_in_the_background_puts_off_only_an_edit_that_goes_on() {
        let mut schedule = Schedule::default();
        schedule.begin_write(0.0, 0.0);
        schedule.note_change(1.0);
        assert_eq!(schedule.due(true), None, "writes never overlap");
        schedule.end_write(4.0, 0.0);
        assert_eq!(schedule.due(true), Some(4.0));
        schedule.note_change(7.9);
        assert_eq!(schedule.due(true), Some(8.0));
    }

    #[test]
    fn a_write_that_held_up_the_window_earns_a_long_rest() {
        let mut schedule = Schedule::default();
        schedule.begin_write(0.0, 0.25);
        schedule.end_write(1.0, 0.5);
        schedule.note_change(1.0);
        assert_eq!((schedule.due(true), schedule.due(false)), (Some(8.5), Some(8.5)));
    }
}
