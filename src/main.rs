//! The `ticktoys` program.

fn main() -> std::process::ExitCode {
    ticktoys::main()
}
