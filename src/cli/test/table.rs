//! A class's marks: one row a file, one column a test, and the totals of both.

use clap::ValueEnum;
use unicode_width::UnicodeWidthStr;

use super::marking::{Mark, MarkSheet, Pupil};
use crate::cli::console::Console;
use crate::present::csv::{inert, record};
use crate::present::trace::printable;
use crate::present::{in_english, tr};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(super) enum TableFormat {
    /// Aligned columns, and then the reason for each failure
    #[default]
    Text,
    /// For a spreadsheet; the reasons go to standard error
    Csv,
}

impl TableFormat {
    pub(super) fn print(self, tests: &[String], pupils: &[Pupil], console: &mut Console<'_>) {
        let rows = || rows(tests, pupils);
        match self {
            Self::Text => {
                for line in aligned(&rows()) {
                    console.print(&line);
                }
                console.print("");
            }
            Self::Csv => {
                let text: String = in_english(rows)
                    .iter()
                    .map(|row| record(row.iter().map(|cell| inert(cell))))
                    .collect();
                console.begin_csv();
                console.write(|out| out.write_all(text.as_bytes()));
            }
        }
    }
}

fn rows(tests: &[String], pupils: &[Pupil]) -> Vec<Vec<String>> {
    let row =
        |first, cells: Vec<_>, totals: [String; 2]| [vec![first], cells, totals.into()].concat();
    let totals = |passed: usize, all: usize| [passed, all - passed].map(|count| count.to_string());
    let last_headings = [tr!("class-total-passed"), tr!("class-total-failed")];
    let mut rows = vec![row(tr!("class-file"), tests.to_vec(), last_headings)];
    for (file, sheet) in pupils {
        let words = match sheet {
            Ok(sheet) => sheet.marks.iter().map(word).collect(),
            Err(_) => vec![tr!("class-refused"); tests.len()],
        };
        let passed = sheet.as_ref().map_or(0, MarkSheet::passed);
        rows.push(row(file.display().to_string(), words, totals(passed, tests.len())));
    }
    let sheets = || pupils.iter().filter_map(|(_, sheet)| sheet.as_ref().ok());
    let passes = |test: usize| sheets().filter(|sheet| sheet.marks[test].cause().is_none()).count();
    let counts = (0..tests.len()).map(|test| passes(test).to_string()).collect();
    let passed = sheets().map(MarkSheet::passed).sum();
    rows.push(row(tr!("class-total"), counts, totals(passed, tests.len() * pupils.len())));
    rows
}

fn word(mark: &Mark) -> String {
    match mark {
        Mark::Passed => tr!("class-passed"),
        Mark::Failed(_) => tr!("class-failed"),
        Mark::Runaway(_) => tr!("class-runaway"),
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
