//! The keys that a project uses, drawn over the stage of a touch screen.

use egui::{Align2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::used_keys::used_keys;
use crate::model::Text;
use crate::platform;
use crate::present::tr;
use crate::present::wording::word_for;
use crate::simulator::Request;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{TITLE, bold, tokens};
use crate::ui::kit::widgets;
use crate::ui::panels::view::Editor;

const SIDE: f32 = 58.0;
const GAP: f32 = 6.0;
/// Below the keys there is room for the field in which an answer is typed.
const MARGIN: Vec2 = vec2(14.0, 50.0);

/// Each with its column and its row from the bottom, as on a keyboard.
const ARROWS: [(&str, Icon, Vec2); 4] = [
    ("left", Icon::Left, vec2(0.0, 0.0)),
    ("down", Icon::Down, vec2(1.0, 0.0)),
    ("up", Icon::Up, vec2(1.0, 1.0)),
    ("right", Icon::Right, vec2(2.0, 0.0)),
];

struct ScreenKey {
    name: Text,
    label: String,
    icon: Option<Icon>,
    rect: Rect,
}

pub(super) fn show(ui: &mut Ui, editor: &mut Editor<'_>, window: Rect) {
    if !ui.input(|input| input.has_touch_screen()) && !platform::is_used_by_touch() {
        return;
    }
    let keys = lay_out(ui, editor, window.shrink2(MARGIN));
    let key_at = |at| {
        keys.iter().find(|key| key.rect.expand(GAP / 2.0).contains(at)).map(|key| key.name.clone())
    };
    let touches = &mut editor.view.stage.held_keys.touches;
    let changes = ui.input(|input| touches.follow(input, key_at));

    let (tokens, ui) = (tokens(ui), &widgets::region(ui, window, "keys"));
    for ScreenKey { name, label, icon, rect } in &keys {
        // It takes the press, which the stage would otherwise get as a click.
        let accessible_name = tr!("present-key", key = label.as_str());
        widgets::control(ui, rect.expand(GAP / 2.0), &accessible_name, Sense::CLICK | Sense::DRAG);
        let (fill, ink) = match touches.holds(name) {
            true => (tokens.accent, tokens.on_accent),
            false => (tokens.panel.gamma_multiply(0.75), tokens.ink),
        };
        let (painter, edge) = (ui.painter(), Stroke::new(1.5, tokens.muted));
        painter.rect(*rect, 14.0, fill, edge, StrokeKind::Inside);
        match icon {
            Some(icon) => icon.paint(painter, rect.center(), 32.0, ink),
            None => _ = painter.text(rect.center(), Align2::CENTER_CENTER, label, bold(TITLE), ink),
        }
    }
    for change in changes {
        editor.send(Request::Input(change));
        editor.send(Request::Wake);
    }
}

/// The arrows are under the left thumb, and the other keys under the right, in rows.
fn lay_out(ui: &Ui, editor: &Editor<'_>, room: Rect) -> Vec<ScreenKey> {
    let names = used_keys(editor.world());
    let has_arrows = ARROWS.iter().any(|(arrow, ..)| names.contains(*arrow));
    let left_end = room.left() + if has_arrows { 3.0 * (SIDE + GAP) } else { 0.0 };
    let mut corner = room.right_bottom();
    let place = |name: String| {
        let label = match name.chars().count() {
            1 => name.to_uppercase(),
            _ => word_for("word", &name),
        };
        let arrow = ARROWS.iter().find(|(arrow, ..)| *arrow == name);
        let rect = if let Some((.., cell)) = arrow {
            let left = room.left() + cell.x * (SIDE + GAP);
            let top = room.bottom() - SIDE - cell.y * (SIDE + GAP);
            Rect::from_min_size(pos2(left, top), Vec2::splat(SIDE))
        } else {
            let width = SIDE.max(widgets::text_width(ui.painter(), &label, bold(TITLE)) + 40.0);
            if corner.x - width < left_end && corner.x < room.right() {
                corner = pos2(room.right(), corner.y - SIDE - GAP);
            }
            let rect = Rect::from_min_max(corner - vec2(width, SIDE), corner);
            corner.x -= width + GAP;
            rect
        };
        let icon = arrow.map(|&(_, icon, _)| icon);
        Some(ScreenKey { name: Text::new(name).ok()?, label, icon, rect })
    };
    names.into_iter().rev().filter_map(place).collect()
}
