//! Each pupil is marked in the window, from their saved file, and with the teacher's file.

use serde_json::{Value as Json, json};

use super::*;
use crate::base::{Bitmap, Color, Name};
use crate::edit::costumes;
use crate::edit::players::{self, NewPlayer};
use crate::edit::{Gesture, containers, names, scripts};
use crate::format::{picture_from_bitmap, read_project, write_project};
use crate::model::{
    Document, Family, Kind, Own, PlayerId, PortableValue, Script, ScriptRef, Status, Type,
};
use crate::present::say;
use crate::simulator::{Request, Session};

const RIGHT: &str = "forward(speed)";

/// Car is to drive to y = 15 in three ticks, where the locked Goal counts it.
fn starter(status: &str) -> Json {
    json!({"ticktoys": 1,
        "starter": {"original": true, "locked": ["Goal"], "tests": [{"ticks": 3, "expect":
            [{"tick": 3, "values": {"Car.y": 15, "Goal.seen": 10, "exists(Wall)": true}}]}]},
        "pictures": {"car": {"palette": {"r": "#f00"}, "rows": ["r"]}},
        "players": [{"name": "World"},
            {"name": "Goal", "variables": {"seen": 0},
                "scripts": [{"name": "watch", "status": "ticking", "tiles": ["seen = Car.y"]}]},
            {"name": "Car", "kind": "sketch", "graphic": "car", "variables": {"speed": 5},
                "scripts": [{"name": "go", "status": status}]},
            {"name": "Wall", "x": 300}]})
}

fn open(text: &str) -> Document {
    let opened = read_project(text.as_bytes()).unwrap();
    assert_eq!(opened.warnings, []);
    opened.document
}

struct Pupil {
    teachers: World,
    it: Session,
}

impl Pupil {
    fn with(starter: &Json) -> Self {
        let document = open(&starter.to_string());
        Self { teachers: document.start.clone(), it: Session::new(document) }
    }

    fn new() -> Self {
        Self::with(&starter("ticking"))
    }

    fn does(mut self, gesture: impl FnOnce(&Document) -> Gesture) -> Self {
        let gesture = gesture(self.it.document());
        self.it.perform(gesture).unwrap();
        self
    }

    fn id(&self, player: &str) -> PlayerId {
        self.it.world().player_named(player).unwrap()
    }

    /// `Car.go`.
    fn script(&self, name: &str) -> ScriptRef {
        let (player, script) = name.split_once('.').unwrap();
        let player = self.id(player);
        ScriptRef {
            player,
            script: self.it.world().family_of(player).script_named(script).unwrap(),
        }
    }

    fn writes(self, script: &str, text: &str) -> Self {
        let script = self.script(script);
        self.does(|it| scripts::set_text(&it.present, script, text))
    }

    fn adds_script(self, name: &str, text: &str) -> Self {
        let (player, script) = name.split_once('.').unwrap();
        let id = self.it.world()[self.id(player)].family;
        let mut family = self.it.world().definitions()[id].clone();
        family.scripts.push(Script::new(script.into(), Vec::new()).into());
        let edits = vec![crate::edit::Edit::Family(id, family)];
        self.does(|_| Gesture::new(message!("gesture-starter"), edits)).writes(name, text)
    }

    fn switches(self, script: &str, status: Status) -> Self {
        let script = self.script(script);
        self.does(|it| scripts::set_state(&it.present, script, |it| it.status = status).unwrap())
    }

    fn sets(self, player: &str, property: &str, value: f64) -> Self {
        let (id, undo) = (self.id(player), message!("gesture-move", name = player));
        let world = self.it.world();
        let gesture = match world.family_of(id).own(property) {
            Some(Own::Variable(it)) => {
                names::set_variable(world, id, it, PortableValue::Number(value))
            }
            _ => players::set(world, id, undo, &[(property, PortableValue::Number(value))]),
        };
        self.does(|_| gesture)
    }

    fn renames(self, old: &str, new: &str) -> Self {
        let (player, own) = old.split_once('.').map_or((old, None), |(a, b)| (a, Some(b)));
        let id = self.id(player);
        self.does(|it| match own {
            None => names::rename_player(it, id, new).unwrap(),
            Some(own) => {
                names::rename_own(&it.present, it.present[id].family, &own.into(), new).unwrap()
            }
        })
    }

    fn adds(self, name: &str) -> Self {
        let (name, kind, family) = (name.into(), Kind::Ellipse, Family::default());
        self.does(|it| {
            players::add(it, NewPlayer { name, kind, family, costumes: Vec::new() }, |_| {}).1
        })
    }

    fn deletes(self, player: &str) -> Self {
        let id = self.id(player);
        self.does(|it| players::delete(&it.present, id))
    }

    fn runs(mut self, ticks: u64) -> Self {
        self.it.steps(ticks);
        self
    }

    /// Why the test fails, and the hints. All the ways of marking must agree on it.
    fn feedback(&self) -> Vec<String> {
        let text = write_project(self.it.document());
        let saved = open(&text);
        assert_eq!(write_project(&saved), text);
        let tests = self.teachers.starter().unwrap().tests.clone();
        let task = Task { start: Some(self.teachers.clone()), tests };
        let [window, reopened, command] = [
            Checking::of(&self.it.document().start),
            Checking::of(&saved.start),
            Checking::new(&task, &saved.start, None),
        ]
        .map(|mut checking| {
            while !checking.is_over() {
                _ = checking.advance(&mut || true);
            }
            let hints = checking.hints();
            checking.marks[0].cause().into_iter().chain(&hints).map(say).collect::<Vec<_>>()
        });
        assert_eq!([&reopened, &command], [&window; 2]);
        window
    }

    #[track_caller]
    fn passes(self) -> Self {
        assert_eq!(self.feedback(), [""; 0]);
        self
    }

    #[track_caller]
    fn fails_with(self, words: &str) -> Self {
        let feedback = self.feedback().join("\n");
        assert!(feedback.contains(words), "{feedback}");
        self
    }
}

#[test]
fn a_script_that_was_mended_in_the_middle_of_a_run_passes() {
    let wrong = Pupil::new().writes("Car.go", "forward(1)").runs(40);
    wrong.fails_with("Car.y: expected 15, actual 3").writes("Car.go", RIGHT).passes();
}

#[test]
fn what_a_pupil_changes_by_hand_neither_helps_nor_harms() {
    let right = Pupil::new().writes("Car.go", RIGHT).sets("Car", "y", 2.0).passes();
    right.sets("Car", "heading", 90.0).sets("Car", "speed", 1.0).passes();

    let moved = Pupil::new().writes("Car.go", "forward(1)").sets("Car", "y", 12.0);
    moved.fails_with("expected 15, actual 3").fails_with("begins with Car as your teacher");
    let tuned = Pupil::new().writes("Car.go", "forward(speed * 5)").sets("Car", "speed", 1.0);
    tuned.fails_with("expected 15, actual 75");
}

#[test]
fn a_script_that_was_stopped_by_its_clock_still_counts() {
    for status in [Status::Paused, Status::Normal] {
        Pupil::new().writes("Car.go", RIGHT).switches("Car.go", status).passes();
    }
    let own = Pupil::new().adds_script("Car.mine", RIGHT).fails_with("Nothing runs Car mine");
    own.switches("Car.mine", Status::Ticking)
        .passes()
        .switches("Car.mine", Status::Paused)
        .passes();
}

#[test]
fn starting_a_script_can_be_part_of_the_task() {
    let pupil = Pupil::with(&starter("normal")).writes("Car.go", RIGHT);
    let started = pupil.fails_with("Nothing runs Car go").switches("Car.go", Status::Ticking);
    started.passes().switches("Car.go", Status::Paused).passes();
}

#[test]
fn a_script_that_was_put_aside_or_is_only_called_is_not_started() {
    let right = Pupil::new().writes("Car.go", RIGHT);
    let aside = right.adds_script("Car.old", "forward(1)").switches("Car.old", Status::Paused);
    let caller = aside.passes().adds_script("Car.main", "Car.go()");
    caller.switches("Car.main", Status::Ticking).switches("Car.go", Status::Normal).passes();
}

#[test]
fn tests_follow_a_pupils_renames() {
    let pupil = Pupil::new().writes("Car.go", RIGHT).renames("Car", "Red bus").passes();
    let pupil = pupil.renames("Red bus.speed", "pace").renames("Red bus.go", "speed").passes();
    let pupil = pupil.switches("Red bus.speed", Status::Paused).sets("Red bus", "pace", 1.0);
    let swapped = pupil.renames("Wall", "Car").renames("Red bus", "Wall").passes();
    swapped.writes("Wall.speed", "forward(1)").fails_with("Wall.y: expected 15, actual 3");

    Pupil::new().writes("Car.go", RIGHT).renames("Car", "Bus").adds("Car").passes();
    Pupil::new().writes("Car.go", RIGHT).deletes("Wall").renames("Car", "Wall").passes();
}

#[test]
fn a_teacher_who_takes_a_copy_back_gets_tests_with_its_names() {
    let mut pupil = Pupil::new().writes("Car.go", RIGHT).renames("Car", "Bus");
    pupil.it.ask(Request::SetTeaching(true));
    let text = write_project(pupil.it.document());
    assert!(text.contains("\"Bus.y\"") && !text.contains("Car"), "{text}");
    pupil.it.ask(Request::SetTeaching(false));
    pupil.passes().sets("Bus", "y", 2.0).passes();
}

#[test]
fn new_players_variables_and_scripts_are_the_pupils_to_set_up() {
    let pupil = Pupil::new().adds("Helper").sets("Helper", "x", 2.0);
    let car = pupil.id("Car");
    pupil
        .does(|it| names::add_variable(&it.present, car, "extra", Type::Number).unwrap())
        .sets("Car", "extra", 3.0)
        .adds_script("Car.pace", "return extra + Helper.x")
        .adds_script("Helper.push", "Car.forward(Car.pace())")
        .switches("Helper.push", Status::Ticking)
        .passes();
}

#[test]
fn what_is_embedded_in_a_player_goes_back_with_it() {
    let pupil = Pupil::new().adds("Eye").sets("Eye", "y", 5.0);
    let landing = containers::Landing { container: pupil.id("Car"), index: None };
    let eye = pupil.id("Eye");
    let pupil = pupil.does(|it| containers::put_in(&it.present, eye, landing));
    let pupil = pupil.sets("Car", "x", 100.0).sets("Car", "heading", 90.0);
    pupil.writes("Car.go", "y = Eye.y").passes();
}

#[test]
fn a_pupils_painting_is_kept() {
    let pupil = Pupil::new().writes("Car.go", "forward(width)").fails_with("actual 3");
    let (car, wide) = (pupil.id("Car"), Bitmap::from_fn(5, 1, |_, _| Color::BLACK));
    let picture = picture_from_bitmap(wide);
    pupil
        .does(|it| costumes::set_background(&it.present, car, &Name::new("mine"), picture).unwrap())
        .passes();
}

#[test]
fn a_pupils_costumes_are_kept_whichever_one_is_worn() {
    let pupil = Pupil::new().writes("Car.go", "wear(2)\nforward(width)").fails_with("actual 3");
    let (car, wide) = (pupil.id("Car"), Bitmap::from_fn(5, 1, |_, _| Color::BLACK));
    let wide = vec![(Name::new("wide"), picture_from_bitmap(wide))];
    let pupil = pupil.does(|it| costumes::add(&it.present, car, wide).unwrap());
    pupil.does(|it| costumes::wear(&it.present, car, 0)).passes();
}

#[test]
fn a_deleted_player_comes_back_without_its_scripts() {
    Pupil::new().writes("Car.go", RIGHT).deletes("Wall").passes();

    let mut solved = starter("ticking");
    solved["players"][2]["scripts"][0]["tiles"] = json!([RIGHT]);
    let mut pupil = Pupil::with(&solved).passes().deletes("Car");
    let mut checking = Checking::of(&pupil.it.document().start);
    checking.finish();
    assert!(say(checking.marks[0].cause().unwrap()).contains("expected 15, actual 0"));
    assert!(say(&checking.hints()[0]).contains("puts Car back"));
    pupil.it.undo().unwrap();
    pupil.passes();
}

#[test]
fn the_teachers_file_decides_whatever_a_pupil_has_done_to_their_own() {
    let Pupil { teachers, .. } = Pupil::new();
    let mut forged = starter("ticking");
    forged["players"][1]["scripts"][0]["tiles"] = json!(["seen = 10", "Car.y = 15"]);
    forged["players"][2]["y"] = json!(15);
    let tests = teachers.starter().unwrap().tests.clone();
    let task = Task { start: Some(teachers), tests };
    let mut checking = Checking::new(&task, &open(&forged.to_string()).start, None);
    checking.finish();
    assert!(say(checking.marks[0].cause().unwrap()).contains("expected 15, actual 0"));
}
