//! One row of the list: a thumbnail or a play button, the name and size, the uses, and Delete.

use egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};

use super::entry::{Content, Entry, use_text};
use crate::edit::{MediaUse, User, media};
use crate::model::Preview;
use crate::present::tr;
use crate::ui::command::Command;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{BODY, BUTTON_RADIUS, CHIP, LIGHT, plain, semibold, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};
use crate::ui::panels::costumes::Thumbnails;
use crate::ui::panels::popover::{Choice, Flow, choose, choose_with_help};
use crate::ui::panels::view::Editor;

pub(super) const HEIGHT: f32 = 60.0;
const CHIP_HEIGHT: f32 = 28.0;

/// `anchor` is the list's own, for opening it again after a question.
pub(super) fn show(
    ui: &Ui,
    editor: &mut Editor<'_>,
    entry: &Entry,
    thumbnails: &mut Thumbnails,
    anchor: Rect,
) -> Flow {
    let (mut row, painter, tokens) = (RowLayout(ui.max_rect()), ui.painter(), tokens(ui));
    let (well, name) = (row.left([54.0; 2], 12.0), &entry.name);
    match &entry.content {
        Content::Picture(picture) => {
            let edge = Stroke::new(1.0, tokens.hairline);
            painter.rect(well, BUTTON_RADIUS, LIGHT.field, edge, StrokeKind::Inside);
            thumbnails.paint(painter, well.shrink(5.0), picture);
        }
        Content::Sound(sound) => {
            let label = tr!("sound-play", name = name);
            let play = Button::icon_only(Icon::Play, &label).emphasis(Emphasis::Soft).round();
            if play
                .text_size(18.0)
                .enabled(sound.seconds().is_some())
                .at(ui, well.shrink(4.0))
                .clicked()
            {
                editor.send(Command::PreviewSound(Preview::Sound(name.clone())));
            }
        }
    }
    let label = tr!("media-delete", name = name);
    let button =
        Button::icon_only(Icon::Delete, &label).text_size(16.0).right_in(ui, &mut row, 36.0);
    if button.clicked() {
        delete(editor, entry, button.rect, anchor);
    }

    let (upper, lower) = row.0.split_top_bottom_at_y(row.0.bottom() - CHIP_HEIGHT - 4.0);
    let size = entry.size_text();
    let width = widgets::text_width(painter, &size, plain(CHIP)) + 2.0;
    let size_rect = Align2::RIGHT_CENTER.align_size_within_rect(vec2(width, upper.height()), upper);
    widgets::label(ui, size_rect, &size, plain(CHIP), tokens.muted);
    widgets::label(ui, upper.with_max_x(size_rect.left() - 8.0), name, semibold(BODY), tokens.ink);
    show_uses(ui, editor, &entry.uses, RowLayout(lower))
}

/// As many as fit, and a menu of all if some do not.
fn show_uses(ui: &Ui, editor: &mut Editor<'_>, uses: &[MediaUse], mut row: RowLayout) -> Flow {
    const ROOM_FOR_MORE: f32 = 120.0;
    if uses.is_empty() {
        widgets::label(ui, row.0, &tr!("media-unused"), semibold(CHIP), tokens(ui).fault.text);
    }
    for (index, found) in uses.iter().enumerate() {
        let label = use_text(found);
        let emphasis = if found.is_uncertain { Emphasis::Warm } else { Emphasis::Soft };
        let button = Button::new(&label).emphasis(emphasis).round();
        let room = row.0.width() - if index + 1 < uses.len() { ROOM_FOR_MORE } else { 0.0 };
        let size = button.size(ui, CHIP_HEIGHT);
        if index > 0 && size.x > room {
            let label = tr!("and-more", count = uses.len() - index);
            let more = Button::new(&label).round().left_in(ui, &mut row, CHIP_HEIGHT);
            if more.clicked() {
                choose(editor, more.rect, uses.iter().map(choice).collect());
            }
            break;
        }
        if button.at(ui, row.left([size.x.min(room), size.y], 6.0)).clicked() {
            go_to(editor, &found.user);
            return Flow::Close;
        }
    }
    Flow::Stay
}

fn choice(found: &MediaUse) -> Choice {
    let user = found.user.clone();
    Choice::new(use_text(found), move |editor| go_to(editor, &user)).icon(Icon::Right)
}

fn go_to(editor: &mut Editor<'_>, user: &User) {
    let player = match user {
        User::Wearer(player)
        | User::Owner(player)
        | User::AtStart(player)
        | User::Erased(player)
        | User::UsualSound(player)
        | User::Watcher(player)
        | User::Variable { player, .. } => player,
        User::Script(script, _) => &script.player,
        User::Rest | User::Test => return,
    };
    let world = editor.world();
    match user {
        _ if world.player_named(player).is_none_or(|id| world[id].is_erased()) => {
            editor.send(Command::Notice(tr!("media-player-gone", player = player)))
        }
        User::Script(script, line) => editor.reveal(script.clone(), *line),
        _ => editor.send(Command::Select(player.clone())),
    }
}

/// Asks first if it is in use.
fn delete(editor: &mut Editor<'_>, entry: &Entry, button: Rect, anchor: Rect) {
    const MOST_LISTED: usize = 10;
    let (kind, name) = (entry.kind(), entry.name.clone());
    let deleting = media::delete(editor.document(), kind, &name);
    if entry.uses.is_empty() || deleting.is_err() {
        return editor.attempt(deleting);
    }
    let question = tr!("uses-before-deleting", name = &name, count = entry.uses.len());
    let keep = Choice::new(tr!("cancel"), move |editor| super::open(editor, anchor));
    let anyway = Choice::new(tr!("delete-anyway", name = &name), move |editor| {
        editor.attempt(media::delete(editor.document(), kind, &name));
        super::open(editor, anchor);
    });
    let mut choices: Vec<_> = entry.uses.iter().take(MOST_LISTED).map(choice).collect();
    choices.extend([keep.icon(Icon::Close).after_separator(), anyway.icon(Icon::Delete)]);
    choose_with_help(editor, button, question, choices);
}
