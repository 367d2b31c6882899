//! Kinds of morph that we lack, and what stands in for them.

use super::emitter::Emitter;
use crate::base::{Color, message};
use crate::etoys::analyze::{Node, NodeId, Role};
use crate::etoys::draft::{JsonObject, PictureOptions};
use crate::model::{Kind, Status};
use crate::present::tr;

impl Emitter<'_, '_, '_> {
    /// It is a box round its words and pictures, or a card with its name if it has none.
    pub(super) fn unknown_morph(&mut self, id: NodeId, entry: &mut JsonObject) -> Kind {
        let Node { morph, name, role, contents, .. } = &self.tree[id];
        let kind = if morph.kind().starts_with("DrG") { "DrGeo" } else { morph.kind() };
        if contents.is_empty() {
            let label = tr!("etoys-placeholder-label", name = name, kind = kind);
            let line = message!("etoys-placeholder", name = name, kind = kind);
            return self.reported_placeholder(id, entry, &label, line);
        }
        self.draft.report(match role {
            Role::Calendar => message!("etoys-calendar", name = name),
            _ => message!("etoys-only-looks", name = name, kind = kind),
        });
        self.rectangle(id, entry)
    }

    /// Whether a drag on it moved its container in Etoys.
    pub(super) fn is_only_a_part(&self, id: NodeId) -> bool {
        let container = self.tree[id].container.map(|container| self.tree[container].role);
        matches!(container, Some(Role::Placeholder | Role::Calendar | Role::ScrollPane))
    }

    /// A playfield that takes what is dropped on it, and erases it on the next tick.
    pub(super) fn trash_can(&mut self, id: NodeId, entry: &mut JsonObject) -> Kind {
        let node = &self.tree[id];
        let closed = node.morph.field("offImage").non_nil().unwrap_or(node.morph.picture());
        let Some(picture) = self.draft.picture(closed, &node.name, PictureOptions::default())
        else {
            return self.missing_picture(id, entry);
        };
        let script = self.tree.family(id).free_name("empty");
        entry
            .set("graphic", picture.as_str())
            .color("color", Color::CLEAR)
            .number("border_width", 0.0)
            .set("accepts_drops", true)
            .script(&script, Status::Ticking, vec!["$remove_all()".to_owned()]);
        Kind::Playfield
    }
}
