//! Each test builds the Etoys project that it imports.

mod budget;
mod etoy;
mod heap;
mod linking;
mod other_morphs;
mod refusals;
mod scripts;
mod smalltalk;
mod sounds;
mod stage;
mod text_styles;

use etoy::{Etoy, TRUE};
use heap::Oop;
use serde_json::{Value as Json, json};

use crate::base::Message;
use crate::format::{self, Opened};
use crate::model::Input;
use crate::present::{Language, say};
use crate::simulator::Simulator;

/// A car that drives up by 5 a tick, with a script in Smalltalk, a sketch, a text and a book.
fn sample() -> Etoy {
    let etoy = Etoy::new();
    let car = etoy.car(&[("speed", "Number", Oop::Integer(5))]);
    let drive = etoy.tell(car, "forward:", &[etoy.tell(car, "getSpeed", &[])]);
    let is_low = etoy.send(etoy.tell(car, "getY", &[]), "<", &[etoy.number(250.0)]);
    etoy.ticking(car, &[etoy.test(is_low, &[drive], &[etoy.tell(car, "hide", &[])])]);
    let source = [("isTextuallyCoded", TRUE), ("lastSourceString", etoy.text("quit\r\tself exit"))];
    etoy.with(etoy.script(car, "quit", &[]), &source);
    stage::sketch(&etoy, etoy.form([2, 1, 16], etoy.words("Bitmap", &[0x7c00_0001])));
    stage::text(&etoy, etoy.world, "Title", "Drive!");
    stage::book(&etoy);
    etoy
}

/// `sample` as a file, for the tests of the window and of the command line.
pub(crate) fn sample_file() -> Vec<u8> {
    sample().file()
}

fn import(file: &[u8]) -> Result<Opened, Message> {
    super::import(file, "")
}

#[test]
fn an_import_is_saved_the_same_in_every_language() {
    let saved_in = |language: Language| {
        let _speaking = language.set_scoped();
        format::write_project(&import(&sample_file()).unwrap().document)
    };
    let english = saved_in(Language::ENGLISH);
    assert!(english.contains("Smalltalk, which does not run here"));
    for language in Language::all() {
        assert_eq!(saved_in(language), english, "{}", language.code());
    }
}

struct Imported {
    simulator: Simulator,
    report: Vec<String>,
}

impl Imported {
    /// Imports, saves and reopens, so that the tests also show that everything imported is saved.
    fn of(etoy: &Etoy) -> Self {
        let Opened { document, warnings, .. } =
            import(&etoy.file()).map_err(|error| say(&error)).unwrap();
        let saved = format::read_project(format::write_project(&document).as_bytes()).unwrap();
        Self {
            simulator: Simulator::new(saved.document),
            report: warnings.iter().map(say).collect(),
        }
    }

    fn whole(etoy: &Etoy) -> Self {
        let imported = Self::of(etoy);
        assert_eq!(imported.report, [""; 0]);
        imported
    }

    fn tick(&mut self, count: usize) -> &mut Self {
        for _ in 0..count {
            assert!(self.simulator.tick().faults.items.is_empty());
        }
        self
    }

    fn run(&mut self, line: &str) -> &mut Self {
        self.simulator.send(Input::Run(line.to_owned()));
        self.tick(1)
    }

    /// Each claim is script text that must be true.
    #[track_caller]
    fn holds(&mut self, claims: &[&str]) -> &mut Self {
        for claim in claims {
            let mut value =
                |text| self.simulator.watch(text).map(|value| format::write_portable_value(&value));
            let (outcome, left) = (value(claim), value(claim.split(" == ").next().unwrap()));
            assert_eq!(outcome.map_err(|error| say(&error)), Ok(json!(true)), "{claim}: {left:?}");
        }
        self
    }

    fn saved(&self) -> Json {
        format::write_project(self.simulator.document()).parse().unwrap()
    }

    fn script(&self, player: &str, script: &str) -> Json {
        let named = |list: &Json, name| {
            list.as_array().unwrap().iter().find(|entry| entry["name"] == name).unwrap().clone()
        };
        named(&named(&self.saved()["players"], player)["scripts"], script)
    }
}
