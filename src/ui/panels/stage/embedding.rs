//! "Embed in" and "Take out", in a player's menu.

use egui::Rect;

use crate::base::{Name, message};
use crate::edit::containers::{self, Landing};
use crate::model::{Kind, PlayerId};
use crate::present::tr;
use crate::ui::kit::art::Icon;
use crate::ui::panels::menus::for_player;
use crate::ui::panels::popover::{Choice, choose};
use crate::ui::panels::view::Editor;

pub(crate) fn choices(editor: &Editor<'_>, anchor: Rect, player: PlayerId) -> Vec<Choice> {
    let (world, name) = (editor.world(), &editor.world()[player].name);
    let Some(container) =
        world[player].container().filter(|&outer| world[outer].kind != Kind::Book)
    else {
        return Vec::new();
    };
    let embed =
        for_player(tr!("embed-in"), name, move |editor, id| choose_container(editor, anchor, id));
    let take_out = containers::take_out_landing(world, player).map(|_| {
        for_player(tr!("take-out", container = &world[container].name), name, |editor, id| {
            if let Some(landing) = containers::take_out_landing(editor.world(), id) {
                editor.perform(containers::put_in(editor.world(), id, landing));
            }
        })
    });
    [embed.icon(Icon::Embed)]
        .into_iter()
        .chain(take_out.map(|choice| choice.icon(Icon::TakeOut)))
        .collect()
}

fn choose_container(editor: &mut Editor<'_>, anchor: Rect, player: PlayerId) {
    const MOST_HOSTS: usize = 100;
    let (world, name) = (editor.world(), &editor.world()[player].name);
    let choice = |host: PlayerId| {
        let host: Name = world[host].name.clone();
        for_player(tr!("embed-in-host", host = &host), name, move |editor, id| {
            let (world, container) = (editor.world(), editor.world().require_player(&host));
            let landing = container.map(|container| Landing { container, index: None });
            editor.attempt(landing.map(|landing| containers::put_in(world, id, landing)));
        })
        .icon(Icon::Embed)
    };
    let hosts: Vec<_> =
        containers::hosts(world, player).into_iter().take(MOST_HOSTS).map(choice).collect();
    match hosts.is_empty() {
        true => editor.refuse(&message!("embed-no-host", name = name)),
        false => choose(editor, anchor, hosts),
    }
}
