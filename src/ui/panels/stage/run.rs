//! What Run does. It begins a finished project again, and explains when nothing would happen.

use egui::Rect;

use super::Stage;
use super::halo_visibility::give_way_to_play;
use crate::edit::{UseTarget, scripts, uses};
use crate::model::{ScriptRef, Status};
use crate::present::tr;
use crate::present::why::script_label;
use crate::simulator::{Awaited, Outlook, Request, RunPosition};
use crate::ui::command::Command;
use crate::ui::kit::art::Icon;
use crate::ui::panels::popover::{Choice, choose};
use crate::ui::panels::transport::run_line;
use crate::ui::panels::view::{Editor, ScriptKey};

/// Any offer opens below `anchor`.
pub(crate) fn run_or_pause(editor: &mut Editor<'_>, anchor: Rect) {
    if editor.session.can_pause() {
        return editor.send(Request::Pause);
    }
    editor.context.memory_mut(|memory| memory.request_focus(Stage::id()));
    match editor.session.outlook() {
        Outlook::Busy => give_way_to_play(editor),
        Outlook::Finished => {
            editor.send(Request::Reset);
            give_way_to_play(editor);
        }
        Outlook::Awaiting(awaited) => {
            explain(editor, anchor, &awaited);
            give_way_to_play(editor);
        }
        Outlook::Unscheduled => explain(editor, anchor, &[]),
    }
    editor.send(Request::Run);
}

/// Offers to start any scripts that would not run, or else says what the project waits for.
fn explain(editor: &mut Editor<'_>, anchor: Rect, awaited: &[Awaited]) {
    let mut offers = Vec::from_iter(offer_go(editor));
    if awaited.iter().all(|it| matches!(it, Awaited::Drag(_))) {
        let startable = startable_scripts(editor).into_iter();
        offers.extend(startable.flat_map(|script| offers_to_start(editor, script)));
    }
    if !offers.is_empty() {
        choose(editor, anchor, offers);
    } else if awaited.is_empty() {
        editor.send(Command::Notice(tr!("run-nothing")));
    } else {
        let sentences: Vec<_> = awaited.iter().map(|&it| waiting_for(editor, it)).collect();
        editor.send(Command::Notice(sentences.join(" ")));
    }
}

fn waiting_for(editor: &Editor<'_>, awaited: Awaited) -> String {
    let world = editor.world();
    match awaited {
        Awaited::Answer => tr!("run-awaits-answer"),
        Awaited::Key => tr!("run-awaits-key"),
        Awaited::Drag(player) => tr!("run-awaits-drag", name = &world[player].name),
        Awaited::Pointer(script) => match world.state(script).status {
            Status::MouseEnter | Status::MouseLeave => {
                tr!("run-awaits-pointer", name = &world[script.player].name)
            }
            _ => tr!("run-awaits-click", name = &world[script.player].name),
        },
    }
}

fn offer_go(editor: &Editor<'_>) -> Option<Choice> {
    let go = Choice::new(tr!("offer-go"), |editor| run_line(editor, "$go()"));
    let is_any_paused = !editor.world().scripts_with(Status::Paused).is_empty();
    is_any_paused.then(|| go.icon(Icon::Play).detail(tr!("offer-go-why")))
}

/// A few scripts that nothing would ever run, the selected player's first.
fn startable_scripts(editor: &Editor<'_>) -> Vec<ScriptRef> {
    const MOST: usize = 3;
    if editor.view.stage.is_presenting {
        return Vec::new();
    }
    let (world, selected) = (editor.world(), editor.selected());
    let others = world.definitions().families().filter(|(id, _)| *id != world[selected].family);
    let players = others.filter_map(|(id, _)| world.members(id).first().copied());
    let is_startable = |script: &ScriptRef| {
        let (definition, player) = (world.script(*script), &world[script.player]);
        world.state(*script).status == Status::Normal
            && !player.is_erased()
            && definition.parameters.is_empty()
            && !definition.tiles.is_empty()
            && uses(world, &UseTarget::Own(player.family, definition.name.clone()))
                .iter()
                .all(|usage| usage.place.as_ref().is_some_and(|(it, _)| *it == definition.name))
    };
    let scripts = std::iter::once(selected).chain(players).flat_map(|id| world.scripts_of(id));
    scripts.filter(is_startable).take(MOST).collect()
}

fn offers_to_start(editor: &Editor<'_>, script: ScriptRef) -> Vec<Choice> {
    let name = script_label(&editor.world().script_name(script));
    let offer = |label, status| {
        let key = ScriptKey::of(editor.world(), script);
        Choice::new(label, move |editor| start(editor, &key, status))
    };
    let ticking = offer(tr!("run-offer-ticking", script = name.as_str()), Status::Ticking);
    let opening = offer(tr!("run-offer-opening", script = name.as_str()), Status::Opening);
    // A start that was set later than the first tick has no opening.
    let has_opening = editor.document().start.tick == 0;
    let opening = has_opening.then(|| opening.icon(Icon::Flag));
    std::iter::once(ticking.icon(Icon::Clock)).chain(opening).collect()
}

fn start(editor: &mut Editor<'_>, key: &ScriptKey, status: Status) {
    let Some(script) = key.find(editor.world()) else { return };
    editor.attempt(scripts::set_state(editor.world(), script, |state| state.status = status));
    if status == Status::Opening && editor.session.run_position() != RunPosition::AtStart {
        editor.send(Request::Reset);
    }
    editor.send(Request::Run);
    give_way_to_play(editor);
}
