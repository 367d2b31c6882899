//! Compares `scene::Index` with a brute-force search, while players move, appear and are erased.

use std::sync::Arc;

use super::random_tiles::Generator;
use super::sample;
use crate::base::{Bitmap, Color, Point, Random, number};
use crate::format::picture_from_bitmap;
use crate::model::{Budget, Kind, PlayerId, World};
use crate::scene::{self, Footprint, Index};

const COLORS: [Color; 3] = [Color::opaque(0xff0000), Color::opaque(0x0000ff), Color::WHITE];

fn sample_world() -> (World, PlayerId, PlayerId) {
    let mut world = sample::empty();
    let bitmap = Bitmap::from_fn(7, 6, |column, row| {
        [COLORS[0], COLORS[1], Color::CLEAR][((column + row) / 4) as usize]
    });
    world.edit_definitions(|definitions| {
        definitions.pictures.insert("bug".into(), Arc::new(picture_from_bitmap(bitmap)))
    });
    let field = sample::add(&mut world, "Field", Kind::Playfield, "World", &[]);
    let bug = sample::add(&mut world, "Bug", Kind::Sketch, "World", &[]);
    let (player, definitions) = world.with_definitions(bug);
    player.set_graphic(Some("bug".into()), definitions);
    (world, field, bug)
}

fn random_change(generator: &mut Generator, world: &mut World, field: PlayerId, bug: PlayerId) {
    let id = generator.pick(world.members(world[bug].family));
    let place = Point::new(generator.below(180) as f64, generator.below(120) as f64) * 0.5;
    match generator.below(40) {
        0..=7 => {
            let name = world.take_copy_name(&"Bug".into());
            let copy = world.add_player(world[id].sibling(name), world.root());
            world[copy].position = place;
        }
        8 => world.erase(id),
        9 => world.put_into(generator.pick(&[field, world.root()]), id, None),
        10 => world[field].position = place,
        11 => world[id].heading = generator.pick(&[0.0, 0.0, 40.0]),
        12 => world[id].size = Point::new(7.0, 6.0) * generator.pick(&[1.0, 1.0, 1.0, 1.8, 5.0]),
        13 => world[id].properties_mut().visible = generator.below(3) > 0,
        14 => world[id].position = place * generator.pick(&[-1.0, 64.0, 1e12]),
        _ => world[id].position = place,
    }
}

#[test]
fn the_index_agrees_with_a_brute_force_search() {
    let (budget, mut found) = (&mut Budget::unlimited(), [0; 3]);
    for seed in 0..4 {
        let (mut generator, mut index) = (Generator(Random::from_seed(seed)), Index::default());
        let (mut world, field, bug) = sample_world();
        let family = world[bug].family;
        for round in 0..150 {
            for _ in 0..=generator.below(4) {
                random_change(&mut generator, &mut world, field, bug);
            }
            if round % 50 == 49 {
                index.clear();
            }
            let (world, me) = (&world, generator.pick(world.members(family)));
            let (others, radius) = (
                || world.siblings(bug).filter(|&id| id != me),
                generator.pick(&[0.0, 5.0, 12.5, 300.0]),
            );
            let distance =
                |id| (scene::stage_position(world, id) - scene::stage_position(world, me)).length();

            let near: Vec<_> =
                others().filter(|&id| number::compare(distance(id), radius).is_le()).collect();
            assert_eq!(index.within(world, me, family, radius, budget).unwrap(), near);
            let nearest = others().min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
            assert_eq!(index.nearest(world, me, family, budget).unwrap(), nearest);
            let mine = Footprint::of(world, me);
            let touching: Vec<_> =
                others().filter(|&id| mine.overlaps(world, id, budget).unwrap()).collect();
            assert_eq!(
                index.overlapping(world, me, family, usize::MAX, budget).unwrap()[..],
                touching
            );

            // A fresh index is the reference here: `sensing` compares one with a naive sampler.
            let (looking, seen) =
                (generator.pick(&[None, Some(COLORS[1])]), generator.pick(&COLORS));
            let sees = Index::default().sees(world, me, looking, seen, budget).unwrap();
            assert_eq!(index.sees(world, me, looking, seen, budget).unwrap(), sees);
            for (count, is_hit) in
                found.iter_mut().zip([!near.is_empty(), !touching.is_empty(), sees])
            {
                *count += usize::from(is_hit);
            }
        }
    }
    assert!(found.iter().all(|count| (60..540).contains(count)), "{found:?}");
}
