//! Lists that must fit a screen.

use std::ops::Deref;

use serde::Deserialize;

/// A list of at most `N` values: as many as its screen has keys for.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Vec<T>")]
pub struct Few<T, const N: usize>(Vec<T>);

impl<T, const N: usize> TryFrom<Vec<T>> for Few<T, N> {
    type Error = String;

    fn try_from(values: Vec<T>) -> Result<Self, String> {
        match values.len() {
            count if count > N => Err(format!("the list has {count} values, and room for {N}")),
            _ => Ok(Self(values)),
        }
    }
}

impl<T, const N: usize> Default for Few<T, N> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T, const N: usize> Deref for Few<T, N> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}
