//! The language's values, and the fault that a wrong one causes.

mod chain;
mod deque;
mod fault;
pub(crate) mod key;
mod list;
mod period;
mod portable_value;
mod text;
mod value;

pub(crate) use fault::{Fault, Outcome};
pub(crate) use list::{List, Splice};
pub(crate) use period::Period;
pub(crate) use portable_value::PortableValue;
pub(crate) use text::Text;
pub(crate) use value::{Slot, Type, Value};
