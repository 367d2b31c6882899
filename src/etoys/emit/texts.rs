//! Texts, and the labels that stand for what cannot be carried over.

use super::emitter::Emitter;
use super::fills::border;
use crate::base::{Color, Message, Point, limits, message};
use crate::etoys::analyze::{Morph, NodeId, Role};
use crate::etoys::draft::JsonObject;
use crate::etoys::unpack::Object;
use crate::model::{Alignment, Kind};
use crate::present::stage::TextMeasurer;
use crate::present::tr;

const DEFAULT_FONT_SIZE: f64 = 17.0;
/// Etoys' typefaces are narrower than ours, and set closer.
const FLOWING_TEXT_SHRINKS_TO: f64 = 0.8;
const LONGEST_CHAIN: usize = 200;

/// The one style that we give a whole text.
#[derive(Clone, Copy)]
pub(super) struct TextStyle {
    pub font_size: f64,
    pub color: Color,
    pub alignment: Alignment,
}

impl TextStyle {
    pub(super) const PLAIN: Self =
        Self { font_size: DEFAULT_FONT_SIZE, color: Color::BLACK, alignment: Alignment::Center };

    /// The style of the first string or text in a morph.
    pub(super) fn of_label(morph: Morph<'_>) -> Self {
        if let Some(text) = morph.descendants().find(|part| part.has("textStyle")) {
            return Self { alignment: Alignment::Center, ..Self::of_text(text).0 };
        }
        morph.descendants().find(|part| part.has("font")).map_or(Self::PLAIN, |label| Self {
            font_size: font_size(label.field("font")).unwrap_or(DEFAULT_FONT_SIZE),
            color: label.field("color").color().unwrap_or(Color::BLACK),
            ..Self::PLAIN
        })
    }

    /// Returns the style of the longest run, and whether any other styling is lost.
    fn of_text(morph: Morph<'_>) -> (Self, bool) {
        let (runs, style) = (morph.field("text").field("runs"), morph.field("textStyle"));
        let lengths = runs.field("runs").slots().map(|length| length.index().unwrap_or(0));
        let runs: Vec<_> = lengths.zip(runs.field("values").slots()).collect();
        let attributes = runs
            .iter()
            .max_by_key(|(length, _)| *length)
            .map(|(_, attributes)| attributes.elements());
        let attributes = attributes.unwrap_or_default();
        let find =
            |field| attributes.iter().rev().find_map(|attribute| attribute.field(field).non_nil());
        let number = find("fontNumber").unwrap_or(style.field("defaultFontIndex")).index();
        // Beyond the last font, Etoys takes the last.
        let font = style.field("fontArray").slots().take(number.unwrap_or(1).max(1)).last();
        let alignment = match find("alignment").unwrap_or(style.field("alignment")).integer() {
            Some(1) => Alignment::Right,
            Some(2) => Alignment::Center,
            _ => Alignment::Left,
        };
        let most = Self {
            font_size: find("font").or(font).and_then(font_size).unwrap_or(DEFAULT_FONT_SIZE),
            color: find("color").and_then(Object::color).unwrap_or(morph.color()),
            alignment,
        };
        (most, runs.len() > 1 || find("emphasisCode").is_some())
    }
}

/// A scalable font is named by its size in points, and any other by its height in pixels.
fn font_size(font: Object<'_>) -> Option<f64> {
    let is_in_points =
        font.field("constructorSelector").text().is_some_and(|selector| selector.contains("point"));
    let size = font.proxy_arguments().slot(1).number()?;
    Some((size * if is_in_points { 1.145 } else { 0.85 }).clamp(4.0, 400.0))
}

fn characters(morph: Morph<'_>) -> String {
    let text = morph.field("text").field("string").text().unwrap_or_default();
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\t', "    ");
    // The remaining control characters mark where a morph was embedded.
    text.chars().filter(|&c| c == '\n' || !c.is_control()).take(limits::TEXT_CHARACTERS).collect()
}

impl Emitter<'_, '_, '_> {
    /// Writes a text, shrinking the font until it fits `room`, the box's size before scaling.
    /// Returns the font size.
    pub(super) fn fit_text(
        &mut self,
        entry: &mut JsonObject,
        text: &str,
        style: TextStyle,
        room: Point,
    ) -> f64 {
        const TRIES: usize = 12;
        let mut font_size = style.font_size;
        for _ in 0..TRIES {
            let is_paid = self.tree.graph.spend(text.len());
            if !is_paid || self.draft.measurer.bytes_that_fit(text, font_size, room) == text.len() {
                break;
            }
            font_size *= 0.95;
        }
        entry
            .set("characters", text)
            .number("font_size", (font_size * 2.0).floor() / 2.0)
            .color("color", style.color)
            .set("alignment", style.alignment.word());
        font_size
    }

    /// For text that fills its morph to the edges. Ours has a margin, so the box grows.
    fn fit_text_to_edges(
        &mut self,
        id: NodeId,
        entry: &mut JsonObject,
        text: &str,
        style: TextStyle,
    ) {
        let node = &self.tree[id];
        let font_size = self.fit_text(entry, text, style, node.unscaled_size());
        let margins = Point::new(2.0, 2.0) * (font_size * TextMeasurer::MARGIN * node.scale());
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
        let margin = 2.0 * style.font_size * TextMeasurer::MARGIN;
        self.fit_text(entry, text, style, Point::new(size.x - margin, size.y - margin));
    }

    pub(super) fn text(&mut self, id: NodeId, entry: &mut JsonObject) -> Kind {
        let morph = self.tree[id].morph;
        let (mut style, is_rich) = TextStyle::of_text(morph);
        if is_rich {
            self.draft.report(message!("etoys-text-styles"));
        }
        let mut text = characters(morph);
        if ["predecessor", "successor"].iter().any(|link| morph.field(link).non_nil().is_some()) {
            style.font_size *= FLOWING_TEXT_SHRINKS_TO;
            text = self.flowing_part(morph, &text, style.font_size).to_owned();
        }
        self.fit_text_to_edges(id, entry, text.trim_end(), style);
        border(morph, entry);
        let background = morph.field("backgroundColor").color();
        entry.color("background_color", background.unwrap_or(Color::CLEAR));
        Kind::Text
    }

    /// The part of a flowing text that one column shows. Each column stores the whole text.
    fn flowing_part<'t>(&mut self, column: Morph<'_>, mut text: &'t str, size: f64) -> &'t str {
        let before = |morph: &Morph<'_>| morph.field("predecessor").non_nil().is_some();
        let mut columns = vec![column];
        while let Some(&last) =
            columns.last().filter(|last| before(last) && columns.len() < LONGEST_CHAIN)
        {
            columns.push(Morph::new(last.field("predecessor")));
        }
        let mut part = "";
        for column in columns.iter().rev().take_while(|_| self.tree.graph.spend(text.len())) {
            let is_last = column.field("successor").non_nil().is_none();
            let fitting = self.draft.measurer.bytes_that_fit(text, size, column.bounds().size());
            (part, text) = text.split_at(if is_last { text.len() } else { fitting });
        }
        part
    }

    pub(super) fn label(&mut self, id: NodeId, entry: &mut JsonObject) -> Kind {
        let node = &self.tree[id];
        let (text, style) = (node.morph.wording(), TextStyle::of_label(node.morph));
        if node.role == Role::Label {
            self.fit_text_to_edges(id, entry, &text, style);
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
