//! The examples, as the first screen offers them.

use egui::{Key, vec2};

use super::driver::Driver;
use crate::base::Name;
use crate::engine::TraceLevel;
use crate::format;
use crate::model::PortableValue;
use crate::present::Notation;
use crate::present::narration::{self, NarratedLine};
use crate::present::tr;
use crate::simulator::examples::EXAMPLES;
use crate::simulator::{Request, Session};

#[test]
fn the_keyboard_scrolls_to_the_last_example_and_opens_it() {
    let mut person = Driver::start();
    let window = person.harness.ctx.content_rect();
    assert!(!window.intersects(person.find("Two tyres")));
    // The last control is the example's Lesson button.
    person.press_with(egui::Modifiers::SHIFT, Key::Tab);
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
    person.click_at(person.to_screen(95.0, 270.0));
    assert_eq!(person.all(&tr!("halo-rotate")).len(), 1);
}

#[test]
fn the_robot_car_leaves_the_same_trace_at_any_scale_under_a_halo_and_with_no_window() {
    const TICKS: usize = 16;
    let json = EXAMPLES.iter().find(|it| it.id == "robot-car").unwrap().json;
    let words = |lines: &[NarratedLine]| lines.iter().map(|it| it.text.clone()).collect::<Vec<_>>();
    let mut alone = Session::new(format::read_project(json.as_bytes()).unwrap().document);
    alone.ask(Request::SetTraceLevel(TraceLevel::Tiles));
    let wanted: Vec<_> = (0..TICKS)
        .map(|_| words(&narration::lines(&alone.tick(), Notation::Tiles(alone.world()))))
        .collect();
    assert_eq!(alone.watch("Car.heading > 0"), Ok(PortableValue::Boolean(true)), "it steers");

    for (scale, width, zoom) in
        [(1.0, 1366.0, "Zoom out"), (1.25, 1100.0, "Zoom in"), (2.0, 1600.0, "Zoom in")]
    {
        let mut person = Driver::with_project(json);
        for name in ["Trace tab", "Every tile", "Select Car"] {
            person.click(name);
        }
        person.use_stage_tool(zoom, 1);
        person.harness.set_pixels_per_point(scale);
        for tick in 0..TICKS {
            person.harness.set_size(vec2(width + tick as f32 * 7.0, 768.0));
            person.press(Key::F10);
        }
        assert_eq!(person.all(&tr!("halo-rotate")).len(), 1);
        let pages = person.session().journal().trace.iter();
        let trace: Vec<_> = pages.map(|it| words(it.lines(person.session().world()))).collect();
        assert_eq!(trace, wanted, "at a scale of {scale}");
        assert_eq!(person.world().digest(), alone.world().digest());
    }
}

#[test]
fn a_lesson_leads_to_its_example_in_the_language_in_use() {
    let mut person = Driver::start();
    let _german = crate::present::Language::of_locale("de").unwrap().set_scoped();
    person.settle();
    person.click("Lektion: Auto fahren");
    person.press(egui::Key::Escape);
    assert!(person.all("Beispiel öffnen").is_empty());
    person.click("Lektion: Auto fahren");
    person.click("Beispiel öffnen");
    assert_eq!(person.project().title(), "Auto fahren");
    assert!(person.script("Auto", "fahre").iter().any(|line| line.contains("Lenkrad.heading")));
}
