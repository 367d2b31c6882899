//! The places where a run can wait, and what it keeps there.
//!
//! These tables translate between a frame's registers and a [`Rest`](crate::model::Rest), which is
//! in terms of lines and names.

use super::{Code, Label, Op, Target};
use crate::base::Name;
use crate::model::Value;

/// The instruction after a waiting tile, or after a call that may lead to one.
#[derive(Clone, Copy)]
pub(in crate::engine) struct ResumePoint {
    pub label: Label,
    pub line: u32,
    pub is_call: bool,
    /// The innermost of the registers that outlast the wait.
    pub saved: Option<SavedId>,
}

/// An index into [`Code::saved`].
pub(in crate::engine) type SavedId = usize;

/// A link of a chain. The points of a script share their outer links.
pub(in crate::engine) struct SavedRegister {
    pub register: Target,
    pub role: Role,
    pub outer: Option<SavedId>,
}

pub(in crate::engine) enum Role {
    Name(Name),
    /// `default` is for a tile that an edit has added while the run waited.
    Progress {
        line: u32,
        default: Value,
    },
    /// Whether the turn of a `forever` has waited. In any rest, it has.
    HasWaited,
}

impl Code {
    pub(in crate::engine) fn point_at(&self, label: usize) -> Option<&ResumePoint> {
        let points = &self.resume_points;
        Some(&points[points.binary_search_by_key(&label, |point| point.label as usize).ok()?])
    }

    pub(in crate::engine) fn point_on(&self, line: u32, is_call: bool) -> Option<&ResumePoint> {
        self.resume_points.iter().find(|point| (point.line, point.is_call) == (line, is_call))
    }

    /// The registers that outlast a wait at `point`, the innermost first.
    pub(in crate::engine) fn saved_at(
        &self,
        point: &ResumePoint,
    ) -> impl Iterator<Item = &SavedRegister> {
        std::iter::successors(point.saved, |&id| self.saved[id].outer).map(|id| &self.saved[id])
    }

    /// The line of the first tile that runs after `point`.
    pub(in crate::engine) fn line_after(&self, point: &ResumePoint) -> u32 {
        let mut at = point.label as usize;
        loop {
            at = match (&self.instructions[at].op, self.instructions[at].steps) {
                (&Op::Jump(to), 0) => to as usize,
                (Op::Clear(_) | Op::Load { .. }, 0) => at + 1,
                _ => return self.origins[at].line,
            };
        }
    }
}
