//! The rulebook: every layer's `rules/*.toml`, merged key by key.

mod reader;
mod records;
mod tree;

use std::collections::BTreeMap;
use std::marker::PhantomData;

use middlegate_sources::Label;

use super::{Level, Log, Topic};
use crate::{Campaign, FileKind, Layer, LayerFile, Role, Rulebook, Severity};
use reader::{Context, Reader};
use tree::{Content, Node, Table, overlay};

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
        campaign,
        dangling: Default::default(),
    };
    let root = Node {
        file,
        span: 0..0,
        content: Content::Table(sections),
    };
    let reader = Reader {
        context: &context,
        node: &root,
        path: String::new(),
    };
    let rulebook = log.keep(reader.read(PhantomData).map_err(|fault| vec![fault]));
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
