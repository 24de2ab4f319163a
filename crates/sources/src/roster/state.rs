//! The `state` tables, which set any field of a character or of the world by its name.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// Fields by name. JSON's values are used because TOML's cannot hold the automap's numeric keys.
pub(super) type State = Map<String, Value>;

fn fields(record: &impl Serialize) -> State {
    match serde_json::to_value(record) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("a character and the world are records with named fields"),
    }
}

/// `record`, with the fields that `state` gives.
pub(super) fn apply<T: Serialize + DeserializeOwned>(
    record: T,
    state: &State,
) -> Result<T, String> {
    state.iter().try_fold(record, |record, (name, value)| {
        let mut fields = fields(&record);
        overlay(&mut fields, name, value)?;
        serde_json::from_value(fields.into()).map_err(|error| format!("`state.{name}`: {error}"))
    })
}

fn overlay(fields: &mut State, name: &str, value: &Value) -> Result<(), String> {
    match (fields.get_mut(name), value) {
        (Some(Value::Object(inner)), Value::Object(values)) if !inner.is_empty() => values
            .iter()
            .try_for_each(|(name, value)| overlay(inner, name, value)),
        (Some(field), _) => {
            field.clone_from(value);
            Ok(())
        }
        (None, _) => {
            let known: Vec<_> = fields.keys().map(String::as_str).collect();
            Err(format!(
                "`state` has no field `{name}` here; there are {}",
                known.join(", ")
            ))
        }
    }
}

/// What [`apply`] needs to turn `from` into `to`.
pub(super) fn difference<T: Serialize>(from: &T, to: &T) -> State {
    changes(&fields(from), fields(to))
}

fn changes(from: &State, mut to: State) -> State {
    to.retain(|name, value| from.get(name) != Some(value));
    for (name, value) in &mut to {
        if let (Some(Value::Object(old)), Value::Object(new)) = (from.get(name), value) {
            *new = changes(old, std::mem::take(new));
        }
    }
    to
}
