//! A player's portrait over its name.

use egui::{Align2, Rect, Response, Sense, Stroke, StrokeKind, Ui, vec2};

use super::CHIPS_FOR_A_FAMILY;
use crate::model::PlayerId;
use crate::present::tr;
use crate::ui::command::Command;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{BUTTON_RADIUS, CAPTION, plain, tokens};
use crate::ui::kit::widgets;
use crate::ui::panels::stage::{bring_into_view, paint_portrait};
use crate::ui::panels::tiles;
use crate::ui::panels::view::Editor;

/// A click selects the player.
pub(super) fn show(ui: &Ui, editor: &mut Editor<'_>, id: PlayerId, rect: Rect) -> Response {
    let (world, tokens, painter) = (editor.world(), tokens(ui), ui.painter());
    let (player, family) = (&world[id], world.members(world[id].family));
    let response =
        widgets::control(ui, rect, &tr!("select-player", name = &player.name), Sense::click());
    let (fill, edge, ink) = match id == editor.selected() {
        true => (tokens.soft, Stroke::new(2.0, tokens.accent), tokens.accent),
        false => (tokens.panel, Stroke::new(1.0, tokens.hairline), tokens.ink),
    };
    painter.rect(
        rect,
        BUTTON_RADIUS,
        widgets::hover_fill(fill, &response),
        edge,
        StrokeKind::Inside,
    );
    let (upper, caption) = rect.shrink(2.0).split_top_bottom_at_y(rect.bottom() - 18.0);
    let portrait =
        Rect::from_center_size(upper.center() + vec2(0.0, 1.0), vec2(34.0, upper.height() - 4.0));
    paint_portrait(painter, editor, id, portrait);
    widgets::centered_text(painter, caption, &player.name, plain(CAPTION), ink);

    let faults = &editor.session.journal().faults;
    let badge = if faults.keys().any(|script| script.player == player.name) {
        Some((Icon::Warning, tokens.fault))
    } else if player.is_erased() {
        Some((Icon::Delete, tokens.normal))
    } else {
        (!player.properties.visible).then_some((Icon::EyeOff, tokens.normal))
    };
    if let Some((icon, tint)) = badge {
        let center = rect.left_top() + vec2(12.0, 12.0);
        painter.circle_filled(center, 9.0, tint.fill);
        icon.paint(painter, center, 13.0, tint.text);
    }
    if family.get(CHIPS_FOR_A_FAMILY - 1) == Some(&id) && family.len() > CHIPS_FOR_A_FAMILY {
        let more = format!("+{}", family.len() - CHIPS_FOR_A_FAMILY);
        let galley = painter.layout_no_wrap(more, plain(CAPTION), tokens.normal.text);
        let pill = Align2::RIGHT_TOP.align_size_within_rect(galley.size() + vec2(6.0, 0.0), upper);
        painter.rect_filled(pill, BUTTON_RADIUS, tokens.normal.fill);
        widgets::place(painter, pill, Align2::CENTER_CENTER, galley);
    }
    tiles::select_when_held_over(ui, editor, rect, id);
    if response.clicked() {
        editor.send(Command::Select(player.name.clone()));
        bring_into_view(editor, id);
    }
    response.on_hover_text(player.name.as_str())
}
