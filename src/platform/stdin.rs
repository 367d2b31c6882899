//! Reads standard input line by line, for `ticktoys play`.

use std::io::{self, BufRead, IsTerminal, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::common::errors::explain;
use crate::base::{Message, limits, message};

/// `None` is the end of the input.
type Line = Result<Option<String>, Message>;

pub(crate) struct StdinLines {
    /// On a terminal a thread does the reading, so that Enter is noticed while text is printed.
    reader: Option<Receiver<Line>>,
    typed_ahead: Option<Line>,
}

impl StdinLines {
    pub(crate) fn open() -> Self {
        let is_interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        Self { reader: is_interactive.then(spawn_reader).flatten(), typed_ahead: None }
    }

    /// Whether standard input and standard output are both a terminal.
    pub(crate) fn is_interactive(&self) -> bool {
        self.reader.is_some()
    }

    pub(crate) fn next_line(&mut self) -> Line {
        self.typed_ahead.take().unwrap_or_else(|| match &self.reader {
            Some(lines) => lines.recv().unwrap_or(Ok(None)),
            None => read_line(),
        })
    }

    /// Waits for `seconds`, unless a line is entered. A line that is not empty is kept for later.
    pub(crate) fn interrupts_within(&mut self, seconds: f64) -> bool {
        let Some(lines) = self.reader.as_ref().filter(|_| self.typed_ahead.is_none()) else {
            return true;
        };
        match lines.recv_timeout(Duration::from_secs_f64(seconds)) {
            Err(RecvTimeoutError::Timeout) => return false,
            Ok(Ok(Some(line))) if line.is_empty() => {}
            line => self.typed_ahead = line.ok(),
        }
        true
    }
}

fn spawn_reader() -> Option<Receiver<Line>> {
    let (sender, lines) = mpsc::sync_channel(0);
    let reader = move || {
        let mut has_more = true;
        while has_more {
            let line = read_line();
            has_more = matches!(line, Ok(Some(_))) & sender.send(line).is_ok();
        }
    };
    thread::Builder::new().spawn(reader).ok().map(|_| lines)
}

fn read_line() -> Line {
    /// The longest text, a byte-order mark and a line end.
    const MAX_BYTES: usize = limits::TEXT_CHARACTERS * 4 + 5;
    let mut bytes = Vec::new();
    let read = io::stdin().lock().take(MAX_BYTES as u64 + 1).read_until(b'\n', &mut bytes);
    match read.map_err(|error| explain(&error))? {
        0 => Ok(None),
        1..=MAX_BYTES => {
            let line = str::from_utf8(&bytes).map_err(|_| message!("play-not-utf8"))?;
            Ok(Some(line.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).to_owned()))
        }
        _ => Err(message!("fault-text-too-long", limit = limits::TEXT_CHARACTERS)),
    }
}
