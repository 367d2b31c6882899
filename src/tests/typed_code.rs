//! Compares what the compiler makes of numbers with the same scripts on boxed values, and
//! scripts that wait with the same scripts run in one go.

use serde_json::{Value as Json, json};

use super::random_tiles::Generator;
use crate::base::Random;
use crate::engine::{Recording, Report, TraceLevel};
use crate::format;
use crate::simulator::Simulator;

const NUMBERS: &[&str] = &["0", "1", "2", "-3", "0.1", "7.5", "90", "1e308", "1e-14"];
const PLACES: &[&str] =
    &["a", "b", "k", "k", "World.g", "x", "y", "heading", "Bug.a", "who.a", "l[2]", "rows[1][2]"];
/// A generated value is written between these.
const MARKS: [&str; 2] = ["<<", ">>"];

fn expression(generator: &mut Generator, depth: u32) -> String {
    let bare = match generator.below(if depth == 0 { 2 } else { 5 }) {
        0 => generator.pick(NUMBERS).to_owned(),
        1 => generator.pick(PLACES).to_owned(),
        2 => format!("{}({})", generator.pick(&["-", "abs"]), expression(generator, depth - 1)),
        _ => {
            let operator = generator.pick(&["+", "+", "-", "-", "*", "*", "/", "//", "%"]);
            let [left, right] = [(); 2].map(|()| expression(generator, depth - 1));
            format!("{left} {operator} {right}")
        }
    };
    format!("{}{bare}{}", MARKS[0], MARKS[1])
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
            8 => vec![
                generator.pick(&["repeat 0:", "repeat 3:", "for k in range(1, 2):"]).to_owned(),
            ],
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
        let main =
            [vec![format!("let k = {}2{}", MARKS[0], MARKS[1])], block(generator, 2)].concat();
        json!({
            "name": name, "variables": {"a": 1, "b": 2.5, "g": 3, "l": [1, 2], "rows": [[3, 4]], "who": {"player": "Bug"}}, "width": 50, "length": 50,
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
fn a_script_does_the_same_whether_its_values_are_typed_boxed_or_traced() {
    let (mut runs, mut faults, mut steps) = (0, 0, 0);
    for seed in 0..150 {
        let marked = project(&mut Generator(Random::from_seed(seed)));
        // The type of a list's item is unknown until the tile runs.
        let [typed, boxed] = [["(", ")"], ["[", "][1]"]]
            .map(|[open, close]| marked.replace(MARKS[0], open).replace(MARKS[1], close));
        let outcome = |json: &str, trace, trace_limit| {
            let mut simulator =
                Simulator::new(format::read_project(json.as_bytes()).unwrap().document);
            simulator.set_recording(Recording { lists: false, trace, trace_limit });
            let reports = [(); 3].map(|()| {
                let Report { runs, steps, log, faults, .. } = simulator.tick();
                (runs, steps, log, faults)
            });
            let state = "[a, b, g, l, rows, Bug.a, Bug.l, Bug.x, Bug.heading, Flea.b, Flea.y]";
            (reports, simulator.watch(state).unwrap())
        };
        let quick = outcome(&typed, TraceLevel::Off, 0);
        assert_eq!(outcome(&boxed, TraceLevel::Off, 0), quick, "seed {seed}: {typed}");
        assert_eq!(outcome(&typed, TraceLevel::Calls, 3), quick, "seed {seed}: {typed}");
        assert_eq!(outcome(&typed, TraceLevel::Tiles, 0), quick, "seed {seed}: {typed}");
        for report in quick.0 {
            (runs, steps, faults) = (runs + report.0, steps + report.1, faults + report.3.count());
        }
    }
    assert!(faults > 100 && runs > 2 * faults && steps > 10 * runs, "{runs} {faults} {steps}");
}

/// Makes the World's `main` the only script that starts, and puts `before` above every line.
fn run_once_with(project: &str, before: &str) -> String {
    let mut project: Json =
        serde_json::from_str(&project.replace(MARKS[0], "(").replace(MARKS[1], ")")).unwrap();
    for player in project["players"].as_array_mut().unwrap() {
        player["scripts"][0]["status"] =
            if player["name"] == "World" { "opening" } else { "normal" }.into();
        for script in player["scripts"].as_array_mut().unwrap() {
            let lines =
                script["tiles"].as_array().unwrap().iter().map(|line| line.as_str().unwrap());
            let spaced = lines.flat_map(|line| {
                let (margin, tile) = line.split_at(line.len() - line.trim_start().len());
                let added = (!tile.starts_with("el")).then(|| format!("{margin}{before}"));
                added.into_iter().chain([line.to_owned()])
            });
            script["tiles"] = spaced.collect();
        }
    }
    project["step_limit"] = 120.into();
    project.to_string()
}

#[test]
fn waiting_before_every_line_and_reopening_in_every_tick_changes_only_when_things_happen() {
    let opened =
        |json: &str| Simulator::new(format::read_project(json.as_bytes()).unwrap().document);
    let state = "[a, b, g, l, rows, Bug.a, Bug.b, Bug.l, Bug.x, Bug.heading]";
    let mut ticks = 0;
    for seed in 0..150 {
        let project = project(&mut Generator(Random::from_seed(seed)));
        let mut at_once = opened(&run_once_with(&project, "wait_until(true)"));
        let whole = at_once.tick();
        if whole.faults.items.iter().any(|fault| fault.is_runaway) {
            continue;
        }
        let (mut waiting, mut log, mut faults) =
            (opened(&run_once_with(&project, "wait(0)")), vec![], vec![]);
        while waiting.has_work() {
            let report = waiting.tick();
            log.extend(report.log.items);
            faults.extend(report.faults.items);
            waiting = opened(&format::write_project(waiting.document()));
            ticks += 1;
        }
        assert_eq!((log, faults), (whole.log.items, whole.faults.items), "seed {seed}");
        assert_eq!(waiting.watch(state), at_once.watch(state), "seed {seed}");
    }
    assert!(ticks > 500, "{ticks}");
}
