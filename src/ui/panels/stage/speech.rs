//! Tells screen readers what the speech and thought bubbles say.

use egui::{Role, Sense, Ui, WidgetInfo};

use super::Stage;
use crate::model::{PlayerId, World};
use crate::present::tr;
use crate::ui::kit::widgets;

/// Nobody can listen to a whole crowd.
const MOST_SPEAKERS: usize = 5;

pub(super) fn announce(ui: &Ui, world: &World, speakers: &[PlayerId]) {
    if !ui.has_accesskit_node(Stage::id()) {
        return;
    }
    for player in speakers.iter().take(MOST_SPEAKERS).map(|&id| &world[id]) {
        let (name, words) = (player.name.to_string(), player.properties.bubble.to_string());
        let sentence = match player.properties.bubble_is_thought {
            true => tr!("screen-reader-thinks", player = name.as_str(), words = words),
            false => tr!("screen-reader-says", player = name.as_str(), words = words),
        };
        let response =
            ui.interact(ui.max_rect(), Stage::id().with(("bubble", name)), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &sentence));
        widgets::announce(&response);
    }
}
