mod editing;
mod errands;
mod revision;
mod rewinding;

pub(crate) use errands::Notification;
pub(crate) use revision::{Progress, Revision};

use std::collections::BTreeMap;

use super::clock::{Clock, Motion};
use super::in_progress::Abandoned;
use super::journal::{ConsoleLine, Journal};
use super::stops::Stops;
use super::travel::releases;
use super::{RunId, Simulator};
use crate::base::{Message, Name, limits};
use crate::engine::{Recording, Report, Story};
use crate::model::{Block, Cue, Cues, Document, Hush, Line, ScriptName, Status, World};
use crate::syntax::{self, Scope};
use errands::Errands;
use revision::{Play, PlayId};

/// A project that a person is working on: a simulator, paced by a clock, with a record of its past.
pub(crate) struct Session {
    pub simulator: Simulator,
    pub clock: Clock,
    pub journal: Journal,
    /// For the window to take and play.
    pub cues: Cues,
    pub stops: Stops,
    pub errands: Errands,
    /// The journal of the present, while the past is shown.
    waiting_journal: Option<Journal>,
    /// The tick in progress was told to be quiet.
    is_tick_hushed: bool,
    /// What to go back to if the lone lines in progress change a locked player.
    before_lone_lines: Option<World>,
    story: Story,
    /// Step has asked for a tick. They do not add up, or a held key would outrun slow ticks.
    is_step_owed: bool,
    /// The first tile of the tick in progress is to be shown once that has ended.
    steps_into_the_tick: bool,
    /// It made way for an edit, and is to begin again.
    abandoned: Option<Abandoned>,
    play: Play,
    /// The run that the journal and the play belong to, and those of the runs that undo can reach.
    run: RunId,
    other_runs: BTreeMap<RunId, (Journal, Option<PlayId>)>,
}

impl Session {
    pub(crate) fn new(document: Document) -> Self {
        let mut simulator = Simulator::new(document);
        simulator.keep_plots();
        simulator.keep_timeline();
        // A project may have been saved with a key held down.
        simulator.input = releases(simulator.world());
        let mut workbench = Self {
            simulator,
            clock: Clock::default(),
            journal: Journal::default(),
            cues: Cues::default(),
            stops: Stops::default(),
            errands: Errands::default(),
            waiting_journal: None,
            is_tick_hushed: false,
            before_lone_lines: None,
            story: Story::Off,
            is_step_owed: false,
            steps_into_the_tick: false,
            abandoned: None,
            play: Play::default(),
            run: RunId::default(),
            other_runs: BTreeMap::new(),
        };
        workbench.set_story(Story::Calls);
        // The project before this one may still be sounding.
        workbench.hush();
        workbench
    }

    pub(crate) fn story(&self) -> Story {
        self.story
    }

    pub(crate) fn set_story(&mut self, story: Story) {
        self.story = story;
        self.simulator.set_recording(Recording { lists: false, story, story_limit: 500 });
    }

    /// Stops every sound, and those that the tick in progress would start.
    pub(crate) fn hush(&mut self) {
        self.cues.push(Cue::Stop(Hush::Everything));
        self.is_tick_hushed = self.has_run_in_progress();
    }

    fn record(&mut self, mut report: Report, is_between_ticks: bool) {
        let cues = report.cues.drain();
        if !std::mem::take(&mut self.is_tick_hushed) {
            cues.for_each(|cue| self.cues.push(cue));
        }
        self.journal.add(report, is_between_ticks);
    }

    pub(crate) fn pause(&mut self) {
        (self.clock.motion, self.is_step_owed) = (Motion::Paused, false);
        (self.simulator.peek, self.steps_into_the_tick) = (None, false);
        self.drop_exam();
        self.hush();
    }

    /// Pauses the clock, and asks for one tick.
    pub(crate) fn step(&mut self) {
        self.pause();
        match self.simulator.inside() {
            Some(_) => self.seek(self.simulator.world().tick),
            None => self.is_step_owed = true,
        }
    }

    /// Runs the ticks that are due at `now`, until `is_time_to_paint`. Gives the seconds after
    /// which to call it again, or nothing if only the person can give it more to do.
    pub(crate) fn keep_time(
        &mut self,
        now: f64,
        is_time_to_paint: &mut dyn FnMut() -> bool,
    ) -> Option<f64> {
        self.stops.follow_edits(&self.simulator);
        let has_errands = self.run_errands(is_time_to_paint);
        let wait = self.run_due_ticks(now, is_time_to_paint);
        if has_errands { Some(0.0) } else { wait }
    }

    fn run_due_ticks(
        &mut self,
        now: f64,
        is_time_to_paint: &mut dyn FnMut() -> bool,
    ) -> Option<f64> {
        let rate = self.simulator.world().definitions().settings.ticks_per_second;
        loop {
            if self.has_run_in_progress() || self.is_examining() {
                // What has begun is finished, and a test runs flat out, whatever the clock says.
            } else if self.is_step_owed {
                self.is_step_owed = false;
            } else if !self.clock.is_running() || !self.simulator.has_work() {
                self.clock.rest(now, rate);
                return None;
            } else if !self.clock.take_tick(now, rate) {
                return self.clock.next_due(rate).map(|due| due - now);
            }
            if !self.advance(is_time_to_paint) || is_time_to_paint() {
                return Some(0.0);
            }
        }
    }

    /// Whether a tick or lone lines have yet to end.
    pub(crate) fn has_run_in_progress(&self) -> bool {
        self.simulator.is_busy() || self.abandoned.is_some()
    }

    /// Takes back the tick or the lone lines in progress, so that the project can be changed at
    /// once. Nothing of them has been shown, and they begin again after the change.
    pub(crate) fn make_way_for_edits(&mut self) {
        if let Some(abandoned) = self.simulator.abandon() {
            self.abandoned = Some(abandoned);
        }
    }

    /// Runs only what is left of the tick or the lone lines in progress. Says whether that is over.
    pub(crate) fn finish_running(&mut self, is_time_to_paint: &mut dyn FnMut() -> bool) -> bool {
        !self.has_run_in_progress() || self.advance(is_time_to_paint)
    }

    /// Goes on with what is in progress, or else begins a tick. Says whether it has ended.
    fn advance(&mut self, is_time_to_paint: &mut dyn FnMut() -> bool) -> bool {
        let abandoned = self.abandoned.take();
        if let Some(Abandoned::Lines(player, lines)) = &abandoned
            && let Err(cause) = self.begin_immediate(player, lines)
        {
            self.errands.bulletins.push(Notification::Fault(cause));
            return true;
        }
        if self.simulator.is_running_alone() {
            let outcome = self.advance_alone(is_time_to_paint);
            let has_ended = outcome.is_some();
            self.errands.bulletins.extend(outcome.and_then(Result::err).map(Notification::Fault));
            return has_ended;
        }
        if !self.simulator.is_busy() {
            self.go_on();
            self.stops.before_tick(&mut self.simulator);
            self.play.is_in_this_tick = !self.is_examining() && self.has_play_waiting();
            // A tick that begins again has its input already.
            if let Some(exam) = self.errands.exam.as_ref().filter(|_| abandoned.is_none()) {
                exam.before_tick(&mut self.simulator);
            }
        }
        let Some(report) = self.simulator.advance(is_time_to_paint) else { return false };
        if self.play.is_in_this_tick {
            self.play.note();
        }
        self.wake_for_requests(&report);
        let steps_in = std::mem::take(&mut self.steps_into_the_tick) && !self.clock.is_running();
        let is_examined = self.examine(&report);
        self.is_tick_hushed |= is_examined;
        self.record(report, false);
        let (tile, condition) =
            (Stops::tile_hit(&mut self.simulator), self.stops.test_conditions(&mut self.simulator));
        if !is_examined && (tile.is_some() || condition.is_some()) {
            (self.clock.motion, self.is_step_owed) = (Motion::Paused, false);
            self.errands
                .bulletins
                .push(condition.map_or(Notification::AtTile, Notification::BecameTrue));
            tile.into_iter().for_each(|index| self.look_inside(self.simulator.world().tick, index));
        }
        if steps_in {
            self.look_inside(self.simulator.world().tick, 0);
        }
        true
    }

    /// Runs lines by themselves as a player. Gives the fault, if there was one. Slow ones go on in
    /// [`Self::keep_time`], and their fault is a bulletin.
    pub(crate) fn run_immediate(&mut self, player: &Name, lines: &Block) -> Result<(), Message> {
        self.simulator.check_lone_lines(player, lines)?;
        self.begin_immediate(player, lines)?;
        self.advance_alone(&mut for_a_moment()).unwrap_or(Ok(()))
    }

    fn begin_immediate(&mut self, player: &Name, lines: &Block) -> Result<(), Message> {
        self.go_on();
        self.before_lone_lines = self.simulator.before_lone_lines(lines);
        self.simulator.begin_immediate(player, lines)
    }

    fn advance_alone(
        &mut self,
        is_time_to_paint: &mut dyn FnMut() -> bool,
    ) -> Option<Result<(), Message>> {
        let report = self.simulator.advance(is_time_to_paint)?;
        if let Some(before) = self.before_lone_lines.take()
            && let Err(refusal) = self.simulator.enforce_locks(before)
        {
            self.journal.write(ConsoleLine::Problem(refusal.clone(), None));
            return Some(Err(refusal));
        }
        let fault = report.faults.items.first().map(|fault| fault.cause.clone());
        self.play.note();
        self.wake_for_requests(&report);
        self.record(report, true);
        Some(fault.map_or(Ok(()), Err))
    }

    /// What a `!` or a console line has put into the queues must get its turn.
    fn wake_for_requests(&mut self, report: &Report) {
        if report.queue_changes.count() > 0 {
            self.clock.wake();
        }
    }

    /// A script's `!`: a `do`, and one tick if the clock is not running.
    pub(crate) fn fire(&mut self, script: &ScriptName) -> Result<(), Message> {
        let motion = self.clock.motion;
        let text = format!("$do(me.{})", script.script.quoted());
        let world = self.simulator.world();
        let lines = syntax::read_block(
            &mut Scope::of_player(world, world.require_player(&script.player)?),
            &text,
        );
        self.run_immediate(&script.player, &lines)?;
        self.clock.motion = motion;
        self.is_step_owed |= !self.clock.is_running();
        Ok(())
    }

    /// Runs a line that was typed at the console. A mere value is printed.
    pub(crate) fn run_typed(&mut self, text: &str) {
        self.journal.write(ConsoleLine::Typed(text.to_owned()));
        let world = self.simulator.world();
        let mut scope = Scope::of_player(world, world.root());
        let mut lines = syntax::read_command(&mut scope, text);
        let value = match lines.as_slice() {
            [Line::Command(call)] => scope.answers(call).unwrap_or(false).then(|| call.clone()),
            _ => syntax::read_value(&scope, text).ok(),
        };
        if let Err(cause) = self.simulator.check_typed(&lines, value.as_ref()) {
            return self.journal.write(ConsoleLine::Problem(cause, None));
        }
        if let Some(value) = value {
            // Only looking must not give up the ticks that came later.
            if self.simulator.is_in_the_past() {
                let seen =
                    self.simulator.glance(&value).map(|it| self.simulator.world().quote(&it));
                return self.journal.write(
                    seen.map_or_else(|it| ConsoleLine::Problem(it, None), ConsoleLine::Printed),
                );
            }
            let printing = format!("$print({})", syntax::write_value(&scope, &value));
            lines = syntax::read_block(&mut scope, &printing);
        }
        // A fault is in the console already.
        self.run_immediate(&world[world.root()].name.clone(), &lines).ok();
    }

    /// Whether Run has nothing to run, although Go would give it something.
    pub(crate) fn is_all_paused(&self) -> bool {
        let world = self.simulator.world();
        !self.simulator.has_work() && !world.scripts_with(Status::Paused).is_empty()
    }
}

/// Lets what is quick end within the command that began it, so that the next command follows on.
fn for_a_moment() -> impl FnMut() -> bool {
    let mut pauses = 0..limits::STEPS_AT_ONCE / limits::STEPS_BETWEEN_PAUSES;
    move || pauses.next().is_none()
}
