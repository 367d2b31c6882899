//! Seeded clicks, drags and keys all over the window.

use egui::{Event, Key, Modifiers, Pos2, Rect, vec2};
use egui_kittest::kittest::NodeT;

use super::driver::Driver;
use crate::base::Random;
use crate::edit::tests::moment::{Moment, for_seeds};
use crate::tests::random_tiles::Maker;

const PLAYERS: &str = r#"
    {"name": "Car", "x": 200, "y": 300, "variables": {"speed": 3, "all": [1, 2]}, "scripts": [
        {"name": "drive", "status": "paused", "tiles": [
            "forward(speed * 2)", "if x > 2 and true:", "  hop(1)", "elif ?:", "else:", "  y = 1"]},
        {"name": "hop", "parameters": [{"name": "far"}], "tiles": ["let n = far", "x += n"]}]},
    {"name": "Field", "kind": "playfield", "x": 550, "y": 300, "width": 200, "length": 200},
    {"name": "Bug", "in": "Field", "x": 50, "y": 50, "scripts": [
        {"name": "follow", "tiles": ["turn(Car.speed)"]}]}"#;
const KEYS: &[Key] = &[
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::Enter,
    Key::Enter,
    Key::Space,
    Key::Delete,
    Key::Escape,
    Key::Tab,
    Key::F6,
    Key::End,
];
const TEXTS: &[&str] =
    &["7", "-1,5", "x", "Car", "turn", "if", "車", "`", "1e999", "speed + 1", " "];
/// These lead to the disk, or away from the project.
const AVOIDED: &[&str] = &["Open", "Save", "Share", "Examples", "New project", "Help", "Size"];

fn target(maker: &mut Maker, person: &Driver) -> Pos2 {
    let window = person.harness.ctx.content_rect();
    let is_allowed = |name: String| !AVOIDED.iter().any(|it| name.starts_with(it));
    let nodes = person.harness.root().children_recursive().filter(|it| {
        let node = it.accesskit_node();
        node.bounding_box().is_some() && node.label().is_some_and(is_allowed)
    });
    let mut rects: Vec<Rect> =
        nodes.map(|it| it.rect()).filter(|it| window.intersects(*it)).collect();
    // The latest are those of a menu, if one is open.
    if person.project().view.popover.is_some() && maker.below(4) > 0 {
        rects.drain(..rects.len().saturating_sub(10));
    }
    maker.pick(&rects).lerp_inside(vec2(maker.0.fraction() as f32, maker.0.fraction() as f32))
}

fn act(maker: &mut Maker, person: &mut Driver) {
    let (from, to) = (target(maker, person), target(maker, person));
    match maker.below(16) {
        0..5 => person.click_at(from),
        5..8 => {
            person.carry(from, to);
            if maker.below(4) == 0 {
                person.press(maker.pick(KEYS));
            }
            person.let_go(to);
        }
        8..12 => (0..3).for_each(|_| person.press(maker.pick(KEYS))),
        12 | 13 => person.enter(maker.pick(TEXTS)),
        14 => person.press_with(Modifiers::COMMAND, maker.pick(&[Key::D, Key::Z, Key::Y])),
        _ => {
            let paste = Event::Paste(maker.pick(TEXTS).into());
            person.send(maker.pick(&[Event::Cut, paste]));
        }
    }
    let app = person.harness.state_mut();
    (app.dialog, app.welcome) = (None, None);
}

#[test]
fn nothing_that_a_person_does_panics_and_all_of_it_can_be_undone() {
    for_seeds(2, |seed| {
        let (mut maker, mut person) =
            (Maker(Random::from_seed(seed)), Driver::with_players(PLAYERS));
        let first = Moment::of(person.document());
        for _ in 0..60 {
            act(&mut maker, &mut person);
            if person.world().definitions().families().len() == 1 {
                // The keys have found their way to a new project.
                return;
            }
        }
        person.wait_until(|it| !it.workbench().simulator.is_busy());
        let simulator =
            &mut person.harness.state_mut().project.as_mut().unwrap().workbench.simulator;
        let last = Moment::of_sound(simulator.document());
        let count = std::iter::from_fn(|| simulator.undo()).count();
        // Undo leaves what scripts did to the present, but they never touch the start.
        let start = simulator.document().start.clone();
        first.assert_is(&crate::model::Document::starting_at(start), "undoing all");
        (0..count).for_each(|_| _ = simulator.redo().unwrap());
        last.assert_is(simulator.document(), "redoing all");
    });
}
