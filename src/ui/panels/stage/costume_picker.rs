//! The panel that adds a costume or a backdrop: from the stock, by painting, or from a file.

use egui::Rect;

use super::catalogue::{self, Item};
use super::item_grid::{self, ItemGrid};
use super::pictures;
use crate::model::PlayerId;
use crate::present::tr;
use crate::ui::command::{Command, Purpose};
use crate::ui::kit::art::Icon;
use crate::ui::panels::paint;
use crate::ui::panels::popover::Flow;
use crate::ui::panels::view::Editor;

enum Source {
    Paint,
    File,
}

pub(crate) fn open(editor: &mut Editor<'_>, anchor: Rect, player: PlayerId) {
    if editor.refuse_if_locked(player) {
        return;
    }
    let (name, kind) = (editor.world()[player].name.clone(), editor.world()[player].kind);
    let (mut grid, paint_label, file_label) = match kind.is_playfield() {
        true => (
            ItemGrid::new([catalogue::backdrop_group()]).with_large_cells(),
            tr!("backdrop-paint"),
            tr!("backdrop-from-file"),
        ),
        false => (
            ItemGrid::new(catalogue::picture_groups()),
            tr!("costume-paint"),
            tr!("costume-from-file"),
        ),
    };
    editor.open_below(anchor, move |ui, editor, _| {
        let Some(player) = editor.world().player_named(&name) else { return Flow::Close };
        let chosen = grid.show(ui, editor);
        let sources = [
            (paint_label.clone(), Icon::Repaint, Source::Paint),
            (file_label.clone(), Icon::File, Source::File),
        ];
        match (chosen, item_grid::buttons(ui, sources)) {
            (Some((Item::Picture(stock), _)), _) => {
                editor.attempt(pictures::stock_costumes(editor.world(), player, stock));
            }
            (_, Some(Source::Paint)) => paint::new_costume(editor, player),
            (_, Some(Source::File)) => {
                editor.send(Command::ChooseFile(Purpose::Costume(name.clone())))
            }
            _ => return Flow::Stay,
        }
        // The strip of costumes is in its viewer.
        editor.select(player);
        Flow::Close
    });
}
