//! Letting the user loose, on the product and on faulty copies of it.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::{ACTIONS, OCCASIONS, Product, Tally, User, gestures};
use crate::edit::tests::moment::for_seeds;
use crate::format::write_project;
use crate::model::Document;
use crate::simulator::Session;
use crate::syntax::{self, Scope};

const SEEDS: u64 = 6;
const STEPS: usize = 200;
const LAST_ACTIONS: usize = 15;

/// On failure it tells what went wrong, after what, and how to see it again.
fn session(seed: u64, steps: usize, product: Product) -> Result<Tally, String> {
    let mut user = User::new(seed, product);
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        (0..steps).for_each(|_| user.step());
        user.note("save at the end");
        user.save_and_open();
    }));
    let Err(panic) = outcome else { return Ok(user.tally) };
    let cause = panic.downcast_ref::<String>().map(String::as_str);
    let cause = cause.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default();
    let step = user.diary.len();
    let numbered = (1..).zip(&user.diary).map(|(number, line)| format!("{number:5} {line}\n"));
    let last: String = numbered.skip(step.saturating_sub(LAST_ACTIONS)).collect();
    Err(format!(
        "seed {seed} fails at step {step}: {cause}\n{last}Replay it with: \
         TICKTOYS_SEEDS={seed}..{} TICKTOYS_STEPS={step} cargo test --lib a_simulated_user",
        seed + 1
    ))
}

#[test]
fn a_simulated_user_does_everything_and_loses_nothing() {
    let steps = std::env::var("TICKTOYS_STEPS").map_or(STEPS, |it| it.parse().unwrap());
    let tallies = RefCell::new(Vec::new());
    for_seeds(SEEDS, |seed| match session(seed, steps, Product::REAL) {
        Ok(tally) => tallies.borrow_mut().push(tally),
        Err(failure) => panic!("{failure}"),
    });
    let tallies = tallies.into_inner();
    let names = ACTIONS.iter().map(|it| it.0).chain(gestures::KINDS.iter().map(|it| it.0));
    let total = |name| (name, tallies.iter().filter_map(|it| it.get(name)).sum());
    let totals: Tally = names.chain(OCCASIONS.iter().copied()).map(total).collect();
    println!("{} steps: {totals:#?}", tallies.len() * steps);
    // The replay of one seed need not meet everything.
    if tallies.len() > 1 {
        let vacuous: Vec<_> = totals.iter().filter(|(_, count)| **count == 0).collect();
        assert!(vacuous.is_empty(), "these never took effect: {vacuous:?}");
    }
}

fn first_failure(product: Product) -> String {
    (0..SEEDS).find_map(|seed| session(seed, STEPS, product).err()).expect("it went unnoticed")
}

#[test]
fn a_planted_unsaved_field_is_caught() {
    // Its files open with no warning and save to the same bytes.
    let write = |document: &Document| {
        let mut document = document.clone();
        document.present.copy_numbers.clear();
        write_project(&document)
    };
    let failure = first_failure(Product { write, ..Product::REAL });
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
    let product = Product { undo, ..Product::REAL };
    let failure = first_failure(product);
    assert!(failure.contains("after undo, the present differs"), "{failure}");

    let number_after = |label| {
        let (_, rest) = failure.rsplit_once(label).unwrap();
        rest.split(['.', ' ']).next().unwrap()
    };
    let (seed, steps) = (number_after("TICKTOYS_SEEDS="), number_after("TICKTOYS_STEPS="));
    let replayed = session(seed.parse().unwrap(), steps.parse().unwrap(), product);
    assert_eq!(replayed, Err(failure));
}
