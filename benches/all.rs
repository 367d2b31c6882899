//! Every benchmark, or those whose names begin with the first argument.

fn main() {
    let wanted = std::env::args().skip(1).find(|it| !it.starts_with('-')).unwrap_or_default();
    ticktoys::benchmark(&wanted, &mut |line| println!("{line}"));
}
