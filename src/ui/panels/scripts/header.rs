//! A script card's name, `!`, clock, status and switches.

use egui::{Align2, Color32, CursorIcon, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::card::MARGIN;
use super::settings::{self, Rate};
use super::text::ScriptText;
use crate::edit::{Fragment, literal_for};
use crate::model::{Binding, Expr, Line, NameKind, ScriptRef, Status};
use crate::present::tr;
use crate::present::why::script_label;
use crate::present::wording::word_for;
use crate::simulator::Request;
use crate::syntax::Scope;
use crate::tiles::Category;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{
    BODY, CAPTION, CARD, CHIP, COMMAND_RADIUS, LIGHT, bold, category_colors, plain, semibold,
    tokens,
};
use crate::ui::kit::widgets::{self, Button, RowLayout};
use crate::ui::panels::tiles::TileDrag;
use crate::ui::panels::tour::TourTarget;
use crate::ui::panels::view::{Editor, ScriptKey};
use crate::ui::panels::{menus, stage};

/// On a narrower card the `!` and the status go under the name.
const LEAST_WIDTH_OF_ONE_ROW: f32 = 380.0;

pub(super) fn show(ui: &mut Ui, editor: &mut Editor<'_>, script: ScriptRef) {
    let (world, tokens) = (editor.world(), tokens(ui));
    let (name, is_schedulable) =
        (world.script_name(script), world.script(script).parameters.is_empty());
    let has_two_rows = is_schedulable && ui.available_width() < LEAST_WIDTH_OF_ONE_ROW;
    let next_row = |ui: &mut Ui, height| {
        let rect = widgets::next_row(ui, height);
        RowLayout(rect.shrink2(vec2(6.0, 0.0)).with_min_x(rect.left() + MARGIN))
    };
    let (full_name, edges) = (script_label(&name), ui.available_rect_before_wrap().x_range());
    let mut row = next_row(ui, if has_two_rows { 40.0 } else { 48.0 });
    stage::paint_portrait(ui.painter(), editor, script.player, row.left([24.0, 26.0], 8.0));
    let more = Button::icon_only(Icon::More, &tr!("script-menu", script = full_name.as_str()))
        .at(ui, row.right([32.0, 36.0], 0.0));
    if more.clicked() {
        settings::script_menu(editor, more.rect, script);
    }

    // The clock must not move from under the pointer when it is clicked.
    let widths = [world.state(script).status, Status::Normal, Status::Ticking, Status::Paused]
        .map(|it| widgets::text_width(ui.painter(), &word_for("when", it.word()), semibold(CHIP)));
    let status_width = widths.into_iter().fold(0.0, f32::max) + 44.0;
    let beside_name = match is_schedulable && !has_two_rows {
        // The name, the `!` and the switch must still fit.
        true => status_width.min(row.0.width() - 120.0),
        false => 0.0,
    };
    let name_width = widgets::text_width(ui.painter(), &name.script, bold(CARD));
    let has_room = row.0.width() - beside_name - name_width > switch_width(ui) + 42.0;
    tiles_text_switch(ui, editor, script, &mut row, &full_name, has_room);
    if is_schedulable {
        let (pill, fire) = if has_two_rows {
            let mut row = next_row(ui, 34.0);
            row.0.max.y -= 6.0;
            let fire = row.left([28.0, 28.0], 4.0);
            (row.left([status_width.min(row.0.width()), 28.0], 0.0), fire)
        } else {
            (row.right([beside_name, 28.0], 4.0), row.right([28.0, 28.0], 4.0))
        };
        status_pill(ui, editor, script, pill, &full_name);
        let fire_name = tr!("script-fire", script = full_name.as_str());
        if widgets::try_button(ui, fire.center(), &fire_name).clicked() {
            editor.send(Request::Fire(name.clone()));
        }
    }
    title(ui, editor, script, row.0, name_width);
    chips(ui, editor, script);
    ui.painter().hline(
        edges.shrink(1.0),
        ui.cursor().top() - 0.5,
        Stroke::new(1.0, tokens.hairline),
    );
}

/// A click renames the script, and a drag picks up a tile that calls it.
fn title(ui: &Ui, editor: &mut Editor<'_>, script: ScriptRef, room: Rect, name_width: f32) {
    let (world, tokens) = (editor.world(), tokens(ui));
    let (definition, player) = (world.script(script), format!("{} ", world[script.player].name));
    let has_room =
        widgets::text_width(ui.painter(), &player, plain(CARD)) + name_width < room.width();
    let pieces = [
        (if has_room { player.as_str() } else { "" }, plain(CARD), tokens.muted),
        (definition.name.as_str(), bold(CARD), tokens.ink),
    ];
    let rect = widgets::place(
        ui.painter(),
        room,
        Align2::LEFT_CENTER,
        widgets::truncated_line(ui.painter(), &pieces, room.width()),
    );
    let name = tr!("script-title", script = format!("{player}{}", definition.name));
    let response = widgets::control(ui, rect.expand(4.0), &name, Sense::click_and_drag())
        .on_hover_text(tr!("script-title-help", name = &definition.name));
    if response.clicked() {
        menus::rename_own(editor, script.player, &definition.name, rect);
    } else if TileDrag::has_begun(&response) {
        let callee = Expr::member(Expr::Me, definition.name.clone(), Binding::Own);
        let call = Expr::call(
            callee,
            definition.parameters.iter().map(|parameter| literal_for(parameter.slot)).collect(),
        );
        editor.pick_up(TileDrag::new(
            editor,
            Scope::of_player(world, script.player),
            script.player,
            Fragment::line(Line::Command(call)),
            rect,
        ));
    }
}

/// The clock starts and pauses the script, and the word beside it opens the status menu.
fn status_pill(ui: &Ui, editor: &mut Editor<'_>, script: ScriptRef, rect: Rect, name: &str) {
    let status = editor.world().state(script).status;
    let (tint, painter) = (tokens(ui).status(status), ui.painter());
    let (clock, word) = rect.split_left_right_at_x(rect.left() + 30.0);
    let clock_name = if status == Status::Ticking {
        tr!("script-pause", script = name)
    } else {
        tr!("script-start", script = name)
    };
    let clock_response =
        widgets::control(ui, clock, &clock_name, Sense::click()).on_hover_text(&clock_name);
    let word_response =
        widgets::control(ui, word, &tr!("script-status", script = name), Sense::click())
            .on_hover_text(tr!("script-status-help"));
    painter.rect_filled(rect, 14.0, widgets::hover_fill(tint.fill, &word_response));
    let center = clock.left_center() + vec2(14.0, 0.0);
    let (face, hands) = if status == Status::Ticking {
        (tint.text, tint.fill)
    } else {
        (tokens(ui).panel, tint.text)
    };
    painter.circle(
        center,
        11.0,
        widgets::hover_fill(face, &clock_response),
        Stroke::new(1.0, tint.text),
    );
    if status == Status::Paused {
        Icon::Pause.paint(painter, center, 14.0, hands);
    } else {
        painter.line(
            vec![center - vec2(0.0, 6.5), center, center + vec2(4.0, 3.0)],
            Stroke::new(2.0, hands),
        );
    }
    widgets::text(
        painter,
        word.translate(vec2(2.0, 0.0)),
        &word_for("when", status.word()),
        semibold(CHIP),
        tint.text,
    );
    editor.mark(TourTarget::Clock(script), clock);
    if clock_response.clicked() {
        settings::toggle_ticking(editor, script);
    } else if word_response.clicked() {
        settings::status_menu(editor, rect, script);
    }
}

fn switch_width(ui: &Ui) -> f32 {
    let [tiles, text] = [tr!("form-tiles"), tr!("form-text")]
        .map(|it| widgets::text_width(ui.painter(), &it, semibold(CHIP)));
    (2.0 * tiles.max(text) + 20.0).max(94.0)
}

fn tiles_text_switch(
    ui: &Ui,
    editor: &mut Editor<'_>,
    script: ScriptRef,
    row: &mut RowLayout,
    name: &str,
    has_room: bool,
) {
    let (tokens, key) = (tokens(ui), ScriptKey::of(editor.world(), script));
    let is_text = editor.view.cards.get(&key).is_some_and(|card| card.text.is_some());
    let names = [tr!("show-tiles", script = name), tr!("show-text", script = name)];
    let is_clicked = if has_room {
        let words = [tr!("form-tiles"), tr!("form-text")];
        let rect = row.right([switch_width(ui), 28.0], 8.0);
        ui.painter().rect_filled(rect, COMMAND_RADIUS, tokens.normal.fill);
        let halves = <[Rect; 2]>::from(rect.shrink(2.0).split_left_right_at_fraction(0.5));
        let half = |index: usize| {
            let is_current = is_text == (index == 1);
            ui.painter().rect_filled(
                halves[index],
                COMMAND_RADIUS - 2.0,
                if is_current { tokens.panel } else { Color32::TRANSPARENT },
            );
            let (font, ink) =
                if is_current { (semibold(CHIP), tokens.ink) } else { (plain(CHIP), tokens.muted) };
            widgets::centered_text(ui.painter(), halves[index], &words[index], font, ink);
            widgets::control(ui, halves[index], &names[index], Sense::click()).clicked()
                && !is_current
        };
        half(0) | half(1)
    } else {
        Button::icon_only(
            if is_text { Icon::Tile } else { Icon::Text },
            &names[usize::from(!is_text)],
        )
        .right_in(ui, row, 32.0)
        .clicked()
    };
    if is_clicked {
        editor.view.cards.entry(key).or_default().text = (!is_text).then(ScriptText::default);
    }
}

/// Shows the parameters, the return type, and any rate other than the default.
fn chips(ui: &mut Ui, editor: &mut Editor<'_>, script: ScriptRef) {
    let (world, tokens) = (editor.world(), tokens(ui));
    let (definition, state) = (world.script(script), world.state(script));
    let mut row = RowLayout(Rect::NOTHING);
    let mut chip = |ui: &mut Ui, words: &str, font: egui::FontId| {
        let size = vec2(widgets::text_width(ui.painter(), words, font).min(260.0) + 22.0, 26.0);
        if row.0.width() < size.x {
            row = RowLayout(
                widgets::next_row(ui, 32.0).shrink2(vec2(MARGIN, 0.0)).translate(Vec2::UP * 6.0),
            );
        }
        row.left(size, 6.0)
    };
    for parameter in &definition.parameters {
        let (rect, paint) =
            (chip(ui, &parameter.name, bold(BODY)), category_colors(Category::Variables));
        let name = tr!("parameter", name = &parameter.name, holds = parameter.slot.described());
        let response = widgets::control(ui, rect, &name, Sense::click_and_drag())
            .on_hover_cursor(CursorIcon::Grab)
            .on_hover_text(&name);
        ui.painter().rect(rect, 13.0, paint.fill, Stroke::new(1.0, paint.edge), StrokeKind::Inside);
        widgets::centered_text(ui.painter(), rect, &parameter.name, bold(BODY), LIGHT.ink);
        if TileDrag::has_begun(&response) {
            let (scope, tile) = (
                Scope::of_script(world, world[script.player].family, definition),
                Expr::Name(parameter.name.clone(), NameKind::Local),
            );
            editor.pick_up(TileDrag::new(
                editor,
                scope,
                script.player,
                Fragment::Value(tile),
                rect,
            ));
        } else if response.clicked() {
            settings::parameter_menu(editor, rect, script, parameter.name.clone());
        }
    }
    let notes = [
        definition.returns.map(|slot| (tr!("answers", holds = slot.described()), None)),
        (state.every > 1).then(|| (tr!("rate-every", count = state.every), Some(Rate::Every))),
        (state.fires_per_tick > 1)
            .then(|| (tr!("rate-fires", count = state.fires_per_tick), Some(Rate::Fires))),
    ];
    for (words, rate) in notes.into_iter().flatten() {
        let rect = chip(ui, &words, semibold(CAPTION));
        let response = widgets::control(ui, rect, &words, Sense::click());
        ui.painter().rect_filled(rect, 13.0, widgets::hover_fill(tokens.normal.fill, &response));
        widgets::centered_text(ui.painter(), rect, &words, semibold(CAPTION), tokens.normal.text);
        match rate {
            _ if !response.clicked() => {}
            Some(rate) => settings::ask_rate(editor, rect, script, rate),
            None => settings::answer_menu(editor, rect, script),
        }
    }
}
