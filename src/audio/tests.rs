//! Measures the pitch, loudness and clicks of what the mixer renders.

use super::mixer::CEILING;
use super::{Decoder, Mixer, MixerCommand, stock};
use crate::base::limits;
use crate::model::{Audio, Clip, Cue, Definitions, Playback, Sound, StockSound, StopTarget, Text};

const RATE: u32 = 8_000;

pub(crate) fn listen(mixer: &mut Mixer, seconds: f64) -> Vec<f32> {
    let mut samples = vec![0.0; (seconds * f64::from(RATE)) as usize];
    mixer.render(&mut samples, RATE);
    samples
}

pub(crate) fn decoded(sound: &Sound) -> Clip {
    match sound.audio.clone().unwrap() {
        Audio::Clip(clip) => clip,
        Audio::Compressed(compressed) => {
            let (mut decoder, mut samples) = (Decoder::new(compressed.file).unwrap(), Vec::new());
            while decoder.read(&mut samples) {}
            Clip { rate: decoder.rate(), samples: samples.into() }
        }
    }
}

pub(crate) fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// In hertz, to the nearest ten.
pub(crate) fn pitch(samples: &[f32]) -> u32 {
    let rises = samples.windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count();
    (rises as f64 * f64::from(RATE) / samples.len() as f64 / 10.0).round() as u32 * 10
}

fn steepest(samples: &[f32]) -> f32 {
    samples.windows(2).fold(0.0, |most, pair| (pair[1] - pair[0]).abs().max(most))
}

fn start(mixer: &mut Mixer, player: &str, playback: Playback) {
    start_in(&Definitions::default(), mixer, player, playback);
}

fn start_in(definitions: &Definitions, mixer: &mut Mixer, player: &str, playback: Playback) {
    let cue = Cue::Start { player: player.into(), volume: 100.0, playback };
    if let Some(command) = MixerCommand::from_cue(cue, definitions) {
        mixer.apply(command);
    }
}

fn named(name: &str) -> Playback {
    Playback::Named(Text::new(name).unwrap())
}

#[test]
fn stock_sounds_are_about_as_loud_as_each_other_and_have_quiet_ends() {
    for &sound in StockSound::ALL.iter().filter(|&&sound| sound != StockSound::Silence) {
        let clip = stock::clip(sound);
        let levels: Vec<_> =
            clip.samples.iter().map(|&sample| f32::from(sample) / 32_768.0).collect();
        let offset = levels.iter().sum::<f32>() / levels.len() as f32;
        assert!((0.2..=0.71).contains(&peak(&levels)), "{sound:?} peaks at {}", peak(&levels));
        assert!(peak(&[levels[0], levels[levels.len() - 1]]) < 0.002, "{sound:?} clicks");
        assert!(offset.abs() < 0.02 && (0.04..2.0).contains(&clip.seconds()), "{sound:?}");
    }
}

#[test]
fn a_tone_is_retuned_and_stopped_with_no_click() {
    let (mut mixer, mut heard) = (Mixer::default(), vec![0.0]);
    for hertz in [100, 200] {
        start(&mut mixer, "Bee", Playback::Tone { hertz: hertz.into() });
        // This ends in the middle of a wave.
        let part = listen(&mut mixer, 0.5025);
        assert_eq!((pitch(&part), mixer.voice_count()), (hertz, 1));
        heard.extend(part);
    }
    mixer.apply(MixerCommand::Stop(StopTarget::Player("Ant".into())));
    heard.extend(listen(&mut mixer, 0.101));
    assert!(!mixer.is_silent());
    mixer.apply(MixerCommand::Stop(StopTarget::Player("Bee".into())));
    heard.extend(listen(&mut mixer, 0.05));
    assert!(mixer.is_silent());
    let slope_of_the_sine = peak(&heard) * std::f32::consts::TAU * 200.0 / RATE as f32;
    assert!(steepest(&heard) < 1.1 * slope_of_the_sine);
}

#[test]
fn a_note_has_its_pitch_and_length_and_outlives_the_tones() {
    let mut mixer = Mixer::default();
    start(&mut mixer, "Bee", Playback::Tone { hertz: 900.0 });
    start(&mut mixer, "Bee", Playback::Note { hertz: 440.0, seconds: 0.5 });
    mixer.apply(MixerCommand::Stop(StopTarget::Tones));
    let heard = listen(&mut mixer, 0.6);
    let (note, after) = heard.split_at(RATE as usize / 2);
    assert_eq!((pitch(note), peak(&after[1..])), (440, 0.0));
    assert!(peak(&note[note.len() - 200..]) > 0.1 && mixer.is_silent());
}

#[test]
fn an_own_sound_keeps_its_pitch_at_any_rate_and_comes_before_a_stock_one() {
    for rate in [3_000, 8_000, 44_100] {
        let turns = |n| f64::from(n) * 300.0 / f64::from(rate);
        // A cosine begins at its peak, which would click.
        let wave = |n| (libm::cos(turns(n) * std::f64::consts::TAU) * 16_000.0) as i16;
        let audio = Some(Audio::Clip(Clip { rate, samples: (0..rate / 2).map(wave).collect() }));
        let (mut definitions, mut mixer) = (Definitions::default(), Mixer::default());
        definitions.sounds.insert("croak".into(), Sound { audio, stored: ().into() }.into());
        start_in(&definitions, &mut mixer, "Frog", named("croak"));
        let heard = listen(&mut mixer, 0.5);
        assert_eq!((pitch(&heard), heard[0]), (300, 0.0), "at {rate}");
        assert!(steepest(&heard) < 0.11 && peak(&heard[heard.len() - 2..]) < 0.02, "at {rate}");
    }
}

#[test]
fn what_cannot_be_heard_is_silent() {
    let mut mixer = Mixer::default();
    for hertz in [f64::MIN, -440.0, 0.0, 5e-324, 19.0, 10_001.0, f64::MAX] {
        start(&mut mixer, "Bee", Playback::Tone { hertz: 440.0 });
        start(&mut mixer, "Bee", Playback::Tone { hertz });
        start(&mut mixer, "Bee", Playback::Note { hertz, seconds: 1.0 });
        assert!(mixer.is_silent(), "{hertz}");
    }
    start(&mut mixer, "Bee", Playback::Note { hertz: 440.0, seconds: -1.0 });
    for name in ["", "crook", "silence"] {
        start(&mut mixer, "Bee", named(name));
    }
    assert!(mixer.is_silent());
    // At this rate it would come out as 1,000 Hz.
    start(&mut mixer, "Bee", Playback::Tone { hertz: 7_000.0 });
    assert_eq!(peak(&listen(&mut mixer, 0.1)), 0.0);
}

#[test]
fn a_crowd_that_croaks_at_once_sounds_like_one_frog() {
    let heard = |frogs| {
        let mut mixer = Mixer::default();
        for n in 0..frogs {
            start(&mut mixer, &format!("Frog{n}"), named("croak"));
        }
        listen(&mut mixer, 0.2)
    };
    assert!(peak(&heard(1)) > 0.1 && heard(1) == heard(200));
}

#[test]
fn a_flood_stays_within_the_voices_and_the_ceiling_and_spares_a_long_note() {
    let mut mixer = Mixer::default();
    start(&mut mixer, "Singer", Playback::Note { hertz: 500.0, seconds: f64::MAX });
    for frame in 0..10 {
        for n in 0..200 {
            let hertz = f64::from(100 + n + frame);
            start(&mut mixer, "Bee", Playback::Note { hertz, seconds: 9.0 });
            start(&mut mixer, &format!("Bee{n}"), Playback::Tone { hertz });
        }
        assert!(mixer.voice_count() <= 2 * limits::VOICES);
        assert!(peak(&listen(&mut mixer, 0.016)) <= CEILING);
    }
    mixer.apply(MixerCommand::Stop(StopTarget::Tones));
    mixer.apply(MixerCommand::Stop(StopTarget::Player("Bee".into())));
    listen(&mut mixer, 0.05);
    assert_eq!(pitch(&listen(&mut mixer, 0.5)), 500);
}
