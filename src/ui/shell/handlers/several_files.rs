//! Files that are dropped together. If anything is amiss with one, each gets a line in a report.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use super::import::{ImportAs, base_name, opening};
use crate::base::{Message, message};
use crate::format::foreign::ImportedFile;
use crate::platform::{self, Background};
use crate::present::tr;
use crate::ui::command::Command;
use crate::ui::shell::app::App;

#[derive(Default)]
struct Batch {
    waiting: VecDeque<PathBuf>,
    lines: Vec<Message>,
    /// How many have been added or opened.
    taken: usize,
    has_warnings: bool,
}

impl Batch {
    /// `outcome` holds the warnings about a file that was added.
    fn note(&mut self, path: &Path, outcome: Result<Vec<Message>, Message>) {
        let file = base_name(path);
        let joined = |first: Message, second: Message| {
            message!("import-line-also", first = first, second = second)
        };
        self.taken += usize::from(outcome.is_ok());
        self.lines.push(match outcome.map(|warnings| warnings.into_iter().reduce(joined)) {
            Ok(None) => message!("import-line-added", file = file),
            Ok(Some(cause)) => {
                self.has_warnings = true;
                message!("import-line-warning", file = file, cause = cause)
            }
            Err(cause) => message!("import-line-refused", file = file, cause = cause),
        });
    }
}

impl App {
    /// Takes the files that are queued behind it too. They go into a project that comes first.
    pub(super) fn import_with_following(&mut self, first: PathBuf) {
        let mut waiting = VecDeque::new();
        while let Some(Command::Import(path)) = self.commands.front() {
            waiting.push_back(path.clone());
            self.commands.pop_front();
        }
        if waiting.is_empty() {
            return self.import(first, ImportAs::Anything);
        }
        waiting.push_front(first);
        self.import_next(Batch { waiting, ..Batch::default() });
    }

    fn import_next(&mut self, mut batch: Batch) {
        let Some(path) = batch.waiting.pop_front() else { return self.report_batch(batch) };
        self.decode(path, |app, path, decoded| {
            let outcome = match decoded {
                Ok((ImportedFile::Project, _)) => {
                    // Nothing may be lost to it, since no question is asked.
                    if batch.taken == 0 && !app.has_work_to_lose() && !platform::is_test(&path) {
                        return app.open_in_batch(path, batch);
                    }
                    Err(message!("import-project-alone"))
                }
                Ok((file, warnings)) => {
                    app.add_file(&path, file, &ImportAs::Anything).and(Ok(warnings))
                }
                Err(cause) => Err(cause),
            };
            batch.note(&path, outcome);
            app.import_next(batch);
        });
    }

    fn open_in_batch(&mut self, path: PathBuf, mut batch: Batch) {
        let file = path.clone();
        let job = Background::start(move || platform::open_project(&file));
        self.begin_job(opening(&path), None, job, |app, opened| {
            match opened.flatten() {
                Ok(opened) => {
                    batch.taken += 1;
                    batch.lines.push(message!("import-line-opened", file = base_name(&path)));
                    app.show_file(path, opened);
                }
                Err(named_cause) => batch.lines.push(named_cause),
            }
            app.import_next(batch);
        });
    }

    fn report_batch(&mut self, Batch { lines, taken, has_warnings, .. }: Batch) {
        match taken {
            0 => self.report(tr!("import-none"), lines),
            _ if taken < lines.len() => self.report(tr!("import-some"), lines),
            _ if has_warnings => self.report(tr!("import-all-with-warnings"), lines),
            _ => {}
        }
    }
}
