//! Finds a family's variables and scripts by name, however many it has.

use std::collections::HashMap;
use std::ops::Deref;
use std::sync::OnceLock;

use super::{Family, Own};
use crate::base::Name;

/// A family as the definitions keep it. The index is made when it is first needed.
#[derive(Clone, Debug)]
pub(in crate::model) struct IndexedFamily {
    family: Family,
    by_name: OnceLock<HashMap<Name, Own>>,
}

impl IndexedFamily {
    /// Up to so many names, a search is as quick as hashing, and takes no memory.
    const FEW: usize = 16;

    pub(super) fn new(family: Family) -> Self {
        Self { family, by_name: OnceLock::new() }
    }

    pub(super) fn find(&self, name: &str) -> Option<Own> {
        if self.variables.len() + self.scripts.len() <= Self::FEW {
            return self.own(name);
        }
        let index = || self.own_names().map(|(name, own)| (name.clone(), own)).collect();
        self.by_name.get_or_init(index).get(name).copied()
    }

    /// Drops the index, since any name may change.
    pub(super) fn change(&mut self) -> &mut Family {
        self.by_name.take();
        &mut self.family
    }
}

impl Deref for IndexedFamily {
    type Target = Family;

    fn deref(&self) -> &Family {
        &self.family
    }
}

#[cfg(test)]
mod tests {
    use crate::model::{Definitions, Family, Own, Script, ScriptId};

    #[test]
    fn names_are_found_as_they_are_after_a_change_and_a_clone_keeps_the_old_ones() {
        let script = |n| Script::new(format!("s{n}").as_str().into(), Vec::new()).into();
        let mut definitions = Definitions::default();
        let scripts = (0..100).map(script).collect();
        let id = definitions.add_family(Family { scripts, ..Family::default() });
        let find =
            |definitions: &Definitions| ["s7", "seven", "s8"].map(|name| definitions.own(id, name));
        let [seventh, eighth] = [7, 8].map(|index| Some(Own::Script(ScriptId::at(index))));
        assert_eq!(find(&definitions), [seventh, None, eighth]);

        let before = definitions.clone();
        definitions.family_mut(id).script_mut(ScriptId::at(7)).name = "seven".into();
        assert_eq!(find(&definitions), [None, seventh, eighth]);
        definitions.family_mut(id).script_mut(ScriptId::at(8)).is_deleted = true;
        assert_eq!(find(&definitions), [None, seventh, None]);
        assert_eq!(find(&before), [seventh, None, eighth]);
    }
}
