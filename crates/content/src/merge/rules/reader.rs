//! Reads merged values into the rulebook's types, and says where a value is wrong.

use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::marker::PhantomData;

use middlegate_sources::text::{without_jargon, word};
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, DeserializeSeed, Deserializer, IntoDeserializer, Visitor};
use toml::Value;

use super::records::RecordKind;
use super::tree::{Content, Node, Table};
use crate::{Campaign, Fault, Rulebook, advice};

#[derive(Debug, thiserror::Error)]
enum Error {
    /// A cause that has not met its value yet.
    #[error("{0}")]
    Loose(String),
    #[error("it lacks the key `{0}`")]
    Lacking(&'static str),
    #[error("{0}")]
    Placed(Fault),
}

impl de::Error for Error {
    fn custom<T: Display>(cause: T) -> Self {
        Self::Loose(without_jargon(&advice::plain(&cause.to_string())))
    }

    fn missing_field(key: &'static str) -> Self {
        Self::Lacking(key)
    }
}

/// What all readers of one rulebook share.
#[derive(Default)]
pub(super) struct Context<'r, 'a> {
    /// Where records are looked up. With none, any name will do.
    pub campaign: Option<&'r Campaign>,
    /// Whether reading stopped for want of a key that another layer could give.
    pub is_incomplete: Cell<bool>,
    /// Each number that stands for no record, and what to say of it.
    pub dangling: RefCell<Vec<(Node<'a>, String)>>,
}

/// Reads one value.
struct Reader<'r, 'a> {
    context: &'r Context<'r, 'a>,
    node: &'r Node<'a>,
    /// Its keys from the section down, with dots between them.
    path: String,
}

impl<'a> Context<'_, 'a> {
    /// The rulebook of a [`Node::root`].
    pub fn read(&self, root: &Node<'a>) -> Result<Rulebook, Fault> {
        let reader = Reader {
            context: self,
            node: root,
            path: String::new(),
        };
        reader.read(PhantomData)
    }
}

impl<'r, 'a> Reader<'r, 'a> {
    fn inner<'n>(&self, node: &'n Node<'a>, step: &str) -> Reader<'n, 'a>
    where
        'r: 'n,
    {
        let path = format!("{}{step}", self.path);
        Reader {
            context: self.context,
            node,
            path: path.trim_start_matches('.').into(),
        }
    }

    fn fault(&self, cause: impl Display) -> Fault {
        self.node.fault(format!("`{}`: {cause}", self.path))
    }

    /// Reads the value. An error that has no place yet gets this one.
    fn read<'de, S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Fault> {
        seed.deserialize(&self).map_err(|error| match error {
            Error::Loose(cause) => self.fault(cause),
            Error::Lacking(_) => {
                // A list is replaced whole, so what is in one must be whole.
                self.context.is_incomplete.set(!self.path.contains('['));
                self.fault(error)
            }
            Error::Placed(fault) => fault,
        })
    }

    fn pairs<'s>(&'s self, table: &'r Table<'a>) -> Pairs<'s, 'r, 'a> {
        Pairs {
            table: self,
            rest: table.iter(),
            value: None,
        }
    }

    fn number_of(&self, kind: RecordKind) -> Result<u16, Error> {
        let Some(campaign) = self.context.campaign else {
            return match self.node.content {
                Content::Plain(Value::String(_)) => Ok(0),
                _ => de::Deserialize::deserialize(self),
            };
        };
        let noun = kind.noun();
        let number = match &self.node.content {
            Content::Plain(Value::String(name)) => {
                let name = word(name);
                let found = kind.names(campaign).find(|&(other, _)| other == name);
                found.map(|(_, number)| number).ok_or_else(|| {
                    let fault = self.fault(format!("no {noun} is called `{name}`"));
                    Error::Placed(fault.suggest(&name, kind.names(campaign).map(|(name, _)| name)))
                })?
            }
            _ => de::Deserialize::deserialize(self)?,
        };
        if !kind.exists(number, campaign) {
            let cause = format!("`{}`: there is no {noun} {number}", self.path);
            (self.context.dangling.borrow_mut()).push((self.node.clone(), cause));
        }
        Ok(number)
    }
}

impl<'de> Deserializer<'de> for &Reader<'_, '_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match &self.node.content {
            Content::Plain(value) => (value.clone().deserialize_any(visitor))
                .map_err(|error| de::Error::custom(error.message())),
            Content::List(list) => visitor.visit_seq(Items {
                list: self,
                rest: (1..).zip(list),
            }),
            Content::Table(table) => visitor.visit_map(self.pairs(table)),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        match RecordKind::of_type(name) {
            Some(kind) => visitor.visit_newtype_struct(self.number_of(kind)?.into_deserializer()),
            None => visitor.visit_newtype_struct(self),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, len: usize, visitor: V) -> Result<V::Value, Error> {
        match &self.node.content {
            Content::List(list) if list.len() != len => Err(Error::Loose(format!(
                "the list has {} values, and must have {len}",
                list.len()
            ))),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let Some(table) = self.node.table() else {
            return Err(Error::Loose("expected a table of keys".into()));
        };
        match table.iter().find(|(key, _)| !keys.contains(&key.as_str())) {
            Some((key, node)) => {
                let fault = self.inner(node, &format!(".{key}"));
                let fault = fault.fault("the rules have no such key");
                let fault = fault.help(format!("the keys here are {}", keys.join(", ")));
                Err(Error::Placed(fault.suggest(key, keys.iter().copied())))
            }
            None => visitor.visit_map(self.pairs(table)),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &'static str,
        words: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match &self.node.content {
            Content::Plain(Value::String(text)) => {
                let bare = |text| word(text).replace('_', "");
                let known = words.iter().find(|known| bare(known) == bare(text));
                visitor.visit_enum(known.copied().unwrap_or(text).into_deserializer())
            }
            Content::Table(table) if table.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(self.pairs(table)))
            }
            _ => Err(Error::Loose(format!(
                "expected one of {}",
                words.join(", ")
            ))),
        }
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        seq tuple_struct map identifier ignored_any
    }
}

struct Items<'s, 'r, 'a, I> {
    list: &'s Reader<'r, 'a>,
    rest: I,
}

impl<'de, 'r, 'a, I> de::SeqAccess<'de> for Items<'_, 'r, 'a, I>
where
    I: Iterator<Item = (usize, &'r Node<'a>)>,
{
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        let read = |(place, node)| self.list.inner(node, &format!("[{place}]")).read(seed);
        (self.rest.next().map(read).transpose()).map_err(Error::Placed)
    }
}

struct Pairs<'s, 'r, 'a> {
    table: &'s Reader<'r, 'a>,
    rest: std::collections::btree_map::Iter<'r, String, Node<'a>>,
    /// The value of the key that was read last.
    value: Option<Reader<'r, 'a>>,
}

impl<'de> de::MapAccess<'de> for Pairs<'_, '_, '_> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        let Some((key, node)) = self.rest.next() else {
            return Ok(None);
        };
        let step = format!(".{key}");
        self.value = Some(self.table.inner(node, &step));
        // TOML has only words for keys, so one that looks like a number is read as one.
        let plain = key.parse().map_or(key.as_str().into(), Value::Integer);
        let key = Node {
            file: node.file,
            span: node.span.clone(),
            content: Content::Plain(plain),
        };
        let key = self.table.inner(&key, &step).read(seed);
        key.map(Some).map_err(Error::Placed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        let value = self.value.take().expect("serde asks for a key first");
        value.read(seed).map_err(Error::Placed)
    }
}
