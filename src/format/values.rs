//! The JSON form of the language's values.

use jsonc_parser::tokens::Token;
use serde_json::{Value as Json, json};

use super::Read;
use super::json::{Fields, Node};
use crate::base::{Name, Point, number};
use crate::keys::tag;
use crate::model::{PortableValue, ScriptName, Value, World};

pub(super) fn read_portable_value(node: Node<'_>) -> Read<PortableValue> {
    Ok(match node.first_token() {
        Token::Number(_) => PortableValue::Number(node.number()?),
        Token::Boolean(it) => PortableValue::Boolean(it),
        Token::String(_) => PortableValue::Text(node.text()?),
        Token::OpenBracket => {
            PortableValue::List(node.items()?.map(read_portable_value).collect::<Read<_>>()?)
        }
        Token::OpenBrace => read_tagged(&node.fields()?)?,
        _ => return Err(node.wrong_type("value")),
    })
}

pub(super) fn read_tagged(fields: &Fields<'_>) -> Read<PortableValue> {
    let name = |node: Node<'_>| node.non_null().map(Node::name).transpose();
    let (portable, keys): (_, &[_]) = if let Some(color) = fields.get(tag::COLOR) {
        (PortableValue::Color(color.color()?), &[tag::COLOR])
    } else if let Some(player) = fields.get(tag::PLAYER) {
        (PortableValue::Player(name(player)?), &[tag::PLAYER])
    } else if let Some(picture) = fields.get(tag::PICTURE) {
        (PortableValue::Picture(name(picture)?), &[tag::PICTURE])
    } else if let Some(script) = fields.get(tag::SCRIPT) {
        let owned =
            |script| Read::Ok(ScriptName { player: fields.require(tag::OF)?.name()?, script });
        (PortableValue::Script(name(script)?.map(owned).transpose()?), &[tag::SCRIPT, tag::OF])
    } else {
        return Err(fields.node.wrong_type("value"));
    };
    if fields.unknown(keys).next().is_some() {
        Err(fields.node.wrong_type("value"))
    } else {
        Ok(portable)
    }
}

/// The value of a built-in property.
pub(super) fn read_value(node: Node<'_>, world: &World) -> Read<Value> {
    import(node, read_portable_value(node)?, world)
}

/// Converts a value that was read from `node` for use in `world`.
pub(super) fn import(node: Node<'_>, portable: PortableValue, world: &World) -> Read<Value> {
    match portable {
        PortableValue::Picture(name) => Ok(picture(node, name, world)),
        portable => world.import(&portable).map_err(|fault| node.error(fault)),
    }
}

/// A name that no picture has is kept, so that the picture can be put back.
pub(super) fn picture(node: Node<'_>, name: Option<Name>, world: &World) -> Value {
    let Some(name) = name else { return Value::Picture(None) };
    if let Err(cause) = world.require_picture(&name) {
        node.warn(cause);
    }
    // However many values name a picture, they share one name.
    let known = world.definitions().pictures.get_key_value(&name).map(|(known, _)| known.clone());
    Value::Picture(known.or(Some(name)))
}

/// A value as files and traces hold it.
pub(crate) fn write_portable_value(portable: &PortableValue) -> Json {
    match portable {
        PortableValue::Number(n) => write_number(*n),
        PortableValue::Boolean(b) => json!(b),
        PortableValue::Text(text) => json!(**text),
        PortableValue::Color(color) => json!({ tag::COLOR.name: color.to_string() }),
        PortableValue::Player(name) => json!({ tag::PLAYER.name: name.as_deref() }),
        PortableValue::Script(None) => json!({ tag::SCRIPT.name: null }),
        PortableValue::Script(Some(it)) => {
            json!({ tag::SCRIPT.name: *it.script, tag::OF.name: *it.player })
        }
        PortableValue::Picture(name) => json!({ tag::PICTURE.name: name.as_deref() }),
        PortableValue::List(items) => items.iter().map(write_portable_value).collect(),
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
