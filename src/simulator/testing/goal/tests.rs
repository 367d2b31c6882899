//! Each goal is run as a test file, and as a starter's test, which must agree.

use serde_json::{Value as Json, json};

use crate::base::{Job, Name};
use crate::edit::names;
use crate::format::{read_project, read_test_alone};
use crate::model::Document;
use crate::present::say;
use crate::simulator::checking::{Checking, Mark};
use crate::simulator::{Notification, Request, Session, verify};

/// After n ticks Ball's y is 200 − gravity × n(n + 1) / 2. There are 10 ticks in a second.
fn falling(gravity: f64, test: &Json) -> Document {
    let project = json!({"ticktoys": 1, "ticks_per_second": 10, "starter": {"tests": [test]},
        "players": [
            {"name": "World", "origin_at_center": true, "variables": {"dice": 0, "word": "up"},
                "scripts": [{"name": "roll", "status": "ticking", "tiles": ["dice = random(2)"]}]},
            {"name": "Ball", "y": 200, "variables": {"speed": 0, "gravity": gravity},
                "scripts": [{"name": "fall", "status": "ticking",
                    "tiles": ["speed += gravity", "y -= speed"]}]}]});
    read_project(project.to_string().as_bytes()).unwrap().document
}

fn mark_of(document: &Document) -> Mark {
    let mut checking = Checking::of(&document.start);
    checking.finish();
    checking.marks.remove(0)
}

/// The tick and the words of the miss.
fn miss(gravity: f64, test: &Json) -> Option<(u64, String)> {
    let document = falling(gravity, test);
    let (mark, (alone, _)) =
        (mark_of(&document), read_test_alone(test.to_string().as_bytes()).unwrap());
    assert_eq!(verify::failures(&alone, document), mark.causes());
    let failure = mark.failure()?;
    Some((failure.tick.unwrap_or(0), say(&failure.causes[0])))
}

fn goal(when: &str, ticks: u64, condition: &str) -> Json {
    json!({"when": when, "ticks": ticks, "goal": condition})
}

#[test]
fn any_gravity_that_is_strong_enough_meets_the_goal() {
    let falls = &goal("within", 20, "Ball.y < 50");
    assert_eq!([miss(1.0, falls), miss(2.0, falls)], [None, None]);
    let words = "“Ball’s y < 50” did not come true within 2 seconds. Ball’s y got no lower than 95";
    assert_eq!(miss(0.5, falls), Some((20, words.to_owned())));
}

#[test]
fn each_kind_of_goal_looks_at_its_own_ticks() {
    let tick = |when, condition| miss(1.0, &goal(when, 10, condition)).map(|(tick, _)| tick);
    let kinds = ["within", "always", "At the end"];
    assert_eq!(kinds.map(|when| tick(when, "Ball.y > 190")), [None, Some(4), Some(10)]);
    assert_eq!(kinds.map(|when| tick(when, "Ball.y == 145")), [None, Some(1), None]);
    assert_eq!(kinds.map(|when| tick(when, "Ball.y > 0")), [None; 3]);
}

#[test]
fn a_miss_tells_the_values_that_are_to_blame() {
    for (when, condition, ending) in [
        ("within", "300 < Ball.y", "1 second. Ball’s y got no higher than 199"),
        ("within", "not Ball.y > 0", "1 second. Ball’s y got no lower than 145"),
        ("within", "Ball.y < 190 and Ball.x > 5", "1 second. Ball’s x stayed at 0"),
        ("within", "Ball.y == 150", "1 second. Ball’s y stayed between 145 and 199"),
        ("within", "word == \"down\"", "1 second. word was “up”"),
        (
            "always",
            "Ball.y > 190",
            "was not true after 0.4 seconds, but it must always be. Ball’s y was 190",
        ),
        ("at_end", "Ball.y + 0.001 == 145", "was 145.001"),
        ("at_end", "Ball.y", "it gives 145, and not yes or no"),
    ] {
        let (_, words) = miss(1.0, &goal(when, 10, condition)).unwrap();
        assert!(words.ends_with(ending), "{words}");
    }
    let (_, words) = miss(1.0, &goal("within", 10, "Bat.y < 5")).unwrap();
    assert!(words.contains("could not be worked out"), "{words}");
    let (tick, words) = miss(1.0, &goal("within", 10, "Ball.y <")).unwrap();
    assert!(tick == 0 && words.contains("cannot be read"), "{words}");
}

#[test]
fn a_goal_that_is_met_still_waits_for_what_else_is_expected() {
    let mut test = goal("within", 1_000_000_000, "Ball.y < 199");
    assert_eq!(miss(1.0, &test), None);
    test["expect"] = json!([{"tick": 5, "values": {"Ball.y": 0}}]);
    assert_eq!(miss(1.0, &test).unwrap().0, 5);
}

#[test]
fn every_seed_runs_from_the_start_and_the_first_to_fail_is_named() {
    let with = |seeds| json!({"ticks": 1, "goal": "dice == 1 and Ball.y == 199", "seeds": seeds});
    let (lucky, unlucky): (Vec<u64>, Vec<u64>) =
        (1..=12).partition(|seed| miss(1.0, &with(json!([seed]))).is_none());
    assert_eq!(miss(1.0, &with(json!(lucky))), None);
    let mixed = with(json!([lucky[0], lucky[1], unlucky[0], unlucky[1]]));
    let mark = mark_of(&falling(1.0, &mixed));
    let failure = mark.failure().unwrap();
    assert_eq!((failure.tick, failure.seed), (Some(1), Some(unlucky[0])));
    assert!(say(&failure.causes[0]).contains("try 3"));
    assert_eq!(mark_of(&falling(1.0, &with(json!(12)))).failure().unwrap().seed, Some(unlucky[0]));

    let mut session = Session::new(falling(1.0, &mixed));
    let (test, _) = read_test_alone(mixed.to_string().as_bytes()).unwrap();
    session.request(Request::RunTest(Box::new(test))).unwrap();
    session.update(0.0, &mut || false);
    let verdict = session.take_notifications().pop();
    assert!(matches!(verdict, Some(Notification::TestEnded(causes)) if causes == failure.causes));
}

#[test]
fn a_goal_follows_a_pupils_renames() {
    let mut session = Session::new(falling(1.0, &goal("at_end", 10, "Ball.speed == 3")));
    let ball = session.world().player_named("Ball").unwrap();
    let [speed, pace, rock] = ["speed", "pace", "Rock"].map(Name::new);
    let family = session.world()[ball].family;
    session.perform(names::rename_own(session.world(), family, &speed, &pace).unwrap()).unwrap();
    session.perform(names::rename_player(session.document(), ball, &rock).unwrap()).unwrap();
    assert!(say(mark_of(session.document()).cause().unwrap()).ends_with("Rock’s pace was 10"));
}

#[test]
fn slips_in_a_typed_goal_are_refused_with_their_cause() {
    for (test, cause) in [
        (json!({"ticks": 1, "when": "always"}), "goal"),
        (json!({"ticks": 1, "goal": "true", "when": "allways"}), "always"),
        (json!({"ticks": 1, "seed": 1, "seeds": 2}), "not both"),
        (json!({"ticks": 1, "seeds": vec![1; 101]}), "100"),
    ] {
        let words = say(&read_test_alone(test.to_string().as_bytes()).unwrap_err());
        assert!(words.contains(cause), "{words}");
    }
}
