//! Copy and paste. Tiles are copied as script text; a script, a player or a part of a painting as a
//! small project.

use egui::ColorImage;

use super::stage::pictures;
use super::tiles::{self, TileLocation};
use super::view::{Editor, ScriptKey};
use crate::base::{Bitmap, Color, Name, Point, limits, message};
use crate::edit::players::{self, Kinship};
use crate::edit::{
    Fragment, Gesture, History, Target, TileSource, containers, copy_script, is_literal, scripts,
};
use crate::format;
use crate::format::foreign::{ImportedPicture, shrunk};
use crate::model::{Document, Expr, Line, PlayerId, ScriptRef};
use crate::present::tr;
use crate::syntax::{self, Scope};

/// The tiles that were copied last. Their text does not say whose they are.
pub(crate) struct CopiedTiles {
    text: String,
    fragment: Fragment,
    owner: Name,
}

pub(crate) fn copy_tiles(editor: &mut Editor<'_>, script: ScriptRef, source: &TileSource) {
    let draft = scripts::draft(editor.world(), script);
    let Some(fragment) = draft.peek(source) else { return };
    let mut scope = source.scope(&draft);
    let text = match &fragment {
        Fragment::Lines(lines) => syntax::write_block(&mut scope, lines).join("\n"),
        Fragment::Value(value) => syntax::write_value(&scope, value),
    };
    editor.context.copy_text(text.clone());
    let owner = editor.world()[script.player].name.clone();
    editor.view.copied_tiles = Some(CopiedTiles { text, fragment, owner });
}

/// The tiles that pasting `text` gives a script of `player`. Those copied from another player stay
/// about that one, as they do when they are dragged.
pub(crate) fn pasted_tiles(
    editor: &Editor<'_>,
    player: PlayerId,
    scope: Scope<'_>,
    text: &str,
) -> Fragment {
    let world = editor.world();
    if let Some(copied) = &editor.view.copied_tiles
        && copied.text.lines().eq(text.lines())
        && let Some(owner) = world.player_named(&copied.owner)
        && world[owner].family != world[player].family
    {
        return copied.fragment.handed_over(world, owner, player);
    }
    read_tiles(scope, text)
}

/// Parses text as a value if it is one, and otherwise as lines.
fn read_tiles(mut scope: Scope<'_>, text: &str) -> Fragment {
    syntax::read_value(&scope, text).map_or_else(
        |_| Fragment::Lines(syntax::read_block(&mut scope, text)),
        |value| match value {
            call @ Expr::Call { .. } => Fragment::line(Line::Command(call)),
            value => Fragment::Value(value),
        },
    )
}

/// Inserts typed or pasted tiles. An operator dragged from the viewer takes the number that it
/// covers as an operand, but a written expression replaces that number.
pub(crate) fn insert_written(
    editor: &mut Editor<'_>,
    script: ScriptRef,
    target: &Target,
    fragment: &Fragment,
) {
    let world = editor.world();
    match (target, fragment) {
        (Target::Slot(path), Fragment::Value(value @ (Expr::Binary { .. } | Expr::Negate(_))))
            if path.value(world.script(script)).is_some_and(is_literal) =>
        {
            TileLocation::Script(ScriptKey::of(world, script)).setter(path)(
                editor,
                value.clone(),
                None,
            )
        }
        _ => tiles::insert(editor, script, target, fragment),
    }
}

pub(crate) fn copy_script(editor: &Editor<'_>, script: ScriptRef) {
    copy_as_project(editor, |copied| copy_script::export(editor.world(), script, &copied.present));
}

pub(crate) fn copy_player(editor: &Editor<'_>, player: PlayerId) {
    if player != editor.world().root() {
        copy_as_project(editor, |copied| {
            players::copy(copied, editor.world(), player, Kinship::Duplicate, Point::ZERO).1
        });
    }
}

pub(super) fn copy_as_project(editor: &Editor<'_>, fill: impl FnOnce(&Document) -> Gesture) {
    let world = editor.world();
    let mut copied = Document::starting_at(players::empty_world(world[world.root()].name.clone()));
    let gesture = fill(&copied);
    if History::default().perform(&mut copied, gesture).is_ok() {
        editor.context.copy_text(format::write_project(&copied));
    }
}

/// The clipboard's text arrives as an event on the next frame.
pub(crate) fn request_paste(editor: &Editor<'_>) {
    editor.context.send_viewport_cmd(egui::ViewportCommand::RequestPaste);
}

pub(crate) fn is_project(text: &str) -> bool {
    text.trim_start().starts_with('{')
}

/// Pastes while no script has the focus: a player goes on the stage, and a script or tiles go
/// to the selected player.
pub(crate) fn paste(editor: &mut Editor<'_>, text: &str) {
    let (world, family) = (editor.world(), editor.world()[editor.selected()].family);
    if !is_project(text) {
        let fragment = pasted_tiles(editor, editor.selected(), Scope::new(world, family), text);
        return super::scripts::add_at_cursor(editor, &fragment);
    }
    let copied = match format::read_project(text.as_bytes()) {
        Ok(opened) => opened.document.present,
        Err(cause) => return editor.refuse(&cause),
    };
    if let Some(player) = copied.contents(copied.root()).next() {
        let (document, beside) = (editor.document(), Point::new(30.0, -30.0));
        let copying = players::copy(document, &copied, player, Kinship::Duplicate, beside);
        return editor.add_player(containers::onto_page(document, copying));
    }
    match copy_script::import(&copied, world, editor.selected()) {
        Some(adding) => editor.perform(adding),
        None => editor.refuse(&message!("paste-nothing")),
    }
}

/// A picture from another program, scaled down as one from a file is.
pub(super) fn pasted_picture(image: &ColorImage) -> Option<ImportedPicture> {
    let [width, height] = image.resolution().map(|side| side as u32);
    let texel = |x, y| Color::from_bytes(image[(x as usize, y as usize)].to_srgba_unmultiplied());
    let whole = (!image.pixels().is_empty()).then(|| Bitmap::from_fn(width, height, texel))?;
    let bitmap = shrunk(&whole, limits::IMPORTED_SIDE);
    let size = Point::new(bitmap.width().into(), bitmap.height().into());
    Some(ImportedPicture { bitmap, size })
}

pub(super) fn paste_as_player(editor: &mut Editor<'_>, image: &ColorImage) {
    if let Some(picture) = pasted_picture(image) {
        let name = Name::new(&tr!("name-picture"));
        let adding = pictures::sketch(editor.document(), editor.selected(), name, vec![picture]);
        editor.add_player(adding);
    }
}
