//! The switch for the World's fence.

use egui::{Rect, Role, Ui, WidgetInfo};

use super::switches;
use crate::present::tr;
use crate::tiles::KnownTile;
use crate::ui::kit::art::Icon;
use crate::ui::kit::widgets::{Button, Emphasis};
use crate::ui::panels::view::Editor;

pub(super) fn button(ui: &Ui, editor: &mut Editor<'_>, rect: Rect) {
    let (root, name) = (editor.world().root(), tr!("fence-switch"));
    let is_on = editor.world()[root].properties.fence;
    let emphasis = if is_on { Emphasis::Primary } else { Emphasis::Outline };
    let icon = if is_on { Icon::Check } else { Icon::Fence };
    let response = Button::new(&name).icon(icon).emphasis(emphasis).at(ui, rect);
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_on, &name));
    if response.clicked() {
        switches::toggle(editor, root, KnownTile::Fence);
    }
}
