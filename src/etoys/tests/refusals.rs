//! A file that cannot be converted is refused with its cause, and none gives a panic or a hang.

use super::heap::{PREAMBLE, counted, gzip, zip};
use super::*;
use crate::base::{Random, limits};

#[track_caller]
fn assert_refused(file: &[u8], cause: &str) {
    let refusal = import(file).err().map(|error| say(&error)).unwrap_or_default();
    assert!(refusal.contains(cause), "“{refusal}” does not say “{cause}”");
}

fn bare(stream: &[u8]) -> Vec<u8> {
    [PREAMBLE, stream].concat()
}

#[test]
fn every_wrapping_gives_the_same_project() {
    let (plain, usual) = (bare(&sample().stream()), sample().file());
    let signed = [&b"SPRJ"[..], &[0; 40], &gzip(&plain), b"trailing"].concat();
    let saved = |file: &[u8]| format::write_project(&import(file).unwrap().document);
    for file in [gzip(&plain), zip("inner.pr", &usual), zip("A.PR", &signed), plain] {
        assert_eq!(saved(&file), saved(&usual));
    }
}

#[test]
fn other_files_are_told_apart() {
    assert_refused(b"{}", "not an Etoys project");
    assert_refused(&gzip(b"a diary"), "not an Etoys project");
    assert_refused(&zip("photo.png", b""), "no Etoys project in it");
    assert_refused(&zip("project.sexp", b"(project)"), "S-expression");
    assert_refused(&zip("project.pr", &gzip(b"(project :version 1)")), "S-expression");
    assert_refused(&zip("manifest", b"Project-Format: S-Expression\r"), "S-expression");
}

#[test]
fn a_file_that_is_cut_anywhere_is_refused() {
    let (file, stream) = (sample().file(), sample().stream());
    for end in (4..file.len()).step_by(97) {
        assert_refused(&file[..end], "cut short");
    }
    for end in (0..stream.len()).step_by(397) {
        assert_refused(&bare(&stream[..end]), "cut short");
    }
}

#[test]
fn a_small_file_cannot_claim_much_memory() {
    let zeros = vec![0; limits::ETOYS_BYTES as usize + 1];
    assert_refused(&zip("bomb.pr", &gzip(&zeros)), "more than 64 MiB");
    for tag in [7, 8, 11, 19] {
        assert_refused(&bare(&counted(tag, u32::MAX as usize)), "cut short");
    }
    let nested = (0..5).fold(sample().file(), |inner, _| zip("inner.pr", &inner));
    assert_refused(&nested, "too deeply nested");
}

#[test]
fn circles_and_depths_are_refused() {
    assert_refused(&bare(&counted(10, 0)), "too deeply nested");
    assert_refused(&bare(&counted(8, 1).repeat(10_000)), "too deeply nested");

    let etoy = Etoy::new();
    (0..100).fold(etoy.world, |owner, _| etoy.morph("Morph", owner, "Box", [0, 0, 9, 9]));
    assert_refused(&etoy.file(), "too deeply nested");

    let etoy = Etoy::new();
    let outer = etoy.morph("Morph", etoy.world, "Outer", [0, 0, 9, 9]);
    etoy.push(etoy.get(etoy.morph("Morph", outer, "Inner", [0, 0, 9, 9]), "submorphs"), outer);
    assert_refused(&etoy.file(), "inside itself");

    let etoy = Etoy::new();
    let (car, sum) = (etoy.car(&[]), etoy.send(etoy.number(1.0), "+", &[]));
    etoy.push(etoy.get(sum, "submorphs"), sum);
    etoy.ticking(car, &[etoy.tell(car, "forward:", &[sum])]);
    assert_refused(&etoy.file(), "too deeply nested");
}

#[test]
fn damaged_streams_are_refused_or_give_projects_that_work() {
    let (stream, mut opened, mut refused) = (sample().stream(), 0, 0);
    for seed in 0..400 {
        println!("seed {seed}");
        let (mut damaged, mut random) = (stream.clone(), Random::from_seed(seed));
        let mut anywhere = || random.below(stream.len() as u64 - 8) as usize;
        for _ in 0..=seed % 3 {
            let (from, to) = (anywhere(), anywhere());
            match seed % 2 {
                0 => damaged[to] = from as u8,
                // A word from the same alignment is most often a good pointer to the wrong thing.
                _ => damaged.copy_within(from / 4 * 4..from / 4 * 4 + 4, to / 4 * 4),
            }
        }
        let Ok(Opened { document, .. }) = import(&bare(&damaged)) else {
            refused += 1;
            continue;
        };
        opened += 1;
        let mut simulator = Simulator::new(document);
        simulator.tick();
        format::read_project(format::write_project(simulator.document()).as_bytes()).unwrap();
    }
    assert!(opened > 40 && refused > 40, "{opened} opened and {refused} were refused");
}
