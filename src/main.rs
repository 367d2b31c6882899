//! The `ticktoys` program.

fn main() {}
