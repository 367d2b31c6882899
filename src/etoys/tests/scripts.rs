//! Tiles mean here what they meant in Etoys.

use super::etoy::Player;
use super::*;

/// A car whose variable `n` is set to that value on each tick.
fn calculating(value: impl Fn(&Etoy, Player) -> Oop) -> Imported {
    let etoy = Etoy::new();
    let car = etoy.car(&[("n", "Number", Oop::Integer(0))]);
    etoy.ticking(car, &[etoy.assign(car, "n", ":", value(&etoy, car))]);
    Imported::whole(&etoy)
}

#[test]
fn a_row_of_operators_goes_by_precedence_however_it_is_nested() {
    for (row, value) in [
        ("10 - 3 - 2", 5),
        ("2 * 3 + 4", 10),
        ("12 / 2 * 3", 18),
        ("1 + 2 max: 4 - 2", 3),
        ("-7 \\\\ 2", 1),
    ] {
        let mut imported = calculating(|etoy, _| {
            let words: Vec<_> = row.split(' ').collect();
            let (pairs, [last]) = words.as_chunks() else { panic!("{row}") };
            let number = |word: &str| etoy.number(word.parse().unwrap());
            pairs
                .iter()
                .rfold(number(last), |rest, [left, sign]| etoy.send(number(left), sign, &[rest]))
        });
        imported.tick(1).holds(&[&format!("Car.n == {value}")]);
    }
}

#[test]
fn a_fraction_of_thousands_of_digits_keeps_its_value() {
    let etoy = Etoy::new();
    // Each is its last byte times a power of 256, plus a rest that is too small to matter.
    let large = |class, digits: usize, last| {
        etoy.bytes(class, &[vec![7; digits - 20], vec![0; 19], vec![last]].concat())
    };
    let fraction = |top, bottom| etoy.slots(heap::Class::Named("Fraction"), &[top, bottom]);
    let (minus, plus) = ("LargeNegativeInteger", "LargePositiveInteger");
    let speed = fraction(large(minus, 3_001, 5), large(plus, 3_000, 2));
    let small = fraction(Oop::Integer(1), large(plus, 3_000, 2));
    etoy.car(&[("speed", "Number", speed), ("small", "Number", small)]);
    Imported::whole(&etoy).holds(&["[Car.speed, Car.small] == [-5 * 256 / 2, 0]"]);
}

#[test]
fn plain_trigonometry_is_in_radians() {
    let quarter = std::f64::consts::FRAC_PI_2;
    for (function, argument) in [("sin", quarter), ("degreeSin", 90.0)] {
        let mut imported = calculating(|etoy, _| etoy.function(function, etoy.number(argument)));
        imported.tick(1).holds(&["Car.n == 1"]);
    }
}

#[test]
fn a_bearing_is_rounded() {
    let mut imported = calculating(|etoy, car| {
        let goal = etoy.player(etoy.morph("Morph", etoy.world, "Goal", [120, 50, 140, 70]), &[]);
        etoy.tell(car, "bearingTo:", &[etoy.naming(goal)])
    });
    // 30 across and 40 up is 36.87 degrees.
    imported.tick(1).holds(&["Car.n == 37"]);
}

#[test]
fn siblings_share_tiles_and_keep_their_own_values_statuses_and_rates() {
    let etoy = Etoy::new();
    let car = etoy.car(&[("x", "Number", Oop::Integer(2))]);
    let costume = etoy.morph("EllipseMorph", etoy.world, "Bus", [0, 280, 20, 300]);
    let bus = etoy.sibling(car, costume, &[Oop::Nil, Oop::Integer(3)]);
    let step = etoy.tell(car, "forward:", &[etoy.tell(car, "getX", &[])]);
    etoy.script(car, "turn", &[etoy.repeat(etoy.number(2.0), &[step])]);
    etoy.set_status(car, "turn", "ticking", 24);
    etoy.set_status(bus, "turn", "paused", 8);

    let mut imported = Imported::whole(&etoy);
    assert_eq!(imported.saved()["ticks_per_second"], 24);
    imported.holds(&["size(Car.siblings) == 2", r#"status(Bus.turn) == "paused""#]);
    imported.run("go()").tick(5).holds(&["[Car.y, Bus.y] == [200 + 6 * 4, 10 + 2 * 6]"]);
}

#[test]
fn a_scripted_player_keeps_its_name_and_one_that_is_only_named_waits_in_the_trash() {
    let etoy = Etoy::new();
    etoy.morph("Morph", etoy.world, "Car", [0, 0, 10, 10]);
    let (car, gone) = (etoy.car(&[]), etoy.morph("Morph", Oop::Nil, "Gone", [0, 0, 10, 10]));
    let gone = etoy.player(gone, &[("laps", "Number", Oop::Integer(7))]);
    etoy.ticking(car, &[etoy.assign(car, "x", ":", etoy.tell(gone, "getLaps", &[]))]);
    Imported::whole(&etoy).tick(1).holds(&["[Car.x, Car2.x, exists(Gone)] == [7, 5, false]"]);
}

#[test]
fn smalltalk_and_unknown_tiles_become_notes_and_the_rest_runs() {
    let etoy = sample();
    let bee = etoy.player(etoy.morph("Morph", etoy.world, "Bee", [0, 0, 10, 10]), &[]);
    etoy.ticking(
        bee,
        &[etoy.tell(bee, "followPath", &[]), etoy.tell(bee, "turn:", &[etoy.number(5.0)])],
    );
    let mut imported = Imported::of(&etoy);
    imported.tick(1).holds(&["[Bee.heading, Car.y] == [5, 205]"]);
    assert_eq!(
        imported.script("Bee", "run")["tiles"],
        json!(["# Not carried over from Etoys: followPath", "turn(5)"])
    );
    assert_eq!(imported.script("Car", "quit")["tiles"][2], "#   self exit");
    let [tile, smalltalk] = &imported.report[..] else { panic!("{:?}", imported.report) };
    assert!(tile.contains("followPath") && smalltalk.contains("“quit” is written in Smalltalk"));
}

#[test]
fn a_line_about_particles_runs_for_all_before_the_next_and_any_other_runs_once() {
    let etoy = Etoy::new();
    let field = etoy.morph("KedamaMorph", etoy.world, "Field", [0, 0, 200, 200]);
    let icon = etoy.morph("KedamaTurtleMorph", etoy.world, "Ant", [300, 0, 320, 20]);
    let column = |values: [f32; 2]| etoy.words("KedamaFloatArray", &values.map(f32::to_bits));
    let info = etoy.dictionary(&[("x", Oop::Integer(1)), ("y", Oop::Integer(2))]);
    let arrays = etoy.array(&[column([10.0, 99.0]), column([20.0, 30.0])]);
    let herd = etoy.object("KedamaTurtleVectorPlayer", &[("info", info), ("arrays", arrays)]);
    let ant = etoy.player(etoy.with(icon, &[("kedamaWorld", field)]), &[]);
    let ant = etoy.sibling(ant, ant.costume, &[herd]);
    let car = etoy.car(&[("runs", "Number", Oop::Integer(0)), ("sum", "Number", Oop::Integer(0))]);
    let tiles = [
        etoy.tell(ant, "forward:", &[etoy.number(2.0)]),
        etoy.assign(car, "runs", "Incr:", etoy.number(1.0)),
        etoy.assign(car, "sum", "Incr:", etoy.tell(ant, "getY", &[])),
    ];
    etoy.ticking(ant, &tiles);
    // A script that a Test calls is also the particles' own.
    etoy.script(ant, "step", &[etoy.tell(ant, "forward:", &[etoy.number(1.0)])]);
    etoy.script(car, "never", &[etoy.tell(ant, "step", &[])]);
    let advice = format::review::advice(Imported::whole(&etoy).simulator.world());
    assert_eq!(advice.iter().map(say).collect::<Vec<_>>(), [""; 0]);
    // They face east, so the second wraps. Kedama's y counts down.
    Imported::whole(&etoy)
        .tick(1)
        .holds(&["[Ant_particle2.x, Ant_particle3.x, Ant_particle2.y] == [12, 1, 80]"])
        .holds(&["[Car.runs, Car.sum] == [1, 50]"])
        .run("Ant.setTurtleCount(5)")
        .holds(&["size(Ant_particle.siblings) == 5"])
        .run("Ant.setTurtleCount(0)")
        .holds(&["size(Ant_particle.siblings) == 0"]);
}
