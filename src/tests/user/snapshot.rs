//! A project as it was at some time, to compare with later.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::edit::tests::moment::assert_same_text;
use crate::model::Document;
use crate::tests::integrity;

/// Snapshots are compared by `World::digest`, which is independent of files and of undo. A digest
/// is computed lazily, since most snapshots are never compared.
pub(super) struct Snapshot {
    pub document: Document,
    present: OnceCell<String>,
    start: OnceCell<String>,
}

impl Snapshot {
    /// Panics if the document breaks an invariant.
    pub(super) fn of(document: Document) -> Rc<Self> {
        integrity::check(&document.present);
        integrity::check(&document.start);
        for player in document.present.all_players().iter().map(|&id| &document.present[id]) {
            let is_kept = !document.start.members(player.family).is_empty();
            assert!(is_kept, "Reset would lose the whole family of {}", player.name);
        }
        Rc::new(Self { document, present: OnceCell::new(), start: OnceCell::new() })
    }

    pub(super) fn present(&self) -> &str {
        self.present.get_or_init(|| self.document.present.digest())
    }

    pub(super) fn start(&self) -> &str {
        self.start.get_or_init(|| self.document.start.digest())
    }

    pub(super) fn differs_from(&self, other: &Self) -> bool {
        self.present() != other.present() || self.start() != other.start()
    }

    pub(super) fn assert_is(&self, found: &Self, after: &str) {
        assert_same_text(self.present(), found.present(), &format!("after {after}, the present"));
        assert_same_text(self.start(), found.start(), &format!("after {after}, the start"));
    }
}
