//! `ticktoys completions`: a script that lets a shell complete commands, options and files.

use clap_complete::Shell;

use super::console::{Console, Exit};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  ticktoys completions bash > ~/.local/share/bash-completion/completions/ticktoys
  ticktoys completions zsh > ~/.zfunc/_ticktoys
  ticktoys completions fish > ~/.config/fish/completions/ticktoys.fish
  ticktoys completions powershell >> $PROFILE

The folder must exist, and for zsh it must be in $fpath.")]
pub(super) struct Options {
    /// The shell that is to read the script
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub(super) fn run(
    options: &Options,
    add_commands: fn(clap::Command) -> clap::Command,
    console: &mut Console<'_>,
) -> Exit {
    // Without the window's FILE, or zsh would take each command for that and complete nothing more.
    let program = clap::Command::new("ticktoys").version(env!("CARGO_PKG_VERSION"));
    let mut program = add_commands(program);
    // Not straight to the console: the generator panics where it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(options.shell, &mut program, "ticktoys", &mut script);
    console.write(|out| out.write_all(&script));
    Exit::Success
}
