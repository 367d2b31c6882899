//! A file's text, scanned on demand, with the warnings about it.

mod outline;
mod tokens;
mod validation;

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{BTreeMap, HashSet};

use jsonc_parser::tokens::Token;

use crate::base::{Message, excerpt, limits, message};
use crate::format::Read;
use crate::model::Text;
pub(super) use outline::Children;
use outline::Outline;

/// A value is referred to by the offset at which it starts.
pub(super) struct JsonText<'a> {
    outline: Outline<'a>,
    line_starts: OnceCell<Vec<usize>>,
    /// Caches the children of each container on the path to a warning, so that many warnings take
    /// linear time.
    child_starts: RefCell<BTreeMap<usize, Vec<usize>>>,
    /// Each with its offset in the text.
    warnings: RefCell<Vec<(usize, Message)>>,
    unpacked_bytes: Cell<u64>,
    texts: RefCell<HashSet<Text>>,
}

impl<'a> JsonText<'a> {
    /// Fails unless `text` is JSON.
    pub(super) fn new(text: &'a str) -> Read<Self> {
        Ok(Self {
            outline: validation::validate(text)?,
            line_starts: OnceCell::new(),
            child_starts: RefCell::default(),
            warnings: RefCell::default(),
            unpacked_bytes: Cell::default(),
            texts: RefCell::default(),
        })
    }

    /// The offset of the top-level value.
    pub(super) fn root(&self) -> usize {
        self.outline.root
    }

    /// The warnings so far, in file order.
    pub(super) fn take_warnings(&self) -> Vec<Message> {
        let mut warnings = self.warnings.take();
        warnings.sort_by_key(|(offset, _)| *offset);
        warnings.into_iter().map(|(_, warning)| warning).collect()
    }

    pub(super) fn starts_with(&self, offset: usize, character: char) -> bool {
        self.outline.text[offset..].starts_with(character)
    }

    /// The first token of a value.
    pub(super) fn token(&self, offset: usize) -> Token<'a> {
        self.outline.token(offset)
    }

    pub(super) fn children(&'a self, container: usize) -> Children<'a> {
        self.outline.children(container)
    }

    /// The whole text of a list or an object. `None` for any other value.
    pub(super) fn container_text(&self, offset: usize) -> Option<&'a str> {
        self.outline.container_text(offset)
    }

    /// Equal texts share their memory, as they may have done before they were saved.
    pub(super) fn intern(&self, text: Text) -> Text {
        let mut texts = self.texts.borrow_mut();
        texts.get(&text).cloned().unwrap_or_else(|| {
            texts.insert(text.clone());
            text
        })
    }

    /// Puts the line and the path of the value at `offset` before a cause.
    pub(super) fn locate(&self, offset: usize, cause: Message) -> Message {
        let starts = self.line_starts.get_or_init(|| line_starts(self.outline.text).collect());
        let line = starts.partition_point(|&start| start <= offset);
        match self.path(offset).trim_start_matches('.') {
            "" => message!("file-at-line", line = line, cause = cause),
            path => message!("file-at-path", line = line, path = path, cause = cause),
        }
    }

    pub(super) fn warn(&self, offset: usize, warning: Message) {
        self.warnings.borrow_mut().push((offset, warning));
    }

    pub(super) fn warning_count(&self) -> usize {
        self.warnings.borrow().len()
    }

    pub(super) fn reserved_bytes(&self) -> u64 {
        self.unpacked_bytes.get()
    }

    /// Counts memory that is out of proportion to the file's size. Returns whether it is within the
    /// limit.
    pub(super) fn reserve(&self, bytes: u64) -> bool {
        self.unpacked_bytes.update(|total| total.saturating_add(bytes));
        self.unpacked_bytes.get() <= limits::UNPACKED_BYTES
    }

    /// Found from the offset only when it is needed, so that reading carries no path along.
    fn path(&self, offset: usize) -> String {
        let (mut path, mut container) = (String::new(), self.outline.root);
        let mut child_starts = self.child_starts.borrow_mut();
        while container < offset {
            let scan = || self.outline.children(container).map(|(start, _)| start).collect();
            let starts = child_starts.entry(container).or_insert_with(scan);
            let index = starts.partition_point(|&start| start <= offset) - 1;
            if self.starts_with(container, '[') {
                path += &format!("[{index}]");
            } else {
                path += &format!(".{}", brief(self.token(starts[index - 1]).as_str()));
            }
            container = starts[index];
        }
        path
    }
}

fn line_starts(text: &str) -> impl Iterator<Item = usize> {
    let ends = text.match_indices(['\n', '\r']).filter(|(at, _)| !text[*at..].starts_with("\r\n"));
    std::iter::once(0).chain(ends.map(|(at, _)| at + 1))
}

/// The start of a text, short enough to quote in a message, with `…` if it was cut.
pub(crate) fn brief(text: &str) -> String {
    let start = excerpt(text);
    if start.len() < text.len() { format!("{start}…") } else { text.to_owned() }
}
