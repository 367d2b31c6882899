//! Small worlds for tests, and helpers that build them.

use std::sync::Arc;

use crate::base::{Name, Point};
use crate::model::{Definitions, Family, Kind, Player, PlayerId, Script, Type, Variable, World};
use crate::syntax::{self, Scope};

/// A world with only the World in it.
pub(crate) fn empty() -> World {
    let mut definitions = Definitions::default();
    let family = definitions.add_family(Family::default());
    let root = Player::new("World".into(), Kind::World, family, &definitions);
    World::new(Arc::new(definitions), root)
}

/// Adds a player of a new family, with number variables.
pub(crate) fn add(
    world: &mut World,
    name: &str,
    kind: Kind,
    container: &str,
    variables: &[&str],
) -> PlayerId {
    let variable =
        |name: &&str| Variable { name: Name::new(name), holds: Type::Number, is_deleted: false };
    let family =
        Family { variables: variables.iter().map(variable).collect(), ..Family::default() };
    let family = world.edit_definitions(|definitions| definitions.add_family(family));
    let mut player = Player::new(name.into(), kind, family, world.definitions());
    player.position = Point::new(30.0, 20.0);
    world.add_player(player, world.player_named(container).unwrap())
}

/// Adds a script to a player. Its text may use its own name and names that already exist.
pub(crate) fn add_script(world: &mut World, id: PlayerId, name: &str, text: &str) {
    let family = world[id].family;
    let script = Arc::new(Script::new(name.into(), Vec::new()));
    world.edit_definitions(|definitions| definitions.family_mut(family).scripts.push(script));
    let tiles = syntax::read_block(&mut Scope::new(world, family), text);
    let script = world.definitions()[family].script_named(name).unwrap();
    world.edit_definitions(|definitions| {
        definitions.family_mut(family).script_mut(script).tiles = tiles
    });
}

/// Names that shadow each other, and names that need backticks. Car has `x` and `Ball` of its own.
pub(crate) fn crowded_names() -> (World, PlayerId) {
    let mut world = empty();
    let car = add(&mut world, "Car", Kind::Rectangle, "World", &["speed", "x", "Ball", "if"]);
    add_script(&mut world, car, "drive", "");
    add(&mut world, "Ball", Kind::Ellipse, "World", &["heading", "Größe"]);
    for name in ["turn", "Red `car`", " 7"] {
        add(&mut world, name, Kind::Rectangle, "World", &[]);
    }
    (world, car)
}

/// Every kind of container, with players inside and pens down. Each player has a script `a`.
pub(crate) fn nested() -> World {
    let mut world = empty();
    for (name, kind, container) in [
        ("Car", Kind::Rectangle, "World"),
        ("Tyre", Kind::Ellipse, "Car"),
        ("Field", Kind::Playfield, "World"),
        ("Bug", Kind::Sketch, "Field"),
        ("Row", Kind::Holder, "World"),
        ("Label", Kind::Text, "Row"),
        ("Knob", Kind::Button, "Row"),
        ("Book", Kind::Book, "World"),
        ("One", Kind::Playfield, "Book"),
        ("Two", Kind::Playfield, "Book"),
    ] {
        let id = add(&mut world, name, kind, container, &["n"]);
        add_script(&mut world, id, "a", "n += 1");
        world[id].pen_down = matches!(kind, Kind::Ellipse | Kind::Sketch);
    }
    world
}
