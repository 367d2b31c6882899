//! Numbers, plane geometry and random numbers, all the same on every machine.

pub(super) mod geometry;
pub(crate) mod number;
pub(super) mod random;
pub(super) mod typed_number;
