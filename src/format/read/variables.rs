//! Reads the values of variables. Those that shared their memory when they were saved do so again.

use std::cell::RefCell;
use std::collections::HashMap;

use crate::base::{limits, message};
use crate::format::json::{Fields, Node};
use crate::format::{Read, values};
use crate::keys::{project, tag};
use crate::model::{List, PlayerId, ScriptRef, Type, Value, World};

pub(super) struct VariableReader<'a> {
    shared: Vec<SharedValue<'a>>,
    /// The present's lists as the start holds them, by the address of their items.
    carried: RefCell<HashMap<*const Value, Value>>,
}

/// An item of `shared_values`.
struct SharedValue<'a> {
    node: Node<'a>,
    /// The value, cached once it has been read.
    known: RefCell<Option<Value>>,
}

impl<'a> VariableReader<'a> {
    pub(super) fn new(project: &Fields<'a>) -> Read<Self> {
        let items = project.or_default(project::SHARED_VALUES, Node::items)?;
        let shared = items.map(|node| SharedValue { node, known: RefCell::default() }).collect();
        Ok(Self { shared, carried: RefCell::default() })
    }

    /// A value that holds a player or a script belongs to one world, so the next reads it anew.
    pub(super) fn begin_world(&self) {
        for shared in &self.shared {
            shared.known.borrow_mut().take_if(|value| value.mentions(&|_| true));
        }
    }

    /// The type of a value, which can be told before the players that it names exist.
    pub(super) fn read_type(&self, mut node: Node<'a>) -> Read<Type> {
        if node.is_object()
            && let Some(shared) = self.referred_to(&node.fields()?)?
        {
            node = shared.node;
        }
        if node.is_list() {
            Ok(Type::List)
        } else {
            Ok(values::read_portable_value(node)?.type_of())
        }
    }

    pub(super) fn read(&self, node: Node<'_>, world: &World) -> Read<Value> {
        self.read_at_depth(node, world, 0)
    }

    /// The limit on `depth` also ends a list that refers to itself.
    fn read_at_depth(&self, node: Node<'_>, world: &World, depth: u8) -> Read<Value> {
        if node.is_list() {
            return self.read_list(node, world, depth);
        }
        if !node.is_object() {
            return values::read_value(node, world);
        }
        let fields = node.fields()?;
        let Some(SharedValue { node, known }) = self.referred_to(&fields)? else {
            return values::import(node, values::read_tagged(&fields)?, world);
        };
        if let Some(value) = &*known.borrow() {
            return Ok(value.clone());
        }
        let value = match node.is_list() {
            true => self.read_list(*node, world, depth)?,
            false => values::read_value(*node, world)?,
        };
        known.replace(Some(value.clone()));
        Ok(value)
    }

    fn read_list(&self, node: Node<'_>, world: &World, depth: u8) -> Read<Value> {
        if depth == limits::LIST_DEPTH {
            let limit = u32::from(limits::LIST_DEPTH);
            return Err(node.error(message!("fault-list-too-deep", limit = limit)));
        }
        let read = |item| self.read_at_depth(item, world, depth + 1);
        let items = node.items()?.take(limits::LIST_ITEMS + 1).map(read);
        list_of(node, items.collect::<Read<_>>()?)
    }

    fn referred_to(&self, tag: &Fields<'_>) -> Read<Option<&SharedValue<'a>>> {
        let Some(index) = tag.get(tag::SHARED) else { return Ok(None) };
        match self.shared.len().checked_sub(1) {
            Some(last) if tag.all().count() == 1 => {
                Ok(self.shared.get(index.whole(0..=last as u64)? as usize))
            }
            _ => Err(tag.node.wrong_type("value")),
        }
    }

    /// A value of one world as another would hold it. A player that the other lacks is nobody.
    pub(super) fn carry_over(
        &self,
        node: Node<'_>,
        value: &Value,
        from: &World,
        to: &World,
    ) -> Read<Value> {
        let namesake = |id: PlayerId| to.player_named(&from[id].name);
        let differs = |id| namesake(id) != Some(id) || to[id].family != from[id].family;
        Ok(match value {
            _ if std::ptr::eq(from, to) => value.clone(),
            Value::Player(id) => Value::Player(id.and_then(namesake)),
            Value::Script(Some(it)) => Value::Script(namesake(it.player).and_then(|player| {
                let script = to.family_of(player).script_named(&from.script(*it).name)?;
                Some(ScriptRef { player, script })
            })),
            Value::List(list) if value.mentions(&differs) => {
                let address = list.items().as_ptr();
                if let Some(known) = self.carried.borrow().get(&address) {
                    return Ok(known.clone());
                }
                node.reserve(size_of_val(list.items()) as u64)?;
                let items = list.items().iter().map(|item| self.carry_over(node, item, from, to));
                let carried = list_of(node, items.collect::<Read<_>>()?)?;
                self.carried.borrow_mut().insert(address, carried.clone());
                carried
            }
            _ => value.clone(),
        })
    }
}

fn list_of(node: Node<'_>, mut items: Vec<Value>) -> Read<Value> {
    items.shrink_to_fit();
    List::new(items).map(Value::List).map_err(|fault| node.error(fault))
}
