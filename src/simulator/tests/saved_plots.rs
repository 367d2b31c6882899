//! The points of plots, through saving and opening.

use super::*;
use crate::present::say;

/// It has no value on tick 2.
const PLOT: &str = r#"{"name": "Plot", "kind": "plot", "watching": ["Car.x", "6 / (tick - 2)"]}"#;

fn saved(session: &Session) -> String {
    write_project(&session.snapshot())
}

fn points(session: &Session, series: usize) -> Vec<Option<f64>> {
    let samples = &session.plots().values().next().unwrap()[series].now;
    (0..samples.ticks().end).map(|tick| samples.at(tick)).collect()
}

fn after_three_ticks() -> Session {
    let mut session = session(document(&format!("{CAR}, {PLOT}")));
    session.steps(3);
    session
}

#[test]
fn a_plot_goes_on_from_its_saved_points() {
    let mut first = after_three_ticks();
    first.go_to(1);
    let file = saved(&first);
    let mut second = session(read_project(file.as_bytes()).unwrap().document);
    assert_eq!(saved(&second), file);
    second.steps(1);
    assert_eq!(points(&second, 0), [0.0, 1.0, 2.0, 3.0, 4.0].map(Some));
    assert_eq!(points(&second, 1), [Some(-3.0), Some(-6.0), None, Some(6.0), Some(3.0)]);
}

#[test]
fn reset_leaves_no_points_to_save() {
    let mut session = after_three_ticks();
    session.ask(Request::Reset);
    assert!(!saved(&session).contains("state"), "{}", saved(&session));
}

#[test]
fn the_points_of_what_was_taken_out_of_a_plot_by_hand_get_a_warning() {
    let file = saved(&after_three_ticks()).replacen("Car.x", "Car.y", 1);
    let opened = read_project(file.as_bytes()).unwrap();
    let warnings: Vec<_> = opened.warnings.iter().map(say).collect();
    assert!(matches!(&warnings[..], [it] if it.contains("does not plot Car.x")), "{warnings:?}");
    let session = session(opened.document);
    assert_eq!(points(&session, 0).iter().flatten().count(), 0);
    assert_eq!(points(&session, 1).len(), 4);
}
