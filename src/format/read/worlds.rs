//! Reads the definitions, the present and the start.
//!
//! Anything in a file may name anything else, so it is read in passes: what each player declares,
//! then the players, then their values and tiles, and last the saved state.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::player_list::PlayerList;
use super::surfaces::Unpacker;
use super::variables::VariableReader;
use super::{families, players, state};
use crate::base::{Message, Name, message};
use crate::format::Read;
use crate::format::json::{Fields, Node};
use crate::format::media::{pictures, sounds};
use crate::keys::{self, project, start};
use crate::model::{Definitions, Document, Settings, World};
use crate::{edit, tiles};

/// The teacher's start inside a starter. `outer` is the project that holds it.
pub(super) fn handout(node: Node<'_>, outer: &Definitions) -> Read<World> {
    Ok(read(&node.fields()?, Some(outer))?.start)
}

pub(super) fn read(fields: &Fields<'_>, outer: Option<&Definitions>) -> Read<Document> {
    let saved =
        fields.optional(project::STATE, Node::fields)?.unwrap_or(Fields::empty(fields.node));
    let saved_start = fields.optional(project::START, Node::fields)?;
    let mut definitions = Definitions::default();
    definitions.settings = read_settings(fields)?;
    keep_unknown_state(&mut definitions.settings, &saved, saved_start.as_ref())?;
    let damaged = read_pictures(fields, outer, &mut definitions)?;
    sounds::read_sounds(fields, &mut definitions)?;

    let variables = VariableReader::new(fields)?;
    let listing =
        PlayerList::of_present(fields.require(project::PLAYERS)?, &mut definitions, &variables)?;
    let start_listing = saved_start
        .as_ref()
        .map(|start| {
            PlayerList::of_start(
                start.require(start::PLAYERS)?,
                &listing,
                &mut definitions,
                &variables,
            )
        })
        .transpose()?;
    let definitions = Arc::new(definitions);
    let mut present = players::populate(&listing, &definitions, None, &variables)?;
    let start = start_listing
        .as_ref()
        .map(|listing| players::populate(listing, &definitions, Some(&present), &variables))
        .transpose()?;

    let mut definitions = Arc::unwrap_or_clone(definitions);
    for (listing, world) in
        [(&listing, &present)].into_iter().chain(start_listing.iter().zip(&start))
    {
        for entry in listing.family_definers() {
            *definitions.family_mut(entry.family) = families::with_tiles(entry, world)?;
        }
    }
    present.set_definitions(Arc::new(definitions));
    let unpacker = &mut Unpacker::default();
    state::read(&saved, listing.world(), &mut present, &variables, unpacker)?;
    warn_of_damage(&present, damaged);
    if present.tick == 0 && start.is_none() {
        tiles::lay_out_unplaced(&mut present);
    }
    tiles::move_connectors(&mut present);

    let plots = state::read_plots(&saved, &present)?;
    let Some(((mut start, listing), saved)) = start.zip(start_listing).zip(saved_start) else {
        return Ok(with_spare_pictures(Document { plots, ..Document::starting_at(present) }));
    };
    start.set_definitions(present.definitions().clone());
    state::read(&saved, listing.world(), &mut start, &variables, unpacker)?;
    tiles::move_connectors(&mut start);
    Ok(with_spare_pictures(Document { present, start, plots }))
}

/// Marks the unused pictures as spare. Saving drops pictures that fall out of use, so these were
/// put in on purpose.
fn with_spare_pictures(mut document: Document) -> Document {
    let unused = edit::pictures::unused(&document);
    if !unused.is_empty() {
        document.present.edit_definitions(|definitions| definitions.spare_pictures = unused);
        document.start.set_definitions(document.present.definitions().clone());
    }
    document
}

fn read_settings(fields: &Fields<'_>) -> Read<Settings> {
    let usual = Settings::default();
    let rate = |node: Node<'_>| match node.number()? {
        rate if rate > 0.0 => Ok(rate),
        _ => Err(node.wrong_type("positive")),
    };
    let from = |least| move |node: Node<'_>| node.whole(least..=u64::MAX);
    Ok(Settings {
        title: fields.or_default(project::TITLE, Node::string)?.into_owned(),
        ticks_per_second: fields
            .optional(project::TICKS_PER_SECOND, rate)?
            .unwrap_or(usual.ticks_per_second),
        seed: fields.optional(project::SEED, from(0))?.unwrap_or(usual.seed),
        kept_seed: fields.optional(project::KEPT_SEED, from(0))?,
        step_limit: fields.optional(project::STEP_LIMIT, from(1))?.unwrap_or(usual.step_limit),
        starter: None,
        extras: fields.extras(project::KEYS)?,
    })
}

/// Keeps the unknown keys of `state` and `start` in the project's extras, under those two names.
fn keep_unknown_state(
    settings: &mut Settings,
    state: &Fields<'_>,
    start: Option<&Fields<'_>>,
) -> Read {
    let start =
        start.map(|start| start.extras(&[keys::state::KEYS, start::KEYS].concat())).transpose()?;
    for (key, extras) in [
        (project::STATE, state.extras(keys::state::KEYS)?),
        (project::START, start.unwrap_or_default()),
    ] {
        if !extras.is_empty() {
            settings.extras.insert(key.name.to_owned(), extras.into());
        }
    }
    Ok(())
}

/// The pictures that could not be read, each with its entry and the reason.
type Damaged<'a> = BTreeMap<Name, (Node<'a>, Message)>;

fn read_pictures<'a>(
    fields: &Fields<'a>,
    outer: Option<&Definitions>,
    definitions: &mut Definitions,
) -> Read<Damaged<'a>> {
    let mut damaged = Damaged::new();
    for (name, node) in fields.or_default(project::PICTURES, Node::named)? {
        let shared = outer.filter(|_| node.non_null().is_none());
        if let Some(picture) = shared.and_then(|outer| outer.pictures.get(&name)) {
            definitions.pictures.insert(name, picture.clone());
            continue;
        }
        let picture = pictures::read_picture(node).or_else(|unusable| match unusable {
            pictures::PictureError::TooLarge(cause) => Err(cause),
            pictures::PictureError::Damaged(cause) => {
                damaged.insert(name.clone(), (node, cause));
                pictures::placeholder(node)
            }
        })?;
        definitions.pictures.insert(name, Arc::new(picture));
    }
    Ok(damaged)
}

fn warn_of_damage(world: &World, damaged: Damaged<'_>) {
    const NAMED: usize = 5;
    let mut users = BTreeMap::<_, Vec<_>>::new();
    for player in world.all_players().iter().map(|&id| &world[id]) {
        let pictures = player.properties.pictures().filter(|name| damaged.contains_key(*name));
        for picture in pictures.collect::<BTreeSet<_>>() {
            users.entry(picture).or_default().push(player.name.as_str());
        }
    }
    for (name, (node, cause)) in &damaged {
        let mut players = users.remove(name).unwrap_or_default();
        if players.len() > NAMED {
            players.splice(NAMED.., ["…"]);
        }
        node.warn_located(message!(
            "picture-damaged",
            cause = cause.clone(),
            name = name,
            count = players.len(),
            players = players.join(", "),
        ));
    }
}
