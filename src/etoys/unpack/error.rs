//! The errors that several stages of unpacking share.

use crate::base::{Message, message};

pub(super) type Unpacked<T = ()> = Result<T, Message>;

pub(super) fn damaged() -> Message {
    message!("etoys-damaged")
}

pub(super) fn truncated() -> Message {
    message!("etoys-cut")
}

pub(super) fn too_complex() -> Message {
    message!("etoys-tangled")
}
