//! Sound files that other programs made.

use std::sync::Arc;

use super::sounds::{sound_from_clip, sound_from_compressed};
use crate::audio::{DecodeError, Decoder};
use crate::base::{Message, limits, message};
use crate::format::Read;
use crate::model::{Clip, Compressed, Sound};

/// A whole file, decoded.
pub(in crate::format) struct Decoded {
    pub clip: Clip,
    /// The file was cut short, or has damaged parts.
    is_partial: bool,
    has_other_tracks: bool,
}

enum Kind {
    Playable(&'static str),
    Unplayable(&'static str),
}

/// Whether the bytes are a sound or a video of a kind that people often have, playable or not.
pub(super) fn is_sound(bytes: &[u8]) -> bool {
    kind_of(bytes).is_some()
}

/// The project gets the file as it came, unless a WAV of one channel is smaller. Also returns
/// warnings.
pub(crate) fn read(bytes: &[u8]) -> Read<(Sound, Vec<Message>)> {
    let file = Arc::from(bytes);
    let Decoded { clip, is_partial, has_other_tracks } = decode(&file)?;
    let seconds = clip.seconds();
    let warning = is_partial.then(|| message!("sound-partial", seconds = seconds.ceil()));
    // A video's pictures must not travel unseen with a project that is shared.
    let sound = if file.len() < size_of_val(&*clip.samples) && !has_other_tracks {
        sound_from_compressed(Compressed { file, seconds })
    } else {
        sound_from_clip(clip)
    };
    Ok((sound, Vec::from_iter(warning)))
}

/// Reads only the header. It passes while a browser's decoders are on their way, so that saved work
/// opens whole.
pub(super) fn check(file: &Arc<[u8]>) -> Read<()> {
    let kind = playable_kind(file)?;
    match Decoder::new(file.clone()) {
        Ok(_) | Err(DecodeError::Unavailable) => Ok(()),
        Err(error) => Err(explain(error, kind)),
    }
}

fn playable_kind(file: &[u8]) -> Read<&'static str> {
    match kind_of(file) {
        Some(Kind::Playable(kind)) => Ok(kind),
        Some(Kind::Unplayable(kind)) => Err(message!("sound-other-kind", kind = kind)),
        None => Err(message!("sound-not-a-sound")),
    }
}

fn explain(error: DecodeError, kind: &str) -> Message {
    match error {
        DecodeError::Damaged => message!("sound-file-damaged", kind = kind),
        DecodeError::UnknownCodec => message!("sound-other-codec", kind = kind),
        DecodeError::Unavailable => message!("sound-no-decoder"),
        DecodeError::NoSound => message!("sound-empty"),
    }
}

pub(in crate::format) fn decode(file: &Arc<[u8]>) -> Read<Decoded> {
    /// Encoders pad a sound, so its header may be out by this many seconds.
    const PADDING: f64 = 0.25;
    let kind = playable_kind(file)?;
    let mut decoder = Decoder::new(file.clone()).map_err(|error| explain(error, kind))?;
    let (rate, limit, mut samples) = (decoder.rate(), limits::SOUND_SECONDS, Vec::new());
    while decoder.read(&mut samples) {
        if samples.len() > (rate * limit) as usize {
            return Err(message!("sound-too-long", minutes = limit / 60));
        }
    }
    if samples.is_empty() {
        return Err(message!("sound-empty"));
    }
    let clip = Clip { rate, samples: samples.into() };
    // A streamed WAV states hours.
    let stated = decoder.stated_seconds().filter(|&seconds| seconds <= limit.into());
    let is_cut_short = stated.is_some_and(|seconds| seconds > clip.seconds() + PADDING);
    Ok(Decoded {
        clip,
        is_partial: is_cut_short || ends_inside_an_ogg_page(file) || decoder.has_lost_sound(),
        has_other_tracks: decoder.has_other_tracks(),
    })
}

/// An Ogg file states no length. Its end-of-stream flag is no guide either, since recorders that
/// stream may never set it. The page header is in RFC 3533, section 6.
fn ends_inside_an_ogg_page(mut file: &[u8]) -> bool {
    fn after_page(page: &[u8]) -> Option<&[u8]> {
        let ([.., segments], rest) = page.split_first_chunk::<27>()?;
        let (sizes, body) = rest.split_at_checked((*segments).into())?;
        body.get(sizes.iter().map(|&size| usize::from(size)).sum()..)
    }
    while file.first() == Some(&b'O') && b"OggS".starts_with(&file[..file.len().min(4)]) {
        let Some(rest) = after_page(file) else { return true };
        file = rest;
    }
    false
}

fn kind_of(bytes: &[u8]) -> Option<Kind> {
    use Kind::{Playable, Unplayable};
    let has = |at: usize, mark: &[u8]| bytes.get(at..).is_some_and(|it| it.starts_with(mark));
    // HEIC and AVIF pictures are in the same container, under other brands.
    let is_mp4 = ["mp4", "iso", "3g", "dash", "qt", "M4V", "MSNV", "avc1"]
        .iter()
        .any(|brand| has(4, b"ftyp") && has(8, brand.as_bytes()));
    Some(match bytes {
        [0xff, 0xe2 | 0xe3 | 0xf2 | 0xf3 | 0xfa | 0xfb, ..] => Playable("MP3"),
        [0xff, 0xf0 | 0xf1 | 0xf8 | 0xf9, ..] => Playable("AAC"),
        [0xff, 0xf4 | 0xf5 | 0xfc | 0xfd, ..] => Unplayable("MP2"),
        _ if has(0, b"ID3") => Playable("MP3"),
        _ if has(0, b"RIFF") && has(8, b"WAVE") => Playable("WAV"),
        _ if has(0, b"FORM") && has(8, b"AIF") => Playable("AIFF"),
        _ if has(0, b"OggS") => Playable("Ogg"),
        _ if has(0, b"fLaC") => Playable("FLAC"),
        _ if has(0, b"\x1a\x45\xdf\xa3") => Playable("WebM"),
        _ if has(4, b"ftypM4A") || has(4, b"ftypM4B") => Playable("M4A"),
        _ if is_mp4 => Playable("MP4"),
        _ if has(0, b"MThd") => Unplayable("MIDI"),
        _ if has(0, b"#!AMR") => Unplayable("AMR"),
        _ if has(0, b"caff") => Unplayable("CAF"),
        _ if has(0, b"RF64") => Unplayable("RF64"),
        _ if has(0, b".snd") => Unplayable("AU"),
        _ if has(0, b"\x30\x26\xb2\x75") => Unplayable("WMA"),
        _ => return None,
    })
}
