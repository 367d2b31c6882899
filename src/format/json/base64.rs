//! Bytes as text.

use std::borrow::Cow;
use std::io::{self, Cursor, Read, Write};

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_PAD_INDIFFERENT};
use base64::read::DecoderReader;
use base64::write::EncoderWriter;

pub(in crate::format) fn encode(bytes: impl AsRef<[u8]>) -> String {
    STANDARD.encode(bytes)
}

/// Encodes the bytes as `write` produces them.
pub(in crate::format) fn encode_into(
    out: &mut dyn Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut encoder = EncoderWriter::new(out, &STANDARD);
    write(&mut encoder)?;
    encoder.finish().map(drop)
}

/// The text may be broken into lines, lack its padding, or be a whole `data:` URL.
pub(in crate::format) fn decode(text: &str) -> Option<Vec<u8>> {
    STANDARD_PAD_INDIFFERENT.decode(bare(text)).ok()
}

/// Like [`decode`], as a stream.
pub(in crate::format) fn decoder(text: &str) -> impl Read {
    DecoderReader::new(Cursor::new(bare(text)), &STANDARD_PAD_INDIFFERENT)
}

fn bare(text: &str) -> Cow<'_, [u8]> {
    let address = text.strip_prefix("data:").and_then(|rest| rest.split_once(";base64,"));
    let text = address.map_or(text, |(_, rest)| rest);
    if text.contains(char::is_whitespace) {
        text.split_whitespace().collect::<String>().into_bytes().into()
    } else {
        text.as_bytes().into()
    }
}
