//! Typing or picking a value, for a slot of a tile or for a live value in the viewer.

use std::rc::Rc;

use egui::{Key, Modifiers, Rect, Response, Ui};

use super::color_picker::pick_color;
use super::{Choice, Flow, Placement, PopoverState, TextEntry, ask_text, choose};
use crate::base::{Message, Name, TypedNumber, message, number, typed_number};
use crate::edit::{GestureId, literal_of};
use crate::model::{Binding, Expr, NameKind, Operator, PlayerId, PortableValue, Slot, Type};
use crate::present::layout::operator_key;
use crate::present::tr;
use crate::present::wording::{choice_label, word_for};
use crate::simulator::Request;
use crate::syntax::{self, Scope};
use crate::ui::kit::art::Icon;
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};
use crate::ui::panels::tiles::TileDrag;
use crate::ui::panels::view::Editor;

/// Stores a picked value. Calls with the same id are one gesture.
pub(crate) type Setter = Rc<dyn Fn(&mut Editor<'_>, Expr, Option<GestureId>)>;

/// What [`pick_value`] asks the user for.
pub(crate) struct ValueRequest {
    pub anchor: Rect,
    pub me: PlayerId,
    pub current: Expr,
    /// The type to pick a value of.
    pub wanted: Type,
    pub slot: Slot,
    pub choices: &'static [&'static str],
    /// The local names in scope, or `None` where only a literal is allowed.
    pub locals: Option<Vec<Name>>,
    /// What the user typed to open the picker.
    pub typed: Option<String>,
    pub set: Setter,
}

/// No menu lists more players than this. The others can be dragged from their halos.
const MOST_PLAYERS: usize = 200;

pub(crate) fn pick_value(editor: &mut Editor<'_>, request: ValueRequest) {
    let (world, anchor, me, current) =
        (editor.world(), request.anchor, request.me, &request.current);
    let option = |label: String, value: Expr| {
        let (set, is_current) = (request.set.clone(), value == *current);
        Choice::new(label, move |editor| set(editor, value.clone(), None)).current(is_current)
    };
    let player = |id: PlayerId| {
        if id == me { Expr::Me } else { Expr::Name(world[id].name.clone(), NameKind::Player) }
    };
    let choices = match (request.wanted, current) {
        (Type::Boolean, _) => {
            return (request.set)(editor, Expr::Boolean(*current != Expr::Boolean(true)), None);
        }
        (Type::Color, Expr::Color(color)) => {
            return pick_color(editor, anchor, *color, request.set);
        }
        (Type::Text, _) if !request.choices.is_empty() => request
            .choices
            .iter()
            .map(|&word| option(choice_label(request.choices, word), Expr::Text(word.to_owned())))
            .collect(),
        (Type::Player, _) => {
            let name = &world[me].name;
            let has_siblings =
                world.members(world[me].family).len() > 1 && request.locals.is_some();
            let mut choices = vec![option(name.to_string(), Expr::Me).with_portrait(name.clone())];
            if has_siblings {
                let fixed = Expr::Name(name.clone(), NameKind::Player);
                choices = vec![
                    option(tr!("choice-each-sibling"), Expr::Me),
                    option(tr!("choice-always", name = name), fixed),
                ];
            }
            let others = world.all_players().iter().filter(|&&id| id != me).take(MOST_PLAYERS);
            choices.extend(others.map(|&id| {
                option(world[id].name.to_string(), player(id)).with_portrait(world[id].name.clone())
            }));
            choices.push(option(tr!("value-nobody"), Expr::Nobody).after_separator());
            choices
        }
        (Type::Script, _) => {
            let is_first = |&&id: &&PlayerId| {
                world[id].family != world[me].family && world.members(world[id].family)[0] == id
            };
            let players = std::iter::once(&me)
                .chain(world.all_players().iter().filter(is_first).take(MOST_PLAYERS));
            let scripts = players.flat_map(|&id| world.scripts_of(id)).map(|script| {
                let name = world.script_name(script);
                option(
                    format!("{} {}", name.player, name.script),
                    Expr::member(player(script.player), name.script, Binding::Own),
                )
            });
            scripts.collect()
        }
        (Type::Picture, _) => {
            let names = world.definitions().pictures.keys();
            names
                .map(|name| {
                    option(
                        name.to_string(),
                        literal_of(&PortableValue::Picture(Some(name.clone()))),
                    )
                })
                .collect()
        }
        (Type::Text, Expr::Text(text)) => {
            let entry = TextEntry::new(tr!("entry-text"), text).typing(request.typed.as_deref());
            let takes_numbers = request.slot.takes(Type::Number);
            return ask_text(editor, anchor, entry, move |editor, text| {
                let number = number::parse(text).filter(|_| takes_numbers).map(Expr::Number);
                (request.set)(editor, number.unwrap_or_else(|| Expr::Text(text.to_owned())), None);
                Ok(())
            });
        }
        _ => return type_value(editor, request),
    };
    match choices.is_empty() {
        true => editor.refuse(&message!("choice-none", wanted = request.wanted.described())),
        false => choose(editor, anchor, choices),
    }
}

fn type_value(editor: &mut Editor<'_>, request: ValueRequest) {
    let (anchor, width) =
        (request.anchor, if request.wanted == Type::Number { 222.0 } else { 320.0 });
    let mut field = ValueField::new(editor, request);
    let body = move |ui: &mut Ui, editor: &mut Editor<'_>, state| {
        ui.set_width(width);
        field.show(ui, editor, state, |_, read| read)
    };
    editor.open(anchor, Placement::Over, Box::new(body));
}

/// A field for a number or a list. A number can be nudged, or extended with an operator.
pub(super) struct ValueField {
    request: ValueRequest,
    me: Name,
    gesture: GestureId,
    entry: TextEntry,
    /// Kept between nudges, or 0.9 would go to 1 and then to 2.
    per_unit: Option<f64>,
}

impl ValueField {
    pub(super) fn new(editor: &mut Editor<'_>, request: ValueRequest) -> Self {
        let (world, gesture) = (editor.world(), editor.new_gesture());
        let text = syntax::write_value(&Scope::of_player(world, request.me), &request.current);
        let entry = TextEntry::new(tr!("entry-value"), &text).typing(request.typed.as_deref());
        Self { me: world[request.me].name.clone(), request, gesture, entry, per_unit: None }
    }

    pub(super) fn text(&self) -> &str {
        &self.entry.text
    }

    /// Shows the current value in other words, unless the user began by typing.
    pub(super) fn reword(&mut self, text: &str) {
        self.entry = TextEntry::new(tr!("entry-value"), text).typing(self.request.typed.as_deref());
    }

    /// Stores a value that was picked beside the field, and shows it as `text`.
    pub(super) fn pick(&mut self, editor: &mut Editor<'_>, value: Expr, text: &str) {
        self.entry = TextEntry::new(tr!("entry-value"), text);
        (self.request.set)(editor, value, Some(self.gesture));
    }

    /// `interpret` is given what was typed and its reading as script text, and has the last word.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        editor: &mut Editor<'_>,
        state: PopoverState,
        interpret: fn(&str, Result<Expr, Message>) -> Result<Expr, Message>,
    ) -> Flow {
        let (gesture, Self { request, me, entry, per_unit, .. }) = (self.gesture, self);
        let mut nudge = ui.input_mut(|input| {
            let mut presses = |key| input.count_and_consume_key(Modifiers::NONE, key) as f64;
            presses(Key::ArrowUp) - presses(Key::ArrowDown)
        });
        let flow = entry.show(ui, editor, state, |editor, text| {
            let value = interpret(text, read_typed(editor, me, request, text))?;
            (request.set)(editor, value, Some(gesture));
            Ok(())
        });
        let number = typed_number(&entry.text);
        // Where only a number fits, the row of buttons stays while one is being typed.
        let has_buttons = request.wanted == Type::Number
            && !(request.slot.takes(Type::Text) && matches!(number, TypedNumber::NotANumber));
        let mut row = RowLayout(widgets::next_row(ui, if has_buttons { 32.0 } else { 0.0 }));
        let chosen = match number {
            TypedNumber::Either { grouped, decimal } => {
                let mut button = |n| {
                    Button::new(&number::exact(n))
                        .emphasis(Emphasis::Soft)
                        .left_in(ui, &mut row, 32.0)
                        .clicked()
                };
                [grouped, decimal].into_iter().filter(|&n| button(n)).last().map(Expr::Number)
            }
            TypedNumber::Is(n) if request.wanted == Type::Number => {
                for (icon, name, step) in
                    [(Icon::Up, tr!("nudge-up"), 1.0), (Icon::Down, tr!("nudge-down"), -1.0)]
                {
                    let button = Button::icon_only(icon, &name).emphasis(Emphasis::Outline);
                    nudge += if button.left_in(ui, &mut row, 32.0).clicked() { step } else { 0.0 };
                }
                if nudge != 0.0 {
                    per_unit.take_if(|_| entry.text != entry.committed);
                    let nudged = nudged(n, nudge, *per_unit.get_or_insert(steps_per_unit(n)));
                    (entry.text, entry.committed) = (number::exact(nudged), number::exact(nudged));
                    (request.set)(editor, Expr::Number(nudged), Some(gesture));
                }
                request.locals.as_ref().and_then(|_| operator_buttons(ui, &mut row, n))
            }
            _ => None,
        };
        let Some(value) = chosen else { return flow };
        (request.set)(editor, value, Some(gesture));
        Flow::Close
    }
}

/// Shows a button for each operator, and returns `n <operator> 1` for the one clicked.
fn operator_buttons(ui: &Ui, row: &mut RowLayout, n: f64) -> Option<Expr> {
    let mut is_clicked = |operator| {
        let sign = word_for("operator", operator_key(operator));
        let name = tr!("grow-number", operator = sign.as_str());
        let button = Button::new(&sign).named(&name).text_size(16.0).emphasis(Emphasis::Soft);
        button.at(ui, row.left([32.0, 32.0], 6.0)).on_hover_text(&name).clicked()
    };
    let operators = [Operator::Add, Operator::Subtract, Operator::Multiply, Operator::Divide];
    let operator = operators.into_iter().filter(|&operator| is_clicked(operator)).last()?;
    Some(Expr::binary(Expr::Number(n), operator, Expr::Number(1.0)))
}

fn read_typed(
    editor: &Editor<'_>,
    me: &Name,
    request: &ValueRequest,
    text: &str,
) -> Result<Expr, Message> {
    let mut scope = Scope::of_player(editor.world(), editor.world().require_player(me)?);
    for name in request.locals.iter().flatten() {
        scope.declare(name, Slot::Any);
    }
    let value = match typed_number(text) {
        TypedNumber::Is(n) => Ok(Expr::Number(n)),
        TypedNumber::Either { grouped, decimal } => {
            return Err(message!("number-either", grouped = grouped, decimal = decimal));
        }
        TypedNumber::NotANumber => syntax::read_value(&scope, text),
    };
    let value = value.and_then(|value| scope.misfit(&value, request.slot).map_or(Ok(value), Err));
    let is_plain = |value: &Expr| {
        request.locals.is_some() || crate::edit::portable_value_of(value, me).is_some()
    };
    match value {
        Ok(value) if is_plain(&value) => Ok(value),
        _ if matches!(request.slot, Slot::Any | Slot::NumberOrText) && !text.trim().is_empty() => {
            Ok(Expr::Text(text.to_owned()))
        }
        Err(cause) if request.wanted != Type::Number => Err(cause),
        _ => Err(message!("entry-is-not", text = text, wanted = request.wanted.described())),
    }
}

/// A number is nudged in steps of its last digit, down to hundredths.
fn steps_per_unit(n: f64) -> f64 {
    [1.0, 10.0].into_iter().find(|&steps| number::as_whole(n * steps).is_some()).unwrap_or(100.0)
}

fn nudged(n: f64, steps: f64, per_unit: f64) -> f64 {
    Some(((n * per_unit).round() + steps) / per_unit)
        .filter(|result| result.is_finite() && steps != 0.0)
        .unwrap_or(n)
}

/// Increases a number as it is dragged up or to the right. Escape reverts the change.
pub(crate) fn scrub(editor: &mut Editor<'_>, response: &Response, current: f64, set: &Setter) {
    const POINTS_PER_STEP: f32 = 5.0;
    let (id, context) = (response.id.with("scrub"), editor.context);
    if response.drag_started() {
        context.data_mut(|data| data.insert_temp(id, current));
    }
    let gesture = editor.drag_gesture(response);
    if response.drag_stopped() && context.input(|input| input.key_pressed(Key::Escape)) {
        editor.send(Request::Abort(gesture));
    } else if TileDrag::has_begun(response)
        && let Some(moved) = response.total_drag_delta()
        && let Some(start) = context.data(|data| data.get_temp::<f64>(id))
    {
        context.set_cursor_icon(egui::CursorIcon::ResizeVertical);
        let steps = ((moved.x - moved.y) / POINTS_PER_STEP).round();
        let scrubbed = nudged(start, steps.into(), steps_per_unit(start));
        if scrubbed != current {
            set(editor, Expr::Number(scrubbed), Some(gesture));
        }
    }
}
