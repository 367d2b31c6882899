//! Going on from the past: state goes back, and work stays.

use super::*;
use crate::base::{Bitmap, Color, Point};
use crate::edit::players::{Kinship, Newcomer};
use crate::edit::{Edit, Gesture, names, plots, scripts, siblings};
use crate::format::picture_from_bitmap;
use crate::model::Slot;
use crate::model::{Family, Kind, Script, ScriptName, Status, Text};
use crate::tests::integrity;

fn script(bench: &Session, name: &str) -> crate::model::ScriptRef {
    bench
        .simulator
        .world()
        .require_script(&ScriptName { player: "Car".into(), script: name.into() })
        .unwrap()
}

fn add_painting(bench: &mut Session, name: &str) {
    let picture =
        Some((name.into(), picture_from_bitmap(Bitmap::from_fn(2, 3, |_, _| Color::BLACK))));
    let newcomer =
        Newcomer { name: name.into(), kind: Kind::Sketch, family: Family::default(), picture };
    bench.simulator.perform(players::add(bench.simulator.document(), newcomer, |_| {}).1).unwrap();
}

#[test]
fn what_was_made_at_tick_100_survives_going_on_from_50_and_can_still_be_undone() {
    let mut bench = bench(document(CAR));
    bench.steps(100);
    let (world, family) =
        (bench.simulator.world(), bench.simulator.world()[bench.id("Car")].family);
    let rise = Script::new("rise".into(), bench.lines("y += 1"));
    bench.simulator.perform(scripts::add_copy(world, family, &rise)).unwrap();
    let start = scripts::set_state(bench.simulator.world(), script(&bench, "rise"), |it| {
        it.status = Status::Ticking
    });
    bench.simulator.perform(start.unwrap()).unwrap();
    add_painting(&mut bench, "Flag");
    bench.set("Flag", "x", PortableValue::Number(7.0));

    bench.seek(50);
    assert_eq!(bench.simulator.shown_world().player_named("Flag"), None);
    bench.steps(10);
    integrity::check(bench.simulator.world());
    let now = ["tick", "Car.x", "Car.y", "Flag.x", "Flag.pixel_count"].map(|it| bench.number(it));
    assert_eq!(now, [60.0, 60.0, 60.0, 7.0, 6.0]);
    assert!(bench.simulator.ghost().is_some());

    bench.seek(20);
    bench.steps(1);
    assert_eq!(["Car.x", "Car.y", "Flag.x"].map(|it| bench.number(it)), [21.0, 51.0, 7.0]);
    (0..4).for_each(|_| _ = bench.simulator.undo().unwrap().unwrap());
    let world = bench.simulator.world();
    integrity::check(world);
    assert_eq!((world.tick, world.all_players().len(), world.tickers().count()), (21, 2, 1));
    assert!(
        world.definitions().pictures.is_empty() && bench.simulator.history().next_undo().is_none()
    );
}

#[test]
fn what_scripts_use_goes_back_and_other_arranging_stays() {
    let mut bench = bench(document(CAR));
    bench.steps(10);
    bench.set("Car", "x", PortableValue::Number(500.0));
    bench.set("Car", "color", PortableValue::Color(Color::BLACK));
    bench
        .simulator
        .perform(names::rename_player(bench.simulator.document(), bench.id("Car"), "Bus").unwrap())
        .unwrap();
    bench.steps(1);
    bench.seek(5);
    bench.steps(1);
    assert_eq!(
        (bench.number("Bus.x"), bench.simulator.watch("Bus.color")),
        (6.0, Ok(PortableValue::Color(Color::BLACK)))
    );
}

#[test]
fn a_deletion_that_was_undone_leaves_the_player_as_it_was_then() {
    let mut bench = bench(document(CAR));
    bench.steps(10);
    bench.simulator.perform(players::delete(bench.simulator.world(), bench.id("Car"))).unwrap();
    bench.simulator.undo().unwrap();
    bench.seek(4);
    bench.steps(1);
    assert_eq!(bench.number("Car.x"), 5.0);
}

#[test]
fn changing_a_tile_in_the_past_keeps_the_later_ticks_until_the_clock_goes_on() {
    let mut bench = bench(document(CAR));
    bench.steps(30);
    bench.seek(10);
    bench
        .simulator
        .perform(scripts::set_text(bench.simulator.world(), script(&bench, "drive"), "forward(5)"))
        .unwrap();
    assert_eq!(bench.simulator.timeline().unwrap().reach(), 0..=30);
    bench.seek(20);
    assert_eq!(bench.number("Car.x"), 20.0);
    bench.steps(2);
    assert_eq!(
        (bench.number("Car.x"), bench.simulator.timeline().unwrap().reach()),
        (30.0, 0..=22)
    );
}

#[test]
fn a_script_that_was_deleted_since_does_not_run_and_a_key_does_not_stick() {
    let mut bench = bench(document(CAR));
    bench.simulator.send(Input::KeyDown(Text::new("a").unwrap()));
    bench.steps(5);
    let world = bench.simulator.world();
    bench
        .simulator
        .perform(names::delete_own(world, world[bench.id("Car")].family, &"drive".into()))
        .unwrap();
    bench.seek(2);
    bench.steps(1);
    integrity::check(bench.simulator.world());
    assert_eq!(
        bench.simulator.watch("Car.x == 2 and not key_is_down(\"a\")"),
        Ok(PortableValue::Boolean(true))
    );
    assert_eq!(
        read_project(write_project(bench.simulator.document()).as_bytes()).unwrap().warnings,
        []
    );
}

#[test]
fn a_new_plot_reaches_back_and_the_earlier_run_stays_as_a_pale_line() {
    let mut bench = bench(document(CAR));
    bench.steps(40);
    let world = bench.simulator.world();
    let value = syntax::read_value(&Scope::of_player(world, world.root()), "Car.x").unwrap();
    bench
        .simulator
        .perform(plots::create(bench.simulator.document(), "Plot".into(), value, false))
        .unwrap();
    bench.settle();
    bench.seek(30);
    let speed = Edit::Variable {
        player: "Car".into(),
        variable: crate::model::VariableId::at(0),
        value: PortableValue::Number(-1.0),
    };
    bench.simulator.perform(Gesture::new(message!("gesture-reset"), vec![speed])).unwrap();
    bench.steps(5);
    let series = &bench.simulator.plots().values().next().unwrap()[0];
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
    let mut bench = bench(document(CAR));
    bench.steps(5);
    bench.seek(2);
    let world = bench.simulator.world();
    assert!(bench.simulator.perform(players::delete(world, world.root())).is_err());
    assert_eq!((bench.number("Car.x"), bench.simulator.latest().tick), (2.0, 5));
}

#[test]
fn a_script_that_has_gained_a_parameter_has_no_status_in_the_past() {
    for is_copied in [false, true] {
        let mut bench = bench(document(&CAR.replace("ticking", "mouse_down")));
        bench.steps(2);
        let (world, car) = (bench.simulator.world(), bench.id("Car"));
        let drive = world.scripts_of(car).next().unwrap();
        let gesture = match is_copied {
            true => crate::edit::siblings::set_count(bench.simulator.document(), car, 2.0),
            false => scripts::set_state(world, drive, |it| it.status = Status::MouseUp),
        };
        bench.simulator.perform(gesture.unwrap()).unwrap();
        let adding = scripts::add_parameter(bench.simulator.world(), drive, "far", Slot::NUMBER);
        bench.simulator.perform(adding.unwrap()).unwrap();
        bench.seek(1);
        let world = bench.simulator.world();
        assert_eq!(world.scripts_with(Status::Normal).len(), 1 + usize::from(is_copied));
    }
}

#[test]
fn a_player_that_was_deleted_with_a_container_is_gone_from_before_it_entered() {
    let mut bench = bench(document(&format!(r#"{CAR}, {{"name": "Box", "kind": "playfield"}}"#)));
    bench.steps(2);
    bench.run_line("Box.include(Car)");
    bench.simulator.perform(players::delete(bench.simulator.world(), bench.id("Box"))).unwrap();
    bench.seek(1);
    assert_eq!(bench.simulator.world().player_named("Car"), None);
}

const COIN: &str = r#"{"name": "Coin", "variables": {"worth": 5}, "scripts": [{"name": "wait",
    "status": "ticking", "tiles": ["if tick == 3:", "  hide()", "  worth = 0", "  stop_script(wait)"]}]}"#;

#[test]
fn showing_by_hand_goes_back_where_a_script_had_hidden() {
    let mut bench = bench(document(COIN));
    bench.steps(10);
    bench.set("Coin", "visible", PortableValue::Boolean(true));
    bench.seek(5);
    bench.steps(1);
    assert_eq!(bench.simulator.watch("Coin.visible"), Ok(PortableValue::Boolean(false)));

    bench.seek(4);
    bench.set("Coin", "visible", PortableValue::Boolean(true));
    assert_eq!(bench.simulator.watch("Coin.visible"), Ok(PortableValue::Boolean(true)));
}

#[test]
fn copies_of_a_collected_coin_are_whole_coins_after_reset() {
    let mut bench = bench(document(COIN));
    bench.steps(5);
    let adding = siblings::set_count(bench.simulator.document(), bench.id("Coin"), 2.0);
    bench.perform(adding.unwrap()).unwrap();
    for kinship in [Kinship::Sibling, Kinship::Duplicate] {
        let (document, beside) = (bench.simulator.document(), Point::new(30.0, 0.0));
        let (_, copying) =
            players::copy(document, &document.present, bench.id("Coin"), kinship, beside);
        bench.perform(copying).unwrap();
    }
    bench.reset().unwrap();
    for coin in ["Coin2", "Coin3", "Coin4"] {
        let is_whole = format!("{coin}.visible and {coin}.worth == 5");
        assert_eq!(bench.simulator.watch(&is_whole), Ok(PortableValue::Boolean(true)), "{coin}");
    }
    assert_eq!((bench.simulator.world().tickers().count(), bench.number("Coin4.x")), (4, 30.0));
}

#[test]
fn undoing_reset_brings_back_the_timeline_and_the_console_and_redoing_it_the_next_run() {
    let mut bench = bench(document(CAR));
    bench.steps(20);
    bench.run_typed("Car.x");
    bench.reset().unwrap();
    assert!(bench.journal.console.is_empty());
    bench.run_line("Car.speed = 10");
    bench.steps(5);

    bench.undo().unwrap();
    assert_eq!(bench.journal.console.back(), Some(&(20, ConsoleLine::Printed("20".into()))));
    bench.seek(7);
    assert_eq!(["tick", "Car.x"].map(|it| bench.number(it)), [7.0, 7.0]);
    bench.redo().unwrap();
    bench.seek(3);
    assert_eq!(["tick", "Car.x"].map(|it| bench.number(it)), [3.0, 30.0]);
}

#[test]
fn undoing_what_broke_a_ticker_starts_it_again_in_its_place() {
    let mut bench = bench(document(&format!(
        r#"{CAR}, {{"name": "Dog", "scripts": [
            {{"name": "follow", "status": "ticking", "tiles": ["x = Car.x"]}}]}}"#
    )));
    let (world, status) = (bench.simulator.world(), |it: &Session| {
        it.simulator.world().state(script(it, "drive")).status
    });
    let deleting = names::delete_own(world, world[bench.id("Car")].family, &"speed".into());
    bench.perform(deleting).unwrap();
    bench.steps(2);
    assert_eq!(status(&bench), Status::Paused);
    bench.undo().unwrap();
    bench.redo().unwrap();
    assert_eq!(status(&bench), Status::Paused);
    bench.undo().unwrap();
    bench.steps(3);
    assert_eq!(["Car.x", "Dog.x"].map(|it| bench.number(it)), [3.0, 3.0]);
}

#[test]
fn a_fired_script_has_its_do_carried_out_unless_the_person_paused() {
    for (is_paused, expected) in [(false, 20.0), (true, 10.0)] {
        let mut bench = bench(document(
            r#"{"name": "Car", "scripts": [{"name": "a", "tiles": ["x += 10", "do(b)"]},
                {"name": "b", "tiles": ["x += 10"]}]}"#,
        ));
        if is_paused {
            bench.pause();
        }
        bench.fire(&ScriptName { player: "Car".into(), script: "a".into() }).unwrap();
        for second in 0..3 {
            bench.keep_time(second.into(), &mut || false);
        }
        assert_eq!(bench.number("Car.x"), expected);
    }
}
