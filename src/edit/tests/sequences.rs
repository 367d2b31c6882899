//! Random sequences of gestures are undone and redone exactly.

use super::moment::{Moment, for_seeds};
use super::running_project;
use crate::base::Random;
use crate::present::say;
use crate::simulator::Session;
use crate::tests::random_tiles::Generator;
use crate::tests::user::gestures;

const GESTURES: usize = 30;

/// Returns the gesture's name, unless it was refused.
fn perform_any(generator: &mut Generator, session: &mut Session) -> Option<String> {
    let (_, make) = generator.pick(gestures::KINDS);
    let gesture = make(generator, session.document()).ok()?;
    Some(say(&gesture.name)).filter(|_| session.perform(gesture).is_ok())
}

#[test]
fn any_gestures_are_undone_and_redone_exactly() {
    for_seeds(4, |seed| {
        let (mut generator, mut session) = (Generator(Random::from_seed(seed)), running_project());
        let (mut moments, mut names) =
            (vec![Moment::of_round_tripped(session.document())], Vec::new());
        while names.len() < GESTURES {
            match perform_any(&mut generator, &mut session) {
                Some(name) => {
                    names.push(name);
                    moments.push(Moment::of_round_tripped(session.document()));
                }
                None => moments[names.len()].assert_is(session.document(), "a refusal"),
            }
        }
        for (name, before) in names.iter().zip(&moments).rev() {
            assert_eq!(say(&session.undo().unwrap().unwrap()), *name);
            before.assert_is(session.document(), &format!("undoing “{name}”"));
        }
        assert_eq!(session.undo().unwrap(), None);
        for (name, after) in names.iter().zip(&moments[1..]) {
            assert_eq!(say(&session.redo().unwrap().unwrap()), *name);
            after.assert_is(session.document(), &format!("redoing “{name}”"));
        }
        while session.undo().unwrap().is_some() {}
        moments[0].assert_is(session.document(), "undoing all that was redone");
    });
}
