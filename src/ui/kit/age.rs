//! How long ago something was, in words.

use std::time::Duration;

use crate::present::tr;

pub(crate) fn ago(age: Duration) -> String {
    const DAY: u64 = 24 * 60;
    match age.as_secs() / 60 {
        0 => tr!("ago-moment"),
        minutes @ 1..60 => tr!("ago-minutes", count = minutes),
        minutes @ 60..DAY => tr!("ago-hours", count = minutes / 60),
        minutes => tr!("ago-days", count = minutes / DAY),
    }
}
