//! A player's built-in properties, as keys of its entry.
//!
//! An entry states how a player differs from the one that it starts from. The reader and the writer
//! both apply the keys to that one in the same order, so they agree on what can be left out.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use serde_json::Value as Json;

use super::json::{Fields, Memo, Node};
use super::values::{are_written_alike, write_portable_value};
use super::{Read, values};
use crate::base::{ChunkedBitmap, Name, Point, limits, message, number};
use crate::model::{
    Extras, Grid, Kind, Outcome, Player, PlayerId, PortableValue, Type, Value, Vertices, World,
};
use crate::tiles::{self, KnownTile, Property, Tile};

static STORED: LazyLock<Vec<(&Tile, &Property)>> = LazyLock::new(|| {
    tiles::stored_properties().map(|(id, property)| (tiles::get(id), property)).collect()
});

pub(super) fn keys() -> impl Iterator<Item = &'static str> {
    STORED.iter().map(|(tile, _)| tile.name)
}

/// A world of one player, in which the properties of a player that is in no real world can be set
/// and read.
pub(super) struct ScratchWorld {
    world: World,
    /// By size. Players share them.
    blank_grids: RefCell<BTreeMap<[usize; 2], Arc<Grid>>>,
}

impl ScratchWorld {
    /// Takes only the definitions from `world`.
    pub(super) fn for_definitions_of(world: &World) -> Self {
        let root = &world[world.root()];
        let world = World::new(world.definitions().clone(), root.sibling(root.name.clone()));
        Self { world, blank_grids: RefCell::default() }
    }

    /// The player to which the keys of an entry that names `original` are applied.
    pub(super) fn derive(&self, original: &Player, name: &Name, kind: Kind) -> Player {
        let mut player = original.sibling(name.clone());
        (player.trails, player.wear, player.line_end) = (ChunkedBitmap::default(), None, None);
        if original.name == *name && original.properties.extras.is_some() {
            player.properties = original.properties.clone();
        }
        if kind != original.kind {
            // Its size might be one that the other kind cannot have.
            let side = f64::from(limits::SIDE);
            player.size =
                Point::new(player.size.x.clamp(1.0, side), player.size.y.clamp(1.0, side));
            player.kind = kind;
        }
        if kind == Kind::Grid || original.kind == Kind::Grid {
            // Cells are saved state, as trails are.
            let size =
                original.properties.grid.as_ref().map_or(Grid::USUAL_SIZE, |grid| grid.size());
            player.properties_mut().grid = (kind == Kind::Grid).then(|| self.blank_grid(size));
        }
        player
    }

    fn blank_grid(&self, size: [usize; 2]) -> Arc<Grid> {
        let mut grids = self.blank_grids.borrow_mut();
        Arc::clone(grids.entry(size).or_insert_with(|| Arc::new(Grid::blank(size))))
    }

    /// Applies an entry's properties to `player`.
    pub(super) fn read<'a>(
        &mut self,
        player: Player,
        fields: &Fields<'a>,
        vertices: &mut Memo<'a, Vertices>,
    ) -> Read<Player> {
        *self.player() = player;
        // A side that is about to be replaced must not be scaled past its limit on the way.
        if fields.property(KnownTile::Width.word()).is_some() {
            self.player().size.x = 1.0;
        }
        if fields.property(KnownTile::Length.word()).is_some() {
            self.player().size.y = 1.0;
        }
        let lists_costumes = fields.property(KnownTile::Costumes.word()).is_some();
        for &(tile, property) in STORED.iter() {
            let node = fields.property(tile.name);
            if tile.is(KnownTile::Graphic) {
                let graphic = node.map(|node| self.read_value(node, tile, property)).transpose()?;
                self.store_graphic(graphic.as_ref(), lists_costumes);
                continue;
            }
            let Some(node) = node else { continue };
            if tile.is(KnownTile::Vertices) {
                let shared = vertices.read(node, (), || {
                    self.read_property(node, tile, property)?;
                    Ok(self.player().properties.vertices.clone())
                })?;
                self.player().set_vertices(shared);
            } else {
                self.read_property(node, tile, property)?;
            }
        }
        let mut player = self.player().clone();
        if let Some(size) = player.properties.grid.as_ref().map(|grid| grid.size()) {
            player.properties_mut().grid = Some(self.blank_grid(size));
        }
        Ok(player)
    }

    /// An entry that lists costumes but no picture wears one of them. One that gives a picture but
    /// no costumes replaces an only costume.
    fn store_graphic(&mut self, graphic: Option<&Value>, lists_costumes: bool) {
        let (player, definitions) = self.world.with_definitions(self.world.root());
        match (graphic, lists_costumes) {
            (Some(Value::Picture(name)), true) => player.set_graphic(name.clone(), definitions),
            (Some(Value::Picture(name)), false) => {
                player.replace_graphic(name.clone(), definitions)
            }
            (None, true) if player.properties.worn_costume().is_none() => {
                player.set_graphic(player.properties.costumes().first().cloned(), definitions);
            }
            _ => {}
        }
    }

    /// Adds the keys for the costumes and the picture.
    fn write_pictures(&mut self, world: &World, id: PlayerId, entry: &mut Extras) {
        let (wanted, player) = (&world[id].properties, self.player());
        let lists_costumes = match player.properties.costume_list {
            None => wanted.costume_list.is_some(),
            Some(_) => wanted.costumes() != player.properties.costumes(),
        };
        let needs_graphic = wanted.graphic != player.properties.graphic
            || (lists_costumes && wanted.worn_costume().is_none());
        if lists_costumes
            && let Some(property) = tiles::get(KnownTile::Costumes.id()).property()
            && let Some(list) = property.stored_value(world, id)
        {
            entry.insert(KnownTile::Costumes.word().to_owned(), plain(&world.export(&list)));
            self.store(property, &list).ok();
        }
        if needs_graphic {
            entry.insert(KnownTile::Graphic.word().to_owned(), wanted.graphic.as_deref().into());
            self.store_graphic(Some(&Value::Picture(wanted.graphic.clone())), lists_costumes);
        }
    }

    fn read_property(&mut self, node: Node<'_>, tile: &Tile, property: &Property) -> Read {
        let value = self.read_value(node, tile, property)?;
        self.store(property, &value).map_err(|fault| node.error(fault))?;
        if let (Value::Number(given), Ok(Value::Number(kept))) = (value, self.value(property))
            && !number::equal(given, kept)
            && !property.wraps_around
        {
            node.warn(message!("file-clamped", given = given, kept = kept));
        }
        Ok(())
    }

    /// Adds the keys that turn `base` into the player.
    pub(super) fn write(&mut self, base: Player, world: &World, id: PlayerId, entry: &mut Extras) {
        let shares_vertices =
            std::ptr::eq(&*base.properties.vertices, &*world[id].properties.vertices);
        *self.player() = base;
        for &(tile, property) in STORED.iter() {
            if tile.is(KnownTile::Costumes) {
                continue;
            } else if tile.is(KnownTile::Graphic) {
                self.write_pictures(world, id, entry);
                continue;
            }
            // Making them into a value, only to compare them, would take long.
            if shares_vertices && tile.is(KnownTile::Vertices) {
                continue;
            }
            let Some(value) = property.stored_value(world, id) else { continue };
            let Ok(usual) = self.value(property) else { continue };
            if !are_written_alike((world, &value), (&self.world, &usual)) {
                entry.insert(tile.name.to_owned(), plain(&world.export(&value)));
                if self.store(property, &value).is_err() {
                    // Scaling took a side past its limit. No player has this size, so both are written.
                    self.player().size = Point::new(-1.0, -1.0);
                }
            }
        }
    }

    fn player(&mut self) -> &mut Player {
        let root = self.world.root();
        &mut self.world[root]
    }

    fn value(&self, property: &Property) -> Outcome<Value> {
        property.value(&self.world, self.world.root())
    }

    fn store(&mut self, property: &Property, value: &Value) -> Outcome {
        let (player, definitions) = self.world.with_definitions(self.world.root());
        property.store.map_or(Ok(()), |store| store(player, value, definitions))
    }

    fn read_value(&self, node: Node<'_>, tile: &Tile, property: &Property) -> Read<Value> {
        Ok(match property.holds {
            Type::Number => Value::Number(node.number()?),
            Type::Boolean => Value::Boolean(node.boolean()?),
            Type::Text if tile.choices.is_empty() => Value::Text(node.text()?),
            Type::Text => node.word(tile.choices, |word| {
                Value::text(word).ok().filter(|_| tile.choices.contains(&word))
            })?,
            Type::Color if !node.is_object() => Value::Color(node.color()?),
            Type::Picture => self.read_picture(node)?,
            Type::List if tile.is(KnownTile::Costumes) => {
                let pictures = node.items()?.map(|item| self.read_picture(item));
                Value::list(pictures.collect::<Read<Vec<_>>>()?).map_err(|it| node.error(it))?
            }
            _ => values::read_value(node, &self.world)?,
        })
    }

    fn read_picture(&self, node: Node<'_>) -> Read<Value> {
        if !node.is_object() {
            return Ok(values::picture(
                node,
                node.non_null().map(Node::name).transpose()?,
                &self.world,
            ));
        }
        let value = values::read_value(node, &self.world)?;
        value.as_picture().map_err(|fault| node.error(fault))?;
        Ok(value)
    }
}

/// A property's type is known, so a colour or a picture needs no tag.
fn plain(portable: &PortableValue) -> Json {
    match portable {
        PortableValue::Color(color) => color.to_string().into(),
        PortableValue::Picture(name) => name.as_deref().into(),
        PortableValue::List(items) => items.iter().map(plain).collect(),
        other => write_portable_value(other),
    }
}
