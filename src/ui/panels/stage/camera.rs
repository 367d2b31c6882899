//! Which part of the stage is shown, and how large. It changes nothing in the project.

use egui::{Pos2, Rect, Response, Ui, Vec2, pos2};

use crate::base::{Bounds, Point, Transform};
use crate::model::World;
use crate::scene;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Camera {
    /// At 1 the whole stage just fits.
    zoom: f64,
    /// From the middle of the stage to the point in the middle of the view.
    pan: Point,
}

/// Converts between stage and screen coordinates.
#[derive(Clone, Copy)]
pub(super) struct StageTransform {
    pub screen_from_stage: Transform,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, pan: Point::ZERO }
    }
}

impl Camera {
    const WIDEST: f64 = 1e-3;
    const CLOSEST: f64 = 16.0;

    /// Shows the whole stage and a point outside it; or only the point, if it is very far away.
    pub(super) fn showing(world: &World, point: Point) -> Self {
        let stage = scene::field_bounds(world, world.root());
        let both = Bounds::around([stage.min, stage.max, point, point]);
        match (stage.size().x / both.size().x).min(stage.size().y / both.size().y) * 0.75 {
            zoom if zoom > 0.1 => Self { zoom, pan: both.center() - stage.center() },
            _ => Self { zoom: 1.0, pan: point - stage.center() },
        }
    }

    pub(super) fn transform(self, world: &World, view: Rect) -> StageTransform {
        let stage = scene::field_bounds(world, world.root());
        let fitting = (f64::from(view.width()) / stage.size().x)
            .min(f64::from(view.height()) / stage.size().y);
        StageTransform::centered(
            stage.center() + self.pan,
            view.center(),
            fitting.max(1e-6) * self.zoom,
        )
    }

    pub(super) fn zoom_by(&mut self, factor: f64) {
        let zoom = (self.zoom * factor).clamp(Self::WIDEST, Self::CLOSEST);
        // Zooming out and in again must return to exactly 1, despite rounding.
        self.zoom = if (zoom - 1.0).abs() < 1e-6 { 1.0 } else { zoom };
    }

    pub(super) fn drag_by(&mut self, transform: StageTransform, points: Vec2) {
        self.pan = self.pan + transform.to_stage(Pos2::ZERO) - transform.to_stage(points.to_pos2());
    }

    pub(super) fn is_whole(self) -> bool {
        self == Self::default()
    }

    /// A pinch, or the wheel with Ctrl, zooms about the pointer. The wheel alone pans a zoomed stage.
    pub(super) fn follow_wheel(&mut self, ui: &Ui, response: &Response, world: &World) {
        let Some(pointer) = response.hover_pos() else { return };
        let (zoom, scroll) = ui.input(|input| (input.zoom_delta(), input.smooth_scroll_delta()));
        if zoom != 1.0 {
            let under_pointer = self.transform(world, response.rect).to_stage(pointer);
            self.zoom_by(zoom.into());
            self.pan =
                self.pan + under_pointer - self.transform(world, response.rect).to_stage(pointer);
        } else if !self.is_whole() {
            self.drag_by(self.transform(world, response.rect), scroll);
        }
    }
}

impl StageTransform {
    /// Maps `on_stage` to `on_screen`, with `scale` screen points to a stage pixel.
    pub(super) fn centered(on_stage: Point, on_screen: Pos2, scale: f64) -> Self {
        let origin = Point::new(
            f64::from(on_screen.x) - on_stage.x * scale,
            f64::from(on_screen.y) + on_stage.y * scale,
        );
        Self { screen_from_stage: Transform::new(origin, Point::new(scale, -scale)) }
    }

    pub(super) fn to_screen(self, on_stage: Point) -> Pos2 {
        screen_point(self.screen_from_stage.apply(on_stage))
    }

    pub(super) fn to_stage(self, on_screen: Pos2) -> Point {
        let point = Point::new(on_screen.x.into(), on_screen.y.into());
        self.screen_from_stage.inverse().map_or(point, |inverse| inverse.apply(point))
    }
}

/// Converts to `f32` screen coordinates, clamped to a range that egui can paint.
pub(crate) fn screen_point(point: Point) -> Pos2 {
    let bounded = |n: f64| if n.is_nan() { 0.0 } else { n.clamp(-1e6, 1e6) as f32 };
    pos2(bounded(point.x), bounded(point.y))
}
