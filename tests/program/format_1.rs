//! Format 1 is frozen. Every later release passes these tests, with `tests/format-1` as it is.
//!
//! Each `NAME.json` there was saved in the middle of a run. `NAME.test.json` has further input and
//! what must come of it, and `NAME.trace.jsonl` the whole trace.

use std::collections::BTreeSet;
use std::path::Path;

use super::*;

/// A later release may add others.
const TRACE_KEYS: [&str; 10] = [
    "tick", "ran", "log", "sounds", "requests", "checks", "values", "faults", "failures", "omitted",
];

/// A folder with a copy of each fixture, and their names.
fn fixtures() -> (Folder, Vec<String>) {
    let (mut folder, mut names) = (Folder::new(), Vec::new());
    for entry in Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format-1").read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        folder = folder.with(name, fs::read_to_string(&path).unwrap());
        names.extend(name.strip_suffix(".json").filter(|it| !it.contains('.')).map(str::to_owned));
    }
    assert!(names.iter().any(|it| it == "everything"));
    (folder, names)
}

impl Folder {
    fn json(&self, name: &str) -> Value {
        self.read(name).parse().unwrap()
    }

    /// Runs `file` with the input of the fixture `name`, and compares with that fixture's trace.
    fn assert_frozen_trace(self, name: &str, file: &str) {
        let (test, trace) =
            (self.json(&format!("{name}.test.json")), format!("{name}.trace.jsonl"));
        let frozen: Vec<Value> = self.read(&trace).lines().map(|it| it.parse().unwrap()).collect();
        let folder = self.with("input.json", &test["input"]);
        let ticks = &test["ticks"];
        let mut command =
            folder.command(&format!("run {file} --ticks {ticks} --input input.json --format json"));
        for watch in frozen[0]["values"].as_object().unwrap().keys() {
            command.args(["--watch", watch]);
        }
        let outcome = Outcome::of(&mut command).exits(0);
        assert_eq!(outcome.err, "");
        let mut rows = outcome.rows();
        for row in &mut rows {
            row.as_object_mut().unwrap().retain(|key, _| TRACE_KEYS.contains(&key.as_str()));
        }
        assert_eq!(rows, frozen);
    }
}

/// The `NAME` of `NAME.test.json`.
fn fixture_name(test_file: &str) -> &str {
    Path::new(test_file).file_prefix().unwrap().to_str().unwrap()
}

mod opens_with_no_warning_and_goes_on_with_its_trace {
    use super::*;

    fn check(test_file: &str) {
        let ((folder, _), name) = (fixtures(), fixture_name(test_file));
        assert_eq!(folder.run(&format!("test {name}.test.json")).exits(0).err, "");
        folder.assert_frozen_trace(name, &format!("{name}.json"));
    }

    include!(concat!(env!("OUT_DIR"), "/format_1.rs"));
}

mod saving_loses_nothing {
    use super::*;

    fn check(test_file: &str) {
        let ((folder, _), name) = (fixtures(), fixture_name(test_file));
        folder.run(&format!("run {name}.json --ticks 0 --save saved.json")).exits(0);
        let (mut old, new) = (folder.json(&format!("{name}.json")), folder.json("saved.json"));
        // Saving a teacher's original makes a pupil's copy.
        old.get_mut("starter").and_then(|starter| starter.as_object_mut()?.remove("original"));
        assert_eq!(new.pointer("/starter/original"), None);
        assert_kept(&old, &new, "");
        folder.assert_frozen_trace(name, "saved.json");
    }

    include!(concat!(env!("OUT_DIR"), "/format_1.rs"));
}

/// A later release may write more, and may pack the state's pictures and cells in another way.
fn assert_kept(old: &Value, new: &Value, path: &str) {
    let is_state = path.starts_with("/state/") || path.starts_with("/start/");
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            for (key, old) in old {
                let new = new.get(key).unwrap_or_else(|| panic!("{path}/{key} is lost"));
                assert_kept(old, new, &format!("{path}/{key}"));
            }
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            for (index, (old, new)) in old.iter().zip(new).enumerate() {
                assert_kept(old, new, &format!("{path}/{index}"));
            }
        }
        _ if is_state && (path.ends_with("/png") || path.ends_with("/zlib")) => {
            assert!(new.is_string(), "{path}");
        }
        _ => assert_eq!(old, new, "{path}"),
    }
}

#[test]
fn some_frozen_file_uses_each_key_kind_status_and_form_of_value() {
    /// Read, but never written. The World's kind follows from its place.
    const UNWRITTEN: [&str; 2] =
        ["/$defs/player/properties/timer", "/$defs/player/properties/kind/enum/world"];
    let (folder, names) = fixtures();
    let schema: Value = folder.run("schema").exits(0).out.parse().unwrap();
    let mut used = BTreeSet::from(UNWRITTEN.map(str::to_owned));
    for name in names {
        assert!(folder.0.path().join(format!("{name}.test.json")).exists(), "{name} has no test");
        visit(&schema, "", &folder.json(&format!("{name}.json")), &mut used);
    }
    let mut wanted = BTreeSet::new();
    list_choices(&schema, "", &mut wanted);
    assert!(wanted.len() > 150, "only {wanted:?}");
    let unused: Vec<_> = wanted.difference(&used).collect();
    assert!(unused.is_empty(), "add a fixture to tests/format-1 that uses {unused:#?}");
}

/// The place in the schema of every key, every word, and every form of a value.
fn list_choices(schema: &Value, place: &str, found: &mut BTreeSet<String>) {
    let is_form = place.rsplit_once('/').is_some_and(|(list, _)| list == "/$defs/value/anyOf");
    let keys = schema["properties"].as_object().into_iter().flat_map(|it| it.keys());
    let words = schema["enum"].as_array().into_iter().flatten().filter_map(Value::as_str);
    found.extend(is_form.then(|| place.to_owned()));
    found.extend(keys.map(|key| format!("{place}/properties/{key}")));
    found.extend(words.map(|word| format!("{place}/enum/{word}")));
    for (step, part) in parts(schema) {
        list_choices(part, &format!("{place}/{step}"), found);
    }
}

/// Adds to `used` each place in the schema that describes a part of `value`.
fn visit(root: &Value, place: &str, value: &Value, used: &mut BTreeSet<String>) {
    let Some(schema) = root.pointer(place).filter(|it| fits(it, value)) else { return };
    used.insert(place.to_owned());
    used.extend(value.as_str().map(|word| format!("{place}/enum/{word}")));
    if let Some(reference) = schema["$ref"].as_str() {
        visit(root, &reference[1..], value, used);
    }
    for list in ["anyOf", "allOf"] {
        for (index, _) in parts(&schema[list]) {
            visit(root, &format!("{place}/{list}/{index}"), value, used);
        }
    }
    for (key, part) in parts(value) {
        for step in ["items", "additionalProperties", &format!("properties/{key}")] {
            visit(root, &format!("{place}/{step}"), part, used);
        }
    }
}

/// Enough of a check to tell the forms of a value apart.
fn fits(schema: &Value, value: &Value) -> bool {
    let has_type = match schema["type"].as_str() {
        Some("number" | "integer") => value.is_number(),
        Some("boolean") => value.is_boolean(),
        Some("string") => value.is_string(),
        Some("array") => value.is_array(),
        Some("object") => value.is_object(),
        Some(_) => value.is_null(),
        None => true,
    };
    let required = parts(&schema["required"]);
    has_type && required.iter().all(|(_, key)| value.get(key.as_str().unwrap()).is_some())
}

/// What is in a list or an object, each with its index or key.
fn parts(json: &Value) -> Vec<(String, &Value)> {
    let items = json.as_array().into_iter().flatten().enumerate();
    let entries = json.as_object().into_iter().flatten().map(|(key, it)| (key.clone(), it));
    items.map(|(index, it)| (index.to_string(), it)).chain(entries).collect()
}
