//! Reads how an Etoys text looks: as a whole, and run by run.

use std::ops::Range;

use serde_json::Value as Json;

use crate::base::{Color, characters, limits};
use crate::etoys::analyze::Morph;
use crate::etoys::unpack::Object;
use crate::model::{Alignment, Style, Styles, Value};
use crate::tiles;

pub(super) const DEFAULT_FONT_SIZE: f64 = 17.0;

/// The bits of an emphasis.
const BOLD: i32 = 1;
const ITALIC: i32 = 2;
const UNDERLINED: i32 = 4;

/// How a label looks, or a run of a text.
#[derive(Clone, Copy)]
pub(super) struct TextStyle {
    pub font_size: f64,
    pub color: Color,
    pub alignment: Alignment,
    pub emphasis: i32,
}

impl TextStyle {
    pub(super) const PLAIN: Self = Self {
        font_size: DEFAULT_FONT_SIZE,
        color: Color::BLACK,
        alignment: Alignment::Center,
        emphasis: 0,
    };

    /// The style of the first string or text in a morph.
    pub(super) fn of_label(morph: Morph<'_>) -> Self {
        if let Some(text) = morph.descendants().find(|part| part.has("textStyle")) {
            return Self { alignment: Alignment::Center, ..Self::usual(text, &runs_of(text)) };
        }
        // Some buttons have a font too, and their colour is that of the background.
        let is_string = |part: &Morph<'_>| part.has("contents") && part.has("font");
        morph.descendants().find(is_string).map_or(Self::PLAIN, |label| Self {
            font_size: font_size(label.field("font")).unwrap_or(DEFAULT_FONT_SIZE),
            color: label.field("color").color().unwrap_or(Color::BLACK),
            emphasis: emphasis_of(label.field("font"))
                | label.field("emphasis").integer().unwrap_or(0),
            ..Self::PLAIN
        })
    }

    /// That of the longest run.
    fn usual(morph: Morph<'_>, runs: &[(usize, Self)]) -> Self {
        let longest = runs.iter().max_by_key(|(length, _)| *length);
        longest.map_or_else(|| Self::of_run(morph, &[]), |(_, style)| *style)
    }

    fn of_run(morph: Morph<'_>, attributes: &[Object<'_>]) -> Self {
        let style = morph.field("textStyle");
        let find =
            |field| attributes.iter().rev().find_map(|attribute| attribute.field(field).non_nil());
        let number = find("fontNumber").unwrap_or(style.field("defaultFontIndex")).index();
        // Beyond the last font, Etoys takes the last.
        let numbered = || style.field("fontArray").slots().take(number.unwrap_or(1).max(1)).last();
        let font = find("font").or_else(numbered);
        let alignment = match find("alignment").unwrap_or(style.field("alignment")).integer() {
            Some(1) => Alignment::Right,
            Some(2) => Alignment::Center,
            _ => Alignment::Left,
        };
        let codes = attributes.iter().filter_map(|it| it.field("emphasisCode").integer());
        Self {
            font_size: font.and_then(font_size).unwrap_or(DEFAULT_FONT_SIZE),
            color: find("color").and_then(Object::color).unwrap_or(morph.color()),
            alignment,
            emphasis: codes.fold(font.map_or(0, emphasis_of), |all, code| all | code),
        }
    }

    /// As a part of a text that has the size and the colour of `whole`.
    fn within(self, whole: Self) -> Style {
        Style {
            bold: self.emphasis & BOLD != 0,
            italic: self.emphasis & ITALIC != 0,
            underline: self.emphasis & UNDERLINED != 0,
            scale: Style::nearest_scale(self.font_size / whole.font_size),
            color: (self.color != whole.color).then_some(self.color),
        }
    }
}

/// Each with its length in code points.
fn runs_of(morph: Morph<'_>) -> Vec<(usize, TextStyle)> {
    let runs = morph.field("text").field("runs");
    let lengths = runs.field("runs").slots().map(|length| length.index().unwrap_or(0));
    let styles = runs.field("values").slots().map(|it| TextStyle::of_run(morph, &it.elements()));
    lengths.zip(styles).take(limits::STYLED_PARTS).collect()
}

/// A scalable font is named by its size in points, and any other by its height in pixels.
fn font_size(font: Object<'_>) -> Option<f64> {
    let is_in_points =
        font.field("constructorSelector").text().is_some_and(|selector| selector.contains("point"));
    let size = font.proxy_arguments().slot(1).number().filter(|size| size.is_finite())?;
    Some((size * if is_in_points { 1.145 } else { 0.85 }).clamp(4.0, 400.0))
}

fn emphasis_of(font: Object<'_>) -> i32 {
    font.proxy_arguments().slot(2).integer().unwrap_or(0)
}

pub(super) struct StyledText {
    pub text: String,
    /// Its emphasis is already in `styles`.
    pub whole: TextStyle,
    pub styles: Styles,
}

impl StyledText {
    pub(super) fn uniform(text: &str, whole: TextStyle) -> Self {
        let styles = [(characters::each(text).count(), whole.within(whole))].into_iter().collect();
        Self { text: text.to_owned(), whole, styles }
    }

    pub(super) fn of(morph: Morph<'_>) -> Self {
        let runs = runs_of(morph);
        let whole = TextStyle::usual(morph, &runs);
        let source = morph.field("text").field("string").text().unwrap_or_default();
        let mut styles_in_source = runs
            .iter()
            .flat_map(|&(length, style)| std::iter::repeat_n(style.within(whole), length));
        // Each run is given by the byte that it starts at.
        let (mut text, mut starts, mut previous) = (String::new(), Vec::new(), ' ');
        for c in source.chars() {
            let style = styles_in_source.next().unwrap_or(Style::PLAIN);
            if starts.last().is_none_or(|&(_, last)| last != style) {
                starts.push((text.len(), style));
            }
            match (std::mem::replace(&mut previous, c), c) {
                ('\r', '\n') => {}
                (_, '\r' | '\n') => text.push('\n'),
                (_, '\t') => text.push_str("    "),
                // The other control characters mark where a morph was embedded.
                _ => text.extend((!c.is_control()).then_some(c)),
            }
        }
        text.truncate(characters::truncated(&text, limits::TEXT_CHARACTERS).len());
        let style_at = |at| starts[starts.partition_point(|&(start, _)| start <= at) - 1].1;
        let styles = characters::starts(&text).map(|at| (1, style_at(at))).collect();
        Self { text, whole, styles }
    }

    pub(super) fn part(&self, bytes: Range<usize>) -> Self {
        let [start, end] =
            [bytes.start, bytes.end].map(|at| characters::each(&self.text[..at]).count());
        let styles = self.styles.within(start..end).collect();
        Self { text: self.text[bytes].to_owned(), whole: self.whole, styles }
    }
}

/// The value of the key `styles`.
pub(super) fn styles_as_json(styles: &Styles) -> Json {
    fn json(value: &Value) -> Json {
        match value {
            Value::List(list) => list.items().iter().map(json).collect(),
            Value::Number(n) => (*n).into(),
            Value::Text(word) => (**word).into(),
            Value::Color(color) => color.to_string().into(),
            _ => Json::Null,
        }
    }
    tiles::styles_as_list(styles).map_or(Json::Array(Vec::new()), |list| json(&list))
}
