//! The JSON form of the language's values.

use jsonc_parser::ast;
use serde_json::{Value as Json, json};

use super::Read;
use super::node::Node;
use crate::base::{Name, Point, number};
use crate::model::{Datum, ScriptName, Type, Value, World};

pub(super) fn read_datum(node: Node<'_>) -> Read<Datum> {
    Ok(match node.value {
        ast::Value::NumberLit(_) => Datum::Number(node.number()?),
        ast::Value::BooleanLit(it) => Datum::Boolean(it.value),
        ast::Value::StringLit(_) => Datum::Text(node.text()?),
        ast::Value::Array(_) => {
            Datum::List(node.items()?.into_iter().map(read_datum).collect::<Read<_>>()?)
        }
        ast::Value::Object(_) => read_tagged(node)?,
        ast::Value::NullKeyword(_) => return Err(node.is_not("value")),
    })
}

fn read_tagged(node: Node<'_>) -> Read<Datum> {
    let fields = node.fields()?;
    let name = |it: Node<'_>| it.non_null().map(Node::name).transpose();
    let (datum, keys): (_, &[_]) = if let Some(color) = fields.get("color") {
        (Datum::Color(color.color()?), &["color"])
    } else if let Some(player) = fields.get("player") {
        (Datum::Player(name(player)?), &["player"])
    } else if let Some(picture) = fields.get("picture") {
        (Datum::Picture(name(picture)?), &["picture"])
    } else if let Some(script) = fields.get("script") {
        let owned = |script| Read::Ok(ScriptName { player: fields.require("of")?.name()?, script });
        (Datum::Script(name(script)?.map(owned).transpose()?), &["script", "of"])
    } else {
        return Err(node.is_not("value"));
    };
    if fields.unknown(keys).next().is_some() { Err(node.is_not("value")) } else { Ok(datum) }
}

/// The type of a value, which can be told before the players that it names exist.
pub(super) fn read_type(node: Node<'_>) -> Read<Type> {
    if node.value.as_array().is_some() { Ok(Type::List) } else { Ok(read_datum(node)?.type_of()) }
}

pub(super) fn read_value(node: Node<'_>, world: &World) -> Read<Value> {
    let value = if node.value.as_array().is_some() {
        let items = node.items()?.into_iter().map(|item| read_value(item, world));
        Value::list(items.collect::<Read<Vec<_>>>()?)
    } else {
        match read_datum(node)? {
            Datum::Picture(name) => Ok(picture(node, name, world)),
            datum => world.import(&datum),
        }
    };
    value.map_err(|fault| node.blame(fault))
}

/// A name that no picture has is kept, so that the picture can be put back.
pub(super) fn picture(node: Node<'_>, name: Option<Name>, world: &World) -> Value {
    if let Some(Err(cause)) = name.as_ref().map(|name| world.require_picture(name)) {
        node.warn(cause);
    }
    Value::Picture(name)
}

/// A value as files and traces hold it.
pub(crate) fn write_datum(datum: &Datum) -> Json {
    match datum {
        Datum::Number(n) => write_number(*n),
        Datum::Boolean(b) => json!(b),
        Datum::Text(text) => json!(**text),
        Datum::Color(color) => json!({ "color": color.to_string() }),
        Datum::Player(name) => json!({ "player": name.as_deref() }),
        Datum::Script(None) => json!({ "script": null }),
        Datum::Script(Some(it)) => json!({ "script": *it.script, "of": *it.player }),
        Datum::Picture(name) => json!({ "picture": name.as_deref() }),
        Datum::List(items) => items.iter().map(write_datum).collect(),
    }
}

/// Exact, and with no `.0` after a whole number.
pub(super) fn write_number(n: f64) -> Json {
    let whole = n as i64;
    let is_exact = number::is_whole(n) && n.abs() < 1e18 && (whole as f64).to_bits() == n.to_bits();
    if is_exact { whole.into() } else { n.into() }
}

pub(super) fn read_point(node: Node<'_>) -> Read<Point> {
    node.pair().map(|[x, y]| Point::new(x, y))
}

pub(super) fn write_point(point: Point) -> Json {
    json!([write_number(point.x), write_number(point.y)])
}

/// Whether two values, each with its world, are written the same.
pub(super) fn are_written_alike(a: (&World, &Value), b: (&World, &Value)) -> bool {
    match (a.1, b.1) {
        (Value::Number(a), Value::Number(b)) => a.to_bits() == b.to_bits(),
        (Value::List(left), Value::List(right)) => {
            // Siblings mostly share a list, and then it need not be gone through for each.
            let is_shared = std::ptr::eq(left.items(), right.items())
                && (std::ptr::eq(a.0, b.0) || !left.holds_references());
            let mut pairs = left.items().iter().zip(right.items());
            is_shared
                || left.items().len() == right.items().len()
                    && pairs.all(|(left, right)| are_written_alike((a.0, left), (b.0, right)))
        }
        _ => a.0.export(a.1) == b.0.export(b.1),
    }
}
