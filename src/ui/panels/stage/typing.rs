//! Editing in place on the stage: the words of a text or a button, and a watcher's label and numbers.

use egui::{Align, Align2, Rect, pos2, vec2};

use super::Stage;
use super::camera::StageTransform;
use super::render::screen_box;
use crate::base::{Color, Name};
use crate::edit::{Gesture, History, fitting, players};
use crate::engine::Member;
use crate::model::{Alignment, Expr, Kind, PlayerId, Text, World};
use crate::present::palette::Readout;
use crate::present::stage::size_for_words;
use crate::ui::kit::tokens::color32;
use crate::ui::panels::popover::{WordsEntry, type_in_place};
use crate::ui::panels::time::{value_label, watched};
use crate::ui::panels::view::Editor;
use crate::ui::panels::viewer;
use crate::{scene, tiles};

/// Opens a field if the click on a player calls for one, and returns whether it did.
pub(super) fn begin_at_click(
    editor: &mut Editor<'_>,
    id: PlayerId,
    transform: StageTransform,
) -> bool {
    let (world, has_halo) = (editor.world(), !editor.view.stage.halo.is_hidden);
    if world[id].kind.has_characters()
        && editor.selected() == id
        && has_halo
        && !world.listens_to_mouse(id)
    {
        edit_words(editor, world, id, transform);
        return true;
    }
    world[id].kind == Kind::Watcher && edit_watched_number(editor, id, transform).is_some()
}

/// Opens the words of the player that a gesture is about to add, if it is a text or a button.
pub(crate) fn ask_for_words(editor: &mut Editor<'_>, (name, adding): &(Name, Gesture)) {
    let mut after = editor.document().clone();
    if editor.session.check_gesture(adding).is_ok()
        && History::default().perform(&mut after, adding.clone()).is_ok()
        && let Some(id) = after.present.player_named(name)
        && after.present[id].kind.has_characters()
        && let Some(stage) = editor.context.read_response(Stage::id())
    {
        let transform = editor.view.stage.camera.transform(&after.present, stage.rect);
        edit_words(editor, &after.present, id, transform);
    }
}

/// Opens a field in the place of a text, a button or a watcher of `world`.
pub(super) fn edit_words(
    editor: &mut Editor<'_>,
    world: &World,
    id: PlayerId,
    transform: StageTransform,
) {
    let name = world[id].name.clone();
    if editor.world().player_named(&name).is_some_and(|id| editor.refuse_if_locked(id)) {
        return;
    }
    let screen_from_stage = transform.screen_from_stage;
    let anchor = screen_box(screen_from_stage * scene::stage_from_unit(world, id));
    let zoom = (screen_from_stage * scene::stage_from_body(world, id)).x_axis.length();
    type_in_place(editor, anchor, words_entry(world, id, zoom), move |editor, text, styles| {
        let (world, id) = (editor.world(), editor.world().require_player(&name)?);
        editor.perform(players::set_words(world, id, text.trim_end(), styles)?);
        Ok(())
    });
}

/// A field that looks like the player, but large enough to read on a small stage.
fn words_entry(world: &World, id: PlayerId, zoom: f64) -> WordsEntry {
    let (player, widest) = (world[id].clone(), fitting::widest_text(world, id));
    let (kind, properties) = (player.kind, player.properties.clone());
    let font_size = properties.font_size * player.scale;
    let zoom = (font_size * zoom).clamp(14.0, 96.0) / font_size;
    let text = match kind {
        Kind::Watcher => {
            let mut labels = properties.characters.lines();
            let label = |tile| match labels.next().filter(|label| !label.is_empty()) {
                Some(label) => label.to_owned(),
                None => value_label(world, tile),
            };
            world.family_of(id).watching.iter().map(label).collect::<Vec<_>>().join("\n")
        }
        _ => (*properties.characters).to_owned(),
    };
    let alignment = match properties.alignment {
        _ if kind == Kind::Watcher => Align2::LEFT_CENTER,
        Alignment::Left => Align2::LEFT_TOP,
        Alignment::Center => Align2::CENTER_CENTER,
        Alignment::Right => Align2::RIGHT_TOP,
    };
    let is_ink_pale = color32(properties.color).intensity() > 0.6;
    let behind = if is_ink_pale { Color::opaque(0x2b2d42) } else { Color::WHITE };
    WordsEntry {
        text,
        styles: kind.has_characters().then(|| players::styles_to_edit(&player)),
        font_size: (font_size * zoom) as f32,
        ink: Color { alpha: 255, ..properties.color },
        paper: color32(properties.background_color.over(behind)),
        alignment,
        fixed_side: if kind == Kind::Button { Align::Center } else { alignment.x() },
        ends_at_enter: kind != Kind::Text,
        size_for: Box::new(move |text, styles| {
            let mut typed = player.clone();
            let own = typed.properties_mut();
            (own.characters, own.styles) = (Text::new(text).unwrap_or_default(), styles.clone());
            (own.bold, own.italic) = (false, false);
            let size = size_for_words(&player, &typed, widest);
            // It never uncovers the words that it stands in for.
            vec2(size.x as f32, size.y.max(player.size.y) as f32) * zoom as f32
        }),
    }
}

/// Opens a field for the number under the pointer. Each row of a watcher has one, at its right end.
fn edit_watched_number(
    editor: &mut Editor<'_>,
    id: PlayerId,
    transform: StageTransform,
) -> Option<()> {
    const VALUE_IN_LETTERS: f32 = 3.6;
    let (world, at) = (editor.world(), transform.to_screen(editor.view.stage.pointer?));
    let (watcher, watching) = (&world[id], &world.family_of(id).watching);
    let screen_from_unit = transform.screen_from_stage * scene::stage_from_unit(world, id);
    let zoom = screen_from_unit.x_axis.length() / watcher.size.x;
    let letter = (watcher.properties.font_size * watcher.scale * zoom) as f32;
    let rect = screen_box(screen_from_unit);
    let height = rect.height() / watching.len() as f32;
    let row = ((at.y - rect.top()) / height).floor();
    let corner = pos2(rect.right() - letter * VALUE_IN_LETTERS, rect.top() + row * height);
    let value = Rect::from_min_max(corner, pos2(rect.right(), corner.y + height));
    let (owner, source) =
        settable(world, watching.get(row as usize).filter(|_| value.contains(at))?)?;
    viewer::type_number(editor, value, owner, source)
}

/// The owner and the variable or writable property that a watched tile reads.
fn settable(world: &World, tile: &Expr) -> Option<(PlayerId, Readout)> {
    match watched::member(world, tile)? {
        (owner, Member::Variable(variable)) => Some((owner, Readout::Variable(variable))),
        (owner, Member::Property(id)) if tiles::get(id).property()?.is_writable() => {
            Some((owner, Readout::Property(id)))
        }
        _ => None,
    }
}
