//! The examples, as the first screen offers them.

use egui::Key;

use super::driver::Driver;
use crate::base::Name;
use crate::present::tr;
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
fn an_example_has_no_halo_until_a_player_is_chosen() {
    let mut person = Driver::start();
    person.click("Robot car");
    assert_eq!(person.all(&tr!("halo-rotate")), []);
    person.click_at(person.screen(95.0, 270.0));
    assert_eq!(person.all(&tr!("halo-rotate")).len(), 1);
}

#[test]
fn the_robot_car_takes_the_same_path_at_every_zoom() {
    let example = EXAMPLES.iter().find(|it| it.id == "robot-car").unwrap();
    let path = |zoom: &str| {
        let mut person = Driver::with_project(example.json);
        person.click(zoom);
        let car = person.world().player_named(&Name::new("Car")).unwrap();
        let step = |_| {
            person.press(Key::F10);
            person.world()[car].position
        };
        (0..12).map(step).collect::<Vec<_>>()
    };
    let close_up = path("Zoom in");
    assert!(close_up[11].x > close_up[0].x, "it has begun to follow the bend");
    assert_eq!(close_up, path("Zoom out"));
}
