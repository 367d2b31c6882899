//! On small screens no control covers another, the main ones are whole and in sight, and a button
//! without words is large enough to touch.

use std::collections::{BTreeMap, BTreeSet};

use egui::accesskit::Role;
use egui::{Key, LayerId, Rect, Shape, Vec2, ViewportId, vec2};
use egui_kittest::kittest::NodeT;
use serde_json::json;

use super::driver::Driver;
use crate::present::wording::word_for;
use crate::present::{Language, tr};
use crate::tiles::Category;

/// Two upright tablets, a small laptop, and a browser on a laptop.
pub(super) const SCREENS: [Vec2; 4] =
    [vec2(600.0, 950.0), vec2(768.0, 950.0), vec2(1024.0, 600.0), vec2(1366.0, 650.0)];

/// A named node of the accessibility tree.
struct Control {
    name: String,
    role: Role,
    layer: LayerId,
    rect: Rect,
    /// What is left of `rect` inside its pane and the window.
    visible: Rect,
}

impl Control {
    /// A part that lies within an earlier and larger control, as a slot in its tile or a handle on
    /// the stage, does not count.
    fn covers(&self, earlier: &Self) -> bool {
        let shared = self.visible.intersect(earlier.visible).size();
        let is_within = match earlier.role {
            // While presenting, the buttons keep to the window's corner, wherever the stage ends.
            Role::Canvas => {
                self.rect.size().max_elem() < 48.0 || earlier.visible.contains_rect(self.visible)
            }
            _ => earlier.visible.expand(1.0).contains_rect(self.visible),
        };
        let is_part = is_within && self.rect.area() < 0.9 * earlier.rect.area();
        self.layer == earlier.layer && shared.min_elem() > 1.5 && !is_part
    }
}

impl Driver {
    pub(super) fn move_to_screen(&mut self, size: Vec2, pixel_ratio: f32) {
        let viewport = self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        viewport.native_pixels_per_point = Some(pixel_ratio);
        self.harness.set_size(size);
        self.harness.run_steps(2);
        assert_eq!(self.harness.ctx.content_rect().size(), size);
        assert_eq!(self.harness.ctx.pixels_per_point(), pixel_ratio);
    }

    /// From back to front within each layer. The tree itself knows neither layers nor clipping.
    fn controls(&self) -> Vec<Control> {
        let nodes = self.harness.root().children_recursive().map(|it| it.accesskit_node());
        let mut named: BTreeMap<_, _> = nodes
            .filter_map(|it| Some((it.locate().0, (it.label().or(it.value())?, it.role()))))
            .collect();
        let window = self.harness.ctx.content_rect();
        self.harness.ctx.viewport(|viewport| {
            let widgets = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
            let control = |widget: &egui::WidgetRect| {
                let (name, role) = named.remove(&widget.id.accesskit_id())?;
                let (layer, rect, visible) =
                    (widget.layer_id, widget.rect, widget.interact_rect.intersect(window));
                Some(Control { name, role, layer, rect, visible })
            };
            widgets.filter_map(control).collect()
        })
    }

    /// The buttons that have no words on them and are too small for a finger.
    fn small_icons(&self, controls: &[Control]) -> Vec<String> {
        const LEAST_SIDE: f32 = 28.0;
        let shapes = self.harness.output().shapes.iter();
        let texts = shapes.filter(|it| matches!(it.shape, Shape::Text(_)));
        let words: Vec<_> = texts.map(|it| it.shape.visual_bounding_rect().center()).collect();
        // Larger grips would cover the small player that they resize.
        let grips = [
            tr!("halo-left-side"),
            tr!("halo-right-side"),
            tr!("halo-top-side"),
            tr!("halo-bottom-side"),
        ];
        let is_small = |it: &&Control| {
            it.role == Role::Button
                && !grips.contains(&it.name)
                && it.visible == it.rect
                && it.rect.size().min_elem() < LEAST_SIDE - 0.5
                && !words.iter().any(|&at| it.rect.contains(at))
        };
        let describe = |it: &Control| format!("{:?} is only {}", it.name, it.rect.size().round());
        controls.iter().filter(is_small).map(describe).collect()
    }

    /// What is too small, what covers what, and which of `needed` are missing or cut off.
    fn layout_faults(&self, needed: &[String]) -> Vec<String> {
        let (mut controls, mut faults) = (self.controls(), Vec::new());
        // This mark is meant to sit on the edge of its tile.
        controls.retain(|it| it.name != tr!("script-waits-here", line = 1_u32));
        for (index, control) in controls.iter().enumerate() {
            let covered = controls[..index].iter().filter(|it| control.covers(it));
            let covered = covered.filter(|it| [it.role, control.role] != [Role::Label; 2]);
            faults.extend(covered.map(|it| format!("{:?} covers {:?}", control.name, it.name)));
        }
        faults.extend(self.small_icons(&controls));
        let is_whole = |it: &Control| it.visible.expand(1.0).contains_rect(it.rect);
        let is_lost = |name: &&String| !controls.iter().any(|it| it.name == **name && is_whole(it));
        faults
            .extend(needed.iter().filter(is_lost).map(|name| format!("{name:?} is not in sight")));
        faults
    }
}

/// Finds no fault on any screen, in German, whose words are longest. `visit` brings the window into
/// each state of interest, and calls its second argument there with what must be in sight.
fn assert_roomy(
    mut person: Driver,
    visit: impl Fn(&mut Driver, &mut dyn FnMut(&Driver, &[String])),
) {
    let _speaking = Language::of_locale("de").unwrap().set_scoped();
    let mut faults = BTreeMap::<_, BTreeSet<_>>::new();
    for pixel_ratio in [1.0, 2.0] {
        for size in SCREENS {
            person.move_to_screen(size, pixel_ratio);
            visit(&mut person, &mut |person, needed| {
                for fault in person.layout_faults(needed) {
                    faults.entry(fault).or_default().insert(size.x as u32);
                }
            });
        }
    }
    let lines: Vec<_> =
        faults.iter().map(|(fault, widths)| format!("{fault} at {widths:?}")).collect();
    assert!(lines.is_empty(), "{}", lines.join("\n"));
}

fn top_bar() -> Vec<String> {
    let files = [tr!("home"), tr!("project-menu"), tr!("open"), tr!("save"), tr!("share")];
    let running = [tr!("undo"), tr!("redo"), tr!("step"), tr!("reset"), tr!("speed")];
    [&files[..], &running, &[tr!("view"), tr!("help"), tr!("present")]].concat()
}

fn editor() -> Vec<String> {
    let panes = [
        tr!("stage"),
        tr!("add-player"),
        tr!("paint-new"),
        tr!("find-tile"),
        tr!("rewind-timeline"),
    ];
    let categories = Category::ALL.iter().map(|it| word_for("category", it.word()));
    top_bar().into_iter().chain(panes).chain(categories).collect()
}

fn with_script(status: &str, tiles: &[&str]) -> String {
    json!({"name": "Car", "x": 400, "y": 300, "variables": {"n": 0},
        "scripts": [{"name": "script1", "status": status, "tiles": tiles}]})
    .to_string()
}

#[test]
fn at_the_welcome_screen() {
    assert_roomy(Driver::start(), |person, check| {
        check(person, &[tr!("new-project"), tr!("open"), tr!("take-the-tour"), tr!("help")])
    });
}

#[test]
fn in_the_editor_with_a_script() {
    let car = with_script("mouse_down", &["forward(5)", "if x > 5:", "  n += 1"]);
    assert_roomy(Driver::with_players(&car), |person, check| check(person, &editor()));
}

#[test]
fn with_a_sketch_and_its_costumes() {
    let mut person = Driver::with_players(r#"{"name": "Dot"}"#);
    person.click_each(&["Add a player", "Girl", "Looks"]);
    assert_roomy(person, |person, check| check(person, &editor()));
}

#[test]
fn with_each_tab_of_the_drawer_open() {
    let mut person = Driver::with_players(&with_script("ticking", &["check(1, 1)"]));
    person.click("Step");
    assert_roomy(person, |person, check| {
        use crate::ui::panels::drawer::Tab::*;
        for tab in [Queues, Trace, Inside, Plots, Console, Scripts] {
            person.harness.state_mut().project.as_mut().unwrap().view.drawer.open(tab);
            person.harness.step();
            check(person, &[editor(), vec![tr!("drawer-close")]].concat());
        }
    });
}

#[test]
fn in_the_add_panel() {
    assert_roomy(Driver::with_players(r#"{"name": "Dot"}"#), |person, check| {
        person.click(&tr!("add-player"));
        check(person, &[tr!("backdrop-choose"), tr!("bring-player")]);
        person.press(Key::Escape);
    });
}

#[test]
fn while_painting() {
    let mut person = Driver::with_players(r#"{"name": "Dot"}"#);
    person.click("Paint a new player");
    person.click_at(person.harness.ctx.content_rect().center());
    assert_roomy(person, |person, check| {
        let tools =
            [tr!("paint-keep"), tr!("paint-discard"), tr!("paint-brush"), tr!("paint-faces-left")];
        let always = [top_bar(), tools.into(), vec!["#000000".to_owned()]].concat();
        let mut check_with =
            |person: &Driver, more: &[String]| check(person, &[&always, more].concat());
        check_with(person, &[tr!("paint-hand"), tr!("paint-width", pixels = 64_u32)]);
        person.click_each(&[&tr!("paint-select"), &tr!("paint-select-all")]);
        check_with(person, &[tr!("paint-flip-up-down"), tr!("delete"), tr!("paint-handle")]);
        person.click(&tr!("paint-stamp"));
        let car = tr!("paint-stamp-of", name = word_for("stock", "car"));
        check_with(person, std::slice::from_ref(&car));
        person.click(&car);
        check_with(person, &[tr!("paint-stamp-size", percent = 300_u32)]);
        person.click(&tr!("paint-words"));
        person.click(&tr!("stage"));
        person.type_text("Hallo");
        check_with(person, &[tr!("paint-font-size", pixels = 128_u32), tr!("paint-words-field")]);
        person.click(&tr!("paint-brush"));
    });
}

#[test]
fn in_the_list_of_pictures_and_sounds() {
    let tiles = ["graphic = picture(word)", r#"graphic = picture("cat")"#, "costumes = all"];
    assert_roomy(super::media::project(&tiles, None), |person, check| {
        person.click_each(&[&tr!("project-menu"), &tr!("media-menu")]);
        let remove = tr!("media-remove-unused", count = 2_u32);
        check(person, &[tr!("close"), tr!("media-delete", name = "cat"), remove]);
        person.press(Key::Escape);
    });
}

#[test]
fn while_recording_a_sound() {
    let mut person = Driver::with_players(r#"{"name": "Dot"}"#);
    person.harness.state_mut().desktop.microphone = Some(|it| it.push(&[0.5; 100], 1, 1_000));
    assert_roomy(person, |person, check| {
        person.harness.state_mut().commands.push_back(crate::ui::command::Command::OpenRecorder);
        person.settle();
        person.click_each(&[&tr!("recorder-record"), &tr!("recorder-stop")]);
        let trimming = [tr!("recorder-start"), tr!("recorder-end"), tr!("recorder-play")];
        check(person, &[&trimming[..], &[tr!("recorder-again"), tr!("recorder-keep")]].concat());
        person.press(Key::Escape);
    });
}

#[test]
fn with_a_starters_card() {
    let starter = json!({"instructions": "Make the car drive in a circle. ".repeat(8),
        "tests": [{"title": "It moves", "ticks": 1}]});
    let car = with_script("normal", &["forward(5)"]);
    let project = format!(
        r#"{{"ticktoys": 1, "starter": {starter}, "players": [{{"name": "World"}}, {car}]}}"#
    );
    assert_roomy(Driver::with_project(&project), |person, check| {
        let card = vec![tr!("starter-check"), tr!("new-script-for", name = "Car")];
        check(person, &[editor(), card].concat())
    });
}

#[test]
fn with_goals_and_their_results() {
    let goal = json!({"title": "Far", "ticks": 9, "when": "at_end", "seeds": 3, "hint": "Faster.",
        "goal": "Car.y > 700 and Car.n == 3", "input": [{"tick": 1, "key_down": "space"}]});
    let (starter, car) = (
        json!({"instructions": "Drive.", "tests": [goal]}),
        with_script("ticking", &["forward(5)"]),
    );
    let mut person = Driver::with_project(&format!(
        r#"{{"ticktoys": 1, "starter": {starter}, "players": [{{"name": "World"}}, {car}]}}"#
    ));
    person.click("Check my work");
    assert_roomy(person, |person, check| {
        use crate::ui::command::{Command, StarterCommand::*};
        let send = |person: &mut Driver, command| {
            person.harness.state_mut().commands.push_back(Command::Starter(command));
            person.settle();
        };
        check(person, &[tr!("starter-check"), "Drive.".to_owned()]);
        send(person, AskPupilsName);
        check(person, &[tr!("pupil-name-field"), tr!("pupil-name-keep")]);
        person.press(Key::Escape);
        send(person, OpenPanel);
        person.click(&tr!("starter-page-tests"));
        let change = tr!("goal-change-number", number = 1_u32);
        check(person, &[tr!("goal-add"), tr!("starter-test-from-file"), change.clone()]);
        person.click(&change);
        let menus = [tr!("goal-at-end"), tr!("goal-tries", count = 3_u32), tr!("goal-clear")];
        check(person, &[&menus[..], &[tr!("goal-done"), tr!("starter-save")]].concat());
        person.click(&tr!("close"));
    });
}

#[test]
fn with_a_book_selected() {
    let mut person = Driver::with_players(r#"{"name": "Dot"}"#);
    person.click_each(&["Add a player", "Book"]);
    assert_roomy(person, |person, check| {
        check(person, &[editor(), vec![tr!("book-add-page"), tr!("book-next")]].concat())
    });
}

fn asking() -> Driver {
    let mut person =
        Driver::with_players(&with_script("opening", &[r#"ask("What is your name?")"#]));
    person.press(Key::F10);
    person
}

#[test]
fn while_a_question_is_asked() {
    assert_roomy(asking(), |person, check| {
        check(
            person,
            &[editor(), vec![tr!("stage-answer"), "What is your name?".to_owned()]].concat(),
        )
    });
}

#[test]
fn while_presenting() {
    let mut person = asking();
    person.click("Present");
    person.wait_until(|person| person.sees("What is your name?"));
    assert_roomy(person, |person, check| {
        check(person, &[tr!("stage"), tr!("stage-answer"), tr!("reset"), tr!("present-leave")])
    });
}

#[test]
fn with_a_class_and_a_pupils_work() {
    let folder = tempfile::tempdir().unwrap();
    assert_roomy(super::marking::with_a_marked_class(&folder), |person, check| {
        let ben = tr!("marking-open", pupil = "ben.json");
        let choosing = [tr!("marking-choose-files"), tr!("marking-choose-folder")];
        let leaving = [tr!("marking-back-to-starter"), tr!("marking-save-csv"), ben.clone()];
        check(person, &[&choosing[..], &leaving].concat());
        person.click(&ben);
        check(person, &[editor(), vec![tr!("marking-back-to-class")]].concat());
        person.click(&tr!("marking-back-to-class"));
        person.click(&tr!("marking-back-to-starter"));
        check(person, &[tr!("starter-check"), tr!("marking-back-to-class"), tr!("marking-close")]);
        person.click(&tr!("marking-back-to-class"));
    });
}
