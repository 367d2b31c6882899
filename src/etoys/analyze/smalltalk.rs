//! Turns a script that is written in Smalltalk into the statements that tiles would give.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::bytecode::Operand;
use super::decompile::{Expression, decompile};
use super::family::{METHODS, SCRIPTS};
use super::statement::MAX_DEPTH;
use super::{Action, MessageSend, Statement, Value};
use crate::base::{Color, Point};
use crate::etoys::unpack::Object;
use crate::model::Assignment;

/// Smalltalk's binary selectors, and the operators that tiles have for them.
#[rustfmt::skip]
const OPERATORS: &[(&str, &str)] = &[
    ("+", "+"), ("-", "-"), ("*", "*"), ("/", "/"), ("//", "//"), ("\\\\", "\\\\"),
    ("<", "<"), ("<=", "<="), (">", ">"), (">=", ">="), ("=", "="), ("~=", "~="),
    ("eToysLT:", "<"), ("eToysLE:", "<="), ("eToysGT:", ">"), ("eToysGE:", ">="),
    ("eToysEQ:", "="), ("eToysNE:", "~="), ("==", "="), ("~~", "~="), ("&", "and"), ("|", "or"),
    ("max:", "max:"), ("min:", "min:"), ("isDivisibleBy:", "isDivisibleBy:"),
    ("raisedTo:", "raisedTo:"), (",", ","),
];

#[rustfmt::skip]
const COLOR_NAMES: &[(&str, u32)] = &[
    ("black", 0x000000), ("blue", 0x0000ff), ("brown", 0x993300), ("cyan", 0x00ffff),
    ("gray", 0x808080), ("green", 0x00ff00), ("magenta", 0xff00ff), ("orange", 0xff9900),
    ("red", 0xff0000), ("white", 0xffffff), ("yellow", 0xffff00),
];

/// `None` if any of the script has no counterpart in tiles.
pub(super) fn statements<'g>(player: Object<'g>, selector: &str) -> Option<Vec<Statement<'g>>> {
    let method = player.own_class()?.slot(METHODS).method(selector)?;
    let parameters = selector.matches(':').count();
    (parameters <= 1).then_some(())?;
    let mut converter = Converter { player, parameters, locals: BTreeSet::new(), depth: 0 };
    let mut body = converter.block(&decompile(method)?)?;
    body.pop_if(|last| matches!(last.action, Action::Return(None)));
    let declarations = converter.locals.into_iter().map(Action::Declare).map(without_tile);
    Some(declarations.chain(body).collect())
}

fn without_tile(action: Action<'_>) -> Statement<'_> {
    Statement { action, tile: None }
}

struct Converter<'g> {
    player: Object<'g>,
    parameters: usize,
    locals: BTreeSet<usize>,
    depth: usize,
}

impl<'g> Converter<'g> {
    fn deeper<T>(&mut self, convert: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.depth += 1;
        let converted = if self.depth < MAX_DEPTH { convert(self) } else { None };
        self.depth -= 1;
        converted
    }

    fn block(&mut self, expressions: &[Expression<'g>]) -> Option<Vec<Statement<'g>>> {
        let effects = expressions.iter().filter(|it| !matches!(it, Expression::Operand(_)));
        self.deeper(|this| effects.map(|effect| this.action(effect).map(without_tile)).collect())
    }

    fn action(&mut self, expression: &Expression<'g>) -> Option<Action<'g>> {
        Some(match expression {
            &Expression::Store(Operand::Temporary(index), ref value) => {
                Action::SetLocal(self.local(index)?, self.value(value)?)
            }
            &Expression::Store(Operand::Field(index), ref value) => {
                assignment(Value::Me, self.player.field_name(index)?.into(), self.value(value)?)
            }
            Expression::Send { receiver, selector, arguments } => {
                self.command(receiver, selector, arguments)?
            }
            Expression::Branch { condition, yes, no } => {
                let (condition, yes, no) =
                    (self.value(condition)?, self.block(yes)?, self.block(no)?);
                match yes.is_empty() {
                    true => Action::Test { condition: not(condition), yes: no, no: yes },
                    false => Action::Test { condition, yes, no },
                }
            }
            Expression::Loop { condition, goes_on_if, body } => {
                let condition = self.value(condition)?;
                let condition = if *goes_on_if { condition } else { not(condition) };
                Action::While { condition, body: self.block(body)? }
            }
            Expression::Return(value) => {
                Action::Return(Some(self.value(value)?).filter(|it| !matches!(it, Value::Me)))
            }
            _ => return None,
        })
    }

    fn command(
        &mut self,
        receiver: &Expression<'g>,
        selector: &'g str,
        arguments: &[Expression<'g>],
    ) -> Option<Action<'g>> {
        let receiver = self.value(receiver)?;
        Some(match (selector, arguments) {
            ("timesRepeat:", [Expression::Block(body)]) => {
                Action::Repeat { count: receiver, body: self.block(body)? }
            }
            (_, [value])
                if let Some(property) = property_set_by(selector)
                    && !self.has_script(&receiver, selector) =>
            {
                assignment(receiver, property.into(), self.value(value)?)
            }
            _ => Action::Send(self.send(receiver, selector, arguments)?),
        })
    }

    fn has_script(&self, receiver: &Value<'g>, selector: &str) -> bool {
        let class = match receiver {
            Value::Me => self.player.own_class(),
            Value::Player(other) => other.own_class(),
            _ => None,
        };
        class.is_some_and(|class| class.slot(SCRIPTS).entry(selector).non_nil().is_some())
    }

    fn send(
        &mut self,
        receiver: Value<'g>,
        selector: &'g str,
        arguments: &[Expression<'g>],
    ) -> Option<MessageSend<'g>> {
        let arguments = arguments.iter().map(|it| self.value(it)).collect::<Option<_>>()?;
        Some(MessageSend { receiver, selector: selector.into(), arguments, gives_text: false })
    }

    /// The number of a temporary variable that is no parameter.
    fn local(&mut self, index: usize) -> Option<usize> {
        let number = index.checked_sub(self.parameters)? + 1;
        self.locals.insert(number);
        Some(number)
    }

    fn value(&mut self, expression: &Expression<'g>) -> Option<Value<'g>> {
        self.deeper(|this| match expression {
            Expression::Operand(operand) => this.operand(*operand),
            Expression::Send { receiver, selector, arguments } => {
                this.answer(receiver, selector, arguments)
            }
            Expression::Branch { condition, yes, no } => {
                let ([yes], [no]) = (&yes[..], &no[..]) else { return None };
                let (operator, right) = match (this.value(yes)?, this.value(no)?) {
                    (right, Value::Boolean(false)) => ("and", right),
                    (Value::Boolean(true), right) => ("or", right),
                    _ => return None,
                };
                Some(Value::Binary(this.value(condition)?.into(), operator, right.into()))
            }
            _ => None,
        })
    }

    fn operand(&mut self, operand: Operand<'g>) -> Option<Value<'g>> {
        Some(match operand {
            Operand::Receiver => Value::Me,
            Operand::Constant(constant) => Value::of(constant),
            Operand::Global(binding) => Value::Player(bound_player(binding)?),
            Operand::Field(index) => Value::Send(Box::new(MessageSend {
                receiver: Value::Me,
                selector: super::getter_for(self.player.field_name(index)?).into(),
                arguments: Vec::new(),
                gives_text: false,
            })),
            Operand::Temporary(index) => self.local(index).map_or(Value::Parameter, Value::Local),
            Operand::Context => return None,
        })
    }

    fn answer(
        &mut self,
        receiver: &Expression<'g>,
        selector: &'g str,
        arguments: &[Expression<'g>],
    ) -> Option<Value<'g>> {
        if let Expression::Operand(Operand::Global(binding)) = receiver
            && bound_player(*binding).is_none()
        {
            let is_color = global_name(*binding).is_some_and(|name| name.ends_with("Color"));
            return color(selector, arguments).filter(|_| is_color).map(Value::Color);
        }
        let operator = OPERATORS.iter().find(|(smalltalk, _)| *smalltalk == selector);
        let receiver = self.value(receiver)?;
        let is_player = matches!(receiver, Value::Me | Value::Player(_));
        Some(match (arguments, operator, &receiver) {
            ([right], Some((_, operator)), _) => {
                Value::Binary(receiver.into(), operator, self.value(right)?.into())
            }
            ([y], _, &Value::Number(x)) if selector == "@" => {
                Value::Point(Point::new(x, number(y)?))
            }
            ([], ..) if !is_player && !selector.starts_with("get") => {
                Value::Function(selector, receiver.into())
            }
            _ => Value::Send(self.send(receiver, selector, arguments)?.into()),
        })
    }
}

fn not(condition: Value<'_>) -> Value<'_> {
    Value::Function("not", condition.into())
}

/// `setPenSize:` sets `penSize`.
fn property_set_by(selector: &str) -> Option<String> {
    let mut letters = selector.strip_prefix("set")?.strip_suffix(':')?.chars();
    Some(
        letters
            .next()
            .filter(|first| first.is_uppercase())?
            .to_lowercase()
            .chain(letters)
            .collect(),
    )
}

/// Gives "increase by" and its like where the new value begins with the old one.
fn assignment<'g>(receiver: Value<'g>, property: Cow<'g, str>, value: Value<'g>) -> Action<'g> {
    let is_old_value = |operand: &Value<'g>| {
        let Value::Send(send) = operand else { return false };
        let is_same_player = match (&send.receiver, &receiver) {
            (Value::Me, Value::Me) => true,
            (Value::Player(one), Value::Player(other)) => one.id() == other.id(),
            _ => false,
        };
        is_same_player && send.selector == super::getter_for(&property)
    };
    let (how, value) = match value {
        Value::Binary(left, "+", right) if is_old_value(&left) => (Assignment::Increase, *right),
        Value::Binary(left, "-", right) if is_old_value(&left) => (Assignment::Decrease, *right),
        Value::Binary(left, "*", right) if is_old_value(&left) => (Assignment::Multiply, *right),
        value => (Assignment::Set, value),
    };
    let arguments = vec![value];
    Action::Assign(how, MessageSend { receiver, selector: property, arguments, gives_text: false })
}

/// A weak association, which is what Etoys binds players by, holds its value in its last slot.
fn bound_player(binding: Object<'_>) -> Option<Object<'_>> {
    binding.slots().last().filter(|value| value.has("costume"))
}

/// A class's binding is in the file, or is a proxy that would look it up.
fn global_name(binding: Object<'_>) -> Option<&str> {
    binding.proxy_arguments().slot(0).text().or(binding.slot(0).text())
}

fn number(expression: &Expression<'_>) -> Option<f64> {
    if let Expression::Operand(Operand::Constant(it)) = expression { it.number() } else { None }
}

fn color(selector: &str, arguments: &[Expression<'_>]) -> Option<Color> {
    let channel = |index| Some((number(arguments.get(index)?)? * 255.0).round() as u8);
    let with_alpha =
        |alpha| Some(Color::from_bytes([channel(0)?, channel(1)?, channel(2)?, alpha]));
    match selector {
        "r:g:b:" => with_alpha(255),
        "r:g:b:alpha:" => with_alpha(channel(3)?),
        "transparent" => Some(Color::CLEAR),
        _ => COLOR_NAMES
            .iter()
            .find(|(name, _)| *name == selector)
            .map(|&(_, rgb)| Color::opaque(rgb)),
    }
}
