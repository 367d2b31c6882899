//! Drawing the stage and its players: in full, as thumbnails, and as portraits.

use egui::{Painter, Rect, Vec2, vec2};

use super::camera::{Camera, StageTransform, screen_point};
use super::screen::ScreenCanvas;
use super::textures::Textures;
use crate::base::{Bounds, Color, Point, Transform};
use crate::model::{Document, Kind, PlayerId, Plots, World};
use crate::present::stage::chart::Chart;
use crate::present::stage::{self, Canvas, Displays, Readings, Reveals};
use crate::scene::{self, Fill, Region, RoundedRect};
use crate::simulator::Simulator;
use crate::ui::kit::art::{Art, Icon};
use crate::ui::kit::tokens::{CHIP, color32, tokens};
use crate::ui::panels::view::Editor;

/// Returns the players that have a bubble.
pub(super) fn paint_world(
    painter: &Painter,
    world: &World,
    transform: StageTransform,
    textures: &mut Textures,
    displays: Displays<'_>,
) -> Vec<PlayerId> {
    let bounds = scene::field_bounds(world, world.root());
    textures.set_stage_size(bounds.size());
    let mut screen = ScreenCanvas::new(painter, textures, transform.screen_from_stage);
    // Sensing finds white paper under a World that is not opaque, whatever the theme.
    let paper = Region::Interior(RoundedRect::new(bounds, 0.0));
    if world[world.root()].properties.color.alpha < 255 {
        screen.fill(&Fill::solid(paper, Color::WHITE), Transform::IDENTITY);
    }
    let speakers = stage::draw(world, displays, &mut screen);
    drop(screen);
    textures.evict_unused(painter.ctx());
    speakers
}

/// A project's stage, to be shown small.
pub(crate) struct Thumbnail {
    world: World,
    readings: Readings,
    plots: Plots,
}

impl Thumbnail {
    pub(crate) fn of(document: Document) -> Self {
        Self::after(document, 0)
    }

    /// The stage as it is once the project has run for a while.
    pub(crate) fn after(document: Document, ticks: u32) -> Self {
        let mut simulator = Simulator::new(document);
        simulator.keep_plots();
        for _ in 0..ticks {
            _ = simulator.tick();
        }
        Self {
            readings: simulator.readings(),
            plots: simulator.plots().clone(),
            world: simulator.world().clone(),
        }
    }

    /// Fills `rect` with the middle of the stage.
    pub(crate) fn fill(&self, painter: &Painter, rect: Rect, textures: &mut Textures) {
        self.paint_scaled(painter, rect, textures, Vec2::max_elem);
    }

    /// A stage with a picture fills `rect`. A plain one is shown whole, on its own colour.
    pub(crate) fn paint(&self, painter: &Painter, rect: Rect, textures: &mut Textures) {
        match self.world[self.world.root()].properties.graphic {
            Some(_) => self.fill(painter, rect, textures),
            None => self.paint_scaled(painter, rect, textures, Vec2::min_elem),
        }
    }

    fn paint_scaled(
        &self,
        painter: &Painter,
        rect: Rect,
        textures: &mut Textures,
        choose_scale: fn(Vec2) -> f32,
    ) {
        let (world, stage) = (&self.world, &self.world[self.world.root()]);
        let size = vec2(stage.size.x as f32, stage.size.y as f32);
        let scale = choose_scale(rect.size() / size);
        let transform =
            Camera::default().transform(world, Rect::from_center_size(rect.center(), size * scale));
        painter.rect_filled(rect, 0.0, color32(stage.properties.color));
        let displays = Displays {
            readings: &self.readings,
            plots: &self.plots,
            reveals: &Reveals::default(),
            ghost: None,
        };
        paint_world(&painter.with_clip_rect(rect), world, transform, textures, displays);
    }
}

/// Paints one player, or an icon for its kind, upright and as large as fits.
pub(crate) fn paint_portrait(painter: &Painter, editor: &mut Editor<'_>, id: PlayerId, rect: Rect) {
    let (world, side) = (editor.world(), rect.size().min_elem());
    let icon =
        |icon: Icon| icon.paint(painter, rect.center(), side * 0.8, tokens(painter.ctx()).ink);
    match world[id].kind {
        _ if !painter.clip_rect().intersects(rect) => {}
        Kind::World => Art::World.paint(painter, rect.shrink(side / 12.0)),
        Kind::Text => icon(Icon::Text),
        Kind::Watcher => icon(Icon::Eye),
        Kind::Plot => icon(Icon::Plot),
        _ => paint_figure(painter, world, id, rect, &mut editor.view.stage.textures),
    }
}

/// Paints a player's own shape or picture, upright and as large as fits.
fn paint_figure(
    painter: &Painter,
    world: &World,
    id: PlayerId,
    rect: Rect,
    textures: &mut Textures,
) {
    let size = Point::new(world[id].size.x.max(1e-3), world[id].size.y.max(1e-3));
    let shape = vec2(size.x as f32, size.y as f32).clamp(Vec2::splat(1.0), Vec2::splat(1e6));
    let fitted = Rect::from_center_size(
        rect.center(),
        (shape * (rect.size() / shape).min_elem()).max(Vec2::splat(3.0)),
    );
    let screen_from_stage = Transform::new(
        Point::new(fitted.left().into(), fitted.bottom().into()),
        Point::new(f64::from(fitted.width()) / size.x, f64::from(-fitted.height()) / size.y),
    );
    let mut screen = ScreenCanvas::new(painter, textures, screen_from_stage);
    scene::each_fill(world, id, &mut |fill| screen.fill(&fill, Transform::IDENTITY));
}

pub(crate) fn chart_of<'a>(editor: &Editor<'a>, plot: PlayerId) -> Chart<'a> {
    let (world, plots, readings) =
        (editor.world(), editor.session.plots(), editor.session.readings());
    Chart::of(world, plot, readings.get(&world[plot].family).map_or(&[], Vec::as_slice), plots)
}

/// Paints a plot in the theme's colours, whether or not it is on the stage.
pub(crate) fn paint_chart(painter: &Painter, editor: &mut Editor<'_>, plot: PlayerId, rect: Rect) {
    let tokens = tokens(painter.ctx());
    let [ink, paper] = [tokens.ink, tokens.panel].map(|color| Color::from_bytes(color.to_array()));
    let chart = Chart { font_size: CHIP.into(), ink, paper, ..chart_of(editor, plot) };
    let screen_from_stage =
        Transform::new(Point::new(rect.left().into(), rect.bottom().into()), Point::new(1.0, -1.0));
    let whole = Bounds::of_size(Point::new(rect.width().into(), rect.height().into()));
    let textures = &mut editor.view.stage.textures;
    chart.draw(
        whole,
        Transform::IDENTITY,
        &mut ScreenCanvas::new(painter, textures, screen_from_stage),
    );
}

/// The screen bounds of the unit square.
pub(super) fn screen_box(screen_from_unit: Transform) -> Rect {
    let Bounds { min, max } = Bounds::of_size(Point::new(1.0, 1.0)).mapped(screen_from_unit);
    Rect::from_min_max(screen_point(min), screen_point(max))
}
