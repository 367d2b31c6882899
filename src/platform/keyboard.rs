//! The lines of standard input.

use std::io::{self, BufRead, IsTerminal, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::explain;
use crate::base::{Message, limits, message};

/// `None` is the end of the input.
type Line = Result<Option<String>, Message>;

pub(crate) struct Keyboard {
    /// Where a person types, a thread reads, so that Enter is noticed while text is printed.
    live: Option<Receiver<Line>>,
    typed_ahead: Option<Line>,
}

impl Keyboard {
    pub(crate) fn open() -> Self {
        let is_live = io::stdin().is_terminal() && io::stdout().is_terminal();
        Self { live: is_live.then(listen).flatten(), typed_ahead: None }
    }

    /// Whether a person is both typing and reading, with no pipe or file on either side.
    pub(crate) fn is_live(&self) -> bool {
        self.live.is_some()
    }

    pub(crate) fn next_line(&mut self) -> Line {
        self.typed_ahead.take().unwrap_or_else(|| match &self.live {
            Some(lines) => lines.recv().unwrap_or(Ok(None)),
            None => read_line(),
        })
    }

    /// Waits that long, unless a line is entered. One that is not empty is kept as the next line.
    pub(crate) fn interrupts_within(&mut self, seconds: f64) -> bool {
        let Some(lines) = self.live.as_ref().filter(|_| self.typed_ahead.is_none()) else {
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

fn listen() -> Option<Receiver<Line>> {
    let (sender, lines) = mpsc::sync_channel(0);
    let reader = move || {
        let mut goes_on = true;
        while goes_on {
            let line = read_line();
            goes_on = matches!(line, Ok(Some(_))) & sender.send(line).is_ok();
        }
    };
    thread::Builder::new().spawn(reader).ok().map(|_| lines)
}

fn read_line() -> Line {
    /// The longest text, a byte-order mark and a line end.
    const MOST_BYTES: usize = limits::TEXT_CHARACTERS * 4 + 5;
    let mut bytes = Vec::new();
    let read = io::stdin().lock().take(MOST_BYTES as u64 + 1).read_until(b'\n', &mut bytes);
    match read.map_err(|error| explain(&error))? {
        0 => Ok(None),
        1..=MOST_BYTES => {
            let line = str::from_utf8(&bytes).map_err(|_| message!("play-not-utf8"))?;
            Ok(Some(line.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).to_owned()))
        }
        _ => Err(message!("fault-text-too-long", limit = limits::TEXT_CHARACTERS)),
    }
}
