//! `tiles`, `schema` and `completions`.

use super::*;

fn printed_json(arguments: &str) -> Value {
    Folder::new().run(arguments).exits(0).out.parse().unwrap()
}

#[test]
fn the_manual_has_the_reference_of_today() {
    let printed = Folder::new().run("tiles").exits(0).out;
    assert!(
        printed.lines().eq(include_str!("../../docs/tiles.md").lines()),
        "docs/tiles.md is stale: run `TICKTOYS_LANGUAGE=en cargo run -- tiles > docs/tiles.md`"
    );
}

#[test]
fn a_word_picks_rows_of_the_reference() {
    let found = Folder::new().run("tiles obtrudes").exits(0).prints("## Motion\n").prints(
        "| `obtrudes` | Car touches the edge |  | yes or no, read-only | Whether it sticks out",
    );
    assert!(!found.out.contains("forward"));
    let refused = Folder::new().run("tiles forwrd").exits(2).prints_error("did you mean “forward”");
    assert_eq!(refused.out, "");
}

#[test]
fn the_reference_as_json_has_types_and_says_what_can_be_set() {
    let all = printed_json("tiles --format json");
    let facts = |name: &str| {
        let tile = all.as_array().unwrap().iter().find(|it| it["name"] == name).unwrap();
        Value::from_iter(["form", "takes", "gives", "read_only"].map(|key| tile[key].clone()))
    };
    assert_eq!(facts("move_toward"), json!(["command", ["player", "number"], null, null]));
    assert_eq!(facts("left"), json!(["property", [], "number", false]));
    assert_eq!(facts("color_under"), json!(["property", [], "color", true]));
    assert_eq!(facts("words"), json!(["function", ["text"], "list", null]));
    assert_eq!(facts("and"), json!(["operator", ["boolean", "boolean"], "boolean", null]));
    assert_eq!(facts("repeat"), json!(["construct", ["number"], null, null]));
}

#[test]
fn the_schema_describes_a_property_by_the_help_of_its_tile() {
    let (schema, tiles) = (printed_json("schema"), printed_json("tiles pen_size --format json"));
    let described = json!({"type": "number", "description": tiles[0]["help"]});
    assert_eq!(schema["$defs"]["player"]["properties"]["pen_size"], described);
}

#[test]
fn the_reference_follows_the_language_and_the_schema_does_not() {
    let folder = Folder::new();
    let in_german =
        |arguments| Outcome::of(folder.command(arguments).env("TICKTOYS_LANGUAGE", "de"));
    in_german("tiles hoch").exits(0).prints("| `power(5, 2)` | 5 hoch 2 |");
    assert_eq!(in_german("schema").out, folder.run("schema").out);
}

#[test]
fn each_shell_is_told_of_the_commands_and_their_options() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        Folder::new().run(&format!("completions {shell}")).exits(0).prints("sweep").prints("until");
    }
    Folder::new().run("completions dos").exits(2).prints_error("bash");
}
