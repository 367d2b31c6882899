//! Why a sound file cannot be decoded.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DecodeError {
    Damaged,
    /// The container is known, but not the codec inside it.
    UnknownCodec,
    /// A video with no sound, for example.
    NoSound,
    /// The browser could not fetch the decoder.
    #[allow(dead_code, reason = "only the browser version fetches it")]
    Unavailable,
}
