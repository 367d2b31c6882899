//! Finds tiles and statuses by what a person types.

use super::offers::{Offer, Palette, shared};
use super::query::{Query, Wording};
use crate::base::{Name, limits};
use crate::model::{Assignment, Kind, PlayerId, Status, World};
use crate::present::layout::{assignment_key, sentence};
use crate::present::wording::{synonyms, tile_key, tile_key_for, word_for};
use crate::tiles::Category;

/// The tiles of `me`, the World's backdrops and the others' variables and scripts that match `text`,
/// the likeliest first. After them, "wheel head" also finds "head" among all the Wheel's tiles.
pub(crate) fn search(world: &World, me: PlayerId, text: &str) -> Vec<Offer> {
    let palette = Palette::of(world, me);
    let backdrops = |it: &Palette<'_>| it.builtins(|tile| has_backdrop_wording(tile.name));
    let offers = [
        shared(world, me, Palette::variables),
        all_of(&palette),
        shared(world, me, backdrops),
        others_own(world, me),
    ];
    let mut found = matching(&palette, offers.concat(), &Query::new(text));
    if let Some((other, rest)) = named_player(world, text).filter(|(other, _)| *other != me) {
        let palette = Palette::of(world, other);
        let named = matching(&palette, all_of(&palette), &Query::new(rest));
        for offer in named.into_iter().filter_map(|offer| offer.lent_by(&world[other].name)) {
            if found.iter().all(|it| it.fragment != offer.fragment) {
                found.push(offer);
            }
        }
    }
    found
}

/// The statuses that make a script run by itself and match `text`, the likeliest first.
pub(crate) fn search_statuses(text: &str) -> Vec<Status> {
    // Fewer letters begin a word of nearly every status.
    const SHORTEST: usize = 3;
    let query = Query::new(text);
    let rank = |status: Status| {
        let (name, shown) = (status.word(), &word_for("when", status.word()));
        let synonyms = &word_for("status-synonyms", name);
        query.rank(&Wording { name, shown, synonyms, help: "" })
    };
    let is_wanted = |status: &Status| {
        !matches!(status, Status::Normal | Status::Paused) && text.chars().count() >= SHORTEST
    };
    ranked(Status::ALL.iter().copied().filter(is_wanted), |&status| rank(status))
}

fn has_backdrop_wording(tile: &str) -> bool {
    tile_key_for(tile, Kind::World) != tile_key(tile)
}

fn all_of(palette: &Palette<'_>) -> Vec<Offer> {
    [palette.variables(), palette.calls(), palette.builtins(|_| true), palette.operators(|_| true)]
        .into_iter()
        .chain(Category::ALL.iter().map(|&category| palette.constructs(category)))
        .chain([palette.script_values()])
        .flatten()
        .collect()
}

/// The variables and scripts of one player of each other family. The World's variables are shared.
fn others_own(world: &World, me: PlayerId) -> Vec<Offer> {
    let families = world.definitions().families().filter(|(id, _)| *id != world[me].family);
    let players = families.filter_map(|(id, _)| world.members(id).first().copied());
    let lent = |id| {
        let palette = Palette::of(world, id);
        let variables = if id == world.root() { Vec::new() } else { palette.variables() };
        let offers = variables.into_iter().chain(palette.calls());
        offers.filter_map(move |offer| offer.lent_by(&world[id].name))
    };
    let on_stage = players.filter(|&id| !world[id].is_erased());
    on_stage.take(limits::SUGGESTED_NAMES).flat_map(lent).collect()
}

/// The player that the first word of `text` names, and the rest of it.
fn named_player<'t>(world: &World, text: &'t str) -> Option<(PlayerId, &'t str)> {
    let (first, rest) = text.split_once([' ', '.']).unwrap_or((text, ""));
    let first = first.trim_end_matches("'s").trim_end_matches("’s").trim_end_matches(':');
    let first = Name::new(first).to_lowercase();
    let name = world.likely_player_names().find(|name| name.to_lowercase() == first)?;
    Some((world.player_named(name)?, rest))
}

/// Those of `offers` and of the assignments to them that match, the likeliest first.
fn matching(palette: &Palette<'_>, mut offers: Vec<Offer>, query: &Query) -> Vec<Offer> {
    // Every value has up to five assignments, so apart from counting a variable up they are listed
    // only when they are asked for.
    let is_asked_for = |&how: &Assignment| {
        let key = assignment_key(how);
        let words = [word_for("assignment", key), synonyms(&format!("assignment-{key}"))];
        words.iter().any(|words| query.names_any_of(words))
    };
    let mut assignments = Vec::new();
    for how in Assignment::ALL {
        let is_asked_for = is_asked_for(how);
        let counts = |offer: &Offer| *how == Assignment::Increase && offer.own.is_some();
        let values = offers.iter().filter(|offer| is_asked_for || counts(offer));
        assignments.extend(values.filter_map(|offer| palette.assignment(offer, *how)));
    }
    offers.extend(assignments);
    ranked(offers, |offer| {
        let shown = &sentence(palette.scope.clone(), palette.me, &offer.fragment);
        let Offer { word, synonyms, help, .. } = offer;
        query.rank(&Wording { name: word, shown, synonyms, help })
    })
}

fn ranked<T>(all: impl IntoIterator<Item = T>, rank: impl Fn(&T) -> Option<usize>) -> Vec<T> {
    let mut found: Vec<_> = all.into_iter().filter_map(|it| Some((rank(&it)?, it))).collect();
    found.sort_by_key(|(rank, _)| *rank);
    found.into_iter().map(|(_, it)| it).collect()
}
