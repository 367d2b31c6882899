//! Compressed sounds. Each file is a fifth of a second of a 440 Hz tone, made by ffmpeg.

use super::*;

fn importing(bytes: &[u8], signature: &str) -> Imported {
    let etoy = Etoy::new();
    let entry = etoy.array(&[etoy.bytes("ByteArray", bytes), etoy.text(signature)]);
    etoy.set_property(etoy.world, "soundAdditions", etoy.dictionary(&[("tone", entry)]));
    Imported::of(&etoy)
}

const SOUNDS: [(&[u8], &str); 3] = [
    (include_bytes!("tone.gsm"), "CompressedSoundData codecName: #GSMCodec samplingRate: 8000"),
    (include_bytes!("tone.spx"), "OggSoundData codecName: #OggSpeexCodec"),
    (include_bytes!("tone.ogg"), "OggSoundData codecName: #OggVorbisCodec"),
];

#[test]
fn each_of_etoys_codecs_gives_the_tone_that_was_recorded() {
    for (bytes, signature) in SOUNDS {
        let imported = importing(bytes, signature);
        assert_eq!(imported.report, [""; 0]);
        let clip =
            crate::audio::tests::decoded(&imported.simulator.world().definitions().sounds["tone"]);
        assert!((0.2..0.25).contains(&clip.seconds()), "{signature}: {}", clip.seconds());
        let tenth = &clip.samples[clip.rate as usize / 12..][..clip.rate as usize / 10];
        let cycles = tenth.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count();
        assert!(cycles.abs_diff(44) <= 1, "{signature}: {cycles}");
    }
}

#[test]
fn a_damaged_sound_is_reported() {
    for (bytes, signature) in SOUNDS {
        let inverted: Vec<_> = bytes.iter().map(|byte| !byte).collect();
        let report = importing(&inverted, signature).report;
        assert_eq!(report, ["the sound “tone” is damaged or too long, and is left out"]);
    }
}
