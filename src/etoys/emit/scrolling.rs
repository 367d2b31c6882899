//! A scroll pane becomes a playfield that clips, with two buttons that move what is in it.

use super::emitter::Emitter;
use crate::base::Point;
use crate::etoys::analyze::{Node, NodeId};
use crate::etoys::draft::JsonObject;
use crate::etoys::translate::reference;
use crate::model::{Kind, Status};

const BUTTON_SIDE: f64 = 28.0;
/// How far the contents move in a tick.
const STEP: f64 = 24.0;

impl Emitter<'_, '_, '_> {
    pub(super) fn scroll_pane(&mut self, id: NodeId, entry: &mut JsonObject) -> Kind {
        self.playfield(id, entry);
        entry.set("fence", false).set("clips_contents", true);
        Kind::Playfield
    }

    pub(super) fn add_scroll_buttons(&mut self, id: NodeId) {
        let (tree, pane) = (self.tree, &self.tree[id]);
        let contents = || pane.contents.iter().map(|&inner| &tree[inner]);
        let top = |node: &Node<'_>| node.field_point(Point::ZERO).y;
        let bottom = |node: &Node<'_>| node.field_point(Point::new(0.0, 1.0)).y;
        let highest = contents().max_by(|a, b| top(a).total_cmp(&top(b)));
        let lowest = contents().min_by(|a, b| bottom(a).total_cmp(&bottom(b)));
        let (Some(highest), Some(lowest), size) = (highest, lowest, pane.bounds.size()) else {
            return;
        };
        if top(highest) <= size.y && bottom(lowest) >= 0.0 {
            return;
        }
        let above = format!("{}.$top - {}", reference(&highest.name), size.y);
        let below = format!("-{}.$bottom", reference(&lowest.name));
        let inset = BUTTON_SIDE / 2.0;
        for (label, name, hidden, sign, y) in
            [("↑", "up", above, "-=", size.y - inset), ("↓", "down", below, "+=", inset)]
        {
            let mut tiles = vec![format!("let step = $max(0, $min({STEP}, {hidden}))")];
            tiles.extend(
                contents().map(|inner| format!("{}.$y {sign} step", reference(&inner.name))),
            );
            let mut entry = self.extra_player(&format!("{} {name}", pane.name), Kind::Button, id);
            let side = Point::new(BUTTON_SIDE, BUTTON_SIDE);
            entry.position(Point::new(size.x - inset, y)).size(side);
            self.add_button(entry, label, (Status::MouseHeld, tiles), side);
        }
    }
}
