//! Warnings about tiles and statuses that do not fault, but are unlikely to do what was meant.

use std::collections::{BTreeMap, BTreeSet};

use super::{Finding, Meaning, Scope, each_line};
use crate::base::{Message, message};
use crate::model::{
    Block, Expr, FamilyId, Kind, Line, Operator, PlayerId, Script, ScriptRef, Slot, Status, World,
};
use crate::scene;
use crate::tiles::KnownTile::{self, Bottom, Forward, Left, Length, Right, Top, Width, Wrap, X, Y};
use crate::tiles::{Category, Tile};

/// The first likely mistake on each line of a script. The result is the same for all siblings.
pub(crate) fn advice(world: &World, script: ScriptRef) -> Vec<Finding> {
    let definition = world.script(script);
    let mut scope = Scope::of_script(world, world[script.player].family, definition);
    let mut fences = Fences { world, fenced: BTreeMap::new() };
    let mut unreachable = BTreeSet::new();
    find_unreachable(&definition.tiles, &mut unreachable);
    let mut found = Vec::new();
    each_line(&mut scope, &definition.tiles, &mut |scope, visited| {
        let mut cause = match visited.line {
            line if unreachable.remove(&std::ptr::from_ref(line)) => {
                Some(message!("advice-unreachable"))
            }
            Line::While { condition: Expr::Boolean(true), body }
                if !can_leave(body, true) && !scope.may_wait(visited.line) =>
            {
                Some(message!("advice-endless"))
            }
            Line::Forever { body }
                if !can_leave(body, true) && stops_itself(scope, definition, body) =>
            {
                Some(message!("advice-forever-goes-on"))
            }
            _ => None,
        };
        for slot in visited.slots {
            slot.each(&mut |expr| {
                let advice = || {
                    (scope.argument_advice(expr))
                        .or_else(|| fences.advice_for(scope, expr))
                        .or_else(|| missing_sensor_color(scope, expr))
                };
                cause = cause.take().or_else(advice);
            });
        }
        found.extend(cause.map(|cause| Finding { line: visited.number, cause }));
    });
    found
}

/// Why the event that a script waits for cannot come, to it or to any sibling.
pub(crate) fn idle_status(world: &World, script: ScriptRef) -> Option<Message> {
    let is_closing =
        |&player: &PlayerId| world.state(ScriptRef { player, ..script }).status == Status::Closing;
    let mut closing = world.siblings(script.player).filter(is_closing).peekable();
    let is_in_a_book = |id| world.ancestors(id).any(|outer| world[outer].kind == Kind::Book);
    (closing.peek().is_some() && !closing.any(is_in_a_book)).then(|| message!("advice-no-book"))
}

/// Collects, by address, the first tile after a `break`, `continue`, `return` or endless
/// `forever` in each block.
fn find_unreachable(block: &Block, found: &mut BTreeSet<*const Line>) {
    let leaves = |line: &Line| match line {
        Line::Forever { body } => !can_leave(body, true),
        _ => matches!(line, Line::Break | Line::Continue | Line::Return(_)),
    };
    let mut after = block.iter().skip_while(|line| !leaves(line)).skip(1);
    found.extend(after.find(|line| !matches!(line, Line::Note(_))).map(std::ptr::from_ref));
    for inner in block.iter().flat_map(Line::blocks) {
        find_unreachable(inner, found);
    }
}

/// Whether some line asks to stop or pause the script that it is in, which never cuts a run short.
fn stops_itself(scope: &Scope<'_>, script: &Script, block: &Block) -> bool {
    block.iter().any(|line| match line {
        Line::Command(Expr::Call { callee, arguments }) => {
            let is_itself = matches!(&arguments[..], [Expr::Member { of, name, .. }]
                if **of == Expr::Me && *name == script.name);
            match scope.called_builtin(callee).and_then(Tile::known) {
                Some(KnownTile::StopScript | KnownTile::PauseScript) => is_itself,
                known => known == Some(KnownTile::PauseEverything),
            }
        }
        _ => line.blocks().into_iter().any(|inner| stops_itself(scope, script, inner)),
    })
}

/// Whether a loop's body has an exit. `is_own_level` is false inside an inner loop, whose `break`
/// does not count.
fn can_leave(block: &Block, is_own_level: bool) -> bool {
    block.iter().any(|line| match line {
        Line::Return(_) => true,
        Line::Break => is_own_level,
        _ => {
            let is_own_level = is_own_level && matches!(line, Line::Test { .. });
            line.blocks().into_iter().any(|inner| can_leave(inner, is_own_level))
        }
    })
}

/// Advice on a `color_sees` whose player has none of the first colour, and is not given it by a tile.
fn missing_sensor_color(scope: &Scope<'_>, expr: &Expr) -> Option<Message> {
    const MOST_SIBLINGS: usize = 16;
    let Expr::Call { callee, arguments } = expr else { return None };
    let (_, family) = builtin(scope, callee).filter(|(tile, _)| *tile == KnownTile::ColorSees)?;
    let (world, Expr::Color(color)) = (scope.world, arguments.first()?) else { return None };
    let members = world.members(family);
    let may_have = |&id: &PlayerId| scene::may_have_color(world, id, *color);
    let player = &world[*members.first()?].name;
    (!members.iter().take(MOST_SIBLINGS).any(may_have) && !may_be_recolored(world, family))
        .then(|| message!("advice-no-such-color", player = player))
}

/// Whether any script sets something of the looks of a family's players that may bring a colour.
fn may_be_recolored(world: &World, family: FamilyId) -> bool {
    let mut may_be = false;
    for (id, definition) in world.definitions().families() {
        for (_, script) in definition.live_scripts() {
            each_line(
                &mut Scope::of_script(world, id, script),
                &script.tiles,
                &mut |scope, visited| {
                    let member = match visited.line {
                        Line::Assign { target, .. } => target,
                        Line::Command(Expr::Call { callee, .. }) => callee,
                        _ => return,
                    };
                    if let (Expr::Member { of, .. }, Some(Meaning::Builtin(tile))) =
                        (member, scope.meaning(member))
                    {
                        let may_bring = tile.property().is_some() || tile.slot(0) == Slot::PLAYER;
                        may_be |= may_bring
                            && tile.category == Category::Looks
                            && scope.family_of(of).is_none_or(|it| it == family);
                    }
                },
            );
        }
    }
    may_be
}

/// Finds tiles that wait for a player to leave a playfield whose fence keeps it in.
struct Fences<'a> {
    world: &'a World,
    /// For each family asked about, a member that goes `forward` behind a fence.
    fenced: BTreeMap<FamilyId, Option<PlayerId>>,
}

impl Fences<'_> {
    fn advice_for(&mut self, scope: &Scope<'_>, expr: &Expr) -> Option<Message> {
        let world = self.world;
        let names = |id| (&world[id].name, &world[world.playfield_of(id)].name);
        match expr {
            Expr::Call { callee, .. } => {
                let (_, family) = builtin(scope, callee).filter(|(tile, _)| *tile == Wrap)?;
                let (player, playfield) = names(self.fenced_member(family)?);
                Some(message!("advice-fence-wrap", player = player, playfield = playfield))
            }
            Expr::Binary { left, operator, right } => {
                let (lower, higher) = match operator {
                    Operator::Less | Operator::LessOrEqual => (left, right),
                    Operator::Greater | Operator::GreaterOrEqual => (right, left),
                    _ => return None,
                };
                let id = (self.tested_past_the_edge(scope, higher, lower, true))
                    .or_else(|| self.tested_past_the_edge(scope, lower, higher, false))?;
                let (player, playfield) = names(id);
                Some(message!("advice-fence-edge", player = player, playfield = playfield))
            }
            _ => None,
        }
    }

    /// The fenced player whose `coordinate` could only pass `bound` by leaving the playfield.
    fn tested_past_the_edge(
        &mut self,
        scope: &Scope<'_>,
        coordinate: &Expr,
        bound: &Expr,
        is_upward: bool,
    ) -> Option<PlayerId> {
        let (tile, family) = builtin(scope, coordinate)?;
        // A player's leading edge can pass the fence by up to one step, so it is not listed.
        let is_horizontal = match (tile, is_upward) {
            (X, _) | (Left, true) | (Right, false) => true,
            (Y, _) | (Bottom, true) | (Top, false) => false,
            _ => return None,
        };
        let id = self.fenced_member(family)?;
        let playfield = self.world.playfield_of(id);
        let bound = match (bound, builtin(scope, bound)) {
            (Expr::Number(n), _) => *n,
            (_, Some((side, family))) if family == self.world[playfield].family => match side {
                Width => self.world[playfield].size.x,
                Length => self.world[playfield].size.y,
                _ => return None,
            },
            _ => return None,
        };
        let field = scene::field_bounds(self.world, playfield);
        let [low, high] =
            [field.min, field.max].map(|corner| if is_horizontal { corner.x } else { corner.y });
        (if is_upward { bound >= high } else { bound <= low }).then_some(id)
    }

    fn fenced_member(&mut self, family: FamilyId) -> Option<PlayerId> {
        let world = self.world;
        *self.fenced.entry(family).or_insert_with(|| {
            // One that is in the trash is in no playfield, and its copies may go into any.
            let mut members =
                world.members(family).iter().copied().filter(|&id| !world[id].is_erased());
            let fenced = members.find(|&id| world[world.playfield_of(id)].properties.fence);
            fenced.filter(|_| goes_forward(world, family))
        })
    }
}

/// Whether a family's own scripts move it in the one way that a fence affects.
fn goes_forward(world: &World, family: FamilyId) -> bool {
    let mut goes = false;
    for (_, script) in world.definitions()[family].live_scripts() {
        each_line(
            &mut Scope::of_script(world, family, script),
            &script.tiles,
            &mut |scope, visited| {
                if let Line::Command(Expr::Call { callee, .. }) = visited.line {
                    goes |= builtin(scope, callee) == Some((Forward, family));
                }
            },
        );
    }
    goes
}

/// The built-in that a tile names, and its receiver's family, where both are known.
fn builtin(scope: &Scope<'_>, expr: &Expr) -> Option<(KnownTile, FamilyId)> {
    match (expr, scope.meaning(expr)?) {
        (Expr::Member { of, .. }, Meaning::Builtin(tile)) => {
            Some((tile.known()?, scope.family_of(of)?))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::format::read_project;

    /// The line and key of each piece of advice on a script of a player in an 800 by 600 World.
    fn advised(fence: bool, tiles: &str) -> Vec<(usize, &'static str)> {
        let project = json!({"ticktoys": 1, "players": [
            {"name": "World", "fence": fence},
            {"name": "Car", "scripts": [{"name": "s", "status": "ticking", "tiles": tiles}]},
        ]});
        let world = read_project(project.to_string().as_bytes()).unwrap().document.present;
        let script = world.tickers().next().unwrap();
        advice(&world, script)
            .into_iter()
            .map(|finding| (finding.line, finding.cause.key()))
            .collect()
    }

    #[test]
    fn a_fence_defeats_only_what_forward_moves() {
        assert_eq!(advised(true, "forward(5)\nwrap()"), [(2, "advice-fence-wrap")]);
        assert_eq!(advised(false, "forward(5)\nwrap()"), []);
        assert_eq!(advised(true, "x += 5\nwrap()"), []);
    }

    #[test]
    fn a_fence_defeats_only_tests_beyond_the_edge() {
        let test = |condition| advised(true, &format!("forward(5)\nif {condition}:"));
        for condition in ["x > 800", "0 >= y", "left > World.width", "x < 9 and top < -5"] {
            assert_eq!(test(condition), [(2, "advice-fence-edge")], "{condition}");
        }
        for condition in ["x > 700", "x < 800", "right > 800", "y > 0", "obtrudes"] {
            assert_eq!(test(condition), [], "{condition}");
        }
    }

    #[test]
    fn sensing_with_a_color_that_the_player_lacks_is_pointed_out() {
        let test = "if color_sees(#123456, #2f6bff):";
        assert_eq!(advised(false, test), [(1, "advice-no-such-color")]);
        assert_eq!(advised(false, &format!("{test}\ncolor = #123456")), []);
        assert_eq!(advised(false, "if color_sees(color, #123456):"), []);
    }

    #[test]
    fn ways_out_of_blocks_are_followed() {
        for (tiles, expected) in [
            ("while true:\n  repeat 2:\n    break", &[(1, "advice-endless")][..]),
            ("while true:\n  if x > 1:\n    break", &[]),
            ("while true:\n  repeat 2:\n    return", &[]),
            ("if x > 1:\n  return\n  # why\n  x = 1\n  x = 2\nx = 3", &[(4, "advice-unreachable")]),
        ] {
            assert_eq!(advised(false, tiles), expected, "{tiles}");
        }
    }
}
