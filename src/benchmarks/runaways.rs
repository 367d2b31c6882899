//! How long an endless loop around each tile takes to be stopped.

use std::collections::BTreeSet;

use super::Print;
use super::measuring::{cpu_seconds, open};
use crate::base::limits;
use crate::engine::{Engine, Report};
use crate::model::{Budget, Slot, Type, World};
use crate::syntax::{self, Scope};
use crate::tiles::{self, Behaviour, Tile};

const STAGE: &str = include_str!("../../benches/workloads/runaways.json");

/// Loop bodies that are costly in ways that no single tile with its usual arguments is.
const COMBINATIONS: &[&str] = &[
    "Bug.copy().erase()",
    "Bug.forward(50)\n  Bug.turn(91)",
    "Bug.forward(50)\n  Bug.turn(91)\n  Bug.clear_pen_trails()",
    "Bug.turn(1)\n  let it = Bug.overlaps_any(Bug)",
    "print(1 / 3)",
    "Label.numeric_value = 1 / 3",
    "check(1, 2)",
    "let it = 1e300 % 7",
    "let it = factorial(170)",
    "let it = [1, [2], 3]",
    "let it = long_list == reversed(long_list)",
    "let it = sorted(words(long_text))",
    "let it = long_list\n  it[1] = 0",
    "insert(long_list, 1, 0)\n  remove(long_list, 1)",
    "let it = Polygon.overlaps(Box)",
];

pub(super) fn run(print: Print<'_>) {
    let small = open(STAGE).present;
    let mut large = small.clone();
    assert!(run_lines(&mut large, "enlarge()").0.is_well());
    let empty_loop = seconds_to_stop(&small, "").expect("an endless loop runs away");
    let (mut rows, mut other_faults) = (Vec::new(), 0);
    for (stage, world, values) in
        [("small", &small, &[None][..]), ("large", &large, &[Some("long_text"), Some("long_list")])]
    {
        let of_tiles = tiles::all()
            .flat_map(|(_, tile)| values.iter().flat_map(move |&long| lines(world, tile, long)));
        let mixtures = COMBINATIONS.iter().map(|&line| line.to_owned());
        for line in of_tiles.chain(mixtures).collect::<BTreeSet<_>>() {
            match seconds_to_stop(world, &line) {
                Some(seconds) => rows.push((seconds, stage, line.replace("\n ", ";"))),
                None => other_faults += 1,
            }
        }
    }
    rows.sort_by(|a, b| b.0.total_cmp(&a.0));
    let (count, median) = (rows.len(), rows[rows.len() / 2].0);
    print(&format!(
        "an empty loop takes {empty_loop:.2} s, and the median of {count} {median:.2} s"
    ));
    print(&format!("{other_faults} more end with a fault of their own; these take over a second:"));
    print("seconds  times empty  stage  loop");
    for (seconds, stage, line) in rows.iter().take_while(|row| row.0 > 1.0) {
        print(&format!("{seconds:7.2} {:12.0}  {stage}  {line}", seconds / empty_loop));
    }
}

/// Each way of using a tile, with `long` in every slot that takes a text or a list.
fn lines(world: &World, tile: &Tile, long: Option<&str>) -> Vec<String> {
    let mut players = world.all_players()[1..].iter().map(|&id| &world[id]);
    let bug = world.player_named("Bug").map(|id| &world[id]);
    let receiver =
        bug.into_iter().chain(&mut players).find(|player| (tile.is_offered_to)(player.kind));
    let member =
        format!("{}.{}", receiver.map_or("World", |player| player.name.as_str()), tile.name);
    let argument = |&(slot, example): &(Slot, &str)| {
        let long = long.filter(|&name| match name {
            "long_text" => slot.takes(Type::Text),
            _ => slot.takes(Type::List),
        });
        let usual = match (example, slot) {
            ("?", Slot::PLAYER) => "Twin",
            ("?", Slot::SCRIPT) => "Bug.hello",
            ("?", _) => "long_list",
            _ => example,
        };
        long.unwrap_or(usual).to_owned()
    };
    let call = format!("{member}({})", Vec::from_iter(tile.slots.iter().map(argument)).join(", "));
    match &tile.behaviour {
        Behaviour::Property(property) if property.is_writable() => {
            vec![format!("let it = {member}"), format!("{member} = {member}")]
        }
        Behaviour::Property(_) => vec![format!("let it = {member}")],
        _ if tile.gives.is_some() => vec![format!("let it = {call}")],
        _ => vec![call],
    }
}

/// The time to reach the default step limit, extrapolated from a lower limit. `None` if the loop
/// ends with another fault.
fn seconds_to_stop(world: &World, body: &str) -> Option<f64> {
    let within = |steps: u64| {
        let mut world = world.clone();
        world.edit_definitions(|definitions| definitions.settings.step_limit = steps);
        let (report, seconds) = run_lines(&mut world, &format!("while true:\n  {body}"));
        let fault = report.faults.items.first().filter(|fault| fault.is_runaway)?;
        let share = report.steps.max(1) as f64 / limits::DEFAULT_STEPS as f64;
        Some(if fault.cause == Budget::exhausted().cause { seconds / share } else { seconds })
    };
    // The longer run reaches the limits on requests and players, which may end it sooner.
    within(100_000)
        .and_then(|seconds| if seconds > 1.0 { within(2_100_000) } else { Some(seconds) })
}

fn run_lines(world: &mut World, text: &str) -> (Report, f64) {
    let (root, mut report) = (world.root(), Report::default());
    let lines = syntax::read_block(&mut Scope::of_player(world, root), text);
    let seconds = cpu_seconds(|| report = Engine::default().run_immediate(world, root, &lines));
    (report, seconds)
}
