//! What a frame of the editor costs with a long script open and a tile in hand.

fn main() {
    print!("{}", ticktoys::benchmark_frames());
}
