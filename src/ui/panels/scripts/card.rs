//! One script: its header, any fault, and its tiles or its text.

use std::rc::Rc;
use std::sync::Arc;

use egui::{Align, Rect, ScrollArea, Sense, Shape, Stroke, StrokeKind, Ui, epaint::RectShape};

use super::cursor::Cursor;
use super::text::ScriptText;
use super::{body, header, text};
use crate::engine::FaultReport;
use crate::model::{Script, ScriptRef, Status};
use crate::present::layout::{Layout, lay_out_script};
use crate::present::{Language, say, tr};
use crate::syntax::{self, Finding};
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{PANEL_RADIUS, TICKING_EDGE, tokens};
use crate::ui::kit::widgets;
use crate::ui::panels::tiles::measure;
use crate::ui::panels::view::{Editor, ScriptKey};

/// The margin around a card's tiles.
pub(super) const MARGIN: f32 = 14.0;

#[derive(Default)]
pub(crate) struct ScriptCard {
    pub cursor: Cursor,
    /// `Some` while the script is shown as text.
    pub(super) text: Option<ScriptText>,
    cached_layout: Option<CachedLayout>,
    /// Likely mistakes, cached by the revisions of the names and of the undo history.
    advice: Option<((u64, u64), Vec<Finding>)>,
    /// A line that was revealed, and when.
    pub(super) highlight: Option<(usize, f64)>,
    /// Asks the card to take keyboard focus and scroll to its cursor.
    pub(super) wants_focus: bool,
}

struct CachedLayout {
    script: Arc<Script>,
    key: (u64, u32, u32, Language),
    layout: Rc<Layout>,
}

pub(super) fn show(ui: &mut Ui, editor: &mut Editor<'_>, script: ScriptRef) {
    let (world, tokens) = (editor.world(), tokens(ui));
    let (key, top) = (ScriptKey::of(world, script), ui.cursor().min);
    let backdrop = [ui.painter().add(Shape::Noop), ui.painter().add(Shape::Noop)];
    let revealed = editor.view.reveal.take_if(|(name, _)| *name == world.script_name(script));
    let card = editor.view.cards.entry(key.clone()).or_default();
    if let Some((_, line)) = &revealed {
        (card.highlight, card.wants_focus) = (line.map(|line| (line, ui.time())), true);
    }

    header::show(ui, editor, script);
    let fault = fault_in(editor, script);
    if let Some(fault) = fault {
        ui.add_space(10.0);
        let words = tr!("card-fault", line = fault.at.line, cause = say(&fault.cause));
        let banner = widgets::banner(ui, tokens.fault, Icon::Warning, &words, MARGIN);
        if widgets::control(ui, banner, &tr!("show-the-tile"), Sense::click())
            .on_hover_text(tr!("show-the-tile"))
            .clicked()
        {
            editor.reveal(world.script_name(script), Some(fault.at.line as usize));
        }
    }
    if editor.view.cards.get(&key).is_some_and(|card| card.text.is_some()) {
        text::show(ui, editor, script);
    } else {
        let (width, faulty_line) =
            (ui.available_width() - 2.0 * MARGIN, fault.map(|fault| fault.at.line as usize));
        let layout = layout(editor, script, width);
        let mut tiles = |ui: &mut Ui| body::show(ui, editor, script, &layout, top.y, faulty_line);
        if layout.width > width + MARGIN {
            ScrollArea::horizontal().auto_shrink([false, true]).show(ui, tiles);
        } else {
            tiles(ui);
        }
    }

    show_advice(ui, editor, script);

    let rect = Rect::from_min_max(top, egui::pos2(ui.max_rect().right(), ui.cursor().top()));
    let edge = match world.state(script).status {
        _ if fault.is_some() => Stroke::new(2.0, tokens.fault.text),
        Status::Ticking => Stroke::new(2.0, TICKING_EDGE),
        _ => Stroke::new(1.0, tokens.hairline),
    };
    ui.painter().set(backdrop[0], tokens.panel_shadow().as_shape(rect, PANEL_RADIUS));
    ui.painter().set(
        backdrop[1],
        RectShape::new(rect, PANEL_RADIUS, tokens.panel, edge, StrokeKind::Inside),
    );
    if matches!(revealed, Some((_, None))) && !ui.clip_rect().contains_rect(rect.shrink(2.0)) {
        ui.scroll_to_rect(rect.with_max_y(rect.top() + 48.0), Some(Align::TOP));
    }
}

fn show_advice(ui: &mut Ui, editor: &mut Editor<'_>, script: ScriptRef) {
    let (world, session) = (editor.world(), editor.session);
    let revisions = (session.names_revision(), session.history().revision());
    let advice = &mut editor.view.cards.entry(ScriptKey::of(world, script)).or_default().advice;
    advice.take_if(|(at, _)| *at != revisions);
    let (_, findings) = advice.get_or_insert_with(|| (revisions, syntax::advice(world, script)));
    if let Some(Finding { line, cause }) = findings.first() {
        widgets::banner(
            ui,
            tokens(ui).paused,
            Icon::Help,
            &tr!("card-fault", line = *line, cause = say(cause)),
            MARGIN,
        );
        ui.add_space(MARGIN);
    }
}

/// The latest fault in this script, on this player or else on a sibling.
pub(crate) fn fault_in<'a>(editor: &Editor<'a>, script: ScriptRef) -> Option<&'a FaultReport> {
    let (world, faults) = (editor.world(), &editor.session.journal().faults);
    let name = world.script_name(script);
    let is_sibling = |player: &str| {
        world.player_named(player).is_some_and(|it| world[it].family == world[script.player].family)
    };
    faults.get(&name).or_else(|| {
        faults
            .iter()
            .find(|(it, _)| it.script == name.script && is_sibling(&it.player))
            .map(|(_, fault)| fault)
    })
}

/// The cached layout of the script, without any tiles that are being dragged out of it.
fn layout(editor: &mut Editor<'_>, script: ScriptRef, width: f32) -> Rc<Layout> {
    let (world, context) = (editor.world(), editor.context);
    let origin = editor.view.tile_drag.as_ref().and_then(|drag| drag.origin.as_ref());
    let origin = origin
        .filter(|it| (it.family, it.script.script) == (world[script.player].family, script.script));
    let shown = origin
        .map_or(&world.family_of(script.player).scripts[script.script.index()], |it| &it.remainder)
        .clone();
    let key = (
        editor.session.names_revision(),
        width as u32,
        context.pixels_per_point().to_bits(),
        Language::current(),
    );
    let cached_layout =
        &mut editor.view.cards.entry(ScriptKey::of(world, script)).or_default().cached_layout;
    cached_layout.take_if(|cached| cached.key != key || !Arc::ptr_eq(&cached.script, &shown));
    let lay_out = || {
        let layout = lay_out_script(world, script.player, &shown, width, &measure(context)).into();
        CachedLayout { script: shown, key, layout }
    };
    cached_layout.get_or_insert_with(lay_out).layout.clone()
}
