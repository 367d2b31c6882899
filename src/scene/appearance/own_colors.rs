//! The colours that a player has, and so can sense with.

use std::collections::BTreeMap;

use super::{Paint, PicturePaint, each_fill};
use crate::base::Color;
use crate::model::{PlayerId, World};

/// The colours of a player as it looks now, the commonest first. Those that only smooth an edge are
/// left out.
pub(crate) fn main_colors(world: &World, id: PlayerId) -> Vec<Color> {
    let mut colors = Vec::new();
    each_fill(world, id, &mut |fill| match fill.paint {
        Paint::Solid(color) => colors.push(color),
        Paint::Gradient(gradient) => colors.extend([gradient.from, gradient.to]),
        Paint::Picture(paint) => colors.extend(flat_colors(&paint)),
        Paint::Heat(_) => {}
    });
    let mut distinct: Vec<Color> = Vec::new();
    for color in colors.into_iter().filter(|color| color.alpha > 0) {
        if !distinct.iter().any(|other| other.matches(color)) {
            distinct.push(Color { alpha: u8::MAX, ..color });
        }
    }
    distinct
}

fn flat_colors(paint: &PicturePaint<'_>) -> Vec<Color> {
    const MOST_SAMPLES_ACROSS: u32 = 192;
    const MOST_COLORS: usize = 32;
    let bitmap = &paint.picture.bitmap;
    let along = |side: u32| (0..side).step_by(side.div_ceil(MOST_SAMPLES_ACROSS).max(1) as usize);
    let mut counts = BTreeMap::<_, u32>::new();
    for row in along(bitmap.height()) {
        for column in along(bitmap.width()) {
            let Some(color) = paint.sample([column, row]) else { continue };
            let is_same = |texel| paint.sample(texel) == Some(color);
            if paint.is_pixel_art() || (is_same([column + 1, row]) && is_same([column, row + 1])) {
                *counts.entry(color.to_bytes()).or_default() += 1;
            }
        }
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    counts.into_iter().take(MOST_COLORS).map(|(bytes, _)| Color::from_bytes(bytes)).collect()
}

/// False only if no part of the player, in any of its costumes, has that colour.
pub(crate) fn may_have_color(world: &World, id: PlayerId, color: Color) -> bool {
    let is_in = |paint: PicturePaint<'_>| {
        let (width, height) = (paint.picture.bitmap.width(), paint.picture.bitmap.height());
        let mut texels = (0..height).flat_map(|row| (0..width).map(move |column| [column, row]));
        texels.any(|texel| paint.sample(texel).is_some_and(|it| it.matches(color)))
    };
    let mut may_have = false;
    each_fill(world, id, &mut |fill| {
        may_have |= match fill.paint {
            Paint::Solid(own) => own.matches(color),
            Paint::Picture(paint) => is_in(paint),
            Paint::Gradient(_) | Paint::Heat(_) => true,
        }
    });
    let costumes = world[id].properties.costumes().iter();
    let mut pictures = costumes.filter_map(|name| world.definitions().pictures.get(name));
    may_have || pictures.any(|picture| is_in(PicturePaint::plain(picture)))
}
