//! What the window can ask of a session, and what happens to each request in each mode.

use super::clock::{ClockState, Speed};
use super::{Mode, Session};
use crate::base::{Message, Name, Point};
use crate::edit::{Edit, Gesture, GestureId};
use crate::engine::{Member, ScriptLine, TraceLevel};
use crate::format::Test;
use crate::model::{Block, Cue, Expr, Input, Preview, ScriptName};
use crate::simulator::testing::RecordedTest;
use crate::simulator::testing::checking::Task;

#[derive(Clone, Debug)]
pub(crate) enum Request {
    Run,
    Pause,
    /// Starts the clock, unless the person paused it.
    Wake,
    Step,
    SetSpeed(Speed),
    SetTraceLevel(TraceLevel),
    Input(Input),
    PreviewSound(Preview),
    ClearConsole,
    ClearGhost,
    ToggleTileBreakpoint(ScriptLine),
    ToggleConditionBreakpoint(Expr),
    AskWhy(Name, Member),
    /// Marks the project with these tests, or else with those that are attached to it.
    CheckWork(Option<Box<Task>>),
    StopChecking,

    Perform(Gesture),
    Abort(GestureId),
    /// Takes hold of a joystick at a point of the stage, or lets go, without waiting for a tick.
    HoldJoystick(Option<(Name, Point)>),
    Reset,
    StartFromHere,
    /// Lifts the starter's rules, or puts them back.
    SetTeaching(bool),
    /// Opens each book around that player at the page that it is on.
    OpenPagesAround(Name),

    /// A script's `!`.
    Fire(ScriptName),
    RunLines {
        player: Name,
        lines: Block,
    },
    /// A line of the console.
    RunTyped(String),
    Seek(SeekTo),
    /// Runs a test from the present, flat out and silently, up to the first tick that differs.
    RunTest(Box<Test>),
    /// Makes a test of the run so far, which compares these values.
    RecordTest(Vec<String>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum SeekTo {
    /// Or the nearest tick that is kept.
    Tick(u64),
    PreviousTick,
    NextTick,
    /// Counted from 0. Past the last, it is the last.
    Tile {
        tick: u64,
        index: u64,
    },
    PreviousTile,
    NextTile,
}

/// Something that the window should show or tell.
pub(crate) enum Notification {
    /// A request that had to wait was refused, or immediate lines ended in a fault.
    Problem(Message),
    WasReset,
    StartedFromHere,
    SteppingByTile,
    PausedAtTile,
    PausedOnCondition(Expr),
    TestRecorded(RecordedTest),
    /// With what differed, which is nothing if it passed.
    TestEnded(Vec<Message>),
}

/// What a request does when a tick or immediate lines are in progress.
enum WhileRunning {
    GoesAhead,
    /// They are taken back, and do not begin again.
    TakesBack,
    /// They are taken back, and begin again afterwards. An edit that waited would be missing from
    /// the project that the next edit is made from.
    Interrupts,
    /// A step of a drag. Those come on every frame, so no long tick would end if each interrupted.
    WaitsBriefly,
    /// A tick is taken back, and runs afterwards. Lines run in the order they were asked for.
    GoesBeforeATick,
    WaitsForTheEnd,
}

impl Request {
    fn while_running(&self) -> WhileRunning {
        match self {
            Self::Run
            | Self::Wake
            | Self::Step
            | Self::SetSpeed(_)
            | Self::SetTraceLevel(_)
            | Self::Input(_)
            | Self::PreviewSound(_)
            | Self::ClearConsole
            | Self::ClearGhost
            | Self::ToggleTileBreakpoint(_)
            | Self::ToggleConditionBreakpoint(_)
            | Self::AskWhy(..)
            | Self::CheckWork(_)
            | Self::StopChecking => WhileRunning::GoesAhead,
            Self::Perform(Gesture { id: Some(_), edits, .. })
                if edits.iter().all(Edit::keeps_names) =>
            {
                WhileRunning::WaitsBriefly
            }
            Self::HoldJoystick(_) => WhileRunning::WaitsBriefly,
            Self::Perform(_)
            | Self::Abort(_)
            | Self::Reset
            | Self::StartFromHere
            | Self::SetTeaching(_)
            | Self::OpenPagesAround(_) => WhileRunning::Interrupts,
            Self::Fire(_) | Self::RunLines { .. } | Self::RunTyped(_) => {
                WhileRunning::GoesBeforeATick
            }
            // Only a tick that has ended can be looked into.
            Self::Seek(SeekTo::NextTile) => WhileRunning::WaitsForTheEnd,
            Self::Pause | Self::Seek(_) | Self::RunTest(_) | Self::RecordTest(_) => {
                WhileRunning::TakesBack
            }
        }
    }
}

impl Session {
    /// Fails if the request is refused at once. A later refusal is a [`Notification::Problem`].
    pub(crate) fn request(&mut self, request: Request) -> Result<(), Message> {
        match (request.while_running(), &mut self.mode) {
            (WhileRunning::GoesAhead, _) => return self.carry_out(request),
            (WhileRunning::TakesBack, _) => {
                self.take_back();
                return self.carry_out(request);
            }
            (WhileRunning::WaitsBriefly, Mode::Running(run)) => {
                run.drag_steps.push(request);
                return Ok(());
            }
            (WhileRunning::WaitsBriefly | WhileRunning::Interrupts, _) => {
                return self.interrupt(|session| session.carry_out(request));
            }
            (WhileRunning::GoesBeforeATick, _) => self.postpone_tick(),
            (WhileRunning::WaitsForTheEnd, _) => {}
        }
        if self.is_mid_run() || self.has_waiting_requests() {
            self.waiting.push_back(request);
            return Ok(());
        }
        self.carry_out(request)
    }

    /// Whether a request waits for a tick or immediate lines to end.
    pub(crate) fn has_waiting_requests(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub(super) fn carry_out_late(&mut self, request: Request) {
        if let Err(cause) = self.carry_out(request) {
            self.notifications.push(Notification::Problem(cause));
        }
    }

    fn carry_out(&mut self, request: Request) -> Result<(), Message> {
        match request {
            Request::Run => {
                self.clock.state = ClockState::Running;
                self.revision_at_run = self.history.revision();
            }
            Request::Pause => self.pause(),
            Request::Wake => self.clock.wake(),
            Request::Step => self.step(),
            Request::SetSpeed(speed) => self.clock.speed = speed,
            Request::SetTraceLevel(trace) => self.set_trace_level(trace),
            Request::Input(input) => self.queue_input(input),
            Request::PreviewSound(preview) => self.cues.push(Cue::Preview(preview)),
            Request::ClearConsole => self.run.journal.clear_console(),
            Request::ClearGhost => self.clear_ghost(),
            Request::ToggleTileBreakpoint(spot) => {
                self.breakpoints.toggle_tile(self.simulator.world(), spot);
            }
            Request::ToggleConditionBreakpoint(test) => self.breakpoints.toggle_condition(test),
            Request::AskWhy(player, member) => self.ask_why(player, member),
            Request::CheckWork(task) => self.check_work(task.as_deref()),
            Request::StopChecking => self.jobs.checking = None,
            Request::Perform(gesture) => self.apply_gesture(gesture)?,
            Request::Abort(gesture) => self.abort(gesture)?,
            Request::HoldJoystick(hold) => self.hold_joystick(hold),
            Request::Reset => self.reset()?,
            Request::StartFromHere => self.start_from_here()?,
            Request::SetTeaching(is_teaching) => self.set_teaching(is_teaching)?,
            Request::OpenPagesAround(player) => self.open_pages_around(&player),
            Request::RunTest(test) => self.run_test(*test)?,
            Request::Fire(script) => self.fire(&script)?,
            Request::RunLines { player, lines } => self.run_lines(player, lines)?,
            Request::RunTyped(text) => self.run_typed(&text),
            Request::Seek(target) => self.seek(target),
            Request::RecordTest(values) => self.record_test(values)?,
        }
        Ok(())
    }
}
