use super::moment::{Moment, for_seeds};
use super::{gestures, running_project};
use crate::base::Random;
use crate::present::say;
use crate::simulator::Simulator;
use crate::tests::random_tiles::Maker;

const GESTURES: usize = 30;

/// Gives the gesture's name, unless all of it was refused.
fn perform_any(maker: &mut Maker, simulator: &mut Simulator) -> Option<String> {
    let parts = gestures::any(maker, simulator.document()).into_iter().flatten();
    let done = parts.filter_map(|it| Some(say(&it.name)).filter(|_| simulator.perform(it).is_ok()));
    done.reduce(|first, _| first)
}

#[test]
fn any_gestures_are_undone_and_redone_exactly() {
    for_seeds(4, |seed| {
        let (mut maker, mut simulator) = (Maker(Random::from_seed(seed)), running_project());
        let (mut moments, mut names) = (vec![Moment::of_sound(simulator.document())], Vec::new());
        while names.len() < GESTURES {
            match perform_any(&mut maker, &mut simulator) {
                Some(name) => {
                    names.push(name);
                    moments.push(Moment::of_sound(simulator.document()));
                }
                None => moments[names.len()].assert_is(simulator.document(), "a refusal"),
            }
        }
        for (name, before) in names.iter().zip(&moments).rev() {
            assert_eq!(say(&simulator.undo().unwrap()), *name);
            before.assert_is(simulator.document(), &format!("undoing “{name}”"));
        }
        assert_eq!(simulator.undo(), None);
        for (name, after) in names.iter().zip(&moments[1..]) {
            assert_eq!(say(&simulator.redo().unwrap()), *name);
            after.assert_is(simulator.document(), &format!("redoing “{name}”"));
        }
        while simulator.undo().is_some() {}
        moments[0].assert_is(simulator.document(), "undoing all that was redone");
    });
}

#[test]
fn gestures_undo_and_ticks_in_any_order_leave_a_project_that_opens() {
    for_seeds(4, |seed| {
        let (mut maker, mut simulator) = (Maker(Random::from_seed(seed)), running_project());
        for _ in 0..2 * GESTURES {
            match maker.below(10) {
                0 | 1 if simulator.world().all_players().len() < 40 => _ = simulator.tick(),
                2 => (0..=maker.below(4)).for_each(|_| _ = simulator.undo()),
                3 => (0..=maker.below(4)).for_each(|_| _ = simulator.redo()),
                _ => _ = perform_any(&mut maker, &mut simulator),
            }
            Moment::of_sound(simulator.document());
        }
    });
}
