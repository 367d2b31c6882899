//! Saving and opening in the middle of a run changes nothing, for random projects and input.

use serde_json::json;

use super::*;
use crate::base::{Color, Point, Random};
use crate::edit::plots;
use crate::engine::{Recording, TraceLevel};
use crate::model::{Expr, Input, Text};

const NAMES: &[&str] = &["Bug", "Box", "Field", "Row", "Book"];
const STATUSES: &[&str] = &[
    "ticking",
    "ticking",
    "ticking",
    "ticking",
    "normal",
    "paused",
    "opening",
    "closing",
    "key_down",
    "answered",
    "mouse_down",
    "mouse_enter",
    "mouse_leave",
    "mouse_held",
];
/// `@` stands for any of `NAMES`. Many of these can fault, which is part of what is tested.
const TILES: &[&str] = &[
    "forward(random(60))",
    "turn(random_between(-90, 90))",
    "x = -x * 0",
    "pen_down = true",
    "pen_color = #ff000060",
    "pen_color = #0000ff40\npen_down = true\nforward(3)",
    "brightness -= 0.3\nalpha -= 0.1",
    "trail_style = \"dots\"",
    "clear_pen_trails()",
    "scale_factor = random_between(0.5, 2)",
    "width = random(90)",
    "graphic = picture(\"dot\")",
    "color = hsb(random(360), 80, 90)",
    "characters = join(last_key, answer, key_is_down(\"a\"))",
    "n += timer + mouse_x",
    "World.timer = n",
    "if size(siblings) < 4:\n  friend = copy()",
    "if random(6) == 1:\n  erase()",
    "friend.erase()",
    "@.include(me)",
    "World.include(@)",
    "@.cursor += 0.5",
    "come_to_front()",
    "go_behind()",
    "World.shuffle_contents()",
    "Book.next_page()",
    "seen = [siblings, friend, job, [#123456, \"é\"]]",
    "append(seen, pick(siblings).b)",
    "job = pick(siblings).a",
    "do_after(b, random(6))",
    "do(job)",
    "stop_script(a)\nstart_script(a)",
    "start_all(b)",
    "pause_script(b)",
    "go()",
    "Bug.graphic = picture(\"dot\")\nBug.wear_away(@)",
    "look_like(Bug)\nflip_up_down()",
    "n += luminance_under + Knob.numeric_value\nthink(overlapping(@))",
    "vertices = [[n, 1], [2, 3]]\nKnob.max_value = random(9)",
    "Heat.add_at(me, n + 1)\nHeat.diffuse(0.3)\nturn(Heat.uphill(@))\nHeat.rows = random(6)",
    "print([n, friend, seen])",
];

fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len() as u64) as usize]
}

pub(crate) fn tile(random: &mut Random) -> String {
    pick(random, TILES).replace('@', pick(random, NAMES))
}

pub(crate) fn random_project(random: &mut Random) -> Document {
    let mut players = vec![json!({"name": "World", "width": 200, "length": 150})];
    for (name, kind) in NAMES.iter().zip(["sketch", "rectangle", "playfield", "holder", "book"]) {
        let scripts = ["a", "b"].map(|name| {
            let tiles: Vec<_> = (0..3).map(|_| tile(random)).collect();
            let status = pick(random, STATUSES);
            json!({"name": name, "status": status, "every": 1 + random.below(3), "tiles": tiles})
        });
        players.push(json!({
            "name": name, "kind": kind, "x": random.below(200), "y": random.below(150),
            "width": 90, "length": 90, "pen_down": random.below(2) == 0, "draggable": random.below(2) == 0,
            "variables": {"n": 0, "friend": {"player": null}, "job": {"script": "b", "of": name}, "seen": []},
            "scripts": scripts,
        }));
    }
    players.push(json!({"name": "Bug7", "sibling_of": "Bug", "in": pick(random, NAMES)}));
    players.push(json!({"name": "Knob", "kind": "slider", "x": 100, "y": 20, "width": 200}));
    players.push(
        json!({"name": "Heat", "kind": "grid", "x": 100, "y": 90, "width": 200, "length": 120}),
    );
    let pictures =
        json!({"dot": {"palette": {"o": "#000"}, "rows": ["oo", "o."], "center": [0, 1]}});
    open(
        json!({"ticktoys": 1, "seed": random.below(9), "players": players, "pictures": pictures})
            .to_string(),
    )
}

pub(crate) fn random_input(random: &mut Random) -> Input {
    let text = Text::new(pick(random, &["a", "left"])).unwrap();
    match random.below(10) {
        0 => Input::KeyDown(text),
        1 => Input::KeyUp(text),
        2 => Input::Line(text),
        3 | 4 => Input::ButtonDown,
        5 => Input::ButtonUp,
        6 => Input::Hold(Some(pick(random, NAMES).into())),
        7 => {
            Input::Run(format!("{}.{}", pick(random, NAMES), pick(random, &["copy()", "erase()"])))
        }
        _ => Input::Pointer(Point::new(random.fraction() * 200.0, random.fraction() * 150.0)),
    }
}

pub(crate) fn recording(document: Document) -> Simulator {
    let mut simulator = Simulator::new(document);
    simulator.set_recording(Recording {
        lists: true,
        trace: TraceLevel::Calls,
        trace_limit: 1_000,
    });
    simulator
}

/// A random project, some ticks into its run.
pub(super) fn under_way(random: &mut Random) -> Simulator {
    let mut simulator = recording(random_project(random));
    for _ in 0..random.below(12) {
        simulator.send(random_input(random));
        simulator.tick();
    }
    simulator
}

fn plot_for_a_tick(simulator: &mut Simulator) {
    let plot = plots::create(simulator.document(), "Plot".into(), Expr::Number(0.1), true);
    let mut document = simulator.document().clone();
    crate::edit::History::default().perform(&mut document, plot).unwrap();
    *simulator = recording(document);
    simulator.keep_plots();
    simulator.tick();
}

#[test]
fn a_saved_project_goes_on_exactly_where_it_was() {
    let mut files = String::new();
    for seed in 0..120 {
        println!("seed {seed}");
        let random = &mut Random::from_seed(seed);
        let mut straight = under_way(random);
        if seed % 10 == 0 {
            plot_for_a_tick(&mut straight);
        }
        let mut resumed = recording(reopened(straight.document()));
        files += &write_project(straight.document());
        for _ in 0..8 {
            let input = random_input(random);
            straight.send(input.clone());
            resumed.send(input);
            assert_eq!(resumed.tick(), straight.tick());
        }
        assert_same(resumed.document(), straight.document());
        // Any later moment can be made the start.
        let Document { present, start, .. } = straight.document().clone();
        if start.all_players().iter().all(|&id| !present.members(start[id].family).is_empty()) {
            reopened(&Document { start: present, ..Document::starting_at(start) });
        }
    }
    for key in crate::keys::state::KEYS.iter().map(|key| key.name) {
        assert!(files.contains(&format!("\n    \"{key}\": ")), "no run had “{key}” to save");
    }
    assert!(
        files.contains("\n        \"scripts\": [\n          {\n"),
        "no family lived only in a start"
    );
}

#[test]
fn the_digest_notices_a_planted_difference() {
    let world = open(CAR).present;
    let (root, car) = (world.root(), world.player_named("Car").unwrap());
    let drive = world.tickers().next().unwrap();
    let plants: [&dyn Fn(&mut World); 9] = [
        &|it| it[root].position.x = -0.0,
        &|it| it[car].heading = f64::from_bits(1),
        &|it| it[car].properties_mut().cursor = 2.0,
        &|it| it[root].trails.paint(0..1, 0, Color::BLACK),
        &|it| it.state_mut(drive).rest = 1,
        &|it| it.queues.fire_once_at(9, drive),
        &|it| it.put_into(root, car, Some(0)),
        &|it| it.devices.hovered = Some(car),
        &|it| it.random = Random::from_seed(2),
    ];
    for (index, plant) in plants.iter().enumerate() {
        let mut changed = world.clone();
        plant(&mut changed);
        assert!(changed.digest() != world.digest(), "difference {index} went unnoticed");
    }
}
