//! The sounds that a project can name.

use std::sync::Arc;

use crate::base::keyword_enum;

/// A recording, in one channel. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Clip {
    /// Samples a second. Never 0.
    pub rate: u32,
    pub samples: Arc<[i16]>,
}

/// A sound file that is decoded as it plays. Cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Compressed {
    pub file: Arc<[u8]>,
    pub seconds: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Audio {
    Clip(Clip),
    Compressed(Compressed),
}

/// One of the project's own sounds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sound {
    /// `None` for a damaged sound.
    pub audio: Option<Audio>,
    /// The sound's entry in the file, which is written back as it came, damaged or not.
    pub stored: serde_json::Value,
}

keyword_enum! {
    /// The sounds that every project has.
    StockSound {
        Bark = "bark",
        Beep = "beep",
        Boing = "boing",
        Boom = "boom",
        Bubbles = "bubbles",
        Buzz = "buzz",
        Camera = "camera",
        Chirp = "chirp",
        Chomp = "chomp",
        Click = "click",
        Clink = "clink",
        Coin = "coin",
        Coyote = "coyote",
        Croak = "croak",
        Drum = "drum",
        Flutter = "flutter",
        Horn = "horn",
        Laser = "laser",
        Laugh = "laugh",
        Lose = "lose",
        Meow = "meow",
        Moo = "moo",
        Motor = "motor",
        Neigh = "neigh",
        Peaks = "peaks",
        Pop = "pop",
        Quack = "quack",
        Roar = "roar",
        Scrape = "scrape",
        Scratch = "scratch",
        Scritch = "scritch",
        Silence = "silence",
        Splash = "splash",
        Step = "step",
        Warble = "warble",
        Win = "win",
    }
}

impl Clip {
    pub(crate) fn seconds(&self) -> f64 {
        self.samples.len() as f64 / f64::from(self.rate)
    }
}

impl Audio {
    pub(crate) fn seconds(&self) -> f64 {
        match self {
            Self::Clip(clip) => clip.seconds(),
            Self::Compressed(compressed) => compressed.seconds,
        }
    }
}

impl Sound {
    /// `None` for a damaged sound.
    pub(crate) fn seconds(&self) -> Option<f64> {
        self.audio.as_ref().map(Audio::seconds)
    }

    pub(crate) fn bytes(&self) -> u64 {
        match &self.audio {
            Some(Audio::Clip(clip)) => size_of_val(&*clip.samples) as u64,
            Some(Audio::Compressed(compressed)) => compressed.file.len() as u64,
            None => 0,
        }
    }
}
