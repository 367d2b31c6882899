//! Names for players. In Etoys two may have the same one; here they may not.

use std::collections::BTreeSet;

use crate::base::{Name, Numbering, excerpt};

#[derive(Default)]
pub(crate) struct Names {
    taken: BTreeSet<Name>,
    numbering: Numbering,
}

impl Names {
    /// Takes exactly this name. Returns false if it was taken.
    pub(super) fn claim(&mut self, wanted: &Name) -> bool {
        self.taken.insert(wanted.clone())
    }

    /// Takes this name, or else a numbered variant of it.
    pub(crate) fn take(&mut self, wanted: &str) -> Name {
        let wanted = usable_name(wanted);
        if self.claim(&wanted) {
            return wanted;
        }
        let numbered = self.numbering.next(&wanted, |name| self.taken.contains(name));
        self.claim(&numbered);
        numbered
    }
}

/// Shortens and cleans a name so that it fits on one line of script text.
pub(crate) fn usable_name(text: &str) -> Name {
    let one_line = excerpt(text).replace(char::is_control, " ");
    Name::new(if one_line.is_empty() { "_" } else { &one_line })
}

pub(crate) fn getter_for(property: &str) -> String {
    let mut letters = property.chars();
    "get"
        .chars()
        .chain(letters.next().into_iter().flat_map(char::to_uppercase))
        .chain(letters)
        .collect()
}
