//! The engine's promises: determinism, suspension, fault places and limits.

use super::code::{Op, TraceOp};
use super::program::Program;
use super::{Engine, Recording, Report, TraceLevel};
use crate::base::Random;
use crate::edit::tests::moment::assert_same_text;
use crate::format;
use crate::model::{Document, Expr, Input, Line, Status, Text, World};
use crate::syntax::{self, Scope};
use crate::tests::integrity::{self, ObservableState};
use crate::tests::random_tiles::Generator;
use crate::tests::sample;

#[test]
fn the_compiler_counts_lines_as_they_are_written() {
    let (world, car) = sample::crowded_names();
    let (scope, program) = (Scope::of_player(&world, car), Program::compile(&world, true));
    for seed in 0..300 {
        let mut generator = Generator(Random::from_seed(seed));
        let whole =
            syntax::write_block(&mut scope.clone(), &generator.block(&mut scope.clone(), 3));
        let tiles = syntax::read_block(&mut scope.clone(), &generator.damage(whole.join("\n")));

        let mut visited = Vec::new();
        syntax::each_line(&mut scope.clone(), &tiles, &mut |_, line| {
            visited.extend((!matches!(line.line, Line::Note(_))).then_some(line.number as u32));
        });
        let code = program.compile_lines(&world, scope.family, tiles.into());
        let starts_line =
            |op: &Op| matches!(op, Op::Trace(trace) if matches!(**trace, TraceOp::Line));
        let starts =
            code.instructions.iter().zip(&code.origins).filter(|(it, _)| starts_line(&it.op));
        let mut lines: Vec<_> = starts.map(|(_, origin)| origin.line).collect();
        // A loop's test follows its body.
        lines.sort_unstable();
        assert_eq!(lines, visited, "seed {seed}");
    }
}

/// `P` stands for some player, and `S` for some script.
const LINES: &[&str] = &[
    "P.copy()",
    "P.erase()",
    "erase()",
    "P.include(P)",
    "World.include(P)",
    "P.include_first(P)",
    "P.come_to_front()",
    "P.go_behind()",
    "P.shuffle_contents()",
    "Book.next_page()",
    "P.forward(random(9))",
    "P.turn(30)",
    "P.n += 1 / (random(3) - 1)",
    "do(S)",
    "do_after(S, 2)",
    "start_script(S)",
    "start_all(S)",
    "stop_script(S)",
    "pause_all(S)",
    "tell_siblings(S)",
    "pause_everything()",
    "go()",
    "go()",
    "broadcast(\"b\")",
    "wait_ticks(2)",
    "P.wait_until(random(3) == 1)",
    "P.glide_to(P, 0.1)",
    "P.say_for(n, 0)",
    "ask(\"Who?\")",
    "S()",
    "P.stop_other_scripts()",
    "for other in [P, P]:\n  wait(0)\n  other.turn(1)",
    "forever:\n  P.n += 1\n  if random(2) == 1:\n    break",
    "print([P, P.holder, status(S)])",
    "let all = range(1, 99)\nlet kept = all\nall[1] = P\nappend(all, kept)\ncheck(all, kept)",
];

fn random_line(generator: &mut Generator) -> String {
    const PLAYERS: &[&str] =
        &["me", "Car", "Tyre", "Row", "One", "Bug2", "pick(siblings)", "holder"];
    let line = generator.pick(LINES).replace('S', generator.pick(&["P.a", "P.b"]));
    let mut pieces = line.split('P');
    let first = pieces.next().unwrap().to_owned();
    pieces.fold(first, |line, piece| line + generator.pick(PLAYERS) + piece)
}

fn random_input(generator: &mut Generator) -> Vec<Input> {
    let typed = (generator.below(3) == 0).then(|| Input::Line(Text::default()));
    typed.into_iter().chain([Input::Run(random_line(generator))]).collect()
}

/// Nested players whose scripts copy, erase, move and schedule each other.
fn churning_world(generator: &mut Generator) -> World {
    let mut world = sample::nested();
    world.edit_definitions(|definitions| definitions.settings.step_limit = 300);
    let players = world.all_players()[1..].to_vec();
    for id in players {
        let lines: Vec<_> = (0..3).map(|_| random_line(generator)).collect();
        sample::add_script(&mut world, id, "b", &lines.join("\n"));
    }
    for script in world.scripts_with(Status::Normal) {
        world.state_mut(script).every = generator.pick(&[1, 1, 2]);
        world.state_mut(script).fires_per_tick = generator.pick(&[1, 1, 2]);
        world.set_status(
            script,
            generator.pick(&[Status::Ticking, Status::Ticking, Status::Closing]),
        );
    }
    world
}

fn tick(engine: &mut Engine, world: &mut World, input: &[Input]) -> Report {
    engine.begin_tick(world, input.to_vec());
    let Report { runs, steps, log, sounds, failures, faults, .. } =
        engine.resume(world, &mut || false).unwrap();
    Report { runs, steps, log, sounds, failures, faults, ..Report::default() }
}

#[test]
fn a_world_stays_whole_and_goes_the_same_way_however_it_is_watched() {
    let (mut runs, mut faults) = (0, 0);
    for seed in 0..120 {
        let mut generator = Generator(Random::from_seed(seed));
        let mut plain = churning_world(&mut generator);
        let (mut watched, mut kept) = (plain.clone(), Vec::new());
        let (mut quiet, mut tracing) = (Engine::default(), Engine::default());
        while plain.tick < 8 && plain.all_players().len() < 40 {
            let input = random_input(&mut generator);
            let trace = generator.pick(&[TraceLevel::Calls, TraceLevel::Tiles]);
            tracing.set_recording(Recording { lists: true, trace, trace_limit: 40 });
            kept.push(watched.clone());
            let root = watched.root();
            tracing.evaluate(&mut watched, root, &Expr::Me, 10).unwrap();

            let report = tick(&mut quiet, &mut plain, &input);
            assert_eq!(tick(&mut tracing, &mut watched, &input), report, "seed {seed}");
            integrity::check(&plain);
            (runs, faults) = (runs + report.runs, faults + report.faults.count());
        }
        assert!(ObservableState::of(&plain) == ObservableState::of(&watched), "seed {seed}");
    }
    assert!(faults > 1_000 && runs - faults > 10_000, "{faults} of {runs} runs faulted");
}

#[test]
fn saving_and_opening_between_ticks_changes_nothing() {
    let reopened = |world: &World| {
        let file = format::write_project(&Document::starting_at(world.clone()));
        format::read_project(file.as_bytes()).unwrap().document.present
    };
    for seed in 100..130 {
        let mut generator = Generator(Random::from_seed(seed));
        let (mut world, mut engine) = (churning_world(&mut generator), Engine::default());
        while world.tick < 6 && world.all_players().len() < 30 {
            let (mut other, input) = (reopened(&world), random_input(&mut generator));
            let report = tick(&mut engine, &mut world, &input);
            assert_eq!(tick(&mut Engine::default(), &mut other, &input), report, "seed {seed}");
            assert_same_text(&world.digest(), &other.digest(), &format!("seed {seed}"));
            assert_eq!(ObservableState::of(&other), ObservableState::of(&world), "seed {seed}");
        }
    }
}

#[test]
fn a_tick_that_hands_control_back_ends_as_one_that_does_not() {
    let mut whole = sample::nested();
    let car = whole.player_named("Car").unwrap();
    let script = whole.scripts_of(car).next().unwrap();
    whole.state_mut(script).fires_per_tick = 30_000;
    whole.set_status(script, Status::Ticking);
    let (mut suspended, mut engine) = (whole.clone(), Engine::default());
    let steps = tick(&mut Engine::default(), &mut whole, &[]).steps;

    engine.begin_tick(&mut suspended, Vec::new());
    assert_eq!(engine.resume(&mut suspended, &mut || true), None);
    let report = (0..9).find_map(|_| engine.resume(&mut suspended, &mut || true)).unwrap();
    assert_eq!((report.runs, report.steps), (30_000, steps));
    assert!(ObservableState::of(&whole) == ObservableState::of(&suspended));
}

#[test]
fn a_long_run_hands_control_back_and_ends_as_one_that_does_not() {
    let deep =
        "let kept = [y]\nif y < 5:\n  y += 1\n  inner()\nrepeat 9000:\n  x += 1\nprint(kept)";
    for (main, inner, least_yields) in [
        ("while true:", "", 5),
        ("repeat 1e9:", "", 5),
        ("while x < 1e9:\n  inner()", "x += 1", 5),
        ("y = 0\ninner()\ny = 1 / 0", deep, 5),
        ("x += 1\nif x < 16:\n  main()\n  main()\nx -= 1", "", 5),
        ("for k in range(1, 11000):\n  tell_all(inner)", "print(x)\nx += 1", 2),
    ] {
        for trace in [TraceLevel::Off, TraceLevel::Tiles] {
            let mut whole = ticking(main, inner);
            whole.edit_definitions(|definitions| definitions.settings.step_limit = 110_000);
            let mut suspended = whole.clone();
            let [mut once, mut engine] = [(); 2].map(|()| Engine::default());
            for each in [&mut once, &mut engine] {
                each.set_recording(Recording { lists: true, trace, trace_limit: 40 });
            }
            once.begin_tick(&mut whole, Vec::new());
            let expected = once.resume(&mut whole, &mut || false);

            engine.begin_tick(&mut suspended, Vec::new());
            let (root, mut yields) = (suspended.root(), 0);
            let report = loop {
                match engine.resume(&mut suspended, &mut || true) {
                    None => yields += 1,
                    report => break report,
                }
                engine.evaluate(&mut suspended, root, &Expr::List(vec![Expr::Me; 9]), 10).unwrap();
            };
            assert!(yields >= least_yields, "{main}: {yields}");
            assert_eq!(report, expected, "{main}");
            assert!(ObservableState::of(&whole) == ObservableState::of(&suspended), "{main}");
        }
    }
}

fn tick_of(main: &str, inner: &str) -> Report {
    tick(&mut Engine::default(), &mut ticking(main, inner), &[])
}

/// Car's script `main` ticks. Its script `inner` is there to be called.
fn ticking(main: &str, inner: &str) -> World {
    let (mut world, car) = sample::crowded_names();
    sample::add_script(&mut world, car, "inner", inner);
    sample::add_script(&mut world, car, "main", main);
    let main = world.scripts_of(car).last().unwrap();
    world.set_status(main, Status::Ticking);
    world
}

#[test]
fn a_fault_names_its_tile_as_the_script_is_written() {
    for (main, inner, place, cause) in [
        ("# a\n\ninner()", "y = 1\ny = 1 / 0", ("inner", 2), "fault-divide-by-zero"),
        ("y = 1\ny = inner()", "y = 2\n# b\nreturn", ("main", 2), "fault-no-answer"),
        ("y = 1\ninner(1)", "", ("main", 2), "fault-argument-count"),
        ("if false:\n  y = 1\nelse:\n  if 5:", "", ("main", 3), "fault-wrong-type"),
        ("if false:\nelse:\n  y = 1\n  y = ?", "", ("main", 4), "fault-empty-slot"),
        ("let k = 1\nwhile 1 / k > 0:\n  k = 0", "", ("main", 2), "fault-divide-by-zero"),
        ("if false:\n  what now\n    y = 1\nbreak", "", ("main", 4), "fault-outside-loop"),
        ("inner()", "y = 1\ninner()", ("inner", 2), "fault-calls-too-deep"),
    ] {
        let fault = tick_of(main, inner).faults.items.remove(0);
        assert_eq!(fault.run.unwrap().to_string(), "Car.main");
        let script = fault.at.script.unwrap().script;
        assert_eq!(((script.as_str(), fault.at.line), fault.cause.key()), (place, cause), "{main}");
    }
}

#[test]
fn output_beyond_the_limits_is_only_counted() {
    let report = tick_of("repeat 10001:\n  print(1)\n  make_sound(\"a\")", "");
    assert_eq!((report.log.items.len(), report.log.omitted), (10_000, 1));
    assert_eq!((report.sounds.items.len(), report.sounds.omitted), (10_000, 1));

    let report = tick_of("repeat 10001:\n  check(1, 2)", "");
    assert_eq!((report.failures.items.len(), report.failures.omitted), (10_000, 1));

    let half_a_mebibyte = "let t = \"ab\"\nrepeat 18:\n  t = join(t, t)\n";
    let report = tick_of(&format!("{half_a_mebibyte}repeat 3:\n  print(t)\nplayer(t)"), "");
    assert_eq!((report.log.items.len(), report.log.omitted), (2, 1));
    assert_eq!(report.faults.items[0].cause.bytes(), 200);

    let twice = "repeat 2:\n  print(t)\n  make_sound(t)\nprint(1)\nmake_sound(\"a\")";
    let report = tick_of(&format!("{half_a_mebibyte}{twice}"), "");
    assert_eq!((report.log.items.len(), report.log.omitted), (2, 1));
    assert_eq!((report.sounds.items.len(), report.sounds.omitted), (2, 1));
}

#[test]
fn faults_beyond_the_limit_are_only_counted() {
    let (mut world, mut engine) = (ticking("", "y = 1 / 0"), Engine::default());
    let line = Input::Run("repeat 10001:\n  do(Car.inner)".into());
    let faults = tick(&mut engine, &mut world, &[line]).faults;
    assert_eq!((faults.items.len(), faults.omitted), (10_000, 1));
}

#[test]
fn a_million_runs_can_wait() {
    let mut world = ticking("do_after(inner, 9)", "");
    let main = world.scripts_with(Status::Ticking)[0];
    for _ in 1..1_000_000 {
        world.queues.fire_once_at(99, main);
    }
    let mut engine = Engine::default();
    assert!(tick(&mut engine, &mut world, &[]).is_well());
    assert_eq!(world.queues.waiting(), 1_000_000);
    let fault = tick(&mut engine, &mut world, &[]).faults.items.remove(0);
    assert_eq!((fault.cause.key(), fault.is_runaway), ("fault-too-many-requests", true));
}

#[test]
fn a_run_has_twenty_million_steps() {
    // The run and three lines take 4 steps. Each of 1,999 turns takes 2, and 1 for 64 characters.
    let busy = format!("let t = \"{}\"\nrepeat 1999:\n  let same = t == t", "a".repeat(64 * 9_998));
    let is_well = |turns: u32| tick_of(&format!("{busy}\nrepeat {turns}:"), "").is_well();
    assert_eq!([is_well(9_996), is_well(9_997)], [true, false]);
}

#[test]
fn running_out_of_steps_is_reported_at_the_line_or_turn_that_is_not_paid_for() {
    // The run and line 1 take a step each. Then each turn takes one, and so do lines 2 and 3.
    for (limit, line, y) in [(1, 1, 0.0), (2, 1, 0.0), (3, 2, 0.0), (4, 3, 1.0), (5, 1, 11.0)] {
        let mut world = ticking("while true:\n  y += 1\n  y += 10", "");
        world.edit_definitions(|definitions| definitions.settings.step_limit = limit);
        let car = world.player_named("Car").unwrap();
        world[car].position.y = 0.0;
        let report = tick(&mut Engine::default(), &mut world, &[]);
        let seen = (report.steps, report.faults.items[0].at.line, world[car].position.y);
        assert_eq!(seen, (limit, line, y), "{limit} steps");
    }
}

#[test]
fn a_local_that_begins_as_a_number_can_hold_anything_later() {
    // Each name is given what the next one held in the turn before.
    let names: Vec<_> = (0..12).map(|index| format!("v{index}")).collect();
    let lets = names.iter().map(|name| format!("let {name} = 0\n"));
    let shifts = names.windows(2).map(|pair| format!("  {} = {}\n", pair[0], pair[1]));
    let main = format!(
        "{}repeat 12:\n{}  v11 = \"last\"\nprint(v0)",
        String::from_iter(lets),
        String::from_iter(shifts)
    );
    assert_eq!(tick_of(&main, "").log.items[0].text, "last");
}

#[test]
fn a_script_can_have_more_numbers_than_there_are_number_registers() {
    let lets = (0..70_000).map(|index| format!("let v{index} = {index}\n"));
    let main = format!("{}print(v1 + v69999)", String::from_iter(lets));
    assert_eq!(tick_of(&main, "").log.items[0].text, "70000");
}

#[test]
fn ten_times_the_job_takes_ten_times_the_steps() {
    let project = |lines: &str, turns: u32| {
        let text = serde_json::json!({"ticktoys": 1, "players": [
            {"name": "World", "variables": {"t": "", "l": []}, "scripts": [
                {"name": "main", "status": "ticking", "tiles": lines.replace('N', &turns.to_string())},
                {"name": "longer", "parameters": [{"name": "list", "type": "list"}],
                    "tiles": ["append(list, 1)", "append(list, 2)", "return list"]}]},
            {"name": "Label", "kind": "text"}]});
        format::read_project(text.to_string().as_bytes()).unwrap().document.present
    };
    for lines in [
        "t = \"é\"\nrepeat N:\n  t = join(t, \"a\")\nfor i in range(1, N):\n  let c = t[i]",
        "while size(t) < N:\n  t = join(t, \"я\")\n  let last = slice(t, size(t), size(t))",
        "repeat N:\n  Label.append_characters(\"a\")",
        "l = range(1, N)\nrepeat N:\n  remove(l, 1)",
        "repeat N:\n  insert(l, 1, 0)",
        "repeat N:\n  l = longer(l)",
        "let own = []\nrepeat N:\n  own = concat(own, [1])",
    ] {
        let [short, long] = [2_000, 20_000].map(|turns| {
            let report = tick(&mut Engine::default(), &mut project(lines, turns), &[]);
            assert!(report.is_well(), "{lines}: {:?}", report.faults);
            report.steps
        });
        assert!(long <= 10 * short + 10, "{lines}: {short} and {long} steps");
    }
}
