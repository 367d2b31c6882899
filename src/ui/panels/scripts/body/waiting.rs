//! Shows where a script waits, with a ring that runs down.

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::{Pos2, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use crate::model::{ScriptRef, World};
use crate::present::layout::Layout;
use crate::present::tr;
use crate::ui::kit::tokens::{COMMAND_RADIUS, tokens};
use crate::ui::panels::tiles::rect_of;

const RADIUS: f32 = 7.5;
const THICKNESS: f32 = 4.0;
/// A crowd may wait inside one player's script.
const MOST_RINGS: usize = 16;

pub(super) fn mark(ui: &Ui, world: &World, script: ScriptRef, layout: &Layout, origin: Pos2) {
    let tint = tokens(ui).ticking;
    let spent = tint.text.gamma_multiply(0.25);
    for (index, (id, line)) in world.rests_inside(script).take(MOST_RINGS).enumerate() {
        let mut items = layout.items.iter();
        let Some(item) =
            items.find(|item| item.row.as_ref().is_some_and(|row| row.number == line as usize))
        else {
            continue;
        };
        let tile = rect_of(item.area, origin);
        let (center, painter) = (tile.left_top() + vec2(-2.0, 17.0), ui.painter());
        painter.rect_stroke(tile, COMMAND_RADIUS, Stroke::new(2.0, tint.text), StrokeKind::Outside);
        painter.circle_filled(center, RADIUS + THICKNESS, tokens(ui).panel);
        painter.circle_stroke(center, RADIUS - THICKNESS / 2.0, Stroke::new(THICKNESS, spent));
        let share = world.share_left(id).unwrap_or(1.0) as f32;
        painter.add(Shape::line(arc(center, share), Stroke::new(THICKNESS, tint.text)));
        let ring = Rect::from_center_size(center, Vec2::splat(2.0 * (RADIUS + THICKNESS)));
        let label = tr!("script-waits-here", line = line);
        let response = ui.interact(ring, ui.scope_id().with(("waits", index)), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &label));
        response.on_hover_text(&label);
    }
}

/// The part of a clock's face that its hand has still to sweep.
fn arc(center: Pos2, share: f32) -> Vec<Pos2> {
    const POINTS: u8 = 32;
    let angle = |point| -FRAC_PI_2 - TAU * share * f32::from(point) / f32::from(POINTS);
    (0..=POINTS).map(|point| center + RADIUS * Vec2::angled(angle(point))).collect()
}
