//! Tests of script text, and their helpers.

mod checks;
mod depth;
mod round_trip;
mod written;

use super::{Scope, read_block, write_block};
use crate::model::Block;
use crate::tests::sample;

/// Parses text in a script of Car's, and writes it again.
fn reread(text: &str) -> (Block, String) {
    let (world, car) = sample::crowded_names();
    let block = read_block(&mut Scope::of_player(&world, car), text);
    let written = write_block(&mut Scope::of_player(&world, car), &block).join("\n");
    (block, written)
}

/// The line number and the cause of each line that could not be read.
fn broken_lines(text: &str) -> Vec<(usize, &'static str)> {
    let (world, car) = sample::crowded_names();
    let mut found = Vec::new();
    super::each_line(&mut Scope::of_player(&world, car), &reread(text).0, &mut |_, visited| {
        if let crate::model::Line::Broken { cause, .. } = visited.line {
            found.push((visited.number, cause.key()));
        }
    });
    found
}
