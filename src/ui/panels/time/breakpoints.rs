//! The list of breakpoints: tiles and conditions at which the clock pauses.

use egui::{Id, ScrollArea, Ui};

use super::tile_stepper::LINE;
use super::{accept_value_drops, value_label};
use crate::base::Message;
use crate::engine::ScriptLine;
use crate::model::{Expr, ScriptRef, Slot, World};
use crate::present::tr;
use crate::present::why::script_label;
use crate::simulator::Request;
use crate::syntax::{self, Scope};
use crate::ui::kit::art::Icon;
use crate::ui::kit::keys;
use crate::ui::kit::tokens::{CHIP, plain, tokens};
use crate::ui::kit::widgets::{self, Button, RowLayout};
use crate::ui::panels::drawer::Tab;
use crate::ui::panels::popover::Choice;
use crate::ui::panels::tiles::DropTarget;
use crate::ui::panels::view::Editor;

pub(super) fn show(ui: &mut Ui, editor: &mut Editor<'_>) {
    let (world, breakpoints) = (editor.world(), editor.session.breakpoints());
    let (id, field) = (Id::unique("pause when"), widgets::next_row(ui, 30.0));
    let is_entered = keys::is_entered(ui, id);
    widgets::text_field(
        ui,
        field,
        id,
        &mut editor.view.drawer.condition,
        &tr!("stops-field"),
        None,
    );
    if is_entered {
        let test = syntax::read_value(
            &Scope::of_player(world, world.root()),
            &editor.view.drawer.condition,
        );
        match test.and_then(|test| pause_when(editor, test)) {
            Ok(()) => editor.view.drawer.condition.clear(),
            Err(cause) => editor.refuse(&cause),
        }
    }
    let tiles = breakpoints.tiles.iter().filter_map(|breakpoint| {
        let player = *world.members(breakpoint.spot.family).first()?;
        let script =
            script_label(&world.script_name(ScriptRef { player, script: breakpoint.spot.script }));
        Some((
            tr!("stops-tile", tile = breakpoint.text.as_str(), script = script),
            Request::ToggleTileBreakpoint(breakpoint.spot),
        ))
    });
    let conditions = breakpoints.conditions.iter().map(|it| {
        (value_label(world, &it.test), Request::ToggleConditionBreakpoint(it.test.clone()))
    });
    ui.add_space(3.0);
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        for (words, removal) in tiles.chain(conditions) {
            let mut row = RowLayout(widgets::next_row(ui, LINE + 4.0));
            let name = tr!("stops-remove", what = words.as_str());
            if Button::icon_only(Icon::Close, &name).right_in(ui, &mut row, 24.0).clicked() {
                editor.send(removal);
            }
            widgets::label(ui, row.0, &words, plain(CHIP), tokens(ui).ink);
        }
    });
    accept_value_drops(ui, editor, ui.max_rect(), DropTarget::Breakpoints);
}

/// Adds a breakpoint on the condition `test`, which is in the World's scope.
pub(crate) fn pause_when(editor: &mut Editor<'_>, test: Expr) -> Result<(), Message> {
    let world = editor.world();
    Scope::of_player(world, world.root()).misfit(&test, Slot::BOOLEAN).map_or(Ok(()), Err)?;
    if editor.session.breakpoints().conditions.iter().all(|condition| condition.test != test) {
        editor.send(Request::ToggleConditionBreakpoint(test));
    }
    editor.view.drawer.open(Tab::Inside);
    Ok(())
}

fn spot(world: &World, script: ScriptRef, line: usize) -> ScriptLine {
    ScriptLine { family: world[script.player].family, script: script.script, line: line as u32 }
}

pub(crate) fn has_breakpoint(editor: &Editor<'_>, script: ScriptRef, line: usize) -> bool {
    editor
        .session
        .breakpoints()
        .tiles
        .iter()
        .any(|breakpoint| breakpoint.spot == spot(editor.world(), script, line))
}

/// The item of a line's menu that toggles its breakpoint.
pub(crate) fn choice(editor: &Editor<'_>, script: ScriptRef, line: usize) -> Choice {
    let toggle = Request::ToggleTileBreakpoint(spot(editor.world(), script, line)).into();
    Choice::sending(tr!("stops-here"), toggle)
        .icon(Icon::Pause)
        .switch(has_breakpoint(editor, script, line))
}
