//! Sound files, and sounds in projects.

use serde_json::json;

use super::*;
use crate::base::limits;
use crate::format::json::base64;
use crate::format::media::wav;

/// `tag` is 1 for whole numbers and 3 for floats. An odd chunk comes first, as tags often do.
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

fn samples(file: &[u8]) -> Vec<i16> {
    wav::decode(file).unwrap().samples.to_vec()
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
    let clip = wav::decode(bytes.get_ref()).unwrap();
    assert_eq!((clip.rate, &*clip.samples), (48_000, &[55, 175][..]));
    assert_eq!(wav::decode(&wav::encode(&clip)), Ok(clip));
}

#[test]
fn a_recording_that_never_learnt_its_length_is_read_to_its_end() {
    let mut file = wav_file(1, 1, 8_000, 16, &[]);
    file.splice(file.len() - 4.., [0xff, 0xff, 0xff, 0xff, 1, 0, 2, 0, 3]);
    assert_eq!(samples(&file), [1, 2]);
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let seconds = |count: u32| wav_file(1, 1, 1, 8, &vec![0; count as usize]);
    assert!(wav::decode(&seconds(limits::SOUND_SECONDS)).is_ok());
    for (file, cause) in [
        (b"ID3\x04".to_vec(), "cannot read MP3"),
        (b"\xff\xfb\x90".to_vec(), "cannot read MP3"),
        (b"OggS\0".to_vec(), "cannot read Ogg"),
        (b"hello".to_vec(), "not a WAV"),
        (wav_file(1, 1, 8_000, 16, &[]), "no sound"),
        (wav_file(7, 1, 8_000, 8, &[0]), "compressed"),
        (wav_file(1, 0, 8_000, 16, &[0, 0]), "damaged"),
        (wav_file(1, 1, 0, 16, &[0, 0]), "damaged"),
        (seconds(limits::SOUND_SECONDS + 1), "this one lasts 181"),
    ] {
        let said = say(&wav::decode(&file).unwrap_err());
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_file_that_is_cut_short_is_refused_and_no_changed_byte_gives_a_panic() {
    let file = wav_file(1, 2, 8_000, 16, &[7; 16]);
    for at in 0..file.len() {
        assert!(wav::decode(&file[..at]).is_err(), "cut at {at}");
        for byte in [0, 1, 0x7f, 0xff] {
            let mut changed = file.clone();
            changed[at] = byte;
            assert!(wav::decode(&changed).ok().is_none_or(|clip| clip.seconds().is_finite()));
        }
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
    for entry in [json!({"wav": "UklGRg=="}), json!({"wav": "?"}), json!({}), json!(5)] {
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
