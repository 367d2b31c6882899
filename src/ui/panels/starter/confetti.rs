//! A short shower of coloured dots, for work that passes.

use egui::{Context, Id, LayerId, Order, Pos2, vec2};

use crate::base::Random;
use crate::platform;
use crate::tiles::Category;
use crate::ui::kit::tokens::category_colors;

const SECONDS: f32 = 1.4;
const DOTS: usize = 70;
/// In points per second per second.
const GRAVITY: f32 = 700.0;

/// Paints the dots that were thrown from `source` at the time `since`.
pub(super) fn show(context: &Context, source: Pos2, since: f64) {
    let age = (context.time() - since) as f32;
    if age > SECONDS || platform::prefers_reduced_motion() {
        return;
    }
    context.request_repaint();
    let mut painter = context.layer_painter(LayerId::new(Order::Tooltip, Id::unique("confetti")));
    painter.set_opacity((3.0 * (1.0 - age / SECONDS)).min(1.0));
    // The same seed on every frame, so that each dot keeps its course.
    let mut random = Random::from_seed(1);
    let mut up_to = |most: u64| random.below(most) as f32;
    for &category in Category::ALL.iter().cycle().take(DOTS) {
        let speed = vec2(up_to(640) - 320.0, -80.0 - up_to(380));
        let center = source + speed * age + vec2(0.0, GRAVITY * age * age / 2.0);
        painter.circle_filled(center, 3.0 + up_to(4), category_colors(category).edge);
    }
}
