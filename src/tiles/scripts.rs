//! Asking the scheduler, and calling a script on many players.

use super::tile::DONE;
use super::{ActionContext, Budget, Category::Control, Referent, Tile};
use crate::base::{Name, limits, message};
use crate::model::{Kind, Outcome, PlayerId, Request, ScriptRef, Slot, Status, Value, World};

const SCRIPT: &[(Slot, &str)] = &[(Slot::SCRIPT, "?")];
const SCRIPT_NAME: &[(Slot, &str)] = &[(Slot::TEXT, "\"hello\"")];

pub(super) const TILES: &[Tile] = &[
    Control.command("start_script", SCRIPT, |cx, args| {
        cx.request(&[Request::Start(schedulable(cx.world, &args[0])?)]).and(DONE)
    }),
    Control.command("stop_script", SCRIPT, |cx, args| {
        cx.request(&[Request::Stop(script_in(cx.world, &args[0])?)]).and(DONE)
    }),
    Control.command("pause_script", SCRIPT, |cx, args| {
        cx.request(&[Request::Pause(schedulable(cx.world, &args[0])?)]).and(DONE)
    }),
    Control.command("do", SCRIPT, |cx, args| {
        cx.request(&[next_tick(schedulable(cx.world, &args[0])?)]).and(DONE)
    }),
    Control.command("do_after", &[(Slot::SCRIPT, "?"), (Slot::NUMBER, "30")], |cx, args| {
        let (script, after) = (schedulable(cx.world, &args[0])?, args[1].as_whole()?);
        if after < 1.0 || after > limits::LAST_TICK.saturating_sub(cx.world.tick) as f64 {
            return Err(message!("fault-delay", ticks = after).into());
        }
        cx.request(&[Request::Do { script, after: after as u64 }]).and(DONE)
    }),
    Control.command("pause_everything", &[], |cx, _| {
        cx.request(&[Request::PauseEverything]).and(DONE)
    }),
    Control.command("go", &[], |cx, _| cx.request(&[Request::Go]).and(DONE)),
    Control.command("start_again", &[], |cx, _| cx.request(&[Request::StartAgain]).and(DONE)),
    Control.command("stop_other_scripts", &[], stop_other_scripts).offered_to(|_| true),
    Control.command("start_all", SCRIPT, |cx, args| {
        request_all(cx, schedulable(cx.world, &args[0])?, Request::Start)
    }),
    Control.command("stop_all", SCRIPT, |cx, args| {
        request_all(cx, script_in(cx.world, &args[0])?, Request::Stop)
    }),
    Control.command("pause_all", SCRIPT, |cx, args| {
        request_all(cx, schedulable(cx.world, &args[0])?, Request::Pause)
    }),
    Control.calls("tell_siblings", SCRIPT, |cx, args| {
        let told = schedulable(cx.world, &args[0])?;
        calls(on_siblings(cx.world, cx.budget, told)?.filter(|script| *script != told))
    }),
    Control.calls("tell_all", SCRIPT, |cx, args| {
        calls(on_siblings(cx.world, cx.budget, schedulable(cx.world, &args[0])?)?)
    }),
    Control
        .calls("tell_contents", SCRIPT_NAME, |cx, args| {
            cx.budget.work(3 * cx.player().item_count() + args[0].work())?;
            calls(named(cx.world, cx.world.contents(cx.me), &args[0])?.into_iter())
        })
        .offered_to(Kind::is_playfield)
        .naming(Referent::Script),
    Control
        .command("broadcast", SCRIPT_NAME, |cx, args| {
            cx.budget.work(2 * cx.world.all_players().len() + args[0].work())?;
            let scripts = named(cx.world, cx.world.on_stage(), &args[0])?;
            cx.request(&scripts.into_iter().map(next_tick).collect::<Vec<_>>()).and(DONE)
        })
        .naming(Referent::Script),
    Control
        .reporter("status", SCRIPT, Slot::TEXT, |cx, args| {
            Value::text(cx.world.state(script_in(cx.world, &args[0])?).status.word())
        })
        .naming(Referent::Status),
];

pub(super) fn next_tick(script: ScriptRef) -> Request {
    Request::Do { script, after: 1 }
}

fn stop_other_scripts(cx: &mut ActionContext<'_>, _: &[Value]) -> Outcome<Option<Value>> {
    cx.budget.work(cx.world.scripts_of(cx.me).count())?;
    let others = cx.world.scripts_of(cx.me).filter(|&script| Some(script) != cx.effects.run);
    let request = |script| match (cx.world.state(script).status, cx.world.is_waiting(script)) {
        (Status::Ticking, _) | (Status::Normal | Status::Paused, true) => {
            Some(Request::Stop(script))
        }
        (_, is_waiting) => is_waiting.then_some(Request::StopWaiting(script)),
    };
    let requests: Vec<_> = others.filter_map(request).collect();
    cx.request(&requests).and(DONE)
}

fn script_in(world: &World, value: &Value) -> Outcome<ScriptRef> {
    let script = value.as_script()?;
    if world.script(script).is_deleted {
        Err(message!("fault-no-script").into())
    } else {
        Ok(script)
    }
}

/// A script that can be run with no arguments.
fn schedulable(world: &World, value: &Value) -> Outcome<ScriptRef> {
    let script = script_in(world, value)?;
    match world.script(script) {
        definition if definition.parameters.is_empty() => Ok(script),
        definition => Err(message!("fault-has-parameters", name = &definition.name).into()),
    }
}

fn on_siblings<'w>(
    world: &'w World,
    budget: &mut Budget,
    script: ScriptRef,
) -> Outcome<impl Iterator<Item = ScriptRef> + use<'w>> {
    budget.work(world.members(world[script.player].family).len())?;
    Ok(world.siblings(script.player).map(move |player| ScriptRef { player, ..script }))
}

fn request_all(
    cx: &mut ActionContext<'_>,
    script: ScriptRef,
    request: fn(ScriptRef) -> Request,
) -> Outcome<Option<Value>> {
    let requests: Vec<_> = on_siblings(cx.world, cx.budget, script)?.map(request).collect();
    cx.request(&requests).and(DONE)
}

/// The script of that name, with no parameters, of each player that has one.
fn named(
    world: &World,
    players: impl Iterator<Item = PlayerId>,
    name: &Value,
) -> Outcome<Vec<ScriptRef>> {
    let name = Name::new(name.as_text()?);
    let find =
        |player| Some(ScriptRef { player, script: world.family_of(player).script_named(&name)? });
    Ok(players
        .filter_map(find)
        .filter(|&script| world.script(script).parameters.is_empty())
        .collect())
}

/// The list for the engine to call. It charges for each call as for a turn of a loop.
fn calls(scripts: impl Iterator<Item = ScriptRef>) -> Outcome<Value> {
    Value::list(scripts.map(|script| Value::Script(Some(script))))
}
