//! WAV files.

use std::io::{Cursor, Read as _};

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};

use crate::base::{Message, limits, message};
use crate::format::Read;
use crate::model::Clip;

/// Samples a second. More than this cannot be heard.
const HIGHEST_RATE: u32 = 48_000;

/// Mixes all channels into one, and downsamples a very high rate.
pub(in crate::format) fn decode(bytes: &[u8]) -> Read<Clip> {
    let (header, data) = simplify(chunks_of(bytes)?)?;
    let mut reader = WavReader::new(header.as_slice().chain(data)).map_err(explain)?;
    let WavSpec { channels, sample_rate, bits_per_sample, sample_format } = reader.spec();
    if sample_rate == 0 {
        return Err(message!("wav-damaged"));
    }
    let seconds = reader.duration().div_ceil(sample_rate);
    if seconds > limits::SOUND_SECONDS {
        return Err(message!("wav-too-long", seconds = seconds, limit = limits::SOUND_SECONDS));
    }
    let thinning = sample_rate.div_ceil(HIGHEST_RATE);
    let group = u64::from(thinning) * u64::from(channels);
    let samples = match sample_format {
        SampleFormat::Float => {
            let level =
                |level: f32| if level.is_nan() { 0.0 } else { level.clamp(-1.0, 1.0).into() };
            averages(reader.samples().map(|sample| sample.map(level)), group)
        }
        SampleFormat::Int => {
            let full = libm::exp2(f64::from(bits_per_sample) - 1.0);
            averages(
                reader.samples::<i32>().map(|sample| sample.map(|n| f64::from(n) / full)),
                group,
            )
        }
    };
    match samples.map_err(explain)? {
        samples if samples.is_empty() => Err(message!("wav-empty")),
        samples => Ok(Clip { rate: sample_rate / thinning, samples: samples.into() }),
    }
}

pub(in crate::format) fn encode(clip: &Clip) -> Vec<u8> {
    let (sample_rate, sample_format) = (clip.rate, SampleFormat::Int);
    let spec = WavSpec { channels: 1, sample_rate, bits_per_sample: 16, sample_format };
    let mut bytes = Cursor::new(Vec::new());
    let written = WavWriter::new(&mut bytes, spec).and_then(|mut writer| {
        clip.samples.iter().try_for_each(|&sample| writer.write_sample(sample))?;
        writer.finalize()
    });
    // Writing to memory does not fail.
    written.unwrap_or_default();
    bytes.into_inner()
}

/// The name of the format, if the bytes are sound of a kind that people often have.
pub(super) fn kind_of_sound(bytes: &[u8]) -> Option<&'static str> {
    Some(match bytes {
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', ..] => "WAV",
        [b'I', b'D', b'3', ..] | [0xff, 0xe2 | 0xe3 | 0xf2 | 0xf3 | 0xfa | 0xfb, ..] => "MP3",
        [b'O', b'g', b'g', b'S', ..] => "Ogg",
        [b'f', b'L', b'a', b'C', ..] => "FLAC",
        [b'F', b'O', b'R', b'M', _, _, _, _, b'A', b'I', b'F', ..] => "AIFF",
        [b'M', b'T', b'h', b'd', ..] => "MIDI",
        [_, _, _, _, b'f', b't', b'y', b'p', b'M', b'4', b'A', ..] => "M4A",
        _ => return None,
    })
}

/// What follows a WAV's signature.
fn chunks_of(bytes: &[u8]) -> Read<&[u8]> {
    match kind_of_sound(bytes) {
        Some("WAV") => Ok(&bytes[12..]),
        Some(kind) => Err(message!("wav-other-kind", kind = kind)),
        None => Err(message!("wav-not-wav")),
    }
}

/// A minimal header for a file's samples, and the samples. `hound` alone fails at a chunk of odd
/// length, refuses a streamed recording, and misreads 24 bits held in 32.
fn simplify(mut chunks: &[u8]) -> Read<(Vec<u8>, &[u8])> {
    const EXTENSIBLE: [u8; 2] = [0xfe, 0xff];
    /// A recorder that cannot go back to its header states a length of this or more.
    const UNKNOWN_LENGTH: usize = 0x7fff_0000;
    let damaged = || message!("wav-damaged");
    let mut format = None;
    loop {
        let (&[a, b, c, d, length @ ..], rest) =
            chunks.split_first_chunk::<8>().ok_or_else(damaged)?;
        let length = u32::from_le_bytes(length) as usize;
        let body = rest.get(..length);
        match &[a, b, c, d] {
            b"fmt " => format = body,
            b"data" => {
                let format = format.ok_or_else(damaged)?;
                let mut plain = *format.first_chunk::<16>().ok_or_else(damaged)?;
                if plain.starts_with(&EXTENSIBLE) {
                    plain[..2].copy_from_slice(format.get(24..26).ok_or_else(damaged)?);
                }
                if !matches!(plain, [1, 0, .., 8 | 16 | 24 | 32, 0] | [3, 0, .., 32, 0]) {
                    return Err(message!("wav-encoding"));
                }
                let frame = usize::from(u16::from_le_bytes([plain[12], plain[13]])).max(1);
                let data = body.or((length >= UNKNOWN_LENGTH).then_some(rest));
                let data =
                    data.map(|data| &data[..data.len() / frame * frame]).ok_or_else(damaged)?;
                let start = b"RIFF\0\0\0\0WAVEfmt \x10\0\0\0";
                let length = (data.len() as u32).to_le_bytes();
                return Ok(([&start[..], &plain, b"data", &length].concat(), data));
            }
            _ => {}
        }
        chunks = rest.get(length.saturating_add(length % 2)..).ok_or_else(damaged)?;
    }
}

/// One sample for each `group` of levels from -1 to 1.
fn averages(
    levels: impl Iterator<Item = hound::Result<f64>>,
    group: u64,
) -> hound::Result<Vec<i16>> {
    let (mut samples, mut sum) = (Vec::new(), 0.0);
    for (level, count) in levels.zip(1_u64..) {
        sum += level?;
        if count.is_multiple_of(group) {
            samples.push((std::mem::take(&mut sum) / group as f64 * 32_768.0).round() as i16);
        }
    }
    Ok(samples)
}

fn explain(error: hound::Error) -> Message {
    match error {
        hound::Error::Unsupported | hound::Error::TooWide => message!("wav-encoding"),
        _ => message!("wav-damaged"),
    }
}
