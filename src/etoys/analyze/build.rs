//! Builds the `MorphTree`: finds each morph's role, place and name.

use std::collections::BTreeMap;

use super::usage::Usage;
use super::{Family, Frame, Morph, MorphTree, Names, Node, NodeId, Role, usable_name};
use crate::base::{Bounds, Point, limits};
use crate::etoys::unpack::{Object, ObjectId};

/// The budget charged for finding, naming and writing one player.
const COST_OF_A_PLAYER: usize = 200;
/// Leaves room for the arrowheads and particles that go inside.
const MAX_DEPTH: usize = limits::CONTAINER_DEPTH - 2;

/// Where a morph is found.
#[derive(Clone, Copy)]
struct Position {
    container: Option<NodeId>,
    frame: Frame,
    depth: usize,
}

impl<'g> MorphTree<'g> {
    /// Builds the tree, and returns the names that it took. `None` if the budget ran out at the
    /// World.
    pub(crate) fn of(world: Object<'g>) -> Option<(Self, Names)> {
        let mut tree = Self {
            graph: world.graph,
            nodes: Vec::new(),
            by_morph: BTreeMap::new(),
            by_player: BTreeMap::new(),
            families: BTreeMap::from([(ObjectId::Nil, Family::default())]),
            usage: Usage::default(),
            particles: BTreeMap::new(),
            paths: BTreeMap::new(),
            referenced: Vec::new(),
        };
        let world = Morph { outer: world, inner: world };
        let frame = Frame::inside(world.bounds(), world.property("originAtCenter").is_true());
        tree.add_subtree(world, Role::World, Position { container: None, frame, depth: 0 })?;
        tree.add_referenced_players(Position { container: Some(Self::WORLD), frame, depth: 1 });
        tree.move_patches_into_fields();
        let names = tree.assign_names();
        Some((tree, names))
    }

    fn add_referenced_players(&mut self, position: Position) {
        while let Some(player) = self.referenced.pop() {
            let costume = Morph::new(player.field("costume"));
            if self.by_player.contains_key(&player.id()) || !costume.has("submorphs") {
                continue;
            }
            let role =
                Role::of(costume).filter(|&role| role != Role::FlapTab).unwrap_or(Role::Ellipse);
            if let Some(id) = self.add_subtree(costume, role, position) {
                self.nodes[id.0].is_off_stage = true;
            }
            self.by_player.extend(self.of_morph(costume).map(|id| (player.id(), id)));
        }
    }

    /// Etoys lets a patch lie anywhere, but our grid must lie under the particles that read it.
    fn move_patches_into_fields(&mut self) {
        for id in self.ids() {
            match (self[id].role, self.field_of(id), self[id].container) {
                (Role::Patch, Some(field), Some(old)) => {
                    self.graph.spend(self[old].contents.len());
                    self.nodes[old.0].contents.retain(|&child| child != id);
                    self.nodes[field.0].contents.push(id);
                    let patch = &mut self.nodes[id.0];
                    (patch.container, patch.is_off_stage) = (Some(field), false);
                }
                (Role::Patch | Role::Breed, None, _) => self.nodes[id.0].role = Role::Placeholder,
                _ => {}
            }
        }
    }

    /// Where names clash, players that scripts use keep theirs, and among those the visible ones.
    fn assign_names(&mut self) -> Names {
        let mut names = Names::default();
        let mut ids: Vec<_> = self.ids().collect();
        ids.sort_by_cached_key(|&id| {
            let is_named =
                self[id].player().is_some_and(|player| self.usage.named.contains(&player));
            let is_known = is_named || self[id].class.is_some();
            (!is_known, self[id].morph.name().is_none(), self.visibility_rank(id))
        });
        if self[Self::WORLD].morph.name().is_none_or(|name| name == "world")
            && self[Self::WORLD].class.is_none()
            && self[Self::WORLD].player().is_none_or(|player| !self.usage.named.contains(&player))
        {
            self.nodes[0].name = "World".into();
        }
        ids.retain(|&id| !names.claim(&self[id].name));
        for id in ids {
            self.nodes[id.0].name = names.take(&self[id].name);
        }
        for id in self.ids().filter(|&id| self.nodes[id.0].role == Role::Breed) {
            self.particles.insert(id, names.take(&format!("{}_particle", self.nodes[id.0].name)));
        }
        for id in self.ids() {
            let (node, owner) = (&self[id], self[id].container.map(|owner| self[owner].role));
            let is_free = matches!(owner, Some(Role::World | Role::Playfield));
            if is_free && !node.morph.property("pathPoints").elements().is_empty() {
                self.paths.insert(id, names.take(&format!("{} path", node.name)));
            }
        }
        names
    }

    /// 0 if visible, 1 on a closed page or in a flap, 2 off the stage.
    fn visibility_rank(&self, id: NodeId) -> u8 {
        let level = |id: NodeId| {
            let book = self[id]
                .container
                .map(|container| &self[container])
                .filter(|container| container.role == Role::Book);
            let open_page = book.map(|book| book.morph.field("currentPage").id());
            let is_closed = open_page.is_some_and(|page| page != self[id].morph.outer.id());
            if self[id].is_off_stage {
                2
            } else {
                u8::from(is_closed || self[id].role == Role::Flap)
            }
        };
        self.self_and_ancestors(id).map(level).max().unwrap_or(0)
    }

    /// Adds a morph and its contents, unless it is in the tree already.
    fn add_subtree(&mut self, morph: Morph<'g>, role: Role, position: Position) -> Option<NodeId> {
        let id = self.add_node(morph, role, position)?;
        self.add_contents(id, position.depth);
        Some(id)
    }

    fn add_node(&mut self, morph: Morph<'g>, role: Role, position: Position) -> Option<NodeId> {
        let known = self.of_morph(morph);
        let is_around = |other| {
            position
                .container
                .is_some_and(|here| self.self_and_ancestors(here).any(|id| id == other))
        };
        if position.depth > MAX_DEPTH
            || known.is_some_and(|other| other != Self::WORLD && is_around(other))
        {
            self.graph.exhaust_budget();
        }
        if known.is_some() || !self.graph.spend(COST_OF_A_PLAYER) {
            return None;
        }
        let id = NodeId(self.nodes.len());
        self.by_morph.insert(morph.inner.id(), id);
        let player = morph.player();
        let class = player.and_then(Object::own_class);
        if let Some(player) = player {
            self.by_player.entry(player.id()).or_insert(id);
        }
        if let Some((player, class)) = player.zip(class)
            && !self.families.contains_key(&class.id())
        {
            let family = Family::read(class, player);
            self.referenced.extend(self.usage.add(class.id(), &family));
            self.families.insert(class.id(), family);
        }
        self.nodes.push(Node {
            morph,
            role,
            name: usable_name(morph.name().unwrap_or(morph.kind())),
            container: position.container,
            contents: Vec::new(),
            frame: position.frame.of(morph),
            bounds: morph.bounds(),
            class: class.map(Object::id),
            settings: role.settings(morph),
            is_off_stage: false,
            starts_hidden: role == Role::Flap || morph.has_flag("visible", false),
        });
        if let Some(container) = position.container {
            self.nodes[container.0].contents.push(id);
        }
        self.queue_references(id);
        Some(id)
    }

    /// Queues the players in a node's variables, and the target of a button or watcher.
    fn queue_references(&mut self, id: NodeId) {
        let morph = self[id].morph;
        let variables = self.family(id).variables.keys();
        let mut held: Vec<_> =
            variables.filter_map(|name| Some(morph.player()?.field(name))).collect();
        held.retain(|player| Role::of(Morph::new(player.field("costume"))).is_some());
        if matches!(self[id].role, Role::Button | Role::Watcher) {
            held.extend(morph.descendants().map(|part| part.field("target")));
        }
        self.referenced.extend(held.into_iter().filter(|player| player.has("costume")));
    }

    fn add_contents(&mut self, id: NodeId, depth: usize) {
        let Node { morph, role, bounds, frame, .. } = self[id];
        let frame = match role.is_playfield() {
            true => Frame::inside(bounds, morph.property("originAtCenter").is_true()),
            false => frame,
        };
        let inside = Position { container: Some(id), frame, depth: depth + 1 };
        match role {
            Role::Book => return self.add_pages(morph, inside),
            Role::Placeholder | Role::Calendar => return self.add_parts(morph, inside),
            _ => {}
        }
        // A scroller shifts what is inside it, as a wrapper does.
        let scroller = morph.field("scroller").non_nil().map(|it| Morph { outer: it, inner: it });
        let inside = scroller.map_or(inside, |it| Position { frame: frame.of(it), ..inside });
        for child in scroller.unwrap_or(morph).children().filter(|&child| role.keeps_child(child)) {
            match Role::of(child) {
                Some(Role::FlapTab) => self.add_flap(child, bounds, inside),
                Some(Role::CollapsedBar) => self.add_collapsed(child, inside),
                _ if self.of_morph(child) == Some(Self::WORLD) => self.graph.exhaust_budget(),
                Some(role) => _ = self.add_subtree(child, role, inside),
                None => {}
            }
        }
    }

    /// Adds the words and pictures of a morph of a kind that we lack, without what arranges them.
    fn add_parts(&mut self, whole: Morph<'g>, inside: Position) {
        if inside.depth > MAX_DEPTH {
            return self.graph.exhaust_budget();
        }
        for part in whole.children().filter(|part| !part.has_flag("visible", false)) {
            match Role::of(part).map(|role| role.as_part(part)) {
                Some(Some(role)) => _ = self.add_subtree(part, role, inside),
                Some(None) => {
                    let (frame, depth) = (inside.frame.of(part), inside.depth + 1);
                    self.add_parts(part, Position { frame, depth, ..inside });
                }
                None => {}
            }
        }
    }

    fn add_collapsed(&mut self, bar: Morph<'g>, position: Position) {
        self.add_subtree(bar, Role::CollapsedBar, position);
        let folded = Morph::new(bar.field("uncollapsedMorph"));
        let role = Role::of(folded).filter(|_| folded.has("submorphs"));
        if let Some(id) = role.and_then(|role| self.add_subtree(folded, role, position)) {
            let (node, title) = (&mut self.nodes[id.0], bar.field("labelString").text());
            node.name = usable_name(folded.name().or(title).unwrap_or(folded.kind()));
            node.starts_hidden = true;
        }
    }

    /// A closed page keeps the position that the book had when the page was last open.
    fn add_pages(&mut self, book: Morph<'g>, inside: Position) {
        let corner = Morph::new(book.field("currentPage")).bounds().min;
        for page in book.field("pages").elements().into_iter().map(Morph::new) {
            let frame = inside.frame.shifted(corner - page.bounds().min);
            self.add_subtree(
                page,
                Role::of(page).unwrap_or(Role::Placeholder),
                Position { frame, ..inside },
            );
        }
    }

    /// A closed flap has no thickness, so it is laid out afresh, beside its tab.
    fn add_flap(&mut self, tab: Morph<'g>, stage: Bounds, position: Position) {
        const MARGIN: f64 = 12.0;
        self.add_subtree(tab, Role::FlapTab, position);
        let flap = Morph::new(tab.field("referent"));
        let shown = flap.children().filter(|&child| Role::of(child).is_some());
        let corners: Vec<_> = shown
            .flat_map(|child| Morph { inner: child.outer, ..child }.bounds().corners())
            .collect();
        let bounds = Bounds::enclosing(&corners).unwrap_or(flap.bounds()).expanded(MARGIN);
        let (room, size) = (stage.expanded(-Node::TAB_THICKNESS), bounds.size());
        let middle = stage.center() - size * 0.5;
        let corner = match tab.field("edgeToAdhereTo").text() {
            Some("right") => Point::new(room.max.x - size.x, middle.y),
            Some("top") => Point::new(middle.x, room.min.y),
            Some("bottom") => Point::new(middle.x, room.max.y - size.y),
            _ => Point::new(room.min.x, middle.y),
        };
        let corner = Point::new(corner.x.max(stage.min.x), corner.y.max(stage.min.y));
        let frame = position.frame.shifted(corner - bounds.min);
        if flap.has("submorphs")
            && let Some(id) = self.add_node(flap, Role::Flap, Position { frame, ..position })
        {
            self.nodes[id.0].bounds = bounds;
            self.add_contents(id, position.depth);
        }
    }
}
