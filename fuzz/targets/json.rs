//! Changes one value of a JSON file. A change of its bytes seldom gets past the JSON parser.

use libfuzzer_sys::fuzzer_mutate;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde_json::{Value as Json, json};

pub fn mutate(data: &mut [u8], size: usize, room: usize, seed: u32) -> usize {
    let mut dice = Dice(Pcg32::new(seed.into(), 0));
    let parsed = serde_json::from_slice(&data[..size]).ok().filter(|_| dice.below(8) > 0);
    match parsed.and_then(|json| changed(json, &mut dice)).filter(|it| it.len() <= room) {
        Some(text) => {
            data[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        None => fuzzer_mutate(data, size, room),
    }
}

struct Dice(Pcg32);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    fn pick<T: Clone>(&mut self, from: &[T]) -> T {
        from[self.below(from.len())].clone()
    }
}

fn changed(mut json: Json, dice: &mut Dice) -> Option<String> {
    let mut all = Vec::new();
    pointers(&json, String::new(), &mut all);
    let target = dice.pick(&all);
    let kind = std::mem::discriminant(json.pointer(&target)?);
    let others = all.iter().filter_map(|it| json.pointer(it));
    let alike: Vec<_> = others.filter(|it| std::mem::discriminant(*it) == kind).collect();
    let (like, any) = (dice.pick(&alike).clone(), json.pointer(&dice.pick(&all))?.clone());

    match (json.pointer_mut(&target)?, like, dice.below(8)) {
        (value, _, 0) => *value = dice.pick(&[any, json!(null), json!([]), json!({})]),
        (value, like, 1 | 2) => *value = like,
        (Json::Bool(it), ..) => *it = !*it,
        (value @ Json::Number(_), ..) => {
            let sizes = [0.0, 5e-324, 0.5, 1.0, 3.0, 180.0, 4096.0, 1e6, 2f64.powi(53), f64::MAX];
            *value = json!(dice.pick(&sizes) * dice.pick(&[1.0, 1.0, -1.0]));
        }
        (Json::String(text), ..) => *text = changed_text(text),
        (Json::Array(items), _, 3) if !items.is_empty() => {
            items.remove(dice.below(items.len()));
        }
        (Json::Array(items), Json::Array(more), _) if !more.is_empty() => {
            items.insert(dice.below(items.len() + 1), dice.pick(&more));
        }
        (Json::Object(entries), _, 3) => entries.retain(|_, _| dice.below(4) > 0),
        (Json::Object(entries), Json::Object(more), _) => {
            entries.extend(more.into_iter().filter(|_| dice.below(3) == 0));
        }
        (value, ..) => *value = any,
    }
    Some(json.to_string())
}

/// The JSON pointers of a value, and of all that are inside it.
fn pointers(json: &Json, at: String, found: &mut Vec<String>) {
    match json {
        Json::Array(items) => {
            items.iter().zip(0..).for_each(|(it, n)| pointers(it, format!("{at}/{n}"), found));
        }
        Json::Object(entries) => {
            entries.iter().for_each(|(key, it)| pointers(it, format!("{at}/{key}"), found));
        }
        _ => {}
    }
    found.push(at);
}

fn changed_text(text: &str) -> String {
    const GROWTH: usize = 40;
    let (mut bytes, room) = (text.as_bytes().to_vec(), text.len() + GROWTH);
    bytes.resize(room, 0);
    let size = fuzzer_mutate(&mut bytes, text.len(), room);
    String::from_utf8_lossy(&bytes[..size]).into_owned()
}
