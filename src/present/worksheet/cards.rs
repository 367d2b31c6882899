//! Script cards as the window shows them, one below another, without their buttons.

use super::caption::{notes, status};
use super::svg::Svg;
use crate::model::{ScriptRef, World};
use crate::present::colors::{self, HAIRLINE, INK, MUTED, NORMAL, PANEL, Tint};
use crate::present::layout::painting::{
    Anchor, BODY, Brush, CHIP, ShapeStyle, TextStyle, paint_item,
};
use crate::present::layout::{Area, Layout, Weight, lay_out_script};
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

struct Card<'a> {
    player: &'a str,
    name: &'a str,
    chips: Vec<Chip>,
    header_height: f32,
    tiles: Layout,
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
    let cards: Vec<_> = scripts.iter().map(|&script| Card::of(world, script, &svg)).collect();
    let width = cards.iter().map(|card| card.width.ceil()).fold(0.0, f32::max) + 2.0 * MARGIN;
    let mut top = 0.0;
    for card in &cards {
        let height = (card.header_height + card.tiles.height + 2.0 * MARGIN).ceil();
        card.paint(&mut svg, Area { x: 0.0, y: top, width, height });
        top += height + MARGIN;
    }
    svg.finish(title, width, (top - MARGIN).max(0.0))
}

impl<'a> Card<'a> {
    fn of(world: &'a World, script: ScriptRef, svg: &Svg) -> Self {
        let definition = world.script(script);
        let (player, name) = (world[script.player].name.as_str(), definition.name.as_str());
        let measure =
            |text: &str, weight| svg.width(text, TextStyle { size: BODY, weight, ink: INK });
        let tiles = lay_out_script(world, script.player, definition, TILES_WIDTH, &measure);
        let title_width = svg.width(player, PLAYER) + CHIP_GAP + svg.width(name, NAME);
        let (mut x, mut y) = (title_width + MARGIN, (TITLE_HEIGHT - CHIP_HEIGHT) / 2.0);
        let place = |(text, style, text_style): (String, ShapeStyle, TextStyle)| {
            let width = svg.width(&text, text_style) + 22.0;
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

    fn paint(&self, svg: &mut Svg, card: Area) {
        svg.rounded(card, MARGIN, ShapeStyle::edged(PANEL, HAIRLINE));
        let (left, middle) = (card.x + MARGIN, card.y + TITLE_HEIGHT / 2.0);
        let taken = svg.words(self.player, Anchor::Left([left, middle]), PLAYER);
        svg.words(self.name, Anchor::Left([left + taken + CHIP_GAP, middle]), NAME);
        let below = |top: f32, area: Area| Area { x: left + area.x, y: top + area.y, ..area };
        for chip in &self.chips {
            let area = below(card.y, chip.area);
            svg.rounded(area, CHIP_HEIGHT / 2.0, chip.style);
            svg.words(&chip.text, Anchor::Center(area.center()), chip.text_style);
        }
        let rule = Area { y: card.y + self.header_height - 1.0, height: 1.0, ..card };
        svg.rounded(rule, 0.0, ShapeStyle::filled(HAIRLINE));
        for item in &self.tiles.items {
            paint_item(svg, below(rule.bottom() + MARGIN, item.area), item);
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
