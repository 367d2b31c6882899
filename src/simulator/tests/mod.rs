mod asking;
mod bounds;
mod crowds;
mod going_on;
mod making_tests;
mod photos;
mod rewinding;
mod saved_plots;
mod slow_work;

use super::*;
use crate::base::{Name, message};
use crate::edit::players;
use crate::format::{read_project, write_project};
use crate::model::Block;

fn document(players: &str) -> Document {
    let json = format!(r#"{{"ticktoys": 1, "players": [{{"name": "World"}}, {players}]}}"#);
    read_project(json.as_bytes()).unwrap().document
}

/// It takes a keyframe every few ticks, so that tests cross many.
fn bench(document: Document) -> Session {
    let mut bench = Session::new(document);
    bench.simulator.timeline.as_mut().unwrap().spacing = 300;
    bench
}

/// A Car with its pen down, which goes 1 to the right on each tick.
const CAR: &str = r#"{"name": "Car", "y": 50, "heading": 90, "pen_down": true, "variables": {"speed": 1},
    "scripts": [{"name": "drive", "status": "ticking", "tiles": ["forward(speed)"]}]}"#;

impl Session {
    fn steps(&mut self, count: u64) {
        for _ in 0..count {
            self.step();
            self.settle();
        }
    }

    /// Does all that is owed while the clock stands still.
    fn settle(&mut self) {
        while self.keep_time(0.0, &mut || false) == Some(0.0) {}
    }

    #[track_caller]
    fn number(&mut self, text: &str) -> f64 {
        match self.simulator.watch(text) {
            Ok(PortableValue::Number(n)) => n,
            other => panic!("{text} is {other:?}"),
        }
    }

    fn id(&self, name: &str) -> crate::model::PlayerId {
        self.simulator.world().player_named(name).unwrap()
    }

    fn set(&mut self, player: &str, property: &str, value: PortableValue) {
        let name = message!("gesture-move", name = player);
        let gesture =
            players::set(self.simulator.world(), self.id(player), name, &[(property, value)]);
        self.simulator.perform(gesture).unwrap();
    }

    fn lines(&self, text: &str) -> Block {
        let world = self.simulator.world();
        syntax::read_block(&mut Scope::of_player(world, world.root()), text)
    }

    fn run_line(&mut self, text: &str) {
        self.run_immediate(&Name::new("World"), &self.lines(text)).unwrap();
        self.finish_running(&mut || false);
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
    (0..4).for_each(|_| _ = simulator.tick());
    assert_eq!(simulator.watch("n"), Ok(PortableValue::Number(2.0)));
    assert!(!simulator.has_work());
    let reopened = read_project(write_project(simulator.document()).as_bytes()).unwrap();
    assert_eq!(reopened.document.present.tick, limits::LAST_TICK);
}
