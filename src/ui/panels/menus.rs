//! Menus and confirmations for a player, a variable or a script, shared by all panes.

use egui::Rect;

use super::popover::{Choice, TextEntry, ask_text, choose};
use super::view::Editor;
use super::{clipboard, paint, stage, starter, time};
use crate::base::{Message, Name, Point, message};
use crate::edit::players::{self, Kinship};
use crate::edit::{Gesture, Use, UseTarget, containers, names, scripts, uses};
use crate::model::{Kind, PlayerId, PortableValue, ScriptName, ScriptRef, Status};
use crate::present::tr;
use crate::present::wording::setting_of;
use crate::scene;
use crate::simulator::Request;
use crate::tiles::KnownTile;
use crate::ui::command::{Command, Purpose};
use crate::ui::kit::art::Icon;

/// A menu choice that acts on a player, if the player still exists when it is chosen.
pub(crate) fn for_player(
    label: String,
    name: &Name,
    act: impl Fn(&mut Editor<'_>, PlayerId) + 'static,
) -> Choice {
    let name = name.clone();
    Choice::new(label, move |editor| {
        if let Some(id) = editor.world().player_named(&name) {
            act(editor, id);
        }
    })
}

pub(crate) fn player(editor: &mut Editor<'_>, anchor: Rect, player: PlayerId) {
    let (world, name) = (editor.world(), &editor.world()[player].name);
    let item = |label, icon, act: fn(&mut Editor<'_>, PlayerId, Rect)| {
        for_player(label, name, move |editor, id| act(editor, id, anchor)).icon(icon)
    };
    let setting = |label: String, property: KnownTile, value: PortableValue| {
        for_player(label, name, move |editor, id| {
            let gesture = setting_of(&editor.world()[id].name, property.word());
            editor.perform(players::set(editor.world(), id, gesture, &[(property, value.clone())]));
        })
    };
    let mut choices = vec![
        item(tr!("rename"), Icon::Text, |editor, id, anchor| rename_player(editor, anchor, id)),
        item(tr!("find-uses"), Icon::Search, |editor, id, anchor| {
            list_uses(editor, anchor, &UseTarget::Player(editor.world()[id].name.clone()))
        }),
    ];
    choices.extend(starter::lock_choice(editor, name));
    choices.extend(
        paint::command_label(world, player)
            .map(|label| item(label, Icon::Repaint, |editor, id, _| paint::repaint(editor, id))),
    );
    if world[player].kind.is_playfield() {
        choices.push(item(tr!("background-from-file"), Icon::Open, |editor, id, _| {
            editor.send(Command::ChooseFile(Purpose::Background(editor.world()[id].name.clone())))
        }));
        choices.extend(stage::switches::of_playfield(editor, player));
    }
    if world[player].kind.is_playfield() && world[player].properties.graphic.is_some() {
        let removing =
            setting(tr!("background-remove"), KnownTile::Graphic, PortableValue::Picture(None));
        choices.push(removing.icon(Icon::Close));
    }
    choices.extend(stage::book_bar::revert_choice(editor, player));
    choices.extend(stage::page_links::choice(editor, anchor, player));
    choices.extend(stage::embedding::choices(editor, anchor, player));
    if player != world.root() {
        let is_visible = world[player].properties.visible;
        choices.extend([
            item(tr!("find-on-stage"), Icon::Locate, |editor, id, _| {
                stage::bring_into_view(editor, id)
            }),
            item(tr!("bring-to-middle"), Icon::Fit, |editor, id, _| bring_to_middle(editor, id)),
            setting(
                if is_visible { tr!("hide") } else { tr!("show") },
                KnownTile::Visible,
                PortableValue::Boolean(!is_visible),
            )
            .icon(if is_visible { Icon::EyeOff } else { Icon::Eye }),
            setting(
                tr!("come-to-front"),
                KnownTile::ElementNumber,
                PortableValue::Number(f64::from(u32::MAX)),
            )
            .icon(Icon::Up),
            setting(tr!("go-behind"), KnownTile::ElementNumber, PortableValue::Number(1.0))
                .icon(Icon::Down),
            item(tr!("set-center"), Icon::Pivot, |editor, _, _| {
                editor.view.stage.shows_center ^= true
            })
            .switch(editor.view.stage.shows_center),
            item(tr!("duplicate"), Icon::Duplicate, |editor, id, _| {
                copy_player(editor, id, Kinship::Duplicate)
            })
            .after_separator(),
            item(tr!("make-sibling"), Icon::Sibling, |editor, id, _| {
                copy_player(editor, id, Kinship::Sibling)
            }),
            item(tr!("copy"), Icon::Copy, |editor, id, _| clipboard::copy_player(editor, id)),
        ]);
    }
    if world[player].kind == Kind::Plot {
        choices.extend(time::plots::choices(editor, player).into_iter().skip(1));
    }
    choices.push(item(tr!("paste"), Icon::Paste, |editor, _, _| clipboard::request_paste(editor)));
    if player != world.root() {
        choices.push(
            item(tr!("delete"), Icon::Delete, |editor, id, anchor| {
                delete_player(editor, anchor, id)
            })
            .after_separator(),
        );
    }
    choose(editor, anchor, choices);
}

pub(crate) fn rename_player(editor: &mut Editor<'_>, anchor: Rect, player: PlayerId) {
    let old = editor.world()[player].name.clone();
    ask_text(editor, anchor, TextEntry::new(tr!("entry-name"), &old), move |editor, new| {
        let (player, new) = (editor.world().require_player(&old)?, new.trim());
        editor.perform(names::rename_player(editor.document(), player, new)?);
        editor.send(Command::Select(Name::new(new)));
        list_ambiguous_uses(editor, anchor, &UseTarget::Player(old.clone()));
        Ok(())
    });
}

pub(crate) fn copy_player(editor: &mut Editor<'_>, player: PlayerId, kinship: Kinship) {
    const BESIDE: Point = Point::new(30.0, -30.0);
    let offset = if containers::is_page(editor.world(), player) { Point::ZERO } else { BESIDE };
    let copying = players::copy(editor.document(), editor.world(), player, kinship, offset);
    editor.add_player(containers::into_row(editor.document(), copying));
}

pub(crate) fn delete_player(editor: &mut Editor<'_>, anchor: Rect, player: PlayerId) {
    let world = editor.world();
    let is_last = world.members(world[player].family).len() == 1;
    let mut found = uses(world, &UseTarget::Player(world[player].name.clone()));
    found.retain(|usage| !is_last || usage.player != world[player].name);
    confirm_deleting(editor, anchor, &world[player].name, found, players::delete(world, player));
}

fn bring_to_middle(editor: &mut Editor<'_>, player: PlayerId) {
    let world = editor.world();
    let middle = scene::field_bounds(world, world.playfield_of(player)).center();
    let values = [
        (KnownTile::X, PortableValue::Number(middle.x)),
        (KnownTile::Y, PortableValue::Number(middle.y)),
        (KnownTile::Visible, PortableValue::Boolean(true)),
    ];
    editor.perform(players::set(
        world,
        player,
        message!("gesture-move", name = &world[player].name),
        &values,
    ));
    editor.view.stage.fit();
}

pub(crate) fn new_script(editor: &mut Editor<'_>, player: PlayerId) {
    let world = editor.world();
    let (name, gesture) = scripts::add_empty(world, player, &tr!("name-script"), Status::Normal);
    editor.perform(gesture);
    editor.reveal(ScriptName { player: world[player].name.clone(), script: name }, None);
}

/// Rename, find uses and delete, for a variable or a script.
pub(crate) fn member_choices(
    editor: &Editor<'_>,
    anchor: Rect,
    player: PlayerId,
    name: &Name,
) -> [Choice; 3] {
    let item = |label, icon, act: fn(&mut Editor<'_>, PlayerId, &Name, Rect)| {
        let name = name.clone();
        for_player(label, &editor.world()[player].name, move |editor, id| {
            act(editor, id, &name, anchor)
        })
        .icon(icon)
    };
    [
        item(tr!("rename"), Icon::Text, rename_own),
        item(tr!("find-uses"), Icon::Search, |editor, id, name, anchor| {
            list_uses(editor, anchor, &UseTarget::Own(editor.world()[id].family, name.clone()));
        }),
        item(tr!("delete"), Icon::Delete, |editor, id, name, anchor| {
            let (world, family) = (editor.world(), editor.world()[id].family);
            let mut found = uses(world, &UseTarget::Own(family, name.clone()));
            found.retain(|usage| {
                usage.player != world[id].name
                    || usage.place.as_ref().is_none_or(|(script, _)| script != name)
            });
            confirm_deleting(editor, anchor, name, found, names::delete_own(world, family, name));
        })
        .after_separator(),
    ]
}

pub(crate) fn rename_own(editor: &mut Editor<'_>, player: PlayerId, old: &Name, anchor: Rect) {
    let (family, old) = (editor.world()[player].family, old.clone());
    ask_text(editor, anchor, TextEntry::new(tr!("entry-name"), &old), move |editor, new| {
        editor.perform(names::rename_own(editor.world(), family, &old, new.trim())?);
        list_ambiguous_uses(editor, anchor, &UseTarget::Own(family, old.clone()));
        Ok(())
    });
}

pub(crate) fn delete_parameter(
    editor: &mut Editor<'_>,
    anchor: Rect,
    script: ScriptRef,
    name: &Name,
) {
    let world = editor.world();
    match scripts::delete_parameter(world, script, name) {
        Ok(deleting) => confirm_deleting(
            editor,
            anchor,
            name,
            uses(world, &UseTarget::Parameter(script, name.clone())),
            deleting,
        ),
        Err(cause) => editor.refuse(&cause),
    }
}

/// Performs `deleting`, but first asks for confirmation if any uses were `found`.
pub(super) fn confirm_deleting(
    editor: &mut Editor<'_>,
    anchor: Rect,
    name: &Name,
    found: Vec<Use>,
    deleting: Gesture,
) {
    if found.is_empty() {
        return editor.perform(deleting);
    }
    let anyway = Choice::sending(
        tr!("delete-anyway", name = name),
        Command::Session(Request::Perform(deleting)),
    );
    let choices =
        use_choices(message!("uses-before-deleting", name = name, count = found.len()), found);
    choose(editor, anchor, choices.chain([anyway.icon(Icon::Delete).after_separator()]).collect());
}

fn list_uses(editor: &mut Editor<'_>, anchor: Rect, subject: &UseTarget) {
    let found = uses(editor.world(), subject);
    choose(
        editor,
        anchor,
        use_choices(message!("uses-found", count = found.len()), found).collect(),
    );
}

/// Lists the ambiguous uses, which a rename leaves unchanged.
fn list_ambiguous_uses(editor: &mut Editor<'_>, anchor: Rect, subject: &UseTarget) {
    let mut found = uses(editor.world(), subject);
    found.retain(|usage| !usage.is_certain);
    if !found.is_empty() {
        choose(
            editor,
            anchor,
            use_choices(message!("uses-not-renamed", count = found.len()), found).collect(),
        );
    }
}

fn use_choices(heading: Message, found: Vec<Use>) -> impl Iterator<Item = Choice> {
    const MOST: usize = 100;
    let choice = |Use { player, place, .. }| match place {
        Some((script, line)) => {
            let label = format!("{player} {script}");
            let reveal = move |editor: &mut Editor<'_>| {
                editor.reveal(
                    ScriptName { player: player.clone(), script: script.clone() },
                    Some(line),
                )
            };
            Choice::new(label, reveal).detail(tr!("line-number", line = line))
        }
        None => {
            Choice::sending(player.to_string(), Command::Select(player)).detail(tr!("kind-watcher"))
        }
    };
    let heading = Choice::new(crate::present::say(&heading), |_| {}).icon(Icon::Search);
    std::iter::once(heading)
        .chain(found.into_iter().take(MOST).map(move |usage| choice(usage).icon(Icon::Right)))
}
