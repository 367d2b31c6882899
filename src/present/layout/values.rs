//! Lays out value tiles, and the literals that are typed or picked in a slot.

use super::builder::Builder;
use super::node::{Node, inner_width};
use super::{Click, Grab, ItemKind, Weight};
use crate::base::Name;
use crate::edit::{TileSource, ValuePath, is_literal};
use crate::model::{Expr, NameKind, Note, Operator, Slot};
use crate::present::value_text::tile_number;
use crate::present::wording::{Phrase, choice_label, note_label, tile_key, tile_key_for};
use crate::syntax::Meaning;
use crate::tiles::{Category, Referent, Tile};

impl Builder<'_> {
    /// Lays out the contents of a slot that takes the types `slot`.
    pub(super) fn value(&mut self, expr: &Expr, path: ValuePath, slot: Slot, width: f32) -> Node {
        let mut node = match self.literal(expr, slot, width) {
            Some(literal) => literal.on_click(Click::Slot(path.clone())),
            None => {
                let (category, parts) = self.parts(expr, &path, inner_width(width));
                let is_boolean = self.scope.gives(expr) == Slot::BOOLEAN;
                let kind = if is_boolean { ItemKind::Boolean } else { ItemKind::Value };
                Node::tile(kind(category), parts, width)
            }
        };
        if *expr != Expr::Empty {
            node.item.problem = (self.scope.problem(expr))
                .or_else(|| self.scope.refusal(expr, slot))
                .or_else(|| self.scope.argument_problem(expr));
        }
        node.item.grab = (!is_literal(expr)).then(|| Grab::Take(TileSource::Value(path.clone())));
        node.item.slot = Some((path, slot));
        node
    }

    fn literal(&mut self, expr: &Expr, slot: Slot, width: f32) -> Option<Node> {
        Some(match expr {
            Expr::Empty => {
                let sentence = self.say("construct-empty");
                let width = if slot == Slot::BOOLEAN { 64.0 } else { 40.0 };
                Node::leaf(ItemKind::Hole(slot), &sentence, width, 24.0)
            }
            Expr::Number(n) => self.field(ItemKind::Field(tile_number(*n)), 20.0),
            Expr::Text(text) => self
                .field(ItemKind::Field(format!("“{}”", self.truncated(text, width - 40.0))), 16.0),
            Expr::Color(color) => {
                Node::leaf(ItemKind::Swatch(*color), &color.to_string(), 22.0, 22.0)
            }
            Expr::Boolean(is_on) => {
                let sentence = self.say(if *is_on { "value-yes" } else { "value-no" });
                let width = (self.measure)(&sentence, Weight::Bold).max(22.0) + 34.0;
                Node::leaf(ItemKind::Switch(*is_on), &sentence, width, 24.0)
            }
            Expr::Nobody => {
                let nobody = self.say("value-nobody");
                self.field(ItemKind::Choice(nobody), 30.0)
            }
            Expr::Me => {
                self.field(ItemKind::Choice(self.scope.world[self.me].name.to_string()), 30.0)
            }
            Expr::Name(name, NameKind::Player) if !self.is_fixed_sibling(expr) => {
                self.field(ItemKind::Choice(name.to_string()), 30.0)
            }
            _ => return None,
        })
    }

    fn field(&self, kind: ItemKind, margins: f32) -> Node {
        let text = if let ItemKind::Field(text) | ItemKind::Choice(text) = &kind {
            text.clone()
        } else {
            String::new()
        };
        Node::leaf(kind, &text, ((self.measure)(&text, Weight::Bold) + margins).max(32.0), 24.0)
    }

    fn is_fixed_sibling(&self, expr: &Expr) -> bool {
        matches!(expr, Expr::Name(..))
            && self.scope.family_of(expr) == Some(self.scope.family)
            && self.scope.world.members(self.scope.family).len() > 1
    }

    /// A tile's category, and the nodes on it.
    pub(super) fn parts(
        &mut self,
        expr: &Expr,
        path: &ValuePath,
        width: f32,
    ) -> (Category, Vec<Node>) {
        let part = |this: &mut Self, index: usize, part: &Expr| {
            this.value(part, path.part(index), this.scope.part_slot(expr, index), width)
        };
        let all_parts = |this: &mut Self| -> Vec<Node> {
            expr.parts()
                .into_iter()
                .enumerate()
                .map(|(index, expr)| part(this, index, expr))
                .collect()
        };
        match expr {
            Expr::Binary { operator, .. } => {
                let mut parts = all_parts(self);
                let words = self.say(&format!("operator-{}", operator_key(*operator)));
                let mut sign =
                    self.words(&words, Weight::Bold).on_click(Click::Operator(path.clone()));
                sign.item.area.width = sign.item.area.width.max(10.0);
                parts.insert(1, sign);
                (if operator.is_logic() { Category::Control } else { Category::Math }, parts)
            }
            Expr::Not(_) | Expr::Negate(_) | Expr::Index { .. } | Expr::List(_) => {
                let (category, key) = match expr {
                    Expr::Not(_) => (Category::Control, "construct-not"),
                    Expr::Negate(_) => (Category::Math, "construct-negate"),
                    Expr::Index { .. } => (Category::Lists, "construct-item"),
                    Expr::List(items) if items.is_empty() => {
                        (Category::Lists, "construct-empty-list")
                    }
                    _ => (Category::Lists, "construct-list"),
                };
                let slots = all_parts(self);
                let mut parts = self.worded(key, slots);
                if let Expr::List(items) = expr {
                    parts.extend(self.steppers(path, !items.is_empty(), true));
                }
                (category, parts)
            }
            Expr::Member { of, name, .. } => match self.scope.meaning(expr) {
                Some(Meaning::Builtin(tile)) => {
                    (tile.category, self.builtin(tile, of, path.part(0), Vec::new(), width))
                }
                // Every player shares the World's variables. A local of that name would look the same.
                Some(Meaning::Variable(family, _))
                    if family == self.scope.world[self.scope.world.root()].family
                        && self.scope.local(name).is_none() =>
                {
                    (Category::Variables, vec![self.words(name, Weight::Plain)])
                }
                meaning => {
                    let is_script = matches!(meaning, Some(Meaning::Script(..)));
                    let member = if is_script {
                        self.menu(name, Weight::Plain, Click::Slot(path.clone()))
                    } else {
                        self.words(name, Weight::Plain)
                    };
                    let parts =
                        self.worded_for("construct-member", of, path.part(0), vec![member], width);
                    (if is_script { Category::Basic } else { Category::Variables }, parts)
                }
            },
            Expr::Call { callee, arguments } => {
                let slots = arguments
                    .iter()
                    .zip(1..)
                    .map(|(argument, index)| part(self, index, argument))
                    .collect();
                self.call(callee, arguments, slots, path, width)
            }
            Expr::Name(name, _) if self.is_fixed_sibling(expr) => {
                (Category::Basic, vec![self.player(expr, name, "", path)])
            }
            Expr::Name(name, _) => (Category::Variables, vec![self.words(name, Weight::Plain)]),
            Expr::Broken { text, .. } => {
                (Category::Basic, vec![self.words(&self.truncated(text, width), Weight::Plain)])
            }
            _ => (Category::Basic, Vec::new()),
        }
    }

    fn call(
        &mut self,
        callee: &Expr,
        arguments: &[Expr],
        slots: Vec<Node>,
        path: &ValuePath,
        width: f32,
    ) -> (Category, Vec<Node>) {
        let (given, callee_path) = (slots.len(), path.part(0));
        let (category, mut parts, wanted) = match (callee, self.scope.meaning(callee)) {
            (Expr::Member { of, .. }, Some(Meaning::Builtin(tile))) => {
                let wanted = (!tile.repeats_last_slot).then_some(tile.slots.len());
                (tile.category, self.builtin(tile, of, callee_path.part(0), slots, width), wanted)
            }
            (Expr::Member { of, name, .. }, meaning)
                if !matches!(meaning, Some(Meaning::Variable(..))) =>
            {
                let mut parts = self.receiver(of, callee_path.part(0), "", width);
                let mut words = self.words(name, Weight::Plain);
                let parameters = match meaning {
                    Some(Meaning::Script(family, id)) => {
                        Some(&self.scope.definition(family)[id].parameters)
                    }
                    _ => None,
                };
                words.item.click = parameters.map(|_| Click::Jump(callee_path));
                parts.push(words);
                for (index, slot) in slots.into_iter().enumerate() {
                    let parameter =
                        parameters.filter(|all| all.len() > 1).and_then(|all| all.get(index));
                    // Leave out a label that repeats its argument, as in "way: way".
                    let parameter = parameter.filter(
                        |parameter| !matches!(&arguments[index], Expr::Name(name, _) if *name == parameter.name),
                    );
                    parts.extend(parameter.map(|parameter| {
                        self.words(&format!("{}:", parameter.name), Weight::Plain)
                    }));
                    parts.push(slot);
                }
                (Category::Basic, parts, parameters.map(Vec::len))
            }
            _ => {
                let script = self.value(callee, callee_path, Slot::SCRIPT, width);
                let slots = std::iter::once(script).chain(slots).collect();
                (Category::Control, self.worded("construct-call", slots), None)
            }
        };
        let can_grow = wanted.is_none_or(|count| given < count);
        parts.extend(self.steppers(path, given > wanted.unwrap_or(0), can_grow));
        (category, parts)
    }

    fn builtin(
        &mut self,
        tile: &Tile,
        of: &Expr,
        receiver: ValuePath,
        mut slots: Vec<Node>,
        width: f32,
    ) -> Vec<Node> {
        for slot in &mut slots {
            self.offer_choices(tile, slot);
        }
        let world = self.scope.world;
        let player = match of {
            Expr::Me => Some(self.me),
            Expr::Name(name, NameKind::Player) => world.player_named(name),
            _ => None,
        };
        let key = player
            .map_or_else(|| tile_key(tile.name), |id| tile_key_for(tile.name, world[id].kind));
        self.worded_for(&key, of, receiver, slots, width)
    }

    /// Turns a text into a menu, if the tile has choices for it or it names a note or a costume.
    pub(super) fn offer_choices(&self, tile: &Tile, slot: &mut Node) {
        let ItemKind::Field(text) = &slot.item.kind else { return };
        let word = text.trim_matches(['“', '”']);
        let label = match tile.names {
            Some(Referent::Note) => Note::parse(word).ok().map(note_label),
            Some(Referent::Costume) => (word != text).then(|| word.to_owned()),
            _ => (!tile.choices.is_empty()).then(|| choice_label(tile.choices, word)),
        };
        if let Some(label) = label {
            let Node { item, .. } = self.field(ItemKind::Choice(label), 30.0);
            (slot.item.kind, slot.item.area, slot.item.sentence) =
                (item.kind, item.area, item.sentence);
        }
    }

    /// The nodes for a wording, with the receiver and the slots wherever the language puts them.
    fn worded_for(
        &mut self,
        key: &str,
        of: &Expr,
        receiver: ValuePath,
        slots: Vec<Node>,
        width: f32,
    ) -> Vec<Node> {
        let phrases = self.wording(key);
        let mut parts = self.worded(key, slots);
        let place = phrases.iter().position(|phrase| matches!(phrase, Phrase::Receiver { .. }));
        if place.is_some() || *of != Expr::Me {
            let (at, suffix) = (place.unwrap_or(0).min(parts.len()), self.suffix(key));
            parts.splice(at..at, self.receiver(of, receiver, &suffix, width));
        }
        parts
    }

    /// The suffix that a wording attaches to the receiver's name.
    fn suffix(&mut self, key: &str) -> String {
        let suffix = |phrase: &Phrase| {
            if let Phrase::Receiver { suffix } = phrase { Some(suffix.clone()) } else { None }
        };
        self.wording(key).iter().find_map(suffix).unwrap_or_default()
    }

    fn receiver(&mut self, of: &Expr, path: ValuePath, suffix: &str, width: f32) -> Vec<Node> {
        let name = match of {
            Expr::Me => &self.scope.world[self.me].name,
            Expr::Name(name, NameKind::Player | NameKind::Unknown) => name,
            _ => {
                let tile = self.value(of, path, Slot::PLAYER, width);
                return std::iter::once(tile)
                    .chain((!suffix.is_empty()).then(|| self.words(suffix, Weight::Bold)))
                    .collect();
            }
        };
        let mut node = self.player(of, name, suffix, &path);
        node.item.problem = self.scope.problem(of);
        node.item.slot = Some((path, Slot::PLAYER));
        vec![node]
    }

    fn player(&self, expr: &Expr, name: &Name, suffix: &str, path: &ValuePath) -> Node {
        let text = format!("{name}{suffix}");
        let click = Click::Slot(path.clone());
        if self.is_fixed_sibling(expr) {
            let mut node = self.words(&text, Weight::Bold).on_click(click);
            node.item.kind = ItemKind::FixedSibling(text);
            node.item.area.width += 15.0;
            node
        } else if self.is_listing {
            self.words(&text, Weight::Bold).on_click(click)
        } else {
            self.menu(&text, Weight::Bold, click)
        }
    }

    fn steppers(&mut self, tile: &ValuePath, can_shrink: bool, can_grow: bool) -> Vec<Node> {
        let stepper = |adds| {
            Node::leaf(ItemKind::Stepper { adds }, "", 18.0, 18.0)
                .on_click(Click::Resize { tile: tile.clone(), adds })
        };
        [(can_shrink, false), (can_grow, true)]
            .into_iter()
            .filter(|(is_offered, _)| *is_offered)
            .map(|(_, adds)| stepper(adds))
            .collect()
    }
}

pub(crate) fn operator_key(operator: Operator) -> &'static str {
    match operator {
        Operator::Or => "or",
        Operator::And => "and",
        Operator::Equal => "equal",
        Operator::NotEqual => "not-equal",
        Operator::Less => "less",
        Operator::LessOrEqual => "less-or-equal",
        Operator::Greater => "greater",
        Operator::GreaterOrEqual => "greater-or-equal",
        Operator::Add => "add",
        Operator::Subtract => "subtract",
        Operator::Multiply => "multiply",
        Operator::Divide => "divide",
        Operator::FloorDivide => "floor-divide",
        Operator::Remainder => "remainder",
    }
}
