//! Commands from a run to the mixer. Nothing comes back, so sound cannot change a run.

use std::collections::BTreeSet;

use super::{Clip, Note};
use crate::base::{Name, limits};
use crate::model::values::Text;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cue {
    Start { player: Name, volume: f64, playback: Playback },
    Preview(Preview),
    Stop(StopTarget),
}

/// What a person hears while choosing it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Preview {
    /// Only the beginning of a long one.
    Sound(Name),
    Note(Note),
    /// A recording that is not yet in the project.
    Clip(Clip),
    Silence,
}

/// The numbers are as the script gave them, and may be anything finite.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Playback {
    Named(Text),
    Tone { hertz: f64 },
    Note { hertz: f64, seconds: f64 },
}

/// What to stop.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum StopTarget {
    Player(Name),
    Tones,
    Everything,
}

/// Cues in order. Past the limit nothing more starts, but no stop is ever lost.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Cues {
    first: Vec<Cue>,
    later_stops: BTreeSet<StopTarget>,
}

impl Cue {
    fn tone_player(&self) -> Option<&Name> {
        match self {
            Self::Start { player, playback: Playback::Tone { .. }, .. } => Some(player),
            _ => None,
        }
    }
}

impl Cues {
    pub(crate) fn push(&mut self, cue: Cue) {
        let is_full = self.first.len() >= limits::CUES;
        if !is_full {
            // A loop that tunes one tone, or repeats one sound, leaves room for others.
            let is_retuned = |last: &Cue| {
                cue.tone_player().is_some_and(|player| last.tone_player() == Some(player))
            };
            self.first.pop_if(|last| is_retuned(last) || *last == cue);
            self.first.push(cue);
        } else if let Cue::Stop(target) = cue {
            self.later_stops.insert(target);
        }
    }

    pub(crate) fn drain(&mut self) -> impl Iterator<Item = Cue> + use<> {
        let Self { first, later_stops } = std::mem::take(self);
        first.into_iter().chain(later_stops.into_iter().map(Cue::Stop))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tone(player: &str, hertz: usize) -> Cue {
        let playback = Playback::Tone { hertz: hertz as f64 };
        Cue::Start { player: player.into(), volume: 100.0, playback }
    }

    #[test]
    fn a_crowd_is_cut_short_but_a_stop_after_it_is_kept() {
        let mut cues = Cues::default();
        for n in 0..1_000 {
            cues.push(tone(&format!("Bee{n}"), 200));
        }
        let stop = Cue::Stop(StopTarget::Player("Bee0".into()));
        cues.push(stop.clone());
        let kept: Vec<_> = cues.drain().collect();
        assert_eq!((kept.len(), kept.last()), (limits::CUES + 1, Some(&stop)));
    }

    #[test]
    fn of_a_long_sweep_the_last_pitch_is_kept() {
        let mut cues = Cues::default();
        for hertz in 1..=1_000 {
            cues.push(tone("Bee", hertz));
        }
        assert_eq!(Vec::from_iter(cues.drain()), [tone("Bee", 1_000)]);
    }
}
