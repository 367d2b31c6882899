//! Run-time errors.

use crate::base::Message;

/// Why a tile could not be carried out.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fault {
    pub cause: Message,
    /// Whether a resource limit was hit. That stops the script for all siblings, not only this run.
    pub is_runaway: bool,
}

pub(crate) type Outcome<T = ()> = Result<T, Fault>;

impl Fault {
    pub(crate) fn runaway(cause: Message) -> Self {
        Self { cause, is_runaway: true }
    }
}

impl From<Message> for Fault {
    fn from(cause: Message) -> Self {
        Self { cause, is_runaway: false }
    }
}

impl From<Fault> for Message {
    fn from(fault: Fault) -> Self {
        fault.cause
    }
}
