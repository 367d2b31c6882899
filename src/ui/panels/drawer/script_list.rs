//! The Scripts tab: every script with its status, and Etoys' Stop and Go.

use egui::{Align2, Rect, ScrollArea, Sense, Ui, vec2};

use crate::model::{ScriptRef, Status};
use crate::present::tr;
use crate::present::why::script_label;
use crate::present::wording::word_for;
use crate::simulator::Request;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{CAPTION, CHIP, bold, plain, semibold, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};
use crate::ui::panels::view::Editor;
use crate::ui::panels::{scripts, transport};

const CELL: egui::Vec2 = vec2(360.0, 32.0);
/// The most siblings of one family whose scripts are listed.
const MAX_SIBLINGS: usize = 20;

pub(super) fn show(ui: &mut Ui, editor: &mut Editor<'_>, tabs: &Ui, mut tools: RowLayout) {
    for (label, help, icon, emphasis, line) in [
        (tr!("go"), tr!("go-help"), Icon::Play, Emphasis::Soft, "$go()"),
        (tr!("stop"), tr!("stop-help"), Icon::Stop, Emphasis::Danger, "$pause_everything()"),
    ] {
        let button = Button::new(&label).icon(icon).text_size(CAPTION).emphasis(emphasis).round();
        if button.right_in(tabs, &mut tools, 26.0).on_hover_text(help).clicked() {
            transport::run_line(editor, line);
        }
    }
    let world = editor.world();
    let players = world
        .definitions()
        .families()
        .flat_map(|(id, _)| world.members(id).iter().take(MAX_SIBLINGS));
    let all: Vec<_> = players
        .filter(|&&id| !world[id].is_erased())
        .flat_map(|&id| world.scripts_of(id))
        .collect();
    if all.is_empty() {
        let row = widgets::next_row(ui, 28.0);
        widgets::label(ui, row, &tr!("script-list-empty"), plain(CHIP), tokens(ui).muted);
    }
    let columns = ((ui.available_width() / CELL.x) as usize).max(1);
    ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        CELL.y,
        all.len().div_ceil(columns),
        |ui, visible| {
            for scripts in all.chunks(columns).skip(visible.start).take(visible.len()) {
                let mut row = RowLayout(widgets::next_row(ui, CELL.y));
                let width = row.0.width() / columns as f32 - 16.0;
                for &script in scripts {
                    script_cell(ui, editor, row.left([width, CELL.y], 16.0), script);
                }
            }
        },
    );
}

fn script_cell(ui: &Ui, editor: &mut Editor<'_>, rect: Rect, script: ScriptRef) {
    let (world, tokens, mut row) = (editor.world(), tokens(ui), RowLayout(rect));
    let (name, status) = (world.script_name(script), world.state(script).status);
    let full_name = script_label(&name);
    let (fire, clock, pill) =
        (row.left([28.0, 28.0], 0.0), row.left([28.0, 28.0], 2.0), row.left([150.0, 24.0], 8.0));
    if world.script(script).parameters.is_empty() {
        if widgets::try_button(ui, fire.center(), &tr!("list-fire", script = full_name.as_str()))
            .clicked()
        {
            editor.send(Request::Fire(name.clone()));
        }
        let toggle = tr!("list-toggle", script = full_name.as_str());
        if Button::icon_only(
            if status == Status::Ticking { Icon::Pause } else { Icon::Clock },
            &toggle,
        )
        .at(ui, clock)
        .clicked()
        {
            scripts::toggle_ticking(editor, script);
        }
        let word = word_for("status", status.word());
        let response = widgets::control(
            ui,
            pill,
            &tr!("list-status", script = full_name.as_str(), status = word.as_str()),
            Sense::click(),
        );
        ui.painter().rect_filled(
            pill,
            12.0,
            widgets::hover_fill(tokens.status(status).fill, &response),
        );
        widgets::centered_text(
            ui.painter(),
            pill,
            &word_for("when", status.word()),
            semibold(CAPTION),
            tokens.status(status).text,
        );
        if response.clicked() {
            scripts::status_menu(editor, pill, script);
        }
    }
    let ink =
        if scripts::fault_in(editor, script).is_some() { tokens.fault.text } else { tokens.ink };
    let pieces = [
        (name.player.as_str(), bold(CHIP), ink),
        (&full_name[name.player.len()..], plain(CHIP), ink),
    ];
    let taken = widgets::place(
        ui.painter(),
        row.0,
        Align2::LEFT_CENTER,
        widgets::truncated_line(ui.painter(), &pieces, row.0.width()),
    );
    if widgets::control(ui, taken, &tr!("list-show", script = full_name.as_str()), Sense::click())
        .clicked()
    {
        editor.reveal(name, None);
    }
}
