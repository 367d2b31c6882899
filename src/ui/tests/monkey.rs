//! Seeded clicks, drags and keys all over the window.

use std::cell::Cell;
use std::path::Path;

use egui::{Event, Key, Modifiers, Pos2, Rect, vec2};
use egui_kittest::kittest::NodeT;

use super::driver::Driver;
use crate::base::Random;
use crate::edit::tests::moment::{Moment, assert_same_text, for_seeds};
use crate::format::write_project;
use crate::simulator::{Request, SeekTo, Session};
use crate::tests::random_tiles::Generator;
use crate::ui::panels::scripts::unstored_texts;
use crate::ui::panels::top_bar::SaveStatus;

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
/// These lead to a choice of file, or away from the project.
const AVOIDED: &[&str] = &["Open", "Save as", "Share", "Examples", "New project", "Help", "Size"];

fn target(generator: &mut Generator, person: &Driver) -> Pos2 {
    let window = person.harness.ctx.content_rect();
    let is_allowed = |name: String| !AVOIDED.iter().any(|it| name.starts_with(it));
    let nodes = person.harness.root().children_recursive().filter(|it| {
        let node = it.accesskit_node();
        node.bounding_box().is_some() && node.label().is_some_and(is_allowed)
    });
    let mut rects: Vec<Rect> =
        nodes.map(|it| it.rect()).filter(|it| window.intersects(*it)).collect();
    // The latest are those of a menu, if one is open.
    if person.project().view.popover.is_some() && generator.below(4) > 0 {
        rects.drain(..rects.len().saturating_sub(10));
    }
    generator
        .pick(&rects)
        .lerp_inside(vec2(generator.0.fraction() as f32, generator.0.fraction() as f32))
}

fn act(generator: &mut Generator, person: &mut Driver) {
    let (from, to) = (target(generator, person), target(generator, person));
    match generator.below(16) {
        0..5 => person.click_at(from),
        5..8 => {
            person.carry(from, to);
            if generator.below(4) == 0 {
                person.press(generator.pick(KEYS));
            }
            person.let_go(to);
        }
        8..12 => {
            for _ in 0..3 {
                person.press(generator.pick(KEYS));
            }
        }
        12 => person.enter(generator.pick(TEXTS)),
        13 => person.type_text(generator.pick(TEXTS)),
        14 => person.press_with(Modifiers::COMMAND, generator.pick(&[Key::D, Key::Z, Key::Y])),
        _ => {
            let paste = Event::Paste(generator.pick(TEXTS).into());
            person.send(generator.pick(&[Event::Cut, paste]));
        }
    }
    let app = person.harness.state_mut();
    (app.dialog, app.welcome) = (None, None);
}

/// Clicks something whose name starts and ends so, if one is in sight.
fn click_any(generator: &mut Generator, person: &mut Driver, start: &str, end: &str) {
    let mut names = person.names_shown();
    names.retain(|it| it.starts_with(start) && it.ends_with(end));
    let mut rects: Vec<_> = names.iter().flat_map(|name| person.all(name)).collect();
    rects.retain(|it| person.harness.ctx.content_rect().contains_rect(*it));
    if !rects.is_empty() {
        person.click_at(generator.pick(&rects).center());
    }
}

/// Types `mark` into a script's text or a value's field, and leaves it unfinished. Says whether it
/// found such a field.
fn begin_typing(generator: &mut Generator, person: &mut Driver, mark: &str) -> bool {
    person.press(Key::Escape);
    if generator.below(3) == 0 {
        click_any(generator, person, "Value of ", "’s x");
        if person.focus_name() != "Value" {
            return false;
        }
    } else {
        click_any(generator, person, "Show ", " as text");
        click_any(generator, person, "Text of ", "");
        if !person.focus_name().starts_with("Text of ") {
            return false;
        }
        person.press_ctrl(Key::End);
        person.press(Key::Enter);
        person.type_text("# ");
    }
    person.type_text(mark);
    true
}

/// Whatever click ends the typing, the project has what was typed, and that click does its work.
fn type_and_click(generator: &mut Generator, person: &mut Driver, mark: &str, file: &Path) -> bool {
    let has_mark = |person: &Driver| write_project(person.document()).contains(mark);
    let script_count = |person: &Driver| {
        let families = person.world().definitions().families();
        families.map(|(_, it)| it.live_scripts().count()).sum::<usize>()
    };
    if person.project().view.paint_tool.is_open() || !begin_typing(generator, person, mark) {
        return false;
    }
    let scripts = script_count(person);
    match generator.below(4) {
        0 => {
            person.click("Save");
            let saved = crate::platform::open_project(file).unwrap().document;
            assert!(write_project(&saved).contains(mark), "the file lacks what was typed");
        }
        1 => {
            click_any(generator, person, "New script for ", "");
            assert_eq!(script_count(person), scripts + 1);
        }
        2 if person.can_undo() => {
            person.click("Undo");
            assert!(!has_mark(person), "something else was undone");
            person.click("Redo");
        }
        _ => click_any(generator, person, "Select ", ""),
    }
    assert!(has_mark(person), "what was typed is lost");
    true
}

/// While the window says "Saved", the file has all that the project has, and no typing waits.
fn check_saved(person: &Driver, file: &Path) {
    if matches!(person.project().save_status(), SaveStatus::Saved) {
        assert_eq!(unstored_texts(&person.project().view).count(), 0);
        let saved = crate::platform::open_project(file).unwrap().document;
        assert_same_text(&saved.start.digest(), &person.document().start.digest(), "the start");
        assert_eq!(saved.present.tick, person.session().snapshot().present.tick);
    }
}

/// Pauses in the present, where undo would lead anyway. Then a plot that was made or has come back
/// gets its earlier points from the timeline.
fn come_to_rest(session: &mut Session) {
    session.ask(Request::Pause);
    if session.is_in_the_past() {
        session.ask(Request::Seek(SeekTo::Tick(u64::MAX)));
    }
    for _ in 0..10 {
        session.update(0.0, &mut || false);
    }
}

#[test]
fn nothing_that_a_person_does_panics_or_is_lost_and_all_of_it_can_be_undone() {
    let unfinished_typings = Cell::new(0);
    for_seeds(2, |seed| {
        let (mut generator, mut person) =
            (Generator(Random::from_seed(seed)), Driver::with_players(PLAYERS));
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("a.json");
        person.save_as(&file);
        let first = Moment::of(person.document());
        for step in 0..60 {
            if step % 6 == 0 {
                let mark = format!("123.{step:02}7");
                let has_typed = type_and_click(&mut generator, &mut person, &mark, &file);
                unfinished_typings.update(|count| count + usize::from(has_typed));
            } else {
                act(&mut generator, &mut person);
            }
            if person.project().file.as_ref() != Some(&file) {
                // The keys have found their way to a new project.
                return;
            }
            check_saved(&person, &file);
        }
        person.wait_until(|it| !it.session().is_mid_run());
        let session = &mut person.harness.state_mut().project.as_mut().unwrap().session;
        come_to_rest(session);
        let last = Moment::of_round_tripped(session.document());
        let count = std::iter::from_fn(|| session.undo().unwrap()).count();
        // Undo leaves what scripts did to the present, but they never touch the start.
        let start = session.document().start.clone();
        first.assert_is(&crate::model::Document::starting_at(start), "undoing all");
        for _ in 0..count {
            session.redo().unwrap().unwrap();
        }
        come_to_rest(session);
        last.assert_is(session.document(), "redoing all");
    });
    assert!(unfinished_typings.get() >= 5, "it typed only {} times", unfinished_typings.get());
}
