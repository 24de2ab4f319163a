//! Triggers to the heads of `on` blocks.

use std::collections::BTreeMap;

use middlegate_formats::{Facings, Trigger};

use super::listed;

/// A record's triggers, and how a file can keep their order.
pub(super) struct Triggers<'a> {
    all: &'a [Trigger],
    script_count: usize,
    /// Each script's triggers as its block lists them. Empty if blocks cannot keep the order.
    blocks: BTreeMap<usize, Vec<Trigger>>,
    sorted: bool,
}

impl<'a> Triggers<'a> {
    pub fn new(all: &'a [Trigger], script_count: usize) -> Self {
        let mut triggers = Self {
            all,
            script_count,
            blocks: BTreeMap::new(),
            sorted: false,
        };
        // No `on` block gets the number 0.
        if triggers.lack_a_script() || all.iter().any(|trigger| trigger.script == 0) {
            return triggers;
        }
        let mut by_script = all.to_vec();
        by_script.sort_by_key(|trigger| trigger.script);
        let mut by_facing = all.to_vec();
        by_facing.sort_by_key(|it| (it.script, it.facings == Facings::all(), !it.facings.bits()));
        for (written, sorted) in [(&by_script, false), (&by_facing, true), (&by_script, true)] {
            let mut packed = written.clone();
            if sorted {
                packed.sort_by_key(|trigger| trigger.tile.to_byte());
            }
            if packed == all {
                let blocks = written.chunk_by(|a, b| a.script == b.script);
                triggers.blocks = blocks
                    .map(|block| (block[0].script.into(), block.to_vec()))
                    .collect();
                triggers.sorted = sorted;
                break;
            }
        }
        triggers
    }

    /// Whether the file needs `sorted_triggers`.
    pub fn are_sorted(&self) -> bool {
        self.sorted
    }

    /// Whether one names a script that the record does not have.
    pub fn lack_a_script(&self) -> bool {
        self.all
            .iter()
            .any(|trigger| usize::from(trigger.script) >= self.script_count)
    }

    /// What goes before the `{` of a script that is written as an `on` block.
    pub fn head(&self, script: usize) -> Option<String> {
        self.blocks.get(&script).map(|triggers| on(triggers))
    }

    /// The triggers that stand apart from their scripts.
    pub fn separate_lines(&self) -> Vec<String> {
        let runs = self
            .all
            .chunk_by(|a, b| a.script == b.script)
            .filter(|_| self.blocks.is_empty());
        runs.map(|run| format!("{} script {}", on(run), run[0].script))
            .collect()
    }
}

fn on(triggers: &[Trigger]) -> String {
    let entries = triggers.iter().enumerate().map(|(index, trigger)| {
        let tile = trigger.tile.to_string();
        match triggers.get(index + 1) {
            Some(next) if next.facings == trigger.facings => tile,
            None if trigger.facings == Facings::all() => tile,
            _ => format!("{tile} facing {}", facings(trigger.facings)),
        }
    });
    listed("on", entries)
}

fn facings(facings: Facings) -> String {
    let mut words: Vec<_> = facings
        .iter_names()
        .map(|(name, _)| name.to_ascii_lowercase())
        .collect();
    let meaningless = facings.difference(Facings::all()).bits();
    if meaningless != 0 || words.is_empty() {
        words.push(meaningless.to_string());
    }
    words.join(" or ")
}
