use std::collections::BTreeMap;

use super::{Canvas, INK};
use crate::base::{ChunkedBitmap, Color, Name, Point, Transform};
use crate::model::World;
use crate::scene::{self, Coat, Region, Rounded};

/// What stays to be seen of a run that was left behind: its pen trails, and where players went.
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
        const MOST_DOTS: usize = 4_000;
        let players = end.all_players().iter().map(|&id| &end[id]);
        let trails = players
            .filter(|it| !it.trails.is_empty())
            .map(|it| (it.name.clone(), it.trails.clone()));
        let stage = scene::field_bounds(end, end.root());
        let radius = stage.size().length() / 400.0;
        let most = MOST_DOTS / paths.len().max(1);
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

    /// Pale inside and dark outside, so that they show on any ground.
    pub(super) fn draw_paths(&self, canvas: &mut impl Canvas) {
        for (radius, color) in [
            (self.radius, Color { alpha: 70, ..INK }),
            (self.radius * 0.7, Color { alpha: 200, ..Color::WHITE }),
        ] {
            for &dot in &self.dots {
                canvas.coat(
                    &Coat::solid(Region::Whole(Rounded::disc(dot, radius)), color),
                    Transform::IDENTITY,
                );
            }
        }
    }
}
