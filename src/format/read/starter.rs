//! The `starter` of a project.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use super::worlds;
use crate::base::{Message, Name, limits, message, nearest_name};
use crate::format::Read;
use crate::format::json::{Node, brief, parse, pretty};
use crate::format::test_plan::{Test, read_attached, test_fields};
use crate::keys::{attached_test, project, rename, standalone_test, starter, test};
use crate::model::{AttachedTest, Handout, OriginalName, PupilName, Starter, World};
use crate::syntax;

pub(super) fn read_starter(node: Node<'_>, start: &World) -> Read<Starter> {
    let fields = node.fields()?;
    let tests = fields.or_default(starter::TESTS, Node::items)?;
    let starter = Starter {
        is_original: fields.or_default(starter::ORIGINAL, Node::boolean)?,
        pupil: PupilName::new(&fields.or_default(starter::PUPIL, Node::string)?),
        instructions: fields.or_default(starter::INSTRUCTIONS, read_instructions)?,
        tiles: fields.get(starter::TILES).and_then(Node::non_null).map(read_tiles).transpose()?,
        locked: fields.or_default(starter::LOCKED, |node| read_locked(node, start))?,
        tests: tests.map(read_test).collect::<Read<_>>()?,
        handout: None,
        extras: fields.extras(starter::KEYS)?,
    };
    let Some(node) = fields.get(starter::HANDOUT) else { return Ok(starter.handed_out_at(start)) };
    let handout = worlds::handout(node, start.definitions()).and_then(|start| {
        let renamed = fields.or_default(starter::RENAMED, Node::items)?.map(read_rename);
        Ok(Handout { renamed: renamed.collect::<Read<_>>()?, ..Handout::of(&start) })
    });
    Ok(match handout {
        Ok(handout) => Starter { handout: Some(handout), ..starter },
        // The pupil's own work does not depend on the handout, so the file still opens.
        Err(cause) => {
            node.warn_located(message!("file-left-out", cause = cause));
            starter.handed_out_at(start)
        }
    })
}

fn read_rename(node: Node<'_>) -> Read<(OriginalName, Name)> {
    let fields = node.fields()?;
    fields.leave_out_unknown(rename::KEYS);
    let (of, name) =
        (fields.optional(rename::OF, Node::name)?, fields.require(rename::NAME)?.name()?);
    Ok((OriginalName { of, name }, fields.require(rename::TO)?.name()?))
}

fn read_instructions(node: Node<'_>) -> Read<String> {
    let text = node.lines()?.join("\n");
    if text.chars().count() > limits::INSTRUCTION_CHARACTERS {
        let limit = limits::INSTRUCTION_CHARACTERS;
        return Err(node.error(message!("starter-instructions-too-long", limit = limit)));
    }
    Ok(text)
}

fn read_tiles(list: Node<'_>) -> Read<BTreeSet<String>> {
    let read = |node: Node<'_>| {
        let given = &*node.string()?;
        let known = syntax::tile_names().find(|name| name.eq_ignore_ascii_case(given.trim()));
        if known.is_none() {
            let nearest = nearest_name(given, syntax::tile_names());
            node.warn(message!("starter-unknown-tile", name = brief(given)).suggesting(nearest));
        }
        Ok(known.unwrap_or(given).to_owned())
    };
    list.items()?.map(read).collect()
}

fn read_locked(list: Node<'_>, start: &World) -> Read<BTreeSet<Name>> {
    let mut locked = BTreeSet::new();
    for node in list.items()? {
        let name = node.name()?;
        if let Err(cause) = start.require_player(&name) {
            let players = start.all_players().iter().take(limits::SUGGESTED_NAMES);
            let nearest = nearest_name(&name, players.map(|&id| start[id].name.as_str()));
            node.warn(message!("file-left-out", cause = cause.suggesting(nearest)));
        } else {
            locked.insert(name);
        }
    }
    Ok(locked)
}

fn read_test(node: Node<'_>) -> Read<AttachedTest> {
    let fields = node.fields()?;
    if let Err(cause) = read_attached(&fields) {
        node.warn_located(message!("starter-test-damaged", cause = cause));
    }
    let title = fields.or_default(attached_test::TITLE, Node::string)?.into_owned();
    Ok(AttachedTest { title, stored: fields.all_but(attached_test::KEYS)? })
}

/// Reads a test file as a starter holds it: without its project. Its `about` gives the title.
pub(crate) fn read_test_to_attach(bytes: &[u8]) -> Result<AttachedTest, Message> {
    let read = |node: Node<'_>| {
        let stored = test_fields(node)?.all_but(&[
            attached_test::TITLE,
            test::ABOUT,
            standalone_test::PROJECT,
        ])?;
        Ok(AttachedTest { title: read_attached(&node.fields()?)?.about, stored })
    };
    parse(bytes, read).map(|(test, _)| test)
}

/// The tests of a project's starter, each with its title.
pub(crate) fn attached_tests(world: &World) -> Vec<(String, Result<Test, Message>)> {
    let tests = world.starter().into_iter().flat_map(|starter| &starter.tests);
    tests.map(|test| (test.title.clone(), read_stored_test(test))).collect()
}

pub(crate) fn read_stored_test(test: &AttachedTest) -> Result<Test, Message> {
    let text = pretty::one_line(&Json::Object(test.stored.clone()));
    parse(text.as_bytes(), |node| read_attached(&node.fields()?)).map(|(test, _)| test)
}

/// Whether a file holds a teacher's original, even one that would not open.
pub(crate) fn is_original(bytes: &[u8]) -> bool {
    let mark = |node: Node<'_>| {
        node.fields()?.require(project::STARTER)?.fields()?.require(starter::ORIGINAL)?.boolean()
    };
    parse(bytes, mark).is_ok_and(|(is_original, _)| is_original)
}
