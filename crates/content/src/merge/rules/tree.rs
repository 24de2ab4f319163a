//! The values of rule files, each of which remembers where it was written.

use std::collections::BTreeMap;

use middlegate_formats::check_toml;
use middlegate_script::Span;
use middlegate_sources::text::word;
use serde::Deserialize;
use toml::de::{DeTable, DeValue, ValueDeserializer};
use toml::{Spanned, Value};

use crate::{Fault, LayerFile};

pub(super) type Table<'a> = BTreeMap<String, Node<'a>>;

/// A value and its place.
#[derive(Clone)]
pub(super) struct Node<'a> {
    pub file: &'a LayerFile,
    /// Where its key is written or, in a list, where it is itself.
    pub span: Span,
    pub content: Content<'a>,
}

#[derive(Clone, PartialEq)]
pub(super) enum Content<'a> {
    Plain(Value),
    List(Vec<Node<'a>>),
    Table(Table<'a>),
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.content == other.content
    }
}

impl<'a> Node<'a> {
    /// A whole file, as a table.
    pub fn parse(file: &'a LayerFile) -> Result<Self, Fault> {
        let text = file.text();
        check_toml(&text).map_err(|error| file.fault(error))?;
        let table = DeTable::parse(&text).map_err(|error| syntax_fault(file, &error))?;
        Self::of(file, 0..0, DeValue::Table(table.into_inner()))
    }

    /// The table of all these sections, of which `file` gave one.
    pub fn root(file: &'a LayerFile, sections: Table<'a>) -> Self {
        Self {
            file,
            span: 0..0,
            content: Content::Table(sections),
        }
    }

    fn of(file: &'a LayerFile, span: Span, value: DeValue) -> Result<Self, Fault> {
        let content = match value {
            DeValue::Array(list) => {
                let node = |item: Spanned<_>| Self::of(file, item.span(), item.into_inner());
                Content::List(list.into_iter().map(node).collect::<Result<_, _>>()?)
            }
            DeValue::Table(pairs) => {
                let mut table = Table::new();
                for (key, value) in pairs {
                    let node = Self::of(file, key.span(), value.into_inner())?;
                    if table.insert(word(key.get_ref()), node).is_some() {
                        return Err(file.fault_at(&key.span(), format!("`{key}` is given twice")));
                    }
                }
                Content::Table(table)
            }
            plain => {
                let plain = ValueDeserializer::from(Spanned::new(span.clone(), plain));
                Content::Plain(
                    Value::deserialize(plain).map_err(|error| syntax_fault(file, &error))?,
                )
            }
        };
        Ok(Self {
            file,
            span,
            content,
        })
    }

    pub fn fault(&self, cause: impl ToString) -> Fault {
        if self.span.is_empty() {
            self.file.fault(cause)
        } else {
            self.file.fault_at(&self.span, cause)
        }
    }

    pub fn table(&self) -> Option<&Table<'a>> {
        match &self.content {
            Content::Table(table) => Some(table),
            _ => None,
        }
    }

    /// For each value in it that is no table, a copy of it that holds only that one.
    pub fn branches(&self) -> Box<dyn Iterator<Item = Self> + '_> {
        let Some(table) = self.table() else {
            return Box::new(std::iter::once(self.clone()));
        };
        Box::new(table.iter().flat_map(move |(key, node)| {
            node.branches().map(move |branch| Self {
                file: self.file,
                span: self.span.clone(),
                content: Content::Table(Table::from([(key.clone(), branch)])),
            })
        }))
    }

    /// As much of the value as the wanted files gave.
    pub fn to_value(&self, wants: &impl Fn(&LayerFile) -> bool) -> Option<Value> {
        let value = match &self.content {
            Content::Plain(value) => value.clone(),
            Content::List(list) => Value::Array(Vec::from_iter(
                list.iter().filter_map(|item| item.to_value(wants)),
            )),
            Content::Table(table) => {
                let pair =
                    |(key, node): (&String, &Self)| Some((key.clone(), node.to_value(wants)?));
                Value::Table(table.iter().filter_map(pair).collect())
            }
        };
        wants(self.file).then_some(value)
    }
}

fn syntax_fault(file: &LayerFile, error: &toml::de::Error) -> Fault {
    file.fault_at(&error.span().unwrap_or_default(), error.message())
}

/// Lays `upper` over `table`: tables merge key by key, and anything else replaces what was there.
/// What is just as in `own` is no change. `changed` hears the path of each replacement.
pub(super) fn overlay<'a>(
    table: &mut Table<'a>,
    upper: Table<'a>,
    own: Option<&Table<'a>>,
    path: &str,
    changed: &mut impl FnMut(&str),
) {
    for (key, mut node) in upper {
        let (path, own) = (format!("{path}{key}"), own.and_then(|own| own.get(&key)));
        if own == Some(&node) {
            continue;
        }
        if let Content::Table(inner) = &mut node.content {
            let upper = std::mem::take(inner);
            if let Some(Content::Table(below)) = table.remove(&key).map(|below| below.content) {
                *inner = below;
            }
            overlay(
                inner,
                upper,
                own.and_then(Node::table),
                &(path + "."),
                changed,
            );
        } else {
            changed(&path);
        }
        table.insert(key, node);
    }
}
