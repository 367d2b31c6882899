//! A small file can ask for the same work over and over. All of that is charged to the budget.

use super::heap::{PREAMBLE, counted, gzip, zip_of};
use super::*;
use crate::base::limits;

/// Far less than a real import's budget, so that spending it is quick.
const BUDGET: usize = 300_000;

fn exceeds_budget(file: &[u8]) -> bool {
    crate::etoys::import_within(file, "", BUDGET).is_err_and(|error| error.key() == "etoys-tangled")
}

/// `file_with(n)` makes a file that asks for some work `n` times.
#[track_caller]
fn assert_charged(times: usize, file_with: impl Fn(usize) -> Vec<u8>) {
    assert!(!exceeds_budget(&file_with(1)), "once is too much");
    assert!(exceeds_budget(&file_with(times)), "{times} times are not too much");
}

/// A project whose sketches all use one picture file in the zip.
fn sketches_of(picture: &[u8], count: usize) -> Vec<u8> {
    let etoy = Etoy::new();
    let locator = etoy.object("ResourceLocator", &[("urlString", etoy.text("picture"))]);
    for _ in 0..count {
        stage::sketch(&etoy, etoy.form([1, 1, 1], etoy.object("Stub", &[("locator", locator)])));
    }
    zip_of(&[("project.pr", &[PREAMBLE, &etoy.stream()].concat()), ("picture", picture)])
}

#[test]
fn arrays_that_overlap() {
    const TEXTS: usize = 4_000;
    assert_charged(100, |arrays| {
        // The first item of each array is a run of bytes that leads over the later ones.
        let head = |later| [counted(8, 1 + TEXTS), counted(7, 10 * later)].concat();
        let references = (0..arrays).flat_map(|index| counted(10, 5 + 5 * arrays + 10 * index));
        let heads = (0..arrays).rev().flat_map(head);
        let start: Vec<_> = references.chain(heads).collect();
        [PREAMBLE, &counted(8, arrays), &start, &[6, 0].repeat(TEXTS)].concat()
    });
}

#[test]
fn a_picture_that_fails_as_it_is_inflated() {
    let whole = gzip(&vec![0; 1 << 20]);
    assert_charged(20, |count| sketches_of(&whole[..whole.len() - 1], count));
}

#[test]
fn a_photo_that_fails_as_it_is_unpacked() {
    let (size, palette) = ([0, 2, 0, 2], [0x80, 0, 0, 0, 0, 0, 255, 255, 255]);
    let cut = [&b"GIF89a"[..], &size, &palette, b",\0\0\0\0", &size, &[0, 2, 1, 4]].concat();
    assert_charged(20, |count| sketches_of(&cut, count));
}

#[test]
fn scripts_of_one_name() {
    assert_charged(500, |count| {
        let etoy = Etoy::new();
        let car = etoy.car(&[]);
        for _ in 0..count {
            etoy.script(car, "run", &[]);
        }
        etoy.file()
    });
}

#[test]
fn one_source_in_many_scripts() {
    assert_charged(20, |count| {
        let etoy = Etoy::new();
        let (car, source) = (etoy.car(&[]), etoy.text(&"a\r".repeat(1_000)));
        let fields = [("isTextuallyCoded", TRUE), ("lastSourceString", source)];
        for n in 0..count {
            etoy.with(etoy.script(car, &format!("s{n}"), &[]), &fields);
        }
        etoy.file()
    });
}

/// Siblings that all hold one text, in a variable of that name.
fn siblings_with(variable: &str, text: &str, count: usize) -> Vec<u8> {
    let etoy = Etoy::new();
    let text = etoy.text(text);
    let car = etoy.car(&[(variable, "String", text)]);
    for _ in 1..count {
        etoy.sibling(car, etoy.morph("Morph", etoy.world, "Car", [0, 0, 9, 9]), &[Oop::Nil, text]);
    }
    etoy.file()
}

#[test]
fn a_long_text_or_name_in_many_siblings() {
    assert_charged(40, |count| siblings_with("story", &"a".repeat(10_000), count));
    let longest = "a".repeat(limits::ETOYS_NAME_BYTES);
    assert_charged(300, |count| siblings_with(&longest, "", count));
    assert!(exceeds_budget(&siblings_with(&(longest + "a"), "", 1)));
}
