//! The public API. It wraps the crate's own types, so that those can change freely.

mod error;
mod project;
mod test_file;
#[cfg(test)]
mod tests;
mod tick;
mod value;

pub use error::{Error, ErrorKind};
pub use project::Project;
pub use test_file::{TestFile, TestOutcome};
pub use tick::{Fault, Tick};
pub use value::Value;
