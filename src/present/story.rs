//! The trace, as people read it.
