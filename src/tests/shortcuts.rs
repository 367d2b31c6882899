//! Compares runs that use the engine's shortcuts with traced runs, which never use them.

use serde_json::json;

use super::random_tiles::Generator;
use crate::base::Random;
use crate::engine::{Recording, Report, TraceLevel};
use crate::format;
use crate::simulator::Simulator;

const NUMBERS: &[&str] = &["0", "1", "2", "-3", "0.1", "7.5", "90", "1e308", "1e-14"];
const PLACES: &[&str] = &["a", "b", "k", "k", "World.g", "x", "y", "heading", "Bug.a"];

fn expression(generator: &mut Generator, depth: u32) -> String {
    match generator.below(if depth == 0 { 2 } else { 5 }) {
        0 => generator.pick(NUMBERS).to_owned(),
        1 => generator.pick(PLACES).to_owned(),
        2 => format!("-({})", expression(generator, depth - 1)),
        _ => {
            let operator = generator.pick(&["+", "+", "-", "-", "*", "*", "/", "//", "%"]);
            format!(
                "({} {operator} {})",
                expression(generator, depth - 1),
                expression(generator, depth - 1)
            )
        }
    }
}

fn block(generator: &mut Generator, depth: u32) -> Vec<String> {
    let mut lines = Vec::new();
    for _ in 0..2 + generator.below(3) {
        let (value, other) = (expression(generator, 2), expression(generator, 1));
        let test =
            format!("{value} {} {other}", generator.pick(&["<", "<=", "==", "!=", ">", ">="]));
        let heads = match generator.below(if depth == 0 { 8 } else { 12 }) {
            0..=3 => {
                vec![format!(
                    "{} {} {value}",
                    generator.pick(PLACES),
                    generator.pick(&["=", "+=", "*="])
                )]
            }
            4 => vec![format!("{}({value})", generator.pick(&["forward", "turn"]))],
            5 => vec![format!("{}helper({value})", generator.pick(&["", "", "Bug."]))],
            6 => vec![format!("let n{depth}{} = {value}", lines.len())],
            7 => {
                vec![generator.pick(&["k = \"text\"", "print(k)", "print(k)", "return"]).to_owned()]
            }
            8 => vec![format!("repeat {}:", generator.below(4))],
            9 => vec![format!("while {test}:")],
            _ => vec![format!("if {test}:"), format!("elif {other} > 1:"), "else:".to_owned()],
        };
        for head in heads {
            let body = if head.ends_with(':') { block(generator, depth - 1) } else { Vec::new() };
            lines.push(head);
            lines.extend(body.into_iter().map(|line| format!("  {line}")));
        }
    }
    lines
}

fn project(generator: &mut Generator) -> String {
    let player = |generator: &mut Generator, name: &str| {
        let main = [vec!["let k = 2".to_owned()], block(generator, 2)].concat();
        json!({
            "name": name, "variables": {"a": 1, "b": 2.5, "g": 3}, "width": 50, "length": 50,
            "fence": generator.below(3) == 0, "pen_down": generator.below(5) == 0,
            "scripts": [
                {"name": "main", "status": "ticking", "tiles": main},
                {"name": "helper", "parameters": [{"name": "k", "type": "number"}], "tiles": block(generator, 1)},
            ],
        })
    };
    let [world, bug, mut flea] = ["World", "Bug", "Flea"].map(|name| player(generator, name));
    flea["in"] = generator.pick(&["World", "World", "Bug"]).into();
    json!({"ticktoys": 1, "step_limit": 60 + generator.below(40), "players": [world, bug, flea]})
        .to_string()
}

#[test]
fn any_script_of_numbers_does_the_same_with_and_without_shortcuts() {
    let (mut runs, mut faults, mut steps) = (0, 0, 0);
    for seed in 0..150 {
        let json = project(&mut Generator(Random::from_seed(seed)));
        let document = format::read_project(json.as_bytes()).unwrap().document;
        let [quick, full, traced] =
            [(TraceLevel::Off, 0), (TraceLevel::Calls, 3), (TraceLevel::Tiles, 0)].map(
                |(trace, trace_limit)| {
                    let mut simulator = Simulator::new(document.clone());
                    simulator.set_recording(Recording { lists: false, trace, trace_limit });
                    let reports = [(); 3].map(|()| {
                        let Report { runs, steps, log, faults, .. } = simulator.tick();
                        (runs, steps, log, faults)
                    });
                    (reports, simulator.world().digest())
                },
            );
        assert!(quick == traced && full == traced, "seed {seed}: {json}");
        for report in quick.0 {
            (runs, steps, faults) = (runs + report.0, steps + report.1, faults + report.3.count());
        }
    }
    assert!(faults > 100 && runs > 2 * faults && steps > 10 * runs, "{runs} {faults} {steps}");
}
