//! Each tile as a player offers it, with examples in its slots.

use super::constructs::{CONSTRUCTS, ConstructRow};
use crate::base::Name;
use crate::edit::{Fragment, literal_for};
use crate::model::{
    Assignment, Binding, Expr, Kind, Line, Operator, PlayerId, Slot, TileId, Type, VariableId,
    World,
};
use crate::present::layout::{assignment_key, operator_key};
use crate::present::tr;
use crate::present::wording::{example_text, help, synonyms, tile_key_for};
use crate::scene;
use crate::syntax::{self, Scope};
use crate::tiles::{self, Behaviour, Category, KnownTile, Referent, Tile};

/// One tile in the palette, ready to be dragged out.
#[derive(Clone)]
pub(crate) struct Offer {
    pub fragment: Fragment,
    pub help: String,
    /// The source of the live value shown beside the tile.
    pub readout: Option<Readout>,
    /// The name of the player's own variable or script, if the tile is for one.
    pub own: Option<Name>,
    /// The tile's permanent name, unless it is for a variable or a script.
    pub tile: Option<&'static str>,
    /// The tile's keyword or name in script text.
    pub(super) word: String,
    /// Other words that find it, as phrases with commas between them.
    pub(super) synonyms: String,
    /// The player whose tile it is, unless that is the viewer's own.
    owner: Option<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Readout {
    Property(TileId),
    Variable(VariableId),
}

pub(super) struct Palette<'a> {
    pub scope: Scope<'a>,
    pub me: PlayerId,
    pub kind: Kind,
    pub costumes: &'a [Name],
    pub usual_sound: Option<&'a Name>,
}

impl Offer {
    fn new(fragment: Fragment, word: &str, key: &str) -> Self {
        Self {
            fragment,
            help: help(key),
            readout: None,
            own: None,
            tile: None,
            word: word.to_owned(),
            synonyms: synonyms(key),
            owner: None,
        }
    }

    fn of(self, tile: &'static str) -> Self {
        Self { tile: Some(tile), ..self }
    }

    fn of_own(fragment: Fragment, name: &Name, key: &str) -> Self {
        Self { own: Some(name.clone()), ..Self::new(fragment, name, key) }
    }

    /// The player whose value or script the tile is, in the viewer of `me`.
    pub(crate) fn owner(&self, world: &World, me: PlayerId) -> PlayerId {
        self.owner.as_ref().and_then(|name| world.player_named(name)).unwrap_or(me)
    }

    /// The same tile for another player's viewer. `None` if it is the same for every player.
    pub(super) fn lent_by(self, owner: &Name) -> Option<Self> {
        let fragment = self.fragment.spelled_out(owner);
        (fragment != self.fragment).then(|| Self { fragment, owner: Some(owner.clone()), ..self })
    }
}

/// The tiles that `list` gives for the World, which every player has.
pub(super) fn shared<'w>(
    world: &'w World,
    me: PlayerId,
    list: impl Fn(&Palette<'w>) -> Vec<Offer>,
) -> Vec<Offer> {
    let root = world.root();
    let offers = if me == root { Vec::new() } else { list(&Palette::of(world, root)) };
    offers.into_iter().filter_map(|offer| offer.lent_by(&world[root].name)).collect()
}

impl<'a> Palette<'a> {
    pub(super) fn of(world: &'a World, me: PlayerId) -> Self {
        let usual_sound = world[me].properties.usual_sound.as_ref();
        let usual_sound = usual_sound.or_else(|| world.definitions().sounds.keys().next());
        Self {
            scope: Scope::of_player(world, me),
            me,
            kind: world[me].kind,
            costumes: world[me].properties.costumes(),
            usual_sound,
        }
    }

    pub(super) fn builtins(&self, is_wanted: impl Fn(&Tile) -> bool) -> Vec<Offer> {
        self.of_any_kind(|tile| (tile.is_offered_to)(self.kind) && is_wanted(tile))
    }

    pub(super) fn of_any_kind(&self, is_wanted: impl Fn(&Tile) -> bool) -> Vec<Offer> {
        let offer = |(id, tile): (TileId, &Tile)| {
            let member = Expr::member(Expr::Me, tile.name.into(), Binding::Builtin(id));
            let example = |(_, text): &(Slot, &str)| syntax::read_value_or_keep(&self.scope, text);
            let mut arguments = match (tile.names, self.usual_sound) {
                (Some(Referent::Sound), Some(sound)) => vec![Expr::Text(sound.to_string())],
                (Some(Referent::Costume), _) => {
                    vec![Expr::Text(
                        self.costumes.first().map_or_else(String::new, Name::to_string),
                    )]
                }
                _ => tile.slots.iter().map(example).collect(),
            };
            if let Some(text) = example_text(tile.name) {
                arguments[0] = Expr::Text(text);
            }
            // A player senses only with a colour that it has.
            if tile.is(KnownTile::ColorSees)
                && let Some(&own) = scene::main_colors(self.scope.world, self.me).first()
            {
                arguments[0] = Expr::Color(own);
            }
            let call = Expr::call(member.clone(), arguments);
            let fragment = match (&tile.behaviour, tile.gives) {
                (Behaviour::Property(_), _) => Fragment::Value(member),
                (_, None) | (Behaviour::Action(_), Some(Slot::PLAYER)) => {
                    Fragment::line(Line::Command(call))
                }
                _ => Fragment::Value(call),
            };
            Offer {
                readout: tile.property().map(|_| Readout::Property(id)),
                ..Offer::new(fragment, tile.name, &tile_key_for(tile.name, self.kind)).of(tile.name)
            }
        };
        tiles::all().filter(|(_, tile)| is_wanted(tile)).map(offer).collect()
    }

    pub(super) fn constructs(&self, category: Category) -> Vec<Offer> {
        let offer = |&(_, text, key, construct): &ConstructRow| {
            let fragment = match syntax::read_value(&self.scope, text) {
                Ok(call @ Expr::Call { .. }) => Fragment::line(Line::Command(call)),
                Ok(value) => Fragment::Value(value),
                Err(_) => Fragment::Lines(syntax::read_block(&mut self.scope.clone(), text)),
            };
            let word = text.split(' ').next().filter(|word| word.chars().all(char::is_alphabetic));
            Offer::new(fragment, word.unwrap_or(key), &format!("construct-{key}"))
                .of(construct.word())
        };
        CONSTRUCTS.iter().filter(|(of, ..)| *of == category).map(offer).collect()
    }

    pub(super) fn operators(&self, is_wanted: fn(Operator) -> bool) -> Vec<Offer> {
        let offer = |operator: Operator| {
            let operand = |n| if operator.is_logic() { Expr::Empty } else { Expr::Number(n) };
            let tile = Expr::binary(operand(1.0), operator, operand(2.0));
            Offer::new(
                Fragment::Value(tile),
                operator.word(),
                &format!("operator-{}", operator_key(operator)),
            )
            .of(operator.word())
        };
        Operator::ALL.iter().copied().filter(|&operator| is_wanted(operator)).map(offer).collect()
    }

    pub(super) fn variables(&self) -> Vec<Offer> {
        let variables = self.scope.definition(self.scope.family).live_variables();
        let offer = |id, name: &Name| Offer {
            readout: Some(Readout::Variable(id)),
            ..Offer::of_own(Fragment::Value(own(name)), name, "construct-member")
        };
        variables.map(|(id, variable)| offer(id, &variable.name)).collect()
    }

    /// "Increase by 1" for each number variable, from the oldest to the newest.
    pub(super) fn increments(&self) -> Vec<Offer> {
        let variables = self.scope.definition(self.scope.family).live_variables();
        let numbers = variables.filter(|(_, variable)| variable.holds == Type::Number);
        let offer = |name: &Name| {
            let (target, value) = (own(name), Expr::Number(1.0));
            let line = Line::Assign { target, how: Assignment::Increase, value };
            Offer {
                help: tr!("viewer-increment-help"),
                ..Offer::new(Fragment::line(line), "+=", "assignment-increase")
            }
        };
        numbers.map(|(_, variable)| offer(&variable.name)).collect()
    }

    /// The tile that changes the value of `offer` in that way, if it can be.
    pub(super) fn assignment(&self, offer: &Offer, new: Assignment) -> Option<Offer> {
        let mut lines = offer.readout.and(offer.fragment.as_lines(&self.scope))?;
        let [Line::Assign { target, how, value }] = &mut lines[..] else { return None };
        if new != Assignment::Set {
            (self.scope.gives(target) == Slot::NUMBER).then_some(())?;
            (*how, *value) = (new, new.first_step());
        }
        let key = format!("assignment-{}", assignment_key(new));
        Some(Offer {
            fragment: Fragment::Lines(lines),
            readout: None,
            own: None,
            word: new.word().to_owned(),
            synonyms: format!("{}, {}", synonyms(&key), offer.synonyms),
            ..offer.clone()
        })
    }

    pub(super) fn calls(&self) -> Vec<Offer> {
        let scripts = self.scope.definition(self.scope.family).live_scripts();
        let calls = scripts.map(|(_, script)| {
            let call = Expr::call(
                own(&script.name),
                script.parameters.iter().map(|parameter| literal_for(parameter.slot)).collect(),
            );
            let fragment = if script.answers() {
                Fragment::Value(call)
            } else {
                Fragment::line(Line::Command(call))
            };
            Offer::of_own(fragment, &script.name, "construct-own-call")
        });
        calls.collect()
    }

    pub(super) fn script_values(&self) -> Vec<Offer> {
        let scripts = self.scope.definition(self.scope.family).live_scripts();
        scripts
            .map(|(_, script)| {
                Offer::new(Fragment::Value(own(&script.name)), &script.name, "construct-script")
            })
            .collect()
    }
}

fn own(name: &Name) -> Expr {
    Expr::member(Expr::Me, name.clone(), Binding::Own)
}
