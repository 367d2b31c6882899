//! The examples, as the first screen offers them.

use egui::Key;

use super::driver::Driver;
use crate::base::Name;
use crate::simulator::examples::EXAMPLES;

#[test]
fn the_keyboard_scrolls_to_the_last_example_and_opens_it() {
    let mut person = Driver::start();
    let window = person.harness.ctx.content_rect();
    assert!(!window.intersects(person.find("Two tyres")));
    person.press_with(egui::Modifiers::SHIFT, Key::Tab);
    person.harness.run_steps(30);
    assert!(window.contains_rect(person.find("Two tyres")));
    person.press(Key::Enter);
    assert!(person.world().player_named(&Name::new("Grass")).is_some());
}

#[test]
fn the_robot_car_takes_the_same_path_at_every_zoom() {
    let example = EXAMPLES.iter().find(|it| it.id == "robot-car").unwrap();
    let path = |zoom: &str| {
        let mut person = Driver::with_project(example.json);
        (0..2).for_each(|_| person.click(zoom));
        let car = person.world().player_named(&Name::new("Car")).unwrap();
        let step = |_| {
            person.click("Step");
            person.world()[car].position
        };
        (0..20).map(step).collect::<Vec<_>>()
    };
    let close_up = path("Zoom in");
    assert!(close_up[19].x > close_up[0].x, "it has begun to follow the bend");
    assert_eq!(close_up, path("Zoom out"));
}
