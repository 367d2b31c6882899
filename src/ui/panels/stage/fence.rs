//! The switches for a playfield's fence.

use egui::{Rect, Role, Ui, WidgetInfo};

use crate::edit::players;
use crate::model::{PlayerId, PortableValue};
use crate::present::tr;
use crate::present::wording::setting_of;
use crate::tiles::KnownTile;
use crate::ui::kit::art::Icon;
use crate::ui::kit::widgets::{Button, Emphasis};
use crate::ui::panels::menus::for_player;
use crate::ui::panels::popover::Choice;
use crate::ui::panels::view::Editor;

/// The button for the World's fence.
pub(super) fn button(ui: &Ui, editor: &mut Editor<'_>, rect: Rect) {
    let (root, name) = (editor.world().root(), tr!("fence-switch"));
    let is_on = editor.world()[root].properties.fence;
    let emphasis = if is_on { Emphasis::Primary } else { Emphasis::Outline };
    let icon = if is_on { Icon::Check } else { Icon::Fence };
    let response = Button::new(&name).icon(icon).emphasis(emphasis).at(ui, rect);
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_on, &name));
    if response.clicked() {
        toggle(editor, root);
    }
}

/// The row in a playfield's menu.
pub(crate) fn choice(editor: &Editor<'_>, playfield: PlayerId) -> Choice {
    let player = &editor.world()[playfield];
    for_player(tr!("fence-switch"), &player.name, toggle)
        .icon(Icon::Fence)
        .current(player.properties.fence)
}

fn toggle(editor: &mut Editor<'_>, playfield: PlayerId) {
    let (world, player) = (editor.world(), &editor.world()[playfield]);
    let value = (KnownTile::Fence, PortableValue::Boolean(!player.properties.fence));
    let name = setting_of(&player.name, KnownTile::Fence.word());
    editor.perform(players::set(world, playfield, name, &[value]));
}
