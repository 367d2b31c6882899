use super::moment::{Moment, for_seeds};
use super::running_project;
use crate::base::Random;
use crate::present::say;
use crate::simulator::Simulator;
use crate::tests::random_tiles::Maker;
use crate::tests::user::gestures;

const GESTURES: usize = 30;

/// Gives the gesture's name, unless it was refused.
fn perform_any(maker: &mut Maker, simulator: &mut Simulator) -> Option<String> {
    let (_, make) = maker.pick(gestures::KINDS);
    let gesture = make(maker, simulator.document()).ok()?;
    Some(say(&gesture.name)).filter(|_| simulator.perform(gesture).is_ok())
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
            assert_eq!(say(&simulator.undo().unwrap().unwrap()), *name);
            before.assert_is(simulator.document(), &format!("undoing “{name}”"));
        }
        assert_eq!(simulator.undo().unwrap(), None);
        for (name, after) in names.iter().zip(&moments[1..]) {
            assert_eq!(say(&simulator.redo().unwrap().unwrap()), *name);
            after.assert_is(simulator.document(), &format!("redoing “{name}”"));
        }
        while simulator.undo().unwrap().is_some() {}
        moments[0].assert_is(simulator.document(), "undoing all that was redone");
    });
}
