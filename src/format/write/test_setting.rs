//! Changes one key of an attached test, and leaves the others as they are in the file.

use serde_json::Value as Json;

use crate::format::input::InputSchedule;
use crate::keys::{Key, test};
use crate::model::{AttachedTest, When};

#[derive(Clone, Debug)]
pub(crate) enum TestSetting {
    Ticks(u64),
    When(When),
    /// A goal's, as script text.
    Condition(String),
    Hint(String),
    /// With how many seeds it is run. A single try has the project's own.
    Tries(u64),
    Input(InputSchedule),
}

impl TestSetting {
    pub(crate) fn apply_to(self, test: &mut AttachedTest) {
        let (key, value) = match self {
            Self::Ticks(ticks) => (test::TICKS, Some(ticks.into())),
            Self::When(when) => (test::WHEN, Some(when.word().into())),
            Self::Condition(text) => (test::GOAL, Some(text.into())),
            Self::Hint(text) => (test::HINT, (!text.trim().is_empty()).then(|| text.into())),
            Self::Tries(count) => {
                put(test, test::SEED, None);
                (test::SEEDS, (count > 1).then(|| count.into()))
            }
            Self::Input(input) => (test::INPUT, input.first_tick().map(|_| input.write())),
        };
        put(test, key, value);
    }
}

fn put(test: &mut AttachedTest, key: Key, value: Option<Json>) {
    // A typed file may have the key in another letter case.
    test.stored.retain(|written, _| !key.is(written) || (written == key.name && value.is_some()));
    test.stored.extend(value.map(|value| (key.name.to_owned(), value)));
}
