//! The stretch of time within which sharing may affect what a change costs.

use std::sync::atomic::{AtomicU64, Ordering};

/// One tick, or one run of immediate lines.
///
/// Whether a value from an earlier period is shared depends on history, such as whether the project
/// was saved and opened in between. So its first change in a period is always charged as a copy.
/// After that, only what happened within the period can have shared it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Period(u64);

impl Period {
    /// A period that differs from all others, in any world. Only equality is ever asked of it.
    pub(crate) fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}
