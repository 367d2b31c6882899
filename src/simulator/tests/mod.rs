mod asking;
mod bounds;
mod connectors;
mod control;
mod crowds;
mod going_on;
mod making_tests;
mod photos;
mod rewinding;
mod saved_plots;
mod slow_work;
mod starting_again;

use super::*;
use crate::base::{Message, limits, message};
use crate::edit::players;
use crate::format::{read_project, write_project};
use crate::model::{Document, Input, PortableValue, World};
use crate::syntax::{self, Scope};

fn document(players: &str) -> Document {
    let json = format!(r#"{{"ticktoys": 1, "players": [{{"name": "World"}}, {players}]}}"#);
    read_project(json.as_bytes()).unwrap().document
}

/// It takes a keyframe every few ticks, so that tests cross many.
fn session(document: Document) -> Session {
    let mut session = Session::new(document);
    session.timeline_mut().spacing = 300;
    session
}

/// A Car with its pen down, which goes 1 to the right on each tick.
const CAR: &str = r#"{"name": "Car", "y": 50, "heading": 90, "pen_down": true, "variables": {"speed": 1},
    "scripts": [{"name": "drive", "status": "ticking", "tiles": ["forward(speed)"]}]}"#;

impl Session {
    #[track_caller]
    fn number(&mut self, text: &str) -> f64 {
        match self.watch(text) {
            Ok(PortableValue::Number(n)) => n,
            other => panic!("{text} is {other:?}"),
        }
    }

    fn id(&self, name: &str) -> crate::model::PlayerId {
        self.world().player_named(name).unwrap()
    }

    fn set(&mut self, player: &str, property: &str, value: PortableValue) {
        let name = message!("gesture-move", name = player);
        let gesture = players::set(self.world(), self.id(player), name, &[(property, value)]);
        self.perform(gesture).unwrap();
    }
}

#[test]
fn the_clock_stops_at_the_last_tick_and_the_project_still_opens() {
    let json = format!(
        r#"{{"ticktoys": 1, "state": {{"tick": {}}}, "players": [{{"name": "World",
            "variables": {{"n": 0}},
            "scripts": [{{"name": "count", "status": "ticking", "tiles": ["n += 1"]}}]}}]}}"#,
        limits::LAST_TICK - 2
    );
    let mut simulator = Simulator::new(read_project(json.as_bytes()).unwrap().document);
    assert!(simulator.has_work());
    for _ in 0..4 {
        simulator.tick();
    }
    assert_eq!(simulator.watch("n"), Ok(PortableValue::Number(2.0)));
    assert!(!simulator.has_work());
    let reopened = read_project(write_project(simulator.document()).as_bytes()).unwrap();
    assert_eq!(reopened.document.present.tick, limits::LAST_TICK);
}
