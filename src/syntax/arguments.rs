//! Checks on what is in a tile's slots: names written out as texts, and values that are compared.

use super::{Meaning, Scope, each_line};
use crate::base::{Message, Name, excerpt, message, nearest_name, not_one_of};
use crate::model::{Assignment, Expr, FamilyId, Line, Note, Operator, Slot, Status, key};
use crate::tiles::{KnownTile, Referent, Tile};

impl Scope<'_> {
    /// Why a tile will fault on its arguments, although their types fit its slots.
    pub(crate) fn argument_problem(&self, expr: &Expr) -> Option<Message> {
        match expr {
            Expr::Binary { left, operator, right } if operator.is_comparison() => {
                let is_order = !matches!(operator, Operator::Equal | Operator::NotEqual);
                self.unordered(left, right).filter(|_| is_order)
            }
            _ => match self.builtin_call(expr)? {
                (Tile { names: Some(Referent::Picture), .. }, [Expr::Text(name)]) => {
                    self.world.require_picture(&Name::new(name)).err()
                }
                (Tile { names: Some(Referent::Player), .. }, [Expr::Text(name)]) => {
                    let name = Name::new(name);
                    self.world.require_player(&name).err().filter(|_| !self.may_be_a_copy(&name))
                }
                (Tile { names: Some(Referent::Note), .. }, [Expr::Text(name), ..]) => {
                    Note::parse(name).err()
                }
                (tile, [left, right]) if tile.is(KnownTile::Min) || tile.is(KnownTile::Max) => {
                    self.unordered(left, right)
                }
                (tile, [whole, piece])
                    if (tile.is(KnownTile::Contains) || tile.is(KnownTile::Position))
                        && self.certain_type(whole) == Slot::TEXT =>
                {
                    let given = self.certain_type(piece);
                    (!given.overlaps(Slot::TEXT)).then(|| Slot::TEXT.refuses(given))
                }
                _ => None,
            },
        }
    }

    /// Why the word that a line assigns to a property is not one of its choices.
    pub(crate) fn choice_problem(&self, line: &Line) -> Option<Message> {
        let Line::Assign { target, how: Assignment::Set, value: Expr::Text(word) } = line else {
            return None;
        };
        unknown_choice(word, self.builtin(target)?.choices)
    }

    /// Why a tile that will not fault cannot do what was meant with its arguments.
    pub(super) fn argument_advice(&self, expr: &Expr) -> Option<Message> {
        match expr {
            Expr::Binary { left, operator: Operator::Equal | Operator::NotEqual, right } => (self
                .never_equal(left, right))
            .or_else(|| self.never_gives(left, right))
            .or_else(|| self.never_gives(right, left)),
            _ if let Some(name) = self.message_name(expr) => self.unreceived(name),
            _ if let Some((family, name)) = self.costume_name(expr) => {
                self.unknown_costume(family, &name)
            }
            _ if let Some(name) = expr.sound_name() => self.world.definitions().unknown_sound(name),
            _ => match self.builtin_call(expr)? {
                (Tile { names: Some(Referent::Key), .. }, [Expr::Text(written)]) => {
                    key::unknown(&key::name(written))
                }
                _ => None,
            },
        }
    }

    /// The script name in a `broadcast` or `tell_contents`, where it is written out.
    pub(super) fn message_name<'e>(&self, expr: &'e Expr) -> Option<&'e str> {
        match self.builtin_call(expr)? {
            (Tile { names: Some(Referent::Script), .. }, [Expr::Text(name)]) => Some(name),
            _ => None,
        }
    }

    /// Why a broadcast reaches nobody. Every family counts, since any player may move into reach.
    pub(super) fn unreceived(&self, name: &str) -> Option<Message> {
        let name = Name::new(name);
        let receivers = || {
            let families = self.world.definitions().families();
            let scripts = families.flat_map(|(_, family)| family.live_scripts());
            scripts
                .filter(|(_, script)| script.parameters.is_empty())
                .map(|(_, script)| script.name.as_str())
        };
        receivers().all(|receiver| receiver != name.as_str()).then(|| {
            message!("advice-no-receiver", name = excerpt(&name))
                .suggesting(nearest_name(&name, receivers()))
        })
    }

    /// The receiver's family and the costume's name in a `wear`, where both are written out.
    pub(crate) fn costume_name(&self, expr: &Expr) -> Option<(FamilyId, Name)> {
        let Expr::Call { callee, .. } = expr else { return None };
        match (&**callee, self.builtin_call(expr)?) {
            (
                Expr::Member { of, .. },
                (Tile { names: Some(Referent::Costume), .. }, [Expr::Text(name)]),
            ) => Some((self.family_of(of)?, Name::new(name))),
            _ => None,
        }
    }

    /// Why no player of a family can wear a costume.
    fn unknown_costume(&self, family: FamilyId, name: &Name) -> Option<Message> {
        let members = || self.world.members(family).iter().map(|&id| &self.world[id]);
        if members().any(|player| player.properties.costumes().contains(name)) {
            return None;
        }
        let mut may_get_it = false;
        for (id, family) in self.world.definitions().families() {
            for (_, script) in family.live_scripts() {
                each_line(&mut Scope::new(self.world, id), &script.tiles, &mut |_, visited| {
                    may_get_it |= visited.line.new_costumes().is_some();
                });
            }
        }
        members().next()?.require_costume(name).err().filter(|_| !may_get_it)
    }

    fn never_equal(&self, left: &Expr, right: &Expr) -> Option<Message> {
        Some(match self.different_types(left, right)? {
            [Slot::TEXT, Slot::NUMBER] | [Slot::NUMBER, Slot::TEXT] => {
                message!("advice-text-and-number")
            }
            [left, right] => {
                message!("advice-never-equal", left = left.described(), right = right.described())
            }
        })
    }

    /// Why a tile that gives one of some known words never gives the text that it is compared with.
    fn never_gives(&self, tile: &Expr, text: &Expr) -> Option<Message> {
        let Expr::Text(word) = text else { return None };
        if let Some((Tile { names: Some(Referent::Status), .. }, _)) = self.builtin_call(tile) {
            return unknown_choice(word, Status::WORDS);
        }
        match self.builtin(tile)? {
            // `last_key` is empty until the first key is pressed.
            Tile { names: Some(Referent::Key), slots: [], .. } => {
                key::unknown(word).filter(|_| !word.is_empty())
            }
            tile => unknown_choice(word, tile.choices),
        }
    }

    fn unordered(&self, left: &Expr, right: &Expr) -> Option<Message> {
        let [left, right] = self.different_types(left, right)?.map(Slot::described);
        Some(message!("fault-no-order", left = left, right = right))
    }

    fn different_types(&self, left: &Expr, right: &Expr) -> Option<[Slot; 2]> {
        Some([left, right].map(|side| self.certain_type(side))).filter(|[a, b]| !a.overlaps(*b))
    }

    /// Like [`Self::gives`], except that a parameter may have been assigned a value of any type.
    fn certain_type(&self, expr: &Expr) -> Slot {
        match self.meaning(expr) {
            Some(Meaning::Local(_)) => Slot::Any,
            _ => self.gives(expr),
        }
    }

    fn builtin(&self, expr: &Expr) -> Option<&'static Tile> {
        if let Meaning::Builtin(tile) = self.meaning(expr)? { Some(tile) } else { None }
    }

    /// The tile and the arguments, if it is a call of a built-in.
    fn builtin_call<'e>(&self, expr: &'e Expr) -> Option<(&'static Tile, &'e [Expr])> {
        let Expr::Call { callee, arguments } = expr else { return None };
        Some((self.called_builtin(callee)?, arguments))
    }
}

/// Why `word` is not one of `choices`. An empty list allows any word.
fn unknown_choice(word: &str, choices: &[&str]) -> Option<Message> {
    (!choices.is_empty() && !choices.contains(&word)).then(|| not_one_of(word, choices))
}
