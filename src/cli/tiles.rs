//! `ticktoys tiles` and `ticktoys schema`: what the tile table says, for people and for tools.

use clap::ValueEnum;
use serde_json::Value as Json;

use super::console::{Console, Exit};
use crate::base::{Message, message, nearest_name};
use crate::format;
use crate::present::wording::{help, tile_key};
use crate::present::{in_english, reference};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  ticktoys tiles > tiles.md
  ticktoys tiles pen
  ticktoys tiles color_sees --format json")]
pub(super) struct Options {
    /// Show only the tiles with these words in their name, wording or category, or else their help
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    /// How to print the tiles
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    /// A table for each category
    #[default]
    Markdown,
    /// A list, with one object for each tile
    Json,
}

pub(super) fn run(options: &Options, console: &mut Console<'_>) -> Result<Exit, Message> {
    let (entries, words) = (reference::entries()?, options.words.join(" "));
    let found = reference::matching(&entries, &words);
    if found.is_empty() {
        let nearest = nearest_name(&words, entries.iter().filter_map(|tile| tile.name));
        return Err(message!("reference-no-tile", words = words.as_str()).suggesting(nearest));
    }
    let lines = match options.format {
        Format::Markdown if words.is_empty() => {
            [reference::introduction(), reference::tables(&found)].concat()
        }
        Format::Markdown => reference::tables(&found),
        Format::Json => {
            vec![format!("{:#}", Json::from_iter(found.iter().map(|tile| tile.json())))]
        }
    };
    console.write(|out| writeln!(out, "{}", lines.join("\n")));
    Ok(Exit::Success)
}

pub(super) fn schema(console: &mut Console<'_>) -> Exit {
    let schema = in_english(|| format::write_schema(|tile| help(&tile_key(tile.name))));
    console.write(|out| out.write_all(schema.as_bytes()));
    Exit::Success
}
