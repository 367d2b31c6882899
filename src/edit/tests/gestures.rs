//! Seeded gestures of every kind.

use crate::base::{Bitmap, Color, Name, Point, message};
use crate::edit::containers::{self, Landing};
use crate::edit::players::{self, Kinship, Newcomer};
use crate::edit::{Attempt, Edit, Gesture, GestureId, LinePath, Source, Target, names, scripts};
use crate::edit::{books, bringing, siblings};
use crate::format::picture_from_bitmap;
use crate::model::{
    Datum, Document, Family, Kind, PlayerId, ScriptRef, Settings, Slot, Status, Text, Type, World,
};
use crate::scene;
use crate::syntax::{self, Scope};
use crate::tests::random_tiles::Maker;
use crate::tiles::{self, Category};

/// Names that clash with the project's, or hide a player, a built-in or a name in random tiles.
const NAMES: &[&str] = &[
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
const TEXTS: &[&str] = &[
    "copy()",
    "erase()",
    "Field.include(me)",
    "start_script(Car.a)\ndo(Car.drive)",
    "stop_script(Car.drive)",
    "World.who.x += World.who.speed",
    "Car.speed += n\nfor x in Car.all:\n  print(x.n)",
    "turn(7)\nforward(Ball.heading)",
];

/// The parts of one gesture, of which a drag has several.
pub(super) fn any(maker: &mut Maker, document: &Document) -> Vec<Attempt> {
    let world = &document.present;
    let player = maker.pick(world.all_players());
    let all_scripts: Vec<_> =
        world.all_players().iter().flat_map(|&id| world.scripts_of(id)).collect();
    vec![match maker.below(25) {
        0..4 => on_player(maker, document, player),
        4..7 => Ok(set_property(maker, world, player)),
        7 => {
            let id = Some(GestureId(maker.0.state()));
            let property = maker.pick(&["x", "heading", "scale_factor", "left"]);
            let mut step = || {
                let values = [property, "y"].map(|it| (it, value(maker, world, Type::Number)));
                Ok(players::set(world, player, message!("gesture-reset"), &values).part_of(id))
            };
            return vec![step(), step(), step()];
        }
        8..12 => on_own_name(maker, world, player),
        12..19 if !all_scripts.is_empty() => {
            let script = maker.pick(&all_scripts);
            on_script(maker, world, script)
        }
        19..23 => on_container(maker, document, player),
        23 => Ok(bring(maker, document)),
        _ => Ok(on_project(maker, document)),
    }]
}

fn on_project(maker: &mut Maker, Document { present, start }: &Document) -> Gesture {
    let (name, edit) = match maker.below(3) {
        0 => (message!("gesture-reset"), Edit::Restore(Box::new(start.clone()))),
        1 => (message!("gesture-start-from-here"), Edit::Start(Box::new(present.clone()))),
        _ => {
            let (title, ticks_per_second) =
                (maker.pick(NAMES).to_owned(), maker.pick(&[0.5, 60.0]));
            let old = present.definitions().settings.clone();
            (
                message!("gesture-settings"),
                Edit::Settings(Settings { title, ticks_per_second, ..old }),
            )
        }
    };
    Gesture::new(name, vec![edit])
}

fn on_player(maker: &mut Maker, document: &Document, player: PlayerId) -> Attempt {
    let (world, name) = (&document.present, maker.pick(NAMES));
    Ok(match maker.below(8) {
        0 | 1 => return names::rename_player(document, player, name),
        6 | 7 => return siblings::set_count(document, player, maker.pick(&[1.0, 1.0, 2.0, 4.0])),
        2 | 3 => players::delete(world, player),
        4 if player != world.root() => {
            let kinship = maker.pick(&[Kinship::Sibling, Kinship::Duplicate]);
            let copying = players::copy(document, world, player, kinship, Point::new(30.0, -30.0));
            containers::into_row(document, copying).1
        }
        _ => {
            let color = maker.pick(&[Color::WHITE, Color::BLACK]);
            let picture = ("dot".into(), picture_from_bitmap(Bitmap::from_fn(3, 7, |_, _| color)));
            let (name, kind) = (Name::checked(name)?, maker.pick(&Kind::ALL[1..]));
            let picture = (kind == Kind::Sketch).then_some(picture);
            players::add(
                document,
                Newcomer { name, kind, family: Family::default(), picture },
                |_| {},
            )
            .1
        }
    })
}

fn on_container(maker: &mut Maker, document: &Document, player: PlayerId) -> Attempt {
    let world = &document.present;
    let book = world.on_stage().find(|&id| world[id].kind == Kind::Book);
    let point = scene::stage_position(world, maker.pick(world.all_players()));
    let landing = match (maker.below(8), book) {
        (0, Some(book)) => return Ok(books::add_page(document, book, &"Page".into())),
        (1, Some(book)) => return Ok(books::turn_to(world, book, maker.below(4))),
        (2, _) => containers::way_out(world, player),
        (3, _) => containers::landing_at(world, player, point),
        _ => Some(Landing {
            container: maker.pick(world.all_players()),
            index: maker.pick(&[None, Some(0), Some(1)]),
        }),
    };
    landing.map(|it| containers::put_in(world, player, it)).ok_or_else(|| message!("drop-no-place"))
}

fn bring(maker: &mut Maker, document: &Document) -> Gesture {
    let other = super::running_project().world().clone();
    let mut chosen = vec![maker.pick(&other.on_stage().skip(1).collect::<Vec<_>>())];
    if maker.below(2) == 0 {
        chosen.extend(bringing::companions(&other, &chosen));
    }
    bringing::bring(document, &other, &chosen).1
}

fn set_property(maker: &mut Maker, world: &World, player: PlayerId) -> Gesture {
    let offered = tiles::all().filter(|(_, tile)| (tile.is_offered_to)(world[player].kind));
    let mut writable: Vec<_> = offered
        .filter_map(|(_, tile)| Some((tile, tile.property().filter(|it| it.is_writable())?)))
        .collect();
    if maker.below(3) > 0 {
        writable.retain(|(tile, it)| it.store.is_none() || tile.category == Category::Motion);
    }
    let (tile, property) = maker.pick(&writable);
    let value = match tile.choices {
        [] => value(maker, world, property.holds),
        choices => Datum::Text(Text::new(maker.pick(choices)).unwrap()),
    };
    let name = message!("gesture-set", player = &world[player].name, name = tile.name);
    players::set(world, player, name, &[(tile.name, value)])
}

fn value(maker: &mut Maker, world: &World, holds: Type) -> Datum {
    let player = maker.pick(world.all_players());
    match holds {
        Type::Number => Datum::Number(maker.pick(&[0.0, 0.1, 1.0, 2.0, 3.3, -77.7, 180.0, 5000.0])),
        Type::Boolean => Datum::Boolean(maker.below(2) == 0),
        Type::Text => Datum::Text(Text::new(maker.pick(NAMES)).unwrap()),
        Type::Color => Datum::Color(maker.pick(&[Color::WHITE, Color::CLEAR])),
        Type::Player => Datum::Player(Some(world[player].name.clone())),
        Type::Script => {
            Datum::Script(world.scripts_of(player).last().map(|it| world.script_name(it)))
        }
        Type::Picture => Datum::Picture(world.definitions().pictures.keys().last().cloned()),
        Type::List => {
            let types: Vec<_> = (0..maker.below(4)).map(|_| maker.pick(Type::ALL)).collect();
            Datum::List(types.into_iter().map(|it| value(maker, world, it)).collect())
        }
    }
}

fn on_own_name(maker: &mut Maker, world: &World, player: PlayerId) -> Attempt {
    let (id, family, new) = (world[player].family, world.family_of(player), maker.pick(NAMES));
    let own: Vec<_> = family.own_names().map(|(name, _)| name).collect();
    let variables: Vec<_> = family.live_variables().collect();
    match maker.below(8) {
        0 | 1 if !own.is_empty() => names::rename_own(world, id, maker.pick(&own), new),
        2 | 3 if !own.is_empty() => Ok(names::delete_own(world, id, maker.pick(&own))),
        4 | 5 if !variables.is_empty() => {
            let (variable, definition) = maker.pick(&variables);
            Ok(names::set_variable(world, player, variable, value(maker, world, definition.holds)))
        }
        6 => {
            let (script, draft) = scripts::fresh(world, id, "script");
            let name = message!("gesture-add-script", name = &draft.script.name);
            Ok(scripts::store(world, name, vec![(id, script, draft.script)]))
        }
        _ => names::add_variable(world, player, new, maker.pick(Type::ALL)),
    }
}

fn on_script(maker: &mut Maker, world: &World, script: ScriptRef) -> Attempt {
    let (family, definition) = (world[script.player].family, world.script(script));
    let (locals, new) = (scripts::local_names(&mut definition.clone()), maker.pick(NAMES));
    match maker.below(13) {
        0 => Ok(scripts::set_text(world, script, maker.pick(TEXTS))),
        1 => {
            let mut scope = Scope::of_script(world, family, definition);
            let tiles = maker.block(&mut scope, 1);
            let text = syntax::write_block(&mut scope, &tiles).join("\n");
            Ok(scripts::set_text(world, script, &text))
        }
        2 | 3 => move_tiles(maker, world, script),
        4 => scripts::set_state(world, script, |it| it.status = maker.pick(Status::ALL)),
        5 => scripts::set_state(world, script, |it| it.status = Status::Ticking),
        6 => scripts::set_state(world, script, |it| it.every = maker.pick(&[0, 1, 2, 5])),
        7 => scripts::set_state(world, script, |it| it.fires_per_tick = maker.pick(&[1, 2])),
        8 => Ok(scripts::move_ticker(world, script, maker.below(4))),
        9 => Ok(scripts::add_copy(world, family, definition)),
        10 if !locals.is_empty() => scripts::rename_local(world, script, &maker.pick(&locals), new),
        10 | 11 if !locals.is_empty() => scripts::delete_parameter(world, script, &locals[0]),
        _ => scripts::add_parameter(world, script, new, maker.pick(&[Slot::Any, Slot::NUMBER])),
    }
}

fn move_tiles(maker: &mut Maker, world: &World, script: ScriptRef) -> Attempt {
    let [from, to] = [(); 2].map(|()| LinePath::top(maker.below(2)));
    let (source, target) = maker.pick(&[
        (Source::Line(from.clone()), Target::Gap(to.clone())),
        (Source::Rest(from.clone()), Target::Gap(to.inside(0))),
        (Source::Value(from.slot(0).part(1)), Target::Slot(to.slot(1))),
        (Source::Value(from.slot(1)), Target::Beside),
    ]);
    scripts::change(world, script, message!("gesture-move-tiles"), |draft| {
        let piece = draft.take(&source, None).ok_or_else(|| message!("drop-no-place"))?;
        draft.put(&target, &piece).map(drop)
    })
}
