//! Makes the decoders' complaints plain, and adds what they could not know.

use middlegate_formats::{Passage, SpellId};
use middlegate_sources::text::without_jargon;

use crate::Fault;

/// A cause in a modder's words, if it is serde's complaint of a value of the wrong type.
pub(crate) fn plain(cause: &str) -> String {
    let Some((key, complaint)) = cause.split_once("invalid type: ") else {
        return cause.into();
    };
    let is_bare = ["integer", "floating point", "boolean"].map(|it| complaint.starts_with(it));
    match is_bare.contains(&true) && complaint.ends_with("expected a string") {
        true => format!("{key}this value must be text; put it in quotes"),
        false => without_jargon(cause),
    }
}

/// Suggests a spell or a passage, if the fault is that none has some name.
pub(crate) fn with_standard_name(fault: Fault) -> Fault {
    let unknown = |noun: &str| {
        let (_, rest) = fault.cause.split_once(&format!("no {noun} is called `"))?;
        Some(rest.split_once('`')?.0.to_owned())
    };
    match (unknown("spell"), unknown("passage")) {
        (Some(name), _) => fault.suggest(&name, (0..).map_while(|number| SpellId(number).name())),
        (_, Some(name)) => fault.suggest(&name, Passage::names()),
        _ => fault,
    }
}
