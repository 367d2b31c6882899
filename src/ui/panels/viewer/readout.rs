//! A property's or a variable's present value, editable in place.

use std::rc::Rc;

use egui::{Align2, Color32, Rect, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::base::Name;
use crate::edit::{literal_of, names, players, portable_value_of};
use crate::model::{Expr, PlayerId, Slot, Type, Value, World};
use crate::present::palette::Readout;
use crate::present::tr;
use crate::present::value_text::live_text;
use crate::present::wording::{choice_label, setting_of};
use crate::tiles;
use crate::ui::kit::tokens::{CHIP, FIELD_RADIUS, color32, semibold, tokens};
use crate::ui::kit::widgets::{self, RowLayout};
use crate::ui::panels::popover::{Setter, ValueRequest, pick_value, scrub};
use crate::ui::panels::tiles::paint_switch;
use crate::ui::panels::view::Editor;

/// Takes its rectangle from the right of `row`, and at most `room` of it.
pub(super) fn show(
    ui: &Ui,
    editor: &mut Editor<'_>,
    row: &mut RowLayout,
    room: f32,
    (me, source): (PlayerId, Readout),
    sentence: &str,
    is_writable: bool,
) {
    let (world, tokens) = (editor.world(), tokens(ui));
    let Some(value) = read(world, me, source) else { return };
    let choices = if let Readout::Property(id) = source { tiles::get(id).choices } else { &[] };
    let text = choice_label(choices, &live_text(world, &value));
    let margins = if matches!(value, Value::Number(_)) { 24.0 } else { 16.0 };
    let width = match value {
        Value::Boolean(_) | Value::Color(_) => 58.0,
        _ => {
            (widgets::text_width(ui.painter(), &text, semibold(CHIP)) + margins).min(room).max(58.0)
        }
    };
    let rect = row.right([width, 26.0], 3.0);
    let sense = match value {
        _ if !is_writable => Sense::hover(),
        Value::Number(_) => Sense::click_and_drag(),
        _ => Sense::click(),
    };
    let name = tr!("viewer-value", tile = sentence);
    let response = widgets::control(ui, rect, &name, sense);
    response.widget_info(|| WidgetInfo {
        current_text_value: Some(text.clone()),
        ..WidgetInfo::labeled(egui::Role::Button, is_writable, &name)
    });

    let painter = ui.painter();
    let (fill, edge) = if is_writable {
        (tokens.field, tokens.field_edge)
    } else {
        (tokens.normal.fill, Color32::TRANSPARENT)
    };
    match value {
        Value::Boolean(is_on) if is_writable => paint_switch(painter, rect, is_on, &text),
        _ => _ = painter.rect(rect, FIELD_RADIUS, fill, Stroke::new(1.0, edge), StrokeKind::Inside),
    }
    let arrows = rect.with_max_x(rect.left() + 17.0);
    match value {
        Value::Boolean(_) if is_writable => {}
        Value::Color(it) => _ = painter.rect_filled(rect.shrink(4.0), 4.0, color32(it)),
        _ => {
            let galley = widgets::truncated_line(
                painter,
                &[(&text, semibold(CHIP), tokens.ink)],
                rect.width() - margins + 4.0,
            );
            widgets::place(painter, rect.shrink2(vec2(6.0, 0.0)), Align2::RIGHT_CENTER, galley);
        }
    }
    if !is_writable {
        return;
    }
    let set = setter(world[me].name.clone(), source);
    if let Value::Number(n) = value {
        paint_arrows(ui, arrows);
        if response.dragged() || response.drag_stopped() {
            return scrub(editor, &response, n, &set);
        }
        if let Some(at) =
            response.interact_pointer_pos().filter(|at| response.clicked() && arrows.contains(*at))
        {
            return set(
                editor,
                Expr::Number(n + if at.y < arrows.center().y { 1.0 } else { -1.0 }),
                None,
            );
        }
    }
    if response.clicked() {
        let (wanted, current) = (value.type_of(), literal_of(&world.export(&value)));
        pick_value(
            editor,
            ValueRequest {
                anchor: rect,
                me,
                current,
                wanted,
                slot: Slot::Of(wanted),
                choices,
                locals: None,
                typed: None,
                set,
            },
        );
    }
}

/// Opens the entry field for a number shown elsewhere. `None` if the value is not a number.
pub(crate) fn type_number(
    editor: &mut Editor<'_>,
    anchor: Rect,
    me: PlayerId,
    source: Readout,
) -> Option<()> {
    let current = Expr::Number(read(editor.world(), me, source)?.as_number().ok()?);
    let (wanted, slot, set) =
        (Type::Number, Slot::NUMBER, setter(editor.world()[me].name.clone(), source));
    let (choices, locals, typed) = (&[][..], None, None);
    pick_value(
        editor,
        ValueRequest { anchor, me, current, wanted, slot, choices, locals, typed, set },
    );
    Some(())
}

fn read(world: &World, me: PlayerId, source: Readout) -> Option<Value> {
    match source {
        Readout::Variable(id) => world[me].variables.get(id.index()).cloned(),
        Readout::Property(id) => tiles::get(id).property()?.value(world, me).ok(),
    }
}

/// The current number, colour or picture as a literal, for a new assignment tile to start with.
pub(super) fn current_literal(world: &World, me: PlayerId, source: Readout) -> Option<Expr> {
    match read(world, me, source)? {
        Value::Number(n) => Some(Expr::Number(
            Some((n * 100.0).round() / 100.0).filter(|it| it.is_finite()).unwrap_or(n) + 0.0,
        )),
        value @ (Value::Color(_) | Value::Picture(_)) => Some(literal_of(&world.export(&value))),
        _ => None,
    }
}

fn paint_arrows(ui: &Ui, rect: Rect) {
    for direction in [-1.0, 1.0] {
        let base = rect.center() + vec2(1.0, 2.0 * direction);
        let corners = vec![
            base + vec2(3.5 * direction, 0.0),
            base + vec2(0.0, 4.5 * direction),
            base - vec2(3.5 * direction, 0.0),
        ];
        ui.painter().add(Shape::convex_polygon(corners, tokens(ui).muted, Stroke::NONE));
    }
}

fn setter(player: Name, source: Readout) -> Setter {
    Rc::new(move |editor, value, gesture_id| {
        let world = editor.world();
        let (Some(me), Some(value)) =
            (world.player_named(&player), portable_value_of(&value, &player))
        else {
            return;
        };
        let gesture = match source {
            Readout::Variable(id) => names::set_variable(world, me, id, value),
            Readout::Property(id) => {
                let name = tiles::get(id).name;
                players::set(world, me, setting_of(&player, name), &[(id, value)])
            }
        };
        editor.perform(gesture.part_of(gesture_id));
    })
}
