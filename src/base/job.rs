//! Long work that is done a slice at a time, so that the window can paint in between.

use std::task::Poll;

/// Asked now and then during long work. When it returns true, the work stops until it is called
/// again.
pub(crate) type ShouldYield<'a> = &'a mut dyn FnMut() -> bool;

/// A job owns all that it works on, so dropping it cancels it.
pub(crate) trait Job {
    type Output;

    /// Works until the job is done or `should_yield` returns true.
    fn advance(&mut self, should_yield: ShouldYield<'_>) -> Poll<Self::Output>;

    /// From 0 to 1, if the job can tell.
    fn progress(&self) -> Option<f32> {
        None
    }

    /// Does all the rest at once.
    fn finish(&mut self) -> Self::Output {
        loop {
            if let Poll::Ready(output) = self.advance(&mut || false) {
                return output;
            }
        }
    }
}

/// Advances the job in `slot`, if there is one, and empties the slot when the job is done.
pub(crate) fn advance_job<J: Job>(
    slot: &mut Option<J>,
    should_yield: ShouldYield<'_>,
) -> Option<J::Output> {
    let Poll::Ready(output) = slot.as_mut()?.advance(should_yield) else { return None };
    *slot = None;
    Some(output)
}
