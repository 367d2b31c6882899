//! Sums the voices that are playing, and limits their number and their loudness.

use std::ops::RangeInclusive;

use super::stock;
use super::voice::{Voice, Waveform};
use crate::base::{Name, limits};
use crate::model::{Audio, Cue, Definitions, Playback, Preview, StockSound, StopTarget, World};

/// Any other pitch is silence.
const HERTZ: RangeInclusive<f64> = 20.0..=10_000.0;
const PREVIEW_SECONDS: f64 = 5.0;
const PREVIEW_NOTE_SECONDS: f64 = 0.5;
/// A sound that starts again sooner than this would only be louder.
const SAME_MOMENT_SECONDS: f64 = 0.015;
const VOICES_OF_ONE_SOUND: usize = 4;
const TONES: usize = limits::VOICES / 2;
/// The mix is left as it is up to the knee, and never passes the ceiling.
const KNEE: f32 = 0.6;
pub(super) const CEILING: f32 = 0.9;

/// A cue with its sound looked up. That can synthesize a clip, so it is done outside the mixer's lock.
pub(crate) enum MixerCommand {
    Start(Voice),
    /// Starts, changes or ends a player's tone.
    Tune(Name, Option<Voice>),
    Stop(StopTarget),
}

#[derive(Default)]
pub(crate) struct Mixer {
    voices: Vec<Voice>,
    /// How loud the sum of the voices has lately been.
    loudness: f32,
}

/// The project's own sound of that name, or else the stock one. `None` if it is missing or damaged.
pub(crate) fn audio_named(definitions: &Definitions, name: &str) -> Option<Audio> {
    match definitions.sounds.get(&Name::new(name)) {
        Some(own) => own.audio.clone(),
        None => Some(Audio::Clip(stock::clip(StockSound::from_word(name)?).clone())),
    }
}

impl MixerCommand {
    /// `None` for a cue that has no effect.
    pub(crate) fn from_cue(cue: Cue, definitions: &Definitions) -> Option<Self> {
        let named = |player, name: &str, volume, most: f64| {
            let audio = audio_named(definitions, name)?;
            let seconds = audio.seconds().min(most);
            Some(Self::Start(Voice::new(player, audio.into(), volume, seconds)))
        };
        match cue {
            Cue::Stop(target) => Some(Self::Stop(target)),
            Cue::Preview(Preview::Sound(name)) => named(None, &name, 100.0, PREVIEW_SECONDS),
            Cue::Preview(Preview::Clip(clip)) => {
                let seconds = clip.seconds();
                Some(Self::Start(Voice::new(None, Waveform::Clip(clip), 100.0, seconds)))
            }
            Cue::Preview(Preview::Silence) => Some(Self::Stop(StopTarget::Everything)),
            Cue::Preview(Preview::Note(note)) => {
                let waveform = Waveform::Note { hertz: note.hertz() };
                Some(Self::Start(Voice::new(None, waveform, 100.0, PREVIEW_NOTE_SECONDS)))
            }
            Cue::Start { player, volume, playback: Playback::Named(name) } => {
                named(Some(player), &name, volume, f64::INFINITY)
            }
            Cue::Start { player, volume, playback: Playback::Note { hertz, seconds } } => {
                let waveform = Waveform::Note { hertz };
                let seconds = seconds.min(limits::NOTE_SECONDS);
                let voice = || Voice::new(Some(player), waveform, volume, seconds);
                HERTZ.contains(&hertz).then(voice).map(Self::Start)
            }
            Cue::Start { player, volume, playback: Playback::Tone { hertz } } => {
                let voice = HERTZ.contains(&hertz).then(|| {
                    Voice::new(
                        Some(player.clone()),
                        Waveform::Tone { hertz },
                        volume,
                        f64::INFINITY,
                    )
                });
                Some(Self::Tune(player, voice))
            }
        }
    }
}

impl Mixer {
    pub(crate) fn is_silent(&self) -> bool {
        self.voices.is_empty()
    }

    pub(crate) fn apply(&mut self, command: MixerCommand) {
        match command {
            MixerCommand::Start(voice) => self.start(voice),
            MixerCommand::Tune(player, tone) => self.tune(&player, tone),
            MixerCommand::Stop(target) => {
                let is_target = |voice: &&mut Voice| match &target {
                    StopTarget::Player(name) => voice.player.as_ref() == Some(name),
                    StopTarget::Tones => voice.is_tone(),
                    StopTarget::Everything => true,
                };
                for voice in self.voices.iter_mut().filter(is_target) {
                    voice.release();
                }
            }
        }
        self.voices.retain(|voice| voice.seconds_left() > 0.0);
    }

    /// A tone follows its player's volume, and ends when its player goes.
    pub(crate) fn update_tones(&mut self, world: &World) {
        for tone in self.voices.iter_mut().filter(|voice| voice.is_tone()) {
            let player = tone.player.as_ref().and_then(|name| world.player_named(name));
            match player.map(|id| &world[id]).filter(|player| !player.is_erased()) {
                Some(player) => tone.gain = tone.waveform.gain_at(player.properties.volume),
                None => tone.release(),
            }
        }
    }

    /// Fills `samples` with what comes next, at `rate` samples a second.
    pub(crate) fn render(&mut self, samples: &mut [f32], rate: u32) {
        const RISE_SECONDS: f32 = 0.001;
        const FALL_SECONDS: f32 = 0.2;
        let step = 1.0 / f64::from(rate);
        samples.fill(0.0);
        for voice in &mut self.voices {
            voice.add_to(samples, step);
        }
        self.voices.retain(|voice| voice.seconds_left() > 0.0);
        for sample in samples {
            // A limiter turns a loud mix down. Soft clipping catches the peaks before it reacts.
            let seconds = if sample.abs() > self.loudness { RISE_SECONDS } else { FALL_SECONDS };
            self.loudness += (sample.abs() - self.loudness) * (step as f32 / seconds).min(1.0);
            *sample = clip_softly(*sample * KNEE / self.loudness.max(KNEE));
        }
    }

    fn held(&mut self) -> impl Iterator<Item = &mut Voice> {
        self.voices.iter_mut().filter(|voice| voice.is_held())
    }

    fn start(&mut self, new: Voice) {
        if new.gain == 0.0 || new.seconds_left() <= 0.0 {
            return;
        }
        if new.player.is_none() {
            for preview in self.held().filter(|voice| voice.player.is_none()) {
                preview.release();
            }
        }
        let mut same: Vec<_> =
            self.held().filter(|voice| voice.waveform.is_same(&new.waveform)).collect();
        let covers = |old: &Voice| {
            old.age < SAME_MOMENT_SECONDS
                && old.gain >= new.gain
                && old.seconds_left() + SAME_MOMENT_SECONDS >= new.seconds_left()
        };
        if same.iter().any(|old| covers(old)) {
            return;
        }
        if same.len() >= VOICES_OF_ONE_SOUND {
            same[0].release();
        }
        self.admit(new);
    }

    fn tune(&mut self, player: &Name, new: Option<Voice>) {
        let tones = self.held().filter(|voice| voice.is_tone()).count();
        let old =
            self.held().find(|voice| voice.is_tone() && voice.player.as_ref() == Some(player));
        match (old, new) {
            (Some(old), Some(new)) => (old.waveform, old.gain) = (new.waveform, new.gain),
            (Some(old), None) => old.release(),
            (None, Some(new)) if tones < TONES => self.admit(new),
            (None, _) => {}
        }
    }

    /// The voice that is nearest its end makes way, so that effects never cut off music.
    fn admit(&mut self, new: Voice) {
        if self.held().count() >= limits::VOICES {
            let by_time_left =
                |a: &&mut Voice, b: &&mut Voice| a.seconds_left().total_cmp(&b.seconds_left());
            if let Some(voice) = self.held().min_by(by_time_left) {
                voice.release();
            }
        }
        // Fading voices count too, or a flood of cues could add them faster than they end.
        if self.voices.len() < 2 * limits::VOICES {
            self.voices.push(new);
        }
    }

    #[cfg(test)]
    pub(crate) fn voice_count(&self) -> usize {
        self.voices.len()
    }
}

fn clip_softly(sample: f32) -> f32 {
    const ROOM: f32 = CEILING - KNEE;
    match sample.abs() - KNEE {
        ..=0.0 => sample,
        over => (KNEE + ROOM * libm::tanhf(over / ROOM)).copysign(sample),
    }
}
