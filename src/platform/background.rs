//! One job that the window does not wait for.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use super::workers::STACK_BYTES;
use crate::present::Language;

pub(crate) enum Background<T> {
    Running(JoinHandle<T>),
    Done(T),
}

impl<T: Send + 'static> Background<T> {
    /// Where there are no threads, as in a browser, the work is done at once.
    pub(crate) fn start(work: impl Fn() -> T + Send + Sync + 'static) -> Self {
        let work = Arc::new(work);
        let (shared, language) = (Arc::clone(&work), Language::spoken());
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            language.speak();
            shared()
        });
        thread.map_or_else(|_| Self::Done(work()), Self::Running)
    }

    pub(crate) fn is_finished(&self) -> bool {
        !matches!(self, Self::Running(thread) if !thread.is_finished())
    }

    /// Waits for the result. There is none if the work panicked.
    pub(crate) fn finish(self) -> Option<T> {
        match self {
            Self::Running(thread) => thread.join().ok(),
            Self::Done(result) => Some(result),
        }
    }
}
