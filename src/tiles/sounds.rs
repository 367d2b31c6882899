//! Sounds, notes and tones. These only emit cues: none waits, and none fails for its pitch or name.

use super::Category::Sound;
use super::tile::{DONE, any_kind};
use super::{ActionContext, Referent, Tile, TileEvent};
use crate::base::limits;
use crate::model::{Cue, Outcome, Playback, Slot, StockSound, StopTarget, Value};

pub(super) const TILES: &[Tile] = &[
    Sound
        .command("make_sound", &[(Slot::TEXT, "\"croak\"")], |cx, args| {
            let name = args[0].as_text()?;
            cx.effects.events.push(TileEvent::Sounded(name.clone()));
            // No sound has a longer name, and looking up a huge text would be slow.
            let may_exist = name.code_points() <= limits::SOUND_NAME_CHARACTERS;
            if may_exist { start(cx, Playback::Named(name.clone())) } else { DONE }
        })
        .choosing(StockSound::WORDS)
        .offered_to(any_kind)
        .naming(Referent::Sound),
    Sound
        .command("play_note", &[(Slot::NUMBER, "440"), (Slot::NUMBER, "0.5")], |cx, args| {
            start(cx, Playback::Note { hertz: args[0].as_number()?, seconds: args[1].as_number()? })
        })
        .offered_to(any_kind),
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
];

fn start(cx: &mut ActionContext<'_>, playback: Playback) -> Outcome<Option<Value>> {
    let (player, volume) = (cx.player().name.clone(), cx.player().properties.volume);
    cx.effects.events.push(TileEvent::Cued(Cue::Start { player, volume, playback }));
    DONE
}
