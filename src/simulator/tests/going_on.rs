//! Going on from the past: state goes back, and work stays.

use super::*;
use crate::base::{Bitmap, Color, Point};
use crate::edit::players::{Kinship, NewPlayer};
use crate::edit::{Edit, Gesture, names, plots, scripts, siblings};
use crate::format::picture_from_bitmap;
use crate::model::Slot;
use crate::model::{Family, Kind, Script, ScriptName, Status, Text};
use crate::tests::integrity;

fn script(session: &Session, name: &str) -> crate::model::ScriptRef {
    session
        .world()
        .require_script(&ScriptName { player: "Car".into(), script: name.into() })
        .unwrap()
}

fn add_painting(session: &mut Session, name: &str) {
    let picture =
        Some((name.into(), picture_from_bitmap(Bitmap::from_fn(2, 3, |_, _| Color::BLACK))));
    let newcomer = NewPlayer {
        name: name.into(),
        kind: Kind::Sketch,
        family: Family::default(),
        costumes: Vec::from_iter(picture),
    };
    session.perform(players::add(session.document(), newcomer, |_| {}).1).unwrap();
}

#[test]
fn what_was_made_at_tick_100_survives_going_on_from_50_and_can_still_be_undone() {
    let mut session = session(document(CAR));
    session.steps(100);
    let (world, family) = (session.world(), session.world()[session.id("Car")].family);
    let rise = Script::new("rise".into(), session.read_lines("y += 1"));
    session.perform(scripts::add_copy(world, family, &rise)).unwrap();
    let start = scripts::set_state(session.world(), script(&session, "rise"), |it| {
        it.status = Status::Ticking
    });
    session.perform(start.unwrap()).unwrap();
    add_painting(&mut session, "Flag");
    session.set("Flag", "x", PortableValue::Number(7.0));

    session.go_to(50);
    assert_eq!(session.shown_world().player_named("Flag"), None);
    session.steps(10);
    integrity::check(session.world());
    let now = ["tick", "Car.x", "Car.y", "Flag.x", "Flag.pixel_count"].map(|it| session.number(it));
    assert_eq!(now, [60.0, 60.0, 60.0, 7.0, 6.0]);
    assert!(session.ghost().is_some());

    session.go_to(20);
    session.steps(1);
    assert_eq!(["Car.x", "Car.y", "Flag.x"].map(|it| session.number(it)), [21.0, 51.0, 7.0]);
    for _ in 0..4 {
        session.undo().unwrap().unwrap();
    }
    let world = session.world();
    integrity::check(world);
    assert_eq!((world.tick, world.all_players().len(), world.tickers().count()), (21, 2, 1));
    assert!(world.definitions().pictures.is_empty() && session.history().next_undo().is_none());
}

#[test]
fn what_scripts_use_goes_back_and_other_arranging_stays() {
    let mut session = session(document(CAR));
    session.steps(10);
    session.set("Car", "x", PortableValue::Number(500.0));
    session.set("Car", "color", PortableValue::Color(Color::BLACK));
    session
        .perform(names::rename_player(session.document(), session.id("Car"), "Bus").unwrap())
        .unwrap();
    session.steps(1);
    session.go_to(5);
    session.steps(1);
    assert_eq!(
        (session.number("Bus.x"), session.watch("Bus.color")),
        (6.0, Ok(PortableValue::Color(Color::BLACK)))
    );
}

#[test]
fn a_deletion_that_was_undone_leaves_the_player_as_it_was_then() {
    let mut session = session(document(CAR));
    session.steps(10);
    session.perform(players::delete(session.world(), session.id("Car"))).unwrap();
    session.undo().unwrap();
    session.go_to(4);
    session.steps(1);
    assert_eq!(session.number("Car.x"), 5.0);
}

#[test]
fn changing_a_tile_in_the_past_keeps_the_later_ticks_until_the_clock_goes_on() {
    let mut session = session(document(CAR));
    session.steps(30);
    session.go_to(10);
    session
        .perform(scripts::set_text(session.world(), script(&session, "drive"), "forward(5)"))
        .unwrap();
    assert_eq!(session.timeline().reach(), 0..=30);
    session.go_to(20);
    assert_eq!(session.number("Car.x"), 20.0);
    session.steps(2);
    assert_eq!((session.number("Car.x"), session.timeline().reach()), (30.0, 0..=22));
}

#[test]
fn a_script_that_was_deleted_since_does_not_run_and_a_key_does_not_stick() {
    let mut session = session(document(CAR));
    session.send(Input::KeyDown(Text::new("a").unwrap()));
    session.steps(5);
    let world = session.world();
    session
        .perform(names::delete_own(world, world[session.id("Car")].family, &"drive".into()))
        .unwrap();
    session.go_to(2);
    session.steps(1);
    integrity::check(session.world());
    assert_eq!(
        session.watch("Car.x == 2 and not key_is_down(\"a\")"),
        Ok(PortableValue::Boolean(true))
    );
    assert_eq!(read_project(write_project(session.document()).as_bytes()).unwrap().warnings, []);
}

#[test]
fn a_new_plot_reaches_back_and_the_earlier_run_stays_as_a_pale_line() {
    let mut session = session(document(CAR));
    session.steps(40);
    let world = session.world();
    let value = syntax::read_value(&Scope::of_player(world, world.root()), "Car.x").unwrap();
    session.perform(plots::create(session.document(), "Plot".into(), value, false)).unwrap();
    session.settle();
    session.go_to(30);
    let speed = Edit::Variable {
        player: "Car".into(),
        variable: crate::model::VariableId::at(0),
        value: PortableValue::Number(-1.0),
    };
    session.perform(Gesture::new(message!("gesture-reset"), vec![speed])).unwrap();
    session.steps(5);
    let series = &session.plots().values().next().unwrap()[0];
    assert_eq!(
        [0, 17, 30, 35, 36].map(|tick| series.now.at(tick)),
        [Some(0.0), Some(17.0), Some(30.0), Some(25.0), None]
    );
    assert_eq!(
        [35, 40].map(|tick| series.earlier.as_ref().unwrap().at(tick)),
        [Some(35.0), Some(40.0)]
    );
}

#[test]
fn a_gesture_that_is_refused_in_the_past_keeps_the_later_ticks() {
    let mut session = session(document(CAR));
    session.steps(5);
    session.go_to(2);
    let world = session.world();
    assert!(session.perform(players::delete(world, world.root())).is_err());
    assert_eq!((session.number("Car.x"), session.snapshot().present.tick), (2.0, 5));
}

#[test]
fn a_script_that_has_gained_a_parameter_has_no_status_in_the_past() {
    for is_copied in [false, true] {
        let mut session = session(document(&CAR.replace("ticking", "mouse_down")));
        session.steps(2);
        let (world, car) = (session.world(), session.id("Car"));
        let drive = world.scripts_of(car).next().unwrap();
        let gesture = match is_copied {
            true => crate::edit::siblings::set_count(session.document(), car, 2.0),
            false => scripts::set_state(world, drive, |it| it.status = Status::MouseUp),
        };
        session.perform(gesture.unwrap()).unwrap();
        let adding = scripts::add_parameter(session.world(), drive, "far", Slot::NUMBER);
        session.perform(adding.unwrap()).unwrap();
        session.go_to(1);
        let world = session.world();
        assert_eq!(world.scripts_with(Status::Normal).len(), 1 + usize::from(is_copied));
    }
}

#[test]
fn a_player_that_was_deleted_with_a_container_is_gone_from_before_it_entered() {
    let mut session =
        session(document(&format!(r#"{CAR}, {{"name": "Box", "kind": "playfield"}}"#)));
    session.steps(2);
    session.run_line("Box.include(Car)");
    session.perform(players::delete(session.world(), session.id("Box"))).unwrap();
    session.go_to(1);
    assert_eq!(session.world().player_named("Car"), None);
}

const COIN: &str = r#"{"name": "Coin", "variables": {"worth": 5}, "scripts": [{"name": "wait",
    "status": "ticking", "tiles": ["if tick == 3:", "  hide()", "  worth = 0", "  stop_script(wait)"]}]}"#;

#[test]
fn showing_by_hand_goes_back_where_a_script_had_hidden() {
    let mut session = session(document(COIN));
    session.steps(10);
    session.set("Coin", "visible", PortableValue::Boolean(true));
    session.go_to(5);
    session.steps(1);
    assert_eq!(session.watch("Coin.visible"), Ok(PortableValue::Boolean(false)));

    session.go_to(4);
    session.set("Coin", "visible", PortableValue::Boolean(true));
    assert_eq!(session.watch("Coin.visible"), Ok(PortableValue::Boolean(true)));
}

#[test]
fn copies_of_a_collected_coin_are_whole_coins_after_reset() {
    let mut session = session(document(COIN));
    session.steps(5);
    let adding = siblings::set_count(session.document(), session.id("Coin"), 2.0);
    session.perform(adding.unwrap()).unwrap();
    for kinship in [Kinship::Sibling, Kinship::Duplicate] {
        let (document, beside) = (session.document(), Point::new(30.0, 0.0));
        let (_, copying) =
            players::copy(document, &document.present, session.id("Coin"), kinship, beside);
        session.perform(copying).unwrap();
    }
    session.ask(Request::Reset);
    for coin in ["Coin2", "Coin3", "Coin4"] {
        let is_whole = format!("{coin}.visible and {coin}.worth == 5");
        assert_eq!(session.watch(&is_whole), Ok(PortableValue::Boolean(true)), "{coin}");
    }
    assert_eq!((session.world().tickers().count(), session.number("Coin4.x")), (4, 30.0));
}

#[test]
fn undoing_reset_brings_back_the_timeline_and_the_console_and_redoing_it_the_next_run() {
    let mut session = session(document(CAR));
    session.steps(20);
    session.ask(Request::RunTyped("Car.x".into()));
    session.ask(Request::Reset);
    assert!(session.journal().console.is_empty());
    session.run_line("Car.speed = 10");
    session.steps(5);

    session.undo().unwrap();
    assert_eq!(session.journal().console.back(), Some(&(20, ConsoleLine::Printed("20".into()))));
    session.go_to(7);
    assert_eq!(["tick", "Car.x"].map(|it| session.number(it)), [7.0, 7.0]);
    session.redo().unwrap();
    session.go_to(3);
    assert_eq!(["tick", "Car.x"].map(|it| session.number(it)), [3.0, 30.0]);
}

#[test]
fn undoing_what_broke_a_ticker_starts_it_again_in_its_place() {
    let mut session = session(document(&format!(
        r#"{CAR}, {{"name": "Dog", "scripts": [
            {{"name": "follow", "status": "ticking", "tiles": ["x = Car.x"]}}]}}"#
    )));
    let (world, status) =
        (session.world(), |it: &Session| it.world().state(script(it, "drive")).status);
    let deleting = names::delete_own(world, world[session.id("Car")].family, &"speed".into());
    session.perform(deleting).unwrap();
    session.steps(2);
    assert_eq!(status(&session), Status::Paused);
    session.undo().unwrap();
    session.redo().unwrap();
    assert_eq!(status(&session), Status::Paused);
    session.undo().unwrap();
    session.steps(3);
    assert_eq!(["Car.x", "Dog.x"].map(|it| session.number(it)), [3.0, 3.0]);
}

#[test]
fn a_fired_script_has_its_do_carried_out_unless_the_person_paused() {
    for (is_paused, expected) in [(false, 20.0), (true, 10.0)] {
        let mut session = session(document(
            r#"{"name": "Car", "scripts": [{"name": "a", "tiles": ["x += 10", "do(b)"]},
                {"name": "b", "tiles": ["x += 10"]}]}"#,
        ));
        if is_paused {
            session.request(Request::Pause).unwrap();
        }
        let script = ScriptName { player: "Car".into(), script: "a".into() };
        session.request(Request::Fire(script)).unwrap();
        for second in 0..3 {
            session.update(second.into(), &mut || false);
        }
        assert_eq!(session.number("Car.x"), expected);
    }
}
