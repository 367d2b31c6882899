//! Sounds, notes and tones. These only emit cues: none waits, and none fails for being silent.

use super::Category::Sound;
use super::tile::{DONE, any_kind};
use super::{ActionContext, Referent, Tile, TileEvent};
use crate::base::{Name, limits, message};
use crate::model::{Cue, Note, Outcome, Playback, Slot, StockSound, StopTarget, Type, Value};

pub(super) const TILES: &[Tile] = &[
    Sound
        .command("make_sound", &[(Slot::TEXT, "\"croak\"")], make_sound)
        .choosing(StockSound::WORDS)
        .offered_to(any_kind)
        .naming(Referent::Sound),
    Sound
        .command(
            "play_note",
            &[(Slot::NumberOrText, "\"C4\""), (Slot::NUMBER, "0.5")],
            |cx, args| {
                start(
                    cx,
                    Playback::Note { hertz: hertz_of(&args[0])?, seconds: args[1].as_number()? },
                )
            },
        )
        .offered_to(any_kind)
        .naming(Referent::Note),
    Sound
        .command("play_tone", &[(Slot::NUMBER, "440")], |cx, args| {
            start(cx, Playback::Tone { hertz: args[0].as_number()? })
        })
        .offered_to(any_kind),
    Sound
        .command("stop_sound", &[], |cx, _| {
            let player = cx.player().name.clone();
            cx.effects.events.push(TileEvent::Cued(Cue::Stop(StopTarget::Player(player))));
            DONE
        })
        .offered_to(any_kind),
    Sound
        .property("usual_sound", Type::Text, |cx, _| {
            Value::text(cx.properties().usual_sound.as_deref().unwrap_or_default())
        })
        .stored(|player, value, _| {
            let name = value.as_text()?;
            if name.code_points() > limits::SOUND_NAME_CHARACTERS {
                let limit = limits::SOUND_NAME_CHARACTERS;
                return Err(message!("sound-name-too-long", limit = limit).into());
            }
            player.properties_mut().usual_sound = (!name.is_empty()).then(|| Name::new(name));
            Ok(())
        })
        .offered_to(|_| false),
];

fn hertz_of(pitch: &Value) -> Outcome<f64> {
    match pitch {
        Value::Number(hertz) => Ok(*hertz),
        Value::Text(name) => Ok(Note::parse(name)?.hertz()),
        other => Err(Slot::NumberOrText.refuses(Slot::Of(other.type_of())).into()),
    }
}

fn start(cx: &mut ActionContext<'_>, playback: Playback) -> Outcome<Option<Value>> {
    let (player, volume) = (cx.player().name.clone(), cx.player().properties.volume);
    cx.effects.events.push(TileEvent::Cued(Cue::Start { player, volume, playback }));
    DONE
}

pub(super) fn make_sound(cx: &mut ActionContext<'_>, args: &[Value]) -> Outcome<Option<Value>> {
    let name = args[0].as_text()?;
    cx.effects.events.push(TileEvent::Sounded(name.clone()));
    // No sound has a longer name, and looking up a huge text would be slow.
    let may_exist = name.code_points() <= limits::SOUND_NAME_CHARACTERS;
    if may_exist { start(cx, Playback::Named(name.clone())) } else { DONE }
}
