//! The stock sounds. Each is made when it is first needed. Pitches are in hertz, times in seconds.

use std::sync::OnceLock;

use super::animals;
use super::synth::Track;
use crate::model::{Clip, StockSound};

pub(super) fn clip(sound: StockSound) -> &'static Clip {
    const COUNT: usize = StockSound::ALL.len();
    static CLIPS: [OnceLock<Clip>; COUNT] = [const { OnceLock::new() }; COUNT];
    CLIPS[sound as usize].get_or_init(|| {
        let mut track = Track::default();
        recipe(sound)(&mut track);
        track.finish()
    })
}

fn recipe(sound: StockSound) -> fn(&mut Track) {
    match sound {
        StockSound::Bark => animals::bark,
        StockSound::Beep => beep,
        StockSound::Boing => boing,
        StockSound::Boom => boom,
        StockSound::Bubbles => animals::bubbles,
        StockSound::Buzz => animals::buzz,
        StockSound::Camera => camera,
        StockSound::Chirp => animals::chirp,
        StockSound::Chomp => chomp,
        StockSound::Click => click,
        StockSound::Clink => clink,
        StockSound::Coin => coin,
        StockSound::Coyote => animals::coyote,
        StockSound::Croak => animals::croak,
        StockSound::Drum => drum,
        StockSound::Flutter => animals::flutter,
        StockSound::Horn => horn,
        StockSound::Laser => laser,
        StockSound::Laugh => laugh,
        StockSound::Lose => lose,
        StockSound::Meow => animals::meow,
        StockSound::Moo => animals::moo,
        StockSound::Motor => motor,
        StockSound::Neigh => animals::neigh,
        StockSound::Peaks => peaks,
        StockSound::Pop => pop,
        StockSound::Quack => animals::quack,
        StockSound::Roar => animals::roar,
        StockSound::Scrape => scrape,
        StockSound::Scratch => scratch,
        StockSound::Scritch => scritch,
        StockSound::Silence => |_| {},
        StockSound::Splash => splash,
        StockSound::Step => step,
        StockSound::Warble => warble,
        StockSound::Win => win,
    }
}

/// A robot's few words.
fn beep(track: &mut Track) {
    let notes = [(0.0, 0.08, 880.0), (0.1, 0.08, 587.0), (0.2, 0.06, 1319.0), (0.3, 0.16, 988.0)];
    for (start, seconds, hertz) in notes {
        track.add(start, seconds, |part| {
            part.sine(hertz) + 0.3 * part.sine(3.0 * hertz) + 0.1 * part.sine(5.0 * hertz)
        });
    }
}

/// A spring, whose wobble dies away as its pitch climbs.
fn boing(track: &mut Track) {
    track.add(0.0, 0.7, |part| {
        let wobble = part.sine(16.0) * part.decay(0.35);
        let spring =
            part.sawtooth(part.glide(&[110.0, 190.0, 220.0, 230.0]) * (1.0 + 0.2 * wobble));
        part.band_pass(spring, part.glide(&[400.0, 1100.0, 1400.0]) * (1.0 + 0.3 * wobble), 3.0)
            * part.decay(0.18)
    });
}

fn boom(track: &mut Track) {
    track.add(0.0, 1.3, |part| {
        let noise = part.noise();
        let blast = part.low_pass(noise, 180.0 + 2200.0 * part.decay(0.12));
        let thud = part.sine(50.0 + 70.0 * part.decay(0.08));
        (3.0 * blast + 0.4 * thud) * part.decay(0.35) * (1.0 - part.progress)
    });
}

/// A shutter opens and closes.
fn camera(track: &mut Track) {
    for (start, hertz) in [(0.0, 3200.0), (0.03, 1500.0), (0.13, 2300.0), (0.15, 1100.0)] {
        track.add(start, 0.07, |part| part.hiss(hertz, 2.0) * part.decay(0.01));
    }
    track.add(0.03, 0.11, |part| 0.08 * part.hiss(4500.0, 1.0) * part.swell());
}

/// Two bites, each a crunch over the knock of a jaw.
fn chomp(track: &mut Track) {
    for (start, hertz) in [(0.0, 1900.0), (0.19, 1400.0)] {
        track.add(start, 0.15, |part| {
            let crunch = part.hiss(hertz * (1.0 - 0.5 * part.progress), 1.2) * part.beat(70.0, 2.0);
            let jaw = part.sine(part.glide(&[260.0, 110.0]));
            2.5 * crunch * part.decay(0.05) + 0.5 * jaw * part.decay(0.03)
        });
    }
}

fn click(track: &mut Track) {
    track.add(0.0, 0.05, |part| {
        (part.hiss(2800.0, 2.0) + 0.6 * part.sine(1500.0)) * part.decay(0.005)
    });
}

/// Glass has overtones that are no multiples of its pitch.
fn clink(track: &mut Track) {
    for (hertz, level, ring) in [(2090.0, 1.0, 0.11), (3170.0, 0.6, 0.07), (5620.0, 0.35, 0.04)] {
        track.add(0.0, 0.55, |part| level * part.sine(hertz) * part.decay(ring));
    }
}

fn coin(track: &mut Track) {
    chime(track, 0.0, 0.09, 784.0);
    chime(track, 0.08, 0.5, 1175.0);
}

fn drum(track: &mut Track) {
    track.add(0.0, 0.4, |part| {
        let hertz = 110.0 + 110.0 * part.decay(0.03);
        let skin =
            part.sine(hertz) * part.decay(0.08) + 0.4 * part.sine(hertz * 2.3) * part.decay(0.05);
        skin + 0.8 * part.hiss(2000.0, 0.7) * part.decay(0.025)
    });
}

/// A car's two horns, a third apart, pressed twice.
fn horn(track: &mut Track) {
    for (start, seconds) in [(0.0, 0.14), (0.2, 0.36)] {
        track.add(start, seconds, |part| {
            let reeds = part.sawtooth(349.0) + part.sawtooth(440.0);
            part.low_pass(reeds, 2200.0) * (1.0 - part.decay(0.008))
        });
    }
}

fn laser(track: &mut Track) {
    track.add(0.0, 0.3, |part| {
        let hertz = 180.0 + 2000.0 * part.decay(0.07);
        (part.sine(hertz) + 0.3 * part.sawtooth(hertz * 1.01)) * (1.0 - part.progress)
    });
}

/// Five times "ha", each lower and softer.
fn laugh(track: &mut Track) {
    for count in (0..5).map(f64::from) {
        let (start, hertz, level) = (0.17 * count, 340.0 - 24.0 * count, 1.0 - 0.13 * count);
        track.add(start, 0.07, |part| 0.25 * level * part.hiss(1300.0, 2.0) * part.swell());
        track.add(start + 0.035, 0.11, |part| {
            level
                * part.vowel(hertz * part.glide(&[1.05, 1.08, 0.88]), 900.0, 1400.0)
                * part.swell()
        });
    }
}

/// A muted trumpet sinks by semitones.
fn lose(track: &mut Track) {
    for (start, seconds, hertz) in [(0.0, 0.26, 311.0), (0.28, 0.26, 294.0), (0.56, 0.7, 277.0)] {
        track.add(start, seconds, |part| {
            let waver = 1.0 + 0.03 * part.time * part.sine(7.0);
            let lips = part.sawtooth(hertz * waver);
            part.low_pass(lips, 400.0 + 1100.0 * part.swell()) * part.swell().sqrt()
        });
    }
}

/// An engine is revved.
fn motor(track: &mut Track) {
    track.add(0.0, 1.1, |part| {
        let hertz = part.glide(&[52.0, 62.0, 105.0, 120.0, 95.0, 70.0]);
        let engine =
            (part.sawtooth(hertz) + 0.5 * part.noise()) * (0.4 + part.beat(hertz / 2.0, 3.0));
        part.band_pass(engine, 4.0 * hertz, 0.9) * part.swell().sqrt()
    });
}

/// Three whistles, each to a higher peak.
fn peaks(track: &mut Track) {
    for (start, top) in [(0.0, 880.0), (0.17, 1109.0), (0.34, 1319.0)] {
        track.add(start, 0.17, |part| part.sine(top * (0.55 + 0.45 * part.swell())) * part.swell());
    }
}

fn pop(track: &mut Track) {
    track.add(0.0, 0.09, |part| part.sine(1100.0 - 850.0 * part.decay(0.025)) * part.decay(0.02));
}

/// Something heavy is dragged.
fn scrape(track: &mut Track) {
    track.add(0.0, 0.6, |part| {
        let hertz = part.glide(&[600.0, 850.0, 700.0, 950.0]);
        let grit = 0.4 + part.beat(part.glide(&[35.0, 70.0, 45.0]), 3.0);
        (part.hiss(hertz, 5.0) + 0.4 * part.hiss(hertz * 2.7, 6.0)) * grit * part.swell().sqrt()
    });
}

/// There and back, as on a record.
fn scratch(track: &mut Track) {
    for (start, pitches) in [(0.0, [700.0, 2600.0]), (0.15, [2400.0, 600.0])] {
        track.add(start, 0.15, |part| {
            let hertz = part.glide(&pitches);
            let groove = part.noise() + 0.6 * part.sawtooth(hertz / 6.0);
            part.band_pass(groove, hertz, 3.0) * part.swell()
        });
    }
}

/// Small quick claws.
fn scritch(track: &mut Track) {
    for start in [0.0, 0.09, 0.18] {
        track.add(start, 0.07, |part| {
            part.hiss(part.glide(&[3000.0, 4800.0]), 3.0) * part.beat(160.0, 2.0) * part.swell()
        });
    }
}

/// Spray, a plunge and some drops.
fn splash(track: &mut Track) {
    track.add(0.0, 0.85, |part| {
        let spray = part.hiss(part.glide(&[1200.0, 3200.0, 2400.0, 1800.0]), 0.8);
        spray * (1.0 - part.decay(0.02)) * part.decay(0.22) * (1.0 - part.progress)
    });
    let bubbles = [(0.0, 220.0), (0.17, 700.0), (0.29, 1050.0), (0.38, 560.0), (0.52, 880.0)];
    for (start, hertz) in bubbles {
        track.add(start, 0.09, |part| {
            0.25 * (1.0 - start) * part.sine(hertz * (1.0 + part.progress)) * part.decay(0.025)
        });
    }
}

/// Heel and toe.
fn step(track: &mut Track) {
    for (start, level, hertz) in [(0.0, 1.0, 450.0), (0.06, 0.45, 800.0)] {
        track.add(start, 0.1, |part| {
            level * (3.0 * part.hiss(hertz, 1.5) + 0.5 * part.sine(130.0)) * part.decay(0.016)
        });
    }
}

fn warble(track: &mut Track) {
    track.add(0.0, 0.8, |part| {
        let trill = 1.0 + 0.16 * part.sine(14.0);
        part.sine(part.glide(&[1300.0, 1750.0, 1500.0, 1900.0]) * trill) * part.swell()
    });
}

/// Up a major chord, which then rings.
fn win(track: &mut Track) {
    for (start, hertz) in [(0.0, 523.3), (0.11, 659.3), (0.22, 784.0)] {
        chime(track, start, 0.25, hertz);
    }
    for hertz in [659.3, 784.0, 1046.5] {
        chime(track, 0.36, 0.8, hertz);
    }
}

fn chime(track: &mut Track, start: f64, seconds: f64, hertz: f64) {
    track.add(start, seconds, |part| {
        (part.sine(hertz) + 0.25 * part.sine(3.0 * hertz))
            * part.decay(0.22)
            * (1.0 - part.progress).sqrt()
    });
}
