//! Reads a list or an object once, however often a file repeats it.

use std::collections::HashMap;
use std::hash::Hash;

use super::Node;
use crate::format::Read;

/// What was read from each text, so that copies share it as they did before they were saved. `K` is
/// whatever else the reading depends on.
pub(in crate::format) struct Memo<'a, T, K = ()>(HashMap<(&'a str, K), Remembered<T>>);

struct Remembered<T> {
    value: T,
    reserved_bytes: u64,
}

impl<T, K> Default for Memo<'_, T, K> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<'a, T: Clone, K: Eq + Hash> Memo<'a, T, K> {
    /// Each repeat gets the warnings and counts against the limit on memory as if it were read.
    pub(in crate::format) fn read(
        &mut self,
        node: Node<'a>,
        key: K,
        read: impl FnOnce() -> Read<T>,
    ) -> Read<T> {
        let source = node.source;
        let Some(text) = source.container_text(node.start) else { return read() };
        let key = (text, key);
        if let Some(Remembered { value, reserved_bytes }) = self.0.get(&key) {
            return node.reserve(*reserved_bytes).map(|()| value.clone());
        }
        let (warnings, reserved) = (source.warning_count(), source.reserved_bytes());
        let value = read()?;
        if source.warning_count() == warnings {
            let reserved_bytes = source.reserved_bytes() - reserved;
            self.0.insert(key, Remembered { value: value.clone(), reserved_bytes });
        }
        Ok(value)
    }
}
