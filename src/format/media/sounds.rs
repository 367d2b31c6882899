//! A project's own sounds: each is a file in base64.

use std::io::Cursor;
use std::sync::Arc;

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};
use serde_json::json;

use super::sound_file;
use crate::audio::HIGHEST_RATE;
use crate::base::{Message, limits, message};
use crate::format::Read;
use crate::format::json::{Fields, Node, base64};
use crate::keys::{project, sound};
use crate::model::{Audio, Clip, Compressed, Definitions, Sound};

pub(crate) fn sound_from_clip(clip: Clip) -> Sound {
    Sound {
        stored: json!({ sound::WAV.name: base64::encode(wav_bytes(&clip)) }),
        audio: Some(Audio::Clip(clip)),
    }
}

/// The length is stored, so that opening decodes nothing, and no decoder can change a run.
pub(super) fn sound_from_compressed(compressed: Compressed) -> Sound {
    let Compressed { file, seconds } = &compressed;
    Sound {
        stored: json!({ sound::SECONDS.name: seconds, sound::FILE.name: base64::encode(file) }),
        audio: Some(Audio::Compressed(compressed)),
    }
}

fn wav_spec(sample_rate: u32) -> WavSpec {
    WavSpec { channels: 1, sample_rate, bits_per_sample: 16, sample_format: SampleFormat::Int }
}

/// Reads what `wav_bytes` writes, so that a browser needs no decoder for a recording.
fn clip_of_wav(bytes: &[u8]) -> Option<Clip> {
    let reader = WavReader::new(bytes).ok()?;
    let rate = reader.spec().sample_rate;
    let is_plain = reader.spec() == wav_spec(rate)
        && rate <= HIGHEST_RATE
        && (1..=rate * limits::SOUND_SECONDS).contains(&reader.len());
    let samples = is_plain.then(|| reader.into_samples().collect::<Result<_, _>>().ok())??;
    Some(Clip { rate, samples })
}

fn wav_bytes(clip: &Clip) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let written = WavWriter::new(&mut bytes, wav_spec(clip.rate)).and_then(|mut writer| {
        clip.samples.iter().try_for_each(|&sample| writer.write_sample(sample))?;
        writer.finalize()
    });
    // Writing to memory does not fail.
    written.unwrap_or_default();
    bytes.into_inner()
}

pub(in crate::format) fn read_sounds(project: &Fields<'_>, definitions: &mut Definitions) -> Read {
    for (name, node) in project.or_default(project::SOUNDS, Node::named)? {
        let limit = limits::SOUND_NAME_CHARACTERS;
        if name.chars().count() > limit {
            return Err(node.error(message!("sound-name-too-long", limit = limit)));
        }
        let warn = |cause: Message| {
            node.warn_located(message!("sound-damaged", cause = cause, name = &name))
        };
        let sound = Sound { audio: read_audio(node).map_err(warn).ok(), stored: node.verbatim()? };
        node.reserve(sound.bytes())?;
        definitions.sounds.insert(name, Arc::new(sound));
    }
    Ok(())
}

fn read_audio(entry: Node<'_>) -> Read<Audio> {
    let fields = entry.fields()?;
    fields.warn_of_unknown(sound::KEYS);
    let node = fields.get(sound::WAV).map_or_else(|| fields.require(sound::FILE), Ok)?;
    let file = base64::decode(&node.string()?).map(Arc::<[u8]>::from);
    let file = file.ok_or_else(|| node.error(message!("sound-not-base64")))?;
    match fields.optional(sound::SECONDS, read_seconds)? {
        Some(seconds) => {
            sound_file::check(&file).map(|()| Audio::Compressed(Compressed { file, seconds }))
        }
        None if let Some(clip) = clip_of_wav(&file) => Ok(Audio::Clip(clip)),
        None => sound_file::decode(&file).map(|decoded| Audio::Clip(decoded.clip)),
    }
    .map_err(|cause| node.error(cause))
}

fn read_seconds(node: Node<'_>) -> Read<f64> {
    let limit = limits::SOUND_SECONDS;
    Some(node.number()?)
        .filter(|seconds| (0.0..=limit.into()).contains(seconds))
        .ok_or_else(|| node.error(message!("sound-seconds", limit = limit)))
}
