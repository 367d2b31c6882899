//! The tiles that take time.

use super::Category::{Control, Looks, Motion, Sensing, Sound};
use super::looks::speak;
use super::motion::position_of;
use super::sounds::make_sound;
use super::{ActionContext, Pause, Referent, Tile};
use crate::audio;
use crate::base::{Point, characters, limits, number};
use crate::model::{Kind, Outcome, Slot, StockSound, Text, Value, Wait};

const SECOND: (Slot, &str) = (Slot::NUMBER, "1");
const SECONDS_TO_READ: (Slot, &str) = (Slot::NUMBER, "2");

pub(super) const TILES: &[Tile] = &[
    Control.waiting(
        "wait",
        &[SECOND],
        |cx, args| Ok(pause(ticks_in(cx, args[0].as_number()?))),
        None,
    ),
    Control.waiting(
        "wait_ticks",
        &[(Slot::NUMBER, "5")],
        |cx, args| Ok(pause(at_least_one(cx, number::truncate(args[0].as_number()?)))),
        None,
    ),
    Control.waiting_until("wait_until", &[(Slot::BOOLEAN, "?")]),
    Motion
        .waiting(
            "glide",
            &[SECOND, (Slot::NUMBER, "400"), (Slot::NUMBER, "300")],
            |cx, args| {
                let seconds = args[0].as_number()?;
                begin_glide(cx, seconds, Point::new(args[1].as_number()?, args[2].as_number()?))
            },
            Some(glide_on),
        )
        .offered_to(Kind::is_not_world),
    Motion
        .waiting(
            "glide_to",
            &[(Slot::PLAYER, "?"), SECOND],
            |cx, args| {
                let target = position_of(cx, &args[0])?;
                begin_glide(cx, args[1].as_number()?, target)
            },
            Some(glide_on),
        )
        .offered_to(Kind::is_not_world),
    Looks
        .waiting(
            "say_for",
            &[(Slot::Any, "\"Hello!\""), SECONDS_TO_READ],
            |cx, args| speak_for(cx, args, false),
            Some(clear_own_bubble),
        )
        .offered_to(Kind::is_not_world),
    Looks
        .waiting(
            "think_for",
            &[(Slot::Any, "\"Hmm\""), SECONDS_TO_READ],
            |cx, args| speak_for(cx, args, true),
            Some(clear_own_bubble),
        )
        .offered_to(Kind::is_not_world),
    Sensing.waiting("ask", &[(Slot::Any, "\"What is your name?\"")], ask, None),
    Sound
        .waiting("play_until_done", &[(Slot::TEXT, "\"croak\"")], play_until_done, None)
        .choosing(StockSound::WORDS)
        .offered_to(|_| true)
        .naming(Referent::Sound),
];

fn pause(length: u64) -> Pause {
    Pause { wait: Wait::Ticks { length, beyond: 0 }, after: Some(length), progress: Value::NOBODY }
}

pub(super) fn ticks_in(cx: &ActionContext<'_>, seconds: f64) -> u64 {
    let rate = cx.world.definitions().settings.ticks_per_second;
    at_least_one(cx, number::ceiling(seconds * rate))
}

/// A wait that outlasts the clock simply never ends.
pub(super) fn at_least_one(cx: &ActionContext<'_>, ticks: f64) -> u64 {
    (ticks as u64).min(limits::LAST_TICK.saturating_sub(cx.world.tick)).max(1)
}

/// A glide in progress.
struct Glide {
    from: Point,
    to: Point,
    ticks: f64,
    done: f64,
}

impl Glide {
    fn pause(&self) -> Outcome<Pause> {
        let Self { from, to, ticks, done } = *self;
        let progress = Value::list([from.x, from.y, to.x, to.y, ticks, done].map(Value::Number))?;
        let wait = Wait::Ticks { length: ticks as u64, beyond: (ticks - done - 1.0) as u64 };
        Ok(Pause { wait, after: Some(1), progress })
    }

    /// `None` if the value is of another shape, as it can be in a file that was edited.
    fn of(progress: &Value) -> Option<Self> {
        let items: &[Value; 6] = progress.as_list().ok()?.items().try_into().ok()?;
        let [a, b, c, d, ticks, done] = items.each_ref().map(|item| item.as_number().ok());
        Some(Self { from: Point::new(a?, b?), to: Point::new(c?, d?), ticks: ticks?, done: done? })
    }
}

fn begin_glide(cx: &mut ActionContext<'_>, seconds: f64, to: Point) -> Outcome<Pause> {
    let (from, ticks) = (cx.player().position, ticks_in(cx, seconds) as f64);
    Glide { from, to, ticks, done: 0.0 }.pause()
}

fn glide_on(cx: &mut ActionContext<'_>, progress: &Value) -> Outcome<Option<Pause>> {
    let Some(mut glide) = Glide::of(progress) else { return Ok(None) };
    glide.done += 1.0;
    let Glide { from, to, ticks, done } = glide;
    if done >= ticks {
        return cx.move_to(to).and(Ok(None));
    }
    let part_way = |from: f64, to: f64| from + (to - from) * done / ticks;
    cx.move_to(Point::new(part_way(from.x, to.x), part_way(from.y, to.y)))?;
    glide.pause().map(Some)
}

fn speak_for(cx: &mut ActionContext<'_>, args: &[Value], is_thought: bool) -> Outcome<Pause> {
    let ticks = ticks_in(cx, args[1].as_number()?);
    speak(cx, &args[0], is_thought)?;
    Ok(Pause { progress: bubble(cx)?, ..pause(ticks) })
}

/// What the bubble holds, and whether it is a thought.
fn bubble(cx: &ActionContext<'_>) -> Outcome<Value> {
    let properties = &cx.player().properties;
    Value::list([
        Value::Text(properties.bubble.clone()),
        Value::Boolean(properties.bubble_is_thought),
    ])
}

fn clear_own_bubble(cx: &mut ActionContext<'_>, said: &Value) -> Outcome<Option<Pause>> {
    if bubble(cx)?.equals(said) {
        speak(cx, &Value::text("")?, false)?;
    }
    Ok(None)
}

fn ask(cx: &mut ActionContext<'_>, args: &[Value]) -> Outcome<Pause> {
    let words = cx.budget.truncated_text(cx.world, &args[0])?;
    let question = Text::new(characters::truncated(&words, limits::BUBBLE_CHARACTERS))?;
    Ok(Pause { wait: Wait::Line(question), after: None, progress: Value::NOBODY })
}

fn play_until_done(cx: &mut ActionContext<'_>, args: &[Value]) -> Outcome<Pause> {
    make_sound(cx, args)?;
    let name = characters::truncated(args[0].as_text()?, limits::SOUND_NAME_CHARACTERS + 1);
    let audio = audio::audio_named(cx.world.definitions(), name);
    Ok(pause(ticks_in(cx, audio.map_or(0.0, |audio| audio.seconds()))))
}
