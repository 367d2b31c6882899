//! The language's values, and the fault that a wrong one causes.

mod fault;
pub(crate) mod key;
mod list;
mod portable_value;
mod text;
mod value;

pub(crate) use fault::{Fault, Outcome};
pub(crate) use list::List;
pub(crate) use portable_value::PortableValue;
pub(crate) use text::Text;
pub(crate) use value::{Slot, Type, Value};
