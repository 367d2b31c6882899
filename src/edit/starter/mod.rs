//! Changing a project's starter, enforcing its rules, and preparing a pupil's work for its tests.

mod handout;
mod merging;
pub(crate) mod rules;
mod submission;
#[cfg(test)]
mod tests;

pub(crate) use handout::{in_pupils_names, without_handout};
pub(crate) use submission::Submission;

use crate::base::message;
use crate::edit::history::Gesture;
use crate::edit::ops::Edit;
use crate::model::{Starter, World};

/// Gives a project a starter, changes it, or takes it away.
pub(crate) fn set(world: &World, starter: Option<Starter>) -> Gesture {
    Gesture::new(message!("gesture-starter"), vec![Edit::starter(world, starter)])
}
