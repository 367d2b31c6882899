//! A file's bytes as text.

use std::borrow::Cow;

use crate::base::message;
use crate::format::Read;

/// Reads UTF-8 or UTF-16, with or without a byte-order mark.
pub(in crate::format) fn decode(bytes: &[u8]) -> Read<Cow<'_, str>> {
    // JSON starts with an ASCII character, so the zeros beside it give the encoding away.
    match bytes {
        [b'P', b'K', 3, 4, ..] | [0x1f, 0x8b, ..] => Err(message!("file-packed")),
        [0, 0, 0xfe, 0xff, ..]
        | [0xff, 0xfe, 0, 0, ..]
        | [0, 0, 0, 1..=255, ..]
        | [1..=255, 0, 0, 0, ..] => Err(message!("file-utf32")),
        [0xff, 0xfe, ..] | [_, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, _, ..] => utf16(bytes, u16::from_be_bytes),
        _ => str::from_utf8(bytes).map(Cow::Borrowed).map_err(|error| {
            let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
            message!("file-at-line", line = line, cause = message!("file-not-utf8"))
        }),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Read<Cow<'_, str>> {
    let (pairs, odd) = bytes.as_chunks();
    match char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<String, _>>() {
        Ok(text) if odd.is_empty() => Ok(Cow::Owned(text)),
        _ => Err(message!("file-not-utf16")),
    }
}
