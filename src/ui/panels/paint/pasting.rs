//! Copying the selection, and pasting into the painting.
//!
//! The selection is copied as a sketch in a small project, like any player. So it keeps its size
//! and place, and can be pasted on the stage or in another window too.

use std::sync::Arc;

use egui::Event;

use super::{PaintTool, PointerTool};
use crate::base::{Bitmap, Bounds, Name, Point, message};
use crate::edit::painting::{Cutout, Painting};
use crate::edit::players::{self, NewPlayer};
use crate::format::foreign::ImportedPicture;
use crate::model::{Family, Kind};
use crate::present::tr;
use crate::ui::panels::clipboard;
use crate::ui::panels::stage::{Viewport, screen_point};
use crate::ui::panels::view::Editor;
use crate::{format, scene};

pub(super) fn take_events(editor: &mut Editor<'_>, viewport: &Viewport) {
    for event in editor.context.input(|input| input.events.clone()) {
        match event {
            Event::Copy => copy(editor),
            Event::Cut => cut(editor),
            Event::Paste(text) => match copied_picture(&text) {
                Some((cutout, center)) => paste_copy(editor, viewport, &cutout, center),
                None => editor.refuse(&message!("paint-paste-nothing")),
            },
            Event::PasteImage(image) => {
                if let Some(picture) = clipboard::pasted_picture(&image) {
                    paste_picture(&mut editor.view.paint_tool, picture);
                }
            }
            _ => continue,
        }
        editor.context.request_repaint();
    }
}

pub(super) fn copy(editor: &mut Editor<'_>) {
    let painting = editor.view.paint_tool.painting.as_ref();
    let Some((Cutout { bitmap, size }, center)) = painting.and_then(Painting::selected) else {
        return;
    };
    let name = Name::new(&tr!("name-sketch"));
    let costumes =
        vec![(name.clone(), format::picture_from_painting(Bitmap::clone(&bitmap), None))];
    let sketch = NewPlayer { name, kind: Kind::Sketch, family: Family::default(), costumes };
    clipboard::copy_as_project(editor, |copied| {
        players::add(copied, sketch, |player| (player.position, player.size) = (center, size)).1
    });
}

pub(super) fn cut(editor: &mut Editor<'_>) {
    copy(editor);
    editor.view.paint_tool.painting.iter_mut().for_each(Painting::delete_selection);
}

/// The picture of the player in a small project, and where it stands.
fn copied_picture(text: &str) -> Option<(Cutout, Point)> {
    let world = format::read_project(text.as_bytes()).ok()?.document.present;
    let id = world.contents(world.root()).next()?;
    let placed = scene::stage_from_unit(&world, id);
    let size = Point::new(placed.x_axis.length(), placed.y_axis.length());
    let bitmap = Arc::new(world.picture_of(id)?.bitmap.clone());
    Some((Cutout { bitmap, size }, world[id].position))
}

/// It goes where it was copied from, so that two costumes match, or beside a selection that it
/// could be mistaken for. If that is out of sight, it goes in the middle of the view.
fn paste_copy(editor: &mut Editor<'_>, viewport: &Viewport, cutout: &Cutout, center: Point) {
    const BESIDE: Point = Point::new(20.0, -20.0);
    let paint_tool = &mut editor.view.paint_tool;
    let Some(painting) = &paint_tool.painting else { return };
    let center = match painting.selected() {
        Some((selected, at)) if (selected.size - cutout.size).length() < 1.0 => at + BESIDE,
        _ => center,
    };
    let view = viewport.response.rect;
    let is_in_sight = view.contains(screen_point(viewport.screen_from_stage().apply(center)));
    paste(paint_tool, cutout, if is_in_sight { center } else { viewport.to_stage(view.center()) });
}

/// Puts a picture from another program in the middle of the painting, small enough to be seen whole.
pub(crate) fn paste_picture(paint_tool: &mut PaintTool, picture: ImportedPicture) {
    let Some(painting) = &paint_tool.painting else { return };
    let center = painting.stage_from_canvas().apply(painting.size() * 0.5);
    let size = fitted(painting, picture.size);
    paste(paint_tool, &Cutout { bitmap: Arc::new(picture.bitmap), size }, center);
}

/// `size`, made smaller if it is larger than the canvas. Both are in stage pixels.
pub(super) fn fitted(painting: &Painting, size: Point) -> Point {
    let room = Bounds::of_size(painting.size()).mapped(painting.stage_from_canvas()).size();
    size * (room.x / size.x).min(room.y / size.y).min(1.0)
}

fn paste(paint_tool: &mut PaintTool, cutout: &Cutout, center: Point) {
    paint_tool.select_tool(PointerTool::Select);
    if let Some(painting) = &mut paint_tool.painting {
        painting.paste(cutout, center);
    }
}
