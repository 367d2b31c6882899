//! The stock sounds that animals make. Pitches are in hertz, times in seconds.

use super::synth::Track;

/// "Woof, woof": the mouth snaps open and shuts, and the throat is rough.
pub(super) fn bark(track: &mut Track) {
    for (start, scale) in [(0.0, 1.0), (0.3, 0.93)] {
        track.add(start, 0.2, |part| {
            let hertz = scale * part.glide(&[250.0, 440.0, 410.0, 330.0, 250.0, 200.0]);
            let hertz = hertz * (1.0 + 0.04 * part.wander(250.0));
            let low = part.glide(&[380.0, 780.0, 740.0, 560.0, 420.0, 350.0]);
            let throat = part.vowel(hertz, low, 2.0 * low) * (1.0 + 0.45 * part.sine(hertz / 2.0));
            let breath = part.hiss(low, 3.0) + 0.5 * part.hiss(2.2 * low, 3.0);
            (throat + 0.7 * breath) * part.glide(&[0.0, 1.0, 1.0, 0.8, 0.5, 0.3, 0.15, 0.06, 0.0])
        });
    }
}

/// A bubble's pitch rises as it nears the surface.
pub(super) fn bubbles(track: &mut Track) {
    for (start, hertz) in [(0.0, 330.0), (0.13, 470.0), (0.22, 390.0), (0.36, 620.0), (0.44, 780.0)]
    {
        track.add(start, 0.11, |part| {
            part.sine(hertz * (1.0 + 1.1 * part.progress)) * part.decay(0.035) * (1.0 - start)
        });
    }
}

/// A bee flies past, so its pitch drops once it is nearest.
pub(super) fn buzz(track: &mut Track) {
    track.add(0.0, 1.1, |part| {
        let hertz = part.glide(&[225.0, 245.0, 250.0, 215.0, 205.0]);
        let hertz = hertz * (1.0 + 0.025 * part.wander(9.0));
        let wings = part.sawtooth(hertz);
        let body = part.band_pass(wings, 600.0 + 900.0 * part.swell(), 0.8);
        body * (1.0 + 0.2 * part.wander(14.0)) * part.swell()
    });
}

pub(super) fn chirp(track: &mut Track) {
    for start in [0.0, 0.14] {
        track.add(start, 0.09, |part| {
            part.sine(part.glide(&[2000.0, 3300.0, 3600.0, 2700.0])) * part.swell()
        });
    }
}

/// A yip and a howl.
pub(super) fn coyote(track: &mut Track) {
    let yip = (0.0, 0.14, &[480.0, 820.0, 700.0][..]);
    let howl = (0.2, 1.4, &[460.0, 800.0, 860.0, 850.0, 820.0, 760.0, 640.0, 470.0][..]);
    for (start, seconds, pitches) in [yip, howl] {
        track.add(start, seconds, |part| {
            let hertz = part.glide(pitches) * (1.0 + 0.012 * part.sine(6.0));
            (part.sine(hertz) + 0.6 * part.vowel(hertz, 900.0, 1700.0)) * part.swell().sqrt()
        });
    }
}

/// "Rib-bit": a low throat that rattles.
pub(super) fn croak(track: &mut Track) {
    for (start, seconds, hertz, rattle) in [(0.0, 0.2, 150.0, 42.0), (0.25, 0.15, 200.0, 58.0)] {
        track.add(start, seconds, |part| {
            let rise = part.glide(&[0.9, 1.0, 1.2]);
            part.vowel(hertz * rise, 620.0 * rise, 1750.0)
                * part.beat(rattle, 3.0)
                * part.swell().sqrt()
        });
    }
}

/// Each wingbeat is a puff of air.
pub(super) fn flutter(track: &mut Track) {
    track.add(0.0, 0.7, |part| {
        let air = part.hiss(part.glide(&[700.0, 1100.0, 900.0]), 1.5);
        part.low_pass(air, 2500.0) * part.beat(15.0, 4.0) * part.swell().sqrt()
    });
}

/// The mouth goes from "ee" through "ah" to "oo".
pub(super) fn meow(track: &mut Track) {
    track.add(0.0, 0.75, |part| {
        let hertz = part.glide(&[520.0, 720.0, 760.0, 680.0, 560.0, 440.0]);
        let low = part.glide(&[450.0, 800.0, 1350.0, 1250.0, 850.0, 550.0]);
        let high = part.glide(&[3000.0, 2900.0, 2300.0, 1900.0, 1400.0, 1000.0]);
        part.vowel(hertz, low, high) * part.swell().sqrt()
    });
}

/// The lips are shut for "m" and open for "oo", and the voice sags at the end.
pub(super) fn moo(track: &mut Track) {
    track.add(0.0, 1.4, |part| {
        let hertz = part.glide(&[105.0, 122.0, 150.0, 158.0, 156.0, 150.0, 138.0, 104.0]);
        let hertz = hertz * (1.0 + 0.012 * part.wander(35.0));
        let open = part.glide(&[0.0, 0.05, 0.7, 1.0, 1.0, 0.85, 0.5, 0.1]);
        let mouth = part.vowel(hertz, 260.0 + 300.0 * open, 650.0 + 330.0 * open);
        part.low_pass(mouth, 450.0 + 1600.0 * open) * (0.45 + 0.55 * open) * part.swell().sqrt()
    });
}

/// A squeal that shakes more and more as it falls, and then a snort. A horse has two pitches at once.
pub(super) fn neigh(track: &mut Track) {
    track.add(0.0, 1.15, |part| {
        let shake = part.sine(part.glide(&[13.0, 11.0, 8.0])) * part.glide(&[0.1, 0.6, 1.0, 1.0]);
        let hertz = part.glide(&[700.0, 1200.0, 1180.0, 1050.0, 880.0, 700.0, 540.0, 420.0]);
        let hertz = hertz * (1.0 + 0.11 * shake + 0.02 * part.wander(300.0));
        let squeal = part.vowel(hertz, part.glide(&[1300.0, 1200.0, 750.0]), 2400.0);
        let chest = part.vowel(0.37 * hertz, 750.0, 1600.0) * part.glide(&[0.2, 0.6, 1.2]);
        let breath = 0.25 * part.hiss(1800.0, 2.0);
        (squeal + chest + breath)
            * (1.0 + 0.7 * shake)
            * part.glide(&[1.0, 0.9, 0.6])
            * part.swell().sqrt()
    });
    track.add(1.2, 0.35, |part| {
        let air = part.hiss(600.0, 1.5);
        3.0 * part.low_pass(air, 1800.0) * part.beat(32.0, 3.0) * part.swell()
    });
}

/// "Kwak, kwak": a low reed in a narrow bill, which passes only its overtones.
pub(super) fn quack(track: &mut Track) {
    for (start, seconds, scale) in [(0.0, 0.21, 1.0), (0.29, 0.18, 0.94)] {
        track.add(start, seconds, |part| {
            let hertz = scale * part.glide(&[215.0, 255.0, 245.0, 225.0, 185.0]);
            let hertz = hertz * (1.0 + 0.03 * part.wander(400.0));
            let reed = part.sawtooth(hertz);
            let bill = part.glide(&[650.0, 1150.0, 1250.0, 1200.0, 950.0]);
            let nasal =
                part.band_pass(reed, bill, 6.0) + 1.3 * part.band_pass(reed, 2.0 * bill, 7.0);
            part.band_pass(nasal, 1600.0, 0.8) * part.glide(&[0.0, 0.9, 1.0, 1.0, 0.9, 0.6, 0.0])
        });
    }
}

/// A deep throat that rattles, and a lot of breath, through jaws that open wide and close.
pub(super) fn roar(track: &mut Track) {
    track.add(0.0, 1.5, |part| {
        let hertz = part.glide(&[75.0, 135.0, 150.0, 130.0, 95.0, 60.0]);
        let hertz = hertz * (1.0 + 0.08 * part.wander(120.0));
        let jaws = part.glide(&[320.0, 680.0, 780.0, 700.0, 480.0, 300.0]);
        let throat =
            part.vowel(hertz, jaws, 1.7 * jaws) + 0.5 * part.vowel(hertz / 2.0, 240.0, 2300.0);
        let breath = part.hiss(jaws, 2.5) + 0.5 * part.hiss(2.0 * jaws, 3.0);
        let rattle = 0.45 + part.beat(part.glide(&[24.0, 38.0, 30.0, 17.0]), 2.5);
        part.low_pass(throat + 0.9 * breath, 3000.0)
            * rattle
            * part.glide(&[0.0, 0.9, 1.0, 0.9, 0.7, 0.4, 0.0])
    });
}
