//! How a sentence about a run names scripts, tiles and values.

use crate::base::{Argument, Name};
use crate::edit::Fragment;
use crate::engine::TracedLine;
use crate::model::{Binding, Expr, NameKind, Request, ScriptName, World};
use crate::present::layout::sentence;
use crate::present::tr;
use crate::present::wording::word_for;
use crate::syntax::Scope;
use crate::tiles::{self, KnownTile};

#[derive(Clone, Copy)]
pub(crate) enum Notation<'w> {
    /// For the command line: `Car.drive`, `forward(5)`.
    ScriptText,
    /// For the window: as the tiles of that world read, in the user's language.
    Tiles(&'w World),
}

/// "Car drive".
pub(crate) fn script_label(script: &ScriptName) -> String {
    format!("{} {}", script.player, script.script)
}

impl Notation<'_> {
    pub(super) fn script(self, script: &ScriptName) -> String {
        match self {
            Self::ScriptText => script.to_string(),
            Self::Tiles(_) => script_label(script),
        }
    }

    /// A status, by its permanent word.
    pub(super) fn status(self, word: &str) -> String {
        match self {
            Self::ScriptText => word_for("status", word),
            Self::Tiles(_) => tr!("story-status", status = word_for("when", word)),
        }
    }

    /// A property or a variable.
    pub(super) fn member(self, player: &Name, name: &Name) -> String {
        let Self::Tiles(world) = self else { return format!("{player}.{name}") };
        let own = world.player_named(player).and_then(|id| world.family_of(id).own(name));
        let binding =
            tiles::named(name).filter(|_| own.is_none()).map_or(Binding::Own, Binding::Builtin);
        let member =
            Expr::member(Expr::Name(player.clone(), NameKind::Player), name.clone(), binding);
        sentence(Scope::of_player(world, world.root()), world.root(), &Fragment::Value(member))
    }

    /// A value that is given as script text.
    pub(crate) fn value(self, text: &str) -> String {
        match (self, text) {
            (Self::Tiles(_), "true") => tr!("value-yes"),
            (Self::Tiles(_), "false") => tr!("value-no"),
            (Self::Tiles(_), "nobody") => tr!("value-nobody"),
            (Self::Tiles(_), _) if let Ok(text) = serde_json::from_str::<String>(text) => {
                format!("“{text}”")
            }
            _ => text.to_owned(),
        }
    }

    /// A line of `script`, or of immediate lines.
    pub(crate) fn line(self, line: &TracedLine, script: Option<&ScriptName>) -> String {
        let Self::Tiles(world) = self else { return line.text.clone() };
        let mut tile = line.tile.clone();
        let me = script.map_or(Some(world.root()), |script| {
            let me = world.player_named(&script.player);
            if me.is_none() {
                tile.slots_mut().into_iter().for_each(|slot| name_the_player(slot, &script.player));
            }
            me
        });
        let me = me.unwrap_or(world.root());
        sentence(Scope::of_player(world, me), me, &Fragment::Lines(vec![tile]))
    }

    /// The tile that makes a request.
    pub(super) fn request(self, request: &Request<ScriptName>) -> Argument {
        let Self::Tiles(_) = self else { return verb(request).into() };
        Argument::Tile(match request {
            Request::Start(_) => KnownTile::StartScript.word(),
            Request::Stop(_) | Request::StopWaiting(_) => KnownTile::StopScript.word(),
            Request::Pause(_) => KnownTile::PauseScript.word(),
            // The other verbs are their tiles' names.
            _ => verb(request),
        })
    }
}

/// Writes `player` for `me`, for a player that is no longer in the world.
fn name_the_player(expr: &mut Expr, player: &Name) {
    match expr {
        Expr::Me => *expr = Expr::Name(player.clone(), NameKind::Player),
        Expr::Member { of, binding: Binding::Builtin(tile), .. }
            if **of == Expr::Me && !tiles::get(*tile).uses_receiver => {}
        _ => expr.parts_mut().into_iter().for_each(|part| name_the_player(part, player)),
    }
}

pub(super) fn verb(request: &Request<ScriptName>) -> &'static str {
    match request {
        Request::Start(_) => "start",
        Request::Stop(_) | Request::StopWaiting(_) => "stop",
        Request::Wait { after: Some(_), .. } => "wait",
        Request::Wait { after: None, .. } => "ask",
        Request::Pause(_) => "pause",
        Request::Do { after: 2.., .. } => "do_after",
        Request::Do { .. } => "do",
        Request::PauseEverything => "pause_everything",
        Request::Go => "go",
        Request::StartAgain => "start_again",
        Request::RevertPage(_) => "revert_page",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Recording, TraceLevel};
    use crate::format::read_project;
    use crate::present::narration;
    use crate::simulator::Simulator;

    #[test]
    fn the_window_s_trace_reads_as_the_tiles_do_even_for_a_player_that_is_gone() {
        let json = r#"{"ticktoys": 1, "players": [{"name": "World"}, {"name": "Car", "scripts": [
            {"name": "drive", "status": "ticking", "tiles": ["pen_down = true", "stop_script(drive)", "erase()"]}]}]}"#;
        let mut simulator = Simulator::new(read_project(json.as_bytes()).unwrap().document);
        let before = simulator.world().clone();
        simulator.set_recording(Recording {
            lists: false,
            trace: TraceLevel::Tiles,
            trace_limit: 99,
        });
        let report = simulator.tick();
        assert_eq!(simulator.world().player_named("Car"), None);
        for world in [&before, simulator.world()] {
            let lines = narration::lines(&report, Notation::Tiles(world));
            let lines: Vec<_> = lines.iter().map(|line| line.text.as_str()).collect();
            let expected = [
                "Car drive runs, from the ticker queue",
                "line 1: Car’s pen down set to yes",
                "Car’s pen down: no → yes",
                "line 2: stop script Car’s drive",
                "asks to stop Car drive; that waits until the tick ends",
            ];
            assert_eq!(lines[..5], expected);
            assert!(
                lines.last().unwrap().ends_with("(“stop script” in Car drive, line 2)"),
                "{lines:?}"
            );
        }
    }
}
