//! The parts in which a picture may differ from the one before it.

use super::color::Color;

/// Turns one frame of an animation into the next.
pub(crate) struct FrameUpdate {
    /// The width and height of the new frame.
    pub size: [u32; 2],
    /// They do not overlap. If the size is new, they cover the frame.
    pub patches: Vec<Patch>,
}

/// A rectangle of opaque texels, top row first.
pub(crate) struct Patch {
    pub left: u32,
    pub top: u32,
    pub width: u32,
    pub texels: Vec<Color>,
}

impl Patch {
    /// Each row with its number in the frame.
    pub(crate) fn rows(&self) -> impl Iterator<Item = (u32, &[Color])> {
        (self.top..).zip(self.texels.chunks(self.width as usize))
    }
}
