//! The first car, with no pointer, and by the tour.

use egui::{Key, vec2};

use super::driver::Driver;
use super::pointer_helpers::under;
use crate::ui::kit::tokens::{TRY_IT, tokens};

/// Whether a ring is painted closely around what has the keyboard.
fn shows_focus(person: &Driver) -> bool {
    let context = &person.harness.ctx;
    let focused = context.memory(|it| it.focused()).and_then(|id| context.read_response(id));
    let rect = focused.unwrap().interact_rect;
    person.painted_boxes().any(|it| {
        it.stroke.color == tokens(context).accent
            && it.rect.contains_rect(rect)
            && rect.expand(4.0).contains_rect(it.rect)
    })
}

#[test]
fn the_circling_car_is_built_with_no_pointer() {
    let mut person = Driver::start();
    let activate = |person: &mut Driver, key, name| {
        person.move_focus_to(key, name);
        assert!(shows_focus(person), "on {name}");
        person.press(Key::Enter);
    };
    activate(&mut person, Key::Tab, "New project");
    activate(&mut person, Key::F6, "Add a player");
    activate(&mut person, Key::Tab, "Car");
    activate(&mut person, Key::F6, "New script for Car");
    assert_eq!(person.focus_name(), "Car script1: before the first tile");
    assert!(person.project().view.uses_keyboard, "the focus is shown");
    person.enter("forward");
    person.enter("turn");
    assert_eq!(person.script("Car", "script1"), ["forward(5)", "turn(5)"]);
    for _ in 0..8 {
        if person.focus_name() != "Start Car script1 ticking" {
            person.press_with(egui::Modifiers::SHIFT, Key::Tab);
        }
    }
    assert_eq!(person.focus_name(), "Start Car script1 ticking");
    assert!(shows_focus(&person));
    person.press(Key::Enter);
    person.wait_until(|it| it.world().tick >= 3);
    person.press(Key::F5);
    person.assert_true("Car.heading == 5 * tick");
    assert_eq!(person.harness.ctx.input(|input| input.pointer.latest_pos()), None);
}

#[test]
fn the_tour_leads_to_a_driving_car() {
    let mut person = Driver::start();
    person.click("Take the 2-minute tour");
    person.assert_sees("Press Add, and pick the car.");
    person.click("Add a player");
    person.click("Car");
    person.assert_sees("Drag “Car forward by” into the empty space.");
    let space = person.find("Empty space among Car’s scripts").center();
    person.drag(person.find("Car forward by 5"), space);
    person.assert_sees("Drag “Car turn by” just under it.");
    let under = person.find_last("Car forward by 5").center_bottom() + vec2(0.0, 4.0);
    person.drag(person.find("Car turn by 5"), under);
    person.assert_sees("Click the little clock");
    person.click("Start Car script1 ticking");
    person.assert_sees("You made Car drive!");
    person.click("Finish");
    assert!(!person.sees("You made Car drive!"));
    person.assert_true("tick > 0 and Car.heading == 5 * tick");
}

#[test]
fn the_tour_follows_a_child_who_does_something_else_first() {
    let mut person = Driver::start();
    for name in ["Take the 2-minute tour", "Add a player", "Tree", "Add a player", "Car"] {
        person.click(name);
    }
    let into_empty_space = |person: &mut Driver, tile| {
        let space = person.find("Empty space among Car’s scripts").center();
        person.drag(person.find(tile), space);
    };
    into_empty_space(&mut person, "Car turn by 5");
    person.assert_sees("Drag “Car forward by” just under it.");
    into_empty_space(&mut person, "Car forward by 5");
    person.click("Pen");
    person.assert_sees("Click Basic to find the next tile.");
    person.click("Basic");
    person.drag(person.find("Car turn by 5"), under(person.tile("Car forward by 5")));
    person.click("Select Tree");
    person.assert_sees("Click Car on the stage to go on.");
    person.click("Select Car");
    let is_outlined = |name| {
        let outline = person.find(name).expand(5.0);
        person.painted_boxes().any(|it| it.rect == outline && it.stroke.color == TRY_IT.fill)
    };
    assert!(is_outlined("Start Car script2 ticking") && !is_outlined("Start Car script1 ticking"));
    person.click("Start Car script2 ticking");
    person.assert_sees("You made Car drive!");
}

#[test]
fn a_menu_shows_the_shortcut_beside_its_item() {
    let mut person = Driver::start();
    person.harness.ctx.set_os(egui::os::OperatingSystem::Windows);
    person.click("New project");
    person.click("Project menu");
    let (item, keys) = (person.find("Save as…"), person.painted("Ctrl+Shift+S"));
    assert!(matches!(keys[..], [place] if item.contains(place)), "{keys:?} is not in {item}");
}
