//! Prints a class's marks.

use clap::ValueEnum;
use unicode_width::UnicodeWidthStr;

use crate::cli::console::Console;
use crate::present::trace::printable;
use crate::simulator::class::MarkTable;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(super) enum TableFormat {
    /// Aligned columns, and then the reason for each failure
    #[default]
    Text,
    /// For a spreadsheet; the reasons go to standard error
    Csv,
}

impl TableFormat {
    pub(super) fn print(self, table: &MarkTable, console: &mut Console<'_>) {
        match self {
            Self::Text => {
                for line in aligned(&table.cells()) {
                    console.print(&line);
                }
                console.print("");
            }
            Self::Csv => {
                console.begin_csv();
                console.write(|out| out.write_all(table.csv().as_bytes()));
            }
        }
    }
}

/// Pads by display width, where 花 is two letters wide and an accent none.
fn aligned(rows: &[Vec<String>]) -> Vec<String> {
    let mut lines = vec![String::new(); rows.len()];
    for column in 0..rows.first().map_or(0, Vec::len) {
        let shown = |row: &Vec<String>| printable(&row[column]).to_string().replace('\t', "\\t");
        let cells: Vec<_> = rows.iter().map(shown).collect();
        let width = cells.iter().map(|cell| cell.width()).max().unwrap_or(0) + 2;
        for (line, cell) in lines.iter_mut().zip(&cells) {
            line.extend([cell.as_str(), &" ".repeat(width - cell.width())]);
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}
