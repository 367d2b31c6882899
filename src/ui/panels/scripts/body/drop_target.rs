//! Finds where in a script the dragged tiles would be dropped.

use egui::{Key, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::edit::Target;
use crate::present::aim::{self, Aim, Preview};
use crate::present::colors;
use crate::present::layout::{Area, COMMAND_HEIGHT, Item, LINE_GAP, Layout};
use crate::ui::kit::keys::presses;
use crate::ui::kit::tokens::{CHIP, COMMAND_RADIUS, GUTTER, LIGHT, bold, color32};
use crate::ui::kit::widgets;
use crate::ui::panels::tiles::{self, DragMode, DropTarget, Gap, TileDrag, rect_of};
use crate::ui::panels::view::ScriptKey;

/// Sets the drag's drop target if the drag is over this script, and returns the preview to paint.
pub(super) fn update_drop_target(
    ui: &Ui,
    drag: &mut TileDrag,
    key: &ScriptKey,
    layout: &Layout,
    origin: Pos2,
    card: Rect,
) -> Option<Preview> {
    let previous_target = drag.target_in(key).cloned();
    let aim = match &mut drag.mode {
        DragMode::Keyboard { target_index, corner }
            if drag.origin.as_ref().is_some_and(|origin| origin.script == *key) =>
        {
            Ok(step_with_arrows(ui, aim::all_aims(layout, drag.held), target_index, corner, origin))
        }
        DragMode::Pointer { .. } => {
            // A near miss below the card counts, and so does the gap that it has opened.
            let extra = GUTTER - 1.0
                + if drag.has_opened_gap_in(key) { drag.gap_size().y + LINE_GAP } else { 0.0 };
            let at = tiles::pointer(ui)
                .filter(|_| drag.is_over(ui, card.with_max_y(card.bottom() + extra)))?
                - origin;
            let clip = ui.clip_rect().translate(-origin.to_vec2());
            let visible =
                Area { x: clip.left(), y: clip.top(), width: clip.width(), height: clip.height() };
            aim::aim(layout, visible, [at.x, at.y], drag.held, previous_target.as_ref())
        }
        _ => return None,
    };
    let preview = aim.as_ref().ok().map(|aim| aim.preview);
    drag.drop_target = DropTarget::Script(key.clone(), aim);
    preview
}

/// Moves a keyboard drag from one valid target to the next with the arrow keys.
fn step_with_arrows(
    ui: &Ui,
    mut aims: Vec<Aim>,
    target_index: &mut Option<usize>,
    corner: &mut Pos2,
    origin: Pos2,
) -> Aim {
    let position = |aim: &Aim| match aim.preview {
        Preview::Gap { x, y, .. } | Preview::Outline(Area { x, y, .. }) => origin + vec2(x, y),
        Preview::Beside => origin,
    };
    let count = |keys: [Key; 2]| keys.into_iter().map(|key| presses(ui, key)).sum::<usize>();
    let nearest = || {
        (0..aims.len())
            .min_by_key(|&index| position(&aims[index]).distance(*corner) as u32)
            .unwrap_or(0)
    };
    let index = (target_index.unwrap_or_else(nearest) + count([Key::ArrowDown, Key::ArrowRight]))
        .saturating_sub(count([Key::ArrowUp, Key::ArrowLeft]));
    let index = index.min(aims.len().saturating_sub(1));
    let aim = if aims.is_empty() {
        Aim { target: Target::Beside, preview: Preview::Beside }
    } else {
        aims.swap_remove(index)
    };
    *corner = position(&aim) + vec2(24.0, 12.0);
    if target_index.replace(index) != Some(index) {
        ui.scroll_to_rect(Rect::from_center_size(*corner, Vec2::splat(100.0)), None);
    }
    aim
}

pub(super) fn highlight_fitting_slots(
    ui: &Ui,
    drag: &TileDrag,
    layout: &Layout,
    origin: Pos2,
    gap: Option<Gap>,
) {
    let is_foot = |item: &Item| item.is_folded && drag.held.is_lines;
    for item in layout.items.iter().filter(|item| item.slot.is_some() || is_foot(item)) {
        let rect =
            rect_of(gap.map_or(item.area, |gap| item.area.around_gap(gap.y, gap.height)), origin);
        if is_foot(item) {
            show_empty_no(ui, rect, &item.sentence);
        } else if ui.is_rect_visible(rect) && drag.held.fits(item) {
            ui.painter().rect_stroke(
                rect,
                (rect.height() / 2.0).min(17.0),
                Stroke::new(1.5, LIGHT.accent.gamma_multiply(0.7)),
                StrokeKind::Outside,
            );
        }
    }
}

fn show_empty_no(ui: &Ui, rect: Rect, label: &str) {
    ui.painter().rect_filled(rect, COMMAND_RADIUS, color32(colors::WELL));
    // Beside the gap that opens in it, there is no room for the label.
    if rect.height() < COMMAND_HEIGHT {
        widgets::centered_text(ui.painter(), rect, label, bold(CHIP), LIGHT.ink);
    }
}
