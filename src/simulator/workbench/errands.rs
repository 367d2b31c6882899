//! Work that may take longer than a frame: asking why, finding a tile, making a test, and running tests.

use super::Session;
use crate::base::{Message, Name};
use crate::engine::{Member, Report};
use crate::format::Test;
use crate::model::Expr;
use crate::simulator::checking::Checking;
use crate::simulator::test_maker::TestMaker;
use crate::simulator::verify::TestRun;
use crate::simulator::why::Inquiry;
use crate::simulator::{Finding, MadeTest, Motion};

#[derive(Default)]
pub(crate) struct Errands {
    pub inquiry: Option<Inquiry>,
    /// Of the attached tests. It stays once it is over.
    pub checking: Option<Checking>,
    test_maker: Option<TestMaker>,
    pub(super) exam: Option<TestRun>,
    /// For the window to take and tell.
    pub bulletins: Vec<Notification>,
}

pub(crate) enum Notification {
    /// The clock has paused at a tile.
    AtTile,
    /// The clock has paused on a condition.
    BecameTrue(Expr),
    /// Lone lines that took long have ended in a fault.
    Fault(Message),
    Made(MadeTest),
    /// A test is over, and this is what differed.
    Verdict(Vec<Message>),
}

impl Session {
    pub(crate) fn ask_why(&mut self, player: Name, member: Member) {
        self.errands.inquiry = Some(self.simulator.inquire(player, member));
    }

    pub(crate) fn make_test(&mut self, values: Vec<String>) -> Result<(), Message> {
        self.seek(self.simulator.world().tick);
        self.errands.test_maker = Some(self.simulator.make_test(values)?);
        Ok(())
    }

    /// Runs a test from the present, flat out and silently, up to the first tick that differs.
    pub(crate) fn begin_exam(&mut self, test: Test) -> Result<(), Message> {
        self.go_on();
        self.clock.motion = Motion::Paused;
        self.errands.exam = Some(TestRun::begin(test, &mut self.simulator)?);
        self.end_exam_if_over();
        Ok(())
    }

    pub(crate) fn is_examining(&self) -> bool {
        self.errands.exam.is_some()
    }

    pub(super) fn drop_exam(&mut self) {
        if self.errands.exam.take().is_some() {
            self.set_story(self.story);
        }
    }

    /// Says whether the tick was one of a test.
    pub(super) fn examine(&mut self, report: &Report) -> bool {
        let Some(exam) = &mut self.errands.exam else { return false };
        exam.after_tick(&mut self.simulator, report);
        self.end_exam_if_over();
        true
    }

    fn end_exam_if_over(&mut self) {
        if let Some(verdict) = self.errands.exam.as_mut().and_then(|it| it.verdict(&self.simulator))
        {
            self.errands.bulletins.push(Notification::Verdict(verdict));
            self.drop_exam();
        }
    }

    /// Does a little of each. Says whether there may be more to do.
    pub(super) fn run_errands(&mut self, is_time_to_paint: &mut dyn FnMut() -> bool) -> bool {
        if self.simulator.is_busy() {
            return false;
        }
        let Errands { inquiry, checking, test_maker, bulletins, .. } = &mut self.errands;
        let checking = checking.as_mut().filter(|it| !it.is_over());
        let has_checked = checking.map(|it| it.advance(is_time_to_paint)).is_some();
        let searching = inquiry.as_mut().filter(|it| matches!(it.state, Finding::Searching(_)));
        let has_searched =
            searching.map(|it| self.simulator.pursue(it, is_time_to_paint)).is_some();
        if let Some(made) = test_maker.as_mut().and_then(|it| it.advance(is_time_to_paint)) {
            *test_maker = None;
            bulletins.push(Notification::Made(made));
        }
        self.go_on_peeking(is_time_to_paint);
        self.simulator.extend_plots_backward(is_time_to_paint)
            || self.simulator.is_peeking()
            || has_searched
            || has_checked
            || self.errands.test_maker.is_some()
    }
}
