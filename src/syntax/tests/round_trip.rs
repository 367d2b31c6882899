//! Random tiles and random text survive being written and parsed.

use crate::base::Random;
use crate::model::Line;
use crate::syntax::{Scope, each_line, read_block, write_block};
use crate::tests::random_tiles::Generator;
use crate::tests::sample;

#[test]
fn any_tiles_come_back_from_their_text() {
    let (world, car) = sample::crowded_names();
    let scope = Scope::of_player(&world, car);
    for seed in 0..1_000 {
        let tiles = Generator(Random::from_seed(seed)).block(&mut scope.clone(), 3);
        let text = write_block(&mut scope.clone(), &tiles).join("\n");
        assert_eq!(read_block(&mut scope.clone(), &text), tiles, "seed {seed}:\n{text}");
    }
}

#[test]
fn any_text_gives_tiles_that_are_written_the_same_ever_after() {
    let (world, car) = sample::crowded_names();
    let scope = Scope::of_player(&world, car);
    for seed in 0..1_500 {
        let mut generator = Generator(Random::from_seed(seed));
        let whole = write_block(&mut scope.clone(), &generator.block(&mut scope.clone(), 2));
        let text = generator.damage(whole.join("\n"));

        let tiles = read_block(&mut scope.clone(), &text);
        let rows = write_block(&mut scope.clone(), &tiles);
        let again = read_block(&mut scope.clone(), &rows.join("\n"));
        assert_eq!(write_block(&mut scope.clone(), &again), rows, "seed {seed}:\n{text}");

        let mut unvisited: Vec<_> = rows.iter().map(|row| Some(row.trim_start())).collect();
        each_line(&mut scope.clone(), &again, &mut |scope, visited| {
            let row = unvisited[visited.number - 1].take().unwrap();
            let is_its_own = match visited.line {
                Line::Test { .. } => row.starts_with("if ") || row.starts_with("elif "),
                line => write_block(&mut scope.clone(), &vec![line.clone()])[0] == row,
            };
            assert!(is_its_own, "seed {seed}, line {}:\n{text}", visited.number);
        });
        assert!(unvisited.into_iter().flatten().all(|row| row == "else:"), "seed {seed}:\n{text}");
    }
}
