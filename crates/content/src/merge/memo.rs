//! Keeps what was built, for as long as its inputs stay the same.

use std::collections::HashMap;

struct Kept<K, V> {
    inputs: K,
    value: V,
    is_used: bool,
}

/// The last value built under each name. An input is usually a file's `Arc`, which compares equal
/// to itself without a look at its bytes.
pub(super) struct Memo<K, V>(HashMap<String, Kept<K, V>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<K: PartialEq, V: Clone> Memo<K, V> {
    /// The value for these inputs, built only if they differ from last time.
    pub fn get(&mut self, name: &str, inputs: K, build: impl FnOnce(&K) -> V) -> V {
        if let Some(kept) = self.0.get_mut(name).filter(|kept| kept.inputs == inputs) {
            // Equal inputs may be new copies, and the next comparison is quicker with those.
            (kept.inputs, kept.is_used) = (inputs, true);
            return kept.value.clone();
        }
        let value = build(&inputs);
        let kept = Kept {
            inputs,
            value: value.clone(),
            is_used: true,
        };
        self.0.insert(name.into(), kept);
        value
    }

    /// Forgets whatever was not asked for since the last sweep.
    pub fn sweep(&mut self) {
        self.0.retain(|_, kept| std::mem::take(&mut kept.is_used));
    }
}
