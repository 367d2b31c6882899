//! The public interface. It is small, and shows none of the types behind it.

mod project;
mod tick;
mod value;

use std::fmt;

pub use project::Project;
pub use tick::{Fault, Tick};
pub use value::Value;

use crate::base::Message;
use crate::present::say;

/// Why a file, an expression or an input was refused.
///
/// It displays as a sentence with the place and the cause. The wording may change between releases.
#[derive(Clone)]
pub struct Error(Message);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say(&self.0))
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Error").field(&say(&self.0)).finish()
    }
}

impl std::error::Error for Error {}
