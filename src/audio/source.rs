//! Presents a file's bytes to symphonia so that it reads all of the sound in them.

use std::io::{Cursor, Read};
use std::sync::Arc;

use symphonia::core::io::{MediaSource, ReadOnlySource};

/// Only MP4 needs to seek. Given an MP3 that it can seek in, symphonia guesses the length from the
/// first frames, and drops whatever comes after that.
pub(super) fn of(file: Arc<[u8]>) -> Box<dyn MediaSource> {
    if file.get(4..8) == Some(b"ftyp") {
        return Box::new(Cursor::new(file));
    }
    let header = streamed_wav_header(&file).unwrap_or_default();
    let start = header.len() + id3_length(&file);
    let mut rest = Cursor::new(file);
    rest.set_position(start as u64);
    Box::new(ReadOnlySource::new(Cursor::new(header).chain(rest)))
}

/// For a WAV that misstates its size. A recorder that streams may leave sizes of 0, where symphonia
/// expects all ones.
fn streamed_wav_header(file: &[u8]) -> Option<Vec<u8>> {
    let (size, rest) = file.strip_prefix(b"RIFF")?.split_first_chunk()?;
    if u32::from_le_bytes(*size) as usize == rest.len() {
        return None;
    }
    let unknown = &[0xff; 4][..];
    Some(match find_in_header(rest, b"data\0\0\0\0") {
        Some(data) => [b"RIFF", unknown, &rest[..data], b"data", unknown].concat(),
        None => [b"RIFF", unknown].concat(),
    })
}

/// Symphonia's arithmetic overflows on such a WAV.
pub(super) fn has_too_many_channels(file: &[u8]) -> bool {
    let format = find_in_header(file, b"fmt ").filter(|_| file.starts_with(b"RIFF"));
    let channels = format.and_then(|at| file.get(at + 10..)?.first_chunk());
    channels.is_some_and(|&channels| u16::from_le_bytes(channels) >= 32)
}

fn find_in_header(wav: &[u8], bytes: &[u8]) -> Option<usize> {
    const LONGEST_HEADER: usize = 256;
    memchr::memmem::find(&wav[..wav.len().min(LONGEST_HEADER)], bytes)
}

/// Tags are skipped unread, so that neither a faulty one nor the cover in it can spoil the sound.
fn id3_length(file: &[u8]) -> usize {
    let mut length = 0;
    while let Some(&[b'I', b'D', b'3', _, _, _, a, b, c, d, ..]) = file.get(length..) {
        let size = [a, b, c, d].iter().fold(0, |size, byte| size << 7 | usize::from(byte & 0x7f));
        length += 10 + size;
    }
    length
}
