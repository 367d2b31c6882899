//! A player with very many scripts.

use serde_json::json;

use super::{open, value, with_players};
use crate::model::NAMES_PASSED;

#[test]
fn opening_and_compiling_go_through_the_scripts_only_a_few_times() {
    const COUNT: usize = 8_000;
    let script = |n: usize| match n + 1 {
        COUNT => json!({"name": format!("s{n}"), "tiles": ["return 0"]}),
        next => {
            let tiles =
                ["let it = me".to_owned(), format!("return it.s{next}() + sign(Car.n + n)")];
            json!({"name": format!("s{n}"), "tiles": tiles})
        }
    };
    let scripts: Vec<_> = (0..COUNT).map(script).collect();
    let car = json!({"name": "Car", "variables": {"n": 1}, "scripts": scripts});

    let before = NAMES_PASSED.get();
    let document = open(with_players(&car.to_string()));
    assert_eq!(value(&document.present, &format!("Car.s{}()", COUNT - 4)), "3");
    let passed = NAMES_PASSED.get() - before;
    assert!((COUNT..10 * COUNT).contains(&passed), "{passed}");
}
