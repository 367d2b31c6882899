//! The two streams: results go to one, and everything else to the other.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Stderr, Stdout, Write};

use super::Exit;
use crate::base::{Message, message};
use crate::platform;
use crate::present::csv::BYTE_ORDER_MARK;
use crate::present::trace::printable;
use crate::present::{say, tr};

pub(crate) struct Console<'a> {
    out: BufWriter<&'a mut dyn Write>,
    err: &'a mut dyn Write,
    /// Results are the start of a file, and not for a terminal or another program.
    starts_file: bool,
    /// Why results can no longer be written.
    failure: Option<io::Error>,
}

impl<'a> Console<'a> {
    pub(crate) fn new(out: &'a mut dyn Write, err: &'a mut dyn Write) -> Self {
        Self { out: BufWriter::with_capacity(1 << 16, out), err, starts_file: false, failure: None }
    }

    /// For the program's own standard output and standard error.
    pub(crate) fn standard(out: &'a mut Stdout, err: &'a mut Stderr) -> Self {
        Self { starts_file: platform::is_stdout_an_empty_file(), ..Self::new(out, err) }
    }

    /// Comes before the heading. A file may go to a spreadsheet, but another program would take
    /// the mark for part of the first name.
    pub(super) fn begin_csv(&mut self) {
        if self.starts_file {
            self.write(|out| out.write_all(BYTE_ORDER_MARK.as_bytes()));
        }
    }

    /// Writes a result as it is, unless an earlier one could not be written.
    pub(super) fn write(&mut self, result: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        if self.failure.is_none() {
            self.failure = result(&mut self.out).err();
        }
    }

    /// Writes a line of results that may hold a user's text.
    pub(super) fn print(&mut self, line: &str) {
        self.write(|out| writeln!(out, "{}", printable(line)));
    }

    pub(super) fn flush(&mut self) {
        self.write(|out| out.flush());
    }

    /// Whether results go nowhere any more, as after `| head`.
    pub(super) fn is_closed(&self) -> bool {
        self.failure.is_some()
    }

    pub(super) fn note(&mut self, message: &Message) {
        self.aside(printable(&say(message)));
    }

    /// Like `print`, for a line that would spoil the results.
    pub(super) fn print_aside(&mut self, line: &str) {
        self.aside(printable(line));
    }

    pub(super) fn warn(&mut self, warnings: impl IntoIterator<Item = Message>) {
        const SHOWN: usize = 100;
        let mut warnings = warnings.into_iter();
        for warning in warnings.by_ref().take(SHOWN) {
            self.note(&message!("cli-warning", cause = warning));
        }
        if let count @ 1.. = warnings.count() {
            self.note(&message!("cli-more-warnings", count = count));
        }
    }

    pub(super) fn refuse(&mut self, cause: &Message) -> Exit {
        self.aside(printable(&tr!("cli-error", cause = cause.clone())));
        Exit::Refused
    }

    /// Shows the help, the version, or what is wrong with the arguments.
    pub(super) fn usage(&mut self, usage: &clap::Error) -> Exit {
        let text = usage.render().to_string();
        if usage.use_stderr() {
            text.lines().for_each(|line| self.aside(printable(line)));
            Exit::Refused
        } else {
            text.lines().for_each(|line| self.print(line));
            Exit::Well
        }
    }

    /// A reader that has seen enough is no failure, but a full disk is.
    pub(super) fn finish(mut self) -> Exit {
        self.flush();
        match self.failure.take().filter(|error| error.kind() != ErrorKind::BrokenPipe) {
            Some(error) => {
                self.refuse(&message!("cli-cannot-print", cause = platform::explain(&error)))
            }
            None => Exit::Well,
        }
    }

    fn aside(&mut self, line: impl Display) {
        // On a terminal, the two streams should appear in the order in which they were written.
        self.flush();
        // If this fails there is nowhere left to say so.
        self.err.write_all(format!("{line}\n").as_bytes()).unwrap_or_default();
    }
}
