//! Finding the tiles that refer to something.

use crate::base::Name;
use crate::model::{Binding, Expr, FamilyId, NameKind, PlayerId, ScriptRef, World};
use crate::syntax::{self, Scope};
use crate::tiles::{self, Category, KnownTile, Referent};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum UseTarget {
    Player(Name),
    /// A variable or a script.
    Own(FamilyId, Name),
    Costume(FamilyId, Name),
    Sound(Name),
    Parameter(ScriptRef, Name),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Use {
    /// The first of the siblings whose tile it is.
    pub player: Name,
    /// The script and its line, or `None` for what a watcher shows.
    pub place: Option<(Name, usize)>,
    /// If false, the tile only has the same name, and its meaning is decided when it runs.
    pub is_certain: bool,
}

/// In player order, then script order. A line is listed once.
pub(crate) fn uses(world: &World, subject: &UseTarget) -> Vec<Use> {
    if let UseTarget::Parameter(script, name) = subject {
        return parameter_uses(world, *script, name);
    }
    find(world, |scope, expr| match (subject, expr) {
        (UseTarget::Player(wanted), Expr::Name(name, NameKind::Player | NameKind::Unknown))
            if name == wanted =>
        {
            Some(true)
        }
        (
            UseTarget::Own(family, wanted),
            Expr::Member { of, name, binding: Binding::Own | Binding::Open },
        ) if name == wanted => {
            scope.family_of(of).map_or(Some(false), |known| (known == *family).then_some(true))
        }
        (UseTarget::Costume(family, wanted), _) => {
            (scope.costume_name(expr)? == (*family, wanted.clone())).then_some(true)
        }
        (UseTarget::Sound(wanted), _) => (Name::new(expr.sound_name()?) == *wanted).then_some(true),
        (
            UseTarget::Player(wanted) | UseTarget::Own(_, wanted),
            Expr::Call { callee, arguments },
        ) => {
            let referent = match subject {
                UseTarget::Player(_) => Referent::Player,
                _ => Referent::Script,
            };
            let names_it =
                matches!(arguments.as_slice(), [Expr::Text(text)] if Name::new(text) == *wanted);
            (names_it && scope.called_builtin(callee)?.names == Some(referent)).then_some(false)
        }
        _ => None,
    })
}

/// The lines that read a parameter, and then the calls that give it a value.
fn parameter_uses(world: &World, script: ScriptRef, name: &Name) -> Vec<Use> {
    let (family, definition) = (world[script.player].family, world.script(script));
    let mut found = Vec::new();
    let mut scope = Scope::of_script(world, family, definition);
    let index = scope.local(name);
    syntax::each_line(&mut scope, &definition.tiles, &mut |scope, line| {
        let mut is_read = false;
        for slot in line.slots {
            slot.each(&mut |expr| {
                is_read |= matches!(expr, Expr::Name(it, NameKind::Local) if it == name)
            });
        }
        // A `let` of the same name hides the parameter.
        if is_read && scope.local(name) == index {
            let (player, place) =
                (world[script.player].name.clone(), Some((definition.name.clone(), line.number)));
            found.push(Use { player, place, is_certain: true });
        }
    });
    for call in uses(world, &UseTarget::Own(family, definition.name.clone())) {
        if !found.contains(&call) {
            found.push(call);
        }
    }
    found
}

/// Whether a script may read or change that property or variable of a player.
pub(in crate::edit) fn is_used_by_scripts(world: &World, player: PlayerId, member: &str) -> bool {
    let moves = |name: &str| {
        tiles::named(name).is_some_and(|id| tiles::get(id).category == Category::Motion)
    };
    let may_be = |scope: &Scope<'_>, receiver: &Expr| {
        scope.family_of(receiver).is_none_or(|family| family == world[player].family)
    };
    let is_named = |expr: &Expr| matches!(expr, Expr::Name(name, NameKind::Player) if *name == world[player].name);
    let touches = |scope: &Scope<'_>, expr: &Expr| match expr {
        Expr::Member { of, name, .. } => {
            may_be(scope, of) && (name.as_str() == member || (moves(name) && moves(member)))
        }
        Expr::Call { arguments, .. } => moves(member) && arguments.iter().any(is_named),
        _ => false,
    };
    is_in_a_script(world, touches)
}

/// Whether another player's script reads its heading, as a car does a steering wheel's.
pub(crate) fn is_steering_wheel(world: &World, player: PlayerId) -> bool {
    let is_named = |expr: &Expr| matches!(expr, Expr::Name(name, NameKind::Player) if *name == world[player].name);
    is_in_a_script(
        world,
        |_, expr| matches!(expr, Expr::Member { of, name, .. } if is_named(of) && name.as_str() == KnownTile::Heading.word()),
    )
}

/// Whether a script asks where the pointer is.
pub(crate) fn reads_pointer(world: &World) -> bool {
    let reads_it = |name: &str| tiles::named(name).is_some_and(|id| tiles::get(id).reads_pointer);
    is_in_a_script(world, |_, expr| matches!(expr, Expr::Member { name, .. } if reads_it(name)))
}

fn is_in_a_script(world: &World, is_wanted: impl Fn(&Scope<'_>, &Expr) -> bool) -> bool {
    let found = find(world, |scope, expr| is_wanted(scope, expr).then_some(true));
    found.iter().any(|found| found.place.is_some())
}

/// `certainty` is `None` for a tile that is not wanted.
fn find(world: &World, certainty: impl Fn(&Scope<'_>, &Expr) -> Option<bool>) -> Vec<Use> {
    let within = |scope: &Scope<'_>, exprs: &mut dyn Iterator<Item = &Expr>| {
        let mut least = None;
        for expr in exprs {
            expr.each(&mut |tile| least = certainty(scope, tile).into_iter().chain(least).min());
        }
        least
    };
    let mut found = Vec::new();
    for &id in world.all_players().iter().filter(|&&id| world.members(world[id].family)[0] == id) {
        let (family, player) = (world.family_of(id), &world[id].name);
        let mut add = |place, certainty: Option<bool>| {
            found.extend(certainty.map(|is_certain| Use {
                player: player.clone(),
                place,
                is_certain,
            }));
        };
        for (_, script) in family.live_scripts() {
            let mut scope = Scope::of_script(world, world[id].family, script);
            syntax::each_line(&mut scope, &script.tiles, &mut |scope, line| {
                add(
                    Some((script.name.clone(), line.number)),
                    within(scope, &mut line.slots.iter().copied()),
                );
            });
        }
        add(None, within(&Scope::of_player(world, world.root()), &mut family.watching.iter()));
    }
    found
}
