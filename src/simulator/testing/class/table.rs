//! A class's marks: one row a file, one column a test, and the totals of both.

use super::MarkSheet;
use crate::base::Message;
use crate::present::csv::{inert, record};
use crate::present::{in_english, tr};
use crate::simulator::testing::checking::Mark;

pub(crate) struct MarkTable {
    pub tests: Vec<String>,
    pub rows: Vec<Row>,
}

pub(crate) struct Row {
    pub file: String,
    /// Or why the file was refused, which does not name it.
    pub sheet: Result<MarkSheet, Message>,
}

impl Row {
    pub(crate) fn pupil(&self) -> Option<&str> {
        self.sheet.as_ref().ok()?.pupil.as_deref()
    }

    pub(crate) fn passed(&self) -> usize {
        self.sheet.as_ref().map_or(0, MarkSheet::passed)
    }
}

impl MarkTable {
    /// How many pupils have passed a test.
    pub(crate) fn passes_of(&self, test: usize) -> usize {
        let sheets = self.rows.iter().filter_map(|row| row.sheet.as_ref().ok());
        sheets.filter(|sheet| sheet.marks[test].cause().is_none()).count()
    }

    pub(crate) fn passed(&self) -> usize {
        self.rows.iter().map(Row::passed).sum()
    }

    /// In English, and with no cell that a spreadsheet would run.
    pub(crate) fn csv(&self) -> String {
        let cells = in_english(|| self.cells());
        cells.iter().map(|row| record(row.iter().map(|cell| inert(cell)))).collect()
    }

    /// With the headings and the totals. There is a column of names only if a pupil has given one.
    pub(crate) fn cells(&self) -> Vec<Vec<String>> {
        let has_names = self.rows.iter().any(|row| row.pupil().is_some());
        let line = |file: String, pupil: &str, cells: Vec<String>, totals: [String; 2]| {
            let pupil = has_names.then(|| pupil.to_owned());
            [file].into_iter().chain(pupil).chain(cells).chain(totals).collect()
        };
        let totals = |passed: usize, all: usize| [passed, all - passed].map(|it| it.to_string());
        let (count, last) =
            (self.tests.len(), [tr!("class-total-passed"), tr!("class-total-failed")]);
        let mut lines =
            vec![line(tr!("class-file"), &tr!("class-pupil"), self.tests.clone(), last)];
        for row in &self.rows {
            let words = match &row.sheet {
                Ok(sheet) => sheet.marks.iter().map(word).collect(),
                Err(_) => vec![tr!("class-refused"); count],
            };
            let pupil = row.pupil().unwrap_or_default();
            lines.push(line(row.file.clone(), pupil, words, totals(row.passed(), count)));
        }
        let passes = (0..count).map(|test| self.passes_of(test).to_string()).collect();
        lines.push(line(
            tr!("class-total"),
            "",
            passes,
            totals(self.passed(), count * self.rows.len()),
        ));
        lines
    }
}

fn word(mark: &Mark) -> String {
    match mark {
        Mark::Passed => tr!("class-passed"),
        Mark::Failed(_) => tr!("class-failed"),
        Mark::Runaway(_) => tr!("class-runaway"),
    }
}
