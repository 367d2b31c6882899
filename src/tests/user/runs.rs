//! Runs the simulated user on the product, and on planted faults to show that they are caught.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::{ACTIONS, Implementation, SIDE_EFFECTS, Tally, User, gestures};
use crate::edit::tests::moment::for_seeds;
use crate::format::write_project;
use crate::model::Document;
use crate::simulator::Session;
use crate::syntax::{self, Scope};

const SEEDS: u64 = 6;
const STEPS: usize = 200;
const LAST_ACTIONS: usize = 15;

/// An error holds the cause, the last actions, and the command that replays them.
fn run(seed: u64, steps: usize, implementation: Implementation) -> Result<Tally, String> {
    let mut user = User::new(seed, implementation);
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        for _ in 0..steps {
            user.step();
        }
        user.note("save at the end");
        user.save_and_open();
    }));
    let Err(panic) = outcome else { return Ok(user.tally) };
    let cause = panic.downcast_ref::<String>().map(String::as_str);
    let cause = cause.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default();
    let step = user.action_log.len();
    let numbered = (1..).zip(&user.action_log).map(|(number, line)| format!("{number:5} {line}\n"));
    let last: String = numbered.skip(step.saturating_sub(LAST_ACTIONS)).collect();
    Err(format!(
        "seed {seed} fails at step {step}: {cause}\n{last}Replay it with: \
         TICKTOYS_SEEDS={seed}..{} TICKTOYS_STEPS={step} cargo test --lib a_simulated_user",
        seed + 1
    ))
}

#[test]
fn a_simulated_user_does_everything_and_loses_nothing() {
    let steps = std::env::var("TICKTOYS_STEPS").map_or(STEPS, |steps| steps.parse().unwrap());
    let tallies = RefCell::new(Vec::new());
    for_seeds(SEEDS, |seed| match run(seed, steps, Implementation::REAL) {
        Ok(tally) => tallies.borrow_mut().push(tally),
        Err(failure) => panic!("{failure}"),
    });
    let tallies = tallies.into_inner();
    let names = ACTIONS.iter().map(|row| row.0).chain(gestures::KINDS.iter().map(|row| row.0));
    let total = |name| (name, tallies.iter().filter_map(|tally| tally.get(name)).sum());
    let totals: Tally = names.chain(SIDE_EFFECTS.iter().copied()).map(total).collect();
    println!("{} steps: {totals:#?}", tallies.len() * steps);
    // The replay of one seed need not try every action.
    if tallies.len() > 1 {
        let unused: Vec<_> = totals.iter().filter(|(_, count)| **count == 0).collect();
        assert!(unused.is_empty(), "these never took effect: {unused:?}");
    }
}

fn first_failure(implementation: Implementation) -> String {
    (0..SEEDS).find_map(|seed| run(seed, STEPS, implementation).err()).expect("it went unnoticed")
}

#[test]
fn a_planted_unsaved_field_is_caught() {
    // The faulty files still open with no warning and save to the same bytes.
    let write = |document: &Document| {
        let mut document = document.clone();
        document.present.copy_numbers.clear();
        write_project(&document)
    };
    let failure = first_failure(Implementation { write, ..Implementation::REAL });
    assert!(failure.contains("after saving and opening, the present differs"), "{failure}");
}

#[test]
fn a_planted_wrong_undo_is_caught_and_its_replay_fails_in_the_same_way() {
    let undo = |session: &mut Session| {
        let name = session.undo().unwrap()?;
        let world = session.world();
        let last = world.on_stage().last()?;
        let nudge = syntax::read_block(&mut Scope::of_player(world, last), "$x += 1e-9");
        session.run_as(world[last].name.clone(), nudge).unwrap();
        Some(name)
    };
    let implementation = Implementation { undo, ..Implementation::REAL };
    let failure = first_failure(implementation);
    assert!(failure.contains("after undo, the present differs"), "{failure}");

    let number_after = |label| {
        let (_, rest) = failure.rsplit_once(label).unwrap();
        rest.split(['.', ' ']).next().unwrap()
    };
    let (seed, steps) = (number_after("TICKTOYS_SEEDS="), number_after("TICKTOYS_STEPS="));
    let replayed = run(seed.parse().unwrap(), steps.parse().unwrap(), implementation);
    assert_eq!(replayed, Err(failure));
}
