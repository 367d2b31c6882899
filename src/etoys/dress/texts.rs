//! Texts, and the labels that stand for what cannot be carried over.

use super::Dresser;
use super::fills::border;
use crate::base::{Color, Message, Point, limits, message};
use crate::etoys::draft::Entry;
use crate::etoys::survey::{Member, MemberId, Morph, Role};
use crate::etoys::unpack::Object;
use crate::model::{Alignment, Kind};
use crate::present::stage::Ruler;
use crate::present::tr;

const USUAL_FONT_SIZE: f64 = 17.0;
/// Etoys' typefaces are narrower than ours, and set closer.
const FLOWING_TEXT_SHRINKS_TO: f64 = 0.8;
const LONGEST_CHAIN: usize = 200;

/// How most of a text is set.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub font_size: f64,
    pub color: Color,
    pub alignment: Alignment,
}

impl Style {
    pub(super) const PLAIN: Self =
        Self { font_size: USUAL_FONT_SIZE, color: Color::BLACK, alignment: Alignment::Center };

    /// That of the first StringMorph in a morph.
    pub(super) fn of_label(morph: Morph<'_>) -> Self {
        morph.descendants().find(|it| it.has("font")).map_or(Self::PLAIN, |label| Self {
            font_size: font_size(label.field("font")).unwrap_or(USUAL_FONT_SIZE),
            color: label.field("color").color().unwrap_or(Color::BLACK),
            ..Self::PLAIN
        })
    }

    /// Also says whether any of it is set otherwise than in plain letters of that style.
    fn of_text(morph: Morph<'_>) -> (Self, bool) {
        let (runs, style) = (morph.field("text").field("runs"), morph.field("textStyle"));
        let lengths = runs.field("runs").slots().map(|it| it.index().unwrap_or(0));
        let runs: Vec<_> = lengths.zip(runs.field("values").slots()).collect();
        let attributes = runs.iter().max_by_key(|(length, _)| *length).map(|(_, it)| it.elements());
        let attributes = attributes.unwrap_or_default();
        let find = |field| attributes.iter().rev().find_map(|it| it.field(field).present());
        let number = find("fontNumber").unwrap_or(style.field("defaultFontIndex")).index();
        // Beyond the last font, Etoys takes the last.
        let font = style.field("fontArray").slots().take(number.unwrap_or(1).max(1)).last();
        let alignment = match find("alignment").unwrap_or(style.field("alignment")).integer() {
            Some(1) => Alignment::Right,
            Some(2) => Alignment::Center,
            _ => Alignment::Left,
        };
        let most = Self {
            font_size: find("font").or(font).and_then(font_size).unwrap_or(USUAL_FONT_SIZE),
            color: find("color").and_then(Object::color).unwrap_or(morph.color()),
            alignment,
        };
        (most, runs.len() > 1 || find("emphasisCode").is_some())
    }
}

/// A scalable font is named by its size in points, and any other by its height in pixels.
fn font_size(font: Object<'_>) -> Option<f64> {
    let is_in_points =
        font.field("constructorSelector").text().is_some_and(|it| it.contains("point"));
    let size = font.proxy_arguments().slot(1).number()?;
    Some((size * if is_in_points { 1.145 } else { 0.85 }).clamp(4.0, 400.0))
}

fn characters(morph: Morph<'_>) -> String {
    let text = morph.field("text").field("string").text().unwrap_or_default();
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\t', "    ");
    // What is left of the others marks where a morph was embedded.
    text.chars()
        .filter(|&it| it == '\n' || !it.is_control())
        .take(limits::TEXT_CHARACTERS)
        .collect()
}

impl Dresser<'_, '_, '_> {
    /// Sets a text in a box, in letters that are made smaller where ours need more room. `room` is
    /// the size of the box before scaling. Gives the font size.
    pub(super) fn letter(
        &mut self,
        entry: &mut Entry,
        text: &str,
        style: Style,
        room: Point,
    ) -> f64 {
        const TRIES: usize = 12;
        let mut font_size = style.font_size;
        for _ in 0..TRIES {
            let is_paid = self.cast.graph.spend(text.len());
            if !is_paid || self.draft.ruler.bytes_that_fit(text, font_size, room) == text.len() {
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

    /// For words that fill their morph to its edges, as ours do not.
    fn letter_to_the_edges(&mut self, id: MemberId, entry: &mut Entry, text: &str, style: Style) {
        let member = &self.cast[id];
        let font_size = self.letter(entry, text, style, member.unscaled_size());
        let margins = Point::new(2.0, 2.0) * (font_size * Ruler::MARGIN * member.scale());
        entry.size(member.size() + margins);
    }

    /// For words that have a margin inside their morph.
    pub(super) fn letter_inside(
        &mut self,
        entry: &mut Entry,
        text: &str,
        style: Style,
        size: Point,
    ) {
        let style = Style { font_size: style.font_size.min(size.y / 1.4).max(4.0), ..style };
        let margin = 2.0 * style.font_size * Ruler::MARGIN;
        self.letter(entry, text, style, Point::new(size.x - margin, size.y - margin));
    }

    pub(super) fn text(&mut self, id: MemberId, entry: &mut Entry) -> Kind {
        let morph = self.cast[id].morph;
        let (mut style, is_rich) = Style::of_text(morph);
        if is_rich {
            self.draft.report(message!("etoys-text-styles"));
        }
        let mut text = characters(morph);
        if ["predecessor", "successor"].iter().any(|it| morph.field(it).present().is_some()) {
            style.font_size *= FLOWING_TEXT_SHRINKS_TO;
            text = self.share_of_flowing(morph, &text, style.font_size).to_owned();
        }
        self.letter_to_the_edges(id, entry, text.trim_end(), style);
        border(morph, entry);
        let background = morph.field("backgroundColor").color();
        entry.color("background_color", background.unwrap_or(Color::CLEAR));
        Kind::Text
    }

    /// Each column of a text that flows from one to the next holds all of it, and shows its part.
    fn share_of_flowing<'t>(&mut self, column: Morph<'_>, mut text: &'t str, size: f64) -> &'t str {
        let before = |it: &Morph<'_>| it.field("predecessor").present().is_some();
        let mut columns = vec![column];
        while let Some(&last) =
            columns.last().filter(|it| before(it) && columns.len() < LONGEST_CHAIN)
        {
            columns.push(Morph::new(last.field("predecessor")));
        }
        let mut share = "";
        for column in columns.iter().rev().take_while(|_| self.cast.graph.spend(text.len())) {
            let is_last = column.field("successor").present().is_none();
            let fitting = self.draft.ruler.bytes_that_fit(text, size, column.bounds().size());
            (share, text) = text.split_at(if is_last { text.len() } else { fitting });
        }
        share
    }

    pub(super) fn label(&mut self, id: MemberId, entry: &mut Entry) -> Kind {
        let member = &self.cast[id];
        let (text, style) = (member.morph.wording(), Style::of_label(member.morph));
        if member.role == Role::Label {
            self.letter_to_the_edges(id, entry, &text, style);
        } else {
            self.letter_inside(entry, &text, style, member.unscaled_size());
            border(member.morph, entry);
            entry.color("background_color", member.morph.color());
        }
        Kind::Text
    }

    pub(super) fn loose_tiles(&mut self, id: MemberId, entry: &mut Entry) -> Kind {
        self.loose_tiles += 1;
        self.card(id, entry, &self.cast[id].morph.wording(), Color::opaque(0xdcf5d0))
    }

    pub(super) fn report_loose_tiles(&mut self) {
        if self.loose_tiles > 0 {
            self.draft.report(message!("etoys-loose-tiles", count = self.loose_tiles));
        }
    }

    pub(super) fn placeholder(&mut self, id: MemberId, entry: &mut Entry) -> Kind {
        let Member { morph, name, role, .. } = &self.cast[id];
        let collapsed = morph.field("uncollapsedMorph").present().map(Morph::new);
        let kind = match collapsed.unwrap_or(*morph).kind() {
            it if it.starts_with("DrG") => "DrGeo",
            other => other,
        };
        let title = morph.field("labelString").text().unwrap_or(name);
        let label = tr!("etoys-placeholder-label", name = title, kind = kind);
        let line = match role {
            Role::Calendar => message!("etoys-calendar", name = name),
            _ => message!("etoys-placeholder", name = title, kind = kind),
        };
        self.stand_in(id, entry, &label, line)
    }

    pub(super) fn missing_picture(&mut self, id: MemberId, entry: &mut Entry) -> Kind {
        let name = &self.cast[id].name;
        let label = tr!("etoys-missing-picture-label", name = name);
        self.stand_in(id, entry, &label, message!("etoys-missing-picture", name = name))
    }

    pub(super) fn stand_in(
        &mut self,
        id: MemberId,
        entry: &mut Entry,
        label: &str,
        line: Message,
    ) -> Kind {
        self.draft.report(line);
        self.card(id, entry, label, Color::opaque(0xfff4d6))
    }

    fn card(&mut self, id: MemberId, entry: &mut Entry, text: &str, paper: Color) -> Kind {
        let size = self.cast[id].unscaled_size();
        let font_size = (size.y / 8.0).clamp(USUAL_FONT_SIZE, 28.0);
        self.letter_inside(entry, text, Style { font_size, ..Style::PLAIN }, size);
        entry
            .color("background_color", paper)
            .color("border_color", paper.toward(Color::BLACK, 0.35))
            .number("border_width", 1.0)
            .set("rounded_corners", true);
        Kind::Text
    }
}

impl Member<'_> {
    pub(super) fn unscaled_size(&self) -> Point {
        self.size() * (1.0 / self.scale())
    }
}
