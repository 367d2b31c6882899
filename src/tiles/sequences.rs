//! Functions of lists and texts.

use super::numbers::exactly;
use super::operators::{equals, order};
use super::{Budget, Category::Lists, ListChange, NumberRange, ReadContext, Reporter, Tile};
use crate::base::{TypedNumber, characters, limits, message, typed_number};
use crate::model::{List, Outcome, Slot, Text, Value};

const LIST: (Slot, &str) = (Slot::LIST, "[1, 2, 3]");
const TEXT: (Slot, &str) = (Slot::TEXT, "\"hello\"");
const EITHER: (Slot, &str) = (Slot::TextOrList, "[1, 2, 3]");
const NAMED_LIST: (Slot, &str) = (Slot::LIST, "?");
const FIRST: (Slot, &str) = (Slot::NUMBER, "1");
const ITEM: (Slot, &str) = (Slot::Any, "2");

pub(super) const TILES: &[Tile] = &[
    Lists.list_change("append", &[NAMED_LIST, ITEM], ListChange::Append),
    Lists.list_change("insert", &[NAMED_LIST, FIRST, ITEM], ListChange::Insert),
    Lists.list_change("remove", &[NAMED_LIST, FIRST], ListChange::Remove),
    Lists.typed_reporter(
        "size",
        &[EITHER],
        Slot::NUMBER,
        Reporter::Measure(|sequence, budget| Ok(size(budget, sequence)? as f64)),
    ),
    Lists.reporter("contains", &[EITHER, ITEM], Slot::BOOLEAN, |cx, args| {
        Ok(Value::Boolean(position(cx, &args[0], &args[1])? > 0))
    }),
    Lists.reporter("position", &[EITHER, ITEM], Slot::NUMBER, |cx, args| {
        position(cx, &args[0], &args[1]).map(Value::count)
    }),
    Lists.reporter("slice", &[EITHER, FIRST, (Slot::NUMBER, "2")], Slot::TextOrList, slice),
    Lists.reporter("reversed", &[EITHER], Slot::TextOrList, |cx, args| match &args[0] {
        Value::Text(_) => {
            let forward: Vec<_> = characters::each(text(cx, &args[0])?).collect();
            Value::text(forward.into_iter().rev().collect::<String>())
        }
        Value::List(_) => Value::list(items(cx.budget, &args[0])?.iter().rev().cloned()),
        other => Err(other.is_not(Slot::TextOrList)),
    }),
    Lists.typed_reporter(
        "range",
        &[FIRST, (Slot::NUMBER, "10")],
        Slot::LIST,
        Reporter::Range(range),
    ),
    Lists.reporter("concat", &[LIST, (Slot::LIST, "[4]")], Slot::LIST, |cx, args| {
        let (first, period) = (args[0].as_list()?, cx.budget.period());
        cx.budget.work(first.copy_cost(period))?;
        first.followed_by(items(cx.budget, &args[1])?, period).map(Value::List)
    }),
    Lists.reporter("sorted", &[LIST], Slot::LIST, |cx, args| {
        let items = args[0].as_list()?.items();
        cx.budget.work(2 * args[0].work() * items.len().max(2).ilog2() as usize)?;
        Value::list(sorted(items, cx.budget)?)
    }),
    Lists.reporter("sum", &[LIST], Slot::NUMBER, |cx, args| Value::number(sum(cx, &args[0])?)),
    Lists.reporter("mean", &[LIST], Slot::NUMBER, |cx, args| {
        Value::number(sum(cx, &args[0])? / not_empty(&args[0])?.len() as f64)
    }),
    Lists
        .command("pick", &[LIST], |cx, args| {
            let items = not_empty(&args[0])?;
            Ok(Some(items[cx.world.random.below(items.len() as u64) as usize].clone()))
        })
        .giving(Slot::Any),
    Lists
        .command("shuffled", &[LIST], |cx, args| {
            let items = args[0].as_list()?.items();
            cx.budget.work(4 * items.len())?;
            let mut items = items.to_vec();
            cx.world.random.shuffle(&mut items);
            Value::list(items).map(Some)
        })
        .giving(Slot::LIST),
    Lists
        .reporter(
            "join",
            &[(Slot::Any, "\"hello \""), (Slot::Any, "\"you\"")],
            Slot::TEXT,
            |cx, args| cx.budget.joined(cx.world, args).map(Value::Text),
        )
        .repeating(),
    Lists.reporter(
        "split",
        &[(Slot::TEXT, "\"a,b\""), (Slot::TEXT, "\",\"")],
        Slot::LIST,
        |cx, args| match (searched(cx, &args[0])?, searched(cx, &args[1])?) {
            (whole, "") => texts(cx, characters::each(whole)),
            (whole, separator) => {
                texts(cx, characters::between(whole, characters::find(whole, separator)))
            }
        },
    ),
    Lists.reporter("words", &[(Slot::TEXT, "\"take lamp\"")], Slot::LIST, |cx, args| {
        let whole = text(cx, &args[0])?;
        texts(cx, characters::words(whole))
    }),
    Lists.reporter("lower", &[TEXT], Slot::TEXT, |cx, args| {
        recased(cx, &args[0], str::to_lowercase)
    }),
    Lists.reporter("upper", &[TEXT], Slot::TEXT, |cx, args| {
        recased(cx, &args[0], str::to_uppercase)
    }),
    Lists.reporter("trim", &[TEXT], Slot::TEXT, |cx, args| {
        Value::text(characters::trim(text(cx, &args[0])?))
    }),
    Lists.reporter("number", &[(Slot::TEXT, "\"12\"")], Slot::NUMBER, |cx, args| {
        number_in(cx, &args[0])
    }),
    Lists.reporter("is_number", &[(Slot::TEXT, "\"12\"")], Slot::BOOLEAN, |cx, args| {
        Ok(Value::Boolean(matches!(typed_number(text(cx, &args[0])?), TypedNumber::Is(_))))
    }),
];

/// A text argument. Charges for each character.
fn text<'a>(cx: &mut ReadContext<'_>, value: &'a Value) -> Outcome<&'a str> {
    cx.budget.work(value.as_text()?.code_points())?;
    Ok(value.as_text()?)
}

/// A text argument of a search, which also charges for normalizing it.
fn searched<'a>(cx: &mut ReadContext<'_>, value: &'a Value) -> Outcome<&'a str> {
    cx.budget.work(value.as_text()?.normalizing_work())?;
    text(cx, value)
}

fn recased(cx: &mut ReadContext<'_>, value: &Value, recase: fn(&str) -> String) -> Outcome<Value> {
    // A character beyond ASCII is looked up in a table.
    let beyond = value.as_text()?.len() - value.as_text()?.code_points();
    cx.budget.work(4 * beyond)?;
    Value::text(recase(text(cx, value)?))
}

/// The number that a text spells.
pub(super) fn number_in(cx: &mut ReadContext<'_>, value: &Value) -> Outcome<Value> {
    let cause = match typed_number(text(cx, value)?) {
        TypedNumber::Is(n) => return Ok(Value::Number(n)),
        TypedNumber::Either { grouped, decimal } => {
            message!(
                "fault-two-numbers",
                text = cx.world.quote(value),
                grouped = grouped,
                decimal = decimal
            )
        }
        TypedNumber::NotANumber => message!("fault-not-a-number", text = cx.world.quote(value)),
    };
    Err(cause.into())
}

/// A list's items. Charges for each.
fn items<'a>(budget: &mut Budget, value: &'a Value) -> Outcome<&'a [Value]> {
    let items = value.as_list()?.items();
    budget.work(items.len())?;
    Ok(items)
}

fn not_empty(list: &Value) -> Outcome<&[Value]> {
    Some(list.as_list()?.items())
        .filter(|items| !items.is_empty())
        .ok_or_else(|| message!("fault-empty-list").into())
}

fn texts<'a>(cx: &mut ReadContext<'_>, pieces: impl Iterator<Item = &'a str>) -> Outcome<Value> {
    let pieces = pieces.map(Value::text).collect::<Outcome<Vec<_>>>()?;
    // Making a text takes far longer than touching a character.
    cx.budget.spend(2 * pieces.len() as u64)?;
    Value::list(pieces)
}

fn range(first: &Value, last: &Value, budget: &mut Budget) -> Outcome<NumberRange> {
    let (first, last) = (first.as_whole()?, last.as_whole()?);
    let count = (last - first + 1.0) as usize;
    if count > limits::LIST_ITEMS {
        return Err(List::too_long());
    }
    budget.work(count)?;
    Ok(NumberRange { first, count })
}

#[inline]
fn size(budget: &mut Budget, sequence: &Value) -> Outcome<usize> {
    match sequence {
        Value::Text(text) => budget.work(text.counting_work()).map(|()| text.characters()),
        Value::List(list) => Ok(list.items().len()),
        other => Err(other.is_not(Slot::TextOrList)),
    }
}

fn sum(cx: &mut ReadContext<'_>, list: &Value) -> Outcome<f64> {
    items(cx.budget, list)?.iter().try_fold(0.0, |sum, item| Ok(sum + item.as_number()?))
}

/// The one-based position of `wanted`, or 0 if it is absent.
fn position(cx: &mut ReadContext<'_>, sequence: &Value, wanted: &Value) -> Outcome<usize> {
    let index = match sequence {
        Value::Text(_) => {
            let whole = searched(cx, sequence)?;
            let found = characters::find(whole, searched(cx, wanted)?).next();
            found.map(|bytes| characters::each(&whole[..bytes.start]).count())
        }
        Value::List(list) => {
            let is_wanted = |(index, item)| {
                equals(item, wanted, cx.budget).map(|is_it| is_it.then_some(index)).transpose()
            };
            let index = list.items().iter().enumerate().find_map(is_wanted).transpose()?;
            let compared = index.unwrap_or(list.items().len());
            cx.budget.work(compared.saturating_mul(wanted.work()).min(sequence.work()))?;
            index
        }
        other => return Err(other.is_not(Slot::TextOrList)),
    };
    Ok(index.map_or(0, |index| index + 1))
}

fn slice(cx: &mut ReadContext<'_>, args: &[Value]) -> Outcome<Value> {
    let count = size(cx.budget, &args[0])?;
    let (start, end) = match args[1].as_whole()? > args[2].as_whole()? {
        true => (0, 0),
        false => (args[1].as_index(count)?, args[2].as_index(count)? + 1),
    };
    if let Value::Text(text) = &args[0] {
        let part = Text::new(text.between(start, end))?;
        cx.budget.work(part.code_points())?;
        return Ok(Value::Text(part));
    }
    cx.budget.work(end - start)?;
    Value::list(args[0].as_list()?.items()[start..end].iter().cloned())
}

/// A stable merge sort. The standard one has no way to stop at two items that have no order.
fn sorted(items: &[Value], budget: &mut Budget) -> Outcome<Vec<Value>> {
    if items.len() < 2 {
        return Ok(items.to_vec());
    }
    if items.iter().all(|item| matches!(item, Value::Number(_))) {
        let mut numbers = items.iter().map(Value::as_number).collect::<Outcome<Vec<_>>>()?;
        numbers.sort_by(|a, b| exactly(*a, *b));
        return Ok(numbers.into_iter().map(Value::Number).collect());
    }
    let (first, second) = items.split_at(items.len() / 2);
    let mut second = sorted(second, budget)?.into_iter().peekable();
    let mut merged = Vec::with_capacity(items.len());
    for item in sorted(first, budget)? {
        while let Some(other) = second.peek()
            && order(&item, other, exactly, budget)?.is_gt()
        {
            merged.extend(second.next());
        }
        merged.push(item);
    }
    merged.extend(second);
    Ok(merged)
}
