//! Appending to a shared text or list in amortised constant time.
//!
//! In `t = join(t, "a")` the variable holds the old text until the new one is complete, so that a
//! fault changes nothing. The old buffer therefore cannot be extended in place. But the version
//! before it has been dropped by then, and its buffer lacks only the last few items. So the versions
//! of one growing value form a chain, and two buffers take turns.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Period;

/// Shorter values are quicker to copy.
const SHORTEST: usize = 64;
const CLOSED: usize = usize::MAX;

/// One version's place in a chain, if it has one. Each version is a prefix of the longest.
#[derive(Debug)]
pub(super) struct Link<B>(Option<Arc<Chain<B>>>);

#[derive(Debug)]
struct Chain<B> {
    /// The length of the longest version, which alone can change it.
    longest: AtomicUsize,
    spare: Mutex<Option<Spare<B>>>,
}

/// The buffer of a version that has been dropped.
#[derive(Debug)]
pub(super) struct Spare<B> {
    pub buffer: B,
    pub length: usize,
    pub made_in: Period,
}

impl<B> Link<B> {
    pub(super) const NONE: Self = Self(None);

    /// The link for the first version of a new chain.
    pub(super) fn first(length: usize) -> Self {
        let chain = || Chain { longest: AtomicUsize::new(length), spare: Mutex::new(None) };
        Self((length >= SHORTEST).then(|| Arc::new(chain())))
    }

    #[inline]
    pub(super) fn is_none(&self) -> bool {
        self.0.is_none()
    }

    #[inline]
    fn if_longest(&self, length: usize) -> Option<&Chain<B>> {
        self.0.as_deref().filter(|chain| chain.longest.load(Relaxed) == length)
    }

    /// How much of this version must be paid for as copied in order to append to it.
    pub(super) fn copy_cost(&self, length: usize, period: Period) -> usize {
        let reused = self.if_longest(length).and_then(|chain| {
            chain.spare().as_ref().filter(|spare| spare.made_in == period).map(|spare| spare.length)
        });
        length - reused.unwrap_or(0)
    }

    /// The link for a longer version, and a buffer that holds the start of it if there is one.
    pub(super) fn next(&self, length: usize, new_length: usize) -> (Self, Option<B>) {
        // Another thread may be appending to the same version.
        let wins = |chain: &&Arc<Chain<B>>| {
            chain.longest.compare_exchange(length, new_length, Relaxed, Relaxed).is_ok()
        };
        match self.0.as_ref().filter(wins) {
            Some(chain) => (Self(Some(chain.clone())), chain.spare().take().map(|it| it.buffer)),
            None => (Self::first(new_length), None),
        }
    }

    /// Notes that this version has grown in place.
    #[inline]
    pub(super) fn grow(&mut self, length: usize, new_length: usize) {
        match self.if_longest(length) {
            Some(chain) => chain.longest.store(new_length, Relaxed),
            None => self.0 = None,
        }
    }

    /// Takes this version out of its chain, because it is about to change otherwise.
    #[inline]
    pub(super) fn leave(&mut self, length: usize) {
        if let Some(chain) = self.if_longest(length) {
            chain.longest.store(CLOSED, Relaxed);
            *chain.spare() = None;
        }
        self.0 = None;
    }

    /// Offers the buffer of this version, which is being dropped, to the next one.
    pub(super) fn retire(&mut self, offered: Spare<B>) {
        let length = offered.length;
        if let Some(chain) = &self.0 {
            let (mut spare, longest) = (chain.spare(), chain.longest.load(Relaxed));
            let is_longer = spare.as_ref().is_none_or(|spare| spare.length < length);
            if is_longer && longest != CLOSED && length < longest {
                *spare = Some(offered);
            }
        }
        self.leave(length);
    }
}

impl<B> Chain<B> {
    fn spare(&self) -> MutexGuard<'_, Option<Spare<B>>> {
        self.spare.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
