//! Draws an earlier run faintly, for comparison with the current one.

use std::collections::BTreeMap;

use super::Canvas;
use crate::base::{ChunkedBitmap, Color, Name, Point, Transform};
use crate::model::World;
use crate::present::colors::INK;
use crate::scene::{self, Region, RoundedRect};

/// What is shown of a discarded run: its pen trails, and dots along its players' paths.
pub(crate) struct Ghost {
    /// By playfield.
    pub(super) trails: BTreeMap<Name, ChunkedBitmap>,
    dots: Vec<Point>,
    radius: f64,
}

impl Ghost {
    pub(super) const OPACITY: f32 = 0.25;

    /// `end` is the last world of that run.
    pub(crate) fn new(end: &World, paths: Vec<Vec<Point>>) -> Self {
        const MAX_DOTS: usize = 4_000;
        let players = end.all_players().iter().map(|&id| &end[id]);
        let trails = players
            .filter(|player| !player.trails.is_empty())
            .map(|player| (player.name.clone(), player.trails.clone()));
        let stage = scene::field_bounds(end, end.root());
        let radius = stage.size().length() / 400.0;
        let most = MAX_DOTS / paths.len().max(1);
        let dotted = |mut path: Vec<Point>| {
            path.dedup_by(|next, last| (*next - *last).length() < 4.0 * radius);
            path.truncate(if path.len() > 1 { most } else { 0 });
            path
        };
        Self {
            trails: trails.collect(),
            dots: paths.into_iter().flat_map(dotted).collect(),
            radius,
        }
    }

    /// Dots are pale inside and dark outside, so that they show on any background.
    pub(super) fn draw_paths(&self, canvas: &mut impl Canvas) {
        for (radius, color) in [
            (self.radius, Color { alpha: 70, ..INK }),
            (self.radius * 0.7, Color { alpha: 200, ..Color::WHITE }),
        ] {
            for &dot in &self.dots {
                canvas.solid(
                    Region::Interior(RoundedRect::disc(dot, radius)),
                    color,
                    Transform::IDENTITY,
                );
            }
        }
    }
}
