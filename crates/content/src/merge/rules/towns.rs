//! Towns that serve nowhere.

use std::collections::BTreeMap;

use super::tree::{Node, Table};
use crate::merge::{Log, Topic, describe_map};
use crate::rulebook::town::TownRules;
use crate::{Severity, Vocabulary};

const IDLE: Topic = Topic(Severity::Warning, "towns that do not serve");

/// Warns of a town that was given no maps, and of one whose map another town takes. `sections`
/// are the values that `rules` were read from.
pub(super) fn check(sections: &Table, rules: &TownRules, names: &Vocabulary, log: &mut Log) {
    let nodes = (sections.get("town")).and_then(|town| town.table()?.get("towns")?.table());
    let mut served = BTreeMap::<_, (&str, &Node)>::new();
    for (name, node) in nodes.into_iter().flatten() {
        let Some(town) = rules.towns.get(name) else {
            continue;
        };
        let Some(list) = node.table().and_then(|keys| keys.get("maps")) else {
            log.remark(IDLE, node.file, || {
                let others = rules.towns.iter().filter(|(_, town)| !town.maps.is_empty());
                (node.fault(format!("`{name}` is a new town, and has no `maps`")))
                    .help("list the maps that it serves")
                    .suggest(name, others.map(|(name, _)| name.as_str()))
            });
            continue;
        };
        for &map in &town.maps {
            let (first, first_list) = *served.entry(map).or_insert((name, list));
            // A mod that takes over a map from the layers below gets what it asked for.
            if first != name && first_list.file.layer <= list.file.layer {
                log.remark(IDLE, list.file, || {
                    let map = describe_map(map.0, names);
                    (list.fault(format!("`{name}` does not serve on {map}, since `{first}` does")))
                        .help(format!(
                            "the first in the alphabet wins; change [towns.{first}], or take the map out of its `maps`"
                        ))
                });
            }
        }
    }
}
