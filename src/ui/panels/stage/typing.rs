//! Editing in place on the stage: the text of a text or a button, and the number in a watcher.

use egui::{Rect, pos2};

use super::camera::StageTransform;
use super::render::screen_box;
use crate::base::message;
use crate::edit::players;
use crate::model::{Expr, Kind, PlayerId, PortableValue, Text, World};
use crate::present::palette::Readout;
use crate::present::tr;
use crate::syntax::{Meaning, Scope};
use crate::tiles::KnownTile;
use crate::ui::panels::popover::{TextEntry, ask_text};
use crate::ui::panels::view::Editor;
use crate::ui::panels::viewer;
use crate::{scene, tiles};

pub(super) fn has_text(kind: Kind) -> bool {
    matches!(kind, Kind::Text | Kind::Button)
}

/// Opens a field if the click on a player calls for one, and returns whether it did.
pub(super) fn begin_at_click(
    editor: &mut Editor<'_>,
    id: PlayerId,
    transform: StageTransform,
) -> bool {
    let (world, has_halo) = (editor.world(), !editor.view.stage.halo.is_hidden);
    if has_text(world[id].kind)
        && editor.selected() == id
        && has_halo
        && !world.listens_to_mouse(id)
    {
        edit_text(editor, id, transform);
        return true;
    }
    world[id].kind == Kind::Watcher && edit_watched_number(editor, id, transform).is_some()
}

pub(super) fn edit_text(editor: &mut Editor<'_>, id: PlayerId, transform: StageTransform) {
    let (world, name) = (editor.world(), editor.world()[id].name.clone());
    let anchor = screen_box(transform.screen_from_stage * scene::stage_from_unit(world, id));
    let entry = TextEntry::new(tr!("entry-text"), &world[id].properties.characters);
    ask_text(editor, anchor, entry, move |editor, text| {
        let (world, id) = (editor.world(), editor.world().require_player(&name)?);
        let values = [(KnownTile::Characters, PortableValue::Text(Text::new(text)?))];
        let gesture = players::set(world, id, message!("gesture-edit-text", name = &name), &values);
        editor.perform(gesture);
        Ok(())
    });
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
    let (scope, Expr::Member { of, .. }) = (Scope::of_player(world, world.root()), tile) else {
        return None;
    };
    let owner = match scope.meaning(of) {
        Some(Meaning::Player(owner)) => owner,
        _ => (**of == Expr::Me).then(|| world.root())?,
    };
    match scope.meaning(tile)? {
        Meaning::Variable(_, variable) => Some((owner, Readout::Variable(variable))),
        Meaning::Builtin(tile) if tile.property()?.is_writable() => {
            Some((owner, Readout::Property(tiles::named(tile.name)?)))
        }
        _ => None,
    }
}
