//! The table of built-in tiles. One row defines each tile; its words are in `assets/locales`.
//! The rows of plain properties come from the table of [`Properties`].

mod answers;
mod behaviour;
mod books;
mod chance;
mod colors;
mod connectors;
mod containers;
mod context;
mod costumes;
mod destinations;
mod featured;
mod grids;
mod known;
mod lettering;
mod looks;
mod motion;
mod numbers;
mod operators;
mod output;
mod paths;
mod pen;
mod placing;
mod scripts;
mod senses;
mod sequences;
mod shapes;
mod siblings;
mod sounds;
mod styles;
mod tile;
mod touch;
mod waiting;
mod widgets;

use std::collections::BTreeMap;
use std::sync::LazyLock;

pub(crate) use behaviour::{
    ActOnNumber, Action, BeginWait, Behaviour, Function, GetNumber, Getter, ListChange, MakeRange,
    Measure, NumberRange, Pause, Property, Reporter, ResumeWait, Setter,
};
pub(crate) use connectors::{move_connectors, move_connectors_with};
pub(crate) use containers::{lay_out, lay_out_unplaced, places_in_row, row_size};
pub(crate) use context::{ActionContext, Effects, ReadContext, TileEvent, by_hand};
pub(crate) use featured::Featured;
pub(crate) use known::KnownTile;
pub(crate) use operators::{agrees, arithmetic, compare, item_of, operand_slot, result_slot};
pub(crate) use placing::carried_players;
pub(crate) use siblings::hand_out;
pub(crate) use styles::styles_as_list;
pub(crate) use tile::{Referent, Tile};
pub(crate) use widgets::move_followers;

pub(crate) use crate::model::Category;
use crate::model::{Binding, Budget, Expr, Line, Properties, TileId};

static PLAIN_PROPERTIES: LazyLock<Vec<Tile>> =
    LazyLock::new(|| Properties::PLAIN.iter().map(Tile::of_plain).collect());

static TILES: LazyLock<Vec<&Tile>> = LazyLock::new(|| {
    // Stored properties are applied in this order: a picture or vertices, then a scale, then a
    // size; and a slider's ends before its value.
    let tables = [
        costumes::TILES,
        looks::TILES,
        shapes::TILES,
        widgets::TILES,
        lettering::TILES,
        styles::TILES,
        colors::TILES,
        motion::TILES,
        destinations::TILES,
        connectors::TILES,
        pen::TILES,
        touch::TILES,
        senses::TILES,
        answers::TILES,
        waiting::TILES,
        paths::TILES,
        scripts::TILES,
        siblings::TILES,
        output::TILES,
        sounds::TILES,
        chance::TILES,
        numbers::TILES,
        sequences::TILES,
        containers::TILES,
        books::TILES,
        grids::TILES,
        &PLAIN_PROPERTIES,
    ];
    tables.into_iter().flatten().collect()
});

static BY_NAME: LazyLock<BTreeMap<&str, TileId>> =
    LazyLock::new(|| all().map(|(id, tile)| (tile.name, id)).collect());

pub(crate) fn all() -> impl Iterator<Item = (TileId, &'static Tile)> {
    TILES.iter().enumerate().map(|(index, &tile)| (TileId(index as u16), tile))
}

pub(crate) fn named(name: &str) -> Option<TileId> {
    BY_NAME.get(name).copied()
}

/// For a name that is written in this module's own source.
#[allow(clippy::expect_used, reason = "a test looks up every known and featured tile")]
fn row_id(name: &str) -> TileId {
    named(name).expect("the table has no tile of this name")
}

pub(crate) fn get(id: TileId) -> &'static Tile {
    TILES[usize::from(id.0)]
}

/// The expression `receiver.tile`.
pub(crate) fn member(receiver: Expr, id: TileId) -> Expr {
    Expr::member(receiver, get(id).name.into(), Binding::Builtin(id))
}

impl Expr {
    /// The built-in that this expression may call, with the arguments. It needs no scope, so it also
    /// answers for an unknown receiver, which may have a script of the same name.
    pub(crate) fn possible_builtin_call(&self) -> Option<(&'static Tile, &[Self])> {
        let Self::Call { callee, arguments } = self else { return None };
        let Self::Member { name, binding: Binding::Builtin(_) | Binding::Open, .. } = &**callee
        else {
            return None;
        };
        Some((get(named(name)?), arguments))
    }

    /// The name of the sound that this call plays, if that is a literal.
    pub(crate) fn sound_name(&self) -> Option<&str> {
        match self.possible_builtin_call()? {
            (Tile { names: Some(Referent::Sound), .. }, [Self::Text(sound)]) => Some(sound),
            _ => None,
        }
    }
}

impl Line {
    /// The list that this line may make a player's costumes.
    pub(crate) fn new_costumes(&self) -> Option<&Expr> {
        let Self::Assign { target: Expr::Member { name, .. }, value, .. } = self else {
            return None;
        };
        (name.as_str() == KnownTile::Costumes.word()).then_some(value)
    }
}

/// The properties that a file keeps as keys of a player, in the order in which to apply them.
pub(crate) fn stored_properties() -> impl Iterator<Item = (TileId, &'static Property)> {
    all().filter_map(|(id, tile)| {
        Some((id, tile.property().filter(|property| property.store.is_some())?))
    })
}

#[cfg(test)]
mod tests;
