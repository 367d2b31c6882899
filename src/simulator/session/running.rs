//! Runs ticks and immediate lines, and hides one that has not ended.
//!
//! A run is atomic, so nobody may see what it has done so far. If it yields, it takes its world
//! and its engine with it, and the simulator gets the world from before it began.

use super::clock::{ClockState, Step};
use super::immediate::ImmediateLines;
use super::journal::ConsoleLine;
use super::request::{Notification, Request};
use super::seeds::NextSeed;
use super::{Mode, Session};
use crate::base::{Message, ShouldYield, limits};
use crate::engine::{Engine, Report};
use crate::format::Test;
use crate::model::{Input, World};
use crate::simulator::inspect::Breakpoints;
use crate::simulator::testing::verify::TestRun;
use crate::simulator::timeline::LogEntry;

pub(super) struct InProgress {
    pub work: Work,
    world: World,
    engine: Engine,
    /// How long it has been worked on.
    pub seconds: f64,
    /// They are carried out when the work ends or is taken back.
    pub drag_steps: Vec<Request>,
    drag_waits_since: Option<f64>,
}

pub(super) enum Work {
    Tick(Tick),
    Lines(ImmediateLines),
}

pub(super) struct Tick {
    pub input: Vec<Input>,
    is_play: bool,
    /// Its first tile is to be shown once it has ended.
    pub steps_in: bool,
}

/// Yields after a fixed number of steps, so that quick work ends within the request that began it.
pub(super) fn for_a_moment() -> impl FnMut() -> bool {
    let mut pauses = 0..limits::STEPS_AT_ONCE / limits::STEPS_BETWEEN_YIELDS;
    move || pauses.next().is_none()
}

impl Session {
    /// Whether a tick or immediate lines have begun and not ended.
    pub(crate) fn is_mid_run(&self) -> bool {
        matches!(self.mode, Mode::Running(_))
    }

    /// Whether a tick could run or move anything.
    pub(crate) fn has_work(&self) -> bool {
        self.is_mid_run() || self.simulator.has_work()
    }

    pub(super) fn run_due_ticks(&mut self, now: f64, should_yield: ShouldYield<'_>) -> Option<f64> {
        const SECONDS_A_DRAG_WAITS: f64 = 0.25;
        if let Mode::Running(run) = &mut self.mode
            && !run.drag_steps.is_empty()
            && now - *run.drag_waits_since.get_or_insert(now) > SECONDS_A_DRAG_WAITS
        {
            self.interrupt(|_| {});
        }
        let rate = self.world().definitions().settings.ticks_per_second;
        loop {
            if let Some(run) = self.take_run_in_progress() {
                self.resume(run, should_yield);
            } else if let Some(request) = self.waiting.pop_front() {
                self.carry_out_late(request);
            } else if self.test_run.is_some() {
                self.begin_tick(false, should_yield);
            } else if let Some(step) = self.clock.take_step() {
                self.begin_tick(step == Step::Inside, should_yield);
            } else if !self.clock.is_running() || !self.has_work() {
                self.clock.rest(now, rate);
                return None;
            } else if self.clock.take_tick(now, rate) {
                self.begin_tick(false, should_yield);
            } else {
                return self.clock.next_due(rate).map(|due| due - now);
            }
            if self.is_mid_run() || should_yield() {
                return Some(0.0);
            }
        }
    }

    pub(super) fn take_run_in_progress(&mut self) -> Option<Box<InProgress>> {
        match std::mem::replace(&mut self.mode, Mode::Present) {
            Mode::Running(run) => Some(run),
            other => {
                self.mode = other;
                None
            }
        }
    }

    pub(super) fn begin_tick(&mut self, steps_in: bool, should_yield: ShouldYield<'_>) {
        self.branch_here();
        if self.simulator.is_at_last_tick() {
            return;
        }
        let is_play = self.test_run.is_none() && self.is_waiting_input_play();
        match &self.test_run {
            Some(test) => test.before_tick(&mut self.simulator),
            None => {
                // A test may have left more being recorded.
                self.set_trace_level(self.trace());
                self.queue_seed();
            }
        }
        let tick = Tick { input: std::mem::take(&mut self.simulator.input), is_play, steps_in };
        self.begin(Work::Tick(tick), should_yield);
    }

    pub(super) fn begin(&mut self, mut work: Work, should_yield: ShouldYield<'_>) {
        self.branch_here();
        self.simulator.start_of_test.take_if(|_| self.test_run.is_none());
        self.checkpoints.before_run(self.simulator.world(), &self.run.timeline);
        match &mut work {
            Work::Tick(tick) => {
                self.breakpoints.before_tick(&mut self.simulator);
                // The person may have changed something since the last tick.
                self.simulator.sample_plots();
                let world = &mut self.simulator.document.present;
                self.simulator.engine.begin_tick(world, tick.input.clone());
            }
            Work::Lines(lines) => {
                if let Err(cause) = self.begin_lines(lines) {
                    return self.notifications.push(Notification::Problem(cause));
                }
            }
        }
        let (checkpoints, mut overdue_since) = (&self.checkpoints, None);
        let began = checkpoints.now();
        // Yielding takes a replay, so the run gets that long again to end without one.
        let report = self.simulator.resume(&mut || {
            should_yield() && {
                let now = checkpoints.now();
                now - *overdue_since.get_or_insert(now) >= checkpoints.replay_seconds()
            }
        });
        let seconds = checkpoints.now() - began;
        if let Some(report) = report {
            return self.end(work, report, seconds);
        }
        let (world, engine) = (&mut self.simulator.document.present, &mut self.simulator.engine);
        let before = self.checkpoints.recover(&self.run.timeline);
        let (world, busy_engine) = (std::mem::replace(world, before), std::mem::take(engine));
        engine.set_recording(busy_engine.recording());
        let (drag_steps, drag_waits_since) = (Vec::new(), None);
        let run =
            InProgress { work, world, engine: busy_engine, seconds, drag_steps, drag_waits_since };
        self.mode = Mode::Running(Box::new(run));
    }

    fn resume(&mut self, mut run: Box<InProgress>, should_yield: ShouldYield<'_>) {
        let began = self.checkpoints.now();
        let report = run.engine.resume_with_start(
            &mut run.world,
            Some(self.simulator.start()),
            should_yield,
        );
        run.seconds += self.checkpoints.now() - began;
        let Some(report) = report else { return self.mode = Mode::Running(run) };
        let InProgress { work, world, mut engine, seconds, drag_steps, .. } = *run;
        engine.set_recording(self.simulator.engine.recording());
        self.simulator.engine = engine;
        let before = std::mem::replace(&mut self.simulator.document.present, world);
        self.checkpoints.keep(before, &self.run.timeline);
        self.end(work, report, seconds);
        for step in drag_steps {
            self.carry_out_late(step);
        }
    }

    fn end(&mut self, work: Work, mut report: Report, seconds: f64) {
        self.checkpoints.after_run(seconds);
        let is_silent = self.test_run.is_some();
        for cue in report.cues.drain().filter(|_| !is_silent) {
            self.cues.push(cue);
        }
        match work {
            Work::Tick(tick) => self.end_tick(tick, report),
            Work::Lines(lines) => self.end_lines(lines, report),
        }
    }

    fn end_tick(&mut self, Tick { input, is_play, steps_in }: Tick, report: Report) {
        self.run.next_seed = NextSeed::Unchanged;
        self.follow_restart(&report);
        let world = self.simulator.world();
        for event in input {
            self.run.timeline.log(LogEntry::Input(event), 0);
        }
        self.run.timeline.add_tick(world, report.steps);
        self.history.note_paused(world, &report.paused_by_faults);
        self.simulator.sample_plots();
        if is_play {
            self.note_play();
        }
        // What a script's `!` has put into the queues must get its turn.
        if report.queue_changes.count() > 0 {
            self.clock.wake();
        }
        let is_tested = self.test_run.is_some();
        if let Some(test) = &mut self.test_run {
            test.after_tick(&mut self.simulator, &report);
        }
        let (tick, has_run) = (report.tick, report.runs > 0);
        self.run.journal.add(report, false);
        self.end_test_if_over();

        let tile = Breakpoints::take_hit(&mut self.simulator).filter(|_| !is_tested);
        let condition =
            self.breakpoints.test_conditions(&mut self.simulator).filter(|_| !is_tested);
        if tile.is_some() || condition.is_some() {
            self.clock.pause();
            let cause =
                condition.map_or(Notification::PausedAtTile, Notification::PausedOnCondition);
            self.notifications.push(cause);
        } else if steps_in && !has_run && self.world().has_due_runs() {
            // The next tile comes after a wait.
            return self.clock.owe_step(Step::Inside);
        }
        if let Some(index) = (steps_in && !self.clock.is_running()).then_some(0).or(tile) {
            self.seek_tile(tick, index, tick);
        }
    }

    /// Call this before the period is logged, since replaying it needs the start as it is now.
    pub(super) fn follow_restart(&mut self, report: &Report) {
        if report.has_started_again {
            self.run.next_seed = NextSeed::Fresh;
        }
        if report.has_started_again || report.has_reverted {
            self.run.timeline.log(LogEntry::Start(self.simulator.start().clone().into()), 0);
            self.names_revision += 1;
            self.clock.wake();
        }
    }

    pub(super) fn run_test(&mut self, test: Test) -> Result<(), Message> {
        self.branch_here();
        self.clock.state = ClockState::Paused;
        self.test_run = Some(TestRun::begin(test, &mut self.simulator)?);
        // The test may have set the seed.
        self.run.timeline.require_keyframe();
        self.end_test_if_over();
        Ok(())
    }

    fn end_test_if_over(&mut self) {
        let Some(mut test) = self.test_run.take() else { return };
        let Some(mut differences) = test.verdict(&self.simulator) else {
            return self.test_run = Some(test);
        };
        if let Some(start) = test.next_start().filter(|_| differences.is_empty()) {
            // Like a Reset, it would drop the requests that are waiting for this tick to end.
            let waiting = std::mem::take(&mut self.waiting);
            differences.extend(self.restore(start.clone()).err());
            self.waiting = waiting;
            if differences.is_empty() {
                test.begin_next_seed(&mut self.simulator);
                self.run.timeline.require_keyframe();
                return self.test_run = Some(test);
            }
        }
        for difference in &differences {
            self.run.journal.write(ConsoleLine::Problem(difference.clone(), None));
        }
        self.notifications.push(Notification::TestEnded(differences));
    }
}
