//! Saved files whose players a person has edited since.

use super::*;

/// After one tick: A and B have swapped places in the ticker queue, and `A.later` waits.
fn saved() -> String {
    let mut simulator = Simulator::new(open(with_players(
        r#"{"name": "A", "variables": {"n": 0, "speed": 5}, "scripts": [
              {"name": "step", "status": "ticking", "tiles": [
                  "n += 1", "stop_script(step)", "start_script(step)", "do_after(later, 5)"]},
              {"name": "later"}]},
           {"name": "B", "scripts": [{"name": "spin", "status": "ticking", "every": 9}]}"#,
    )));
    simulator.tick();
    write_project(simulator.document())
}

fn tickers(world: &World) -> Vec<String> {
    world.tickers().map(|script| world.script_name(script).to_string()).collect()
}

#[test]
fn statuses_decide_who_is_in_the_ticker_queue() {
    assert_eq!(tickers(&open(saved()).present), ["B.spin", "A.step"]);
    let started =
        edited(&saved(), r#"{"name": "later"}"#, r#"{"name": "later", "status": "ticking"}"#);
    assert_eq!(tickers(&open(started).present), ["B.spin", "A.step", "A.later"]);
    let paused = edited(&saved(), r#""ticking", "every""#, r#""paused", "every""#);
    assert_eq!(tickers(&open(paused).present), ["A.step"]);
}

#[test]
fn a_quicker_rate_does_not_sit_out_the_old_one() {
    let world = open(edited(&saved(), r#""every": 9"#, r#""every": 2"#)).present;
    assert_eq!(world.state(world.tickers().next().unwrap()).rest, 1);
}

#[test]
fn an_edit_reaches_the_start_unless_the_run_changed_that_value() {
    let text = edited(&saved(), r#""n": 1, "speed": 5"#, r#""n": 7, "speed": 8, "added": true"#);
    let Document { present, start, .. } = open(text);
    assert_eq!(value(&present, "[A.n, A.speed, A.added]"), "[7, 8, true]");
    assert_eq!(value(&start, "[A.n, A.speed, A.added]"), "[0, 8, true]");
}

#[test]
fn what_names_a_renamed_player_is_dropped_and_the_player_joins_the_start() {
    let (document, warnings) =
        open_with_warnings(edited(&saved(), r#""name": "A""#, r#""name": "C""#));
    let places: Vec<_> = warnings.iter().map(|it| it.split([' ', ':']).nth(2).unwrap()).collect();
    assert_eq!(
        places,
        ["state.ticker_queue[1].of", "state.waiting[0].of", "start.players[1].like"]
    );
    assert_eq!(document.present.waiting_runs().count(), 0);
    assert_eq!(value(&reopened(&document).start, "contents"), "[B, C]");
}

#[test]
fn a_run_that_waits_for_a_past_tick_comes_next() {
    let (document, warnings) =
        open_with_warnings(edited(&saved(), r#""tick": 1"#, r#""tick": 50"#));
    assert!(matches!(&warnings[..], [only] if only.contains("tick 6 is over")), "{warnings:?}");
    assert!(document.present.waiting_runs().map(|(due, _)| due.tick()).eq([Some(51)]));
}
