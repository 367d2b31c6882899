//! A log of the players that may have changed, from which a cache of the world updates itself.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::model::ids::PlayerId;

/// Variables and script statuses are left out, as nothing on the stage depends on them.
#[derive(Debug, Default)]
pub(crate) struct ChangeLog {
    players: Vec<PlayerId>,
    /// How many earlier entries have been cleared.
    dropped: u64,
    /// Whether the last entry is yet to be read, so that it need not be repeated. Atomic only
    /// because readers share the world.
    is_last_unread: AtomicBool,
    /// Until a position has been handed out, nothing needs to be logged.
    has_reader: AtomicBool,
}

/// How far the log has been read.
#[derive(Clone, Copy)]
pub(crate) struct LogPosition(u64);

impl ChangeLog {
    const MOST: usize = 1 << 19;

    #[inline(always)]
    pub(super) fn note(&mut self, id: PlayerId) {
        if *self.has_reader.get_mut() {
            self.push(id);
        }
    }

    #[inline(never)]
    fn push(&mut self, id: PlayerId) {
        if self.players.last() != Some(&id) || !*self.is_last_unread.get_mut() {
            if self.players.len() == Self::MOST {
                return self.clear();
            }
            self.players.push(id);
            *self.is_last_unread.get_mut() = true;
        }
    }

    /// Puts every position that has been handed out beyond reach.
    pub(super) fn clear(&mut self) {
        self.dropped += self.players.len() as u64 + 1;
        self.players.clear();
        *self.has_reader.get_mut() = false;
    }

    /// The position after the last entry. Every later change makes a new one.
    pub(crate) fn bookmark(&self) -> LogPosition {
        self.has_reader.store(true, Ordering::Relaxed);
        self.is_last_unread.store(false, Ordering::Relaxed);
        LogPosition(self.dropped + self.players.len() as u64)
    }

    /// `None` if the log no longer reaches back that far.
    pub(crate) fn since(&self, LogPosition(read): LogPosition) -> Option<&[PlayerId]> {
        self.players.get(read.checked_sub(self.dropped)? as usize..)
    }
}

/// A clone starts empty, since no cache refers to it yet.
impl Clone for ChangeLog {
    fn clone(&self) -> Self {
        Self::default()
    }
}
