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
        Outlook::Busy => {
            mention_unused_script(editor);
            give_way_to_play(editor);
        }
        Outlook::Finished => {
            mention_unused_script(editor);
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

/// Shows only the stage, and runs the project from its start.
pub(crate) fn present(editor: &mut Editor<'_>, _: Rect) {
    editor.commands.extend([Request::Reset.into(), Command::Present(true), Request::Run.into()]);
    if matches!(editor.session.outlook(), Outlook::Unscheduled) {
        editor.send(Command::Notice(tr!("present-nothing")));
    }
}

/// Offers to start any scripts that would not run, or else says what the project waits for.
fn explain(editor: &mut Editor<'_>, anchor: Rect, awaited: &[Awaited]) {
    let mut offers = Vec::from_iter(offer_go(editor));
    if awaited.iter().all(|it| matches!(it, Awaited::Drag(_))) {
        const MOST_NAMED: usize = 3;
        let startable = startable_scripts(editor);
        // Once one of them is set to run, Run has work to do and asks no more.
        if startable.len() > 1 {
            offers.extend(offers_to_start(editor, &startable));
        }
        let named = startable.into_iter().take(MOST_NAMED);
        offers.extend(named.flat_map(|script| offers_to_start(editor, &[script])));
    }
    if !offers.is_empty() {
        choose(editor, anchor, offers);
    } else if awaited.is_empty() {
        editor.send(Command::Notice(match editor.view.stage.is_presenting {
            true => tr!("present-nothing"),
            false => tr!("run-nothing"),
        }));
    } else {
        let sentences: Vec<_> = awaited.iter().map(|&it| waiting_for(editor, it)).collect();
        editor.send(Command::Notice(sentences.join(" ")));
    }
}

/// While other scripts run, a new one that was never started looks broken.
fn mention_unused_script(editor: &mut Editor<'_>) {
    let selected = editor.selected();
    if let Some(&script) = startable_scripts(editor).first().filter(|it| it.player == selected) {
        let name = script_label(&editor.world().script_name(script));
        editor.send(Command::Notice(tr!("run-unused-script", script = name.as_str())));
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

/// The scripts that nothing would ever run, the selected player's first.
fn startable_scripts(editor: &Editor<'_>) -> Vec<ScriptRef> {
    // Each is searched for in the whole project.
    const MOST: usize = 50;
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

fn offers_to_start(editor: &Editor<'_>, scripts: &[ScriptRef]) -> Vec<Choice> {
    let world = editor.world();
    let (ticking, opening) = match scripts {
        [script] => {
            let name = script_label(&world.script_name(*script));
            (
                tr!("run-offer-ticking", script = name.as_str()),
                tr!("run-offer-opening", script = name.as_str()),
            )
        }
        _ => (tr!("run-offer-all-ticking"), tr!("run-offer-all-opening")),
    };
    let offer = |label, status| {
        let keys: Vec<_> = scripts.iter().map(|&script| ScriptKey::of(world, script)).collect();
        Choice::new(label, move |editor| start(editor, &keys, status))
    };
    let (ticking, opening) = (offer(ticking, Status::Ticking), offer(opening, Status::Opening));
    // A start that was set later than the first tick has no opening.
    let has_opening = editor.document().start.tick == 0;
    let opening = has_opening.then(|| opening.icon(Icon::Flag));
    std::iter::once(ticking.icon(Icon::Clock)).chain(opening).collect()
}

fn start(editor: &mut Editor<'_>, keys: &[ScriptKey], status: Status) {
    let (world, id) = (editor.world(), editor.new_gesture());
    for script in keys.iter().filter_map(|key| key.find(world)) {
        let setting = scripts::set_state(world, script, |state| state.status = status);
        editor.attempt(setting.map(|gesture| gesture.part_of(Some(id))));
    }
    if status == Status::Opening && editor.session.run_position() != RunPosition::AtStart {
        editor.send(Request::Reset);
    }
    editor.send(Request::Run);
    give_way_to_play(editor);
}
