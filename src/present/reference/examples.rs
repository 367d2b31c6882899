//! Builds the reference's entries by parsing an example of each tile in a small project.

use serde_json::json;

use super::entry::{TileDoc, TileForm};
use crate::base::Message;
use crate::edit::Fragment;
use crate::format::read_project;
use crate::model::{Assignment, Expr, Kind, Operator, PlayerId, Slot, World};
use crate::present::layout::{operator_key, sentence};
use crate::present::palette::constructs::{CONSTRUCTS, ConstructRow};
use crate::present::tr;
use crate::present::wording::{help, synonyms, tile_key};
use crate::syntax::{self, Construct, Scope};
use crate::tiles::{self, Category, Tile};

/// The viewer has one of these for each of a player's own variables and scripts.
const OWN: &[(Category, &str, &str)] = &[
    (Category::Control, "drive()", "own-call"),
    (Category::Variables, "speed", "member"),
    (Category::Variables, "drive", "script"),
];
/// The viewer does not offer this, but removing a list's items leads to it.
const EMPTY_LIST: ConstructRow = (Category::Lists, "[]", "empty-list", Construct::List);

/// Every entry, sorted by category and then by form.
pub(crate) fn entries() -> Result<Vec<TileDoc>, Message> {
    let sample = Sample::new()?;
    let mut operators = Operator::ALL.to_vec();
    operators.sort_by_key(|operator| (operator.is_logic(), operator.is_comparison()));
    let mut entries: Vec<_> = (Assignment::ALL.iter().map(|&how| sample.assignment(how)))
        .chain(CONSTRUCTS.iter().chain([&EMPTY_LIST]).map(|row| sample.construct(row)))
        .chain(OWN.iter().map(|row| sample.own(row)))
        .chain(operators.into_iter().map(|operator| sample.operator(operator)))
        .chain(tiles::all().map(|(_, tile)| sample.built_in(tile)))
        .collect();
    entries.sort_by_key(|entry| (entry.category, entry.form));
    Ok(entries)
}

/// The example value for a construct's empty slot.
fn construct_filling(key: &str) -> &'static str {
    match key {
        "call" => "plan",
        "item" | "set-item" => "scores",
        "assign" => "n",
        _ => "obtrudes",
    }
}

/// The example value for a built-in tile's empty slot.
fn filling(slot: Slot) -> &'static str {
    match slot {
        Slot::PLAYER => "Ball",
        Slot::SCRIPT => "drive",
        Slot::BOOLEAN => "obtrudes",
        _ => "scores",
    }
}

/// A world with a Car that has variables and a script, a Ball, and one player of each kind.
pub(super) struct Sample(World);

impl Sample {
    pub(super) fn new() -> Result<Self, Message> {
        let car = json!({
            "name": "Car",
            "variables": { "speed": 5, "scores": [], "plan": { "script": null } },
            "scripts": [{ "name": "drive" }],
        });
        let kinds = Kind::ALL.iter().map(|&kind| json!({ "name": player_of(kind) }));
        let players: Vec<_> = kinds.chain([car, json!({ "name": "Ball" })]).collect();
        let project = json!({ "ticktoys": 1, "players": players }).to_string();
        Ok(Self(read_project(project.as_bytes())?.document.present))
    }

    fn construct(&self, &(category, text, key, construct): &ConstructRow) -> TileDoc {
        TileDoc { name: Some(construct.word()), ..self.unnamed(category, text, key) }
    }

    fn unnamed(&self, category: Category, text: &str, key: &str) -> TileDoc {
        TileDoc {
            name: None,
            help: help(&format!("construct-{key}")),
            synonyms: synonyms(&format!("construct-{key}")),
            ..self.entry(category, text.replace('?', construct_filling(key)))
        }
    }

    /// The entry stands for any variable or script, whatever its type.
    fn own(&self, &(category, text, key): &(Category, &str, &str)) -> TileDoc {
        let entry = self.unnamed(category, text, key);
        let gives = entry.gives.filter(|&slot| slot == Slot::SCRIPT).or(Some(Slot::Any));
        TileDoc { takes: Vec::new(), gives, ..entry }
    }

    fn built_in(&self, tile: &Tile) -> TileDoc {
        let arguments =
            tile.slots.iter().map(|&(slot, text)| if text == "?" { filling(slot) } else { text });
        let (form, text) = match (tile.property(), tile.gives) {
            (Some(_), _) => (TileForm::Property, tile.name.to_owned()),
            (None, gives) => (
                gives.map_or(TileForm::Command, |_| TileForm::Function),
                format!("{}({})", tile.name, Vec::from_iter(arguments).join(", ")),
            ),
        };
        let kinds =
            Vec::from_iter(Kind::ALL.iter().copied().filter(|&kind| (tile.is_offered_to)(kind)));
        let suits_a_car = kinds.contains(&Kind::Sketch) || kinds.contains(&Kind::Rectangle);
        let owner = kinds.iter().find(|&&kind| kind != Kind::World).or(kinds.first());
        let owner =
            owner.filter(|_| !suits_a_car).map_or("Car".to_owned(), |&kind| player_of(kind));
        TileDoc {
            name: Some(tile.name),
            form,
            wording: self.read(&owner, &text).1,
            takes: tile.slots.iter().map(|(slot, _)| *slot).collect(),
            repeats_last_slot: tile.repeats_last_slot,
            gives: tile.gives,
            is_read_only: tile.property().map(|property| !property.is_writable()),
            choices: tile.choices,
            kinds,
            help: help(&tile_key(tile.name)),
            synonyms: synonyms(&tile_key(tile.name)),
            ..self.entry(tile.category, text)
        }
    }

    fn operator(&self, operator: Operator) -> TileDoc {
        let [a, b] = if operator.is_logic() { ["true", "false"] } else { ["7", "2"] };
        TileDoc {
            name: Some(operator.word()),
            form: TileForm::Operator,
            help: help(&format!("operator-{}", operator_key(operator))),
            synonyms: synonyms(&format!("operator-{}", operator_key(operator))),
            ..self.entry(Category::Math, format!("{a} {} {b}", operator.word()))
        }
    }

    fn assignment(&self, how: Assignment) -> TileDoc {
        let entry = self.entry(Category::Variables, format!("speed {} 2", how.word()));
        match how.operator() {
            Some(operator) => {
                TileDoc { help: tr!("reference-change", sign = operator.word()), ..entry }
            }
            None => TileDoc { help: tr!("reference-set"), takes: vec![Slot::Any; 2], ..entry },
        }
    }

    /// An entry with the fields that follow from the script text alone.
    fn entry(&self, category: Category, text: String) -> TileDoc {
        let (scope, (fragment, wording)) = (self.scope("Car"), self.read("Car", &text));
        let (takes, gives) = match &fragment {
            Fragment::Lines(lines) => {
                (lines.iter().flat_map(|line| scope.line_slots(line, None)).collect(), None)
            }
            Fragment::Value(Expr::List(_)) => (vec![Slot::Any], Some(Slot::LIST)),
            Fragment::Value(value) => {
                let slots = (0..value.parts().len()).map(|index| scope.part_slot(value, index));
                (slots.collect(), Some(scope.gives(value)))
            }
        };
        TileDoc {
            name: None,
            category,
            form: TileForm::Construct,
            text,
            wording,
            takes,
            repeats_last_slot: matches!(fragment, Fragment::Value(Expr::List(_))),
            gives,
            is_read_only: None,
            choices: &[],
            kinds: Kind::ALL.to_vec(),
            help: String::new(),
            synonyms: String::new(),
        }
    }

    /// Parses a tile in that player's scope, and returns it with its wording.
    pub(super) fn read(&self, player: &str, text: &str) -> (Fragment, String) {
        let scope = self.scope(player);
        let fragment = match syntax::read_value(&scope, text) {
            Ok(value) => Fragment::Value(value),
            Err(_) => Fragment::Lines(syntax::read_block(&mut scope.clone(), text)),
        };
        let wording = sentence(scope, self.player(player), &fragment);
        (fragment, wording)
    }

    pub(super) fn scope(&self, player: &str) -> Scope<'_> {
        let mut scope = Scope::of_player(&self.0, self.player(player));
        scope.declare(&"n".into(), Slot::Any);
        scope
    }

    fn player(&self, name: &str) -> PlayerId {
        self.0.player_named(name).unwrap_or(self.0.root())
    }
}

/// "Book", for a book.
fn player_of(kind: Kind) -> String {
    let (first, rest) = kind.word().split_at(1);
    first.to_uppercase() + rest
}
