//! A worksheet: one HTML file that a browser prints as pages.

use std::ops::Range;

use super::cards::Card;
use crate::format::escaped;
use crate::model::{ScriptRef, World};
use crate::present::Language;
use crate::present::layout::{Item, ItemKind, LINE_GAP, Layout};

/// The height inside the margins of Letter, which is shorter than A4, less the worksheet's title.
pub(super) const PAGE_HEIGHT: f32 = 890.0;

const STYLE: &str = "\
@page { size: portrait; margin: 15mm; @bottom-center { content: counter(page); font: 12px sans-serif } }
body { margin: 0; font-family: Inter, Helvetica, Arial, sans-serif }
h1 { margin: 0 0 12px; font-size: 22px; line-height: 28px; overflow-wrap: anywhere }
body > svg { display: block; max-width: 100%; height: auto; margin-bottom: 14px; break-inside: avoid }
@media screen { body { max-width: 180mm; margin: 15mm auto } }";

/// Each script is a picture that no page break goes through, or several if it is too tall for one.
pub(crate) fn pages(world: &World, scripts: &[ScriptRef], title: &str) -> String {
    let pictures = scripts.iter().flat_map(|&script| {
        let card = Card::of(world, script);
        let parts = split(&card.tiles, PAGE_HEIGHT - card.frame_height());
        let count = parts.len();
        parts.into_iter().zip(1..).map(move |(part, number)| card.part(part, number, count))
    });
    let (title, language) = (escaped(title), Language::current().code());
    format!(
        r#"<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{title}</title>
<style>
{STYLE}
</style>
<h1 dir="auto">{title}</h1>
{}</html>
"#,
        pictures.collect::<String>()
    )
}

/// Cuts tiles into bands that are at most `room` high.
fn split(tiles: &Layout, room: f32) -> Vec<Range<f32>> {
    // A script with very many parameters has a header that leaves little or no room.
    let room = room.max(PAGE_HEIGHT / 4.0);
    let (mut bands, mut top) = (Vec::new(), 0.0);
    while tiles.height - top > room {
        let cut = last_cut(tiles, top..top + room);
        bands.push(top..cut);
        top = cut;
    }
    bands.push(top..tiles.height);
    bands
}

/// Between two lines of a block, or else between the rows of a line that is taller than a page.
fn last_cut(tiles: &Layout, band: Range<f32>) -> f32 {
    let items: Vec<_> = tiles.items.iter().filter(|item| item.area.overlaps_band(&band)).collect();
    let cuts_no_words =
        |&y: &f32| items.iter().all(|item| holds_others(item) || !item.area.overlaps_band(&(y..y)));
    let last_above = |is_wanted: fn(&Item) -> bool, gap: f32| {
        let cuts = items.iter().filter(|item| is_wanted(item)).map(|item| item.area.y - gap);
        cuts.filter(|&y| y > band.start + LINE_GAP).filter(cuts_no_words).reduce(f32::max)
    };
    let follows_a_line = |item: &Item| item.row.as_ref().is_some_and(|row| row.path.index > 0);
    last_above(follows_a_line, LINE_GAP / 2.0)
        .or_else(|| last_above(|_| true, 1.0))
        .unwrap_or(band.end)
}

fn holds_others(item: &Item) -> bool {
    item.kind.category().is_some()
        || matches!(item.kind, ItemKind::Group | ItemKind::Note | ItemKind::Well(_))
}
