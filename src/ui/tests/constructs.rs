//! Whatever script text can say, the pointer can build.

use egui::{Pos2, vec2};

use super::driver::Driver;
use super::pointer_helpers::under;
use crate::ui::kit::tokens::GUTTER;

fn empty() -> Driver {
    Driver::with_go(&[]).tall()
}

impl Driver {
    /// Adds a tile from the viewer as the last line of the first script.
    fn add_line(&mut self, word: &str, name: &str) {
        let end = self.end_of_script();
        self.drag_from_viewer(word, name, end);
    }

    fn end_of_script(&self) -> Pos2 {
        self.find("Empty space among Car’s scripts").center_top() - vec2(0.0, GUTTER + 6.0)
    }

    fn retype(&mut self, old: &str, new: &str) {
        self.click_tile(old);
        self.enter(new);
    }

    /// Picks from the menu that opens on a part of a tile.
    pub(super) fn pick_for(&mut self, part: &str, choice: &str) {
        let known = self.all(choice);
        self.click_tile(part);
        let row = self.all(choice).into_iter().find(|it| !known.contains(it));
        self.click_at(row.unwrap_or_else(|| panic!("{part:?} offers no {choice:?}")).center());
    }

    /// Drags the first tile called `name` onto the first thing called `place`.
    fn copy_to(&mut self, name: &str, place: &str) {
        self.drag_tile(self.tile(name), self.tile(place).center());
    }
}

#[test]
fn tests_with_elif_and_else_and_logic() {
    let mut person = empty();
    person.add_line("test", "Test empty slot");
    person.drag_from_viewer_to("test", "Test empty slot", "No");
    person.drag_from_viewer_to("and", "empty slot and empty slot", "empty slot");
    person.drag_from_viewer_to("not", "not empty slot", "empty slot");
    person.drag_from_viewer_to("obtrudes", "Car touches the edge", "empty slot");
    person.drag_from_viewer_to("<", "1 < 2", "empty slot");
    person.drag_from_viewer_to("or", "empty slot or empty slot", "empty slot");
    person.drag_from_viewer_to("obtrudes", "Car touches the edge", "empty slot");
    person.drag_from_viewer_to("true", "yes", "empty slot");
    person.click_tile("yes");
    person.drag_from_viewer_to("return", "end this run", "Yes");
    person.drag_from_viewer("hide", "Car hide", person.tiles("Yes")[1].center());
    person.drag_from_viewer_to("show", "Car show", "No");
    assert_eq!(
        person.go_script(),
        [
            "if not obtrudes and 1 < 2:",
            "  return",
            "elif obtrudes or false:",
            "  hide()",
            "else:",
            "  show()"
        ]
    );
}

#[test]
fn loops_with_break_and_continue_and_a_note() {
    let mut person = empty();
    person.add_line("while", "While empty slot");
    person.drag_from_viewer_to("obtrudes", "Car touches the edge", "empty slot");
    person.drag_from_viewer_to("repeat", "Repeat 10 times", "Inside");
    person.drag_from_viewer("continue", "go to the next turn", person.tiles("Inside")[1].center());
    person.drag_from_viewer("break", "leave this loop", under(person.tile("Repeat 10 times")));
    person.drag_from_viewer_to("minus", "minus 1", "10");
    person.add_line("note", "Write a note");
    person.retype("Write a note", "all done");
    assert_eq!(
        person.go_script(),
        ["while obtrudes:", "  repeat -(10):", "    continue", "  break", "# all done"]
    );
}

#[test]
fn a_loop_over_players_whose_item_is_a_receiver() {
    let mut person = empty();
    person.add_line("for", "For each item in list 1 2 3");
    person.drag_from_viewer_to("turn", "Car turn by 5", "Inside");
    person.drag_from_viewer_to("x", "Car’s x", "5");
    person.copy_to("item", "Car’s");
    person.copy_to("item", "Car");
    let list = person.tile("list 1 2 3").left_center() + vec2(14.0, 0.0);
    person.drag_from_viewer("siblings", "Car’s siblings", list);
    assert_eq!(person.go_script(), ["for item in siblings:", "  item.turn(item.x)"]);
}

#[test]
fn every_kind_of_assignment_and_a_local_name() {
    let mut person = empty();
    person.add_line("speed", "Set Car’s speed");
    let mut current = "set to";
    for (words, sign) in [
        ("increase by", "+="),
        ("decrease by", "-="),
        ("multiply by", "*="),
        ("divide by", "/="),
        ("set to", "="),
    ] {
        person.pick_for(std::mem::replace(&mut current, words), words);
        assert_eq!(person.go_script(), [format!("speed {sign} 1")]);
    }
    person.drag_from_viewer("let", "let n be 1", person.tile("Car’s speed set to 1").center_top());
    person.drag_tile(person.tile("n"), person.tiles("1")[1].center());
    person.add_line("assign", "empty slot set to 1");
    person.copy_to("n", "empty slot");
    person.add_line("let", "let n be 1");
    person.retype("n", "big step");
    assert_eq!(
        person.go_script(),
        ["let `big step` = 1", "speed = `big step`", "`big step` = 1", "let n2 = 1"]
    );
}

#[test]
fn a_parameter_an_answer_and_a_call_with_an_argument() {
    let mut person = empty();
    person.click("Menu of Car go");
    person.click("Add a parameter");
    person.click("Number");
    person.enter("far");
    person.add_line("give back", "give back 1");
    person.copy_to("far, a number", "1");
    assert_eq!(person.go_script(), ["return far"]);

    person.drag_from_viewer_to("turn", "Car turn by 5", "Empty space among Car’s scripts");
    person.copy_to("Name of Car go", "5");
    person.retype("1", "12");
    person.drag_tile(person.tile("Name of Car go"), under(person.tile("Car turn by Car go 12")));
    assert_eq!(person.script("Car", "script1"), ["turn(go(12))", "go(1)"]);
}

#[test]
fn lists_their_items_and_assignment_to_an_item() {
    let mut person = empty();
    person.add_line("rolls", "Set Car’s rolls");
    for _ in 0..3 {
        person.click_tile("Add a slot");
    }
    person.click_tile("Remove the last slot");
    person.retype("1", "7");
    person.drag_from_viewer_to("item", "item 1 of empty slot", "1");
    person.drag_from_viewer_to("rolls", "Car’s rolls", "empty slot");
    assert_eq!(person.go_script(), ["rolls = [7, rolls[1]]"]);
    person.click_tile("Remove the last slot");
    assert_eq!(person.go_script(), ["rolls = [7]"]);
    person.drag_to_bin(person.tile("item 1 of Car’s rolls"));

    person.add_line("item", "item 1 of empty slot set to 1");
    person.drag_from_viewer_to("rolls", "Car’s rolls", "empty slot");
    person.retype("1", "2");
    let name = person.tile("Car’s rolls").right_center() - vec2(14.0, 0.0);
    person.drag_from_viewer("item", "item 1 of empty slot", name);
    person.pick_for("set to", "increase by");
    assert_eq!(person.go_script(), ["rolls = [7]", "rolls[1][2] += 1"]);
}

#[test]
fn a_script_as_a_value_is_stored_run_and_started() {
    let mut person = empty();
    person.add_line("let", "let n be 1");
    person.drag_from_viewer_to("go", "Car’s go", "1");
    person.add_line("call", "run empty slot");
    person.copy_to("n", "empty slot");
    person.click_tile("Add a slot");
    person.add_line("start_script", "start script empty slot");
    person.pick_for("empty slot", "Car go");
    assert_eq!(person.go_script(), ["let n = go", "n(1)", "start_script(go)"]);
}

#[test]
fn deleting_a_parameter_lists_the_lines_that_read_it_and_the_calls() {
    let mut person = Driver::with_players(
        r#"{"name": "Car", "scripts": [
            {"name": "hop", "parameters": [{"name": "far", "type": "number"}],
             "tiles": ["forward(far)", "hide()", "let far = 2", "turn(far)"]},
            {"name": "go", "tiles": ["hop(3)"]}]}"#,
    );
    person.click("far, a number");
    person.choose_from_menu("Delete");
    person.assert_sees("2 places");
    assert_eq!(person.script("Car", "hop")[0], "forward(far)");
    person.click("Delete far anyway");
    assert!(!person.sees("far, a number"));
}
