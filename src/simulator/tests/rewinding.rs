//! The past is kept exactly, within a budget, and keeping it changes nothing.

use super::super::examples::EXAMPLES;
use super::*;
use crate::base::Point;
use crate::engine::{Report, TraceLevel};
use crate::model::{Status, Text};
use crate::present::trace::TickTrace;

/// What a child might do before a tick.
fn input_before(tick: u64, world: &World) -> Vec<Input> {
    let buttons: Vec<_> = world
        .on_stage()
        .filter(|&id| world.listens_to_mouse(id) || world[id].kind.is_control())
        .collect();
    let place = buttons
        .get(tick as usize / 4 % buttons.len().max(1))
        .map(|&id| crate::scene::stage_position(world, id));
    let key = || Text::new(["up", "space", "left"][tick as usize / 4 % 3]).unwrap();
    match tick % 4 {
        0 => vec![Input::Pointer(place.unwrap_or(Point::new(90.0, 90.0))), Input::KeyDown(key())],
        1 => vec![Input::ButtonDown],
        2 => vec![Input::ButtonUp, Input::KeyUp(key()), Input::Run("go()".to_owned())],
        _ => vec![Input::Line(key())],
    }
}

/// Goes back 1 to 8 ticks from every tick, and plays the same input again. `meddle` is called
/// after each tick of the first run. Gives the first tick that came out differently.
fn first_difference(document: Document, ticks: u64, meddle: impl Fn(&mut World)) -> Option<u64> {
    let (mut session, mut inputs) = (session(document), Vec::new());
    for tick in 1..=ticks {
        inputs.push(input_before(tick - 1, session.world()));
        for input in &inputs[tick as usize - 1] {
            session.send(input.clone());
        }
        session.steps(1);
        meddle(session.world_mut());
        let digest = session.world().digest();
        for back in 1..=tick.min(8) {
            session.go_to(tick - back);
            let mut again = Simulator::new(Document::starting_at(session.world().clone()));
            for input in &inputs[(tick - back) as usize..] {
                again.input = input.clone();
                again.tick();
            }
            if again.world().digest() != digest {
                return Some(tick);
            }
        }
        session.go_to(u64::MAX);
    }
    None
}

/// After the tick that makes its crowds, with only the first few of each.
fn thinned(document: Document) -> Document {
    let mut simulator = Simulator::new(document);
    simulator.tick();
    let mut world = simulator.document.present;
    let families = world.definitions().families();
    let surplus: Vec<_> =
        families.flat_map(|(id, _)| world.members(id).iter().skip(30)).copied().collect();
    for &id in &surplus {
        world.erase(id);
    }
    world.purge(&surplus);
    world.tick = 0;
    Document::starting_at(world)
}

#[test]
fn every_example_comes_out_the_same_from_each_of_the_last_eight_ticks() {
    for example in EXAMPLES {
        let mut document = read_project(example.json.as_bytes()).unwrap().document;
        if example.group == "crowds" {
            document = thinned(document);
        }
        assert_eq!(first_difference(document, 10, |_| {}), None, "{}", example.id);
    }
}

#[test]
fn the_check_catches_state_that_the_timeline_does_not_know_of() {
    let hidden = |world: &mut World| {
        if world.tick == 5 {
            world.random.fraction();
        }
    };
    assert_eq!(first_difference(document(CAR), 10, hidden), Some(5));
}

#[test]
fn every_moment_is_shown_as_it_was_whatever_the_person_did_between() {
    let mut session = session(document(CAR));
    let mut digests = Vec::new();
    for tick in 0..60 {
        match tick % 12 {
            2 => session.set("Car", "heading", PortableValue::Number(f64::from(tick))),
            5 => session.run_line("Car.copy().turn(random(90))"),
            7 => session.perform(players::delete(session.world(), session.id("Car"))).unwrap(),
            8 => _ = session.undo().unwrap(),
            _ => session.send(Input::Pointer(Point::new(tick.into(), 0.0))),
        }
        digests.push(session.world().digest());
        session.steps(1);
    }
    for (tick, digest) in (0..).zip(digests) {
        session.go_to(tick);
        assert!(session.shown_world().digest() == digest, "tick {tick}");
        assert_eq!(session.snapshot().present.tick, 60);
    }
}

#[test]
fn history_keeps_within_its_budget_and_drops_the_oldest_but_never_the_start() {
    const BUDGET: u64 = 600_000;
    let mut session = session(document(CAR));
    session.timeline_mut().budget_bytes = BUDGET;
    for _ in 0..700 {
        session.steps(1);
        assert!(session.timeline().bytes() <= BUDGET);
    }
    let reach = session.timeline().reach();
    assert!((100..680).contains(reach.start()) && *reach.end() == 700, "{reach:?}");
    for (wanted, reached) in [(3, 0), (reach.start() - 1, *reach.start()), (690, 690)] {
        session.go_to(wanted);
        assert_eq!(session.number("Car.x"), reached as f64);
    }
    session.go_to(0);
    session.steps(2);
    assert_eq!((session.number("Car.x"), session.timeline().reach()), (2.0, 0..=2));
}

#[test]
fn a_tick_in_progress_is_saved_as_the_one_before() {
    let mut session = session(document(
        &CAR.replace(r#""status""#, r#""fires_per_tick": 15000, "status""#)
            .replace("true", "false"),
    ));
    session.steps(1);
    let before = session.world().digest();
    session.request(Request::Step).unwrap();
    session.update(0.0, &mut || true);
    assert!(session.is_mid_run());
    assert!(session.snapshot().present.digest() == before);
}

#[test]
fn the_trace_is_the_same_at_any_frame_rate_and_however_the_run_is_watched() {
    const BUGS: &str = r#"{"name": "Bug", "x": 400, "y": 300, "pen_down": true, "variables": {"seen": []},
        "scripts": [{"name": "wander", "status": "ticking", "tiles": ["turn(random(90) - 45)", "forward(9)",
            "append(seen, size(overlapping(Bug)))", "if tick % 20 == 0:", "  copy()", "print([x, y, sum(seen)])"]}]}"#;
    const WATCHERS: &str = r#", {"name": "Plot", "kind": "plot", "watching": ["Bug.x", "size(Bug.seen)"]},
        {"name": "Eye", "kind": "watcher", "watching": ["Bug.seen", "random(5)"]}"#;
    let row = |report: &Report| {
        let Report { tick, log, faults, steps, .. } = report.clone();
        (
            TickTrace {
                report: Report { tick, log, faults, ..Report::default() },
                values: Vec::new(),
            }
            .json()
            .to_string(),
            steps,
        )
    };
    let mut plain = Simulator::new(document(BUGS));
    let wanted: Vec<_> = (0..50).map(|_| row(&plain.tick())).collect();
    for (frames, watchers, trace, rewinds) in [
        (30, "", TraceLevel::Calls, false),
        (60, WATCHERS, TraceLevel::Tiles, false),
        (144, WATCHERS, TraceLevel::Calls, true),
    ] {
        let (mut session, mut rows) = (session(document(&format!("{BUGS}{watchers}"))), Vec::new());
        session.ask(Request::SetTraceLevel(trace));
        for frame in 0..2 * frames {
            session.request(Request::Run).unwrap();
            session.update(f64::from(frame) / f64::from(frames), &mut || false);
            rows.extend(
                session
                    .journal()
                    .trace
                    .iter()
                    .filter(|it| it.report.tick > rows.len() as u64)
                    .map(|it| row(&it.report))
                    .collect::<Vec<_>>(),
            );
            if rewinds && frame % 16 == 0 {
                session.ask(Request::Seek(SeekTo::PreviousTile));
                session.go_to(0);
                session.go_to(u64::MAX);
            }
        }
        assert_eq!(rows[..50], wanted, "{frames} frames a second");
        assert_eq!(session.world().scripts_with(Status::Paused), []);
    }
}
