//! A tick after its input: the fire-once queue, the ticker queue, and then the requests.

use std::collections::BTreeSet;

use super::code::{Code, CodeId};
use super::immediate::ImmediateRun;
use super::machine::{LocatedFault, Machine, NumberBank, RunStart, Stop, SuspendedRun};
use super::probe::Author;
use super::program::Program;
use super::queue_cursor::{QueueCursor, Turn};
use super::recorder::Recorder;
use super::report::{Event, RunReason};
use crate::base::{limits, message};
use crate::model::{Budget, Period, Rest, ScriptName, ScriptRef, Status, World};
use crate::scene::Index;

/// A world, with its compiled scripts and the buffers that running them needs.
pub(super) struct Runner<'a> {
    pub world: &'a mut World,
    pub program: &'a Program,
    pub numbers: &'a mut NumberBank,
    pub index: &'a mut Index,
    pub period: Period,
}

/// A tick whose queues are being run.
pub(super) struct QueuePhase {
    cursor: QueueCursor,
    accounts: StepAccounts,
    /// The run that has yielded, if there is one.
    suspended: Option<(Run, SuspendedRun)>,
    /// The rest of immediate lines, if it is its turn.
    lines: Option<Box<ImmediateRun>>,
}

/// Why the runs of scripts have stopped.
enum Interruption {
    QueuesEnded,
    Yielded,
    /// It needs code, and so a machine, of its own.
    RestOfLines(Rest),
}

/// A run that has begun.
#[derive(Clone, Copy)]
struct Run {
    script: ScriptRef,
    code: CodeId,
    /// The steps that the script had taken in this tick, and those that this run may take.
    spent: u64,
    allowed: u64,
}

/// What the runs so far have cost, and which went wrong.
struct StepAccounts {
    step_limit: u64,
    /// By `CodeId`: the steps taken over all siblings and fires, or `None` for a runaway.
    spent: Vec<Option<u64>>,
    faulted_tickers: Vec<ScriptRef>,
    runaways: Vec<ScriptRef>,
}

impl Runner<'_> {
    pub(super) fn begin_queues(&mut self) -> QueuePhase {
        QueuePhase {
            cursor: QueueCursor::new(self.world),
            accounts: StepAccounts {
                step_limit: self.world.definitions().settings.step_limit,
                spent: vec![Some(0); self.program.script_count()],
                faulted_tickers: Vec::new(),
                runaways: Vec::new(),
            },
            suspended: None,
            lines: None,
        }
    }

    /// Returns whether both queues have been run to their ends.
    pub(super) fn run_queues(
        &mut self,
        recorder: &mut Recorder,
        phase: &mut QueuePhase,
        should_yield: &mut dyn FnMut() -> bool,
    ) -> bool {
        loop {
            if let Some(run) = &mut phase.lines
                && !self.run_lines(recorder, run, should_yield)
            {
                return false;
            }
            phase.lines = None;
            match self.run_scripts(recorder, phase, should_yield) {
                Interruption::QueuesEnded => return true,
                Interruption::Yielded => return false,
                Interruption::RestOfLines(rest) => {
                    phase.lines = self.rest_of_lines(rest).map(Box::new)
                }
            }
        }
    }

    fn run_scripts(
        &mut self,
        recorder: &mut Recorder,
        QueuePhase { cursor, accounts, suspended, .. }: &mut QueuePhase,
        should_yield: &mut dyn FnMut() -> bool,
    ) -> Interruption {
        let mut next_yield = recorder.report.steps + limits::STEPS_BETWEEN_YIELDS;
        let program = self.program;
        // One machine for all runs: making one takes as long as a short script.
        let (mut machine, bank) = Machine::new(self, recorder, None);
        if let Some((run, state)) = suspended.take() {
            let stop = machine.resume(bank, state);
            if !accounts.finish(&mut machine, bank, run, stop, should_yield) {
                *suspended = Some((run, machine.suspend(bank)));
                return Interruption::Yielded;
            }
        }
        // Siblings follow each other, so the code is usually that of the run before.
        let mut latest = None;
        loop {
            let (run, stop) = match cursor.next(machine.world, machine.recorder) {
                None => return Interruption::QueuesEnded,
                Some(Turn::Begin(script, reason)) => {
                    let family = machine.world[script.player].family;
                    let code = match latest {
                        Some((key, code)) if key == (family, script.script) => code,
                        _ => {
                            std::hint::cold_path();
                            let code = program.script(family, script.script);
                            latest.insert(((family, script.script), code)).1
                        }
                    };
                    let Some(run) =
                        accounts.admit(machine.world.members(family).len(), script, code)
                    else {
                        cursor.skip_fires();
                        continue;
                    };
                    machine.recorder.begin_run(machine.world, script, reason);
                    (
                        run,
                        machine.run(bank, RunStart { code, me: script.player, steps: run.allowed }),
                    )
                }
                Some(Turn::GoOn(rest)) => {
                    let Some(script) = rest.owner() else {
                        return Interruption::RestOfLines(*rest);
                    };
                    let Some(begun) = accounts.go_on(&mut machine, bank, program, script, *rest)
                    else {
                        continue;
                    };
                    begun
                }
            };
            if !accounts.finish(&mut machine, bank, run, stop, should_yield) {
                *suspended = Some((run, machine.suspend(bank)));
                return Interruption::Yielded;
            }
            if machine.recorder.report.steps >= next_yield {
                if should_yield() {
                    return Interruption::Yielded;
                }
                next_yield = machine.recorder.report.steps + limits::STEPS_BETWEEN_YIELDS;
            }
        }
    }

    pub(super) fn end_tick(&mut self, recorder: &mut Recorder, tick: &QueuePhase) {
        let StepAccounts { faulted_tickers, runaways, .. } = &tick.accounts;
        let has_faults = !faulted_tickers.is_empty() || !runaways.is_empty();
        if has_faults {
            recorder.report.paused_by_faults = tick.accounts.tickers_to_pause(self.world);
        }
        if has_faults || !recorder.requests.is_empty() {
            recorder.scheduler_event(|| Event::RequestsTakeEffect);
        }
        self.apply_requests(recorder, self.world.tick);
        for &script in faulted_tickers {
            self.pause_faulted(recorder, script);
        }
        for &script in runaways {
            self.pause_runaway(recorder, script);
        }
        self.world.compact_queues();
        if self.world.has_trash() {
            self.world.empty_trash(|world, name| self.program.refers_to(world, name));
        }
        crate::tiles::move_followers(self.world);
        crate::tiles::move_connectors(self.world);
        recorder.attribute(self.world, || Author::Clock);
    }
}

impl StepAccounts {
    /// Starts the accounts of a run. Returns `None` if the script is deleted or has run away.
    #[inline(always)]
    fn admit(&self, siblings: usize, script: ScriptRef, code: &Code) -> Option<Run> {
        let spent = self.spent[code.id.0 as usize]?;
        let tick_limit =
            self.step_limit.saturating_add(siblings as u64 * limits::STEPS_PER_SIBLING);
        let allowed = self.step_limit.min(tick_limit.saturating_sub(spent));
        (!code.is_deleted).then_some(Run { script, code: code.id, spent, allowed })
    }

    /// Begins the run of a script's rest, unless that is to be dropped.
    #[inline(never)]
    fn go_on(
        &self,
        machine: &mut Machine<'_>,
        bank: &mut NumberBank,
        program: &Program,
        script: ScriptRef,
        rest: Rest,
    ) -> Option<(Run, Stop)> {
        let family = machine.world[script.player].family;
        let siblings = machine.world.members(family).len();
        let run = self.admit(siblings, script, program.script(family, script.script))?;
        let rest = machine.place(rest)?;
        machine.recorder.begin_run(machine.world, script, RunReason::Rest { line: rest.line() });
        Some((run, machine.go_on(bank, rest, run.allowed)))
    }

    /// Continues a run to its end, and settles its accounts. Returns `false` if it yielded instead.
    #[inline(always)]
    fn finish(
        &mut self,
        machine: &mut Machine<'_>,
        bank: &mut NumberBank,
        run: Run,
        stop: Stop,
        should_yield: &mut dyn FnMut() -> bool,
    ) -> bool {
        match machine.run_until_yield(bank, stop, should_yield) {
            Stop::Returned => self.charge(machine, run),
            Stop::Faulted(failed) => self.note_fault(machine, run, *failed),
            Stop::Yielded => return false,
        }
        true
    }

    /// Charges the steps of a run that has ended.
    #[inline(always)]
    fn charge(&mut self, machine: &mut Machine<'_>, run: Run) {
        let steps = run.allowed - machine.budget.left();
        machine.recorder.report.steps += steps;
        self.spent[run.code.0 as usize] = Some(run.spent + steps);
    }

    /// The tickers that faults pause, each with its place. Call this before the queue is tidied,
    /// while it still lists those that have left.
    fn tickers_to_pause(&self, world: &World) -> Vec<(usize, ScriptName)> {
        let key = |script: &ScriptRef| (script.player, script.script);
        let faulted: BTreeSet<_> = self.faulted_tickers.iter().map(key).collect();
        let shared = |script: &ScriptRef| (world[script.player].family, script.script);
        let runaways: BTreeSet<_> = self.runaways.iter().map(shared).collect();
        (0..)
            .map_while(|index| world.queues.ticker_entry(index))
            .filter(|script| world.state(*script).is_queued() || faulted.contains(&key(script)))
            .enumerate()
            .filter(|(_, script)| {
                faulted.contains(&key(script)) || runaways.contains(&shared(script))
            })
            .map(|(place, script)| (place, world.script_name(script)))
            .collect()
    }

    #[cold]
    fn note_fault(&mut self, machine: &mut Machine<'_>, run: Run, mut failed: LocatedFault) {
        let script = run.script;
        self.charge(machine, run);
        if run.allowed < self.step_limit && failed.fault == Budget::exhausted() {
            failed.fault.cause = message!("fault-out-of-steps-in-tick");
        }
        machine.recorder.fault(machine.world, &failed);
        if failed.fault.is_runaway {
            self.spent[run.code.0 as usize] = None;
            self.runaways.push(script);
        } else if machine.world.state(script).status == Status::Ticking {
            machine.world.leave_ticker(script);
            self.faulted_tickers.push(script);
        }
    }
}
