//! Sound files, and sounds in projects.

use serde_json::json;

use super::*;
use crate::audio::tests::{listen, peak, pitch};
use crate::audio::{Mixer, MixerCommand};
use crate::base::limits;
use crate::format::json::base64;
use crate::format::media::sound_file;
use crate::model::{Audio, Clip, Cue, Definitions, Playback, Sound, Text};

macro_rules! sounds {
    ($($name:literal),+) => { [$(($name, include_bytes!(concat!("sounds/", $name)).as_slice())),+] };
}

/// Each is half a second of 440 Hz at half of full scale. `sounds/make.sh` makes them.
const TONES: [(&str, &[u8]); 12] = sounds![
    "tone.mp3",
    "vorbis.ogg",
    "opus.ogg",
    "opus.webm",
    "aac.m4a",
    "alac.m4a",
    "tone.aac",
    "tone.flac",
    "ima.wav",
    "ms.wav",
    "mulaw.wav",
    "alaw.aiff"
];
const MP3: &[u8] = TONES[0].1;

/// `tag` is 1 for whole numbers and 3 for floats. An odd chunk comes first, as tags often do, and
/// the size of the whole is left at 0.
fn wav_file(tag: u16, channels: u16, rate: u32, bits: u16, data: &[u8]) -> Vec<u8> {
    let frame = channels * bits / 8;
    [
        &b"RIFF\0\0\0\0WAVEnote\x03\0\0\0abc\0fmt \x10\0\0\0"[..],
        &tag.to_le_bytes(),
        &channels.to_le_bytes(),
        &rate.to_le_bytes(),
        &(rate * u32::from(frame)).to_le_bytes(),
        &frame.to_le_bytes(),
        &bits.to_le_bytes(),
        b"data",
        &(data.len() as u32).to_le_bytes(),
        data,
    ]
    .concat()
}

fn decode(file: &[u8]) -> Result<Clip, Message> {
    sound_file::decode(&file.into()).map(|decoded| decoded.clip)
}

fn samples(file: &[u8]) -> Vec<i16> {
    decode(file).unwrap().samples.to_vec()
}

/// A mixer that has just begun to play the sound.
fn playing(sound: Sound) -> Mixer {
    let (mut definitions, mut mixer) = (Definitions::default(), Mixer::default());
    definitions.sounds.insert("it".into(), sound.into());
    let playback = Playback::Named(Text::new("it").unwrap());
    let cue = Cue::Start { player: "Bee".into(), volume: 100.0, playback };
    mixer.apply(MixerCommand::from_cue(cue, &definitions).unwrap());
    mixer
}

fn with_sound(entry: serde_json::Value, tile: &str) -> String {
    let world = json!({"name": "World", "scripts": [{"name": "s", "tiles": [tile]}]});
    json!({"ticktoys": 1, "players": [world], "sounds": {"bark": entry}}).to_string()
}

#[test]
fn every_width_of_sample_gives_the_same_levels() {
    let floats = [0.5_f32, -1.0].map(f32::to_le_bytes).concat();
    for (tag, bits, data) in [
        (1, 8, &[0xc0, 0][..]),
        (1, 16, &[0, 0x40, 0, 0x80]),
        (1, 24, &[0, 0, 0x40, 0, 0, 0x80]),
        (1, 32, &[0, 0, 0, 0x40, 0, 0, 0, 0x80]),
        (3, 32, &floats),
    ] {
        assert_eq!(samples(&wav_file(tag, 1, 8_000, bits, data)), [16_384, -32_768], "{bits}");
    }
    let wild = [f32::NAN, f32::INFINITY, -9.0].map(f32::to_le_bytes).concat();
    assert_eq!(samples(&wav_file(3, 1, 8_000, 32, &wild)), [0, 32_767, -32_768]);
}

#[test]
fn channels_are_mixed_and_a_high_rate_is_thinned() {
    let (mut bytes, sample_format) = (std::io::Cursor::new(Vec::new()), hound::SampleFormat::Int);
    // With six channels, hound writes the extensible header.
    let spec =
        hound::WavSpec { channels: 6, sample_rate: 96_000, bits_per_sample: 16, sample_format };
    let mut writer = hound::WavWriter::new(&mut bytes, spec).unwrap();
    for n in 0..24 {
        writer.write_sample(n * 10).unwrap();
    }
    writer.finalize().unwrap();
    let clip = decode(bytes.get_ref()).unwrap();
    assert_eq!((clip.rate, &*clip.samples), (48_000, &[55, 175][..]));
    let stored = sound_from_clip(clip.clone()).stored;
    assert_eq!(decode(&base64::decode(stored["wav"].as_str().unwrap()).unwrap()), Ok(clip));
}

#[test]
fn a_recording_that_never_learnt_its_length_is_read_to_its_end() {
    for stated in [0, 0x7fff_f000, u32::MAX] {
        let mut file = wav_file(1, 1, 8_000, 16, &[]);
        file.splice(file.len() - 4.., stated.to_le_bytes().into_iter().chain([1, 0, 2, 0, 3]));
        file.splice(4..8, stated.saturating_add(48).to_le_bytes());
        assert_eq!(samples(&file), [1, 2], "{stated}");
        assert_eq!(sound_file::read(&file).unwrap().1, []);
    }
}

#[test]
fn every_kind_of_file_is_kept_as_it_came_and_plays_its_tone() {
    for (name, file) in TONES {
        let (sound, warnings) = sound_file::read(file).unwrap();
        assert_eq!((warnings, sound.bytes()), (vec![], file.len() as u64), "{name}");
        assert_eq!(sound.stored["file"], base64::encode(file), "{name}");
        // AAC and ADPCM come in whole blocks.
        assert!((0.5..0.65).contains(&sound.seconds().unwrap()), "{name}: {:?}", sound.seconds());
        let heard = listen(&mut playing(sound), 0.7);
        let (middle, end) = (&heard[1_600..3_200], &heard[5_200..]);
        assert_eq!((pitch(middle), peak(end)), (440, 0.0), "{name}");
        assert!((peak(middle) - 0.4).abs() < 0.05, "{name} peaks at {}", peak(middle));
        let decoded_first = listen(&mut playing(sound_from_clip(decode(file).unwrap())), 0.7);
        assert!(heard == decoded_first, "{name} has a flaw between two packets");
    }
}

#[test]
fn the_padding_that_an_encoder_declares_is_dropped() {
    for (name, file) in &TONES[..3] {
        assert_eq!(decode(file).unwrap().seconds(), 0.5, "{name}");
    }
}

#[test]
fn an_mp3_with_no_header_and_a_loud_start_is_read_to_its_end() {
    let seconds = decode(include_bytes!("sounds/variable.mp3")).unwrap().seconds();
    assert!((4.0..4.25).contains(&seconds), "{seconds}");
}

#[test]
fn a_large_tag_is_skipped_even_if_it_looks_like_sound() {
    let mut cover = include_bytes!("sounds/variable.mp3").to_vec();
    cover.resize(1 << 21, 0);
    let tagged = [b"ID3\x03\0\0\x01\0\0\0", &cover[..], MP3].concat();
    assert_eq!(decode(&tagged), decode(MP3));
}

#[test]
fn of_a_video_only_the_sound_is_kept() {
    let (sound, _) = sound_file::read(include_bytes!("sounds/video.mp4")).unwrap();
    assert!(matches!(sound.audio, Some(Audio::Clip(_))) && sound.stored.get("file").is_none());
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let seconds = |count: u32| wav_file(1, 1, 1, 8, &vec![0; count as usize]);
    assert!(decode(&seconds(limits::SOUND_SECONDS)).is_ok());
    for (file, cause) in [
        (b"ID3\x04".to_vec(), "MP3 file is damaged"),
        (b"OggS\0".to_vec(), "Ogg file is damaged"),
        (TONES[4].1[..500].to_vec(), "M4A file is damaged"),
        (b"#!AMR\n".to_vec(), "cannot play AMR"),
        (b"hello".to_vec(), "not a sound"),
        (wav_file(1, 1, 8_000, 16, &[]), "no sound"),
        (wav_file(0x31, 1, 8_000, 8, &[0]), "WAV file is of a kind"),
        (wav_file(1, 0, 8_000, 16, &[0, 0]), "damaged"),
        (wav_file(1, 1, 0, 16, &[0, 0]), "damaged"),
        (seconds(limits::SOUND_SECONDS + 1), "can last 10 minutes"),
    ] {
        let said = say(&decode(&file).unwrap_err());
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_file_that_is_cut_short_gives_what_it_has_and_a_warning() {
    let file = wav_file(1, 1, 100, 16, &[7; 1_000]);
    let (sound, warnings) = sound_file::read(&file[..file.len() - 600]).unwrap();
    assert_eq!(sound.seconds(), Some(2.0));
    assert!(matches!(&warnings[..], [it] if say(it).contains("missing. The 2 s")), "{warnings:?}");
}

#[test]
fn an_ogg_is_warned_of_wherever_its_last_page_is_cut() {
    let file = include_bytes!("sounds/pages.ogg");
    let last_page = memchr::memmem::rfind(file, b"OggS").unwrap();
    let warnings = |file: &[u8]| sound_file::read(file).unwrap().1.len();
    for end in last_page + 1..file.len() {
        assert_eq!(warnings(&file[..end]), 1, "cut at {end}");
    }
    assert_eq!(warnings(file), 0);
    assert_eq!(warnings(&file[..last_page]), 0, "a streamed recording ends like this");
    assert_eq!(warnings(&[file, &b"TAG"[..], &[0; 125]].concat()), 0, "a tag is no page");
}

#[test]
fn no_cut_and_no_changed_byte_of_a_wav_gives_a_panic() {
    let file = wav_file(1, 2, 8_000, 16, &[7; 16]);
    for at in 0..file.len() {
        assert!(decode(&file[..at]).ok().is_none_or(|clip| clip.samples.len() < 4), "cut at {at}");
        for byte in [0, 1, 0x7f, 0xff] {
            let mut changed = file.clone();
            changed[at] = byte;
            assert!(decode(&changed).ok().is_none_or(|clip| clip.seconds().is_finite()));
        }
    }
}

#[test]
fn a_compressed_sound_has_its_stored_length_and_is_measured_only_without_one() {
    let file = base64::encode(MP3);
    for (entry, seconds, bytes) in [
        (json!({"file": file, "seconds": 0.25}), 0.25, MP3.len() as u64),
        (json!({"file": file}), 0.5, 8_000),
    ] {
        let document = reopened(&open(with_sound(entry, "volume = 5")));
        let sound = &document.present.definitions().sounds["bark"];
        assert_eq!((sound.seconds(), sound.bytes()), (Some(seconds), bytes));
    }
}

#[test]
fn a_sound_counts_as_media_and_is_saved_as_it_came() {
    let text = base64::encode(wav_file(1, 1, 8_000, 8, &[1; 50]));
    let document = open(with_sound(json!({"wav": text}), "volume = 5"));
    assert_eq!(document.present.definitions().media_bytes(), 100);
    assert!(write_project(&reopened(&document)).contains(&text));
}

#[test]
fn a_damaged_sound_is_warned_of_and_kept() {
    for entry in [
        json!({"wav": "UklGRg=="}),
        json!({"wav": "?"}),
        json!({}),
        json!(5),
        json!({"file": "T2dnUw==", "seconds": 1}),
        json!({"file": base64::encode(MP3), "seconds": -1}),
    ] {
        let (document, warnings) = open_with_warnings(with_sound(entry.clone(), ""));
        assert!(matches!(&warnings[..], [it] if it.contains("“bark” is kept")), "{warnings:?}");
        let saved: serde_json::Value = write_project(&reopened(&document)).parse().unwrap();
        assert_eq!(saved["sounds"]["bark"], entry);
    }
}

#[test]
fn an_unknown_sound_gets_advice_with_the_nearest_name() {
    let advice = |name: &str| {
        let entry = json!({"wav": base64::encode(wav_file(1, 1, 8_000, 8, &[1]))});
        let document = open(with_sound(entry, &format!("make_sound({name:?})")));
        review::advice(&document.present).iter().map(say).collect::<String>()
    };
    assert_eq!([advice("bark"), advice("croak")], ["", ""]);
    assert!(advice("brak").ends_with("did you mean “bark”?"));
    assert!(advice("Croak").ends_with("did you mean “croak”?"));
}
