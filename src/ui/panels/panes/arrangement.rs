//! Where each pane goes, in a wide window and in an upright one.

use egui::{Rect, Vec2, vec2};

use super::strip_grid;
use crate::ui::kit::tokens::GUTTER;
use crate::ui::panels::drawer;

const LEAST_STAGE: Vec2 = vec2(300.0, 200.0);
const LEAST_SCRIPTS: f32 = 290.0;
const NARROW_VIEWER: f32 = 282.0;
const WIDE_VIEWER: f32 = 356.0;
/// The least height of the viewer and the scripts, where they are under the stage.
const LEAST_EDITING_HEIGHT: f32 = 280.0;

/// How far the user has resized each pane from its default size.
#[derive(Default)]
pub(super) struct Resizes {
    pub viewer: f32,
    pub scripts: f32,
    pub stage: f32,
    pub drawer: f32,
}

/// What the panes' default sizes depend on, besides the window.
#[derive(Clone, Copy)]
pub(super) struct Contents {
    /// The stage's width over its height.
    pub stage_aspect: f32,
    /// `None` while the drawer is closed.
    pub drawer_height: Option<f32>,
}

pub(super) struct Arrangement {
    pub viewer: Rect,
    pub scripts: Rect,
    pub stage: Rect,
    pub strip: Rect,
    pub drawer: Rect,
}

impl Arrangement {
    /// The viewer, the scripts and the stage from left to right, with the strip under the stage.
    /// No width depends on the drawer, so opening it moves no tile.
    pub(super) fn side_by_side(body: Rect, contents: Contents, resizes: &mut Resizes) -> Self {
        let spare = (body.size() - vec2(1342.0, 688.0)).max(Vec2::ZERO);
        let room = body.width() - 2.0 * GUTTER;
        let viewer =
            if body.width() < 1160.0 { NARROW_VIEWER } else { WIDE_VIEWER + spare.x * 0.05 };
        let scripts =
            egui::remap_clamp(body.width(), 1000.0..=1342.0, 330.0..=396.0) + spare.x * 0.25;
        // The scripts get some of the width that a low stage cannot use.
        let column = body.height() - drawer::CLOSED_HEIGHT - GUTTER;
        let stage = height_above_strip(column, least_strip_rows(column)) * contents.stage_aspect;
        let scripts = scripts + (room - viewer - scripts - stage).clamp(0.0, 160.0);

        let room = room - LEAST_STAGE.x;
        let viewer = resized(&mut resizes.viewer, viewer, NARROW_VIEWER, room - LEAST_SCRIPTS);
        let scripts = resized(&mut resizes.scripts, scripts, LEAST_SCRIPTS, room - viewer);
        let (viewer, rest) = cut_left(body, viewer);
        let least_above = LEAST_STAGE.y + GUTTER + strip_grid::height(1);
        let wanted = contents.drawer_height.map(|height| height + spare.y * 0.25);
        let (upper, drawer) = cut_drawer(rest, wanted, least_above, resizes);
        let (scripts, right) = cut_left(upper, scripts);

        // The strip gets the height that a narrow stage cannot use.
        let is_spare = |&rows: &usize| {
            height_above_strip(right.height(), rows) * contents.stage_aspect >= right.width()
        };
        let rows = (2..=3).rfind(is_spare).unwrap_or(least_strip_rows(right.height()));
        let (stage, strip) = cut_top(right, height_above_strip(right.height(), rows));
        Self { viewer, scripts, stage, strip, drawer }
    }

    /// The stage and the strip on top. The viewer stays beside the scripts, for dragging tiles.
    pub(super) fn upright(body: Rect, contents: Contents, resizes: &mut Resizes) -> Self {
        let least_above = LEAST_STAGE.y + GUTTER + LEAST_EDITING_HEIGHT;
        let (upper, drawer) = cut_drawer(body, contents.drawer_height, least_above, resizes);
        let widest = body.width() - GUTTER - strip_grid::LEAST_WIDTH;
        let height = resized(
            &mut resizes.stage,
            (upper.height() * 0.42).min(widest / contents.stage_aspect),
            LEAST_STAGE.y.min(upper.height() / 2.0),
            upper.height() - GUTTER - LEAST_EDITING_HEIGHT,
        );
        let (top, editing) = cut_top(upper, height);
        let width = (height * contents.stage_aspect).max(LEAST_STAGE.x).min(widest);
        let (stage, strip) = cut_left(top, width.round());

        let room = body.width() - GUTTER;
        let viewer = if room < 2.0 * WIDE_VIEWER { NARROW_VIEWER } else { WIDE_VIEWER };
        let least = NARROW_VIEWER.min(room / 2.0);
        let (viewer, scripts) =
            cut_left(editing, resized(&mut resizes.viewer, viewer, least, room - LEAST_SCRIPTS));
        Self { viewer, scripts, stage, strip, drawer }
    }
}

/// A second row of players is worth a smaller stage, as long as the stage stays large.
fn least_strip_rows(column_height: f32) -> usize {
    if height_above_strip(column_height, 2) >= 360.0 { 2 } else { 1 }
}

fn height_above_strip(column_height: f32, rows: usize) -> f32 {
    column_height - GUTTER - strip_grid::height(rows)
}

/// What is above the drawer, and the drawer.
fn cut_drawer(
    rect: Rect,
    open_height: Option<f32>,
    least_above: f32,
    resizes: &mut Resizes,
) -> (Rect, Rect) {
    let room = rect.height() - GUTTER;
    let height = open_height.map_or(drawer::CLOSED_HEIGHT, |default| {
        resized(&mut resizes.drawer, default, drawer::LEAST_OPEN_HEIGHT, room - least_above)
    });
    cut_top(rect, room - height)
}

fn cut_left(rect: Rect, width: f32) -> (Rect, Rect) {
    (rect.with_max_x(rect.left() + width), rect.with_min_x(rect.left() + width + GUTTER))
}

fn cut_top(rect: Rect, height: f32) -> (Rect, Rect) {
    (rect.with_max_y(rect.top() + height), rect.with_min_y(rect.top() + height + GUTTER))
}

/// A pane's size, clamped to its limits. Any excess is dropped from `added`.
fn resized(added: &mut f32, default: f32, least: f32, most: f32) -> f32 {
    let within = |size: f32| size.min(most).max(least);
    let size = within(within(default) + *added);
    *added = size - within(default);
    size.round()
}
