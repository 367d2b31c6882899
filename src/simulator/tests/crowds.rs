//! The figures that the lessons on crowds teach. Epidemic and Gas have smaller crowds here.

use super::*;

/// The example after its first tick, with `settings` run before it makes its crowd.
fn opened(json: &str, settings: &str) -> Simulator {
    let mut simulator = Simulator::new(read_project(json.as_bytes()).unwrap().document);
    simulator.send(Input::Run(settings.to_owned()));
    simulator.tick();
    simulator
}

#[track_caller]
fn number(simulator: &mut Simulator, text: &str) -> f64 {
    match simulator.watch(text) {
        Ok(PortableValue::Number(n)) => n,
        other => panic!("{text} is {other:?}"),
    }
}

/// A number of each sibling, read from the players themselves.
fn of_each(simulator: &mut Simulator, player: &str, member: &str) -> Vec<f64> {
    let count = number(simulator, &format!("size({player}.siblings)")) as usize;
    (1..=count).map(|i| number(simulator, &format!("{player}.siblings[{i}].{member}"))).collect()
}

/// With a longer reach, 600 people have about as many neighbours as the lesson's 10,000.
fn town(people: u32) -> Simulator {
    let json = include_str!("../../../projects/epidemic.json");
    opened(json, &format!("people = {people}\nreach = 8"))
}

/// The first ticks on which each of `shares` of the people are sick.
fn ticks_until_sick<const N: usize>(people: u32, shares: [f64; N]) -> [f64; N] {
    let mut town = town(people);
    shares.map(|share| {
        while number(&mut town, "sick / people") < share {
            assert!(town.world().tick < 2_000, "{share} of {people} never fell sick");
            town.tick();
        }
        town.world().tick as f64
    })
}

#[test]
fn the_sick_and_the_well_add_up() {
    let mut town = town(300);
    for _ in 0..4 {
        for _ in 0..50 {
            town.tick();
        }
        let days = of_each(&mut town, "Person", "days_sick");
        let sick = days.iter().filter(|&&it| it > 0.0).count() as f64;
        assert_eq!(days.len(), 300);
        assert_eq!([number(&mut town, "sick"), number(&mut town, "well")], [sick, 300.0 - sick]);
    }
    assert!(number(&mut town, "sick") > 1.0);
}

#[test]
fn the_epidemic_is_an_s_curve() {
    let [a, b, c, d, e] = ticks_until_sick(600, [0.2, 0.4, 0.6, 0.8, 0.99]);
    // On a logistic curve the first and the last fifth take 6 and 4 times as long as the middle.
    let (first, middle, last) = (a, c - b, e - d);
    assert!(first > 2.0 * middle && last > 2.0 * middle, "{first}, {middle}, {last}");
}

#[test]
fn the_epidemic_is_slower_in_a_sparser_town() {
    let ([dense], [sparse]) = (ticks_until_sick(600, [0.5]), ticks_until_sick(150, [0.5]));
    // A cough reaches a quarter as many, though fewer have to fall sick.
    assert!(sparse > 1.5 * dense, "{dense}, {sparse}");
}

/// The jar starts low, so that the piston soon settles.
fn jar(settings: &str) -> Simulator {
    opened(include_str!("../../../projects/gas.json"), &format!("height = 70\n{settings}"))
}

fn resting_height(settings: &str) -> f64 {
    let mut jar = jar(settings);
    let heights = (0..160).map(|_| {
        jar.tick();
        number(&mut jar, "Piston.bottom")
    });
    heights.collect::<Vec<_>>()[100..].iter().sum::<f64>() / 60.0
}

#[test]
fn half_the_particles_or_twice_the_weight_hold_the_piston_at_half_the_height() {
    // A particle that rises at u gives 2u every 2h / u ticks, and u² is speed² / 2 on average.
    // So the weight is carried at h = particles × speed² / (2 × weight).
    for (settings, expected) in [
        ("particles = 600", 96.0),
        ("particles = 300", 48.0),
        ("particles = 600\nweight = 400", 48.0),
    ] {
        let height = resting_height(settings);
        assert!((height / expected - 1.0).abs() < 0.12, "{settings}: {height}");
    }
}

#[test]
fn no_particle_leaves_the_jar_under_the_heaviest_weight() {
    let mut jar = jar("particles = 200\nweight = 600");
    for _ in 0..60 {
        jar.tick();
    }
    let top = number(&mut jar, "Piston.top");
    assert!(of_each(&mut jar, "Particle", "x").iter().all(|x| (0.0..=300.0).contains(x)));
    assert!(of_each(&mut jar, "Particle", "y").iter().all(|y| (0.0..top).contains(y)));
}

#[test]
#[ignore = "20 runs of 500 ticks take over 10 seconds in a debug build"]
fn with_scent_food_comes_home_faster_on_each_of_ten_seeds() {
    let document = read_project(include_bytes!("../../../projects/ants.json")).unwrap().document;
    let food = |seed, scent| {
        let mut colony = Simulator::new(document.clone());
        colony.reseed(seed);
        colony.send(Input::Run(format!("Strength.numeric_value = {scent}")));
        for _ in 0..500 {
            colony.tick();
        }
        number(&mut colony, "Nest.food")
    };
    for seed in 1..=10 {
        let (with, without) = (food(seed, 40), food(seed, 0));
        assert!(with > 1.25 * without && without > 0.0, "seed {seed}: {with}, {without}");
    }
}
