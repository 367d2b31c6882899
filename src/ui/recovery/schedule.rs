//! When to autosave. It is told the time, in seconds.

/// After the latest change, and after the first that is not written.
const AFTER_LATEST: f64 = 2.0;
const AFTER_FIRST: f64 = 10.0;
/// The rest after a write, as a multiple of how long it took.
const REST: f64 = 10.0;

#[derive(Default)]
pub(super) struct Schedule {
    unwritten: Option<Changes>,
    is_writing: bool,
    rests_until: f64,
}

#[derive(Clone, Copy)]
struct Changes {
    first: f64,
    latest: f64,
}

impl Schedule {
    pub(super) fn note_change(&mut self, now: f64) {
        let first = self.unwritten.map_or(now, |it| it.first);
        self.unwritten = Some(Changes { first, latest: now });
    }

    pub(super) fn forget_changes(&mut self) {
        (self.unwritten, self.rests_until) = (None, 0.0);
    }

    pub(super) fn has_changes(&self) -> bool {
        self.unwritten.is_some()
    }

    /// A window that is left may be hidden next, and then gets no frames, so it does not wait.
    pub(super) fn due(&self, is_attended: bool) -> Option<f64> {
        let Changes { first, latest } = self.unwritten.filter(|_| !self.is_writing)?;
        let wanted = (latest + AFTER_LATEST).min(first + AFTER_FIRST);
        Some(if is_attended { wanted } else { first }.max(self.rests_until))
    }

    pub(super) fn begin_write(&mut self) {
        (self.unwritten, self.is_writing) = (None, true);
    }

    pub(super) fn end_write(&mut self, now: f64, seconds_taken: f64) {
        (self.is_writing, self.rests_until) = (false, now + REST * seconds_taken);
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
        assert_eq!((schedule.due(true), schedule.due(false)), (Some(102.0), Some(100.0)));
        (101..=109).for_each(|second| schedule.note_change(second.into()));
        assert_eq!(schedule.due(true), Some(110.0));
    }

    #[test]
    fn writes_never_overlap_and_a_slow_one_earns_a_long_rest() {
        let mut schedule = Schedule::default();
        schedule.begin_write();
        schedule.note_change(1.0);
        assert_eq!(schedule.due(true), None);
        schedule.end_write(4.0, 4.0);
        assert_eq!(schedule.due(true), Some(44.0));
    }
}
