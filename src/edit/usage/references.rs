//! How variables and tiles refer to pictures and sounds, even by a name that is worked out.

use crate::base::Name;
use crate::model::{Document, Expr, Line, ScriptName, Value, World};
use crate::syntax::{self, Scope};
use crate::tiles::{KnownTile, Referent};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum MediaKind {
    Picture,
    Sound,
}

/// The names that a reference may mean.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pattern {
    Exact(Name),
    /// The known start of a name that is worked out at run time.
    Prefix(Name),
    /// The text of a tile that could not be read.
    Within(String),
}

impl Pattern {
    pub(super) fn matches(&self, name: &Name) -> bool {
        match self {
            Self::Exact(exact) => exact == name,
            Self::Prefix(prefix) => name.starts_with(prefix.as_str()),
            Self::Within(text) => text.contains(name.as_str()),
        }
    }
}

/// Where a picture or a sound is used. Tiles are those of the first of their siblings.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum User {
    Wearer(Name),
    /// A player that has it as a costume, and shows another.
    Owner(Name),
    /// A player that has it only after a Reset.
    AtStart(Name),
    Erased(Name),
    /// A player whose `make sound` tile offers it.
    UsualSound(Name),
    Variable {
        player: Name,
        name: Name,
    },
    /// A run that waits.
    Rest,
    /// With the line, unless the tile lies loose.
    Script(ScriptName, Option<usize>),
    Watcher(Name),
    /// A test that is attached to a starter.
    Test,
}

/// A user is only made if it is asked for, since a crowd has many.
type Visit<'a> = &'a mut dyn FnMut(Pattern, &dyn Fn() -> User);

/// Visits the pictures that variables and rests hold, now or after a Reset.
pub(super) fn each_held_picture(document: &Document, visit: Visit<'_>) {
    let mut note = |value: &Value, user: &dyn Fn() -> User| {
        value.each_item(&mut |item| {
            if let Value::Picture(Some(name)) = item {
                visit(Pattern::Exact(name.clone()), user);
            }
        })
    };
    for world in [&document.present, &document.start] {
        for &id in world.all_players() {
            for (index, variable) in world.family_of(id).live_variables() {
                note(&world[id].variables[index.index()], &|| User::Variable {
                    player: world[id].name.clone(),
                    name: variable.name.clone(),
                });
            }
        }
        for value in world.queued_rests().flat_map(|(_, rest)| rest.values()) {
            note(value, &|| User::Rest);
        }
    }
}

pub(super) fn each_in_tiles(document: &Document, kind: MediaKind, visit: Visit<'_>) {
    let Document { present, start, .. } = document;
    for (id, family) in present.definitions().families() {
        let first_in = |world: &World| Some(world[*world.members(id).first()?].name.clone());
        let Some(player) = first_in(present).or_else(|| first_in(start)) else { continue };
        for value in &family.watching {
            in_value(value, kind, &mut |it| visit(it, &|| User::Watcher(player.clone())));
        }
        for (_, script) in family.live_scripts() {
            let name = ScriptName { player: player.clone(), script: script.name.clone() };
            for value in &script.loose {
                in_value(value, kind, &mut |it| visit(it, &|| User::Script(name.clone(), None)));
            }
            syntax::each_line(&mut Scope::new(present, id), &script.tiles, &mut |_, visited| {
                let note =
                    &mut |it| visit(it, &|| User::Script(name.clone(), Some(visited.number)));
                for slot in visited.slots {
                    in_value(slot, kind, note);
                }
                match visited.line {
                    Line::Broken { text, .. } => note(Pattern::Within(text.clone())),
                    _ if kind == MediaKind::Sound => {}
                    Line::Assign { target: Expr::Index { of, .. }, value, .. }
                        if is_property(of, KnownTile::Costumes) =>
                    {
                        in_costume(value, note)
                    }
                    line => line.new_costumes().map_or((), |list| in_costume_list(list, note)),
                }
            });
        }
    }
}

/// The scripts that certainly name a picture or a sound.
pub(in crate::edit) fn scripts_naming(
    document: &Document,
    kind: MediaKind,
    name: &Name,
) -> Vec<ScriptName> {
    let mut found = Vec::new();
    each_in_tiles(document, kind, &mut |pattern, user| {
        if matches!(&pattern, Pattern::Exact(exact) if exact == name)
            && let User::Script(script, _) = user()
        {
            found.push(script);
        }
    });
    found
}

fn in_value(outermost: &Expr, kind: MediaKind, note: &mut dyn FnMut(Pattern)) {
    let referent = match kind {
        MediaKind::Picture => Referent::Picture,
        MediaKind::Sound => Referent::Sound,
    };
    outermost.each(&mut |expr: &Expr| match (expr, expr.possible_builtin_call()) {
        (_, Some((tile, [name]))) if tile.names == Some(referent) => note(pattern_of(name)),
        (Expr::Broken { text, .. }, _) => note(Pattern::Within(text.clone())),
        _ => {}
    });
}

/// A list of costumes may hold texts, which name pictures with no `picture` tile.
fn in_costume_list(list: &Expr, note: &mut dyn FnMut(Pattern)) {
    match list {
        Expr::List(items) => items.iter().for_each(|item| in_costume(item, note)),
        _ if is_property(list, KnownTile::Costumes) => {}
        _ => note(Pattern::Prefix(Name::new(""))),
    }
}

fn in_costume(item: &Expr, note: &mut dyn FnMut(Pattern)) {
    if arguments_of(KnownTile::Picture, item).is_none() && !is_property(item, KnownTile::Graphic) {
        note(pattern_of(item));
    }
}

fn is_property(expr: &Expr, property: KnownTile) -> bool {
    matches!(expr, Expr::Member { name, .. } if name.as_str() == property.word())
}

fn pattern_of(name: &Expr) -> Pattern {
    match name {
        Expr::Text(name) => Pattern::Exact(Name::new(name)),
        _ => Pattern::Prefix(Name::new(known_prefix(name))),
    }
}

fn known_prefix(text: &Expr) -> &str {
    match (text, arguments_of(KnownTile::Join, text)) {
        (Expr::Text(text), _) => text,
        (_, Some([first, ..])) => known_prefix(first),
        _ => "",
    }
}

/// The arguments of `expr`, if it may be a call of `wanted`.
fn arguments_of(wanted: KnownTile, expr: &Expr) -> Option<&[Expr]> {
    let (tile, arguments) = expr.possible_builtin_call()?;
    tile.is(wanted).then_some(arguments)
}
