//! Sliders, joysticks and watchers.

use super::Dresser;
use crate::base::{Color, Point, message};
use crate::etoys::draft::Entry;
use crate::etoys::survey::{MemberId, Morph, Role};
use crate::etoys::translate::{self, reference};
use crate::model::Kind;

impl Dresser<'_, '_, '_> {
    pub(super) fn slider(&mut self, id: MemberId, entry: &mut Entry) -> Kind {
        let morph = self.cast[id].morph;
        let number = |field, usual| morph.field(field).number().unwrap_or(usual);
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

    pub(super) fn joystick(&mut self, id: MemberId, entry: &mut Entry) -> Kind {
        let morph = self.cast[id].morph;
        if morph.field("autoCenter").boolean() == Some(false) {
            self.draft.report(message!("etoys-joystick", name = self.name(id)));
        }
        let knob = Morph::new(morph.field("handleMorph")).color();
        entry.color("color", knob.over(Color::opaque(0xff0000)));
        Kind::Joystick
    }

    pub(super) fn watcher(&mut self, id: MemberId, entry: &mut Entry) -> Kind {
        const LEAST: Point = Point::new(48.0, 30.0);
        let member = &self.cast[id];
        let Some(watched) = self.watched(id) else {
            let line = message!("etoys-watcher", name = &member.name);
            return self.stand_in(id, entry, &member.morph.wording(), line);
        };
        let size = member.unscaled_size();
        entry
            .size(Point::new(size.x.max(LEAST.x), size.y.max(LEAST.y)) * member.scale())
            .number("font_size", 17.0)
            .set("following", member.morph.inner.class() == "FollowingWatcher")
            .set("watching", vec![watched]);
        Kind::Watcher
    }

    fn watched(&mut self, id: MemberId) -> Option<String> {
        let (cast, morph) = (self.cast, self.cast[id].morph);
        let readouts = morph.descendants().filter_map(|readout| {
            Some((readout.field("target"), readout.field("getSelector").text()?.to_owned()))
        });
        let named = morph.field("variableName").text().map(translate::getter_for);
        let mut candidates = readouts.chain(named.map(|getter| (morph.field("player"), getter)));
        candidates.find_map(|(target, getter)| {
            let book = cast.wearer(Morph::new(target)).filter(|&it| cast[it].role == Role::Book);
            match book {
                Some(book) => Some(format!("{}.$page_number", reference(&cast[book].name))),
                None => translate::watched(cast, self.draft, cast.of_player(target)?, &getter),
            }
        })
    }
}
