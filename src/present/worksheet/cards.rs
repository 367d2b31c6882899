//! Script cards as the window shows them, one below another, without their buttons.

use std::ops::Range;

use super::caption::{notes, status};
use super::svg::Svg;
use crate::model::{ScriptRef, World};
use crate::present::colors::{self, HAIRLINE, INK, MUTED, NORMAL, PANEL, Tint};
use crate::present::layout::painting::{
    Anchor, BODY, Brush, CHIP, ShapeStyle, TextStyle, paint_item,
};
use crate::present::layout::{Area, Layout, Weight, lay_out_script};
use crate::present::tr;
use crate::present::wording::word_for;
use crate::tiles::Category;

/// Where tiles wrap, so that a card fits across A4 or Letter paper at its true size.
const TILES_WIDTH: f32 = 620.0;
/// The space inside a card, and between two cards.
const MARGIN: f32 = 14.0;
const TITLE_HEIGHT: f32 = 46.0;
const CHIP_HEIGHT: f32 = 26.0;
const CHIP_GAP: f32 = 6.0;
const PLAYER: TextStyle = TextStyle { size: 15.0, weight: Weight::Plain, ink: MUTED };
const NAME: TextStyle = TextStyle { size: 15.0, weight: Weight::Bold, ink: INK };

pub(super) struct Card<'a> {
    player: &'a str,
    name: &'a str,
    chips: Vec<Chip>,
    header_height: f32,
    pub tiles: Layout,
    /// The width that the header and the tiles need, without the margins.
    width: f32,
}

/// A status, a parameter or a note, from the top left of the card's contents.
struct Chip {
    text: String,
    style: ShapeStyle,
    text_style: TextStyle,
    area: Area,
}

/// The scripts as the text of an SVG file.
pub(crate) fn picture(world: &World, scripts: &[ScriptRef], title: &str) -> String {
    let mut svg = Svg::new();
    let cards: Vec<_> = scripts.iter().map(|&script| Card::of(world, script)).collect();
    let width = cards.iter().map(|card| card.width.ceil()).fold(0.0, f32::max) + 2.0 * MARGIN;
    let mut top = 0.0;
    for card in &cards {
        let height = (card.frame_height() + card.tiles.height).ceil();
        let area = Area { x: 0.0, y: top, width, height };
        card.paint_frame(&mut svg, area);
        card.paint_tiles(&mut svg, area, 0.0..card.tiles.height);
        top += height + MARGIN;
    }
    let element = svg.finish(title, width, (top - MARGIN).max(0.0));
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{element}")
}

impl<'a> Card<'a> {
    pub(super) fn of(world: &'a World, script: ScriptRef) -> Self {
        let definition = world.script(script);
        let (player, name) = (world[script.player].name.as_str(), definition.name.as_str());
        let measure =
            |text: &str, weight| Svg::width(text, TextStyle { size: BODY, weight, ink: INK });
        let tiles = lay_out_script(world, script.player, definition, TILES_WIDTH, &measure);
        let title_width = Svg::width(player, PLAYER) + CHIP_GAP + Svg::width(name, NAME);
        let (mut x, mut y) = (title_width + MARGIN, (TITLE_HEIGHT - CHIP_HEIGHT) / 2.0);
        let place = |(text, style, text_style): (String, ShapeStyle, TextStyle)| {
            let width = Svg::width(&text, text_style) + 22.0;
            if x + width > TILES_WIDTH {
                (x, y) = (0.0, y + CHIP_HEIGHT + CHIP_GAP);
            }
            let area = Area { x, y, width, height: CHIP_HEIGHT };
            x += width + CHIP_GAP;
            Chip { text, style, text_style, area }
        };
        let chips: Vec<_> = chips(world, script).map(place).collect();
        let width =
            chips.iter().map(|chip| chip.area.right()).fold(title_width.max(tiles.width), f32::max);
        let header_height = y + (TITLE_HEIGHT + CHIP_HEIGHT) / 2.0;
        Self { player, name, chips, header_height, tiles, width }
    }

    /// What the card adds to the height of its tiles.
    pub(super) fn frame_height(&self) -> f32 {
        self.header_height + 2.0 * MARGIN
    }

    /// An `svg` element with the header and one band of the tiles, out of `count`.
    pub(super) fn part(&self, band: Range<f32>, number: usize, count: usize) -> String {
        let width = self.width.ceil().max(TILES_WIDTH) + 2.0 * MARGIN;
        let height = (self.frame_height() + band.end - band.start).ceil();
        let (mut svg, card) = (Svg::new(), Area { x: 0.0, y: 0.0, width, height });
        self.paint_frame(&mut svg, card);
        let shown = Area { y: self.header_height + MARGIN, height: band.end - band.start, ..card };
        svg.clipped(shown, |svg| self.paint_tiles(svg, card, band));
        if count > 1 {
            let words = tr!("worksheet-part", number = number, count = count);
            let style = TextStyle { size: 11.0, ..PLAYER };
            let left = width - MARGIN - Svg::width(&words, style);
            svg.words(&words, Anchor::Left([left, height - MARGIN / 2.0 - 1.0]), style);
        }
        svg.finish(&format!("{} {}", self.player, self.name), width, height)
    }

    fn paint_frame(&self, svg: &mut Svg, card: Area) {
        svg.rounded(card, MARGIN, ShapeStyle::edged(PANEL, HAIRLINE));
        let (left, middle) = (card.x + MARGIN, card.y + TITLE_HEIGHT / 2.0);
        let taken = svg.words(self.player, Anchor::Left([left, middle]), PLAYER);
        svg.words(self.name, Anchor::Left([left + taken + CHIP_GAP, middle]), NAME);
        for chip in &self.chips {
            let area = Area { x: left + chip.area.x, y: card.y + chip.area.y, ..chip.area };
            svg.rounded(area, CHIP_HEIGHT / 2.0, chip.style);
            svg.words(&chip.text, Anchor::Center(area.center()), chip.text_style);
        }
        let rule = Area { y: card.y + self.header_height - 1.0, height: 1.0, ..card };
        svg.rounded(rule, 0.0, ShapeStyle::filled(HAIRLINE));
    }

    fn paint_tiles(&self, svg: &mut Svg, card: Area, band: Range<f32>) {
        let (left, top) = (card.x + MARGIN, card.y + self.header_height + MARGIN - band.start);
        for item in self.tiles.items.iter().filter(|item| item.area.overlaps_band(&band)) {
            let area = Area { x: left + item.area.x, y: top + item.area.y, ..item.area };
            paint_item(svg, area, item);
        }
    }
}

fn chips(
    world: &World,
    script: ScriptRef,
) -> impl Iterator<Item = (String, ShapeStyle, TextStyle)> {
    let tinted = |text, tint: Tint| {
        let text_style = TextStyle { size: CHIP, weight: Weight::Semibold, ink: tint.text };
        (text, ShapeStyle::filled(tint.fill), text_style)
    };
    let parameters = world.script(script).parameters.iter().map(|parameter| {
        let paint = colors::of_category(Category::Variables);
        let text_style = TextStyle { size: BODY, ..NAME };
        (parameter.name.to_string(), ShapeStyle::edged(paint.fill, paint.edge), text_style)
    });
    let tint = colors::of_status(world.state(script).status);
    let status = status(world, script).map(|it| tinted(word_for("when", it.word()), tint));
    parameters.chain(status).chain(notes(world, script).map(move |note| tinted(note, NORMAL)))
}
