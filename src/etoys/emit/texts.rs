//! Texts, and the labels that stand for what cannot be carried over.

use super::emitter::Emitter;
use super::fills::border;
use super::text_styles::{DEFAULT_FONT_SIZE, StyledText, TextStyle, styles_as_json};
use crate::base::{Color, Message, Point, characters, message};
use crate::etoys::analyze::{Morph, NodeId, Role};
use crate::etoys::draft::JsonObject;
use crate::model::Kind;
use crate::present::stage::{TEXT_MARGIN, bytes_that_fit};
use crate::present::tr;

/// Etoys' typefaces are narrower than ours, and set closer.
const FLOWING_TEXT_SHRINKS_TO: f64 = 0.8;
const LONGEST_CHAIN: usize = 200;

impl Emitter<'_, '_, '_> {
    /// Writes a text, shrinking the font until it fits `room`, the box's size before scaling.
    /// Returns the font size.
    fn fit_text(&mut self, entry: &mut JsonObject, words: &StyledText, room: Point) -> f64 {
        const TRIES: usize = 12;
        let StyledText { text, whole, styles } = words;
        let mut font_size = whole.font_size;
        for _ in 0..TRIES {
            let is_paid = self.tree.graph.spend(text.len());
            if !is_paid || bytes_that_fit(text, styles, font_size, room) == text.len() {
                break;
            }
            font_size *= 0.95;
        }
        let (common, rest) = styles.split_common(characters::each(text).count());
        entry
            .set("characters", text.as_str())
            .number("font_size", ((font_size * common.scale * 2.0).floor() / 2.0).max(1.0))
            .color("color", common.color.unwrap_or(whole.color))
            .set("bold", common.bold)
            .set("italic", common.italic)
            .set("styles", styles_as_json(&rest))
            .set("alignment", whole.alignment.word());
        font_size * common.scale
    }

    /// For text that fills its morph to the edges. Ours has a margin, so the box grows.
    fn fit_text_to_edges(&mut self, id: NodeId, entry: &mut JsonObject, words: &StyledText) {
        let node = &self.tree[id];
        let font_size = self.fit_text(entry, words, node.unscaled_size());
        let margins = Point::new(2.0, 2.0) * (font_size * TEXT_MARGIN * node.scale());
        entry.size(node.size() + margins);
    }

    /// For text that has a margin inside its morph.
    pub(super) fn fit_text_inside(
        &mut self,
        entry: &mut JsonObject,
        text: &str,
        style: TextStyle,
        size: Point,
    ) {
        let style = TextStyle { font_size: style.font_size.min(size.y / 1.4).max(4.0), ..style };
        let margin = 2.0 * style.font_size * TEXT_MARGIN;
        let room = Point::new(size.x - margin, size.y - margin);
        self.fit_text(entry, &StyledText::uniform(text, style), room);
    }

    pub(super) fn text(&mut self, id: NodeId, entry: &mut JsonObject) -> Kind {
        let morph = self.tree[id].morph;
        let mut words = StyledText::of(morph);
        if ["predecessor", "successor"].iter().any(|link| morph.field(link).non_nil().is_some()) {
            words.whole.font_size *= FLOWING_TEXT_SHRINKS_TO;
            words = self.flowing_part(morph, words);
        }
        self.fit_text_to_edges(id, entry, &words.part(0..words.text.trim_end().len()));
        border(morph, entry);
        let background = morph.field("backgroundColor").color();
        entry.color("background_color", background.unwrap_or(Color::CLEAR));
        Kind::Text
    }

    /// The part of a flowing text that one column shows. Each column stores the whole text.
    fn flowing_part(&self, column: Morph<'_>, mut rest: StyledText) -> StyledText {
        let before = |morph: &Morph<'_>| morph.field("predecessor").non_nil().is_some();
        let mut columns = vec![column];
        while let Some(&last) =
            columns.last().filter(|last| before(last) && columns.len() < LONGEST_CHAIN)
        {
            columns.push(Morph::new(last.field("predecessor")));
        }
        let mut part = rest.part(0..0);
        for column in columns.iter().rev() {
            let StyledText { text, whole, styles } = &rest;
            if !self.tree.graph.spend(text.len()) {
                break;
            }
            let end = match column.field("successor").non_nil() {
                Some(_) => bytes_that_fit(text, styles, whole.font_size, column.bounds().size()),
                None => text.len(),
            };
            (part, rest) = (rest.part(0..end), rest.part(end..text.len()));
        }
        part
    }

    pub(super) fn label(&mut self, id: NodeId, entry: &mut JsonObject) -> Kind {
        let node = &self.tree[id];
        let (text, style) = (node.morph.wording(), TextStyle::of_label(node.morph));
        if node.role == Role::Label {
            self.fit_text_to_edges(id, entry, &StyledText::uniform(&text, style));
        } else {
            self.fit_text_inside(entry, &text, style, node.unscaled_size());
            border(node.morph, entry);
            entry.color("background_color", node.morph.background());
        }
        Kind::Text
    }

    pub(super) fn loose_tiles(&mut self, id: NodeId, entry: &mut JsonObject) -> Kind {
        self.loose_tiles += 1;
        self.card(id, entry, &self.tree[id].morph.wording(), Color::opaque(0xdcf5d0))
    }

    pub(super) fn report_loose_tiles(&mut self) {
        if self.loose_tiles > 0 {
            self.draft.report(message!("etoys-loose-tiles", count = self.loose_tiles));
        }
    }

    pub(super) fn missing_picture(&mut self, id: NodeId, entry: &mut JsonObject) -> Kind {
        let name = &self.tree[id].name;
        let label = tr!("etoys-missing-picture-label", name = name);
        self.reported_placeholder(id, entry, &label, message!("etoys-missing-picture", name = name))
    }

    pub(super) fn reported_placeholder(
        &mut self,
        id: NodeId,
        entry: &mut JsonObject,
        label: &str,
        line: Message,
    ) -> Kind {
        self.draft.report(line);
        self.card(id, entry, label, Color::opaque(0xfff4d6))
    }

    fn card(&mut self, id: NodeId, entry: &mut JsonObject, text: &str, paper: Color) -> Kind {
        let size = self.tree[id].unscaled_size();
        let font_size = (size.y / 8.0).clamp(DEFAULT_FONT_SIZE, 28.0);
        self.fit_text_inside(entry, text, TextStyle { font_size, ..TextStyle::PLAIN }, size);
        entry
            .color("background_color", paper)
            .color("border_color", paper.toward(Color::BLACK, 0.35))
            .number("border_width", 1.0)
            .set("rounded_corners", true);
        Kind::Text
    }
}
