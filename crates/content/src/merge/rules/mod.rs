//! The rulebook: every layer's `rules/*.toml`, merged key by key.

mod reader;
mod records;
mod towns;
mod tree;

use std::collections::BTreeMap;

use middlegate_sources::{Label, MAX_FAULTS};

use super::{Level, Log, Topic};
use crate::{Campaign, Fault, FileKind, Layer, LayerFile, Role, Rulebook, Severity};
use reader::Context;
use tree::{Node, Table, overlay};

const DANGLING: Topic = Topic(Severity::Warning, "rules that name what is not there");

/// The values that all layers leave, by section.
fn merge<'a>(levels: &[Level<'a>], log: &mut Log<'a>) -> Table<'a> {
    let mut sections = Table::new();
    // The values before any mod.
    let mut own = None;
    for level in levels {
        for file in level.all(FileKind::Rules) {
            if !log.admit(file) {
                continue;
            }
            let Some(node) = log.keep(Node::parse(file).map_err(|fault| vec![fault])) else {
                continue;
            };
            let is_mod = level.role == Role::Mod;
            if is_mod {
                own.get_or_insert_with(|| sections.clone());
            }
            let upper = Table::from([(Label::of(&file.name).name, node)]);
            overlay(&mut sections, upper, own.as_ref(), "", &mut |path| {
                if is_mod {
                    log.claim(level, file, None, format!("the rule `{path}`"));
                }
            });
        }
    }
    sections
}

/// The rulebook of `levels`, whose names are those of `campaign`.
pub(super) fn read<'a>(levels: &[Level<'a>], campaign: &Campaign, log: &mut Log<'a>) -> Rulebook {
    let sections = merge(levels, log);
    let Some(file) = sections.values().next().map(|section| section.file) else {
        return Rulebook::default();
    };
    let context = Context {
        campaign: Some(campaign),
        ..Context::default()
    };
    let root = Node::root(file, sections);
    let rulebook = log.keep(context.read(&root).map_err(|fault| vec![fault]));
    if let Some((sections, rulebook)) = root.table().zip(rulebook.as_ref()) {
        towns::check(sections, &rulebook.town, &campaign.names, log);
    }
    // A retail folder may lack a table, and its owner cannot mend the built-in rules.
    let users = levels.iter().filter(|level| level.role >= Role::Campaign);
    let mut users = users.flat_map(|level| &level.files);
    if let Some((_, lowest)) = users.next() {
        for (node, cause) in context.dangling.take() {
            if node.file.layer >= lowest.layer {
                log.remark(DANGLING, node.file, || node.fault(cause));
            }
        }
    }
    rulebook.unwrap_or_default()
}

/// The faults of a rule file, whichever layers it will lie on. They may give the keys that it
/// leaves out, so each value is read by itself.
pub(crate) fn rule_faults(file: &LayerFile) -> Vec<Fault> {
    let section = match Node::parse(file) {
        Ok(section) => section,
        Err(fault) => return vec![fault],
    };
    let faults = section.branches().filter_map(|branch| {
        let context = Context::default();
        let sections = Table::from([(Label::of(&file.name).name, branch)]);
        (context.read(&Node::root(file, sections)).err()).filter(|_| !context.is_incomplete.get())
    });
    let mut faults: Vec<_> = faults.take(MAX_FAULTS).collect();
    faults.dedup();
    faults
}

/// The text of each rule file, by path, that would do for all of `layers` above the base.
pub fn merged_rule_files(layers: &[Layer], files: &[LayerFile]) -> BTreeMap<String, String> {
    let sections = merge(&Level::stack(layers, files), &mut Log::default());
    let is_above_base = |file: &LayerFile| layers[file.layer].role != Role::Base;
    let write = |section: &Node| {
        let text = toml::to_string(&section.to_value(&is_above_base)?).ok()?;
        Some((section.file.name.clone(), text))
    };
    sections.values().filter_map(write).collect()
}
