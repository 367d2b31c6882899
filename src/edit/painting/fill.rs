//! The paint bucket.
//!
//! Along a smooth edge, texels are a mix of the colours on its two sides. Left alone they would be
//! a fringe of the old colour, so each is given to the side that it has more of.

use std::collections::{BTreeSet, VecDeque};

use super::canvas::Canvas;
use crate::base::{ChunkedBitmap, Color};

/// Colours that differ by no more than this in any channel are one area, as a photo's sky is.
const TOLERANCE: i32 = 16;
/// The most texels that it takes to cross a smooth edge.
const EDGE_WIDTH: usize = 4;

/// The colours that hard-edged tools have painted with, as bytes.
pub(super) type HardColors = BTreeSet<[u8; 4]>;

/// Fills the area around `seed`. A texel that has been painted since `original` in one of the
/// `hard` colours is never taken for part of a smooth edge.
pub(super) fn fill(
    canvas: &mut Canvas,
    original: &ChunkedBitmap,
    hard: &HardColors,
    [x, y]: [u32; 2],
    color: Color,
) {
    let (texels, width) = (canvas.texels(&canvas.whole()), canvas.width as usize);
    let seed = y as usize * width + x as usize;
    let mut area = Area { old: texels[seed], is_inside: vec![false; texels.len()], texels, width };
    let place = |index: usize| ((index % width) as u32, (index / width) as u32);
    let rim = area.flood(seed, |first, count| {
        let (x, y) = place(first);
        canvas.ink.replace(x..x + count as u32, y, color);
    });

    let is_new = |index: usize| {
        let (x, y) = place(index);
        original.get(x, y) != area.texels[index]
    };
    // A soft stroke or a word keeps its look if the fill goes behind its edge.
    let shows_through =
        |index: usize| area.old.alpha == 0 && area.texels[index].alpha < u8::MAX && is_new(index);
    let mut seen = rim.clone();
    let (mut behind, edge): (Vec<_>, Vec<_>) = rim.into_iter().partition(|&it| shows_through(it));
    while let Some(index) = behind.pop() {
        let ((x, y), texel) = (place(index), area.texels[index]);
        canvas.ink.replace(x..x + 1, y, texel.over(color));
        let further = area.neighbours(index).filter(|&next| {
            !area.is_inside[next] && area.texels[next].alpha >= texel.alpha && shows_through(next)
        });
        behind.extend(further.filter(|&next| seen.insert(next)));
    }

    let mut pending: VecDeque<_> = edge.into_iter().map(|index| (index, 1)).collect();
    while let Some((index, depth)) = pending.pop_front() {
        let (x, y) = place(index);
        if (is_new(index) && hard.contains(&area.texels[index].to_bytes())) || area.is_solid(index)
        {
            continue;
        }
        let Some((beyond, share)) = area.unmix(index) else { continue };
        canvas.ink.replace(x..x + 1, y, if share < 0.5 { color } else { beyond });
        // Where the old colour gains again, it is the far side of a thin line.
        let leads_out = |&next: &usize| {
            depth < EDGE_WIDTH
                && !area.is_inside[next]
                && area.distance(next) > area.distance(index)
        };
        let further = area.neighbours(index).filter(leads_out);
        pending.extend(further.filter(|&next| seen.insert(next)).map(|next| (next, depth + 1)));
    }
}

struct Area {
    texels: Vec<Color>,
    width: usize,
    old: Color,
    is_inside: Vec<bool>,
}

impl Area {
    /// Flood-fills from `seed`, passing `paint` the start and length of each run. Returns the
    /// bordering texels.
    fn flood(&mut self, seed: usize, mut paint: impl FnMut(usize, usize)) -> BTreeSet<usize> {
        let (mut pending, mut rim) = (vec![seed], BTreeSet::new());
        while let Some(index) = pending.pop() {
            if self.is_inside[index] {
                continue;
            }
            let row = index - index % self.width;
            let before = (row..index).rev().find(|&at| !self.is_like_old(at));
            let after = (index..row + self.width).find(|&at| !self.is_like_old(at));
            let (first, end) = (before.map_or(row, |at| at + 1), after.unwrap_or(row + self.width));
            rim.extend(before.into_iter().chain(after));
            self.is_inside[first..end].fill(true);
            paint(first, end - first);

            let above = Some(first + self.width).filter(|&at| at < self.texels.len());
            for start in first.checked_sub(self.width).into_iter().chain(above) {
                let mut is_in_run = false;
                for next in start..start + (end - first) {
                    let is_like = self.is_inside[next] || self.is_like_old(next);
                    if !is_like {
                        rim.insert(next);
                    } else if !is_in_run {
                        pending.push(next);
                    }
                    is_in_run = is_like;
                }
            }
        }
        rim
    }

    fn is_like_old(&self, index: usize) -> bool {
        self.texels[index] == self.old || self.distance(index) <= TOLERANCE
    }

    fn distance(&self, index: usize) -> i32 {
        self.offset(index).into_iter().map(i32::abs).max().unwrap_or(0)
    }

    /// The texel's difference from the old colour, premultiplied so that mixes lie on straight
    /// lines.
    fn offset(&self, index: usize) -> [i32; 4] {
        let weighted = |color: Color| {
            [color.red, color.green, color.blue, 255]
                .map(|n| i32::from(n) * i32::from(color.alpha) / 255)
        };
        let (color, old) = (weighted(self.texels[index]), weighted(self.old));
        std::array::from_fn(|channel| color[channel] - old[channel])
    }

    /// The colour nearby that this texel mixes with the old one, and its share of the mix.
    fn unmix(&self, index: usize) -> Option<(Color, f64)> {
        let dot = |a: [i32; 4], b: [i32; 4]| a.iter().zip(b).map(|(a, b)| a * b).sum::<i32>();
        let own = self.offset(index);
        let mixes = self
            .around(index, EDGE_WIDTH)
            .filter(|&near| !self.is_inside[near])
            .filter_map(|near| {
                let other = self.offset(near);
                let share = f64::from(dot(own, other)) / f64::from(dot(other, other));
                let fits = |(&own, other): (&i32, i32)| {
                    (f64::from(own) - share * f64::from(other)).abs() <= f64::from(TOLERANCE)
                };
                ((0.0..1.0).contains(&share) && own.iter().zip(other).all(fits))
                    .then(|| (!self.is_solid(near), share, self.texels[near]))
            });
        // Where a line is too thin to be solid anywhere, its strongest texel stands for it.
        let best = mixes.min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        best.map(|(_, share, color)| (color, share))
    }

    /// Whether the texel is in a two by two square of one colour, and so is not part of an edge.
    fn is_solid(&self, index: usize) -> bool {
        let is_same = |other: usize| self.texels[other] == self.texels[index];
        let row = index - index % self.width;
        let mut diagonals = self.around(index, 1).filter(|near| {
            near % self.width != index % self.width && near / self.width != index / self.width
        });
        diagonals.any(|corner| {
            let beside = row + corner % self.width;
            is_same(corner) && is_same(beside) && is_same(corner + index - beside)
        })
    }

    fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> {
        self.around(index, 1).filter(move |near| {
            (near % self.width == index % self.width) != (near / self.width == index / self.width)
        })
    }

    /// The square of texels that reaches so far from one.
    fn around(&self, index: usize, reach: usize) -> impl Iterator<Item = usize> {
        let near = move |n: usize, side: usize| n.saturating_sub(reach)..(n + reach + 1).min(side);
        let width = self.width;
        near(index / width, self.texels.len() / width)
            .flat_map(move |y| near(index % width, width).map(move |x| y * width + x))
    }
}
