//! Files that are dropped together. A notice names them all, or if anything is amiss with one, each
//! gets a line in a report.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use super::import::ImportAs;
use super::long_work::{base_name, opening};
use crate::base::{Message, message};
use crate::format::foreign::ImportedFile;
use crate::platform::{self, Background};
use crate::present::tr;
use crate::ui::command::Command;
use crate::ui::shell::app::App;

/// In the order of the report, where what went wrong must not scroll out of sight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Refused,
    TakenInPart,
    Taken,
}

#[derive(Default)]
struct Batch {
    waiting: VecDeque<PathBuf>,
    lines: Vec<(Outcome, Message)>,
    added: Vec<String>,
}

impl Batch {
    /// `result` holds the warnings about a file that was added.
    fn note(&mut self, path: &Path, result: Result<Vec<Message>, Message>) {
        let file = base_name(path);
        self.added.extend(result.is_ok().then(|| file.to_string()));
        let joined = |first: Message, second: Message| {
            message!("import-line-also", first = first, second = second)
        };
        self.lines.push(match result.map(|warnings| warnings.into_iter().reduce(joined)) {
            Ok(None) => (Outcome::Taken, message!("import-line-added", file = file)),
            Ok(Some(cause)) => {
                (Outcome::TakenInPart, message!("import-line-warning", file = file, cause = cause))
            }
            Err(cause) => {
                (Outcome::Refused, message!("import-line-refused", file = file, cause = cause))
            }
        });
    }

    /// One file speaks for itself.
    fn notice(&self) -> Option<String> {
        const MOST_NAMED: usize = 12;
        let count = self.added.len();
        let names = self.added.iter().take(MOST_NAMED).map(String::as_str);
        let names: Vec<_> = names.chain((count > MOST_NAMED).then_some("…")).collect();
        (count > 1).then(|| tr!("import-all", count = count, names = names.join(", ")))
    }

    fn has_taken_nothing(&self) -> bool {
        self.lines.iter().all(|(outcome, _)| *outcome == Outcome::Refused)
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
            let result = match decoded {
                Ok((ImportedFile::Project, _)) => {
                    // Nothing may be lost to it, since no question is asked.
                    if batch.has_taken_nothing()
                        && !app.has_work_to_lose()
                        && !platform::is_test(&path)
                    {
                        return app.open_in_batch(path, batch);
                    }
                    Err(message!("import-project-alone"))
                }
                Ok((file, warnings)) => {
                    app.add_file(&path, file, &ImportAs::Anything).and(Ok(warnings))
                }
                Err(cause) => Err(cause),
            };
            batch.note(&path, result);
            app.import_next(batch);
        });
    }

    fn open_in_batch(&mut self, path: PathBuf, mut batch: Batch) {
        let file = path.clone();
        let job = Background::start(move || platform::open_project(&file));
        self.begin_job(opening(&path), None, job, |app, opened| {
            match opened.flatten() {
                Ok(opened) => {
                    let line = message!("import-line-opened", file = base_name(&path));
                    batch.lines.push((Outcome::Taken, line));
                    app.show_file(path, opened);
                }
                Err(named_cause) => batch.lines.push((Outcome::Refused, named_cause)),
            }
            app.import_next(batch);
        });
    }

    fn report_batch(&mut self, mut batch: Batch) {
        batch.lines.sort_by_key(|(outcome, _)| *outcome);
        let title = match batch.lines.first() {
            None | Some((Outcome::Taken, _)) => {
                return self.commands.extend(batch.notice().map(Command::Notice));
            }
            Some((Outcome::TakenInPart, _)) => tr!("import-all-with-warnings"),
            Some((Outcome::Refused, _)) if batch.has_taken_nothing() => tr!("import-none"),
            Some((Outcome::Refused, _)) => tr!("import-some"),
        };
        self.report(title, batch.lines.into_iter().map(|(_, line)| line).collect());
    }
}
