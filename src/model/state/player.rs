//! One player's state.

use std::sync::Arc;

use super::{Kind, Properties, Roster, ScriptState, Vertices};
use crate::base::{ChunkedBitmap, Name, Point};
use crate::model::assets::Wear;
use crate::model::definitions::{Definitions, Family};
use crate::model::ids::{FamilyId, PlayerId};
use crate::model::values::Value;

/// One player's state.
#[derive(Clone, Debug)]
pub(crate) struct Player {
    /// On a player in a world, change it through `World::rename`.
    pub name: Name,
    pub family: FamilyId,
    pub kind: Kind,
    /// Of the rotation centre, in the coordinates of the nearest playfield.
    pub position: Point,
    pub heading: f64,
    /// Width and length, scale included.
    pub size: Point,
    pub scale: f64,
    pub pen_down: bool,
    /// Where its last translucent pen line ended, so that the next line does not darken the joint.
    pub line_end: Option<Point>,
    pub properties: Arc<Properties>,
    /// One for each variable of the family. In a world, write through `World::set_variable`
    /// or `World::variable_mut`, so that purging a player finds the references to it.
    pub variables: Vec<Value>,
    /// One for each script of the family.
    pub scripts: Vec<ScriptState>,
    /// A playfield's pen trails, from its bottom left.
    pub trails: ChunkedBitmap,
    pub wear: Option<Arc<Wear>>,
    pub(super) links: Links,
}

/// A player's place in its world.
#[derive(Clone, Debug, Default)]
pub(super) struct Links {
    /// `None` for the World, and for whatever was erased directly.
    pub container: Option<PlayerId>,
    /// Back to front.
    pub contents: Roster,
    /// The player's slots in its container's `contents`, in player order and among its family.
    pub container_slot: u32,
    pub order_slot: u32,
    pub family_slot: u32,
    pub is_erased: bool,
    /// Whether it was erased since the queues were last compacted, even if it has been brought
    /// back.
    pub left_the_queues: bool,
}

impl Player {
    /// A player with every default of its kind, in no world yet.
    pub(crate) fn new(name: Name, kind: Kind, family: FamilyId, definitions: &Definitions) -> Self {
        let mut player = Self {
            name,
            family,
            kind,
            position: Point::ZERO,
            heading: 0.0,
            size: kind.traits().size,
            scale: 1.0,
            pen_down: false,
            line_end: None,
            properties: Arc::new(Properties::new(kind)),
            variables: Vec::new(),
            scripts: Vec::new(),
            trails: ChunkedBitmap::default(),
            wear: None,
            links: Links::default(),
        };
        player.fit(&definitions[family]);
        player
    }

    /// A sibling with the same values and statuses, in no container and no queue yet.
    pub(crate) fn sibling(&self, name: Name) -> Self {
        let fresh =
            |state: &ScriptState| ScriptState::new(state.status, state.every, state.fires_per_tick);
        let mut sibling = Self {
            name,
            properties: Arc::clone(&self.properties),
            variables: self.variables.clone(),
            scripts: self.scripts.iter().map(fresh).collect(),
            trails: self.trails.clone(),
            wear: self.wear.clone(),
            links: Links::default(),
            ..*self
        };
        if sibling.properties.extras.is_some() {
            sibling.properties_mut().extras = None;
        }
        sibling
    }

    /// Adds default values and states for the variables and scripts that the family has gained.
    pub(crate) fn fit(&mut self, family: &Family) {
        let gained = family.variables.iter().skip(self.variables.len());
        self.variables.extend(gained.map(|variable| variable.holds.blank()));
        self.scripts.resize(family.scripts.len(), ScriptState::default());
    }

    pub(crate) fn properties_mut(&mut self) -> &mut Properties {
        Arc::make_mut(&mut self.properties)
    }

    /// A polygon takes the size of its new vertices, stretched as much as it was before.
    pub(crate) fn set_vertices(&mut self, vertices: Vertices) {
        let old = self.properties.vertices.bounds().size();
        self.properties_mut().vertices = vertices;
        if self.kind == Kind::Polygon {
            self.keep_stretch(old, self.properties.vertices.bounds().size());
        }
    }

    pub(super) fn keep_stretch(&mut self, old: Point, new: Point) {
        let size = Point::new(self.size.x / old.x * new.x, self.size.y / old.y * new.y);
        if old != new && size.is_finite() {
            self.size = size;
        }
    }

    pub(crate) fn container(&self) -> Option<PlayerId> {
        self.links.container
    }

    pub(crate) fn item_count(&self) -> usize {
        self.links.contents.len()
    }

    /// Whether the player is off the stage: in the trash, or about to be purged.
    pub(crate) fn is_erased(&self) -> bool {
        self.links.is_erased
    }

    /// Whether the scheduler must skip the player's entries in the queues.
    pub(crate) fn has_left_the_queues(&self) -> bool {
        self.links.left_the_queues
    }

    /// The bytes that count against the limit on data.
    pub(crate) fn bytes(&self, family: &Family) -> u64 {
        let variables = family.live_variables().map(|(id, _)| self.variables[id.index()].bytes());
        variables.sum::<u64>() + self.properties.bytes() + self.trails.bytes() + self.wear_bytes()
    }

    pub(crate) fn wear_bytes(&self) -> u64 {
        self.wear.as_ref().map_or(0, |wear| wear.gone.bytes())
    }
}

impl Definitions {
    /// The size in texels that a sketch has with this picture, or with none.
    pub(crate) fn natural_size(&self, graphic: Option<&Name>) -> Point {
        graphic
            .and_then(|name| self.pictures.get(name))
            .map_or(Kind::Sketch.traits().size, |picture| picture.size())
    }
}
