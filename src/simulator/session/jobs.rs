//! The session's long work. Each job is advanced a little on every frame.

use super::Session;
use super::request::Notification;
use crate::base::{Job, Message, Name, ShouldYield, advance_job};
use crate::engine::Member;
use crate::simulator::inspect::{Finding, GifRecorder, PlotBackfill, Seek, WhySearch};
use crate::simulator::testing::TestRecorder;
use crate::simulator::testing::checking::{Checking, Task};

/// Emptying a slot, or putting another job into it, cancels its job.
#[derive(Default)]
pub(super) struct Jobs {
    pub seek: Option<Seek>,
    pub plot_backfill: Option<PlotBackfill>,
    /// It stays when it is over, for its marks.
    pub checking: Option<Checking>,
    test_recorder: Option<TestRecorder>,
    why: Option<WhySearch>,
    finding: Option<Finding>,
}

impl Jobs {
    pub(super) fn is_busy(&self) -> bool {
        self.seek.is_some()
            || self.plot_backfill.is_some()
            || self.checking.as_ref().is_some_and(|checking| !checking.is_over())
            || self.test_recorder.is_some()
            || self.why.is_some()
    }
}

impl Session {
    /// The answer so far to the latest "why?".
    pub(crate) fn why(&self) -> Option<&Finding> {
        self.jobs.finding.as_ref()
    }

    pub(crate) fn checking(&self) -> Option<&Checking> {
        self.jobs.checking.as_ref()
    }

    /// A job that records the last seconds up to the moment that is shown.
    pub(crate) fn record_gif(&mut self) -> Result<GifRecorder, Message> {
        self.updated_timeline();
        GifRecorder::new(&self.run.timeline, &self.simulator)
    }

    pub(super) fn ask_why(&mut self, player: Name, member: Member) {
        let timeline = self.updated_timeline().clone();
        let tiles_run = self.tile_step().map(|step| step.index);
        let search = WhySearch::new(timeline, self.world().clone(), tiles_run, player, member);
        (self.jobs.finding, self.jobs.why) = (Some(search.finding_so_far()), Some(search));
    }

    pub(super) fn check_work(&mut self, task: Option<&Task>) {
        let start = &self.document().start;
        let checking =
            task.map_or_else(|| Checking::of(start), |it| Checking::new(it, start, None));
        self.jobs.checking = Some(checking);
    }

    pub(super) fn record_test(&mut self, values: Vec<String>) -> Result<(), Message> {
        self.pause();
        self.leave_tile();
        self.updated_timeline();
        let recorder = TestRecorder::new(&self.run.timeline, &mut self.simulator, values)?;
        self.jobs.test_recorder = Some(recorder);
        Ok(())
    }

    pub(super) fn advance_jobs(&mut self, should_yield: ShouldYield<'_>) {
        if let Some(found) = advance_job(&mut self.jobs.seek, should_yield) {
            self.show(found);
        }
        let jobs = &mut self.jobs;
        if let Some(checking) = &mut jobs.checking {
            _ = checking.advance(should_yield);
        }
        let finding = advance_job(&mut jobs.why, should_yield);
        if let Some(finding) = finding.or_else(|| jobs.why.as_ref().map(WhySearch::finding_so_far))
        {
            jobs.finding = Some(finding);
        }
        let test = advance_job(&mut jobs.test_recorder, should_yield);
        self.notifications.extend(test.map(Notification::TestRecorded));
        if let Some(points) = advance_job(&mut jobs.plot_backfill, should_yield) {
            points.add_to(&mut self.simulator.document.plots);
        }
        if jobs.plot_backfill.is_none() {
            self.updated_timeline();
            self.jobs.plot_backfill = PlotBackfill::new(&self.run.timeline, self.simulator.plots());
        }
    }
}
