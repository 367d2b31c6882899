//! A class's marks: one row a file, one column a test, and the totals of both.

use clap::ValueEnum;
use unicode_width::UnicodeWidthStr;

use super::marking::{Mark, Sheet};
use super::{Console, Pupil};
use crate::present::csv::{inert, record};
use crate::present::trace::printable;
use crate::present::{in_english, tr};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    /// Aligned columns, and then the reason for each failure
    #[default]
    #[value(alias = "table")]
    Text,
    /// For a spreadsheet; the reasons go to standard error
    Csv,
}

impl Format {
    pub(super) fn print(self, tests: &[String], pupils: &[Pupil], console: &mut Console<'_>) {
        let rows = || rows(tests, pupils);
        match self {
            Self::Text => {
                aligned(&rows()).iter().for_each(|line| console.print(line));
                console.print("");
            }
            Self::Csv => {
                let text: String = in_english(rows)
                    .iter()
                    .map(|row| record(row.iter().map(|it| inert(it))))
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
    let totals = |passed: usize, all: usize| [passed, all - passed].map(|it| it.to_string());
    let last_headings = [tr!("class-total-passed"), tr!("class-total-failed")];
    let mut rows = vec![row(tr!("class-file"), tests.to_vec(), last_headings)];
    for (file, sheet) in pupils {
        let words = match sheet {
            Ok(sheet) => sheet.marks.iter().map(word).collect(),
            Err(_) => vec![tr!("class-refused"); tests.len()],
        };
        let passed = sheet.as_ref().map_or(0, Sheet::passed);
        rows.push(row(file.display().to_string(), words, totals(passed, tests.len())));
    }
    let sheets = || pupils.iter().filter_map(|(_, sheet)| sheet.as_ref().ok());
    let passes = |test: usize| sheets().filter(|it| it.marks[test].cause().is_none()).count();
    let counts = (0..tests.len()).map(|test| passes(test).to_string()).collect();
    let passed = sheets().map(Sheet::passed).sum();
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

/// Pads by the room that text takes on a terminal, where 花 is two letters wide and an accent none.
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
