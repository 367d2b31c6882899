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

/// One of the project's own sounds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sound {
    /// `None` for a damaged sound.
    pub clip: Option<Clip>,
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

impl Sound {
    pub(crate) fn bytes(&self) -> u64 {
        self.clip.as_ref().map_or(0, |clip| size_of_val(&*clip.samples) as u64)
    }
}
