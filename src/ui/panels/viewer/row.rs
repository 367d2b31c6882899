//! One tile of the viewer, with its `!` or its eye.

use egui::{CursorIcon, Pos2, Rect, Response, Sense, Stroke, StrokeKind, Ui, vec2};

use super::{inspect, readout};
use crate::edit::Fragment;
use crate::model::{Expr, Line, PlayerId, World};
use crate::present::layout::{Click, ItemKind, Layout};
use crate::present::palette::Offer;
use crate::present::tr;
use crate::simulator::Request;
use crate::syntax::Scope;
use crate::tiles::{Behaviour, Category};
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{FIELD_RADIUS, LIGHT, category_colors};
use crate::ui::kit::widgets::{self, RowLayout};
use crate::ui::panels::popover::{Choice, choose_with_help};
use crate::ui::panels::tiles::{self, TileDrag, TileLocation};
use crate::ui::panels::tour::TourTarget;
use crate::ui::panels::view::Editor;
use crate::ui::panels::{menus, scripts};

const TILE_LEFT: f32 = 57.0;

/// The width of a row that its tile must leave for the eye, the arrow and the live value.
pub(super) fn margins(world: &World, player: PlayerId, offer: &Offer) -> f32 {
    TILE_LEFT
        + match (offer.readout, offer.fragment.as_lines(&Scope::of_player(world, player))) {
            (None, _) => 8.0,
            (Some(_), None) => 72.0,
            (Some(_), Some(_)) => 94.0,
        }
}

pub(super) fn show(
    ui: &mut Ui,
    editor: &mut Editor<'_>,
    index: usize,
    offer: &Offer,
    layout: &Layout,
) {
    let first_height = layout.height.max(30.0);
    let needs_second_line = offer.readout.is_some()
        && layout.width + margins(editor.world(), editor.selected(), offer) > ui.available_width();
    let rect = widgets::next_row(ui, first_height + if needs_second_line { 30.0 } else { 0.0 });
    let tile = Rect::from_min_size(
        rect.min + vec2(TILE_LEFT, (first_height - layout.height) / 2.0),
        vec2(layout.width, layout.height),
    );
    let (side, sentence) =
        (rect.min + vec2(TILE_LEFT / 2.0, first_height / 2.0), layout.sentence());
    let scope = Scope::of_player(editor.world(), editor.selected());
    let owner = offer.owner(editor.world(), editor.selected());
    match &offer.fragment {
        Fragment::Lines(lines) if matches!(lines.as_slice(), [Line::Command(_)]) => {
            try_it(ui, editor, side, lines, sentence)
        }
        Fragment::Value(value) if offer.readout.is_some() || is_watchable(&scope, value) => {
            inspect::buttons(ui, editor, side, value, sentence)
        }
        _ => {}
    }

    tiles::paint(ui.painter(), tile.min, layout, None);
    let response =
        draggable(ui, editor, tile, sentence, &offer.fragment).on_hover_text(&offer.help);
    if response.clicked() {
        let is_by_key = ui.input(|input| !input.pointer.any_released());
        if is_by_key && offer.own.is_none() {
            scripts::add_at_cursor(editor, &offer.fragment);
        } else {
            open_menu(editor, tile, offer, sentence);
        }
    }
    if let Fragment::Lines(lines) = &offer.fragment
        && let [Line::Command(Expr::Call { callee, .. })] = lines.as_slice()
        && let Some(builtin) = scope.called_builtin(callee)
    {
        editor.mark(TourTarget::Offer(builtin.name), tile);
    }
    // The tile's slots can be set here, but a click on its words is a click on the tile.
    let settable = layout.items.iter().enumerate().filter(|(_, it)| {
        matches!(
            it.kind,
            ItemKind::Field(_) | ItemKind::Choice(_) | ItemKind::Swatch(_) | ItemKind::Hole(_)
        )
    });
    for (number, item) in settable.filter(|(_, it)| it.area.width < layout.width) {
        let (field, Some(click @ Click::Slot(_))) =
            (tiles::rect_of(item.area, tile.min), &item.click)
        else {
            continue;
        };
        if ui.interact(field, ui.scope_id().with(number), Sense::CLICK).clicked() {
            tiles::click(editor, &TileLocation::ViewerRow(index), click, field, None);
        }
    }

    if let Some(source) = offer.readout {
        let line = if needs_second_line { rect.with_min_y(rect.bottom() - 28.0) } else { rect };
        let mut row = RowLayout(
            line.with_min_x(if needs_second_line { line.left() + TILE_LEFT } else { tile.right() })
                .with_max_x(line.right() - 8.0),
        );
        let assignment = offer.fragment.as_lines(&scope);
        let room = row.0.width() - if assignment.is_some() { 30.0 } else { 6.0 };
        let present = readout::current_literal(editor.world(), owner, source);
        readout::show(ui, editor, &mut row, room, (owner, source), sentence, assignment.is_some());
        if let Some(mut lines) = assignment {
            if let ([Line::Assign { value, .. }], Some(now)) = (&mut lines[..], present) {
                *value = now;
            }
            let category = layout.items.iter().find_map(|it| it.kind.category());
            assignment_arrow(
                ui,
                editor,
                row.right([22.0, 26.0], 0.0),
                category.unwrap_or(Category::Variables),
                sentence,
                &Fragment::Lines(lines),
            );
        }
    }
}

/// The tile's help, and what can be done with it.
fn open_menu(editor: &mut Editor<'_>, anchor: Rect, offer: &Offer, sentence: &str) {
    let fragment = offer.fragment.clone();
    let add = move |editor: &mut Editor<'_>| scripts::add_at_cursor(editor, &fragment);
    let mut choices = vec![Choice::new(tr!("add-to-script"), add).icon(Icon::Plus)];
    choices.extend(inspect::choices(editor, anchor, offer, sentence));
    if let Some(name) = &offer.own {
        let owner = offer.owner(editor.world(), editor.selected());
        choices.extend(menus::member_choices(editor, anchor, owner, name));
    }
    choose_with_help(editor, anchor, offer.help.clone(), choices);
}

pub(super) fn is_watchable(scope: &Scope<'_>, value: &Expr) -> bool {
    let Expr::Call { callee, .. } = value else { return false };
    let is_about_the_stage =
        |category| matches!(category, Category::Motion | Category::Sensing | Category::Control);
    scope.called_builtin(callee).is_some_and(|it| {
        matches!(it.behaviour, Behaviour::Reporter(_)) && is_about_the_stage(it.category)
    })
}

fn draggable(
    ui: &Ui,
    editor: &mut Editor<'_>,
    rect: Rect,
    name: &str,
    fragment: &Fragment,
) -> Response {
    let response =
        widgets::control(ui, rect, name, Sense::click_and_drag()).on_hover_cursor(CursorIcon::Grab);
    if TileDrag::has_begun(&response) {
        let (world, player) = (editor.world(), editor.selected());
        editor.pick_up(TileDrag::new(
            editor,
            Scope::of_player(world, player),
            player,
            fragment.clone(),
            rect,
        ));
    }
    response
}

/// The arrow beside a value. Dragging or clicking it makes an assignment tile.
fn assignment_arrow(
    ui: &Ui,
    editor: &mut Editor<'_>,
    rect: Rect,
    category: Category,
    sentence: &str,
    assignment: &Fragment,
) {
    let (paint, name) = (category_colors(category), tr!("viewer-assign", tile = sentence));
    let response = draggable(ui, editor, rect.expand2(vec2(3.0, 1.0)), &name, assignment)
        .on_hover_text(tr!("viewer-assign-help"));
    ui.painter().rect(
        rect,
        FIELD_RADIUS,
        widgets::hover_fill(paint.fill, &response),
        Stroke::new(1.0, paint.edge),
        StrokeKind::Inside,
    );
    Icon::Assign.paint(ui.painter(), rect.center(), 14.0, LIGHT.ink);
    if response.clicked() {
        scripts::add_at_cursor(editor, assignment);
    }
}

/// Runs the command once when pressed, and again and again while held, once any wait is over.
fn try_it(ui: &Ui, editor: &mut Editor<'_>, center: Pos2, lines: &[Line], sentence: &str) {
    const FIRST_WAIT: f64 = 0.4;
    const LATER_WAIT: f64 = 0.08;
    let response = widgets::try_button(ui, center, &tr!("viewer-try", tile = sentence));
    let (now, next) = (ui.time(), ui.data(|data| data.get_temp::<f64>(response.id)));
    let is_held = response.is_pointer_button_down_on();
    let repeats = |next: f64| next <= now && !editor.world().has_waiting_lines();
    if (is_held && next.is_none_or(repeats)) || (response.clicked() && next.is_none()) {
        editor.send(Request::RunLines {
            player: editor.world()[editor.selected()].name.clone(),
            lines: lines.to_vec(),
        });
        ui.data_mut(|data| {
            data.insert_temp(
                response.id,
                now + if next.is_none() { FIRST_WAIT } else { LATER_WAIT },
            )
        });
    }
    match is_held {
        true => ui.request_repaint_after_secs(LATER_WAIT as f32),
        false => ui.data_mut(|data| data.remove::<f64>(response.id)),
    }
}
