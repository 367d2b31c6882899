use egui::vec2;

use super::driver::Driver;
use crate::cli;
use crate::present::{Notation, narration};
use crate::simulator::Request;

#[test]
fn a_dragged_script_closes_its_circle_and_the_command_line_goes_on_as_the_window_does() {
    let mut person = Driver::start();
    person.click("New project");
    person.click("Add a player");
    person.click("Car");
    person.drag(
        person.find("Car forward by 5"),
        person.find("Empty space among Car’s scripts").center(),
    );
    person.drag(
        person.find("Car turn by 5"),
        person.find_last("Car forward by 5").center_bottom() + vec2(0.0, 4.0),
    );
    assert_eq!(person.script("Car", "script1"), ["forward(5)", "turn(5)"]);

    let car = |person: &Driver| {
        let car = &person.world()[person.world().player_named("Car").unwrap()];
        (car.position, car.heading)
    };
    let (start, _) = car(&person);
    // Once the person has paused the clock, setting a script ticking does not start it.
    person.harness.state_mut().commands.push_back(Request::Pause.into());
    person.click("Start Car script1 ticking");
    assert_eq!(person.world().tick, 0);
    for tick in 1..=72 {
        person.click("Step");
        assert_eq!(person.world().tick, tick);
        assert_eq!((car(&person).0 - start).length() < 1e-9, tick == 72, "tick {tick}");
    }
    assert_eq!(car(&person).1, 0.0);

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("circle.json");
    person.click("Save");
    person.enter(file.to_str().unwrap());
    assert_eq!(person.all("Saved").len(), 1);

    person.click("Trace tab");
    person.click("Every tile");
    let mut in_the_window = String::new();
    for tick in 73..=75 {
        person.click("Step");
        in_the_window += &format!("tick {tick}\n");
        let page = person.session().journal().trace.back().unwrap();
        let last = page.lines(person.session().world()).last().unwrap();
        assert!(!person.all(&last.text).is_empty(), "the Trace tab shows it");
        for line in narration::lines(&page.report, Notation::ScriptText) {
            in_the_window += &format!("{}{}\n", "  ".repeat(line.indent + 1), line.text);
        }
    }
    let (mut out, mut err) = (Vec::new(), Vec::new());
    let arguments = ["run", file.to_str().unwrap(), "--ticks", "3", "--trace"].map(Into::into);
    assert_eq!(cli::run(arguments, cli::Console::new(&mut out, &mut err)), 0);
    assert_eq!(String::from_utf8(out).unwrap(), in_the_window);
    assert!(in_the_window.contains("heading") && in_the_window.contains("15"), "{in_the_window}");
}

#[test]
fn an_expression_is_nested_into_a_test_by_dragging() {
    let mut person =
        Driver::with_players(r#"{"name": "Car", "scripts": [{"name": "go", "tiles": ["if ?:"]}]}"#);
    person.drag(person.find("Car turn by 5"), person.find_last("Yes").center());
    person.click("Math");
    person.click_at(person.find("Find a tile").center());
    person.type_text("greater");
    let slot = person.find_last("empty slot").center();
    person.carry(person.find("1 > 2").center(), slot);
    person.let_go(slot);
    person.click("Basic");
    let in_the_test = person.find_last("1 > 2");
    person.drag(person.find("Car’s x"), in_the_test.left_center() + vec2(28.0, 0.0));
    assert_eq!(person.script("Car", "go"), ["if x > 2:", "  turn(5)"]);
}

#[test]
fn a_line_typed_on_the_stage_reaches_the_script_that_waits_for_it() {
    let mut person = Driver::with_players(
        r#"{"name": "Ear", "scripts": [{"name": "hear", "status": "answered", "tiles": ["x = size(answer)"]}]}"#,
    );
    person.click("Type an answer, and press Enter");
    person.enter("take lamp");
    let world = person.world();
    assert_eq!((world.tick, world[world.player_named("Ear").unwrap()].position.x), (1, 9.0));
}
