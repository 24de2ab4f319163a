//! Numbers for what is added by name.

use std::collections::{BTreeMap, BTreeSet};

use middlegate_script::Kind;

/// Whatever is added by name has a number from this one up, far beyond those of packed files.
pub const FIRST_ADDED_ID: u16 = 0x1000;
/// How many of each kind can be added while one game runs.
const MAX_ADDED: usize = 10_000;

#[derive(Default)]
struct Given {
    by_name: BTreeMap<String, u16>,
    taken: BTreeSet<u16>,
}

/// Every number that was given out. None is ever taken back, since the game may still hold it.
#[derive(Default)]
pub(super) struct Ids(BTreeMap<Kind, Given>);

impl Ids {
    /// The number of a name. It comes from the name itself, so that a saved game still fits after
    /// mods were added or reordered; only if it is taken does the next free one serve.
    pub fn give(
        &mut self,
        kind: Kind,
        name: &str,
        is_used: impl Fn(u16) -> bool,
    ) -> Result<u16, String> {
        let Given { by_name, taken } = self.0.entry(kind).or_default();
        if let Some(&id) = by_name.get(name) {
            return Ok(id);
        }
        let all = FIRST_ADDED_ID..u16::MAX;
        let wish = crc32fast::hash(name.as_bytes()) as usize % all.len();
        let id = (all.clone().skip(wish).chain(all))
            .find(|&id| !taken.contains(&id) && !is_used(id))
            .filter(|_| taken.len() < MAX_ADDED)
            .ok_or_else(|| format!("at most {MAX_ADDED} {}s can be added by name", kind.noun()))?;
        taken.insert(id);
        by_name.insert(name.into(), id);
        Ok(id)
    }
}
