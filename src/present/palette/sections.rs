//! Sorts each category's tiles into the sections of a viewer.

use super::offers::{Offer, Palette, shared};
use crate::base::{Message, message};
use crate::edit::Fragment;
use crate::model::{Operator, PlayerId, World};
use crate::tiles::{self, Category, Featured, KnownTile, Referent};

pub(crate) struct Section {
    pub title: Message,
    pub offers: Vec<Offer>,
    /// What the section's add button creates.
    pub adds: Option<Addable>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Addable {
    Variable,
    /// A variable of the World.
    SharedVariable,
    Script,
    Sound,
}

pub(crate) fn sections(world: &World, me: PlayerId, category: Category) -> Vec<Section> {
    let palette = Palette::of(world, me);
    let section = |title, offers| Section { title, offers, adds: None };
    let scripts = |offers| Section {
        adds: Some(Addable::Script),
        ..section(message!("section-scripts"), offers)
    };
    let variables =
        |title, offers| Section { adds: Some(Addable::Variable), ..section(title, offers) };
    let is_favorite = |offer: &Offer| {
        Featured::Functions.tiles(palette.kind).any(|id| offer.tile == Some(tiles::get(id).name))
    };
    let (favorites, built_in): (Vec<_>, Vec<_>) =
        palette.builtins(|tile| tile.category == category).into_iter().partition(is_favorite);
    let constructs = palette.constructs(category);
    let mut sections = match category {
        Category::Basic => {
            let featured = |list: Featured| {
                let rows = list.tiles(palette.kind).map(tiles::get);
                rows.flat_map(|row| palette.builtins(|tile| tile.name == row.name)).collect()
            };
            let values = [
                featured(Featured::Values),
                palette.variables(),
                Vec::from_iter(palette.increments().pop()),
                shared(world, me, Palette::variables),
                Vec::from_iter(shared(world, me, Palette::increments).pop()),
                featured(Featured::LastValues),
            ];
            // The World has the tiles for its backdrops and its sound among the featured ones.
            let is_world = me == world.root();
            let has_poses = palette.costumes.len() > 1 && !is_world;
            let next_costume =
                palette.builtins(|tile| has_poses && tile.is(KnownTile::NextCostume));
            let sound = palette.builtins(|tile| {
                palette.usual_sound.is_some() && !is_world && tile.names == Some(Referent::Sound)
            });
            vec![
                section(
                    message!("section-commands"),
                    [featured(Featured::Commands), next_costume, sound].concat(),
                ),
                variables(message!("section-live-values"), values.concat()),
                section(
                    message!("section-tests"),
                    [
                        palette.constructs(Category::Control)[..1].to_vec(),
                        featured(Featured::Conditions),
                    ]
                    .concat(),
                ),
                scripts(palette.calls()),
            ]
        }
        Category::Variables => {
            let (lines, values) = constructs
                .into_iter()
                .partition(|offer| matches!(offer.fragment, Fragment::Lines(_)));
            vec![
                variables(
                    message!("section-variables"),
                    [palette.variables(), palette.increments()].concat(),
                ),
                Section {
                    title: message!("section-shared-variables"),
                    offers: shared(world, me, |it| [it.variables(), it.increments()].concat()),
                    adds: (me != world.root()).then_some(Addable::SharedVariable),
                },
                section(message!("section-local-names"), lines),
                section(message!("section-plain-values"), values),
                section(message!("section-scripts-as-values"), palette.script_values()),
            ]
        }
        Category::Math => {
            let operators = |wanted: fn(Operator) -> bool| palette.operators(wanted);
            let (not, negate) = constructs.split_at(1);
            vec![
                section(
                    message!("section-arithmetic"),
                    [
                        &operators(|operator| !operator.is_logic() && !operator.is_comparison()),
                        negate,
                    ]
                    .concat(),
                ),
                section(message!("section-comparing"), operators(Operator::is_comparison)),
                section(message!("section-logic"), [&operators(Operator::is_logic), not].concat()),
                section(message!("section-functions"), built_in),
            ]
        }
        _ => {
            let (commands, values): (Vec<_>, Vec<_>) = built_in
                .into_iter()
                .partition(|offer| matches!(offer.fragment, Fragment::Lines(_)));
            let (live, functions) = values.into_iter().partition(|offer| offer.readout.is_some());
            let title = if category == Category::Control {
                message!("section-tests-and-loops")
            } else {
                message!("section-lists")
            };
            vec![
                section(title, constructs),
                section(message!("section-commands"), commands),
                section(message!("section-live-values"), live),
                section(message!("section-functions"), functions),
            ]
        }
    };
    if category == Category::Sensing {
        // `ask`, `color sees` and `overlaps` are what people come here for, so live values go last.
        sections.swap(2, 3);
    }
    if category == Category::Sound {
        let title = message!("section-own-sounds");
        sections.push(Section { adds: Some(Addable::Sound), ..section(title, Vec::new()) });
    }
    sections.insert(0, section(message!("section-often-used"), favorites));
    sections.retain(|section| !section.offers.is_empty() || section.adds.is_some());
    sections
}

/// One offer for each permanent tile name, for any kind of player.
pub(crate) fn every_tile(world: &World, me: PlayerId, category: Category) -> Vec<Offer> {
    let palette = Palette::of(world, me);
    let mut offers = palette.constructs(category);
    offers.dedup_by_key(|offer| offer.tile);
    offers.extend(palette.operators(|_| true).into_iter().filter(|_| category == Category::Math));
    offers.extend(palette.of_any_kind(|tile| tile.category == category));
    offers
}
