//! Follows `docs/first-steps.md` on a small laptop. `web/test` follows it in a browser.
#![allow(clippy::disallowed_methods, reason = "this test looks into the files")]

use std::fs;

use egui::vec2;

use super::driver::Driver;
use super::pointer_helpers::under;

const GUIDE: &str = include_str!("../../../docs/first-steps.md");

struct Reader {
    person: Driver,
    steps_done: usize,
}

/// A numbered step, with its continuation lines.
fn text_of_step(number: usize) -> Option<String> {
    let mut lines = GUIDE.lines().skip_while(|line| !line.starts_with(&format!("{number}. ")));
    let first = lines.next()?;
    Some(lines.take_while(|line| line.starts_with(' ')).fold(first.to_owned(), |all, it| all + it))
}

impl Reader {
    /// Does the next step. Whatever it names in bold must be in the window before or after it.
    #[track_caller]
    fn step(&mut self, number: usize, follow: impl FnOnce(&mut Driver)) {
        self.steps_done += 1;
        assert_eq!(number, self.steps_done);
        let mut names = self.person.names_shown();
        follow(&mut self.person);
        names.extend(self.person.names_shown());
        for bold in text_of_step(number).unwrap().replace('\'', "’").split("**").skip(1).step_by(2)
        {
            assert!(names.iter().any(|name| name.contains(bold)), "step {number}: {bold}");
        }
    }
}

fn wait_for_ticks(person: &mut Driver, count: u64) {
    let end = person.world().tick + count;
    person.wait_until(|it| it.world().tick >= end);
}

fn nudge_the_wheel(person: &mut Driver) {
    let (before, handle) = (person.on_stage("Wheel").heading, person.find("Turn").center());
    person.carry(handle, handle - vec2(0.0, 10.0));
    person.let_go(handle - vec2(0.0, 10.0));
    assert!(person.on_stage("Wheel").heading > before);
}

#[test]
fn every_step_does_what_the_guide_says() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("My car");
    let mut guide = Reader { person: Driver::start(), steps_done: 0 };
    guide.person.harness.set_size(vec2(1366.0, 650.0));
    guide.person.settle();

    guide.step(1, |it| it.click("New project"));
    guide.step(2, |it| it.click_each(&["Add a player", "Car"]));
    guide.step(3, |it| {
        it.click("Try Car forward by 5");
        it.assert_true("Car.y == 305");
    });
    guide.step(4, |it| {
        assert_eq!(it.painted("Drop a tile here to start a new script").len(), 1);
        it.drag(it.find("Car forward by 5"), it.find("Empty space among Car’s scripts").center());
    });
    guide.step(5, |it| it.drag(it.find("Car turn by 5"), under(it.find_last("Car forward by 5"))));
    guide.step(6, |it| {
        it.click("Start Car script1 ticking");
        assert_eq!(it.painted("on every tick").len(), 1);
        it.assert_true("tick > 0 and Car.heading == 5 * tick");
    });
    guide.step(7, |it| {
        it.click_each(&["Pen", "Value of Car’s pen down"]);
        wait_for_ticks(it, 10);
        it.assert_true("Car.pen_down and Car.has_pen_trails");
    });
    guide.step(8, |it| {
        it.click_at(it.find_last("Car turn by 5").right_center() - vec2(20.0, 0.0));
        it.enter("3");
        assert_eq!(it.script("Car", "script1"), ["forward(5)", "turn(3)"]);
    });
    guide.step(9, |it| it.click("Pause"));
    let paused_at = guide.person.world().tick;
    guide.step(10, |it| {
        it.click("Step");
        assert_eq!(it.world().tick, paused_at + 1);
    });
    guide.step(11, |it| {
        assert_eq!(it.painted("Rewind").len(), 1);
        let bar = it.find("Timeline");
        it.drag_between(bar.center(), bar.left_center() + vec2(60.0, 0.0));
        assert!(it.session().is_in_the_past());
    });
    guide.step(12, |it| {
        it.click("Back to now");
        assert_eq!(it.world().tick, paused_at + 1);
    });
    guide.step(13, |it| {
        it.click("Reset");
        it.assert_true("[Car.x, Car.y, tick] == [400, 300, 0] and not Car.has_pen_trails");
    });
    guide.step(14, |it| it.click_each(&["Add a player", "Wheel"]));
    guide.step(15, |it| {
        let wheel = it.on_stage("Wheel").position;
        it.drag_between(it.to_screen(wheel.x, wheel.y), it.to_screen(150.0, 150.0));
        it.assert_true("Wheel.x < 200 and Wheel.y < 200");
    });
    guide.step(16, |it| {
        it.click("Basic");
        it.drag(it.find("Wheel’s heading"), it.tile("3").center());
        assert_eq!(it.script("Car", "script1"), ["forward(5)", "turn(Wheel.heading)"]);
    });
    guide.step(17, nudge_the_wheel);
    guide.step(18, |it| {
        it.click("Run");
        it.assert_true("tick > 0 and Car.heading == Wheel.heading * tick");
        nudge_the_wheel(it);
    });
    guide.step(19, |it| {
        it.click_each(&["Pause", "Save"]);
        it.enter(file.to_str().unwrap());
        assert!(fs::read_to_string(file.with_extension("json")).unwrap().contains("Wheel.heading"));
    });
    guide.step(20, |it| it.click("Share"));
    guide.step(21, |it| {
        it.click("Picture as PNG");
        it.wait_until(|it| it.harness.state().long_work.is_none());
        it.settle();
        it.enter(file.to_str().unwrap());
        let picture = image::load_from_memory(&fs::read(file.with_extension("png")).unwrap());
        assert_eq!(picture.unwrap().width(), 800);
    });
    assert_eq!(text_of_step(guide.steps_done + 1), None);
}
