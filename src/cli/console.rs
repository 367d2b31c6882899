//! Output and the exit status. Results go to standard output, and all else to standard error.

use std::io::{self, BufWriter, ErrorKind, Stderr, Stdout, Write};

use crate::base::{Message, message};
use crate::platform;
use crate::present::csv::BYTE_ORDER_MARK;
use crate::present::trace::printable;
use crate::present::{say, tr};

/// The exit status. The variants are ordered, so that the worst of several is their `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    Success = 0,
    /// A script faulted, or a check or a test failed.
    Failed = 1,
    /// A file or an argument was refused.
    Refused = 2,
}

pub(crate) struct Console<'a> {
    out: BufWriter<&'a mut dyn Write>,
    err: &'a mut dyn Write,
    /// Whether `out` is an empty file, and not a terminal or a pipe.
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

    /// Writes a byte-order mark for spreadsheets, but only into a file: a program at the end of a
    /// pipe would take the mark for part of the first heading.
    pub(super) fn begin_csv(&mut self) {
        if self.starts_file {
            self.write(|out| out.write_all(BYTE_ORDER_MARK.as_bytes()));
        }
    }

    /// Writes to standard output without escaping. Does nothing after a failed write.
    pub(super) fn write(&mut self, result: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        if self.failure.is_none() {
            self.failure = result(&mut self.out).err();
        }
    }

    /// Writes a line to standard output, and escapes the control characters in it.
    pub(super) fn print(&mut self, line: &str) {
        self.write(|out| writeln!(out, "{}", printable(line)));
    }

    pub(super) fn flush(&mut self) {
        self.write(|out| out.flush());
    }

    /// Whether a write has failed, as it does after `| head`.
    pub(super) fn is_closed(&self) -> bool {
        self.failure.is_some()
    }

    pub(super) fn note(&mut self, message: &Message) {
        self.eprint(&say(message));
    }

    /// Like `print`, to standard error.
    pub(super) fn eprint(&mut self, line: &str) {
        // On a terminal, the two streams should appear in the order in which they were written.
        self.flush();
        // If this fails there is nowhere left to say so.
        _ = self.err.write_all(format!("{}\n", printable(line)).as_bytes());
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
        self.eprint(&tr!("cli-error", cause = cause.clone()));
        Exit::Refused
    }

    /// Shows the help, the version, or what is wrong with the arguments.
    pub(super) fn usage(&mut self, usage: &clap::Error) -> Exit {
        let text = usage.render().to_string();
        if usage.use_stderr() {
            for line in text.lines() {
                self.eprint(line);
            }
            Exit::Refused
        } else {
            for line in text.lines() {
                self.print(line);
            }
            Exit::Success
        }
    }

    /// Flushes the output. A closed pipe is no failure, but a full disk is.
    pub(super) fn finish(mut self) -> Exit {
        self.flush();
        match self.failure.take().filter(|error| error.kind() != ErrorKind::BrokenPipe) {
            Some(error) => {
                self.refuse(&message!("cli-cannot-print", cause = platform::explain(&error)))
            }
            None => Exit::Success,
        }
    }
}
