//! A job on a thread of its own, for work that cannot be cut into slices.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::task::Poll;
use std::thread;
use std::time::Duration;

use super::workers::STACK_BYTES;
use crate::base::{Job, Message, ShouldYield, message};
use crate::present::Language;

/// Dropping it discards the result, but the thread runs to its end.
pub(crate) struct Background<T>(Receiver<T>);

impl<T: Send + 'static> Background<T> {
    /// A browser has no threads, so there the work is done at once.
    pub(crate) fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let ((sender, receiver), language) = (mpsc::channel(), Language::current());
        let run = move || {
            language.set_current();
            _ = sender.send(work());
        };
        if cfg!(target_arch = "wasm32") {
            run();
        } else {
            // If no thread starts, the sender is dropped, and `advance` reports that.
            _ = thread::Builder::new().stack_size(STACK_BYTES).spawn(run);
        }
        Self(receiver)
    }

    /// For work that the browser does between two frames.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn awaiting(work: impl Future<Output = T> + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        wasm_bindgen_futures::spawn_local(async move { _ = sender.send(work.await) });
        Self(receiver)
    }
}

impl<T> Job for Background<T> {
    /// An error if the work panicked.
    type Output = Result<T, Message>;

    fn advance(&mut self, should_yield: ShouldYield<'_>) -> Poll<Self::Output> {
        loop {
            match self.0.try_recv() {
                Ok(result) => return Poll::Ready(Ok(result)),
                Err(TryRecvError::Disconnected) => return Poll::Ready(Err(message!("work-broke"))),
                Err(TryRecvError::Empty) if cfg!(target_arch = "wasm32") || should_yield() => {
                    return Poll::Pending;
                }
                Err(TryRecvError::Empty) => thread::sleep(Duration::from_millis(1)),
            }
        }
    }
}
