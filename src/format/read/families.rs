//! What siblings share: the names and types of variables, the scripts, and what is watched.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::player_list::ListedPlayer;
use super::variables::VariableReader;
use crate::base::{Name, message};
use crate::format::Read;
use crate::format::json::{Fields, Node};
use crate::keys::{Key, parameter, player, script, script_body};
use crate::model::{Block, Expr, Family, Parameter, Script, ScriptId, Slot, Type, Variable, World};
use crate::syntax::{self, Scope};

/// A family without its tiles, which can be read only when every name exists.
pub(super) fn declared(player: &Fields<'_>, variables: &VariableReader<'_>) -> Read<Family> {
    let mut family = Family::default();
    let mut taken = BTreeSet::new();
    for (name, node) in player.or_default(player::VARIABLES, Node::named)? {
        taken.insert(name.clone());
        family.variables.push(Variable {
            name,
            holds: variables.read_type(node)?,
            is_deleted: false,
        });
    }
    for node in player.or_default(player::SCRIPTS, Node::items)? {
        let fields = node.fields()?;
        family.scripts.push(Arc::new(Script {
            parameters: fields.or_default(script_body::PARAMETERS, read_parameters)?,
            returns: fields.optional(script_body::RETURNS, read_slot)?,
            extras: fields.extras(&[script::KEYS, script_body::KEYS].concat())?,
            ..Script::new(new_name(fields.require(script::NAME)?, &mut taken)?, Block::new())
        }));
    }
    Ok(family)
}

/// The family that an entry declared, now with its tiles.
pub(super) fn with_tiles(entry: &ListedPlayer<'_>, world: &World) -> Read<Family> {
    let mut family = world.definitions()[entry.family].clone();
    for (index, node) in entry.fields.or_default(player::SCRIPTS, Node::items)?.enumerate() {
        let (fields, script) = (node.fields()?, family.script_mut(ScriptId::at(index)));
        let mut scope = Scope::of_script(world, entry.family, script);
        script.loose = read_values(&fields, script_body::LOOSE, &scope)?;
        let text = fields.or_default(script_body::TILES, Node::lines)?.join("\n");
        script.tiles = syntax::read_block(&mut scope, &text);
    }
    let as_the_world = Scope::of_player(world, world.root());
    family.watching = read_values(&entry.fields, player::WATCHING, &as_the_world)?;
    Ok(family)
}

/// Reads a name and adds it to `taken`. Fails if it is there already.
pub(super) fn new_name(node: Node<'_>, taken: &mut BTreeSet<Name>) -> Read<Name> {
    let name = node.name()?;
    if taken.insert(name.clone()) {
        Ok(name)
    } else {
        Err(node.error(message!("file-name-twice", name = &name)))
    }
}

fn read_values(fields: &Fields<'_>, key: Key, scope: &Scope<'_>) -> Read<Vec<Expr>> {
    let texts = fields.or_default(key, Node::lines)?;
    Ok(texts.iter().map(|text| syntax::read_value_or_keep(scope, text)).collect())
}

fn read_parameters(list: Node<'_>) -> Read<Vec<Parameter>> {
    let mut taken = BTreeSet::new();
    let read = |node: Node<'_>| {
        let fields = node.fields()?;
        Ok(Parameter {
            name: new_name(fields.require(parameter::NAME)?, &mut taken)?,
            slot: fields.optional(parameter::TYPE, read_slot)?.unwrap_or(Slot::Any),
            extras: fields.extras(parameter::KEYS)?,
        })
    };
    list.items()?.map(read).collect()
}

fn read_slot(node: Node<'_>) -> Read<Slot> {
    let any = Slot::Any.word();
    node.word(&[Type::WORDS, &[any]].concat(), |word| {
        Type::from_word(word).map(Slot::Of).or((word == any).then_some(Slot::Any))
    })
}
