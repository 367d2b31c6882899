//! Generates random gestures of every kind.

use super::media;
use crate::base::{Color, Message, Name, Point, message};
use crate::edit::containers::{self, Landing};
use crate::edit::players::{self, Kinship, NewPlayer};
use crate::edit::{Attempt, Edit, Gesture, LinePath, Target, TileSource};
use crate::edit::{books, names, scripts, siblings};
use crate::format::tests::resume;
use crate::model::{
    Document, Family, Kind, PlayerId, PortableValue, ScriptRef, Settings, Slot, Status, Style,
    Text, Type, World,
};
use crate::scene;
use crate::syntax::{self, Scope};
use crate::tests::random_tiles::Generator;
use crate::tiles::{self, Category};

type MakeGesture = fn(&mut Generator, &Document) -> Attempt;

/// A kind that is listed twice is chosen twice as often.
pub(crate) const KINDS: &[(&str, MakeGesture)] = &[
    ("add a player", add_player),
    ("delete a player", |generator, document| {
        Ok(players::delete(&document.present, any_player(generator, &document.present)))
    }),
    ("rename a player", |generator, document| {
        names::rename_player(
            document,
            any_player(generator, &document.present),
            generator.pick(NAMES),
        )
    }),
    ("copy a player", copy_player),
    ("count siblings", |generator, document| {
        siblings::set_count(
            document,
            any_player(generator, &document.present),
            generator.pick(&[1.0, 1.0, 2.0, 4.0]),
        )
    }),
    ("set a property", set_property),
    ("set a property", set_property),
    ("change variables and names", change_variable_or_name),
    ("change variables and names", change_variable_or_name),
    ("change variables and names", change_variable_or_name),
    ("change a script", change_script),
    ("change a script", change_script),
    ("change a script", change_script),
    ("change a script", change_script),
    ("move tiles", move_tiles),
    ("put into a container", move_into_container),
    ("put into a container", move_into_container),
    ("add or turn a page", add_or_turn_page),
    ("connect", connect),
    ("connect", connect),
    ("resize a grid", resize_grid),
    ("style words", style_words),
    ("change the settings", change_settings),
    ("paint", media::paint),
    ("change costumes", media::change_costumes),
    ("change costumes", media::change_costumes),
    ("import a picture", media::import_picture),
    ("add or delete a sound", media::add_or_delete_sound),
    ("plot", media::change_plot),
    ("bring players", media::import),
];

/// Names that clash with the project's, or shadow a player, a built-in or a name in random tiles.
pub(super) const NAMES: &[&str] = &[
    "Car",
    "Ball",
    "Bug2",
    "Bug3",
    "a",
    "n",
    "x",
    "speed",
    "drive",
    "turn",
    "heading",
    "if",
    "far",
    "Red `car`",
    "車",
    "sqrt",
    "",
];
pub(super) const TEXTS: &[&str] = &[
    "copy()",
    "erase()",
    "let far = Ball\nrepeat 2:\n  wait_ticks(3)\n  far.turn(5)",
    "forever:\n  glide_to(Ball, 0.1)\n  Bug.a()",
    "ask(\"Who?\")\nsay_for(answer, 0.2)",
    "Field.include(me)",
    "Field.revert_page()",
    "follow_path(Ball, 30)",
    "start_script(Car.a)\ndo(Car.drive)",
    "stop_script(Car.drive)",
    "World.who.x += World.who.speed",
    "Car.speed += n\nfor x in Car.all:\n  print(x.n)",
    "turn(7)\nforward(Ball.heading)",
    "next_costume()\nWorld.costume_number -= 1\nwear(\"dot 1\")",
    "graphic = picture(\"dot\")\nmake_sound(\"a\")",
];

pub(super) fn any_player(generator: &mut Generator, world: &World) -> PlayerId {
    generator.pick(world.all_players())
}

/// Picks one of `choices`, or fails if there are none.
pub(super) fn one_of<T: Clone>(
    generator: &mut Generator,
    choices: impl Iterator<Item = T>,
) -> Result<T, Message> {
    let choices: Vec<_> = choices.collect();
    (!choices.is_empty()).then(|| generator.pick(&choices)).ok_or_else(|| message!("fault-nobody"))
}

pub(super) fn all_scripts(world: &World) -> impl Iterator<Item = ScriptRef> {
    world.all_players().iter().flat_map(|&id| world.scripts_of(id))
}

fn change_settings(generator: &mut Generator, document: &Document) -> Attempt {
    let (title, ticks_per_second) =
        (generator.pick(NAMES).to_owned(), generator.pick(&[0.5, 60.0]));
    let old = document.present.definitions().settings.clone();
    let edit = Edit::Settings(Settings { title, ticks_per_second, ..old });
    Ok(Gesture::new(message!("gesture-settings"), vec![edit]))
}

fn add_player(generator: &mut Generator, document: &Document) -> Attempt {
    let (name, kind) = (Name::checked(generator.pick(NAMES))?, generator.pick(&Kind::ALL[1..]));
    let newcomer = NewPlayer { name, kind, family: Family::default(), costumes: Vec::new() };
    Ok(containers::onto_page(document, players::add(document, newcomer, |_| {})).1)
}

fn copy_player(generator: &mut Generator, document: &Document) -> Attempt {
    let world = &document.present;
    let player = one_of(generator, world.all_players().iter().copied().skip(1))?;
    let kinship = generator.pick(&[Kinship::Sibling, Kinship::Duplicate]);
    let copying = players::copy(document, world, player, kinship, Point::new(30.0, -30.0));
    Ok(containers::into_row(document, copying).1)
}

fn move_into_container(
    generator: &mut Generator,
    Document { present: world, .. }: &Document,
) -> Attempt {
    let (player, other) = (any_player(generator, world), any_player(generator, world));
    let landing = match generator.below(6) {
        0 => containers::take_out_landing(world, player),
        1 => containers::landing_at(world, player, scene::stage_position(world, other)),
        _ => Some(Landing { container: other, index: generator.pick(&[None, Some(0), Some(1)]) }),
    };
    landing.map(|it| containers::put_in(world, player, it)).ok_or_else(|| message!("drop-no-place"))
}

fn add_or_turn_page(generator: &mut Generator, document: &Document) -> Attempt {
    let world = &document.present;
    let book = one_of(generator, world.on_stage().filter(|&id| world[id].kind == Kind::Book))?;
    Ok(match generator.below(2) {
        0 => {
            let [name, page, back, next, script] =
                ["Book", "Page", "Back", "Next", "pressed"].map(Into::into);
            let words = books::Words { book: name, page, back, next, script };
            books::add_page(document, book, world.open_page(book), &words)
        }
        _ => books::turn_to(world, book, generator.below(4)),
    })
}

/// Adds a connector, or attaches or moves an end of one.
fn connect(generator: &mut Generator, document: &Document) -> Attempt {
    let world = &document.present;
    let other = world[any_player(generator, world)].name.clone();
    let Ok(id) = one_of(generator, world.connectors().into_iter()) else {
        let (name, kind) = ("Line".into(), Kind::Connector);
        let newcomer = NewPlayer { name, kind, family: Family::default(), costumes: Vec::new() };
        return Ok(players::add(document, newcomer, |_| {}).1);
    };
    let value = match generator.below(4) {
        0 => (generator.pick(&["start_x", "end_y"]), PortableValue::Number(33.3)),
        _ => (generator.pick(&["start_player", "end_player"]), PortableValue::Player(Some(other))),
    };
    Ok(players::set(world, id, message!("gesture-move-end", name = &world[id].name), &[value]))
}

fn resize_grid(generator: &mut Generator, Document { present: world, .. }: &Document) -> Attempt {
    let grid = one_of(generator, world.on_stage().filter(|&id| world[id].kind == Kind::Grid))?;
    let values =
        ["rows", "columns"].map(|it| (it, PortableValue::Number(generator.below(9) as f64)));
    Ok(players::set(world, grid, message!("gesture-resize", name = &world[grid].name), &values))
}

fn style_words(generator: &mut Generator, Document { present: world, .. }: &Document) -> Attempt {
    let id = any_player(generator, world);
    let style = Style {
        bold: generator.below(2) == 0,
        italic: generator.below(2) == 0,
        underline: generator.below(4) == 0,
        scale: generator.pick(&[1.0, 0.8, 2.5]),
        color: generator.pick(&[None, Some(Color::WHITE)]),
    };
    let start = generator.below(3);
    let styles =
        players::styles_to_edit(&world[id]).restyled(start..start + generator.below(9), |_| style);
    players::set_words(world, id, generator.pick(&["Go", "A big cat", "🇩🇪 محمد", ""]), &styles)
}

fn set_property(generator: &mut Generator, Document { present: world, .. }: &Document) -> Attempt {
    let player = any_player(generator, world);
    let offered = tiles::all().filter(|(_, tile)| (tile.is_offered_to)(world[player].kind));
    let mut writable: Vec<_> = offered
        .filter_map(|(_, tile)| Some((tile, tile.property().filter(|it| it.is_writable())?)))
        .collect();
    if generator.below(3) > 0 {
        writable.retain(|(tile, it)| it.store.is_none() || tile.category == Category::Motion);
    }
    let (tile, property) = generator.pick(&writable);
    let value = match tile.choices {
        [] => value(generator, world, property.holds),
        choices => PortableValue::Text(Text::new(generator.pick(choices)).unwrap()),
    };
    let name = message!("gesture-set", player = &world[player].name, name = tile.name);
    Ok(players::set(world, player, name, &[(tile.name, value)]))
}

pub(super) fn value(generator: &mut Generator, world: &World, holds: Type) -> PortableValue {
    let player = generator.pick(world.all_players());
    match holds {
        Type::Number => {
            PortableValue::Number(generator.pick(&[0.0, 0.1, 1.0, 2.0, 3.3, -77.7, 180.0, 5000.0]))
        }
        Type::Boolean => PortableValue::Boolean(generator.below(2) == 0),
        Type::Text => PortableValue::Text(Text::new(generator.pick(NAMES)).unwrap()),
        Type::Color => PortableValue::Color(generator.pick(&[Color::WHITE, Color::CLEAR])),
        Type::Player => PortableValue::Player(Some(world[player].name.clone())),
        Type::Script => {
            PortableValue::Script(world.scripts_of(player).last().map(|it| world.script_name(it)))
        }
        Type::Picture => {
            PortableValue::Picture(world.definitions().pictures.keys().last().cloned())
        }
        Type::List => {
            let types: Vec<_> =
                (0..generator.below(4)).map(|_| generator.pick(Type::ALL)).collect();
            PortableValue::List(types.into_iter().map(|it| value(generator, world, it)).collect())
        }
    }
}

fn change_variable_or_name(
    generator: &mut Generator,
    Document { present: world, .. }: &Document,
) -> Attempt {
    let player = any_player(generator, world);
    let (id, family, new) = (world[player].family, world.family_of(player), generator.pick(NAMES));
    let own: Vec<_> = family.own_names().map(|(name, _)| name).collect();
    let variables: Vec<_> = family.live_variables().collect();
    match generator.below(8) {
        0 | 1 if !own.is_empty() => names::rename_own(world, id, generator.pick(&own), new),
        2 | 3 if !own.is_empty() => Ok(names::delete_own(world, id, generator.pick(&own))),
        4 | 5 if !variables.is_empty() => {
            let (variable, definition) = generator.pick(&variables);
            Ok(names::set_variable(
                world,
                player,
                variable,
                value(generator, world, definition.holds),
            ))
        }
        6 => {
            let (script, draft) = scripts::fresh(world, id, "script");
            let name = message!("gesture-add-script", name = &draft.script.name);
            Ok(scripts::store(world, name, vec![(id, script, draft.script)]))
        }
        _ => names::add_variable(world, player, new, generator.pick(Type::ALL)),
    }
}

fn change_script(generator: &mut Generator, Document { present: world, .. }: &Document) -> Attempt {
    let script = one_of(generator, all_scripts(world))?;
    let (family, definition) = (world[script.player].family, world.script(script));
    let (locals, new) = (scripts::local_names(&mut definition.clone()), generator.pick(NAMES));
    match generator.below(13) {
        0 => Ok(scripts::set_text(world, script, generator.pick(TEXTS))),
        1 => {
            let mut scope = Scope::of_script(world, family, definition);
            let tiles = generator.block(&mut scope, 1);
            let text = syntax::write_block(&mut scope, &tiles).join("\n");
            Ok(scripts::set_text(world, script, &text))
        }
        2 | 3 => Ok(scripts::set_text(world, script, &resume::tile(&mut generator.0))),
        4 => scripts::set_state(world, script, |it| it.status = generator.pick(Status::ALL)),
        5 => scripts::set_state(world, script, |it| it.status = Status::Ticking),
        6 => scripts::set_state(world, script, |it| it.every = generator.pick(&[0, 1, 2, 5])),
        7 => scripts::set_state(world, script, |it| it.fires_per_tick = generator.pick(&[1, 2])),
        8 => Ok(scripts::move_ticker(world, script, generator.below(4))),
        9 => Ok(scripts::add_copy(world, family, definition)),
        10 if !locals.is_empty() => {
            scripts::rename_local(world, script, &generator.pick(&locals), new)
        }
        10 | 11 if !locals.is_empty() => scripts::delete_parameter(world, script, &locals[0]),
        _ => scripts::add_parameter(world, script, new, generator.pick(&[Slot::Any, Slot::NUMBER])),
    }
}

fn move_tiles(generator: &mut Generator, Document { present: world, .. }: &Document) -> Attempt {
    let script = one_of(generator, all_scripts(world))?;
    let [from, to] = [(); 2].map(|()| LinePath::top(generator.below(2)));
    let (source, target) = generator.pick(&[
        (TileSource::Line(from.clone()), Target::Gap(to.clone())),
        (TileSource::Rest(from.clone()), Target::Gap(to.inside(0))),
        (TileSource::Value(from.slot(0).part(1)), Target::Slot(to.slot(1))),
        (TileSource::Value(from.slot(1)), Target::Beside),
    ]);
    scripts::change(world, script, message!("gesture-move-tiles"), |draft| {
        let fragment = draft.take(&source, None).ok_or_else(|| message!("drop-no-place"))?;
        draft.put(&target, &fragment).map(drop)
    })
}
