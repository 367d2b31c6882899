//! Tiles on the screen: painting a layout, and what the pointer does with it.

mod click;
mod drag;
mod dropping;
mod paint;

pub(crate) use click::{TileLocation, click, rename_local};
pub(crate) use drag::{
    DragMode, DropTarget, TileDrag, pointer, select_when_held_over, show_tile_drag,
};
pub(crate) use dropping::{insert, remove};
pub(crate) use paint::{Gap, paint, paint_preview, paint_switch, rect_of};

use egui::{Context, CursorIcon, Pos2, Response, Role, Sense, Ui, WidgetInfo};

use crate::present::layout::{Click, Item, ItemKind, Layout, Weight};
use crate::present::{say, tr};
use crate::ui::kit::tokens::{BODY, LIGHT, font};
use crate::ui::kit::widgets::capitalized;

/// The width of text on a tile.
pub(crate) fn measure(context: &Context) -> impl Fn(&str, Weight) -> f32 {
    move |text, weight| {
        let font = font(weight, BODY);
        context.fonts_mut(|fonts| {
            fonts.layout_no_wrap(text.to_owned(), font, egui::Color32::PLACEHOLDER).size().x
        })
    }
}

/// Makes a widget of each visible, interactive item, and returns those that are hovered, clicked or
/// dragged. `senses_drag` says which items can be dragged.
pub(crate) fn interact<'l>(
    ui: &Ui,
    origin: Pos2,
    layout: &'l Layout,
    senses_drag: impl Fn(&Item) -> bool,
) -> Vec<(&'l Item, Response)> {
    let mut active = Vec::new();
    for (index, item) in layout.items.iter().enumerate() {
        let (rect, drags) = (rect_of(item.area, origin), senses_drag(item));
        let is_well = matches!(item.kind, ItemKind::Well(_));
        if !(drags || is_well || item.click.is_some()) || !ui.is_rect_visible(rect) {
            continue;
        }
        // No item takes focus, because a script has its own cursor.
        let sense = if drags { Sense::CLICK | Sense::DRAG } else { Sense::CLICK };
        let mut response = ui.interact(rect, ui.scope_id().with(index), sense);
        let name = || match item.click {
            Some(Click::Resize { adds: true, .. }) => tr!("slot-add"),
            Some(Click::Resize { adds: false, .. }) => tr!("slot-remove"),
            _ => item.sentence.clone(),
        };
        response.widget_info(|| {
            WidgetInfo::labeled(if is_well { Role::Group } else { Role::Button }, true, name())
        });
        if response.hovered() || response.clicked() || response.dragged() || response.drag_stopped()
        {
            if let Some(problem) = &item.problem {
                response = response.on_hover_text(capitalized(&say(problem)));
            } else if let Some(Click::Jump(_)) = item.click {
                response = response.on_hover_text(tr!("jump-to-script"));
            }
            if response.hovered()
                && item.click.is_some()
                && matches!(item.kind, ItemKind::Words(..) | ItemKind::Menu(..))
            {
                ui.painter().rect_filled(
                    rect.expand2(egui::vec2(3.0, 1.0)),
                    5.0,
                    LIGHT.ink.gamma_multiply(0.1),
                );
            }
            let cursor =
                if item.click.is_some() { CursorIcon::PointingHand } else { CursorIcon::Grab };
            active.push((item, if is_well { response } else { response.on_hover_cursor(cursor) }));
        }
    }
    active
}
