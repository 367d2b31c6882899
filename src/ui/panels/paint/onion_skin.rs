//! The onion skin: the rest of the stage, still running, shown faded around the painting.

use egui::Painter;

use crate::base::{ChunkedBitmap, Color, Point};
use crate::edit::painting::{PaintTarget, Painting};
use crate::model::{PlayerId, World};
use crate::scene;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Strength {
    Hidden,
    Faint,
    Full,
}

impl Strength {
    pub(super) fn opacity(self) -> f32 {
        match self {
            Self::Hidden => 0.0,
            Self::Faint => 0.45,
            Self::Full => 1.0,
        }
    }

    pub(super) fn fade(self, painter: &Painter) -> Painter {
        let mut faded = painter.clone();
        faded.multiply_opacity(self.opacity());
        faded
    }
}

/// Copies of the world, for display only, without the picture that is being painted.
pub(super) struct Layers {
    pub behind: World,
    /// When a background is painted: its playfield, and a world with only that playfield's contents.
    pub in_front: Option<(PlayerId, World)>,
}

impl Layers {
    pub(super) fn of(world: &World, subject: &PaintTarget) -> Self {
        let mut behind = world.clone();
        let Some(id) = subject.player().and_then(|name| world.player_named(name)) else {
            return Self { behind, in_front: None };
        };
        if !subject.is_background() {
            behind[id].properties_mut().visible = false;
            return Self { behind, in_front: None };
        }
        behind[id].properties_mut().graphic = None;
        behind[id].trails = ChunkedBitmap::default();
        for inner in world.contents(id) {
            behind[inner].properties_mut().visible = false;
        }
        Self { behind, in_front: Some((id, contents_alone(world, id))) }
    }

    /// The colour at `point`, without the onion skin's fading.
    pub(super) fn color_at(&self, painting: &Painting, point: Point) -> Color {
        if let Some((playfield, world)) = &self.in_front
            && scene::frontmost(world, point, &|id| {
                world.ancestors(id).any(|ancestor| ancestor == *playfield)
            })
            .is_some()
        {
            return scene::color_at(world, point);
        }
        painting.color_at(point).unwrap_or_else(|| scene::color_at(&self.behind, point))
    }
}

fn contents_alone(world: &World, playfield: PlayerId) -> World {
    let mut alone = world.clone();
    let path: Vec<_> = world.ancestors(playfield).chain([playfield]).collect();
    for &id in &path {
        let properties = alone[id].properties_mut();
        (properties.color, properties.graphic, properties.border_width) = (Color::CLEAR, None, 0.0);
        properties.second_color = Color::CLEAR;
        if id != playfield {
            alone[id].trails = ChunkedBitmap::default();
            for other in world.contents(id).filter(|other| !path.contains(other)) {
                alone[other].properties_mut().visible = false;
            }
        }
    }
    alone
}
