//! The words that stand for numbers in scripts.

use std::collections::BTreeMap;

use middlegate_formats::check_toml;
use toml::Spanned;

use super::{
    ENDS_ARGUMENTS,
    diagnostic::{Diagnostic, Errors, Span},
    is_keyword, is_word,
};
use crate::{FIELDS, Kind, VARIABLES, Who};

/// Names that count up from a first number.
const LISTS: [(Kind, u32, &str); 4] = [
    (
        Kind::Class,
        0,
        "knight paladin archer cleric sorcerer robber ninja barbarian",
    ),
    (Kind::Race, 0, "human elf dwarf gnome half_orc"),
    (Kind::Sex, 0, "male female"),
    (
        Kind::Skill,
        1,
        "arms_master athlete cartographer crusader diplomat gambler gladiator hero linguist \
         merchant mountaineer navigator pathfinder pickpocket soldier",
    ),
];

/// Where each side's two bits are in a tile's bytes.
const SIDES: [(&str, u32); 4] = [("north", 6), ("east", 4), ("south", 2), ("west", 0)];

/// Why a name could not be defined.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    /// The language could not spell it.
    #[error("`{0}` cannot be a name: use letters, digits and `_`, a letter first")]
    NotAWord(String),
    /// The language would read it as something else.
    #[error("`{0}` is a word of the event language; choose another name")]
    Keyword(String),
}

/// Names for maps, items, variables and the rest. Each kind has its own, in any letter case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names {
    kinds: BTreeMap<Kind, BTreeMap<String, u32>>,
    /// The names that each number has had, oldest first.
    history: BTreeMap<(Kind, u32), Vec<String>>,
}

impl Names {
    /// The tables of `names.toml`, and the kind of name in each.
    pub const SECTIONS: [(&str, Kind); 8] = [
        ("maps", Kind::Map),
        ("items", Kind::Item),
        ("monsters", Kind::Monster),
        ("pictures", Kind::Picture),
        ("tunes", Kind::Tune),
        ("services", Kind::Service),
        ("variables", Kind::Variable),
        ("numbers", Kind::Number),
    ];

    /// The names that every campaign has: fields, the original's variables, members, classes,
    /// races, sexes, skills and the bits of a tile.
    pub fn standard() -> Self {
        let mut names = Self {
            kinds: BTreeMap::new(),
            history: BTreeMap::new(),
        };
        let mut add = |kind, name: &str, number| names.insert(kind, name.to_owned(), number);
        for field in &FIELDS {
            add(Kind::Field, field.name, field.number);
        }
        for variable in &VARIABLES {
            add(Kind::Variable, variable.name, variable.number);
        }
        for (kind, first, list) in LISTS {
            for (number, name) in (first..).zip(list.split(' ')) {
                add(kind, name, number);
            }
        }
        add(Kind::Who, "anyone", Who::Everyone.into());
        add(Kind::Who, "everyone", Who::Everyone.into());
        add(Kind::Who, "chosen", Who::Chosen.into());
        for place in 1..=8 {
            add(Kind::Who, &format!("member{place}"), place);
        }
        for (side, shift) in SIDES {
            add(Kind::Collision, side, 1 << shift);
            for (code, look) in (1..).zip(["wall", "door", "torch"]) {
                add(Kind::Walls, &format!("{side}_{look}"), code << shift);
            }
        }
        add(Kind::Collision, "no_magic", 0x02);
        add(Kind::Collision, "no_rest", 0x08);
        add(Kind::Collision, "dark", 0x20);
        add(Kind::Collision, "event", 0x80);
        names
    }

    /// Gives `number` a name, which loses any earlier meaning of the same kind.
    pub fn define(&mut self, kind: Kind, name: &str, number: u32) -> Result<(), NameError> {
        let name = name.to_ascii_lowercase();
        if !is_word(&name) {
            return Err(NameError::NotAWord(name));
        }
        // Variables and numbers stand where a keyword may; other names only follow an opcode.
        let stands_alone = matches!(kind, Kind::Variable | Kind::Number);
        if ENDS_ARGUMENTS.contains(&name.as_str()) || stands_alone && is_keyword(&name) {
            return Err(NameError::Keyword(name));
        }
        self.insert(kind, name, number);
        Ok(())
    }

    /// Adds the names in a `names.toml`: tables such as `[maps]`, of `name = number`.
    /// After an error nothing has changed.
    pub fn add_toml(&mut self, source: &str) -> Result<(), Vec<Diagnostic>> {
        type File = BTreeMap<Spanned<String>, BTreeMap<Spanned<String>, u32>>;
        check_toml(source).map_err(|error| vec![Diagnostic::new(&(0..0), error.to_string())])?;
        let file: File = toml::from_str(source).map_err(|error| {
            vec![Diagnostic::new(
                &error.span().unwrap_or_default(),
                error.message(),
            )]
        })?;
        let (mut names, mut errors) = (self.clone(), Errors::default());
        for (section, entries) in file {
            let Some(kind) = errors.keep(section_kind(&section)) else {
                continue;
            };
            for (name, number) in entries {
                if let Err(error) = names.define(kind, name.get_ref(), number) {
                    errors.push(Diagnostic::new(&name.span(), error.to_string()));
                }
            }
        }
        *self = errors.finish(names)?;
        Ok(())
    }

    /// The number that a name stands for.
    pub fn get(&self, kind: Kind, name: &str) -> Option<u32> {
        self.kinds
            .get(&kind)?
            .get(&name.to_ascii_lowercase())
            .copied()
    }

    /// The name of a number: of several, the one that was defined last.
    pub fn name_of(&self, kind: Kind, number: u32) -> Option<&str> {
        let names = self
            .history
            .get(&(kind, number))?
            .iter()
            .map(String::as_str);
        names
            .rev()
            .find(|name| self.get(kind, name) == Some(number))
    }

    /// Every name of a kind with its number, alphabetically.
    pub fn iter(&self, kind: Kind) -> impl Iterator<Item = (&str, u32)> {
        self.kinds
            .get(&kind)
            .into_iter()
            .flatten()
            .map(|(name, &number)| (name.as_str(), number))
    }

    /// Every name of a kind.
    pub(crate) fn words(&self, kind: Kind) -> impl Iterator<Item = &str> {
        self.iter(kind).map(|(name, _)| name)
    }

    /// As [`Self::get`], with an error that helps.
    pub(crate) fn resolve(&self, kind: Kind, name: &str, span: &Span) -> Result<u32, Diagnostic> {
        self.get(kind, name).ok_or_else(|| {
            let mut error = Diagnostic::new(span, format!("no {} is called `{name}`", kind.noun()));
            if let Some((section, _)) = Self::SECTIONS.iter().find(|section| section.1 == kind) {
                error = error.help(format!(
                    "write a number, or name one under [{section}] in names.toml"
                ));
            }
            error.suggest(name, self.words(kind))
        })
    }

    fn insert(&mut self, kind: Kind, name: String, number: u32) {
        self.history
            .entry((kind, number))
            .or_default()
            .push(name.clone());
        self.kinds.entry(kind).or_default().insert(name, number);
    }
}

impl Default for Names {
    fn default() -> Self {
        Self::standard()
    }
}

fn section_kind(section: &Spanned<String>) -> Result<Kind, Diagnostic> {
    let name = section.get_ref().to_ascii_lowercase();
    let known = Names::SECTIONS.map(|(known, _)| known);
    let found = Names::SECTIONS.iter().find(|(known, _)| *known == name);
    found.map(|&(_, kind)| kind).ok_or_else(|| {
        Diagnostic::new(
            &section.span(),
            format!("a names file has no table [{name}]"),
        )
        .help(format!("its tables are {}", known.join(", ")))
        .suggest(&name, known)
    })
}
