//! Which language the commands speak, and what stays the same in all of them.

use serde_json::json;

use super::{Folder, Outcome};

/// As on a machine whose environment says only this of languages.
fn run_with(folder: &Folder, arguments: &str, variables: &[(&str, &str)]) -> Outcome {
    let mut command = folder.command(arguments);
    for name in ["TICKTOYS_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
        command.env_remove(name);
    }
    Outcome::of(command.envs(variables.iter().copied()))
}

fn faulting() -> Folder {
    Folder::with_scripts(json!([{"name": "s", "status": "ticking", "tiles": ["print(1 / n)"]}]))
}

#[test]
#[cfg(target_os = "linux")]
fn commands_follow_the_system_unless_a_language_is_named() {
    let folder = Folder::new();
    let said = |variables: &[_]| run_with(&folder, "frobnicate it", variables).err;
    let [en, de, es, fr, pt] =
        ["en", "de", "es", "fr", "pt"].map(|code| said(&[("TICKTOYS_LANGUAGE", code)]));
    assert!(en != de && de != es && es != en, "{en}{de}{es}");
    assert!(fr != en && pt != en && fr != pt, "{fr}{pt}");
    for (variables, expected) in [
        (&[][..], &en),
        (&[("LANG", "es_MX.UTF-8")], &es),
        (&[("LANG", "it_IT.UTF-8")], &en),
        (&[("LANG", "fr_CA.UTF-8")], &fr),
        (&[("LANG", "pt_PT.UTF-8")], &pt),
        (&[("LANG", "es_MX.UTF-8"), ("LC_ALL", "de_AT@euro")], &de),
        (&[("LANG", "de_DE.UTF-8"), ("LC_ALL", "C.UTF-8")], &en),
        (&[("LANG", "de_DE.UTF-8"), ("LANGUAGE", "ca:es:en")], &es),
        (&[("LANGUAGE", "es"), ("TICKTOYS_LANGUAGE", "de")], &de),
    ] {
        assert_eq!(said(variables), *expected, "{variables:?}");
    }
    let unknown = said(&[("TICKTOYS_LANGUAGE", "klingon")]);
    assert!(unknown.contains("“klingon”") && unknown.ends_with(&en), "{unknown}");
}

#[test]
fn what_tools_read_is_the_same_in_every_language() {
    let test = json!({"project": "p.json", "ticks": 1,
        "expect": [{"tick": 1, "faults": ["World.s"]}]});
    let folder = faulting().with("t.test.json", test);
    let printed =
        |arguments, code| run_with(&folder, arguments, &[("TICKTOYS_LANGUAGE", code)]).out;
    for (arguments, part) in [
        ("run p.json --ticks 1 --trace --format json", "cannot divide by zero"),
        ("run p.json --ticks 1 --watch n --format csv", "tick,n"),
        ("schema", "$schema"),
        ("test t.test.json", "1 passed, 0 failed"),
        ("test t.test.json --on p.json --format csv", "file,t,passed,failed"),
    ] {
        let english = printed(arguments, "en");
        assert!(english.contains(part), "{arguments}: {english}");
        for code in ["de", "es"] {
            assert_eq!(printed(arguments, code), english, "{code}: {arguments}");
        }
    }
    assert!(!printed("run p.json --ticks 1", "de").contains("cannot divide by zero"));
}
