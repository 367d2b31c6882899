//! What `check` and the editor say of names written as texts, and of comparisons.

use serde_json::json;

use crate::format::{read_project, review};
use crate::present::say;

/// The messages about a script of Car's: first its errors, and then the advice.
fn remarks(tiles: &str) -> [Vec<String>; 2] {
    let project = json!({"ticktoys": 1, "pictures": {"car": {"palette": {"r": "#f00"}, "rows": ["r"]}},
        "players": [{"name": "World"}, {"name": "Kitten", "scripts": [{"name": "purr"}]},
        {"name": "Car", "scripts": [
            {"name": "s", "tiles": tiles, "parameters": [{"name": "n", "type": "number"}]}]}]});
    let world = read_project(project.to_string().as_bytes()).unwrap().document.present;
    [review::broken_tiles(&world), review::advice(&world)]
        .map(|messages| messages.iter().map(say).collect())
}

#[test]
fn a_tile_that_must_fault_is_broken() {
    for (tiles, cause) in [
        (r#"graphic = picture("gone")"#, "there is no picture called “gone”"),
        (r#"player("Kitty").hide()"#, "no player called “Kitty”; did you mean “Kitten”?"),
        (r#"rotation_style = "spin""#, "“spin”"),
        ("print(answer < 5)", "a text"),
        ("print(max(answer, 5))", "a text"),
        ("print(contains(answer, 5))", "a text"),
        ("do(Box.hop)", "there is nothing called “Box”"),
        ("Box.hop()", "there is nothing called “Box”"),
        ("Box.hops += 1", "there is nothing called “Box”"),
        ("Kitten.hop()", "Kitten has nothing called “hop”"),
    ] {
        let [broken, _] = remarks(tiles);
        assert!(matches!(&broken[..], [it] if it.contains(cause)), "{tiles}: {broken:?}");
    }
}

#[test]
fn a_tile_that_can_never_take_effect_gets_advice() {
    for (tiles, cause) in [
        (r#"broadcast("pur")"#, "did you mean “purr”?"),
        (r#"Kitten.wear("car")"#, "Kitten has no costume called “car”"),
        (r#"World.wear("car")"#, "World has no backdrop called “car”"),
        (r#"World.tell_contents("s")"#, "no script called “s”"),
        ("print(answer == 6 * 10)", "a text is never equal to a number"),
        (r#"print(color != "red")"#, "never equal"),
        (r#"print(key_is_down("Left Arrow"))"#, "did you mean “left”?"),
        (r#"print(key_is_down("shift"))"#, "no key called “shift”"),
        (r#"print("A" == last_key)"#, "did you mean “a”?"),
        (r#"print(last_key == "plus")"#, "did you mean “+”?"),
        (r#"print(status(Kitten.purr) == "running")"#, "“running”"),
        (r#"print(trail_style == "line")"#, "“line”"),
    ] {
        let [broken, advice] = remarks(tiles);
        assert_eq!(broken, [""; 0], "{tiles}");
        assert!(matches!(&advice[..], [it] if it.contains(cause)), "{tiles}: {advice:?}");
    }
}

#[test]
fn a_costume_that_a_script_may_add_gets_no_remark() {
    assert_eq!(remarks("costumes = [\"car\"]\nwear(\"car\")"), [[""; 0]; 2]);
}

#[test]
fn what_may_work_gets_no_remark() {
    let tiles = r#"
graphic = picture("car")
graphic = picture(answer)
print([player("Kitten"), player("Kitten7"), player(answer)])
broadcast("purr")
broadcast(answer)
print([number(answer) == 60, answer == "60", [1][1] == "a", holder == nobody, answer < "m"])
n = answer
print([n == "yes", contains([1], 1), contains(answer, "a")])
print([key_is_down("A"), key_is_down("ö"), key_is_down("+"), key_is_down(" ")])
print([last_key == "", last_key == "pageup", status(Kitten.purr) == "ticking"])
rotation_style = "rotate"
"#;
    assert_eq!(remarks(tiles), [[""; 0]; 2]);
}
