//! Holds a pupil to the locks and the choice of tiles of the project's starter.

use super::Session;
use crate::base::{Message, Name, message};
use crate::edit::starter::{self, rules};
use crate::edit::{Fragment, Gesture};
use crate::format::InputSchedule;
use crate::model::{Binding, Block, Expr, Line, NameKind, PupilName, Starter, World};
use crate::simulator::testing::played_input;
use crate::tiles::{self, KnownTile};

impl Session {
    /// The starter, unless a teacher has lifted it.
    pub(crate) fn rules(&self) -> Option<&Starter> {
        self.world().starter().filter(|_| !self.is_teaching)
    }

    pub(crate) fn is_teaching(&self) -> bool {
        self.is_teaching
    }

    /// A teacher's changes to the start count in tests, and a pupil's do not.
    pub(super) fn set_teaching(&mut self, is_teaching: bool) -> Result<(), Message> {
        self.is_teaching = is_teaching;
        // Other tiles are on offer now.
        self.names_revision += 1;
        let start = &self.document().start;
        let new = starter::without_handout(start)
            .map(|it| if is_teaching { it } else { it.handed_out_at(start) });
        if new.as_ref() == start.starter() {
            return Ok(());
        }
        self.apply_gesture(starter::set(self.world(), new))
    }

    /// A name that is given before any other change is no step for Undo to take back.
    pub(crate) fn name_pupil(&mut self, pupil: Option<PupilName>) -> Result<(), Message> {
        let Some(old) = self.world().starter().filter(|it| it.pupil != pupil) else {
            return Ok(());
        };
        let gesture = starter::set(self.world(), Some(Starter { pupil, ..old.clone() }));
        let is_first = self.history.revision() == 0;
        self.perform(Gesture { name: message!("gesture-pupil-name"), ..gesture })?;
        if is_first {
            self.history.forget();
        }
        Ok(())
    }

    /// What was done in the run so far, for a goal to play again.
    pub(crate) fn input_for_goal(&mut self) -> Result<InputSchedule, Message> {
        self.updated_timeline();
        let (timeline, start) = (&self.run.timeline, &self.document().start);
        if *timeline.reach().start() != start.tick {
            return Err(message!("starter-test-needs-reset"));
        }
        let mut input = played_input(timeline, start, self.world().tick);
        input.remove_seeds();
        input.first_tick().map(|_| input).ok_or_else(|| message!("goal-run-has-no-input"))
    }

    pub(crate) fn is_locked(&self, player: &Name) -> bool {
        self.rules().is_some_and(|it| it.locked.contains(player))
    }

    pub(crate) fn check_gesture(&self, gesture: &Gesture) -> Result<(), Message> {
        self.rules().map_or(Ok(()), |starter| rules::check(starter, self.document(), gesture))
    }

    pub(crate) fn check_fragment(&self, fragment: &Fragment) -> Result<(), Message> {
        self.rules()
            .map_or(Ok(()), |starter| rules::check_fragment(starter, self.world(), fragment))
    }

    /// For what is typed at the console: lines, or else a value to show.
    pub(super) fn check_typed(&self, lines: &Block, value: Option<&Expr>) -> Result<(), Message> {
        let typed = value.cloned().map_or_else(|| Fragment::Lines(lines.clone()), Fragment::Value);
        self.check_fragment(&typed)
    }

    /// A tile that is run by hand may not act on a locked player. This refuses those that name one
    /// as their receiver, before running them costs the later ticks.
    pub(super) fn check_receivers(&self, me: &Name, lines: &Block) -> Result<(), Message> {
        let Some(starter) = self.rules() else { return Ok(()) };
        lines.iter().try_for_each(|line| {
            match receiver(line) {
                Some(Expr::Me) => rules::check_unlocked(starter, me)?,
                Some(Expr::Name(name, NameKind::Player)) => rules::check_unlocked(starter, name)?,
                _ => {}
            }
            line.blocks().into_iter().try_for_each(|inner| self.check_receivers(me, inner))
        })
    }

    /// Whether [`Self::check_locks_held`] must be asked after these lines have been run by hand.
    pub(super) fn may_break_locks(&self, lines: &Block) -> bool {
        let has_locks = self.rules().is_some_and(|starter| !starter.locked.is_empty());
        has_locks && !lines.iter().all(may_reach_locked_players)
    }

    /// Which players a line changes, beyond its receiver, shows only once it has run.
    pub(super) fn check_locks_held(&self, before: &World) -> Result<(), Message> {
        self.rules().map_or(Ok(()), |starter| rules::check_unchanged(starter, before, self.world()))
    }
}

/// Scripts act on locked players, so a call of one may. So may Go, Stop and going back to the start.
fn may_reach_locked_players(line: &Line) -> bool {
    let Line::Command(Expr::Call { callee, .. }) = line else { return false };
    match &**callee {
        Expr::Member { binding: Binding::Own, .. } => true,
        Expr::Member { binding: Binding::Builtin(tile), .. } => {
            matches!(
                tiles::get(*tile).known(),
                Some(
                    KnownTile::Go
                        | KnownTile::PauseEverything
                        | KnownTile::StartAgain
                        | KnownTile::RevertPage
                )
            )
        }
        _ => false,
    }
}

/// The player that a line itself changes.
fn receiver(line: &Line) -> Option<&Expr> {
    match line {
        Line::Assign { target: Expr::Member { of, .. }, .. } => Some(of),
        Line::Command(Expr::Call { callee, .. }) => match &**callee {
            Expr::Member { of, binding: Binding::Builtin(tile), .. }
                if tiles::get(*tile).uses_receiver =>
            {
                Some(of)
            }
            _ => None,
        },
        _ => None,
    }
}
