//! The tree of morphs that become players, and queries on it.

use std::collections::BTreeMap;
use std::ops::Index;

use serde_json::Value as Json;

use super::usage::Usage;
use super::{Family, Frame, Morph, Role};
use crate::base::{Bounds, Name, Point};
use crate::etoys::unpack::{Graph, Object, ObjectId};

/// Every morph that becomes a player.
pub(crate) struct MorphTree<'g> {
    pub graph: &'g Graph,
    /// The World is first.
    pub(super) nodes: Vec<Node<'g>>,
    pub(super) by_morph: BTreeMap<ObjectId, NodeId>,
    pub(super) by_player: BTreeMap<ObjectId, NodeId>,
    /// By class. Nil maps to an empty family, for morphs with no scripted player.
    pub(super) families: BTreeMap<ObjectId, Family<'g>>,
    pub usage: Usage<'g>,
    /// For each breed, the name of the prototype that its particles are copies of.
    pub particles: BTreeMap<NodeId, Name>,
    /// For each morph that has a recorded path, the name of the line that stands for it.
    pub paths: BTreeMap<NodeId, Name>,
    /// Players that a script, variable or control refers to, and that may not be in the tree yet.
    pub(super) referenced: Vec<Object<'g>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct NodeId(pub(super) usize);

/// A morph that becomes a player.
pub(crate) struct Node<'g> {
    pub morph: Morph<'g>,
    pub role: Role,
    pub name: Name,
    /// `None` for the World.
    pub container: Option<NodeId>,
    /// In Etoys' order: frontmost first.
    pub contents: Vec<NodeId>,
    pub frame: Frame,
    pub bounds: Bounds,
    pub class: Option<ObjectId>,
    /// State that Etoys keeps in the morph, and that becomes variables.
    pub settings: Vec<(&'static str, Json)>,
    /// Whether the morph is only referred to, and is not inside the World.
    pub is_off_stage: bool,
    pub starts_hidden: bool,
}

impl<'g> MorphTree<'g> {
    pub(crate) const WORLD: NodeId = NodeId(0);

    pub(crate) fn ids(&self) -> impl Iterator<Item = NodeId> + use<> {
        (0..self.nodes.len()).map(NodeId)
    }

    /// Innermost first.
    pub(crate) fn self_and_ancestors(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&inner| self[inner].container).take(self.nodes.len())
    }

    pub(crate) fn family(&self, id: NodeId) -> &Family<'g> {
        &self.families[&self[id].class.unwrap_or(ObjectId::Nil)]
    }

    pub(crate) fn families(&self) -> impl Iterator<Item = &Family<'g>> {
        self.families.values().take_while(|_| self.graph.spend(1))
    }

    pub(crate) fn of_player(&self, player: Object<'_>) -> Option<NodeId> {
        self.by_player.get(&player.id()).copied()
    }

    pub(crate) fn of_morph(&self, morph: Morph<'_>) -> Option<NodeId> {
        self.by_morph.get(&morph.inner.id()).copied()
    }

    pub(crate) fn of_book(&self, morph: Object<'_>) -> Option<NodeId> {
        self.of_morph(Morph::new(morph)).filter(|&id| self[id].role == Role::Book)
    }

    /// The Kedama world of a patch or a breed.
    pub(crate) fn field_of(&self, id: NodeId) -> Option<NodeId> {
        let field = self.of_morph(Morph::new(self[id].morph.field("kedamaWorld")));
        field.filter(|&field| self[field].role == Role::ParticleField)
    }

    /// Etoys numbers a container's elements from the front, and we from the back. Where scripts use
    /// the numbers we keep those, and elsewhere we keep the stacking order.
    pub(crate) fn keeps_element_numbers(&self, id: NodeId) -> bool {
        let node = &self[id];
        matches!(node.role, Role::Holder | Role::Book)
            || [node.player(), node.class]
                .iter()
                .flatten()
                .any(|key| self.usage.ordered.contains(key))
    }

    /// The name of the script that we generate for a button's action.
    pub(crate) fn press_script(&self, button: NodeId) -> Name {
        self.family(button).free_name("press")
    }
}

impl Node<'_> {
    pub(crate) const TAB_THICKNESS: f64 = 34.0;

    pub(super) fn player(&self) -> Option<ObjectId> {
        self.morph.player().map(Object::id)
    }

    /// The columns and rows of a Kedama world.
    pub(crate) fn cells(&self) -> Point {
        let size = self.morph.field("dimensions").point().unwrap_or(Point::new(100.0, 100.0));
        let side = |length: f64| length.round().clamp(1.0, 1024.0);
        Point::new(side(size.x), side(size.y))
    }
}

impl<'g> Index<NodeId> for MorphTree<'g> {
    type Output = Node<'g>;

    fn index(&self, id: NodeId) -> &Node<'g> {
        &self.nodes[id.0]
    }
}
