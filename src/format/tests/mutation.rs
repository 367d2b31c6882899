//! No damage to a file gives a panic, and whatever opens can be run, saved and opened again.

use serde_json::{Value as Json, json};

use super::resume::under_way;
use super::*;
use crate::base::Random;
use crate::simulator::verify::coming_ticks;

/// The JSON pointer of every value inside one.
fn pointers(json: &Json, at: &str, found: &mut Vec<String>) {
    let items = json.as_array().into_iter().flatten().zip(0..).map(|(it, n)| (n.to_string(), it));
    let entries = json.as_object().into_iter().flatten().map(|(key, it)| (key.clone(), it));
    for (step, inner) in items.chain(entries) {
        found.push(format!("{at}/{step}"));
        pointers(inner, &format!("{at}/{step}"), found);
    }
}

/// Replaces one value with an extreme one, or with another from the same file.
fn mutate_value(text: &str, random: &mut Random) -> Vec<u8> {
    let mut json: Json = text.parse().unwrap();
    let mut all = Vec::new();
    pointers(&json, "", &mut all);
    let mut any = || &all[random.below(all.len() as u64) as usize];
    let (target, other) = (any(), json.pointer(any()).unwrap().clone());
    let candidates = match json.pointer(target).unwrap() {
        Json::Number(_) => json!([0, -1, 0.5, 4096, 1e308, -1e308, 1u64 << 53, u64::MAX, other]),
        Json::String(_) => json!(["", "World", "Bug", "Bug7", "Book", "a", "b", "ticking", other]),
        _ => json!([null, [], {}, [[]], other, other]),
    };
    let index = random.below(candidates.as_array().unwrap().len() as u64) as usize;
    *json.pointer_mut(target).unwrap() = candidates[index].clone();
    json.to_string().into()
}

fn mutate_bytes(text: &str, random: &mut Random) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    let at = random.below(bytes.len() as u64) as usize;
    match random.below(4) {
        0 => bytes.truncate(at),
        1 => bytes[at] = random.below(256) as u8,
        2 => bytes.retain(|&byte| byte != text.as_bytes()[at]),
        _ => drop(bytes.drain(at..bytes.len().min(at + 12))),
    }
    bytes
}

#[test]
fn damaged_files_are_refused_or_work() {
    let (mut opened, mut refused) = (0, 0);
    for seed in 0..20 {
        let random = &mut Random::from_seed(seed);
        let saved = write_project(under_way(random).document());
        for round in 0..30 {
            println!("seed {seed}, round {round}");
            let mutate = if round % 4 == 0 { mutate_bytes } else { mutate_value };
            match read_project(&mutate(&saved, random)) {
                Ok(Opened { document, .. }) => {
                    opened += 1;
                    let mut simulator = Simulator::new(document);
                    for _ in coming_ticks(simulator.world(), 2).into_iter().flatten() {
                        simulator.tick();
                    }
                    open_with_warnings(write_project(simulator.document()));
                }
                Err(cause) => {
                    refused += 1;
                    assert!(say(&cause).contains("line "), "{}", say(&cause));
                }
            }
        }
    }
    assert!(opened > 100 && refused > 100, "{opened} opened and {refused} were refused");
}
