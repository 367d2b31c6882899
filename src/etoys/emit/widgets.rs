//! Sliders, joysticks and watchers.

use super::emitter::Emitter;
use crate::base::{Color, Point, message};
use crate::etoys::analyze::{Morph, NodeId, getter_for};
use crate::etoys::draft::JsonObject;
use crate::etoys::translate::{self, reference};
use crate::model::Kind;

impl Emitter<'_, '_, '_> {
    pub(super) fn slider(&mut self, id: NodeId, entry: &mut JsonObject) -> Kind {
        let morph = self.tree[id].morph;
        let number = |field, default| morph.field(field).number().unwrap_or(default);
        let (least, most) = (number("minVal", 0.0), number("maxVal", 1.0));
        let is_whole = morph.field("truncate").is_true();
        let value = least + number("value", 0.0).clamp(0.0, 1.0) * (most - least);
        entry
            .number("min_value", least)
            .number("max_value", most)
            .set("whole_numbers", is_whole)
            .number("numeric_value", if is_whole { value.trunc() } else { value });
        Kind::Slider
    }

    pub(super) fn joystick(&mut self, id: NodeId, entry: &mut JsonObject) -> Kind {
        let morph = self.tree[id].morph;
        if morph.field("autoCenter").boolean() == Some(false) {
            self.draft.report(message!("etoys-joystick", name = self.name(id)));
        }
        let knob = Morph::new(morph.field("handleMorph")).color();
        entry.color("color", knob.over(Color::opaque(0xff0000)));
        Kind::Joystick
    }

    pub(super) fn watcher(&mut self, id: NodeId, entry: &mut JsonObject) -> Kind {
        const LEAST: Point = Point::new(48.0, 30.0);
        let node = &self.tree[id];
        let Some(watched) = self.watched(id) else {
            let line = message!("etoys-watcher", name = &node.name);
            return self.reported_placeholder(id, entry, &node.morph.wording(), line);
        };
        let size = node.unscaled_size();
        entry
            .size(Point::new(size.x.max(LEAST.x), size.y.max(LEAST.y)) * node.scale())
            .number("font_size", 17.0)
            .set("following", node.morph.inner.class() == "FollowingWatcher")
            .set("watching", vec![watched]);
        Kind::Watcher
    }

    fn watched(&mut self, id: NodeId) -> Option<String> {
        let (tree, morph) = (self.tree, self.tree[id].morph);
        let readouts = morph.descendants().filter_map(|readout| {
            Some((readout.field("target"), readout.field("getSelector").text()?.to_owned()))
        });
        let named = morph.field("variableName").text().map(getter_for);
        let mut candidates = readouts.chain(named.map(|getter| (morph.field("player"), getter)));
        candidates.find_map(|(target, getter)| match tree.of_book(target) {
            Some(book) => Some(format!("{}.$page_number", reference(&tree[book].name))),
            None => translate::watched(tree, self.draft, tree.of_player(target)?, &getter),
        })
    }
}
