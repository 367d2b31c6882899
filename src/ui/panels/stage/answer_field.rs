//! The field in which the user types a line, for an `ask` or the `answered` scripts.

use egui::{Event, Id, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::Stage;
use crate::model::{Input, PlayerId, Status, Text};
use crate::present::tr;
use crate::simulator::{ClockState, Request};
use crate::ui::command::Command;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{PANEL_RADIUS, semibold, tokens};
use crate::ui::kit::{keys, widgets};
use crate::ui::panels::view::Editor;

impl Stage {
    /// Empties the field, so that a half-typed answer does not reach another run's question.
    pub(crate) fn forget_answer(&mut self) {
        (self.answer, self.asker) = (String::new(), None);
    }
}

/// Shows the field, but only while some script waits for a line. Returns the part of the stage
/// above the field and its question.
pub(super) fn show(ui: &mut Ui, editor: &mut Editor<'_>, stage: Rect) -> Rect {
    let question = editor.world().first_question();
    let asker = question.map(|(asker, _)| asker);
    let is_new = std::mem::replace(&mut editor.view.stage.asker, asker) != asker && asker.is_some();
    if question.is_none() && !is_awaited(editor) {
        return stage;
    }
    let id = Id::unique("answer");
    if is_free(ui, editor) && (is_new || starts_typing(ui, editor)) {
        ui.memory_mut(|memory| memory.request_focus(id));
        widgets::select_in_field(ui, id, &editor.view.stage.answer, false);
    }
    let is_entered = keys::is_entered(ui, id);
    let rect = Rect::from_min_max(
        stage.left_bottom() + vec2(48.0, -42.0),
        stage.right_bottom() - vec2(10.0, 8.0),
    );
    let topmost = match question.filter(|(_, question)| !question.is_empty()) {
        Some((_, question)) => show_question(ui, question, rect, stage),
        None => rect,
    };
    let answer = &mut editor.view.stage.answer;
    widgets::text_field(ui, rect, id, answer, &tr!("stage-answer"), Some(Icon::Right));
    if is_entered {
        // A paused clock would leave the question up, as if the answer had been lost.
        let go_on = match editor.session.clock().state {
            ClockState::Paused if question.is_some() => Request::Step,
            _ => Request::Wake,
        };
        match Text::new(std::mem::take(answer)) {
            Ok(line) => editor.commands.extend([
                Command::Session(Request::Input(Input::Line(line))),
                Command::Session(go_on),
            ]),
            Err(too_long) => editor.refuse(&too_long.cause),
        }
    }
    stage.with_max_y(topmost.top().max(stage.top()))
}

/// Shows a card above the field, and returns its bounds.
fn show_question(ui: &Ui, question: &str, field: Rect, stage: Rect) -> Rect {
    let (tokens, padding) = (tokens(ui), vec2(14.0, 8.0));
    let font = semibold((stage.width() / 36.0).clamp(16.0, 28.0));
    let words =
        ui.painter().layout(question.to_owned(), font, tokens.ink, field.width() - 2.0 * padding.x);
    let size = words.size() + 2.0 * padding;
    let card = Rect::from_min_size(pos2(field.left(), field.top() - 6.0 - size.y), size);
    let painter = ui.painter().with_clip_rect(stage);
    painter.rect(
        card,
        PANEL_RADIUS,
        tokens.panel,
        Stroke::new(2.0, tokens.accent),
        StrokeKind::Inside,
    );
    painter.galley(card.min + padding, words, tokens.ink);
    let response = ui.interact(card, Id::unique("question"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, question));
    widgets::announce(&response);
    card
}

/// Whether an `answered` script waits for a line. This runs every frame, so it samples a large family.
fn is_awaited(editor: &Editor<'_>) -> bool {
    const SAMPLED_PER_FAMILY: usize = 1_000;
    let world = editor.world();
    let on_stage = |&id: &PlayerId| !world[id].is_erased();
    let families = world.definitions().families().map(|(id, _)| world.members(id));
    let early = families
        .flat_map(|members| members.iter().copied().filter(on_stage).take(SAMPLED_PER_FAMILY));
    let players = early.chain(Some(editor.selected()).filter(on_stage));
    !world.scripts_among(players, Status::Answered).is_empty()
}

/// Letters that are typed at the stage belong in the field, unless a script may be reading keys and
/// nothing has been asked.
fn starts_typing(ui: &Ui, editor: &Editor<'_>) -> bool {
    let is_word =
        |event: &Event| matches!(event, Event::Text(text) if text.contains(char::is_alphanumeric));
    let world = editor.world();
    ui.input(|input| input.events.iter().any(is_word))
        && (world.first_question().is_some()
            || (world.tickers().next().is_none() && world.scripts_with(Status::KeyDown).is_empty()))
}

/// Whether the field may take the keyboard: nobody is typing or choosing elsewhere.
fn is_free(ui: &Ui, editor: &Editor<'_>) -> bool {
    editor.view.popover.is_none()
        && ui.memory(|memory| {
            memory.focused().is_none_or(|id| id == Stage::id())
                && memory.top_modal_layer().is_none()
        })
}
