//! The projects that are built into the program.

mod catalogue;
#[cfg(test)]
mod translation_tests;

use self::catalogue::{Catalogue, replace_words};
use crate::base::Message;
use crate::format::{Opened, read_project};
use crate::present::Language;

pub(crate) struct Example {
    /// Its path under `projects`, without the extension.
    pub id: &'static str,
    /// The heading that it is shown under.
    pub group: &'static str,
    /// The tick after which its stage is shown in the gallery.
    pub pictured_tick: u32,
    /// The project in English.
    pub json: &'static str,
    /// Its names and texts in the other languages.
    catalogue: &'static str,
}

impl Example {
    /// The project in this thread's language.
    pub(crate) fn open(&self) -> Result<Opened, Message> {
        read_project(self.translated().as_deref().unwrap_or(self.json).as_bytes())
    }

    /// The key of one of its messages, such as `lesson-control-door`.
    pub(crate) fn key(&self, prefix: &str) -> String {
        format!("{prefix}-{}", self.id.replace('/', "-"))
    }

    fn translated(&self) -> Option<String> {
        let language = Some(Language::current()).filter(|&it| it != Language::ENGLISH)?;
        let catalogue = Catalogue::read(self.catalogue, language)?;
        let mut project = serde_json::from_str(self.json).ok()?;
        replace_words(&mut project, &mut |words| catalogue.translation(words));
        Some(project.to_string())
    }
}

macro_rules! examples {
    ($($group:literal: [$($id:literal @ $tick:literal,)+],)+) => {
        &[$($(Example {
            id: $id,
            group: $group,
            pictured_tick: $tick,
            json: include_str!(concat!("../../../projects/", $id, ".json")),
            catalogue: include_str!(concat!("../../../assets/examples/", $id, ".json")),
        }),+),+]
    };
}

/// In the order in which to try them.
pub(crate) static EXAMPLES: &[Example] = examples![
    "first": [
        "drive-a-car" @ 0,
        "polygons" @ 110,
        "robot-car" @ 0,
        "random-race" @ 150,
        "great-race" @ 45,
    ],
    "science": [
        "flip-book" @ 25,
        "speed" @ 12,
        "lunar-lander" @ 9,
        "spring" @ 92,
        "salmon" @ 50,
    ],
    "stories": [
        "joke" @ 50,
        "story-book" @ 95,
        "quiz" @ 0,
    ],
    "games": [
        "catch" @ 95,
        "platforms" @ 0,
        "pong" @ 20,
    ],
    "crowds": [
        "epidemic" @ 1,
        "gas" @ 12,
        "ants" @ 90,
    ],
    "programs": [
        "bowling" @ 0,
        "adventure" @ 1,
        "thud" @ 0,
        "invaders" @ 92,
    ],
    "control": [
        "control/three-ways" @ 0,
        "control/five-scripts" @ 0,
        "control/add-and-mult" @ 0,
        "control/stop-itself" @ 0,
        "control/pause-and-stop" @ 0,
        "control/fires-per-tick" @ 0,
        "control/door" @ 0,
        "control/counted-ticker" @ 0,
        "control/two-tyres" @ 0,
    ],
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::PortableValue;
    use crate::simulator::Simulator;
    use crate::tests::sources::files;

    #[test]
    fn every_project_is_listed_and_has_a_test() {
        let mut listed: Vec<_> = (EXAMPLES.iter())
            .flat_map(|it| [format!("{}.json", it.id), format!("{}.test.json", it.id)])
            .collect();
        listed.sort();
        // A project may have more tests, each named `project-what.test.json`.
        let is_further_test = |path: &String| {
            path.ends_with(".test.json")
                && !listed.contains(path)
                && EXAMPLES.iter().any(|it| path.starts_with(&format!("{}-", it.id)))
        };
        let paths = files("projects", ".json").into_iter().map(|(path, _)| path);
        let found: Vec<_> = paths.filter(|path| !is_further_test(path)).collect();
        assert_eq!(listed, found);
    }

    #[test]
    fn each_opens_with_no_warning() {
        for Example { id, json, .. } in EXAMPLES {
            let opened = read_project(json.as_bytes()).unwrap();
            assert_eq!(opened.warnings, [], "{id}");
        }
    }

    fn seeded(id: &str) -> impl Fn(u64) -> Simulator {
        let example = EXAMPLES.iter().find(|it| it.id == id).unwrap();
        let document = read_project(example.json.as_bytes()).unwrap().document;
        move |seed| {
            let mut simulator = Simulator::new(document.clone());
            simulator.reseed(seed);
            simulator
        }
    }

    #[test]
    fn over_twenty_seeds_the_salmon_ends_in_darker_water_than_the_random_walker() {
        let pond = seeded("salmon");
        let lead = |seed| {
            let mut simulator = pond(seed);
            for _ in 0..200 {
                simulator.tick();
            }
            match simulator.watch("Minnow.light - Salmon.light") {
                Ok(PortableValue::Number(lead)) => lead,
                other => panic!("{other:?}"),
            }
        };
        // The water's brightness spans 64. Two random walkers would differ by about nothing.
        let mean = (1..=20).map(lead).sum::<f64>() / 20.0;
        assert!(mean > 16.0, "{mean}");
    }

    #[test]
    fn the_seed_decides_who_wins_the_random_race() {
        let race = seeded("random-race");
        let winner = |seed| {
            let mut simulator = race(seed);
            // Even at a speed of 1, the 490 steps take only 1,470 ticks.
            for _ in 0..1471 {
                if simulator.has_work() {
                    simulator.tick();
                }
            }
            assert_eq!(simulator.watch("player(winner).x > 720"), Ok(PortableValue::Boolean(true)));
            simulator.watch("winner")
        };
        let winners: Vec<_> = (1..=8).map(winner).collect();
        assert_eq!(winners, (1..=8).map(winner).collect::<Vec<_>>());
        assert!(winners.iter().any(|it| *it != winners[0]));
    }
}
