//! The tiles that a player's viewer offers.

use unicode_normalization::UnicodeNormalization;

use super::constructs::{CONSTRUCTS, ConstructRow};
use super::layout::{operator_key, sentence};
use super::wording::{help, tile_key};
use crate::base::{Message, Name, message};
use crate::edit::{Piece, literal_for};
use crate::model::{
    Binding, Expr, Kind, Line, Operator, PlayerId, Slot, TileId, VariableId, World,
};
use crate::syntax::{self, Scope};
use crate::tiles::{self, Behaviour, Category, Tile};

pub(crate) struct Section {
    pub title: Message,
    pub offers: Vec<Offer>,
    /// What the person can add to it.
    pub adds: Option<Addable>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Addable {
    Variable,
    Script,
    Sound,
}

#[derive(Clone)]
pub(crate) struct Offer {
    pub piece: Piece,
    pub help: String,
    /// Where its live value is.
    pub readout: Option<Readout>,
    /// The variable or script that it is of.
    pub own: Option<Name>,
    /// Its permanent name, unless it is of a variable or a script.
    pub tile: Option<&'static str>,
    /// The word for it in script text.
    word: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Readout {
    Property(TileId),
    Variable(VariableId),
}

pub(crate) fn sections(world: &World, me: PlayerId, category: Category) -> Vec<Section> {
    let palette = Palette { scope: Scope::of_player(world, me), kind: world[me].kind };
    let section = |title, offers| Section { title, offers, adds: None };
    let scripts = |offers| Section {
        adds: Some(Addable::Script),
        ..section(message!("section-scripts"), offers)
    };
    let variables =
        |title, offers| Section { adds: Some(Addable::Variable), ..section(title, offers) };
    let (built_in, constructs) =
        (palette.builtins(|tile| tile.category == category), palette.constructs(category));
    let mut sections = match category {
        Category::Basic => {
            let named = |names: &[&str]| {
                names
                    .iter()
                    .flat_map(|name| palette.builtins(|it| it.name == *name))
                    .collect::<Vec<_>>()
            };
            let commands: &[_] = match palette.kind {
                Kind::World => &["clear_pen_trails", "print"],
                Kind::Book => &["next_page", "previous_page"],
                Kind::Grid => &["add_at", "diffuse", "decay", "fill"],
                _ => &["forward", "turn"],
            };
            let values = [
                named(specialities(palette.kind)),
                named(&["x", "y", "heading", "timer", "characters"]),
                palette.variables(),
                named(&["pen_down"]),
            ];
            vec![
                section(message!("section-commands"), named(commands)),
                variables(message!("section-live-values"), values.concat()),
                section(
                    message!("section-tests"),
                    [
                        palette.constructs(Category::Control)[..1].to_vec(),
                        named(&["color_sees", "overlaps", "obtrudes", "key_is_down"]),
                    ]
                    .concat(),
                ),
                scripts(palette.calls()),
            ]
        }
        Category::Variables => {
            let (lines, values) =
                constructs.into_iter().partition(|it| matches!(it.piece, Piece::Lines(_)));
            vec![
                variables(message!("section-variables"), palette.variables()),
                section(message!("section-local-names"), lines),
                section(message!("section-plain-values"), values),
                section(message!("section-scripts-as-values"), palette.script_values()),
            ]
        }
        Category::Math => {
            let operators = |wanted: fn(Operator) -> bool| palette.operators(wanted);
            let (not, negate) = constructs.split_at(1);
            vec![
                section(
                    message!("section-arithmetic"),
                    [&operators(|it| !it.is_logic() && !it.is_comparison()), negate].concat(),
                ),
                section(message!("section-comparing"), operators(Operator::is_comparison)),
                section(message!("section-logic"), [&operators(Operator::is_logic), not].concat()),
                section(message!("section-functions"), built_in),
            ]
        }
        _ => {
            let (commands, values): (Vec<_>, Vec<_>) =
                built_in.into_iter().partition(|it| matches!(it.piece, Piece::Lines(_)));
            let (live, functions) = values.into_iter().partition(|it| it.readout.is_some());
            let title = if category == Category::Control {
                message!("section-tests-and-loops")
            } else {
                message!("section-lists")
            };
            vec![
                section(title, constructs),
                section(message!("section-commands"), commands),
                section(message!("section-live-values"), live),
                section(message!("section-functions"), functions),
            ]
        }
    };
    if category == Category::Sensing {
        // `color sees` and `overlaps` are what people come here for.
        sections.reverse();
    }
    if category == Category::Sound {
        let title = message!("section-own-sounds");
        sections.push(Section { adds: Some(Addable::Sound), ..section(title, Vec::new()) });
    }
    sections.retain(|section| !section.offers.is_empty() || section.adds.is_some());
    sections
}

/// The values that a kind of player is mostly there for.
fn specialities(kind: Kind) -> &'static [&'static str] {
    match kind {
        Kind::Slider => &["numeric_value", "min_value", "max_value"],
        Kind::Joystick => &["left_right", "up_down"],
        Kind::Holder => &["cursor", "player_at_cursor"],
        Kind::Book => &["page_number"],
        Kind::Grid => &["value_at", "uphill", "total", "columns", "rows", "max_value"],
        Kind::Text => &["numeric_value"],
        Kind::Star => &["points"],
        Kind::Sector => &["sector_angle"],
        Kind::Watcher => &["following"],
        _ => &[],
    }
}

/// Every tile whose words, name or help has all the words of `query`, the likeliest first.
pub(crate) fn search(world: &World, me: PlayerId, query: &str) -> Vec<Offer> {
    let palette = Palette { scope: Scope::of_player(world, me), kind: world[me].kind };
    let everything = [
        palette.variables(),
        palette.calls(),
        palette.builtins(|_| true),
        palette.operators(|_| true),
    ]
    .into_iter()
    .chain(Category::ALL.iter().map(|&it| palette.constructs(it)))
    .chain([palette.script_values()])
    .flatten();
    let query = folded(query);
    let rank = |offer: &Offer| {
        let shown = sentence(palette.scope.clone(), me, &offer.piece);
        let words = folded(&format!("{shown} {}", offer.word));
        let has_all = |has: &dyn Fn(&str) -> bool| query.split_whitespace().all(has);
        [
            folded(&offer.word) == query.trim(),
            has_all(&|wanted| words.split_whitespace().any(|word| word == wanted)),
            has_all(&|wanted| words.split_whitespace().any(|word| word.starts_with(wanted))),
            has_all(&|wanted| words.contains(wanted)),
            has_all(&|wanted| wanted.len() > 2 && folded(&offer.help).contains(wanted)),
        ]
        .iter()
        .position(|matches| *matches)
    };
    let mut found: Vec<_> = everything.filter_map(|offer| Some((rank(&offer)?, offer))).collect();
    found.sort_by_key(|(rank, _)| *rank);
    found.into_iter().map(|(_, offer)| offer).collect()
}

/// Without capitals and accents, which a child who is searching may leave out.
fn folded(text: &str) -> String {
    // The stroke through ≠ is a combining mark too, but comes after these.
    let is_accent = |it: &char| ('\u{300}'..='\u{333}').contains(it);
    text.to_lowercase().replace('ß', "ss").nfd().filter(|it| !is_accent(it)).nfc().collect()
}

/// A tile for each permanent name, whatever kind of player it is for.
pub(crate) fn every_tile(world: &World, me: PlayerId, category: Category) -> Vec<Offer> {
    let palette = Palette { scope: Scope::of_player(world, me), kind: world[me].kind };
    let mut offers = palette.constructs(category);
    offers.dedup_by_key(|it| it.tile);
    offers.extend(palette.operators(|_| true).into_iter().filter(|_| category == Category::Math));
    offers.extend(palette.of_any_kind(|tile| tile.category == category));
    offers
}

struct Palette<'a> {
    scope: Scope<'a>,
    kind: Kind,
}

impl Offer {
    fn new(piece: Piece, word: &str, key: &str) -> Self {
        Self { piece, help: help(key), readout: None, own: None, tile: None, word: word.to_owned() }
    }

    fn of(self, tile: &'static str) -> Self {
        Self { tile: Some(tile), ..self }
    }

    fn of_own(piece: Piece, name: &Name, key: &str) -> Self {
        Self { own: Some(name.clone()), ..Self::new(piece, name, key) }
    }
}

impl Palette<'_> {
    fn builtins(&self, is_wanted: impl Fn(&Tile) -> bool) -> Vec<Offer> {
        self.of_any_kind(|tile| (tile.is_offered_to)(self.kind) && is_wanted(tile))
    }

    fn of_any_kind(&self, is_wanted: impl Fn(&Tile) -> bool) -> Vec<Offer> {
        let offer = |(id, tile): (TileId, &Tile)| {
            let member = Expr::member(Expr::Me, tile.name.into(), Binding::Builtin(id));
            let example = |(_, text): &(Slot, &str)| syntax::read_value_or_keep(&self.scope, text);
            let call = Expr::call(member.clone(), tile.slots.iter().map(example).collect());
            let piece = match (&tile.behaviour, tile.gives) {
                (Behaviour::Property(_), _) => Piece::Value(member),
                (_, None) | (Behaviour::Action(_), Some(Slot::PLAYER)) => {
                    Piece::line(Line::Command(call))
                }
                _ => Piece::Value(call),
            };
            Offer {
                readout: tile.property().map(|_| Readout::Property(id)),
                ..Offer::new(piece, tile.name, &tile_key(tile.name)).of(tile.name)
            }
        };
        tiles::all().filter(|(_, tile)| is_wanted(tile)).map(offer).collect()
    }

    fn constructs(&self, category: Category) -> Vec<Offer> {
        let offer = |&(_, text, key, construct): &ConstructRow| {
            let piece = match syntax::read_value(&self.scope, text) {
                Ok(call @ Expr::Call { .. }) => Piece::line(Line::Command(call)),
                Ok(value) => Piece::Value(value),
                Err(_) => Piece::Lines(syntax::read_block(&mut self.scope.clone(), text)),
            };
            let word = text.split(' ').next().filter(|it| it.chars().all(char::is_alphabetic));
            Offer::new(piece, word.unwrap_or(key), &format!("construct-{key}")).of(construct.word())
        };
        CONSTRUCTS.iter().filter(|(of, ..)| *of == category).map(offer).collect()
    }

    fn operators(&self, is_wanted: fn(Operator) -> bool) -> Vec<Offer> {
        let offer = |operator: Operator| {
            let operand = |n| if operator.is_logic() { Expr::Empty } else { Expr::Number(n) };
            let tile = Expr::binary(operand(1.0), operator, operand(2.0));
            Offer::new(
                Piece::Value(tile),
                operator.word(),
                &format!("operator-{}", operator_key(operator)),
            )
            .of(operator.word())
        };
        Operator::ALL.iter().copied().filter(|&it| is_wanted(it)).map(offer).collect()
    }

    fn variables(&self) -> Vec<Offer> {
        let variables = self.scope.definition(self.scope.family).live_variables();
        let offer = |id, name: &Name| Offer {
            readout: Some(Readout::Variable(id)),
            ..Offer::of_own(Piece::Value(own(name)), name, "construct-member")
        };
        variables.map(|(id, variable)| offer(id, &variable.name)).collect()
    }

    fn calls(&self) -> Vec<Offer> {
        let scripts = self.scope.definition(self.scope.family).live_scripts();
        let calls = scripts.map(|(_, script)| {
            let call = Expr::call(
                own(&script.name),
                script.parameters.iter().map(|it| literal_for(it.slot)).collect(),
            );
            let piece = if script.answers() {
                Piece::Value(call)
            } else {
                Piece::line(Line::Command(call))
            };
            Offer::of_own(piece, &script.name, "construct-own-call")
        });
        calls.collect()
    }

    fn script_values(&self) -> Vec<Offer> {
        let scripts = self.scope.definition(self.scope.family).live_scripts();
        scripts
            .map(|(_, it)| Offer::new(Piece::Value(own(&it.name)), &it.name, "construct-script"))
            .collect()
    }
}

fn own(name: &Name) -> Expr {
    Expr::member(Expr::Me, name.clone(), Binding::Own)
}
