//! One `--set`: a variable or a property, and the values to try for it.

use super::ranges::{StepRange, locate, total};
use crate::base::{Message, Name, limits, message, number};
use crate::engine::{Engine, Report};
use crate::model::{Assignment, Expr, Line, PortableValue, Text, Type, World};
use crate::present::trace::script_text;
use crate::syntax::{self, Scope};

pub(super) struct Setting {
    /// The target as the user typed it.
    pub name: String,
    target: Expr,
    parts: Vec<Part>,
}

enum Part {
    One(PortableValue),
    Range(StepRange<f64>),
}

/// A copy of the world, on which settings are tried before anything runs.
struct Trial {
    world: World,
    engine: Engine,
}

impl Setting {
    pub(super) fn read(world: &World, text: &str, earlier: &[Self]) -> Result<Self, Message> {
        let is_outside_names =
            |&(at, _): &(usize, _)| text[..at].matches('`').count().is_multiple_of(2);
        let sign = text.match_indices('=').find(is_outside_names);
        let (at, _) = sign.ok_or_else(|| message!("sweep-needs-values"))?;
        let (name, values) = (text[..at].trim(), text[at + 1..].trim());
        let target = read_target(world, name)?;
        let mut trial = Trial { world: world.clone(), engine: Engine::default() };
        let value_type = trial.evaluate(&target)?.type_of();
        if earlier.iter().any(|other| trial.is_same_target(&other.target, &target)) {
            return Err(message!("sweep-set-twice"));
        }
        let parts =
            items(values, value_type).into_iter().map(|item| trial.read_part(item, value_type));
        let parts = parts.collect::<Result<Vec<_>, _>>()?;
        total(parts.iter().map(Part::count))?;
        let setting = Self { name: name.to_owned(), target, parts };
        for value in setting.parts.iter().flat_map(|part| [part.get(0), part.get(part.count() - 1)])
        {
            let report = setting.apply(&mut trial.engine, &mut trial.world, &value);
            if let Some(fault) = report.faults.items.first() {
                return Err(fault.cause.clone());
            }
        }
        Ok(setting)
    }

    /// At least 1.
    pub(super) fn count(&self) -> u64 {
        self.parts.iter().map(Part::count).sum()
    }

    pub(super) fn value(&self, index: u64) -> Option<PortableValue> {
        locate(&self.parts, Part::count, index).map(|(part, index)| part.get(index))
    }

    /// Assigns `value` to the target, as a tile would.
    pub(super) fn apply(
        &self,
        engine: &mut Engine,
        world: &mut World,
        value: &PortableValue,
    ) -> Report {
        let (target, value) = (self.target.clone(), tile_for(world, value));
        let line = Line::Assign { target, how: Assignment::Set, value };
        engine.run_immediate(world, world.root(), &vec![line])
    }
}

impl Part {
    fn count(&self) -> u64 {
        match self {
            Self::One(_) => 1,
            Self::Range(range) => range.count,
        }
    }

    fn get(&self, index: u64) -> PortableValue {
        match self {
            Self::One(portable) => portable.clone(),
            Self::Range(range) => PortableValue::Number(range.get(index)),
        }
    }
}

impl Trial {
    fn evaluate(&mut self, expr: &Expr) -> Result<PortableValue, Message> {
        let root = self.world.root();
        let value = self.engine.evaluate(&mut self.world, root, expr, limits::DEFAULT_STEPS)?;
        Ok(self.world.export(&value))
    }

    /// `speed` and `World.speed` are one variable.
    fn is_same_target(&mut self, a: &Expr, b: &Expr) -> bool {
        match (a, b) {
            (Expr::Member { of, name, .. }, Expr::Member { of: other, name: other_name, .. }) => {
                name == other_name && self.evaluate(of) == self.evaluate(other)
            }
            _ => a == b,
        }
    }

    /// A shell takes quotes away, so the type that is wanted decides what a bare word is.
    fn read_part(&mut self, item: &str, value_type: Type) -> Result<Part, Message> {
        let portable = match value_type {
            Type::Text if !item.starts_with('"') => {
                let inner = item.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''));
                PortableValue::Text(Text::new(inner.unwrap_or(item).to_owned())?)
            }
            _ if item.is_empty() => return Err(message!("sweep-needs-values")),
            Type::Number if let Some(range) = StepRange::of_numbers(item) => {
                return range.map(Part::Range);
            }
            Type::Number if let Some(n) = number::parse(item) => PortableValue::Number(n),
            Type::Boolean if let Ok(flag) = item.to_lowercase().parse() => {
                PortableValue::Boolean(flag)
            }
            Type::Picture if !item.contains('(') => {
                PortableValue::Picture(Some(Name::new(item.trim_matches('"'))))
            }
            _ => self.evaluate(&read_value(&self.world, item)?)?,
        };
        Ok(Part::One(portable))
    }
}

fn read_value(world: &World, text: &str) -> Result<Expr, Message> {
    syntax::read_value(&Scope::of_player(world, world.root()), text)
}

/// Backticks round a name with spaces may be left out, since a shell makes them hard to type.
fn read_target(world: &World, text: &str) -> Result<Expr, Message> {
    let settable = |text: &str| {
        let target = read_value(world, text)?;
        Scope::of_player(world, world.root()).unsettable(&target).map_or(Ok(target), Err)
    };
    let quoted = |name: &str| Name::new(name).quoted().into_owned();
    let member = |(dot, _)| format!("{}.{}", quoted(&text[..dot]), quoted(&text[dot + 1..]));
    let mut candidates = text.match_indices('.').map(member).chain([quoted(text)]);
    settable(text).or_else(|cause| candidates.find_map(|text| settable(&text).ok()).ok_or(cause))
}

/// Splits at the commas that are outside quotes, backticks and brackets.
fn items(values: &str, value_type: Type) -> Vec<&str> {
    let bracketed = values.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let values =
        bracketed.filter(|_| !matches!(value_type, Type::List | Type::Text)).unwrap_or(values);
    let (mut items, mut start, mut depth, mut quote) = (Vec::new(), 0, 0_usize, None);
    let mut characters = values.char_indices();
    while let Some((at, character)) = characters.next() {
        // In bare text, such as "it's :(", these marks mean nothing.
        let is_marked = value_type != Type::Text || values[start..at].trim().is_empty();
        match (quote, character) {
            (Some('"'), '\\') => _ = characters.next(),
            (Some(_), _) => quote = quote.filter(|&open| open != character),
            (None, '"' | '\'' | '`') if is_marked => quote = Some(character),
            (None, '[' | '(') if is_marked => depth += 1,
            (None, ']' | ')') => depth = depth.saturating_sub(1),
            (None, ',') if depth == 0 => {
                items.push(values[start..at].trim());
                start = at + 1;
            }
            _ => {}
        }
    }
    items.push(values[start..].trim());
    items
}

fn tile_for(world: &World, portable: &PortableValue) -> Expr {
    match portable {
        // Script text would round it.
        PortableValue::Number(n) => Expr::Number(*n),
        PortableValue::Text(text) => Expr::Text(text.to_string()),
        PortableValue::List(items) => {
            Expr::List(items.iter().map(|item| tile_for(world, item)).collect())
        }
        other => {
            syntax::read_value_or_keep(&Scope::of_player(world, world.root()), &script_text(other))
        }
    }
}
