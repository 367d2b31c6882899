//! Parses a script's tile morphs into statements. It reads fields, since labels are rounded and
//! translated.

use std::borrow::Cow;

use super::Morph;
use crate::base::{Color, Point};
use crate::etoys::unpack::{Object, ObjectId};
use crate::model::Assignment;

/// Well below our own nesting limit, since translating adds a few levels.
pub(super) const MAX_DEPTH: usize = 60;

pub(crate) struct Statement<'g> {
    pub action: Action<'g>,
    /// Kept so that a statement that cannot be translated can be quoted. `None` in Smalltalk.
    pub tile: Option<Morph<'g>>,
}

pub(crate) enum Action<'g> {
    Send(MessageSend<'g>),
    /// The selector is the name of a property, and the value is the last argument.
    Assign(Assignment, MessageSend<'g>),
    Test {
        condition: Value<'g>,
        yes: Vec<Statement<'g>>,
        no: Vec<Statement<'g>>,
    },
    Repeat {
        count: Value<'g>,
        body: Vec<Statement<'g>>,
    },
    // The rest are only in Smalltalk. Its temporary variables are numbered from 1.
    While {
        condition: Value<'g>,
        body: Vec<Statement<'g>>,
    },
    Declare(usize),
    SetLocal(usize, Value<'g>),
    Return(Option<Value<'g>>),
    Unknown,
}

/// A Smalltalk message send: a method call, in which the selector is the method's name.
pub(crate) struct MessageSend<'g> {
    pub receiver: Value<'g>,
    pub selector: Cow<'g, str>,
    pub arguments: Vec<Value<'g>>,
    pub gives_text: bool,
}

pub(crate) enum Value<'g> {
    Number(f64),
    Boolean(bool),
    Text(&'g str),
    Color(Color),
    Point(Point),
    Picture(Object<'g>),
    Me,
    Player(Object<'g>),
    Parameter,
    Local(usize),
    MouseIsDown(bool),
    Function(&'g str, Box<Self>),
    Binary(Box<Self>, &'g str, Box<Self>),
    Send(Box<MessageSend<'g>>),
    Unknown,
}

/// The statements of a script editor.
pub(super) fn parse(editor: Object<'_>) -> Vec<Statement<'_>> {
    Parser { me: editor.field("playerScripted").id(), depth: 0 }.block(editor)
}

#[derive(Clone, Copy)]
struct Parser {
    me: ObjectId,
    depth: usize,
}

impl Parser {
    fn descend(self, tile: Morph<'_>) -> Option<Self> {
        let is_itself = |other: Morph<'_>| other.inner.id() == tile.inner.id();
        // A tile that contains itself recurs at every depth, so checking one depth is enough.
        if self.depth == MAX_DEPTH / 2 && tile.descendants().skip(1).any(is_itself) {
            tile.inner.graph.exhaust_budget();
        }
        (self.depth < MAX_DEPTH).then_some(Self { depth: self.depth + 1, ..self })
    }

    fn block(self, editor: Object<'_>) -> Vec<Statement<'_>> {
        let statement = |tile| Statement {
            action: self.action(tile).unwrap_or(Action::Unknown),
            tile: Some(tile),
        };
        tiles_in(editor).into_iter().map(statement).collect()
    }

    fn action(self, tile: Morph<'_>) -> Option<Action<'_>> {
        let inside = self.descend(tile)?;
        // A Repeat has the parts of a Test too.
        if tile.has("whatToRepeatPart") {
            let pad = || {
                let mut row = Morph::new(tile.field("timesRow")).descendants();
                row.find(|part| part.inner.class() == "TilePadMorph")
            };
            let count = tile.field("numberOfTimesToRepeatPart").non_nil().map(Morph::new);
            let (count, body) = (count.or_else(pad)?, tile.field("whatToRepeatPart"));
            return Some(Action::Repeat { count: inside.value(count), body: inside.block(body) });
        }
        if tile.has("testPart") {
            let condition = tiles_in(tile.field("testPart")).pop();
            return Some(Action::Test {
                condition: condition
                    .map_or(Value::Boolean(true), |condition| inside.value(condition)),
                yes: inside.block(tile.field("yesPart")),
                no: inside.block(tile.field("noPart")),
            });
        }
        match tile.children().collect::<Vec<_>>()[..] {
            [only] => inside.action(only),
            [_, operator, ..] if let Some(root) = operator.field("assignmentRoot").text() => {
                let how = match operator.field("assignmentSuffix").text()? {
                    ":" => Assignment::Set,
                    "Incr:" => Assignment::Increase,
                    "Decr:" => Assignment::Decrease,
                    "Mult:" => Assignment::Multiply,
                    _ => return None,
                };
                Some(Action::Assign(
                    how,
                    MessageSend { selector: root.into(), ..inside.send(tile)? },
                ))
            }
            _ => inside.send(tile).map(Action::Send),
        }
    }

    fn send(self, phrase: Morph<'_>) -> Option<MessageSend<'_>> {
        let mut parts = phrase.children();
        let (receiver, operator) = (parts.next()?, parts.next()?);
        let mut arguments = Vec::new();
        let mut selector = operator.field("operatorOrExpression").text().unwrap_or_default();
        if operator.inner.class() == "ColorSeerTile" {
            selector = "color:sees:";
            arguments.push(Value::Color(swatch(operator)?));
        }
        let built_in =
            ["patchTile", "playerTile"].iter().find_map(|field| operator.field(field).non_nil());
        arguments.extend(
            built_in.map(Morph::new).into_iter().chain(parts).map(|argument| self.value(argument)),
        );
        let gives_text = phrase.field("resultType").text() == Some("String");
        Some(MessageSend {
            receiver: self.value(receiver),
            selector: selector.into(),
            arguments,
            gives_text,
        })
    }

    fn value(self, tile: Morph<'_>) -> Value<'_> {
        let mut row = OperatorRow::default();
        let is_whole = self.flatten(tile, &mut row).is_some();
        row.into_value().filter(|_| is_whole).unwrap_or(Value::Unknown)
    }

    /// Etoys nests a row of operators to the right whatever their precedence, so flatten it first.
    fn flatten<'g>(self, tile: Morph<'g>, row: &mut OperatorRow<'g>) -> Option<()> {
        let inside = self.descend(tile).filter(|_| row.operands.len() < MAX_DEPTH)?;
        let is_phrase = tile.has("resultType");
        let operator = |part: Morph<'g>| {
            part.field("operatorOrExpression")
                .text()
                .filter(|selector| precedence(selector).is_some())
        };
        match tile.children().take(4).collect::<Vec<_>>()[..] {
            [first, ..] if tile.inner.class() == "TilePadMorph" => inside.flatten(first, row),
            [only] if is_phrase => inside.flatten(only, row),
            [left, middle, right] if is_phrase && let Some(operator) = operator(middle) => {
                inside.flatten(left, row)?;
                row.operators.push(operator);
                inside.flatten(right, row)
            }
            _ => {
                row.operands.push(inside.operand(tile)?);
                Some(())
            }
        }
    }

    fn operand(self, tile: Morph<'_>) -> Option<Value<'_>> {
        let literal = tile.field("literal");
        Some(match (tile.inner.class(), tile.field("type").text()) {
            _ if tile.has("resultType") => Value::Send(Box::new(self.send(tile)?)),
            ("FunctionTile", _) => {
                let name = tile.field("functionNameTile").field("operatorOrExpression").text()?;
                Value::Function(name, Box::new(self.value(Morph::new(tile.field("argumentPad")))))
            }
            ("RandomNumberTile", _) => Value::Function("random", Box::new(Value::of(literal))),
            ("ParameterTile", _) => Value::Parameter,
            _ if let Some(color) = swatch(tile) => Value::Color(color),
            (_, Some("objRef")) if tile.field("actualObject").id() == self.me => Value::Me,
            (_, Some("objRef")) => Value::of(tile.field("actualObject")),
            (_, Some("literal")) => Value::of(literal),
            (_, Some("expression")) => match tile.field("operatorOrExpression").text()? {
                code if code.contains("anyButtonPressed") => Value::MouseIsDown(true),
                code if code.contains("noButtonPressed") => Value::MouseIsDown(false),
                _ => return None,
            },
            _ => return None,
        })
    }
}

fn tiles_in(editor: Object<'_>) -> Vec<Morph<'_>> {
    let before = editor.field("firstTileRow").index().unwrap_or(1).saturating_sub(1);
    let is_tile = |morph: &Morph<'_>| {
        morph.has("resultType") || morph.has("testPart") || morph.has("operatorOrExpression")
    };
    Morph::new(editor).children().skip(before).flat_map(Morph::children).filter(is_tile).collect()
}

fn swatch(tile: Morph<'_>) -> Option<Color> {
    tile.field("colorSwatch").field("color").color()
}

/// The precedence of an operator in Etoys 5. All are left-associative.
fn precedence(operator: &str) -> Option<u8> {
    match operator {
        "*" | "/" | "//" | "\\\\" => Some(3),
        "+" | "-" => Some(2),
        "max:" | "min:" => Some(1),
        "<" | "<=" | "=" | "~=" | ">" | ">=" | "isDivisibleBy:" => Some(0),
        _ => None,
    }
}

/// A flat row of operands, with an operator between each two.
#[derive(Default)]
struct OperatorRow<'g> {
    operands: Vec<Value<'g>>,
    operators: Vec<&'g str>,
}

impl<'g> OperatorRow<'g> {
    fn into_value(mut self) -> Option<Value<'g>> {
        let loosest =
            (0..self.operators.len()).rev().min_by_key(|&at| precedence(self.operators[at]));
        let Some(at) = loosest.filter(|&at| at < self.operands.len()) else {
            return self.operands.pop();
        };
        let right = Self {
            operands: self.operands.split_off(at + 1),
            operators: self.operators.split_off(at + 1),
        };
        let operator = self.operators.pop()?;
        Some(Value::Binary(Box::new(self.into_value()?), operator, Box::new(right.into_value()?)))
    }
}

impl<'g> Value<'g> {
    /// Converts a literal, or the value of a variable.
    pub(crate) fn of(object: Object<'g>) -> Self {
        (object.number().map(Self::Number))
            .or_else(|| object.boolean().map(Self::Boolean))
            .or_else(|| object.text().map(Self::Text))
            .or_else(|| object.color().map(Self::Color))
            .or_else(|| object.point().map(Self::Point))
            .or_else(|| object.has("bits").then_some(Self::Picture(object)))
            .or_else(|| object.has("costume").then_some(Self::Player(object)))
            .unwrap_or(Self::Unknown)
    }

    /// Visits each message send in the expression.
    pub(crate) fn each_send<'s>(&'s self, visit: &mut impl FnMut(&'s MessageSend<'g>)) {
        match self {
            Self::Function(_, argument) => argument.each_send(visit),
            Self::Binary(left, _, right) => {
                left.each_send(visit);
                right.each_send(visit);
            }
            Self::Send(send) => send.each_send(visit),
            _ => {}
        }
    }
}

impl<'g> MessageSend<'g> {
    pub(crate) fn values(&self) -> impl Iterator<Item = &Value<'g>> {
        std::iter::once(&self.receiver).chain(&self.arguments)
    }

    pub(crate) fn each_send<'s>(&'s self, visit: &mut impl FnMut(&'s Self)) {
        visit(self);
        for value in self.values() {
            value.each_send(visit);
        }
    }
}

impl<'g> Statement<'g> {
    /// Visits each message send and assignment in the statement, at any depth.
    pub(crate) fn each_send<'s>(&'s self, visit: &mut impl FnMut(&'s MessageSend<'g>)) {
        match &self.action {
            Action::Send(send) | Action::Assign(_, send) => send.each_send(visit),
            Action::Test { condition, yes, no } => {
                condition.each_send(visit);
                for statement in yes.iter().chain(no) {
                    statement.each_send(visit);
                }
            }
            Action::Repeat { count: head, body } | Action::While { condition: head, body } => {
                head.each_send(visit);
                for statement in body {
                    statement.each_send(visit);
                }
            }
            Action::SetLocal(_, value) | Action::Return(Some(value)) => value.each_send(visit),
            Action::Declare(_) | Action::Return(None) | Action::Unknown => {}
        }
    }
}
