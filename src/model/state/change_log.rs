//! A log of the players that may have changed, from which a cache of the world updates itself.

use crate::model::ids::PlayerId;

/// Variables and script statuses are left out, as nothing on the stage depends on them.
#[derive(Debug, Default)]
pub(crate) struct ChangeLog {
    players: Vec<PlayerId>,
    /// How many earlier entries have been cleared.
    dropped: u64,
}

/// How far the log has been read.
#[derive(Clone, Copy)]
pub(crate) struct LogPosition(u64);

impl ChangeLog {
    const MOST: usize = 1 << 19;

    #[inline]
    pub(super) fn note(&mut self, id: PlayerId) {
        if self.players.last() != Some(&id) {
            if self.players.len() == Self::MOST {
                self.clear();
            }
            self.players.push(id);
        }
    }

    pub(super) fn clear(&mut self) {
        self.dropped += self.players.len() as u64;
        self.players.clear();
    }

    /// The position of the last entry, not the one after it, since that player may change again
    /// without a new entry.
    pub(crate) fn bookmark(&self) -> LogPosition {
        LogPosition(self.dropped + self.players.len().saturating_sub(1) as u64)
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
