//! Making a watcher or a button from tiles that are dropped on the stage.

use crate::base::{Color, Message, Name, Point, message};
use crate::edit::players::{self, NewPlayer};
use crate::edit::{Fragment, Gesture, containers};
use crate::model::{Expr, Family, Kind, Line, PlayerId, Script, Status, Text, World};
use crate::present::layout::sentence;
use crate::present::typeset::{Fonts, FormattedText};
use crate::present::{Language, tr};
use crate::scene;
use crate::syntax::Scope;
use crate::ui::panels::time::in_world_scope;
use crate::ui::panels::view::Editor;

const FONT_SIZE: f64 = 20.0;
const HEIGHT: f64 = 48.0;

/// A value becomes a watcher, and commands become a button. `at` is where its left end goes.
pub(crate) fn player_from_tiles(
    editor: &Editor<'_>,
    owner: PlayerId,
    fragment: &Fragment,
    at: Point,
) -> Result<(Name, Gesture), Message> {
    // The name, the label and so the width are saved, and must not depend on the user's language.
    let _english = Language::ENGLISH.set_scoped();
    let (world, scope) = (editor.world(), Scope::of_player(editor.world(), owner));
    let words = sentence(scope.clone(), owner, fragment);
    let (name, kind, family, label) = match fragment {
        Fragment::Value(value) => {
            scope.misfit(value, crate::model::Slot::Any).map_or(Ok(()), Err)?;
            let family =
                Family { watching: vec![in_world_scope(world, owner, value)], ..Family::default() };
            (tr!("kind-watcher"), Kind::Watcher, family, words + " 000000")
        }
        Fragment::Lines(lines) => {
            let label = match lines.as_slice() {
                [Line::Command(Expr::Call { callee, arguments })]
                    if arguments.is_empty()
                        && let Expr::Member { name, .. } = &**callee =>
                {
                    name.replace('_', " ")
                }
                _ => words,
            };
            let script = Script::new(
                Name::new(&tr!("name-button-script")),
                fragment
                    .spelled_out(&world[owner].name)
                    .as_lines(&scope)
                    .ok_or_else(|| message!("drop-no-place"))?,
            );
            (
                tr!("kind-button"),
                Kind::Button,
                Family { scripts: vec![script.into()], ..Family::default() },
                label,
            )
        }
    };
    let words = FormattedText::plain(&label, Color::BLACK, Fonts::Portable).whole_width();
    let width = ((words * FONT_SIZE).round() + 36.0).clamp(90.0, 500.0);
    let adding = players::add(
        editor.document(),
        NewPlayer { name: Name::new(&name), kind, family, costumes: Vec::new() },
        |player| {
            player.size = Point::new(width, HEIGHT);
            let stage = scene::field_bounds(world, world.root());
            player.position = Point::new(
                (at.x + width / 2.0).min(stage.max.x - width / 2.0).round(),
                at.y.round(),
            );
            for state in player.scripts.iter_mut() {
                state.status = Status::MouseUp;
            }
            let properties = player.properties_mut();
            (properties.font_size, properties.border_width, properties.border_color) =
                (FONT_SIZE, 1.0, Color::opaque(0xb9a98c));
            if kind == Kind::Button {
                properties.characters = Text::new(label).unwrap_or_default();
            }
        },
    );
    Ok(containers::onto_page(editor.document(), adding))
}

/// The watcher that shows just this value of a player.
pub(crate) fn watcher_of(world: &World, owner: PlayerId, value: &Expr) -> Option<PlayerId> {
    let mut watchers =
        world.definitions().families().filter(|(_, family)| family.watching.len() == 1).peekable();
    let wanted = watchers.peek().map(|_| in_world_scope(world, owner, value))?;
    let families = watchers.filter(|(_, family)| family.watching[0] == wanted);
    let is_watcher = |&id: &PlayerId| world[id].kind == Kind::Watcher && !world[id].is_erased();
    families.flat_map(|(id, _)| world.members(id)).copied().find(is_watcher)
}

/// Where a new watcher goes: the left end of the first free row, down the left side of the page
/// that `owner` is on, or else of the stage.
pub(crate) fn free_watcher_position(world: &World, owner: PlayerId) -> Point {
    const MARGIN: f64 = 16.0;
    let is_open_page =
        |&id: &PlayerId| containers::is_page(world, id) && scene::is_shown(world, id);
    let page = std::iter::once(owner).chain(world.ancestors(owner)).find(is_open_page);
    let field = page.unwrap_or(world.root());
    let stage = scene::field_bounds(world, field).mapped(scene::stage_from_field(world, field));
    let rows = (0..).map(|row| {
        Point::new(
            stage.min.x + MARGIN,
            stage.max.y - MARGIN - HEIGHT / 2.0 - f64::from(row) * (HEIGHT + 8.0),
        )
    });
    let is_taken = |row: &Point| {
        scene::frontmost(world, *row + Point::new(40.0, 0.0), &|id| world[id].kind.is_lettered())
            .is_some()
    };
    rows.take_while(|row| row.y > stage.min.y).find(|row| !is_taken(row)).unwrap_or(stage.center())
}
