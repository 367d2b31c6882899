//! Asking the scheduler, and calling a script on many players.

use super::tile::DONE;
use super::{Acting, Budget, Category::Control, Referent, Tile};
use crate::base::{Name, limits, message};
use crate::model::{Kind, Outcome, PlayerId, Request, ScriptRef, Slot, Value, World};

const SCRIPT: &[(Slot, &str)] = &[(Slot::SCRIPT, "?")];
const SCRIPT_NAME: &[(Slot, &str)] = &[(Slot::TEXT, "\"hello\"")];

pub(super) const TILES: &[Tile] = &[
    Control.command("start_script", SCRIPT, |it, args| {
        it.request(&[Request::Start(schedulable(it.world, &args[0])?)]).and(DONE)
    }),
    Control.command("stop_script", SCRIPT, |it, args| {
        it.request(&[Request::Stop(script_in(it.world, &args[0])?)]).and(DONE)
    }),
    Control.command("pause_script", SCRIPT, |it, args| {
        it.request(&[Request::Pause(schedulable(it.world, &args[0])?)]).and(DONE)
    }),
    Control.command("do", SCRIPT, |it, args| {
        it.request(&[next_tick(schedulable(it.world, &args[0])?)]).and(DONE)
    }),
    Control.command("do_after", &[(Slot::SCRIPT, "?"), (Slot::NUMBER, "30")], |it, args| {
        let (script, after) = (schedulable(it.world, &args[0])?, args[1].as_whole()?);
        if after < 1.0 || after > limits::LAST_TICK.saturating_sub(it.world.tick) as f64 {
            return Err(message!("fault-delay", ticks = after).into());
        }
        it.request(&[Request::Do { script, after: after as u64 }]).and(DONE)
    }),
    Control.command("pause_everything", &[], |it, _| {
        it.request(&[Request::PauseEverything]).and(DONE)
    }),
    Control.command("go", &[], |it, _| it.request(&[Request::Go]).and(DONE)),
    Control.command("start_all", SCRIPT, |it, args| {
        request_all(it, schedulable(it.world, &args[0])?, Request::Start)
    }),
    Control.command("stop_all", SCRIPT, |it, args| {
        request_all(it, script_in(it.world, &args[0])?, Request::Stop)
    }),
    Control.command("pause_all", SCRIPT, |it, args| {
        request_all(it, schedulable(it.world, &args[0])?, Request::Pause)
    }),
    Control.calls("tell_siblings", SCRIPT, |it, args| {
        let told = schedulable(it.world, &args[0])?;
        calls(on_siblings(it.world, it.budget, told)?.filter(|script| *script != told))
    }),
    Control.calls("tell_all", SCRIPT, |it, args| {
        calls(on_siblings(it.world, it.budget, schedulable(it.world, &args[0])?)?)
    }),
    Control
        .calls("tell_contents", SCRIPT_NAME, |it, args| {
            it.budget.work(3 * it.player().item_count() + args[0].work())?;
            calls(named(it.world, it.world.contents(it.me), &args[0])?.into_iter())
        })
        .offered_to(Kind::is_playfield)
        .naming(Referent::Script),
    Control
        .command("broadcast", SCRIPT_NAME, |it, args| {
            it.budget.work(2 * it.world.all_players().len() + args[0].work())?;
            let scripts = named(it.world, it.world.on_stage(), &args[0])?;
            it.request(&scripts.into_iter().map(next_tick).collect::<Vec<_>>()).and(DONE)
        })
        .naming(Referent::Script),
    Control
        .reporter("status", SCRIPT, Slot::TEXT, |it, args| {
            Value::text(it.world.state(script_in(it.world, &args[0])?).status.word())
        })
        .naming(Referent::Status),
];

pub(super) fn next_tick(script: ScriptRef) -> Request {
    Request::Do { script, after: 1 }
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
        it if it.parameters.is_empty() => Ok(script),
        it => Err(message!("fault-has-parameters", name = &it.name).into()),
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
    it: &mut Acting<'_>,
    script: ScriptRef,
    request: fn(ScriptRef) -> Request,
) -> Outcome<Option<Value>> {
    let requests: Vec<_> = on_siblings(it.world, it.budget, script)?.map(request).collect();
    it.request(&requests).and(DONE)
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
    Ok(players.filter_map(find).filter(|it| world.script(*it).parameters.is_empty()).collect())
}

/// Each call is then paid for as a turn of a loop.
fn calls(scripts: impl Iterator<Item = ScriptRef>) -> Outcome<Value> {
    Value::list(scripts.map(|script| Value::Script(Some(script))))
}
