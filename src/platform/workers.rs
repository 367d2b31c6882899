//! Runs jobs on several threads, and delivers the results in a fixed order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, mpsc};
use std::thread;

use crate::base::limits;
use crate::present::Language;

/// Deep tiles and files need more than a thread gets by default.
pub(super) const STACK_BYTES: usize = 16 << 20;

/// Runs jobs `0..count`, and passes their results to `take` in that order until `take` breaks.
///
/// `threads` of 0 is one for each core. A long job can call its second argument to learn that it has
/// been cancelled. Only a bounded number of results wait for their turn.
pub(crate) fn run_in_order<T: Send>(
    count: u64,
    threads: usize,
    work: impl Fn(u64, &dyn Fn() -> bool) -> T + Sync,
    mut take: impl FnMut(T) -> ControlFlow<()>,
) {
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let threads = if threads == 0 { cores() } else { threads.min(limits::THREADS) };
    let is_over = AtomicBool::new(false);
    let is_cancelled = || is_over.load(Ordering::Relaxed);
    let (job_sender, jobs) = mpsc::channel();
    let (result_sender, results) = mpsc::channel();
    let jobs = Mutex::new(jobs);
    let next_job = || jobs.lock().ok()?.recv().ok().filter(|_| !is_cancelled());
    let language = Language::current();
    let serve = || {
        language.set_current();
        while let Some(job) = next_job() {
            // A panic is sent too, or the caller would wait for this result for ever.
            let result = catch_unwind(AssertUnwindSafe(|| work(job, &is_cancelled)));
            result_sender.send((job, result)).ok();
        }
    };
    thread::scope(|scope| {
        // Owned here, so that the workers end however this closure does.
        let job_sender = job_sender;
        let start =
            |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, serve).ok();
        let workers = (0..count).take(threads).map_while(start).count();
        if workers == 0 {
            // There are no threads in a browser.
            _ = (0..count).try_for_each(|job| take(work(job, &is_cancelled)));
            return;
        }
        let mut unsent = 0..count;
        let mut send = |more| {
            for job in unsent.by_ref().take(more) {
                _ = job_sender.send(job);
            }
        };
        send(workers * limits::WAITING_RESULTS);
        let mut waiting = BTreeMap::new();
        for job in 0..count {
            while !waiting.contains_key(&job) {
                waiting.extend(results.recv());
            }
            let result = waiting
                .remove(&job)
                .map(|result| result.unwrap_or_else(|panic| resume_unwind(panic)));
            if result.map(&mut take).is_some_and(|flow| flow.is_break()) {
                break;
            }
            send(1);
        }
        is_over.store(true, Ordering::Relaxed);
    });
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicU64;

    use super::*;

    #[test]
    fn workers_speak_the_language_of_the_thread_that_asked() {
        for language in Language::all() {
            let (_asked, mut heard) = (language.set_scoped(), Vec::new());
            let take = |spoken| {
                heard.push(spoken);
                ControlFlow::Continue(())
            };
            run_in_order(2, 2, |_, _| Language::current(), take);
            assert_eq!(heard, [language; 2]);
        }
    }

    #[test]
    fn results_keep_their_order_and_work_does_not_run_far_ahead() {
        let (begun, mut taken) = (AtomicU64::new(0), Vec::new());
        let work = |job, _: &dyn Fn() -> bool| {
            begun.fetch_add(1, Ordering::SeqCst);
            // The first job ends only after later ones have.
            while job == 0 && begun.load(Ordering::SeqCst) < 10 {
                thread::yield_now();
            }
            job
        };
        run_in_order(u64::MAX, 3, work, |job| {
            taken.push(job);
            if job == 499 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        assert!(taken.into_iter().eq(0..500));
        assert!(begun.into_inner() <= 500 + 3 * limits::WAITING_RESULTS as u64);
    }
}
