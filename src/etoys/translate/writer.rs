//! The state of the script being written, and the helpers that add lines to it.

use super::spelling::notes;
use crate::base::Name;
use crate::etoys::analyze::{MorphTree, Node, NodeId, Role, Value};
use crate::etoys::draft::Draft;
use crate::model::Type;

/// Whose script is being written.
#[derive(Clone, Copy)]
pub(crate) enum Owner {
    Player(NodeId),
    /// One particle of that breed.
    Particle(NodeId),
}

impl Owner {
    pub(crate) fn node(self) -> NodeId {
        let (Self::Player(id) | Self::Particle(id)) = self;
        id
    }
}

/// The receiver of a message send.
pub(super) struct Receiver {
    pub text: String,
    /// `None` if the receiver is known only at run time.
    pub node: Option<NodeId>,
}

/// Writes one script. A method returns `None` for something that we have no tiles for.
pub(super) struct Writer<'a, 'd, 'g> {
    pub tree: &'a MorphTree<'g>,
    pub draft: &'a mut Draft<'d>,
    pub owner: Owner,
    pub script: Name,
    pub parameter: Option<Type>,
    /// The enclosing loops over breeds, each with the name of its current particle.
    pub particles: Vec<(NodeId, String)>,
    pub lines: Vec<String>,
    /// Whether a statement of Smalltalk could not be translated.
    pub has_gap: bool,
    depth: usize,
    locals: usize,
}

impl<'a, 'd, 'g> Writer<'a, 'd, 'g> {
    pub(super) fn new(tree: &'a MorphTree<'g>, draft: &'a mut Draft<'d>, owner: Owner) -> Self {
        let particles = match owner {
            Owner::Particle(breed) => vec![(breed, "me".to_owned())],
            Owner::Player(_) => Vec::new(),
        };
        let (script, lines) = (Name::new(""), Vec::new());
        Self {
            tree,
            draft,
            owner,
            script,
            parameter: None,
            particles,
            lines,
            has_gap: false,
            depth: 0,
            locals: 0,
        }
    }

    pub(super) fn write(&mut self, line: impl AsRef<str>) {
        if self.tree.graph.spend(20 + line.as_ref().len()) {
            self.lines.push("  ".repeat(self.depth) + line.as_ref());
        }
    }

    pub(super) fn write_notes(&mut self, text: &str) {
        // Blank lines yield no note, so charge for the whole text.
        if self.tree.graph.spend(text.len()) {
            for note in notes(text) {
                self.write(note);
            }
        }
    }

    pub(super) fn nested<T>(
        &mut self,
        head: impl AsRef<str>,
        body: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.write(head);
        self.depth += 1;
        let result = body(self);
        self.depth -= 1;
        result
    }

    /// Writes a `let` for a value, and returns the new local's name.
    pub(super) fn bind_local(&mut self, stem: &str, value: &str) -> String {
        self.locals += 1;
        let name =
            if self.locals == 1 { stem.to_owned() } else { format!("{stem}{}", self.locals) };
        self.write(format!("let {name} = {value}"));
        name
    }

    /// The node that a value refers to, if that is known before running.
    pub(super) fn node_of(&self, value: &Value<'g>) -> Option<NodeId> {
        match value {
            Value::Me => Some(self.owner.node()),
            Value::Player(player) => self.tree.of_player(*player),
            _ => None,
        }
    }

    pub(super) fn node(&self, receiver: &Receiver) -> Option<&'a Node<'g>> {
        receiver.node.map(|id| &self.tree[id])
    }

    pub(super) fn role(&self, receiver: &Receiver) -> Option<Role> {
        self.node(receiver).map(|node| node.role)
    }
}
