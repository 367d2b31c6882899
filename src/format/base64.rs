//! Bytes as text.

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_PAD_INDIFFERENT};

pub(super) fn encode(bytes: impl AsRef<[u8]>) -> String {
    STANDARD.encode(bytes)
}

/// It may be broken into lines, lack its padding, or be a whole `data:` address.
pub(super) fn decode(text: &str) -> Option<Vec<u8>> {
    let address = text.strip_prefix("data:").and_then(|it| it.split_once(";base64,"));
    let text = address.map_or(text, |(_, rest)| rest);
    STANDARD_PAD_INDIFFERENT.decode(text.split_whitespace().collect::<String>()).ok()
}
