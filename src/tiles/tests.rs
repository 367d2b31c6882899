//! What must hold for every row of the table.

use std::collections::BTreeSet;

use super::{
    ActionContext, Behaviour, Budget, Effects, Featured, KnownTile, ReadContext, Tile, all,
};
use crate::base::{Bitmap, Color, Point, Random};
use crate::format::picture_from_bitmap;
use crate::model::{Binding, Expr, Kind, Outcome, PlayerId, Status, Value, World};
use crate::syntax::{self, Scope};
use crate::tests::integrity::ObservableState;
use crate::tests::random_tiles::Generator;
use crate::tests::sample;

#[test]
fn names_are_unique() {
    assert_eq!(all().map(|(_, tile)| tile.name).collect::<BTreeSet<_>>().len(), all().count());
}

#[test]
fn each_known_or_featured_tile_has_a_row() {
    for &known in KnownTile::ALL {
        assert_eq!(super::get(known.id()).known(), Some(known));
    }
    use Featured::{Commands, Conditions, LastValues, Values, Watchable};
    for list in [Commands, Values, LastValues, Conditions, Watchable] {
        assert!(Kind::ALL.iter().all(|&kind| list.tiles(kind).count() > 0));
    }
}

#[test]
fn each_example_fits_its_slot() {
    let world = sample::empty();
    let scope = Scope::of_player(&world, world.root());
    for (_, tile) in all() {
        for &(slot, text) in tile.slots {
            let example = syntax::read_value(&scope, text).unwrap();
            if example != Expr::Empty {
                assert_eq!(scope.misfit(&example, slot), None, "{}", tile.name);
            }
        }
    }
}

#[test]
fn each_round_trips_through_text() {
    let world = sample::empty();
    let scope = Scope::of_player(&world, world.root());
    for (id, tile) in all() {
        let member = Expr::member(Expr::Me, tile.name.into(), Binding::Builtin(id));
        let arguments =
            tile.slots.iter().map(|(_, text)| syntax::read_value(&scope, text).unwrap());
        let expr = if tile.property().is_some() {
            member
        } else {
            Expr::call(member, arguments.collect())
        };
        let text = syntax::write_value(&scope, &expr);
        assert!(text.starts_with(tile.name), "{text}");
        assert_eq!(syntax::read_value(&scope, &text), Ok(expr));
    }
}

/// Nested players, of which one is as far away as can be and one is erased. All their scripts tick.
fn awkward_world() -> World {
    let mut world = sample::nested();
    let [car, knob] = ["Car", "Knob"].map(|name| world.player_named(name).unwrap());
    (world[car].position, world[car].size) = (Point::new(f64::MAX, -1e300), Point::new(1e308, 0.0));
    for script in world.scripts_with(Status::Normal) {
        world.set_status(script, Status::Ticking);
    }
    for kind in
        [Kind::Polygon, Kind::Star, Kind::Slider, Kind::Joystick, Kind::Grid, Kind::Connector]
    {
        sample::add(&mut world, kind.word(), kind, "Field", &[]);
    }
    let picture = picture_from_bitmap(Bitmap::from_fn(3, 2, |_, _| Color::BLACK));
    world.edit_definitions(|definitions| definitions.pictures.insert("a".into(), picture.into()));
    let bug = world.player_named("Bug").unwrap();
    world[bug].properties_mut().graphic = Some("a".into());
    world.erase(knob);
    world.compact_queues();
    world
}

fn awkward_values(world: &World) -> Vec<Value> {
    let numbers = [0.0, -1.0, 1.0, 2.5, 171.0, 5e-324, 1e19, f64::MAX, f64::MIN].map(Value::Number);
    let texts = ["", "a", "İ😀 ß", "1e999", "dots"].map(|text| Value::text(text).unwrap());
    let lists = [&[][..], &numbers[7..8], &numbers, &[Value::NOBODY, texts[1].clone()]];
    let lists = lists.map(|items| Value::list(items.iter().cloned()).unwrap());
    let players = world.all_players().iter().map(|&id| Value::Player(Some(id)));
    let scripts = world.tickers().take(2).map(|script| Value::Script(Some(script)));
    let others = [Value::Boolean(true), Value::Color(Color::CLEAR), Value::NOBODY];
    let blanks = [Value::Script(None), Value::Picture(None)];
    let plain = [&numbers[..], &texts, &lists, &others, &blanks].concat();
    plain.into_iter().chain(players).chain(scripts).collect()
}

/// Sets a property that is given a value, and otherwise carries the tile out.
fn carry_out(
    tile: &Tile,
    it: &mut ActionContext<'_>,
    arguments: &[Value],
) -> Outcome<Option<Value>> {
    let index = &mut crate::scene::Index::default();
    let reading = &mut ReadContext { world: it.world, budget: it.budget, index, me: it.me };
    match (&tile.behaviour, arguments) {
        (Behaviour::Property(property), [value]) => property.set(it, value).and(Ok(None)),
        (Behaviour::Action(action), _) => action.act(it, arguments),
        (Behaviour::Wait { begin, .. }, _) => begin(it, arguments).map(|_| None),
        (Behaviour::ListChange(_) | Behaviour::WaitUntil, _) => Ok(None),
        (Behaviour::Property(property), _) => property.get(reading).map(Some),
        (Behaviour::Reporter(reporter), _) => reporter.read(reading, arguments).map(Some),
        (Behaviour::Calls(read), _) => read(reading, arguments).map(Some),
    }
}

fn is_finite(value: &Value) -> bool {
    match value {
        Value::Number(n) => n.is_finite(),
        Value::List(list) => list.items().iter().all(is_finite),
        _ => true,
    }
}

fn is_somewhere(world: &World, id: PlayerId) -> bool {
    let player = &world[id];
    player.position.is_finite() && player.size.is_finite() && player.heading.is_finite()
}

#[test]
fn no_arguments_give_a_panic_an_infinity_or_half_a_change() {
    let start = awkward_world();
    let (values, facts) = (awkward_values(&start), ObservableState::of(&start));
    let mut generator = Generator(Random::from_seed(1));
    for (_, tile) in all() {
        for _ in 0..120 {
            let slots = match tile.property() {
                Some(it) if it.is_writable() && generator.below(4) > 0 => {
                    Vec::from_iter(tile.gives)
                }
                _ => tile.slots.iter().map(|&(slot, _)| slot).collect(),
            };
            let argument = |slot: &crate::model::Slot| {
                let is_any = generator.below(8) == 0;
                let fitting = values.iter().filter(|it| is_any || slot.takes(it.type_of()));
                generator.pick(&fitting.collect::<Vec<_>>()).clone()
            };
            let arguments: Vec<_> = slots.iter().map(argument).collect();
            let (me, steps) =
                (generator.pick(start.all_players()), generator.pick(&[0, 1, 2, 9_999, 9_999]));
            let trial =
                || format!("{}.{} of {arguments:?} in {steps} steps", start[me].name, tile.name);

            let (world, budget, effects) =
                (&mut start.clone(), &mut Budget::new(steps), &mut Effects::default());
            match carry_out(
                tile,
                &mut ActionContext { world, budget, effects, me, is_by_hand: false },
                &arguments,
            ) {
                Ok(answer) => {
                    assert!(answer.iter().all(is_finite), "{}", trial());
                    assert!(
                        world.all_players().iter().all(|&id| is_somewhere(world, id)),
                        "{}",
                        trial()
                    );
                }
                Err(_) if matches!(tile.behaviour, Behaviour::Reporter(_)) => {}
                Err(_) => {
                    assert!(
                        ObservableState::of(world) == facts && effects.events.is_empty(),
                        "{}",
                        trial()
                    )
                }
            }
        }
    }
}
