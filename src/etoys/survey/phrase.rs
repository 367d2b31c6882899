//! What the tiles of a script say, read from their fields: their labels are rounded and translated.

use super::Morph;
use crate::base::{Color, Point};
use crate::etoys::unpack::{Item, Object};
use crate::model::Assignment;

/// Well within our own limit, which translating adds a few levels to.
const DEEPEST: usize = 60;

pub(crate) struct Statement<'g> {
    pub action: Action<'g>,
    /// The tile itself, for its wording.
    pub tile: Morph<'g>,
}

pub(crate) enum Action<'g> {
    Send(Send<'g>),
    /// The selector is the name of a property, and the value is the last argument.
    Assign(Assignment, Send<'g>),
    Test {
        condition: Value<'g>,
        yes: Vec<Statement<'g>>,
        no: Vec<Statement<'g>>,
    },
    Repeat {
        count: Value<'g>,
        body: Vec<Statement<'g>>,
    },
    Unknown,
}

pub(crate) struct Send<'g> {
    pub receiver: Value<'g>,
    pub selector: &'g str,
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
    MouseIsDown(bool),
    Function(&'g str, Box<Self>),
    Binary(Box<Self>, &'g str, Box<Self>),
    Send(Box<Send<'g>>),
    Unknown,
}

/// The statements of a script editor.
pub(super) fn read(editor: Object<'_>) -> Vec<Statement<'_>> {
    Reader { me: editor.field("playerScripted").item(), depth: 0 }.block(editor)
}

#[derive(Clone, Copy)]
struct Reader {
    me: Item,
    depth: usize,
}

impl Reader {
    fn deeper(self, tile: Morph<'_>) -> Option<Self> {
        let is_itself = |it: Morph<'_>| it.inner.item() == tile.inner.item();
        // A tile that is inside itself turns up at every depth, so one is enough to look at.
        if self.depth == DEEPEST / 2 && tile.descendants().skip(1).any(is_itself) {
            tile.inner.graph.give_up();
        }
        (self.depth < DEEPEST).then_some(Self { depth: self.depth + 1, ..self })
    }

    fn block(self, editor: Object<'_>) -> Vec<Statement<'_>> {
        let statement =
            |tile| Statement { action: self.action(tile).unwrap_or(Action::Unknown), tile };
        tiles_in(editor).into_iter().map(statement).collect()
    }

    fn action(self, tile: Morph<'_>) -> Option<Action<'_>> {
        let inside = self.deeper(tile)?;
        // A Repeat has the parts of a Test too.
        if tile.has("whatToRepeatPart") {
            let pad = || {
                let mut row = Morph::new(tile.field("timesRow")).descendants();
                row.find(|it| it.inner.class() == "TilePadMorph")
            };
            let count = tile.field("numberOfTimesToRepeatPart").present().map(Morph::new);
            let (count, body) = (count.or_else(pad)?, tile.field("whatToRepeatPart"));
            return Some(Action::Repeat { count: inside.value(count), body: inside.block(body) });
        }
        if tile.has("testPart") {
            let condition = tiles_in(tile.field("testPart")).pop();
            return Some(Action::Test {
                condition: condition.map_or(Value::Boolean(true), |it| inside.value(it)),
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
                Some(Action::Assign(how, Send { selector: root, ..inside.send(tile)? }))
            }
            _ => inside.send(tile).map(Action::Send),
        }
    }

    fn send(self, phrase: Morph<'_>) -> Option<Send<'_>> {
        let mut parts = phrase.children();
        let (receiver, operator) = (parts.next()?, parts.next()?);
        let mut arguments = Vec::new();
        let mut selector = operator.field("operatorOrExpression").text().unwrap_or_default();
        if operator.inner.class() == "ColorSeerTile" {
            selector = "color:sees:";
            arguments.push(Value::Color(swatch(operator)?));
        }
        let built_in =
            ["patchTile", "playerTile"].iter().find_map(|it| operator.field(it).present());
        arguments
            .extend(built_in.map(Morph::new).into_iter().chain(parts).map(|it| self.value(it)));
        let gives_text = phrase.field("resultType").text() == Some("String");
        Some(Send { receiver: self.value(receiver), selector, arguments, gives_text })
    }

    fn value(self, tile: Morph<'_>) -> Value<'_> {
        let mut chain = Chain::default();
        let is_whole = self.flatten(tile, &mut chain).is_some();
        chain.into_value().filter(|_| is_whole).unwrap_or(Value::Unknown)
    }

    /// Etoys nests a row of operators to the right, whatever it means.
    fn flatten<'g>(self, tile: Morph<'g>, chain: &mut Chain<'g>) -> Option<()> {
        let inside = self.deeper(tile).filter(|_| chain.operands.len() < DEEPEST)?;
        let is_phrase = tile.has("resultType");
        let operator = |it: Morph<'g>| {
            it.field("operatorOrExpression").text().filter(|it| tightness(it).is_some())
        };
        match tile.children().take(4).collect::<Vec<_>>()[..] {
            [first, ..] if tile.inner.class() == "TilePadMorph" => inside.flatten(first, chain),
            [only] if is_phrase => inside.flatten(only, chain),
            [left, middle, right] if is_phrase && let Some(operator) = operator(middle) => {
                inside.flatten(left, chain)?;
                chain.operators.push(operator);
                inside.flatten(right, chain)
            }
            _ => {
                chain.operands.push(inside.operand(tile)?);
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
            (_, Some("objRef")) if tile.field("actualObject").item() == self.me => Value::Me,
            (_, Some("objRef")) => Value::of(tile.field("actualObject")),
            (_, Some("literal")) => Value::of(literal),
            (_, Some("expression")) => match tile.field("operatorOrExpression").text()? {
                it if it.contains("anyButtonPressed") => Value::MouseIsDown(true),
                it if it.contains("noButtonPressed") => Value::MouseIsDown(false),
                _ => return None,
            },
            _ => return None,
        })
    }
}

fn tiles_in(editor: Object<'_>) -> Vec<Morph<'_>> {
    let before = editor.field("firstTileRow").index().unwrap_or(1).saturating_sub(1);
    let is_tile = |it: &Morph<'_>| {
        it.has("resultType") || it.has("testPart") || it.has("operatorOrExpression")
    };
    Morph::new(editor).children().skip(before).flat_map(Morph::children).filter(is_tile).collect()
}

fn swatch(tile: Morph<'_>) -> Option<Color> {
    tile.field("colorSwatch").field("color").color()
}

/// How tightly Etoys 5 binds an operator. Those of one level go from left to right.
fn tightness(operator: &str) -> Option<u8> {
    match operator {
        "*" | "/" | "//" | "\\\\" => Some(3),
        "+" | "-" => Some(2),
        "max:" | "min:" => Some(1),
        "<" | "<=" | "=" | "~=" | ">" | ">=" | "isDivisibleBy:" => Some(0),
        _ => None,
    }
}

/// Operands with an operator between each two.
#[derive(Default)]
struct Chain<'g> {
    operands: Vec<Value<'g>>,
    operators: Vec<&'g str>,
}

impl<'g> Chain<'g> {
    fn into_value(mut self) -> Option<Value<'g>> {
        let loosest =
            (0..self.operators.len()).rev().min_by_key(|&at| tightness(self.operators[at]));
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
    /// A literal, or what a variable holds.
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

    /// Visits each message that it takes to work it out.
    pub(crate) fn each_send<'s>(&'s self, visit: &mut impl FnMut(&'s Send<'g>)) {
        match self {
            Self::Function(_, argument) => argument.each_send(visit),
            Self::Binary(left, _, right) => [left, right].iter().for_each(|it| it.each_send(visit)),
            Self::Send(send) => send.each_send(visit),
            _ => {}
        }
    }
}

impl<'g> Send<'g> {
    pub(crate) fn values(&self) -> impl Iterator<Item = &Value<'g>> {
        std::iter::once(&self.receiver).chain(&self.arguments)
    }

    pub(crate) fn each_send<'s>(&'s self, visit: &mut impl FnMut(&'s Self)) {
        visit(self);
        self.values().for_each(|value| value.each_send(visit));
    }
}

impl<'g> Statement<'g> {
    /// Visits each message and assignment in it, at any depth.
    pub(crate) fn each_send<'s>(&'s self, visit: &mut impl FnMut(&'s Send<'g>)) {
        match &self.action {
            Action::Send(send) | Action::Assign(_, send) => send.each_send(visit),
            Action::Test { condition, yes, no } => {
                condition.each_send(visit);
                yes.iter().chain(no).for_each(|it| it.each_send(visit));
            }
            Action::Repeat { count, body } => {
                count.each_send(visit);
                body.iter().for_each(|it| it.each_send(visit));
            }
            Action::Unknown => {}
        }
    }
}
